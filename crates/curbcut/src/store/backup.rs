//! One player's profile and progress as a file.

use super::records::good_copy;
use super::{PROFILE, Store, shared_save};
use crate::context::Context;
use crate::operation::{Op, Page};
use crate::protocol::Effect;
use crate::request::Request;
use crate::{Item, Record};

const FORMAT: &str = "curbcut-backup";
const VERSION: u32 = 1;

fn is_backed_up(name: &str) -> bool {
    (name == PROFILE || name.starts_with("progress."))
        && !name.ends_with(".good")
        && !name.ends_with(".damaged")
}

fn records_in(backup: &Record) -> impl Iterator<Item = &(String, Record)> {
    let all = backup.get(&["records"]).map_or(&[][..], Record::fields);
    all.iter().filter(|(name, _)| is_backed_up(name))
}

impl Store {
    pub(super) fn export_backup(&mut self, context: &Context) {
        let mut backup = Record::new(VERSION);
        backup.set(&["format"], FORMAT);
        backup.set(&["records", PROFILE], context.profile.to_record());
        let prefix = self.players.prefix();
        for key in self.records.keys_under(&prefix) {
            let name = &key[prefix.len()..];
            if is_backed_up(name)
                && let Some(record) = self.records.find(&key)
            {
                backup.set(&["records", name], record);
            }
        }
        let (name, text) = (format!("{FORMAT}.json"), backup.to_string());
        self.requests.push(Effect::Download { name, text });
        self.requests.notice("backup.saved");
    }

    /// Checks the whole file, and asks, before anything is changed.
    pub(super) fn offer_backup(&mut self, context: &Context, text: &str) {
        let words = &context.words;
        match self.read_backup(context, text) {
            Ok(backup) => {
                let scans = context.profile.scans();
                let question = if scans { "backup.question.switch" } else { "backup.question" };
                let item = Item::new("curbcut:restore", words.get("backup.load"))
                    .confirm(words.get(question))
                    .does(Op::Restore(backup));
                self.requests.push(Request::Open(Page::Guard(Box::new(item))));
            }
            Err(cause) => self.requests.refuse(words.fill("backup.refused", &[("cause", &cause)])),
        }
    }

    fn read_backup(&self, context: &Context, text: &str) -> Result<Record, String> {
        let backup = text.parse::<Record>().map_err(|cause| cause.to_string())?;
        let profile_version = backup.get(&["records", PROFILE]).map_or(0, Record::version);
        let is_sound = records_in(&backup).all(|(_, record)| record.is_object());
        if backup.text(&["format"]) != Some(FORMAT) {
            Err(context.phrase("backup.other"))
        } else if backup.version() > VERSION || profile_version > self.profile.version() {
            Err(context.phrase("backup.newer"))
        } else if profile_version == 0 || !is_sound {
            Err(context.phrase("backup.damaged"))
        } else {
            Ok(backup)
        }
    }

    /// Games that the backup does not have keep their progress.
    pub(super) fn restore(&mut self, backup: &Record, keeps_profile: bool) {
        let find = |name: &str| backup.get(&["records", name]).filter(|_| is_backed_up(name));
        let copies = shared_save::copies(&self.shared_id, &self.game, |name| find(name).is_some());
        let copies = copies.iter().filter_map(|(shared, own)| Some((own, find(shared)?)));
        for (name, record) in records_in(backup).map(|(name, record)| (name, record)).chain(copies)
        {
            if keeps_profile && name == PROFILE {
                continue;
            }
            let key = self.key_of(name);
            let before = self.records.text(&key).map(String::from);
            self.records.merge(&key, &self.records.record(&key), record);
            // Only the game can tell whether it is sound, so what it replaced is the good copy.
            if name != PROFILE && before.is_some() {
                self.records.put(&good_copy(&key), before);
            }
        }
        self.restart();
    }
}

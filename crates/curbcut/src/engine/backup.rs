//! One player's profile and progress as a file.

use super::Engine;
use super::storing::PROFILE;
use crate::host::Effect;
use crate::shell::{Op, Page};
use crate::{Item, Record};

const FORMAT: &str = "curbcut-backup";
const VERSION: u32 = 1;

fn is_backed_up(name: &str) -> bool {
    (name == PROFILE || name.starts_with("progress."))
        && !name.ends_with(".good")
        && !name.ends_with(".damaged")
}

impl Engine {
    pub(super) fn export_backup(&mut self) {
        let mut backup = Record::new(VERSION);
        backup.set(&["format"], FORMAT);
        backup.set(&["records", PROFILE], self.context.profile.to_record());
        let prefix = self.key_of("");
        for (key, text) in self.storage.texts.iter() {
            if let Some(name) = key.strip_prefix(&prefix).filter(|name| is_backed_up(name))
                && let Ok(record) = text.parse::<Record>()
            {
                backup.set(&["records", name], record);
            }
        }
        self.emit(Effect::Download { name: format!("{FORMAT}.json"), text: backup.to_string() });
        self.notice("backup.saved");
    }

    /// Checks the whole file, and asks, before anything is changed.
    pub(super) fn offer_backup(&mut self, text: &str) {
        let backup = text.parse::<Record>().map_err(|cause| cause.to_string()).and_then(|backup| {
            let records = backup.get(&["records"]).map_or(&[][..], Record::fields);
            let is_sound =
                |(name, record): &(String, Record)| !is_backed_up(name) || record.is_object();
            let profile = backup.get(&["records", PROFILE]).map_or(0, Record::version);
            let is_newer = backup.version() > VERSION || profile > self.storage.profile.version();
            match backup.text(&["format"]) {
                Some(FORMAT) if is_newer => Err(self.phrase("backup.newer")),
                Some(FORMAT) if profile > 0 && records.iter().all(is_sound) => Ok(backup),
                Some(FORMAT) => Err(self.phrase("backup.damaged")),
                _ => Err(self.phrase("backup.other")),
            }
        });
        let words = &self.context.words;
        match backup {
            Ok(backup) => {
                let scans = self.context.profile.scans();
                let question = if scans { "backup.question.switch" } else { "backup.question" };
                let item = Item::new("curbcut:restore", words.get("backup.load"))
                    .confirm(words.get(question));
                self.open(Page::Guard(Box::new(item.does(Op::Restore(backup)))));
            }
            Err(cause) => self.refuse(&words.fill("backup.refused", &[("cause", &cause)])),
        }
    }

    /// Games that the backup does not have keep their progress. A switch player keeps the profile
    /// that they are known to be able to use.
    pub(super) fn restore_backup(&mut self, backup: &Record) {
        let keeps_profile = self.turn.by_switch;
        for (name, record) in backup.get(&["records"]).map_or(&[][..], Record::fields) {
            if is_backed_up(name) && !(keeps_profile && name == PROFILE) {
                let key = self.key_of(name);
                let before = self.storage.get(&key).map(String::from);
                self.save(&key, &self.storage.record(&key), record);
                // Only the game can tell whether it is sound, so what it replaced is the good copy.
                if name != PROFILE && before.is_some() {
                    self.put(&format!("{key}.good"), before);
                }
            }
        }
        self.leave_for_restart();
    }
}

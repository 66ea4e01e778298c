//! Saves a player's backup, loads one, and undoes that.

use super::backup_file::{self, Refusal, is_backed_up};
use super::commit::{Commit, Then};
use super::records::{damaged_copy, good_copy};
use super::{PROFILE, Store, shared_save};
use crate::Record;
use crate::context::Context;
use crate::operation::{Backup, BackupOp, LONGEST_NAME, LastLoad, Page};
use crate::profile::Players;
use crate::protocol::{Effect, KeptFile, Write};
use crate::request::Request;

/// The record of what the last load replaced: under `records` each text, or `false` for none.
pub(super) const UNDO: &str = "undo";

impl Store {
    /// `files` is `None` if the host could not read them.
    pub(super) fn export_backup(
        &mut self,
        context: &Context,
        date: String,
        files: Option<Vec<KeptFile>>,
    ) {
        if self.refuse_if_locked(context) {
            return;
        }
        let prefix = Players::prefix_of(context.subject());
        let mut records = vec![(PROFILE.to_owned(), context.subject_profile().to_record())];
        for key in self.records.keys_under(&prefix) {
            let lost = key.strip_suffix(".good").filter(|key| self.records.text(key).is_none());
            let key = lost.unwrap_or(&key);
            let name = &key[prefix.len()..];
            if is_backed_up(name) && name != PROFILE {
                records.extend(self.records.find(key).map(|record| (name.into(), record)));
            }
        }
        let (player, could_read) = (context.subject_name(), files.is_some());
        let backup = Backup { player, date, records, files: files.unwrap_or_default() };
        match backup_file::write(&backup) {
            Ok((text, has_all)) => {
                self.requests.push(Effect::Download { name: backup_file::name(&backup), text });
                let is_whole = could_read && has_all;
                self.requests.notice(if is_whole { "backup.saved" } else { "backup.saved.part" });
            }
            Err(_) => self.requests.refuse(context.phrase("backup.not-made")),
        }
    }

    /// Checks the whole file, and asks, before anything is changed.
    pub(super) fn offer_backup(&mut self, context: &Context, text: &str) {
        if self.refuse_if_locked(context) {
            return;
        }
        let words = &context.words;
        match backup_file::read(text) {
            Ok(backup) => self.requests.push(Request::Open(Page::LoadBackup(backup.into()))),
            Err(Refusal(key, cause)) => {
                if let Some(cause) = cause {
                    self.requests.push(Effect::Fault(format!("the backup was refused: {cause}")));
                }
                self.requests.refuse(words.get(key));
            }
        }
    }

    /// A file can be dropped on a window at any time, or picked after the carer's pages have closed.
    fn refuse_if_locked(&mut self, context: &Context) -> bool {
        let is_locked = context.profile.settings_locked && !context.is_carer_admitted();
        if is_locked {
            self.requests.refuse(context.phrase("lock.reason"));
        }
        is_locked
    }

    /// A switch player keeps the profile that they are known to be able to use.
    pub(super) fn use_backup(&mut self, context: &Context, op: BackupOp, by_switch: bool) {
        let undo = self.records.record(&subjects_key(context, UNDO));
        let undoes_profile = undo.get(&["records", PROFILE]).is_some();
        match op {
            BackupOp::Replace(backup) => self.replace_from(context, &backup, by_switch),
            BackupOp::AddPlayer(backup) if !by_switch => self.add_player_from(context, &backup),
            BackupOp::Undo if !(by_switch && undoes_profile) => self.undo_load(context, &undo),
            _ => self.requests.refuse(context.phrase("carers.only")),
        }
    }

    pub fn last_load(&self, id: &str) -> Option<LastLoad> {
        let undo = self.records.find(&(Players::prefix_of(id) + UNDO))?;
        let is_undone = undo.flag(&["undone"]) == Some(true);
        Some(if is_undone { LastLoad::Undone } else { LastLoad::Loaded })
    }

    /// So that progress which was erased on purpose is not kept for Undo.
    pub(super) fn erase_from_undo(&mut self, names: &[String]) {
        let key = self.key_of(UNDO);
        if let Some(mut undo) = self.records.find(&key) {
            names.iter().for_each(|name| undo.remove(&["records", name]));
            let has_more = undo.get(&["records"]).is_some_and(|it| !it.fields().is_empty());
            self.records.put(&key, has_more.then(|| undo.to_string()));
        }
    }

    /// Games that the backup does not have keep their progress.
    fn replace_from(&mut self, context: &Context, backup: &Backup, keeps_profile: bool) {
        let (mut changes, mut has_newer) = (Vec::new(), false);
        for (name, record) in self.records_in(backup) {
            if self.records.record(&subjects_key(context, &name)).version() > record.version() {
                has_newer = true;
            } else if !(keeps_profile && name == PROFILE) {
                changes.push((name, Some(record.to_string())));
            }
        }
        let writes = self.undoable(context, changes, LastLoad::Loaded);
        let can_undo = self.last_load(context.subject()).is_some()
            || writes.iter().any(|it| it.0 == subjects_key(context, UNDO));
        let key = if can_undo { "backup.loaded" } else { "backup.loaded.same" };
        let mut news = context.about_subject(key);
        if has_newer {
            context.words.append(&mut news, context.words.get("backup.loaded.part"));
        }
        let then = Then::Restart { player: self.players.current().into(), news };
        self.commit(context, Commit { writes, then, failure: "backup.not-loaded" }, &backup.files);
    }

    fn add_player_from(&mut self, context: &Context, backup: &Backup) {
        let (id, failure) = (self.unused_player_id(), "backup.not-loaded");
        let name = self.unused_name(context, &backup.player);
        let Some(mut players) = self.stored_players() else {
            return self.refuse_commit(context, failure);
        };
        players.add(&id, &name);
        players.0.set(&["current"], id.as_str());
        let prefix = Players::prefix_of(&id);
        let write = |(name, record): (String, &Record)| {
            (format!("{prefix}{name}"), Some(record.to_string()))
        };
        let mut writes: Vec<_> = self.records_in(backup).into_iter().map(write).collect();
        let name = players.name(&id, &context.words);
        writes.push(Self::write_of(&players));
        let news = context.words.fill("backup.added", &[("name", &name)]);
        let then = Then::Restart { player: id, news };
        self.commit(context, Commit { writes, then, failure }, &backup.files);
    }

    /// `wanted`, with a number after it if another player has it. It is empty, so that the player goes
    /// by their own number, if the backup's player did.
    fn unused_name(&self, context: &Context, wanted: &str) -> String {
        let wanted: String = wanted.chars().take(LONGEST_NAME).collect();
        let owner = |name: &str| self.players.named(name, &context.words);
        match owner(&wanted) {
            None => wanted,
            Some(id) if !self.players.has_name(&id) => String::new(),
            Some(_) => (2_u32..)
                .map(|number| format!("{wanted} {number}"))
                .find(|name| owner(name).is_none())
                .unwrap_or_default(),
        }
    }

    fn undo_load(&mut self, context: &Context, undo: &Record) {
        let (outcome, news) = match self.last_load(context.subject()) {
            Some(LastLoad::Undone) => (LastLoad::Loaded, "backup.redone"),
            _ => (LastLoad::Undone, "backup.undone"),
        };
        let earlier = undo.get(&["records"]).map_or(&[][..], Record::fields).iter();
        let change = |(name, it): &(String, Record)| (name.clone(), it.text(&[]).map(String::from));
        let changes = earlier.filter(|(name, _)| is_backed_up(name)).map(change).collect();
        let writes = self.undoable(context, changes, outcome);
        let (player, news) = (self.players.current().into(), context.phrase(news));
        let then = Then::Restart { player, news };
        self.commit(context, Commit { writes, then, failure: "backup.not-undone" }, &[]);
    }

    /// Its records by name, and those that a game with no id takes from the shared ones.
    fn records_in<'a>(&self, backup: &'a Backup) -> Vec<(String, &'a Record)> {
        let mut records: Vec<_> =
            backup.records.iter().map(|(name, it)| (name.clone(), it)).collect();
        let find = |name: &str| Some(&backup.records.iter().find(|(each, _)| each == name)?.1);
        let copies = shared_save::copies(&self.shared_id, &self.game, |name| find(name).is_some());
        records.extend(copies.into_iter().filter_map(|(shared, own)| Some((own, find(&shared)?))));
        records
    }

    /// The writes that give the player's records these texts, and keep the old ones for Undo.
    /// If nothing would change, as when a backup is loaded twice, the earlier Undo stays.
    fn undoable(&self, context: &Context, changes: Vec<Write>, outcome: LastLoad) -> Vec<Write> {
        let (mut undo, mut writes) = (Record::new(1), Vec::new());
        let mut changes_more_than_places = false;
        undo.set(&["undone"], outcome == LastLoad::Undone);
        for (name, text) in changes {
            let key = subjects_key(context, &name);
            let old = self.records.find(&key).map(|record| record.to_string());
            if old == text {
                continue;
            }
            undo.set(&["records", &name], old.clone().map_or(false.into(), Record::from));
            let (good, is_place) = (good_copy(&key), name.starts_with("place."));
            changes_more_than_places |= !is_place;
            if text.is_none() || name == PROFILE {
                writes.push((good, text.clone()));
            } else if !is_place && old.is_some() && self.records.find(&good).is_none() {
                // Only the game can tell whether progress is sound, so until it has loaded the
                // new, the good copy is what the player had.
                writes.push((good, old));
            }
            if let Some(damaged) = self.records.unreadable(&key) {
                writes.push((damaged_copy(&key), Some(damaged.into())));
            }
            writes.push((key, text));
        }
        if changes_more_than_places {
            writes.insert(0, (subjects_key(context, UNDO), Some(undo.to_string())));
        }
        writes
    }
}

/// The key of a record of the player whom the backup is for.
fn subjects_key(context: &Context, name: &str) -> String {
    Players::prefix_of(context.subject()) + name
}

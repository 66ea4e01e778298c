//! The simulated device's storage, which can be made to fail, and which other tabs can write.

use super::Sim;
use crate::host::{Area, Effect, Input, KeptFile, Storage};
use crate::{About, Game};
use std::collections::BTreeMap;

/// The day that every simulated backup is made on.
const TODAY: &str = "2026-03-01";

/// How the simulated storage behaves. Writes are counted from 0, files too, and erasing always works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disk {
    /// It stores everything.
    #[default]
    Working,
    /// It refuses this write alone.
    FailsAt(usize),
    /// It refuses this write, and all that come after.
    FailsFrom(usize),
    /// It refuses a write that would take its texts past this many bytes.
    Holds(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Device {
    pub texts: BTreeMap<String, String>,
    disk: Disk,
    writes: usize,
}

impl Device {
    /// Counts a write that makes the texts this much longer, and returns whether it is allowed.
    fn allows(&mut self, growth: usize) -> bool {
        let number = self.writes;
        self.writes += 1;
        match self.disk {
            Disk::Working => true,
            Disk::FailsAt(failure) => number != failure,
            Disk::FailsFrom(failure) => number < failure,
            Disk::Holds(most) => {
                growth == 0 || self.texts.values().map(String::len).sum::<usize>() + growth <= most
            }
        }
    }
}

impl Area for Device {
    fn keys(&self) -> Vec<String> {
        Area::keys(&self.texts)
    }

    fn get(&self, key: &str) -> Option<String> {
        Area::get(&self.texts, key)
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        let old = self.texts.get(key).map_or(0, String::len);
        text.is_none_or(|text| self.allows(text.len().saturating_sub(old)))
            && self.texts.set(key, text)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stores {
    pub records: Storage<Device, BTreeMap<String, String>>,
    pub files: Vec<KeptFile>,
}

impl Stores {
    pub fn of(stored: Vec<(String, String)>) -> Self {
        let mut stores = Self::default();
        stores.records.device.texts.extend(stored);
        stores
    }

    /// Returns the answer to the effect, if it has one.
    pub fn carry_out(&mut self, effect: &Effect, about: &About) -> Option<Input> {
        match effect {
            Effect::Save { key, text } => {
                self.records.write(key, Some(text)).then_some(Input::SaveFailed)
            }
            Effect::Erase { key } => self.records.write(key, None).then_some(Input::SaveFailed),
            Effect::SaveForTab(text) => {
                self.records.save_for_tab(text);
                None
            }
            Effect::Commit { writes, files } => {
                let new: Vec<_> =
                    files.iter().filter(|it| self.find(&it.game, &it.name).is_none()).collect();
                let is_stored = new.iter().all(|_| self.records.device.allows(0))
                    && self.records.commit(writes);
                self.files.extend(new.into_iter().filter(|_| is_stored).cloned());
                Some(Input::Committed(is_stored))
            }
            Effect::GatherBackup => {
                Some(Input::Gathered { date: TODAY.into(), files: Some(self.files.clone()) })
            }
            Effect::KeepFile { .. } if !self.records.device.allows(0) => Some(Input::FileNotKept),
            Effect::KeepFile { name, bytes } => {
                self.forget(about, name);
                let (game, name, bytes) = (about.save_id(), name.clone(), bytes.clone());
                self.files.push(KeptFile { game, name, bytes });
                None
            }
            Effect::ForgetFile { name } => {
                self.forget(about, name);
                None
            }
            _ => None,
        }
    }

    fn find(&self, game: &str, name: &str) -> Option<usize> {
        self.files.iter().position(|file| file.game == game && file.name == name)
    }

    fn forget(&mut self, about: &About, name: &str) {
        if let Some(index) = self.find(&about.save_id(), name) {
            self.files.remove(index);
        }
    }
}

impl<G: Game> Sim<G> {
    /// Changes how storage behaves, and counts its writes from 0 again.
    pub fn set_disk(&mut self, disk: Disk) {
        let device = &mut self.stores.records.device;
        (device.disk, device.writes) = (disk, 0);
    }

    /// How many writes storage has been asked for, since [`set_disk`](Self::set_disk).
    pub fn writes(&self) -> usize {
        self.stores.records.device.writes
    }

    /// The files that games have kept.
    pub fn kept_files(&self) -> &[KeptFile] {
        &self.stores.files
    }

    /// Takes up all that another tab has stored, as if the two were on one device.
    pub fn follow_tab<H: Game>(&mut self, other: &Sim<H>) {
        let theirs = other.stores.records.device.texts.clone();
        let ours = std::mem::replace(&mut self.stores.records.device.texts, theirs.clone());
        let erased = ours.keys().filter(|key| !theirs.contains_key(*key));
        let written = theirs.keys().filter(|key| ours.get(*key) != theirs.get(*key));
        erased.chain(written).for_each(|key| self.tell_of_write(key));
    }

    pub(super) fn store_elsewhere(&mut self, key: &str, text: Option<&str>) {
        self.stores.records.device.texts.set(key, text);
        self.tell_of_write(key);
    }

    fn tell_of_write(&mut self, key: &str) {
        for (key, text) in self.stores.records.changes(key) {
            self.input(Input::Stored { key, text });
        }
    }

    pub(super) fn progress_key(&self) -> String {
        let context = self.engine().context();
        format!("{}progress.{}", context.players.prefix(), context.about.save_id())
    }

    pub(crate) fn stored_progress(&self) -> Option<String> {
        self.stores.records.device.get(&self.progress_key())
    }
}

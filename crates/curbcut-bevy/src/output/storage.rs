//! Profiles and progress, one file for each key, in a folder that may be missing, denied or full.
//!
//! A thread does the writing, since waiting for the disk would stall the scan.

use super::folder::{self, MOST_BYTES};
use bevy::prelude::*;
use curbcut::About;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const RECORD: &str = ".json";
const KEPT: &str = ".kept";

type Records = BTreeMap<String, String>;

enum Job {
    /// With no bytes, the file is removed.
    Write(PathBuf, Option<Vec<u8>>),
    /// Answered once all that came before it is written.
    Flush(Sender<()>),
}

/// What the folder held when we last read or wrote it.
#[derive(Default)]
struct Disk {
    records: Records,
    /// These cannot be copied aside, so they are never replaced.
    unreadable: BTreeSet<PathBuf>,
}

#[derive(Resource)]
pub struct Storage {
    folder: Option<PathBuf>,
    /// As the engine knows them, even if they could not be written.
    records: Records,
    disk: Arc<Mutex<Disk>>,
    has_failed: Arc<AtomicBool>,
    jobs: Sender<Job>,
}

impl Storage {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let disk = folder.as_deref().map(Disk::read).unwrap_or_default();
        let (records, (jobs, waiting)) = (disk.records.clone(), mpsc::channel());
        let (disk, has_failed) = (Arc::new(Mutex::new(disk)), Arc::<AtomicBool>::default());
        let shared = (disk.clone(), has_failed.clone());
        std::thread::spawn(move || work(&waiting, &shared.0, &shared.1));
        Self { folder, records, disk, has_failed, jobs }
    }

    pub fn records(&self) -> Vec<(String, String)> {
        self.records.clone().into_iter().collect()
    }

    pub fn put(&mut self, key: String, text: Option<String>) {
        self.write(folder::file_name(&key, RECORD).as_ref(), text.clone().map(String::into_bytes));
        note(&mut self.records, key, text);
    }

    pub fn keep_file(&self, game: &About, name: &str, bytes: Option<Vec<u8>>) {
        let [shared, own] = folders_of(game).map(|it| it.join(folder::file_name(name, KEPT)));
        if bytes.is_none() && shared != own {
            self.write(&shared, None);
        }
        self.write(&own, bytes);
    }

    pub fn kept_files(&self, game: &About) -> BTreeMap<String, Vec<u8>> {
        self.flush();
        let mut folders = Vec::from(folders_of(game));
        folders.dedup();
        let folders = folders.iter().filter_map(|it| Some(self.folder.as_ref()?.join(it)));
        let paths = folders.flat_map(|it| folder::paths_in(&it));
        let read = |path: PathBuf| Some((folder::name_of(&path, KEPT)?, std::fs::read(path).ok()?));
        paths.filter_map(read).collect()
    }

    /// What other programs have stored or erased since we last looked.
    pub fn changes_on_disk(&mut self) -> Vec<(String, Option<String>)> {
        self.flush();
        let Some(new) = self.folder.as_deref().map(Disk::read) else { return Vec::new() };
        let mut disk = lock(&self.disk);
        let keys: BTreeSet<_> = disk.records.keys().chain(new.records.keys()).cloned().collect();
        let changes: Vec<_> = keys
            .into_iter()
            .filter(|key| disk.records.get(key) != new.records.get(key))
            .map(|key| (key.clone(), new.records.get(&key).cloned()))
            .collect();
        *disk = new;
        for (key, text) in changes.clone() {
            note(&mut self.records, key, text);
        }
        changes
    }

    /// Whether a write has failed since the last call.
    pub fn take_failure(&self) -> bool {
        self.has_failed.swap(false, Ordering::Relaxed)
    }

    pub fn flush(&self) {
        let (done, finished) = mpsc::channel();
        _ = self.jobs.send(Job::Flush(done));
        _ = finished.recv();
    }

    fn write(&self, name: &Path, bytes: Option<Vec<u8>>) {
        let job = self.folder.as_ref().map(|folder| Job::Write(folder.join(name), bytes));
        if job.is_none_or(|job| self.jobs.send(job).is_err()) {
            self.has_failed.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Disk {
    fn read(place: &Path) -> Self {
        let mut disk = Self::default();
        for path in folder::paths_in(place) {
            let Some(key) = folder::name_of(&path, RECORD) else { continue };
            let bytes = folder::read(&path, MOST_BYTES).ok();
            let bytes = bytes.filter(|bytes| bytes.len() <= MOST_BYTES as usize);
            // As empty text it is damaged, so the engine goes to its good copy.
            disk.records.insert(key, bytes.as_deref().map(folder::decode).unwrap_or_default());
            disk.unreadable.extend(bytes.is_none().then_some(path));
        }
        disk
    }

    fn write(&mut self, path: &Path, bytes: Option<&[u8]>) -> std::io::Result<()> {
        if self.unreadable.contains(path) {
            return Err(std::io::Error::other("it could not be read, so it is left as it is"));
        }
        bytes.map_or_else(|| folder::remove(path), |bytes| folder::write(path, bytes))?;
        if let Some(key) = folder::name_of(path, RECORD) {
            note(&mut self.records, key, bytes.map(folder::decode));
        }
        Ok(())
    }
}

fn work(jobs: &Receiver<Job>, disk: &Mutex<Disk>, has_failed: &AtomicBool) {
    while let Ok(first) = jobs.recv() {
        let (mut writes, mut flushes) = (Vec::new(), Vec::new());
        // A disk that has fallen behind gets only the latest of each file.
        for job in [first].into_iter().chain(jobs.try_iter()) {
            match job {
                Job::Write(path, bytes) => {
                    writes.retain(|(each, _)| *each != path);
                    writes.push((path, bytes));
                }
                Job::Flush(done) => flushes.push(done),
            }
        }
        for (path, bytes) in writes {
            if let Err(cause) = lock(disk).write(&path, bytes.as_deref()) {
                warn_once!("cannot store {}: {cause}", path.display());
                has_failed.store(true, Ordering::Relaxed);
            }
        }
        flushes.into_iter().for_each(|done| _ = done.send(()));
    }
}

fn lock(disk: &Mutex<Disk>) -> MutexGuard<'_, Disk> {
    disk.lock().unwrap_or_else(PoisonError::into_inner)
}

fn note(records: &mut Records, key: String, text: Option<String>) {
    match text {
        Some(text) => records.insert(key, text),
        None => records.remove(&key),
    };
}

/// The folder that games with no id shared, and the game's own. With an id, both are its own.
fn folders_of(game: &About) -> [PathBuf; 2] {
    [game.id(), &game.save_id()].map(|id| folder::file_name(id, ".files").into())
}

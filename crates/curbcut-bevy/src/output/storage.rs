//! Profiles and progress, one file for each key, in a folder that may be missing, denied or full.
//!
//! A thread does the writing, since waiting for the disk would stall the scan.

use super::folder::{self, MOST_BYTES};
use bevy::prelude::*;
use curbcut::About;
use curbcut::host::{self, Area, KeptFile, TAB_KEY, Write};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const RECORD: &str = ".json";
const KEPT: &str = ".kept";
const FILES: &str = ".files";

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
        let mut disk = folder.as_deref().map(Disk::read).unwrap_or_default();
        let records = folder.as_deref().map(|folder| disk.storage(folder).open());
        let records: Records = records.into_iter().flatten().collect();
        let (jobs, waiting) = mpsc::channel();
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

    /// It is handed to each game that starts in this window, and never written.
    pub fn save_for_window(&mut self, text: String) {
        self.records.insert(TAB_KEY.into(), text);
    }

    /// Stores all or nothing, and waits for the disk to say which.
    pub fn commit(&mut self, writes: Vec<Write>, files: &[KeptFile]) -> bool {
        self.flush();
        let Some(place) = &self.folder else { return false };
        let path_of = |file: &KeptFile| {
            place
                .join(folder::file_name(&file.game, FILES))
                .join(folder::file_name(&file.name, KEPT))
        };
        let new: Vec<&KeptFile> = files.iter().filter(|file| !path_of(file).exists()).collect();
        let is_stored = new.iter().all(|file| folder::write(&path_of(file), &file.bytes).is_ok())
            && lock(&self.disk).storage(place).commit(&writes);
        if is_stored {
            writes.into_iter().for_each(|(key, text)| note(&mut self.records, key, text));
        } else {
            new.iter().for_each(|file| _ = folder::remove(&path_of(file)));
        }
        is_stored
    }

    /// With no bytes, removes it. Returns whether that worked.
    pub fn keep_file(&self, game: &About, name: &str, bytes: Option<&[u8]>) -> bool {
        let Some(place) = &self.folder else { return false };
        let [shared, own] =
            folders_of(game).map(|it| place.join(it).join(folder::file_name(name, KEPT)));
        match bytes {
            Some(bytes) => folder::write(&own, bytes).is_ok(),
            None => folder::remove(&shared).and_then(|()| folder::remove(&own)).is_ok(),
        }
    }

    /// The files of every game; `None` if one cannot be read.
    pub fn all_kept_files(&self) -> Option<Vec<KeptFile>> {
        let mut files = Vec::new();
        for place in self.folder.iter().flat_map(|it| folder::paths_in(it)) {
            let Some(game) = folder::name_of(&place, FILES) else { continue };
            for path in folder::paths_in(&place) {
                let Some(name) = folder::name_of(&path, KEPT) else { continue };
                files.push(KeptFile { game: game.clone(), name, bytes: std::fs::read(path).ok()? });
            }
        }
        Some(files)
    }

    pub fn kept_files(&self, game: &About) -> BTreeMap<String, Vec<u8>> {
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

/// The folder, written to at once and not by the thread.
struct Folder<'a> {
    path: &'a Path,
    disk: &'a mut Disk,
}

impl Area for Folder<'_> {
    fn keys(&self) -> Vec<String> {
        Area::keys(&self.disk.records)
    }

    fn get(&self, key: &str) -> Option<String> {
        Area::get(&self.disk.records, key)
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        let path = self.path.join(folder::file_name(key, RECORD));
        self.disk.write(&path, text.map(str::as_bytes)).is_ok()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Disk {
    fn storage<'a>(&'a mut self, path: &'a Path) -> host::Storage<Folder<'a>, Records> {
        host::Storage { device: Folder { path, disk: self }, tab: Records::new() }
    }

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
    [game.id(), &game.save_id()].map(|id| folder::file_name(id, FILES).into())
}

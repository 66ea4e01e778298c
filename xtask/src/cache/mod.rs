//! Keeps compiled dependencies outside the checkout, so that a new clone need not compile them.
//!
//! Cargo never works in the cache: files are copied out of it into a target folder that is still
//! empty, and back after a check. It holds only downloaded packages, whose source never changes.
//! So nothing built from a checkout can reach another, and cargo still rebuilds any dependency
//! whose version, features or flags differ.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use crate::process::{command, output};
use crate::{Result, bevy, folders, log};

/// Old versions pile up in an entry. Past this size it is dropped, and the next clone starts anew.
const MAX_ENTRY_BYTES: u64 = 6 << 30;

/// The folders of one build. They are copied as a whole, since compiled crates fit only the very
/// files that they were compiled against.
pub struct Entry {
    name: &'static str,
    target: PathBuf,
    /// Below `target`, one for each platform.
    profiles: &'static [&'static str],
    lock_file: PathBuf,
}

impl Entry {
    pub fn workspace() -> Self {
        let profiles = &["debug", "wasm32-unknown-unknown/debug"];
        Self {
            name: "workspace",
            target: folders::target(),
            profiles,
            lock_file: "Cargo.lock".into(),
        }
    }

    pub fn site() -> Self {
        let (target, profiles) =
            (folders::site().join("build"), &["web", "wasm32-unknown-unknown/web"]);
        Self { name: "site", target, profiles, lock_file: "Cargo.lock".into() }
    }

    pub fn bevy() -> Self {
        let folder = Path::new(bevy::FOLDER);
        let (target, lock_file) = (folder.join("target"), folder.join("Cargo.lock"));
        Self { name: "bevy", target, profiles: &["debug"], lock_file }
    }

    /// Fills the target folder from the cache, unless cargo has already worked there.
    pub fn restore(&self) {
        self.report(Cache::of_this_user().and_then(|cache| self.restore_from(&cache)));
    }

    /// Replaces the entry with the target folder's dependencies, if that has more of them.
    pub fn save(&self) {
        self.report(Cache::of_this_user().and_then(|cache| self.save_to(&cache)));
    }

    /// A build works without the cache, so its failures are only mentioned.
    fn report(&self, result: Result) {
        if let Err(error) = result {
            log::say(&format!("Going on without the cache of {} dependencies: {error}", self.name));
        }
    }

    fn restore_from(&self, cache: &Cache) -> Result {
        let stored = cache.entries().join(self.name);
        if self.profiles.iter().any(|profile| self.target.join(profile).exists()) {
            return Ok(());
        }
        let _turn = cache.lock()?;
        let files = self.dependencies_in(&stored)?;
        if files.is_empty() {
            return Ok(());
        }
        log::say(&format!("Copying compiled dependencies from {}.", stored.display()));
        let draft = self.target.join("from-cache");
        copy_afresh(&files, &stored, &draft)?;
        for profile in self.profiles.iter().filter(|profile| draft.join(profile).exists()) {
            let place = self.target.join(profile);
            create_parent(&place)?;
            fs::rename(draft.join(profile), place)?;
        }
        Ok(fs::remove_dir_all(draft)?)
    }

    fn save_to(&self, cache: &Cache) -> Result {
        let Some(_builds_held_off) = self.lock_as_cargo_does()? else { return Ok(()) };
        let _turn = cache.lock()?;
        let stored = cache.entries().join(self.name);
        let files = self.dependencies_in(&self.target)?;
        if files.len() <= self.dependencies_in(&stored)?.len() {
            return Ok(());
        }
        let size = |file| Ok(self.target.join(file).metadata()?.len());
        if files.iter().map(size).sum::<io::Result<u64>>()? > cache.max_entry_bytes {
            remove(&stored)?;
            return Err(format!("{} holds too many old ones", self.target.display()).into());
        }
        log::say(&format!("Keeping compiled dependencies in {}.", stored.display()));
        cache.drop_other_compilers()?;
        let draft = cache.entries().join("draft");
        copy_afresh(&files, &self.target, &draft)?;
        // Moved away first, so that an interruption cannot leave half of an entry.
        let old = cache.entries().join("old");
        remove(&old)?;
        if stored.exists() {
            fs::rename(&stored, &old)?;
        }
        fs::rename(draft, stored)?;
        Ok(remove(&old)?)
    }

    /// `None` if a build is under way in the target folder.
    fn lock_as_cargo_does(&self) -> Result<Option<Vec<File>>> {
        let mut locks = Vec::new();
        let profiles = self.profiles.iter().map(|profile| self.target.join(profile));
        for profile in profiles.filter(|profile| profile.exists()) {
            for name in [".cargo-lock", ".cargo-build-lock"] {
                locks.push(File::create(profile.join(name))?);
            }
        }
        Ok(locks.iter().all(|lock| lock.try_lock().is_ok()).then_some(locks))
    }

    /// The files of downloaded packages, relative to `target`.
    ///
    /// Cargo names each compilation `PACKAGE-HASH` in `.fingerprint`, and ends the names of its
    /// files in `build` and `deps` with the same hash.
    fn dependencies_in(&self, target: &Path) -> Result<Vec<PathBuf>> {
        let lock = fs::read_to_string(&self.lock_file)?;
        let packages = downloaded_packages(&lock);
        let mut files = Vec::new();
        for profile in self.profiles.iter().map(Path::new) {
            let compilations = names_in(&target.join(profile).join(".fingerprint"))?;
            let compilations = compilations.iter().filter_map(|name| name.rsplit_once('-'));
            let hashes: BTreeSet<_> = compilations
                .filter(|(name, _)| packages.contains(name))
                .map(|(_, hash)| hash)
                .collect();
            for folder in [".fingerprint", "build", "deps"].map(|name| profile.join(name)) {
                for name in names_in(&target.join(&folder))? {
                    let stem = name.split('.').next().unwrap_or_default();
                    if stem.rsplit_once('-').is_some_and(|(_, hash)| hashes.contains(hash)) {
                        list_files(target, folder.join(name), &mut files)?;
                    }
                }
            }
        }
        Ok(files)
    }
}

struct Cache {
    folder: PathBuf,
    compiler: String,
    max_entry_bytes: u64,
}

impl Cache {
    fn of_this_user() -> Result<Self> {
        let chosen = env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty());
        let usual = || Some(env::home_dir()?.join(".cache"));
        let caches = chosen.map(PathBuf::from).or_else(usual).ok_or("there is no home folder")?;
        let version = output(&mut command("rustc", "--version"))?;
        Ok(Self {
            folder: caches.join("curbcut/compiled"),
            compiler: version.split_whitespace().take(2).collect::<Vec<_>>().join("-"),
            max_entry_bytes: MAX_ENTRY_BYTES,
        })
    }

    fn entries(&self) -> PathBuf {
        self.folder.join(&self.compiler)
    }

    /// Other runs wait until the file is dropped.
    fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.with_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn drop_other_compilers(&self) -> io::Result<()> {
        let others = names_in(&self.folder)?.into_iter().filter(|name| *name != self.compiler);
        others.map(|name| self.folder.join(name)).try_for_each(|folder| remove(&folder))
    }
}

/// Leaves out a name that a local package has too.
fn downloaded_packages(lock_file: &str) -> BTreeSet<&str> {
    let (mut downloaded, mut local) = (BTreeSet::new(), BTreeSet::new());
    for package in lock_file.split("[[package]]").skip(1) {
        let set = if package.contains("\nsource = ") { &mut downloaded } else { &mut local };
        set.extend(package.split('"').nth(1));
    }
    &downloaded - &local
}

/// A folder that is missing counts as empty.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    folder.read_dir()?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

/// Adds `path`, or all the files below it. Paths are relative to `root`.
fn list_files(root: &Path, path: PathBuf, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !root.join(&path).is_dir() {
        files.push(path);
        return Ok(());
    }
    names_in(&root.join(&path))?
        .iter()
        .try_for_each(|name| list_files(root, path.join(name), files))
}

/// Keeps each file's time, since cargo rebuilds a crate that is older than its dependencies.
fn copy_afresh(files: &[PathBuf], from: &Path, to: &Path) -> io::Result<()> {
    remove(to)?;
    for file in files {
        let (mut original, copy) = (File::open(from.join(file))?, to.join(file));
        create_parent(&copy)?;
        let (metadata, mut copy) = (original.metadata()?, File::create(copy)?);
        io::copy(&mut original, &mut copy)?;
        copy.set_modified(metadata.modified()?)?;
        copy.set_permissions(metadata.permissions())?;
    }
    Ok(())
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}

#[cfg(test)]
mod tests;

//! Notices changed files by looking at them, which also works on shared and mounted folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(200);

/// The time and length of every file at or below a path.
type Snapshot = BTreeSet<(PathBuf, Option<SystemTime>, u64)>;

#[derive(Default)]
pub struct Watcher(BTreeMap<PathBuf, Snapshot>);

impl Watcher {
    /// Adds files or folders, which need not exist yet.
    pub fn watch(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            // A second look at a file that is already watched could hide an edit.
            if !path.ancestors().any(|each| self.0.contains_key(each)) {
                self.0.insert(path.clone(), snapshot(&path));
            }
        }
    }

    /// Returns once something has changed, and the editor has finished writing.
    pub fn wait_for_change(&mut self) {
        while !self.look() {
            thread::sleep(INTERVAL);
        }
        loop {
            thread::sleep(INTERVAL);
            if !self.look() {
                return;
            }
        }
    }

    /// Whether anything has changed since the last look.
    fn look(&mut self) -> bool {
        let mut has_changed = false;
        for (path, before) in &mut self.0 {
            let now = snapshot(path);
            has_changed |= now != *before;
            *before = now;
        }
        has_changed
    }
}

fn snapshot(path: &Path) -> Snapshot {
    let Ok(facts) = path.metadata() else { return Snapshot::new() };
    if !facts.is_dir() {
        return [(path.to_owned(), facts.modified().ok(), facts.len())].into();
    }
    let entries = path.read_dir().into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_an_editors_own(&entry.file_name().to_string_lossy()));
    // Links to folders can loop.
    let paths =
        entries.map(|entry| entry.path()).filter(|path| !(path.is_symlink() && path.is_dir()));
    paths.flat_map(|path| snapshot(&path)).collect()
}

fn is_an_editors_own(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~')
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn new_changed_and_removed_files_are_noticed_once_and_swap_files_never() {
        let root = tempfile::tempdir().unwrap();
        let assets = root.path().join("assets");
        let mut watcher = Watcher::default();
        watcher.watch([assets.clone()]);
        fs::create_dir_all(assets.join("art")).unwrap();
        fs::write(assets.join(".sky.svg.swp"), "").unwrap();
        assert!(!watcher.look());

        let file = assets.join("art/sky.svg");
        for text in ["new", "changed"] {
            fs::write(&file, text).unwrap();
            watcher.watch([file.clone()]);
            assert!(watcher.look() && !watcher.look(), "{text}");
        }
        fs::remove_file(&file).unwrap();
        assert!(watcher.look());
    }
}

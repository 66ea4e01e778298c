//! Writes a site into a folder that may hold other people's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use crate::version::integrity;
use crate::{Error, Site};

/// Has a line for each file that was written: its digest, a space and its path.
const LEDGER: &str = ".curbcut-files";

impl Site {
    /// Writes these files into `folder`, and removes those of an earlier call that are no longer
    /// wanted, unless they were edited since. If any other file is in the way, nothing is written.
    pub fn update_folder(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        let folder = folder.as_ref();
        let mut earlier = read_ledger(folder);
        for (address, bytes) in self.files() {
            let file = folder.join(address);
            let is_ours = earlier.contains_key(address) && !file.is_symlink();
            let is_free = file.symlink_metadata().is_err();
            if !is_ours && !is_free && !fs::read(&file).is_ok_and(|old| old == bytes) {
                return Err(Error::InTheWay(file));
            }
        }

        let now: BTreeMap<_, _> =
            self.files().map(|(address, bytes)| (address.to_owned(), integrity(bytes))).collect();
        earlier.retain(|address, _| !now.contains_key(address));
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
        // Before the files, so that a build that is cut short still knows them for its own.
        write_ledger(folder, now.iter().chain(&earlier))?;
        self.write_changed(folder)?;
        for (address, digest) in earlier {
            let file = folder.join(address);
            if fs::read(&file).is_ok_and(|bytes| integrity(&bytes) == digest) {
                fs::remove_file(&file).map_err(Error::at(&file))?;
            }
        }
        write_ledger(folder, now.iter())
    }
}

fn read_ledger(folder: &Path) -> BTreeMap<String, String> {
    let bytes = fs::read(folder.join(LEDGER)).unwrap_or_default();
    let is_inside =
        |address| Path::new(address).components().all(|part| matches!(part, Component::Normal(_)));
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let entries = text.lines().filter_map(|line| line.trim_end().split_once(' '));
    entries
        .filter(|&(_, address)| is_inside(address))
        .map(|(digest, address)| (address.to_owned(), digest.to_owned()))
        .collect()
}

fn write_ledger<'a>(
    folder: &Path,
    entries: impl Iterator<Item = (&'a String, &'a String)>,
) -> Result<(), Error> {
    let text: String = entries.map(|(address, digest)| format!("{digest} {address}\n")).collect();
    let file = folder.join(LEDGER);
    fs::write(&file, text).map_err(Error::at(&file))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(folder: &Path, files: &[(&str, &str)]) -> Result<(), Error> {
        let mut site = Site::default();
        files.iter().try_for_each(|&(path, text)| site.add(path, text))?;
        site.update_folder(folder)
    }

    fn names(folder: &Path) -> Vec<String> {
        Site::read(folder).unwrap().files().map(|(name, _)| name.to_owned()).collect()
    }

    #[test]
    fn only_its_own_untouched_files_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        write(folder, &[("index.html", "1"), ("a/old one.svg", "1"), ("edited.txt", "1")]).unwrap();
        fs::write(folder.join("CNAME"), "mine").unwrap();
        fs::write(folder.join("edited.txt"), "mine").unwrap();

        write(folder, &[("index.html", "2")]).unwrap();
        assert_eq!(names(folder), [LEDGER, "CNAME", "edited.txt", "index.html"]);
        assert_eq!(fs::read(folder.join("index.html")).unwrap(), b"2");
    }

    #[test]
    fn a_strangers_file_in_the_way_stops_it_before_it_writes() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("index.html"), "mine").unwrap();
        let error = write(folder.path(), &[("game.js", "1"), ("index.html", "1")]).unwrap_err();
        assert!(error.to_string().contains("index.html is in the way"), "{error}");
        assert_eq!(names(folder.path()), ["index.html"]);
    }

    #[test]
    fn a_ledger_cannot_reach_outside_its_folder() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("site");
        fs::create_dir(&folder).unwrap();
        fs::write(parent.path().join("notes"), "mine").unwrap();
        fs::write(folder.join(LEDGER), format!("{} ../notes\n", integrity(b"mine"))).unwrap();
        write(&folder, &[("index.html", "1")]).unwrap();
        assert!(parent.path().join("notes").exists());
    }
}

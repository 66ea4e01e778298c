//! A set of static files, and how it is read from and written to a folder.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::Error;

/// Static files, each under a relative path with `/` between its parts.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Site {
    files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    /// Reads every file in `folder`, at any depth.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let mut site = Self::default();
        for (address, file) in walk(folder.as_ref())? {
            site.add(address, fs::read(&file).map_err(Error::at(&file))?)?;
        }
        Ok(site)
    }

    /// Each file's path and contents, in order of path.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// Makes `folder` hold these files, and **deletes every other file in it**.
    ///
    /// Unchanged files are not touched, so a server that is reading the folder is not disturbed.
    pub fn replace_folder(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        let folder = folder.as_ref();
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
        for (address, file) in walk(folder)? {
            if !self.files.contains_key(&address) {
                fs::remove_file(&file).map_err(Error::at(&file))?;
            }
        }
        self.write_changed(folder)
    }

    /// The contents of the file at this path.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    pub(crate) fn write_changed(&self, folder: &Path) -> Result<(), Error> {
        for (address, bytes) in self.files() {
            let file = folder.join(address);
            if !fs::read(&file).is_ok_and(|old| old == bytes) {
                let parent = file.parent().unwrap_or(folder);
                fs::create_dir_all(parent).map_err(Error::at(parent))?;
                fs::write(&file, bytes).map_err(Error::at(&file))?;
            }
        }
        Ok(())
    }

    pub(crate) fn files_mut(&mut self) -> impl Iterator<Item = (&String, &mut Vec<u8>)> {
        self.files.iter_mut()
    }

    pub(crate) fn add(
        &mut self,
        path: impl Into<String>,
        bytes: impl Into<Vec<u8>>,
    ) -> Result<(), Error> {
        match self.files.entry(path.into()) {
            Entry::Occupied(taken) => return Err(Error::Clash(taken.key().clone())),
            Entry::Vacant(free) => free.insert(bytes.into()),
        };
        Ok(())
    }

    /// Moves `other` in, below `folder`, which is empty for the top.
    pub(crate) fn mount(&mut self, folder: &str, other: Self) -> Result<(), Error> {
        let slash = if folder.is_empty() { "" } else { "/" };
        other
            .files
            .into_iter()
            .try_for_each(|(path, bytes)| self.add(format!("{folder}{slash}{path}"), bytes))
    }
}

/// Each file below `folder`: its address in a site, and where it is on disk.
fn walk(folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(Error::at(folder))? {
        let entry = entry.map_err(Error::at(folder))?;
        let path = entry.path();
        let name = entry.file_name().into_string().map_err(|_| {
            Error::at(&path)(io::Error::new(ErrorKind::InvalidData, "the name is not Unicode"))
        })?;
        // Links to folders are not followed: they can loop, or lead a deletion elsewhere.
        if entry.file_type().map_err(Error::at(&path))?.is_dir() {
            let below = walk(&path)?.into_iter();
            files.extend(below.map(|(address, file)| (format!("{name}/{address}"), file)));
        } else {
            files.push((name, path));
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(files: &[(&str, &str)]) -> Site {
        Site { files: files.iter().map(|&(path, text)| (path.into(), text.into())).collect() }
    }

    #[test]
    fn a_replaced_folder_holds_only_the_new_site() {
        let folder = tempfile::tempdir().unwrap();
        site(&[("index.html", "old"), ("gone/game.js", "old")]).replace_folder(&folder).unwrap();
        let new = site(&[("index.html", "new"), ("a/b/game.js", "new")]);
        new.replace_folder(&folder).unwrap();
        assert_eq!(Site::read(&folder).unwrap(), new);
    }

    #[test]
    fn two_files_cannot_share_an_address() {
        let error = site(&[("a/b", "first")]).mount("a", site(&[("b", "second")])).unwrap_err();
        assert!(error.to_string().contains("two files at `a/b`"), "{error}");
    }
}

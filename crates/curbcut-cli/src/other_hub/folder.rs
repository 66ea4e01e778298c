//! The one folder on disk that requests may read from.

use std::io;
use std::path::{self, Path, PathBuf};

/// Where NARBE's hub keeps its list, from the top of the hub.
const LIST_FOLDER: &str = "apps/games";

pub struct Folder(PathBuf);

impl Folder {
    /// The top of the hub that this list belongs to: its own folder, unless that is `apps/games`.
    pub fn around(list: &Path) -> io::Result<Self> {
        let list = path::absolute(list)?;
        let named = list.parent().unwrap_or(&list);
        let real = named.canonicalize()?;
        // As it was named comes first, since `apps` or `games` may be a link.
        let top = [named, &real].into_iter().find(|folder| folder.ends_with(LIST_FOLDER));
        top.and_then(|folder| folder.ancestors().nth(2)).unwrap_or(&real).canonicalize().map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file at this decoded path, unless it is hidden or, by any route, outside the folder.
    pub fn file(&self, path: &str) -> Option<PathBuf> {
        // On Windows a backslash parts names too, and a colon names a drive or a stream.
        let is_plain =
            |name: &str| !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':']);
        if !path.split('/').all(is_plain) {
            return None;
        }
        let file = self.0.join(path).canonicalize().ok()?;
        let mut names = file.strip_prefix(&self.0).ok()?.iter();
        (names.all(|name| is_plain(&name.to_string_lossy())) && file.is_file()).then_some(file)
    }
}

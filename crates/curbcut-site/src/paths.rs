//! Compares paths that may be spelt differently.

use std::path::{self, Path, PathBuf};

/// Whether `path` is `folder` or lies below it. Neither need exist yet.
///
/// `Path::starts_with` will not do: either may pass through a link, and on Windows a canonical
/// path starts with `\\?\`, which cargo's paths lack.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    resolved(path).starts_with(resolved(folder))
}

/// Canonical as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through = |part: &Path| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?));
    path.ancestors().find_map(through).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn two_spellings_of_a_folder_are_one_folder() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("src")).unwrap();
        let [plain, roundabout] = ["src", "src/../src"].map(|name| root.path().join(name));

        assert!(is_inside(&plain.canonicalize().unwrap(), &roundabout));
        assert!(is_inside(&plain.join("not/there"), &roundabout));
        assert!(!is_inside(&root.path().join("src/../dist"), &plain));
    }
}

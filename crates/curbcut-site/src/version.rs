//! Marks each page, module and glue file with the site's version, so that a page can refuse a mix.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::Site;

/// Stands in a text file until the version is known.
pub(crate) const PLACEHOLDER: &str = "@curbcut-version@";

/// Changes whenever any file does.
pub(crate) fn version_of<'a>(parts: impl IntoIterator<Item = &'a Site>) -> String {
    let mut hash = Sha256::new();
    for (path, bytes) in parts.into_iter().flat_map(Site::files) {
        hash.update(path);
        hash.update(Sha256::digest(bytes));
    }
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn stamp(files: &mut Site, version: &str) {
    for (path, bytes) in files.files_mut() {
        match path.rsplit('/').next() {
            // An empty custom section, named after the version.
            Some("game.wasm") => {
                let length = version.len() as u8;
                bytes.extend([0, length + 1, length].into_iter().chain(version.bytes()));
            }
            Some("game.js" | "index.html") => {
                if let Ok(text) = str::from_utf8(bytes) {
                    *bytes = text.replace(PLACEHOLDER, version).into();
                }
            }
            _ => {}
        }
    }
}

/// A file's digest, as a request's `integrity`.
pub(crate) fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_or_renamed_file_makes_a_new_version() {
        let version = |path: &str, text: &str| {
            let mut site = Site::default();
            site.add(path, text).unwrap();
            version_of([&site])
        };
        assert_eq!(version("a", "one"), version("a", "one"));
        assert_ne!(version("a", "one"), version("a", "two"));
        assert_ne!(version("a", "one"), version("b", "one"));
    }
}

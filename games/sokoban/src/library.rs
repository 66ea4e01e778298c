//! The collections that there are to play.

use curbcut_sokoban_levels::{Collection, FileError, Level, MICROBAN, read};
use std::sync::Arc;

const MICROBAN_KEY: &str = "microban";

/// A collection with at least one level that can be played.
#[derive(Clone, Debug)]
pub(crate) struct Shelf {
    /// What progress is filed under. It follows a file's contents, so that two files of one name
    /// are never confused.
    pub key: String,
    pub name: String,
    /// The name that its file is kept under; `None` for the built-in one.
    pub kept_as: Option<String>,
    pub levels: Arc<[Level]>,
}

impl Shelf {
    pub fn microban() -> Self {
        let levels =
            read(MICROBAN.as_bytes()).map(|collection| collection.levels).unwrap_or_default();
        Self {
            key: MICROBAN_KEY.into(),
            name: "Microban".into(),
            kept_as: None,
            levels: levels.into(),
        }
    }

    /// A file's playable levels, if it has any, and why each of the others was refused.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<(Option<Self>, Vec<String>), FileError> {
        let Collection { levels, refused, .. } = read(bytes)?;
        let key = fingerprint(bytes);
        let file_name = file_name.strip_prefix(&key).unwrap_or(file_name).trim();
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
        let name = if stem.trim().is_empty() { "Collection".into() } else { stem };
        let kept_as = Some(format!("{key} {file_name}"));
        let shelf =
            (!levels.is_empty()).then(|| Self { key, name, kept_as, levels: levels.into() });
        Ok((shelf, refused.iter().map(ToString::to_string).collect()))
    }

    pub fn level(&self, number: u32) -> Option<&Level> {
        self.levels
            .binary_search_by_key(&number, Level::number)
            .ok()
            .map(|index| &self.levels[index])
    }
}

/// FNV-1a, which is the same on every platform and in every release.
fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

//! The collections that there are to play.

use curbcut_sokoban_levels::{Level, UnpackError, Unpacked, unpack};
use std::sync::Arc;

const MICROBAN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/microban.pack"));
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
        let levels = unpack(MICROBAN).map(|unpacked| unpacked.levels).unwrap_or_default();
        Self {
            key: MICROBAN_KEY.into(),
            name: "Microban".into(),
            kept_as: None,
            levels: levels.into(),
        }
    }

    /// A packed file's playable levels, if it has any, and why each of the others was refused.
    pub fn read(
        file_name: &str,
        packed: &[u8],
    ) -> Result<(Option<Self>, Vec<String>), UnpackError> {
        let Unpacked { fingerprint: key, levels, refusals, .. } = unpack(packed)?;
        let file_name = file_name.strip_prefix(&key).unwrap_or(file_name).trim();
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
        let name = if stem.trim().is_empty() { "Collection".into() } else { stem };
        let kept_as = Some(format!("{key} {file_name}"));
        let shelf =
            (!levels.is_empty()).then(|| Self { key, name, kept_as, levels: levels.into() });
        Ok((shelf, refusals))
    }

    pub fn level(&self, number: u32) -> Option<&Level> {
        self.levels
            .binary_search_by_key(&number, Level::number)
            .ok()
            .map(|index| &self.levels[index])
    }
}

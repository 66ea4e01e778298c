//! The collections that there are to play.

use curbcut::Catalogue;
use curbcut_sokoban_levels::{Level, Refusal, UnpackError, Unpacked, unpack};
use std::sync::Arc;

const MICROBAN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/microban.pack"));
const MICROBAN_KEY: &str = "microban";

/// A collection with at least one level that can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shelf {
    /// What progress is filed under. It follows a file's contents, so that two files of one name
    /// are never confused.
    pub key: String,
    /// From its file's name, which may give none.
    name: Option<String>,
    /// The name that its file is kept under; `None` for the built-in one.
    pub kept_as: Option<String>,
    pub levels: Arc<[Level]>,
}

impl Shelf {
    pub fn microban() -> Self {
        let levels = unpack(MICROBAN).map(|unpacked| unpacked.levels).unwrap_or_default();
        Self { key: MICROBAN_KEY.into(), name: None, kept_as: None, levels: levels.into() }
    }

    /// A packed file's playable levels, if it has any, and why each of the others was refused.
    pub fn read(
        file_name: &str,
        packed: &[u8],
    ) -> Result<(Option<Self>, Vec<Refusal>), UnpackError> {
        let Unpacked { fingerprint: key, levels, refusals, .. } = unpack(packed)?;
        let file_name = file_name.strip_prefix(&key).unwrap_or(file_name).trim();
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
        let name = Some(stem).filter(|stem| !stem.trim().is_empty());
        let kept_as = Some(format!("{key} {file_name}"));
        let shelf =
            (!levels.is_empty()).then(|| Self { key, name, kept_as, levels: levels.into() });
        Ok((shelf, refusals))
    }

    pub fn name(&self, words: &Catalogue) -> String {
        let key = if self.key == MICROBAN_KEY { "microban" } else { "unnamed" };
        self.name.clone().unwrap_or_else(|| words.phrase(key))
    }

    /// The language of its levels' titles, if that is known.
    pub fn language(&self) -> Option<&'static str> {
        (self.key == MICROBAN_KEY).then_some("en")
    }

    pub fn level(&self, number: u32) -> Option<&Level> {
        self.levels
            .binary_search_by_key(&number, Level::number)
            .ok()
            .map(|index| &self.levels[index])
    }
}

//! What a backup holds, and what can be done with one.

use crate::Record;
use crate::protocol::KeptFile;
use std::sync::Arc;

/// All that one player has.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    /// The player's name and the date. Both are empty in version 1.
    pub player: String,
    pub date: String,
    /// Each by its key, without the player's prefix.
    pub records: Vec<(String, Record)>,
    pub files: Vec<KeptFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BackupOp {
    /// Loads it in place of what the current player has.
    Replace(Arc<Backup>),
    AddPlayer(Arc<Backup>),
    /// Undoes the last load, or redoes one that was undone.
    Undo,
}

/// What has become of the backup that a player loaded last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastLoad {
    Loaded,
    Undone,
}

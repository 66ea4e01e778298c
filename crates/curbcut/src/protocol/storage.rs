//! What the engine and a host exchange about storage.

/// The key to give the text of [`Effect::SaveForTab`](super::Effect::SaveForTab) back under.
pub const TAB_KEY: &str = "tab";

/// The most bytes in a backup, with its files. A host reads at most one more.
pub const MOST_BACKUP_BYTES: u32 = 256 * 1024 * 1024;

/// A key and its new text. `None` erases it.
pub type Write = (String, Option<String>);

/// A file that a game has [kept](crate::Reply::keep_file).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptFile {
    /// The [`save_id`](crate::About::save_id) of the game.
    pub game: String,
    /// The name that it is kept under.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

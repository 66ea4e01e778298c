//! What a desktop host must tell the player, in the catalogue's words.

use crate::{Catalogue, Reply};

/// The answer to an [`Effect`](super::Effect) that a desktop cannot simply carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The downloads folder has no backup to load.
    NoBackup,
    /// A download could not be written.
    NotWritten,
    /// There is no file picker, so the file is to be dropped on the window.
    DropFile,
    /// There is no browser to open an address in.
    NoBrowser,
}

impl Notice {
    /// To be given to the engine as if it were the game's.
    pub fn reply(self, words: &Catalogue) -> Reply {
        match self {
            Self::NoBackup => Reply::new().refuse(words.get("desktop.no-backup")),
            Self::NotWritten => Reply::new().warn(words.get("desktop.not-written")),
            Self::DropFile => Reply::new().say(words.get("desktop.drop-file")),
            Self::NoBrowser => Reply::new().refuse(words.get("desktop.no-browser")),
        }
    }
}

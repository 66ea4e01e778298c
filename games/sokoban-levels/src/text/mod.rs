//! Reads XSB, `.sok` and `.txt`, where nothing but their look marks boards off from prose.

mod boards;
mod line;
mod notes;
mod titles;

use crate::collection::Builder;
use crate::{Collection, FileError};

pub(crate) fn read(text: &str) -> Result<Collection, FileError> {
    let boards = boards::find(text)?;
    if boards.is_empty() {
        return Err(FileError::NoLevels);
    }
    let titles = titles::assign(text, &boards);
    let mut builder = Builder::default();
    for (board, title) in boards.iter().zip(titles.levels) {
        builder.add(&text[board.start..board.end], board.line, title)?;
    }
    builder.finish(titles.collection)
}

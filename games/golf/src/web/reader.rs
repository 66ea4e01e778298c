//! Turns a picked file into UTF-8. The decoder is large, so the page fetches this only when needed.

use curbcut_golf::MOST_BYTES;

fn main() {
    curbcut_web::convert_file(|file| {
        // Decoding can shorten a file, which would hide from the game that it is too large.
        if file.len() > MOST_BYTES as usize { file.into() } else { curbcut::text_of(file).into() }
    });
}

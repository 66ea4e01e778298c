//! Where a picture's words go. They may be in any script, so the host's own fonts draw them.

use super::font::{self, Figure};
use super::inks::PLATE;
use super::picture::{Picture, opaque};
use std::ops::Range;

/// The rows that a label has beyond those of its capitals, for accents, tails and taller scripts.
const SPARE_ROWS: i32 = 3;
/// What a headline leaves free on each side, for its lean and its edge.
const MARGIN: i32 = 10;

/// Where a text lies in its room. A picture is never mirrored, so these are the screen's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A line of words, to draw over a picture. All its lengths are in the picture's pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The words.
    pub text: String,
    /// The left of the room that its ink must keep within.
    pub x: i32,
    /// The top of that room.
    pub y: i32,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Where the words lie in it.
    pub align: Align,
    /// The height of a capital, if there is room.
    pub capitals: i32,
    /// The width of the dark edge round the ink.
    pub edge: i32,
    /// How far that edge drops as a shadow. A label that has one also leans.
    pub depth: i32,
    /// The colours of the ink, in bands from the top down, as `0xRRGGBB`.
    pub bands: [u32; font::HEIGHT as usize],
    /// The colour of the edge.
    pub edge_colour: u32,
}

impl Label {
    /// Turns a smooth drawing of it, in white with a black edge, into hard dots of its own colours.
    /// `rgba` has rows of `width` pixels, and the white lies in `ink_rows`.
    pub fn colour(&self, rgba: &mut [u8], width: usize, ink_rows: Range<usize>) {
        let last = self.bands.len() - 1;
        for (row, pixels) in rgba.as_chunks_mut().0.chunks_mut(width).enumerate() {
            let band =
                row.saturating_sub(ink_rows.start) * self.bands.len() / ink_rows.len().max(1);
            for pixel in pixels {
                *pixel = match *pixel {
                    [_, _, _, ..128] => [0; 4],
                    [_, ..128, _, _] => opaque(self.edge_colour),
                    _ => opaque(self.bands[band.min(last)]),
                };
            }
        }
    }
}

/// About how wide a small text is, to size its plate by. A wider one is made to fit.
fn estimated_width(text: &str) -> i32 {
    let width = |letter: char| match letter {
        ' ' | '.' | ',' | '!' | '-' => 4,
        // Chinese, Japanese and Korean.
        '\u{2e80}'.. => 10,
        _ => 7,
    };
    curbcut::host::plain(text).chars().map(width).sum()
}

impl Picture {
    /// The inks of a headline, which deepen downwards.
    pub(super) fn gold(&self) -> [u8; font::HEIGHT as usize] {
        if self.is_stark() { [b'y'; _] } else { *b"wyyyYYp" }
    }

    /// Small text, in the columns from `x` on that `width` gives it.
    pub(super) fn write(&mut self, x: i32, y: i32, width: i32, align: Align, text: &str, ink: u8) {
        if let Some(figure) = Figure::of(text) {
            return figure.write(self, x + (width - figure.width) * align as i32 / 2, y, ink);
        }
        let label = self.label(text, y, 1, [ink; _]);
        self.labels.push(Label { x, width, align, ..label });
    }

    /// The width of a plate that holds this small text, with `padding` beside it, up to `most`.
    pub(super) fn plate_width(text: &str, padding: i32, most: i32) -> i32 {
        (estimated_width(text) + padding).min(most)
    }

    /// Small text on a plate of this width, which is centred on `x`.
    pub(super) fn sign(&mut self, x: i32, y: i32, width: i32, text: &str, border: u8) {
        self.plate(x - width / 2, y, width, 15, border);
        self.write(x - width / 2 + 4, y + 4, width - 8, Align::Centre, text, b'w');
    }

    /// Large, leaning text across the middle, in gold.
    pub(super) fn headline(&mut self, y: i32, text: &str, size: i32) {
        if let Some(figure) = Figure::of(text) {
            return figure.headline(self, y, size);
        }
        let label = self.label(text, y, size, self.gold());
        self.labels.push(Label { edge: size.min(2), depth: size / 2, ..label });
    }

    /// Across the whole picture, with its capitals from row `y` down.
    fn label(&self, text: &str, y: i32, size: i32, inks: [u8; font::HEIGHT as usize]) -> Label {
        let palette = self.palette();
        Label {
            text: curbcut::host::plain(text).into(),
            x: MARGIN,
            y: y - SPARE_ROWS / 2,
            width: self.width - 2 * MARGIN,
            height: font::HEIGHT * size + SPARE_ROWS,
            align: Align::Centre,
            capitals: font::HEIGHT * size,
            edge: 1,
            depth: 0,
            bands: inks.map(|ink| palette[usize::from(ink)]),
            edge_colour: palette[usize::from(PLATE)],
        }
    }
}

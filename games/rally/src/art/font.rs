//! Bold capitals, seven pixels high.

use super::inks::PLATE;
use super::picture::{Picture, dots};

const GLYPHS: [(char, &str); 41] = [
    ('A', ".###. ##.## ##.## ##### ##.## ##.## ##.##"),
    ('B', "####. ##.## ##.## ####. ##.## ##.## ####."),
    ('C', ".#### ##... ##... ##... ##... ##... .####"),
    ('D', "####. ##.## ##.## ##.## ##.## ##.## ####."),
    ('E', "##### ##... ##... ####. ##... ##... #####"),
    ('F', "##### ##... ##... ####. ##... ##... ##..."),
    ('G', ".#### ##... ##... ##.## ##.## ##.## .####"),
    ('H', "##.## ##.## ##.## ##### ##.## ##.## ##.##"),
    ('I', "#### .##. .##. .##. .##. .##. ####"),
    ('J', "...## ...## ...## ...## ...## ##.## .###."),
    ('K', "##..# ##.## ####. ###.. ####. ##.## ##..#"),
    ('L', "##... ##... ##... ##... ##... ##... #####"),
    ('M', "##...## ###.### ####### ##.#.## ##...## ##...## ##...##"),
    ('N', "##..## ###.## ###### ##.### ##..## ##..## ##..##"),
    ('O', ".###. ##.## ##.## ##.## ##.## ##.## .###."),
    ('P', "####. ##.## ##.## ####. ##... ##... ##..."),
    ('Q', ".###. ##.## ##.## ##.## ##.## ##.#. .##.#"),
    ('R', "####. ##.## ##.## ####. ####. ##.## ##.##"),
    ('S', ".#### ##... ##... .###. ...## ...## ####."),
    ('T', "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##.."),
    ('U', "##.## ##.## ##.## ##.## ##.## ##.## .###."),
    ('V', "##.## ##.## ##.## ##.## ##.## .###. ..#.."),
    ('W', "##...## ##...## ##...## ##.#.## ####### ###.### ##...##"),
    ('X', "##.## ##.## .###. ..#.. .###. ##.## ##.##"),
    ('Y', "##..## ##..## ##..## .####. ..##.. ..##.. ..##.."),
    ('Z', "##### ...## ..##. .##.. ##... ##... #####"),
    ('0', ".###. ##.## ##.## ##.## ##.## ##.## .###."),
    ('1', "..##. .###. ..##. ..##. ..##. ..##. .####"),
    ('2', "####. ...## ...## .###. ##... ##... #####"),
    ('3', "####. ...## ...## .###. ...## ...## ####."),
    ('4', "##.## ##.## ##.## ##### ...## ...## ...##"),
    ('5', "##### ##... ####. ...## ...## ...## ####."),
    ('6', ".###. ##... ####. ##.## ##.## ##.## .###."),
    ('7', "##### ...## ...## ..##. .##.. .##.. .##.."),
    ('8', ".###. ##.## ##.## .###. ##.## ##.## .###."),
    ('9', ".###. ##.## ##.## ##.## .#### ...## .###."),
    ('.', ".. .. .. .. .. ## ##"),
    ('!', "## ## ## ## ## .. ##"),
    ('+', "..... ..#.. ..#.. ##### ..#.. ..#.. ....."),
    ('-', ".... .... .... #### .... .... ...."),
    ('*', "..... ..... ##.## .###. .###. ##.## ....."),
];

/// The dots of a line of text, and its width. What has no glyph is a space.
fn set(text: &str) -> (Vec<(i32, i32)>, i32) {
    let (mut all, mut left) = (Vec::new(), 0);
    for letter in text.chars().map(|letter| letter.to_ascii_uppercase()) {
        let glyph = GLYPHS.iter().find(|(each, _)| *each == letter).map_or("... ", |it| it.1);
        all.extend(dots(glyph).map(|(x, y, _)| (left + x, y)));
        left += glyph.find(' ').unwrap_or(0) as i32 + 1;
    }
    (all, left - 1)
}

pub(super) fn width(text: &str) -> i32 {
    set(text).1
}

impl Picture {
    /// Small text from `x` on, with a dark edge so that it reads against anything.
    pub(super) fn write(&mut self, x: i32, y: i32, text: &str, ink: u8) {
        let (dots, edge) = (set(text).0, self.outline_width());
        for (dx, dy) in &dots {
            self.fill(x + dx - edge, y + dy - edge, 2 * edge + 1, 2 * edge + 1, PLATE);
        }
        dots.iter().for_each(|(dx, dy)| self.dot(x + dx, y + dy, ink));
    }

    /// Dark text with no edge, for something bright.
    pub(super) fn stamp(&mut self, x: i32, y: i32, text: &str) {
        set(text).0.iter().for_each(|(dx, dy)| self.dot(x + dx, y + dy, PLATE));
    }

    pub(super) fn write_centred(&mut self, x: i32, y: i32, text: &str, ink: u8) {
        self.write(x - width(text) / 2, y, text, ink);
    }

    /// Large, leaning letters across the middle, in gold that deepens downwards.
    pub(super) fn headline(&mut self, y: i32, text: &str, size: i32) {
        let (dots, width) = set(text);
        let (left, height) = (self.middle - width * size / 2 - size, 7 * size);
        let rows: Vec<(i32, i32)> = (dots.iter())
            .flat_map(|&(x, y)| (y * size..(y + 1) * size).map(move |row| (x, row)))
            .map(|(x, row)| (left + x * size + (height - row) / 4, row))
            .collect();
        let edge = size.min(2);
        for &(x, row) in &rows {
            let depth = 2 * edge + size / 2 + 1;
            self.fill(x - edge, y + row - edge, size + 2 * edge + size / 3, depth, PLATE);
        }
        for &(x, row) in &rows {
            let ink = if self.is_stark() { b'y' } else { b"wyyyYYp"[(row / size) as usize] };
            self.span(y + row, x, x + size, ink);
        }
    }
}

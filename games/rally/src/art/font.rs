//! Bold digits, seven pixels high. Words are [`Label`](super::Label)s.

use super::inks::PLATE;
use super::picture::{Picture, dots};

pub(super) const HEIGHT: i32 = 7;

const GLYPHS: [(char, &str); 13] = [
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
    (',', ".. .. .. .. .. ## ## #."),
    ('×', "..... ..... ##.## .###. .###. ##.## ....."),
];

/// A number in dots.
pub(super) struct Figure {
    dots: Vec<(i32, i32)>,
    pub width: i32,
}

impl Figure {
    /// `None` if the text has anything that the font lacks, such as another script's digits.
    pub fn of(text: &str) -> Option<Self> {
        let (mut all, mut left) = (Vec::new(), 0);
        for digit in curbcut::host::plain(text).chars() {
            let (_, glyph) = GLYPHS.iter().find(|(each, _)| *each == digit)?;
            all.extend(dots(glyph).map(|(x, y, _)| (left + x, y)));
            left += glyph.find(' ').unwrap_or(0) as i32 + 1;
        }
        Some(Self { dots: all, width: left - 1 })
    }

    /// Small, with a dark edge so that it reads against anything.
    pub fn write(&self, picture: &mut Picture, x: i32, y: i32, ink: u8) {
        let edge = picture.outline_width();
        for (dx, dy) in &self.dots {
            picture.fill(x + dx - edge, y + dy - edge, 2 * edge + 1, 2 * edge + 1, PLATE);
        }
        self.stamp(picture, x, y, ink);
    }

    /// Small, with no edge.
    pub fn stamp(&self, picture: &mut Picture, x: i32, y: i32, ink: u8) {
        self.dots.iter().for_each(|(dx, dy)| picture.dot(x + dx, y + dy, ink));
    }

    /// Large and leaning, across the middle.
    pub fn headline(&self, picture: &mut Picture, y: i32, size: i32) {
        let (left, height) = (picture.middle - self.width * size / 2 - size, HEIGHT * size);
        let rows: Vec<(i32, i32)> = (self.dots.iter())
            .flat_map(|&(x, y)| (y * size..(y + 1) * size).map(move |row| (x, row)))
            .map(|(x, row)| (left + x * size + (height - row) / 4, row))
            .collect();
        let edge = size.min(2);
        for &(x, row) in &rows {
            let depth = 2 * edge + size / 2 + 1;
            picture.fill(x - edge, y + row - edge, size + 2 * edge + size / 3, depth, PLATE);
        }
        let gold = picture.gold();
        for &(x, row) in &rows {
            picture.span(y + row, x, x + size, gold[(row / size).min(HEIGHT - 1) as usize]);
        }
    }
}

//! The buffer, and the plainest ways to mark it.

use super::inks::{self, LIVERIES, OUTLINE, PLATE, SHADOW};
use super::lands::Land;
use super::{Label, Look};
use std::ops::RangeInclusive;

/// The height of every picture, in pixels.
pub const HEIGHT: i32 = 160;
/// How wide a picture can be. A wider one shows more of the landscape.
pub const WIDTHS: RangeInclusive<i32> = 176..=288;

/// One frame.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) look: Look,
    pub(super) land: &'static Land,
    pub(super) livery: [u8; 3],
    pub(super) width: i32,
    pub(super) middle: i32,
    pub(super) labels: Vec<Label>,
    inks: Vec<u8>,
}

impl Picture {
    pub(super) fn new(look: Look, land: &'static Land, file: usize) -> Self {
        let width = look.width.clamp(*WIDTHS.start(), *WIDTHS.end());
        let inks = vec![PLATE; (width * HEIGHT) as usize];
        Self {
            look,
            land,
            livery: LIVERIES[file % LIVERIES.len()],
            width,
            middle: width / 2,
            labels: Vec::new(),
            inks,
        }
    }

    /// In pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The words that go over it, which are not among its pixels.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Every ink's colour, as `0xRRGGBB`.
    pub(super) fn palette(&self) -> [u32; 256] {
        self.look.four_colours.map_or_else(|| inks::palette(self.land), inks::four_colour_palette)
    }

    /// Red, green, blue and alpha for each pixel, row by row.
    pub fn rgba(&self) -> Vec<u8> {
        let palette = self.palette().map(opaque);
        let pixels: Vec<_> = self.inks.iter().map(|&ink| palette[usize::from(ink)]).collect();
        pixels.into_flattened()
    }

    /// Whether it is in high contrast.
    pub(super) fn is_stark(&self) -> bool {
        self.look.four_colours.is_some()
    }

    pub(super) fn outline_width(&self) -> i32 {
        if self.is_stark() { 2 } else { 1 }
    }

    /// The part of a row that lies in the picture.
    fn row(&mut self, y: i32, left: i32, right: i32) -> &mut [u8] {
        let (left, right) = (left.max(0), right.min(self.width));
        if left >= right || !(0..HEIGHT).contains(&y) {
            return &mut [];
        }
        &mut self.inks[(y * self.width + left) as usize..(y * self.width + right) as usize]
    }

    pub(super) fn span(&mut self, y: i32, left: i32, right: i32, ink: u8) {
        self.row(y, left, right).fill(ink);
    }

    pub(super) fn dot(&mut self, x: i32, y: i32, ink: u8) {
        self.span(y, x, x + 1, ink);
    }

    /// Every other pixel, like a chessboard.
    pub(super) fn dither(&mut self, y: i32, left: i32, right: i32, ink: u8) {
        let first = (left.max(0) + y).rem_euclid(2) as usize;
        self.row(y, left, right).iter_mut().skip(first).step_by(2).for_each(|it| *it = ink);
    }

    pub(super) fn darken(&mut self, y: i32, left: i32, right: i32) {
        self.row(y, left, right).iter_mut().for_each(|ink| *ink |= SHADOW);
    }

    pub(super) fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, ink: u8) {
        (y..y + height).for_each(|y| self.span(y, x, x + width, ink));
    }

    /// A dark plate with a border and clipped corners, for lettering.
    pub(super) fn plate(&mut self, x: i32, y: i32, width: i32, height: i32, border: u8) {
        let line = self.outline_width();
        self.fill(x + 1, y, width - 2, height, border);
        self.fill(x, y + 1, width, height - 2, border);
        self.fill(x + line, y + line, width - 2 * line, height - 2 * line, PLATE);
    }

    /// Squares of this size, as on a finishing flag.
    pub(super) fn chequer(&mut self, x: i32, y: i32, columns: i32, rows: i32, size: i32) {
        for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |it| (column, it))) {
            let ink = if (column + row) % 2 == 0 { b'w' } else { b'k' };
            self.fill(x + column * size, y + row * size, size, size, ink);
        }
    }

    /// Draws these dots with an outline round them all.
    pub(super) fn outlined(&mut self, dots: &[(i32, i32, u8)]) {
        let line = self.outline_width();
        for &(x, y, _) in dots {
            self.fill(x - line, y + 1 - line, 2 * line + 1, 2 * line - 1, OUTLINE);
            self.fill(x + 1 - line, y - line, 2 * line - 1, 2 * line + 1, OUTLINE);
        }
        dots.iter().for_each(|&(x, y, ink)| self.dot(x, y, ink));
    }
}

/// The red, green, blue and alpha of `0xRRGGBB`.
pub(super) fn opaque(colour: u32) -> [u8; 4] {
    (colour << 8 | 0xff).to_be_bytes()
}

/// The inked dots of a sprite whose rows are separated by spaces, and whose gaps are full stops.
pub(super) fn dots(sprite: &str) -> impl Iterator<Item = (i32, i32, u8)> {
    let rows = sprite.split_ascii_whitespace().zip(0..);
    rows.flat_map(|(row, y)| row.bytes().zip(0..).map(move |(ink, x)| (x, y, ink)))
        .filter(|&(_, _, ink)| ink != b'.')
}

/// The same scatter every time, from 0 up to `range`.
pub(super) fn scatter(seed: i32, range: i32) -> i32 {
    (curbcut_sketch::mix(seed as u32, 0) % range as u32) as i32
}

//! The colour of each ink.

use super::lands::Land;

/// Added to an ink that lies in shadow.
pub(super) const SHADOW: u8 = 128;
pub(super) const OUTLINE: u8 = b'#';
/// What lettering stands on.
pub(super) const PLATE: u8 = b'z';

/// The inks of a land's colours, in order: the sky from the top down, the sun, the far and near
/// skylines, two grounds, two roads, the kerb, leaves and stone.
pub(super) const LAND_INKS: &[u8; 19] = b"0123*456789:;hlLuoO";
/// The light, middle and dark inks of each file's car.
pub(super) const LIVERIES: [[u8; 3]; 3] = [*b"qpP", *b"cbB", *b"aeE"];

const FIXED: [(u8, u32); 33] = [
    (OUTLINE, 0x1a1228),
    (PLATE, 0x1a1228),
    (b'k', 0x1a1228),
    (b'K', 0x35304a),
    (b'd', 0x585670),
    (b'g', 0x8b8ba3),
    (b'G', 0xc5c6d6),
    (b'w', 0xfffaf0),
    (b'r', 0xf03a47),
    (b'R', 0x9c1c3c),
    (b'y', 0xffe14d),
    (b'Y', 0xf59e1b),
    (b'c', 0x9be8ff),
    (b'b', 0x3a8df0),
    (b'B', 0x244a9c),
    (b'v', 0x27365e),
    (b'm', 0xc98f52),
    (b'n', 0x855030),
    (b'N', 0x52301f),
    (b's', 0xe8ab7c),
    (b'S', 0xc07d55),
    (b't', 0xe8ab7c),
    (b'T', 0xc07d55),
    (b'f', 0xf0906a),
    (b'i', 0xfffaf0),
    (b'I', 0xc5c6d6),
    (b'j', 0x8b8ba3),
    (b'q', 0xff9a66),
    (b'p', 0xf0502e),
    (b'P', 0xa32a26),
    (b'a', 0xb8f57a),
    (b'e', 0x3fc45a),
    (b'E', 0x1d7a48),
];

/// Every ink's colour, as `0xRRGGBB`.
pub(super) fn palette(land: &Land) -> [u32; 256] {
    let mut colours = [0; 256];
    let of_land = LAND_INKS.iter().copied().zip(land.colours);
    for (ink, colour) in FIXED.into_iter().chain(of_land) {
        colours[usize::from(ink)] = colour;
        // Half as bright, and a little blue.
        colours[usize::from(ink + SHADOW)] = ((colour >> 1) & 0x7f7f7f) + 0x040414;
    }
    colours
}

/// The shades of one thing share a colour, and scenery is only its outline.
pub(super) fn four_colour_palette([paper, lines, prize, car]: [u32; 4]) -> [u32; 256] {
    std::array::from_fn(|ink| match ink as u8 & !SHADOW {
        OUTLINE | b'w' | b'G' | b'g' | b'd' | b'r' | b'R' | b's' | b'S' | b';' => lines,
        b'y' | b'Y' => prize,
        b'q' | b'p' | b'P' | b'c' | b'b' | b'B' | b'a' | b'e' | b'E' => car,
        _ => paper,
    })
}

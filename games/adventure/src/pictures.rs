//! Pictures of what is in the bag.

use curbcut_sketch::{Layer, Sprite, body, fill, line, svg};

/// A colour, as `0xrrggbb`.
type Paint = u32;

/// The bag's lining, on which each thing shows well whatever the player's colours are.
const LINING: Paint = 0x2b3350;
const INK: Paint = 0x161a28;
const CREAM: Paint = 0xf0e4c8;
const OCHRE: Paint = 0xdba63e;
const PLUM: Paint = 0x8a4562;
const SLATE: Paint = 0x555b6e;
const COPPER: Paint = 0xe08e5c;
const TARNISH: Paint = 0xa8603c;
const TIN: Paint = 0xb9c3cc;
const OAK: Paint = 0xb08858;
const SNOW: Paint = 0xf2f7ff;
const ICE: Paint = 0x7fa8c8;
const FIRE: Paint = 0xff8a3c;

const LENSES: &str = "M26 36a18 18 0 1 0 .1 0zM74 36a18 18 0 1 0 .1 0z";

#[rustfmt::skip]
const KETTLE: Sprite<Paint> = &[
    line(OAK, 6, "M25 48c-2-34 46-34 44 0"),
    body(COPPER, "M72 62l16-20 7 4-17 33z"),
    body(COPPER, "M30 42h34q18 14 16 34-1 10-8 12H22q-7-2-8-12-2-20 16-34z"),
    fill(TARNISH, "M14 76q33 8 66 0-1 10-8 12H22q-7-2-8-12z"),
    line(CREAM, 3, "M24 66q1-10 8-15"),
];

/// Each keepsake's id, and its sprites from the bottom up.
#[rustfmt::skip]
static PICTURES: [(&str, &[Sprite<Paint>]); 10] = [
    ("ticket", &[&[
        body(OCHRE, "M4 26h92v17a7 7 0 0 0 0 14v17H4V57a7 7 0 0 0 0-14z"),
        line(PLUM, 4, "M20 37l5 15 5-15M36 52l5-15 5 15M53 52V37c11 0 11 8 1 8l7 7M68 52V37l10 15V37"),
        line(TARNISH, 3, "M20 63h38M66 63h12"),
    ]]),
    ("spectacles", &[&[
        fill(ICE, LENSES),
        line(OCHRE, 4, LENSES),
        line(OCHRE, 4, "M44 50q6-7 12 0M8 50l10-24q4-5 9 0M92 50L82 26q-4-5-9 0"),
        line(SNOW, 3, "M17 53q1-7 8-8M65 53q1-7 8-8"),
    ]]),
    ("matches", &[&[
        line(CREAM, 5, "M38 50l-5-30M50 50V15M62 50l6-29"),
        line(FIRE, 9, "M33 20l-1-4M50 15v-4M68 21l1-4"),
        body(OAK, "M27 38h46v12H27z"),
        body(OCHRE, "M24 48h52v44H24z"),
        fill(PLUM, "M31 55h38v30H31z"),
        fill(FIRE, "M50 58q14 15 5 23H45q-8-7 5-23z"),
    ]]),
    ("kettle", &[KETTLE, &[body(INK, "M30 42a17 4 0 1 0 0-.1z")]]),
    ("snow-kettle", &[KETTLE, &[body(SNOW, "M27 47q-3-9 6-11 3-10 14-8 11-2 14 8 9 2 6 11-6 8-12 2-7 9-14 0-9 6-14-2z")]]),
    ("hot-kettle", &[KETTLE, &[
        body(TARNISH, "M30 43q17-12 34 0z"),
        line(SNOW, 4, "M88 33q-7-6 0-12t0-13M99 35q-6-5 0-10t0-11"),
        fill(FIRE, "M24 97q-4-9 6-17 1 7 7 9 1-9 10-14 8 6 9 14 7-2 8-9 10 8 6 17z"),
    ]]),
    ("oil", &[&[
        line(TIN, 5, "M22 58C2 52 2 80 18 78"),
        body(TIN, "M37 46L86 9l3 3-43 40z"),
        body(TIN, "M35 44h14l19 24v20H16V68z"),
        fill(SLATE, "M16 68h52v5H16z"),
        fill(OCHRE, "M91 19q9 13 0 15-9-2 0-15z"),
    ]]),
    ("bob", &[&[
        line(TIN, 5, "M50 26v-7c12-3 6-17-5-11"),
        body(OCHRE, "M50 24a35 35 0 1 0 .1 0z"),
        line(TARNISH, 3, "M54 44a18 18 0 1 1-12 5"),
        line(CREAM, 3, "M23 54q3-17 20-22"),
    ]]),
    ("crank", &[&[
        line(TIN, 9, "M20 74h24V28h18"),
        body(SLATE, "M4 63h20v22H4z"),
        fill(INK, "M9 69h10v10H9z"),
        body(OAK, "M60 22l26-4q10 0 10 10t-10 10l-26-4z"),
    ]]),
    ("letter", &[&[
        body(CREAM, "M3 20h94v62H3z"),
        fill(PLUM, "M74 26h17v20H74z"),
        line(SLATE, 2, "M71 32a8 8 0 1 0 .1 0M50 36h10M48 42h12"),
        line(SLATE, 3, "M16 54h44M22 63h48M28 72h26"),
    ]]),
];

/// The address of a keepsake's picture, which holds the picture itself.
pub(crate) fn of_keepsake(id: &str) -> String {
    let sprites = PICTURES.iter().filter(|(each, _)| *each == id).flat_map(|(_, it)| *it);
    let hex = |paint: Paint| format!("#{paint:06x}");
    let element = |layer: &Layer<Paint>| svg::element(layer, &hex(layer.paint), &hex(INK));
    let layers: String = sprites.copied().flatten().map(element).collect();
    let lining =
        format!("<rect x='-30' y='-6' width='160' height='112' rx='10' fill='{}'/>", hex(LINING));
    svg::address("-30 -6 160 112", &(lining + &layers))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keepsake_has_a_picture() {
        let ids: Vec<_> = curbcut_adventure_story::KEEPSAKES.iter().map(|it| it.id).collect();
        assert_eq!(ids, PICTURES.map(|(id, _)| id));
    }
}

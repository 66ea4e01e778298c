//! Small pictures of holes and squares, for lists. Each is an SVG in a `data:` address.

use crate::{Layout, Square, Tile};

const SOIL: &str = "16302a";
const TURF: &str = "3f9150";
const TIMBER: &str = "c48f58";
const INK: &str = "0a120f";
const WHITE: &str = "fffdf5";
const RED: &str = "e2493b";

/// These shapes start at the middle of their square, which is 10 wide.
const SQUARE: &str = "m-5-5h10v10h-10z";
const WIDE_DISC: &str = "m-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0";
const DISC: &str = "m-2.5 0a2 2 0 0 0 5 0 2 2 0 0 0-5 0";
const DOT: &str = "m-1.5 0a1 1 0 0 0 3 0 1 1 0 0 0-3 0";
/// In the order of the directions.
const CHEVRONS: [&str; 4] =
    ["m0-3 3 4-3-1-3 1z", "m3 0-4 3 1-3-1-3z", "m0 3 3-4-3 1-3-1z", "m-3 0 4 3-1-3 1-3z"];
/// What is left of a square when a bank cuts off its corner, clockwise from the top left.
const HALVES: [&str; 4] = ["m5-5v10h-10z", "m-5-5v10h10z", "m-5 5v-10h10z", "m5 5v-10h-10z"];

/// Each colour and shape that lies on the turf, the lowest first.
fn layers(tile: Tile) -> Vec<(&'static str, &'static str)> {
    match tile {
        Tile::Green => vec![],
        Tile::Wall => vec![(TIMBER, SQUARE), (SOIL, "m-3-3h6v6h-6z")],
        Tile::Tee => vec![("1f5f3d", "m-4-4h8v8h-8z"), (WHITE, DISC)],
        Tile::Cup => {
            vec![
                (INK, "m-3 2a3 2 0 0 0 6 0 3 2 0 0 0-6 0"),
                (WHITE, "m-.4 2v-7h.8v7z"),
                (RED, "m.4-5 5 2-5 2z"),
            ]
        }
        Tile::Sand => vec![("ead39a", SQUARE)],
        Tile::Water => vec![("2a7fb3", SQUARE)],
        Tile::Slope(fall) => vec![("2f7641", SQUARE), (WHITE, CHEVRONS[fall as usize])],
        Tile::RisingBank => vec![(TIMBER, "m-5 5v-1l9-9h1v1l-9 9z")],
        Tile::FallingBank => vec![(TIMBER, "m5 5v-1l-9-9h-1v1l9 9z")],
        Tile::Bumper => vec![(RED, WIDE_DISC), (WHITE, DOT)],
        Tile::Tunnel => vec![("b9c4c9", WIDE_DISC), (INK, DISC)],
    }
}

/// One shape on each of these squares.
fn path(colour: &str, shapes: impl IntoIterator<Item = (Square, &'static str)>) -> String {
    let placed = |(Square(x, y), shape)| format!("M{} {}{shape}", x * 10, y * 10);
    let outline: String = shapes.into_iter().map(placed).collect();
    format!("<path fill='%23{colour}' d='{outline}'/>")
}

fn svg(view: &str, background: &str, body: &str) -> String {
    format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}'>\
         <rect x='-20' y='-20' width='150' height='100' fill='%23{background}'/>{body}</svg>"
    )
}

pub(crate) fn of_tile(tile: Tile) -> String {
    let layer = |(colour, shape)| path(colour, [(Square(0, 0), shape)]);
    svg("-6.5 -6.5 13 13", TURF, &layers(tile).into_iter().map(layer).collect::<String>())
}

pub(crate) fn of_hole(layout: &Layout) -> String {
    let floor = Square::all().filter(|&square| layout.tile(square) != Tile::Wall);
    let shape = |square| (square, layout.corner_cut_off(square).map_or(SQUARE, |it| HALVES[it]));
    let floor = path(TURF, floor.map(shape));
    let mut body = format!(
        "<g stroke='%23{TIMBER}' stroke-width='4' stroke-linejoin='round'>{floor}</g>{floor}"
    );
    for tile in Tile::all().filter(|&tile| tile != Tile::Wall) {
        let squares = || layout.squares_of(tile).filter(|&it| layout.corner_cut_off(it).is_none());
        for (colour, shape) in layers(tile).into_iter().filter(|_| squares().next().is_some()) {
            body += &path(colour, squares().map(|square| (square, shape)));
        }
    }
    svg("-14 -10 128 80", SOIL, &body)
}

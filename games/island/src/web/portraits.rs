//! The game's own sprites as SVG, for the menus and the stock.

use crate::art::{self, food, marks, people, sea};
use crate::paint::Paint;
use curbcut::map::{KindId, Spot};
use curbcut_island::kinds::*;
use curbcut_island::{Design, Subject};
use curbcut_sketch::{Layer, fill, svg};

/// The view of a sprite that fills its cell, and the patch that it stands on.
const CELL: &str = "-12 -20 124 124";
const GROUND: &str = "M-10 74a60 28 0 1 0 0-.1z";

/// A `data:` address that holds the picture.
pub fn address_of(subject: Subject) -> String {
    let (view, shapes) = match subject {
        Subject::Kind(LIGHTHOUSE) => ("-24 -44 148 148", on_its_ground(LIGHTHOUSE)),
        Subject::Kind(kind) => (CELL, on_its_ground(kind)),
        Subject::Site => (CELL, on_its_ground(KEEP) + &shapes(marks::SCAFFOLD)),
        Subject::Ship => (CELL, shapes(&[fill(Paint::Blue, GROUND)]) + &shapes(sea::SHIP)),
        Subject::Good(good) => ("28 29 44 44", shapes(art::of_good(good))),
        Subject::Workers => ("26 26 48 48", shapes(people::IN_RED)),
        Subject::Day => ("28 28 44 44", shapes(marks::SUN)),
    };
    svg::address(view, &shapes)
}

fn on_its_ground(kind: KindId) -> String {
    let ground = match Design::of(kind).map(Design::ground) {
        Some(SAND) => Paint::Sand,
        Some(FERTILE) => Paint::Soil,
        _ => Paint::Grass,
    };
    let mut picture = shapes(&[fill(ground, GROUND)]);
    picture += &shapes(art::of_content(kind, Spot::default()));
    if kind == WINDMILL {
        picture +=
            &format!("<g transform='translate(0 -24)rotate(36 50 50)'>{}</g>", shapes(food::SAILS));
    }
    picture
}

fn shapes(sprite: &[Layer<Paint>]) -> String {
    sprite.iter().map(|it| svg::element(it, it.paint.hex().unwrap_or("none"), "none")).collect()
}

//! The archipelago as a picture beside a menu.

use crate::art::{homes, marks, sea};
use crate::pen::Pen;
use crate::point::point_of;
use crate::signs::{self, Patch};
use curbcut::Catalogue;
use curbcut_island::kinds::LIGHTHOUSE;
use curbcut_island::{ISLANDS, World};
use curbcut_sketch::{DVec2, View, dvec2};
use curbcut_web::Frame;

/// In CSS pixels: the least that a picture is worth drawing in, and the least tile at which the
/// whole archipelago is. Below that, the picture is of the first island.
const SMALLEST_PICTURE: f32 = 64.0;
const SMALLEST_TILE: f32 = 6.5;
/// How many tiles an island and its shallows span.
const ISLAND: f32 = 30.0;

pub fn view(frame: &Frame<'_>, world: &World) -> Option<View> {
    let (side, room) = (world.tiles().width() as f32, frame.width.min(frame.height));
    let keep = ISLANDS[0].1;
    let (tile, x, y) = match room / side {
        tile if tile >= SMALLEST_TILE => (tile, side / 2.0, side / 2.0),
        _ => (
            (frame.width.min(room * 1.6) / ISLAND).max(SMALLEST_TILE),
            keep.x as f32 + 0.5,
            keep.y as f32 + 0.3,
        ),
    };
    let (left, top) = (frame.width / 2.0 - x * tile, frame.height / 2.0 - y * tile);
    (room >= SMALLEST_PICTURE).then(|| View::new(frame, left, top, tile))
}

/// Makes a sea chart of it, with names, ships and a compass rose where no island can be.
pub fn decorate(pen: &Pen<'_>, world: &World, words: &Catalogue) {
    pen.sketch(sea::COMPASS, DVec2 { x: 47.0, y: 46.0 }, 11.0);
    pen.sketch(sea::SHIP, DVec2 { x: 5.0, y: 35.0 }, 5.0);
    pen.sketch(sea::SHIP, DVec2 { x: 29.0, y: 2.0 }, 3.2);
    for (spot, tile) in world.tiles().iter() {
        if tile.kind() == LIGHTHOUSE && tile.note().is_none() {
            pen.sketch(sea::LIGHTHOUSE, point_of(spot) + dvec2(-1.0, -1.6), 3.0);
        }
    }
    draw_stars(pen, world);
    signs::set_type(pen, 13.0);
    for (key, keep) in ISLANDS {
        let name = &words.phrase(key);
        let (x, y) = pen.view.pixel(point_of(keep) + dvec2(0.5, 1.8));
        let (length, height) = (signs::measure(pen, name), signs::leading(pen) * 1.25);
        let width = length + height;
        signs::card(pen, Patch { x: x - width / 2.0, y, width, height }, height);
        signs::write(pen, name, x - length / 2.0, y + height / 2.0, length);
        pen.sketch(homes::KEEP, point_of(keep) + dvec2(-1.2, -1.8), 3.4);
    }
}

/// What a finished game has earned, along the top.
fn draw_stars(pen: &Pen<'_>, world: &World) -> Option<()> {
    let earned = world.difficulty().stars(world.last_day()?);
    let size = pen.pixels(56.0).min(pen.view.height / 3.0);
    for place in 0..3 {
        let sprite = if place < earned { marks::STAR } else { marks::NO_STAR };
        let corner = (pen.view.width / 2.0 + (place as f64 - 1.5) * size, size / 8.0);
        curbcut_sketch::render(sprite, &pen.context, pen.frame, size, corner);
    }
    Some(())
}

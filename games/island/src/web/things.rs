//! All that stands on the ground, from the back to the front, and the signs above it.

use crate::art::{self, food, marks, sea, works};
use crate::motion::{Motion, is_at_work};
use crate::pen::{Patch, Pen, Pose};
use crate::view::{Point, scatter};
use crate::workers;
use curbcut::Direction;
use curbcut::map::{KindId, Spot, Tile};
use curbcut_island::kinds::*;
use curbcut_island::{World, rhythm};
use std::f64::consts::TAU;

/// How far a lighthouse is seen to shine, in tiles.
const BEAM: f64 = 4.5;

/// Returns whether anything in view moves while time passes.
pub fn draw(pen: &mut Pen<'_>, world: &World, motion: &Motion) -> bool {
    let held = |spot: Spot| {
        let tile = world.tiles().get(spot)?;
        Some((spot, tile, tile.content()?))
    };
    let things: Vec<_> = pen.view.spots(world.tiles()).filter_map(held).collect();
    let mut seen: Vec<_> = (0..motion.figures.len())
        .filter(|&index| pen.is_close() && pen.view.shows(motion.figures[index].at))
        .collect();
    let mut moves = seen
        .iter()
        .any(|&index| motion.figures[index].is_walking() || is_at_work(&world.workers()[index]));

    let mut draw_workers_behind = |pen: &mut Pen<'_>, row: f64| {
        for index in seen.extract_if(.., |index| motion.figures[*index].at.y + 0.3 < row) {
            workers::draw(pen, world, index, motion);
        }
    };
    for &(spot, tile, kind) in &things {
        draw_workers_behind(pen, spot.y.into());
        if tile.note() == Some(BUILDING) {
            draw_site(pen, kind, spot, world.progress(spot).unwrap_or(0.0).into());
        } else {
            draw_thing(pen, kind, spot, motion.clock);
            moves |= draw_surroundings(pen, world, spot, tile, motion.clock);
        }
    }
    draw_workers_behind(pen, f64::INFINITY);

    moves |= draw_lights(pen, world, motion.clock);
    if pen.is_close() {
        things.iter().for_each(|&(spot, tile, _)| draw_signs(pen, world, spot, tile));
    }
    moves && pen.is_close()
}

pub fn draw_thing(pen: &mut Pen<'_>, kind: KindId, spot: Spot, clock: f64) {
    let (sprite, at) = (art::of_content(kind, spot), Point::from(spot));
    if matches!(kind, TREE | SAPLING | ROCK | ORE) {
        return pen.stamp(sprite, Point::astray(spot, 0.1));
    }
    pen.stamp_building(sprite, at);
    if kind == WINDMILL {
        let turns = 0.1 + clock * rhythm::SAILS;
        pen.stamp_posed(
            food::SAILS,
            at.moved(-0.03, -0.34),
            Pose { turns, size: 1.1, mirrored: false },
        );
    }
}

/// A building rises inside its scaffold, over a hint of what it will be.
fn draw_site(pen: &mut Pen<'_>, kind: KindId, spot: Spot, progress: f64) {
    let (sprite, at) = (art::of_content(kind, spot), Point::from(spot));
    pen.stamp_building(marks::FOOTINGS, at);
    if !pen.frame.high_contrast {
        pen.faded(0.35, |pen| pen.stamp_building(sprite, at));
    }
    let height = 0.2 + progress * if kind == LIGHTHOUSE { 1.35 } else { 0.85 };
    if let Some(built) = pen.patch(at.moved(-0.2, 1.0 - height), 1.4, height).rounded(0.0) {
        pen.within(&built, |pen| pen.stamp_building(sprite, at));
    }
    pen.stamp_building(marks::SCAFFOLD, at);
}

/// Returns whether the thing or its surroundings move.
fn draw_surroundings(pen: &mut Pen<'_>, world: &World, spot: Spot, tile: Tile, clock: f64) -> bool {
    let chimney = match tile.kind() {
        COTTAGE => (-0.13, -0.58),
        SMITHY if tile.note().is_none() => (0.27, -0.62),
        HARBOUR => {
            draw_mooring(pen, world, spot);
            return false;
        }
        kind => return kind == WINDMILL,
    };
    for puff in [0.0, 1.0, 2.0] {
        let age = (clock * rhythm::SMOKE + puff / 3.0 + scatter(spot, 10)).fract();
        let at = Point::from(spot).moved(chimney.0 + 0.22 * age * age, chimney.1 - 0.42 * age);
        let pose = Pose { size: 0.6 + age, ..Pose::PLAIN };
        pen.faded((age * 6.0).min(1.0 - age), |pen| pen.stamp_posed(works::PUFF, at, pose));
    }
    true
}

/// A pier, and a ship at the end of it.
fn draw_mooring(pen: &mut Pen<'_>, world: &World, spot: Spot) {
    use Direction::*;
    let is_wet = |way, tiles| {
        let tile = world.tiles().get(spot.toward(way, tiles));
        tile.is_some_and(|tile| matches!(tile.terrain(), SEA | WATER))
    };
    let ways = [(Right, 0.0), (Left, 0.5), (Down, 0.25), (Up, 0.75)];
    let Some((way, turns)) = ways.into_iter().find(|&(way, _)| is_wet(way, 1)) else { return };
    let out = |tiles: f64| Point::from(spot).blend(spot.toward(way, 1).into(), tiles);
    pen.stamp_posed(sea::PIER, out(0.3).moved(0.0, 0.15), Pose { turns, ..Pose::PLAIN });
    if is_wet(way, 2) {
        let berth = if matches!(way, Up | Down) { out(1.3).moved(0.55, 0.0) } else { out(1.5) };
        pen.stamp(sea::SHIP, berth);
    }
    pen.stamp_building(sea::HARBOUR, spot.into());
}

/// Returns whether any is in view. A beam reaches further than any sprite does.
fn draw_lights(pen: &Pen<'_>, world: &World, clock: f64) -> bool {
    if world.standing(LIGHTHOUSE) == 0 || pen.frame.high_contrast {
        return false;
    }
    let canvas = Patch { x: 0.0, y: 0.0, width: pen.view.width, height: pen.view.height };
    let mut any = false;
    for (spot, tile) in world.tiles().iter() {
        let lamp = Point::from(spot).moved(0.5, -0.34);
        if tile.kind() == LIGHTHOUSE
            && tile.note() != Some(BUILDING)
            && pen.patch(lamp.moved(-BEAM, -BEAM), 2.0 * BEAM, 2.0 * BEAM).touches(canvas)
        {
            any |= draw_light(pen, lamp, clock * rhythm::BEAMS + scatter(spot, 11)).is_some();
        }
    }
    any
}

fn draw_light(pen: &Pen<'_>, lamp: Point, turns: f64) -> Option<()> {
    let context = &pen.context;
    pen.in_tiles();
    context.translate(lamp.x, lamp.y).ok()?;
    for (reach, width, start) in [(0.8, 1.0, 0.0), (BEAM, 0.06, 0.0), (BEAM, 0.06, 0.5)] {
        let light = context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, reach).ok()?;
        light.add_color_stop(0.0, "#fff2b08c").ok()?;
        light.add_color_stop(1.0, "#fff2b000").ok()?;
        context.set_fill_style_canvas_gradient(&light);
        context.begin_path();
        context.move_to(0.0, 0.0);
        context.arc(0.0, 0.0, reach, (turns + start) * TAU, (turns + start + width) * TAU).ok()?;
        context.fill();
    }
    Some(())
}

fn draw_signs(pen: &mut Pen<'_>, world: &World, spot: Spot, tile: Tile) {
    let Some(note) = tile.note() else { return };
    match note {
        MARKED => pen.stamp(marks::MARKED, spot.into()),
        IDLE => return pen.stamp(marks::IDLE, spot.into()),
        _ => {}
    }
    if let Some(progress) = world.progress(spot).filter(|&done| done > 0.0 || note == BUILDING) {
        pen.bar(pen.patch(Point::from(spot).moved(0.18, 0.88), 0.64, 0.08), progress.into());
    }
}

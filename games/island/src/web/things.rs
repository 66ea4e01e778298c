//! All that stands on the ground, from the back to the front, and the signs above it.

use crate::art::{self, food, marks, sea, works};
use crate::motion::{Motion, is_at_work};
use crate::pen::{Pen, is_close, spots};
use crate::point::{astray, point_of, scatter};
use crate::signs::{self, Patch};
use crate::workers;
use curbcut::Direction;
use curbcut::map::{KindId, Spot, Tile};
use curbcut_island::kinds::*;
use curbcut_island::{World, rhythm};
use curbcut_sketch::{DVec2, Pose, dvec2};
use std::f64::consts::TAU;

/// Buildings are drawn larger, about their feet, to stand out among the trees.
const ENLARGED: Pose = Pose { zoom: 1.18, anchor: 0.82, ..Pose::PLAIN };
/// How far a lighthouse is seen to shine, in tiles.
const BEAM: f64 = 4.5;

/// Returns whether anything in view moves while time passes.
pub fn draw(pen: &Pen<'_>, world: &World, motion: &Motion) -> bool {
    let held = |spot: Spot| {
        let tile = world.tiles().get(spot)?;
        Some((spot, tile, tile.content()?))
    };
    let things: Vec<_> = spots(pen, world.tiles()).filter_map(held).collect();
    let mut seen: Vec<_> = (0..motion.figures.len())
        .filter(|&index| is_close(pen) && pen.view.shows(motion.figures[index].at))
        .collect();
    let mut moves = seen
        .iter()
        .any(|&index| motion.figures[index].is_walking() || is_at_work(&world.workers()[index]));

    let mut draw_workers_behind = |row: f64| {
        for index in seen.extract_if(.., |index| motion.figures[*index].at.y + 0.3 < row) {
            workers::draw(pen, world, index, motion);
        }
    };
    for &(spot, tile, kind) in &things {
        draw_workers_behind(spot.y.into());
        if tile.note() == Some(BUILDING) {
            draw_site(pen, kind, spot, world.progress(spot).unwrap_or(0.0).into());
        } else {
            draw_thing(pen, kind, spot, motion.clock);
            moves |= draw_surroundings(pen, world, spot, tile, motion.clock);
        }
    }
    draw_workers_behind(f64::INFINITY);

    moves |= draw_lights(pen, world, motion.clock);
    if is_close(pen) {
        things.iter().for_each(|&(spot, tile, _)| draw_signs(pen, world, spot, tile));
    }
    moves && is_close(pen)
}

pub fn draw_thing(pen: &Pen<'_>, kind: KindId, spot: Spot, clock: f64) {
    let (sprite, at) = (art::of_content(kind, spot), point_of(spot));
    if matches!(kind, TREE | SAPLING | ROCK | ORE) {
        return pen.stamp(sprite, astray(spot, 0.1));
    }
    pen.stamp_posed(sprite, at, ENLARGED);
    if kind == WINDMILL {
        let turns = 0.1 + clock * rhythm::SAILS;
        pen.stamp_posed(
            food::SAILS,
            at + dvec2(-0.03, -0.34),
            Pose { turns, scale: DVec2::splat(1.1), ..Pose::PLAIN },
        );
    }
}

/// A building rises inside its scaffold, over a hint of what it will be.
fn draw_site(pen: &Pen<'_>, kind: KindId, spot: Spot, progress: f64) {
    let (sprite, at) = (art::of_content(kind, spot), point_of(spot));
    pen.stamp_posed(marks::FOOTINGS, at, ENLARGED);
    if !pen.frame.high_contrast {
        pen.faded(0.35, || pen.stamp_posed(sprite, at, ENLARGED));
    }
    let height = 0.2 + progress * if kind == LIGHTHOUSE { 1.35 } else { 0.85 };
    let built = Patch::of(pen, at + dvec2(-0.2, 1.0 - height), 1.4, height).rounded(0.0);
    pen.in_pixels().within(&built, || pen.stamp_posed(sprite, at, ENLARGED));
    pen.stamp_posed(marks::SCAFFOLD, at, ENLARGED);
}

/// Returns whether the thing or its surroundings move.
fn draw_surroundings(pen: &Pen<'_>, world: &World, spot: Spot, tile: Tile, clock: f64) -> bool {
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
        let at = point_of(spot) + dvec2(chimney.0 + 0.22 * age * age, chimney.1 - 0.42 * age);
        let pose = Pose { scale: DVec2::splat(0.6 + age), ..Pose::PLAIN };
        pen.faded((age * 6.0).min(1.0 - age), || pen.stamp_posed(works::PUFF, at, pose));
    }
    true
}

/// A pier, and a ship at the end of it.
fn draw_mooring(pen: &Pen<'_>, world: &World, spot: Spot) {
    use Direction::*;
    let is_wet = |way, tiles| {
        let tile = world.tiles().get(spot.toward(way, tiles));
        tile.is_some_and(|tile| matches!(tile.terrain(), SEA | WATER))
    };
    let ways = [(Right, 0.0), (Left, 0.5), (Down, 0.25), (Up, 0.75)];
    let Some((way, turns)) = ways.into_iter().find(|&(way, _)| is_wet(way, 1)) else { return };
    let out = |tiles: f64| point_of(spot).lerp(point_of(spot.toward(way, 1)), tiles);
    pen.stamp_posed(sea::PIER, out(0.3) + dvec2(0.0, 0.15), Pose { turns, ..Pose::PLAIN });
    if is_wet(way, 2) {
        let berth = if matches!(way, Up | Down) { out(1.3) + dvec2(0.55, 0.0) } else { out(1.5) };
        pen.stamp(sea::SHIP, berth);
    }
    pen.stamp_posed(sea::HARBOUR, point_of(spot), ENLARGED);
}

/// Returns whether any is in view. A beam reaches further than any sprite does.
fn draw_lights(pen: &Pen<'_>, world: &World, clock: f64) -> bool {
    if world.standing(LIGHTHOUSE) == 0 || pen.frame.high_contrast {
        return false;
    }
    let canvas = Patch { x: 0.0, y: 0.0, width: pen.view.width, height: pen.view.height };
    let mut any = false;
    for (spot, tile) in world.tiles().iter() {
        let lamp = point_of(spot) + dvec2(0.5, -0.34);
        if tile.kind() == LIGHTHOUSE
            && tile.note() != Some(BUILDING)
            && Patch::of(pen, lamp + dvec2(-BEAM, -BEAM), 2.0 * BEAM, 2.0 * BEAM).touches(canvas)
        {
            any |= draw_light(pen, lamp, clock * rhythm::BEAMS + scatter(spot, 11)).is_some();
        }
    }
    any
}

fn draw_light(pen: &Pen<'_>, lamp: DVec2, turns: f64) -> Option<()> {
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

fn draw_signs(pen: &Pen<'_>, world: &World, spot: Spot, tile: Tile) {
    let Some(note) = tile.note() else { return };
    match note {
        MARKED => pen.stamp(marks::MARKED, point_of(spot)),
        IDLE => return pen.stamp(marks::IDLE, point_of(spot)),
        _ => {}
    }
    if let Some(progress) = world.progress(spot).filter(|&done| done > 0.0 || note == BUILDING) {
        signs::bar(
            pen,
            Patch::of(pen, point_of(spot) + dvec2(0.18, 0.88), 0.64, 0.08),
            progress.into(),
        );
    }
}

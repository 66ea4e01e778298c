//! What moves: the crates, the keeper and the light.

use crate::animation::{Pose, arch, ease_out, share};
use crate::art::{keeper, marks, yard};
use crate::grid::{edge_toward, point_of, scatter, step, visible};
use crate::sprite::Pen;
use curbcut::Direction;
use curbcut_sketch::{DVec2, blank, dvec2, snap, spare_canvas};
use curbcut_sokoban::{Cell, Round, Tile};
use curbcut_web::Frame;
use web_sys::HtmlCanvasElement;

const LAMPLIGHT: [(f32, &str); 4] =
    [(0.0, "#ffa03c58"), (0.3, "#ff96322c"), (0.65, "#ff96320c"), (1.0, "#ff963200")];
/// How far the lantern's light reaches, in cells, and how much further once the level is solved.
const LAMP_REACH: f64 = 3.2;
const SOLVED_REACH: f64 = 4.0;
/// On tiles under this many CSS pixels the keeper is drawn larger, to be found at a glance.
const SMALL_TILE: f64 = 30.0;
const SMALL_TILE_ZOOM: f64 = 1.25;
/// The share of a celebration that one spark lasts.
const SPARK_LIFE: f64 = 0.55;

/// Draws over the scenery.
pub fn draw(pen: &Pen<'_>, round: &Round, pose: &Pose) {
    let cells = visible(pen.view, round.level());
    for &cell in cells.iter().filter(|&&cell| round.has_box(cell)) {
        draw_crate(pen, round, pose, cell);
    }
    if let Some(cell) = round.motion().pushed.filter(|_| pose.glowed > 0.0) {
        draw_glow(pen, cell, pose.glowed);
    }
    draw_keeper(pen, pose);
    if let Some(celebrated) = pose.celebrated {
        draw_celebration(pen, round, &cells, celebrated);
    }
}

/// Half a crate, or half a green one for a goal,
/// on the edge points to each that has scrolled out of view.
pub fn draw_out_of_view(pen: &Pen<'_>, round: &Round) {
    for cell in Cell::all(round.level()) {
        let sprite = match (round.has_box(cell), cell.tile(round.level()) == Tile::Goal) {
            (true, false) => yard::CRATE,
            (false, true) => yard::CRATE_HOME,
            _ => continue,
        };
        if let Some(edge) = edge_toward(pen.view, cell) {
            pen.stamp_faded(sprite, edge, 0.8, 0.9);
        }
    }
}

/// Falls on the scenery, and not on what lies outside the walls.
pub fn draw_lamplight(pen: &Pen<'_>, light: &HtmlCanvasElement, pose: &Pose) {
    let (x, y) = pen.view.whole_pixel(pose.keeper + dvec2(0.5, 0.65));
    let reach = LAMP_REACH + SOLVED_REACH * ease_out(pose.celebrated.unwrap_or(0.0));
    let reach = reach * pen.view.tile;
    let (reach, side) = (snap(reach), 2.0 * snap(reach));
    pen.in_pixels();
    pen.composite("source-atop");
    _ = pen.context.draw_image_with_html_canvas_element_and_dw_and_dh(
        light,
        x - reach,
        y - reach,
        side,
        side,
    );
    pen.composite("source-over");
}

/// The lantern's light, for tiles of this size. Copying it is quicker than filling a gradient.
pub fn lamplight(frame: &Frame<'_>, tile: f64) -> Option<HtmlCanvasElement> {
    let (canvas, reach) = (spare_canvas(frame)?, snap(LAMP_REACH * tile));
    let context = blank(&canvas, 2.0 * reach, 2.0 * reach)?;
    let light = context.create_radial_gradient(reach, reach, 0.0, reach, reach, reach).ok()?;
    for (distance, colour) in LAMPLIGHT {
        _ = light.add_color_stop(distance, colour);
    }
    context.set_fill_style_canvas_gradient(&light);
    context.fill_rect(0.0, 0.0, 2.0 * reach, 2.0 * reach);
    Some(canvas)
}

fn draw_crate(pen: &Pen<'_>, round: &Round, pose: &Pose, cell: Cell) {
    let is_pushed = round.motion().pushed == Some(cell);
    let (from, slid) = if is_pushed { (round.player(), pose.slid) } else { (cell, 1.0) };
    let at = point_of(from).lerp(point_of(cell), slid);
    let home = |cell: Cell| f64::from(u8::from(cell.tile(round.level()) == Tile::Goal));
    pen.stamp(yard::CRATE, at);
    pen.stamp_faded(yard::CRATE_HOME, at, 1.0, home(from) * (1.0 - slid) + home(cell) * slid);
}

fn draw_glow(pen: &Pen<'_>, cell: Cell, glowed: f64) {
    pen.stamp_faded(marks::GLOW, point_of(cell), 0.9 + 0.55 * ease_out(glowed), 1.0 - glowed);
}

fn draw_keeper(pen: &Pen<'_>, pose: &Pose) {
    let (body, mirror, stance, lantern) = match pose.facing {
        Direction::Up => (keeper::BACK, 1.0, 0.08, (-0.22, 0.19)),
        Direction::Right => (keeper::SIDE, 1.0, 0.05, (0.22, 0.08)),
        Direction::Down => (keeper::FRONT, 1.0, 0.08, (0.22, 0.19)),
        Direction::Left => (keeper::SIDE, -1.0, 0.05, (-0.22, 0.08)),
    };
    let zoom = if pen.css_tile() < SMALL_TILE { SMALL_TILE_ZOOM } else { 1.0 };
    let upright = curbcut_sketch::Pose { zoom, ..curbcut_sketch::Pose::PLAIN };
    let facing = curbcut_sketch::Pose { scale: dvec2(mirror, 1.0), ..upright };
    pen.stamp_posed(keeper::SHADOW, pose.keeper, upright);
    for side in [-1.0, 1.0] {
        let hip = pose.keeper + dvec2(side * stance * zoom, 0.0);
        let swing = 0.06 * side * pose.stride;
        pen.stamp_posed(keeper::LEG, hip + step(pose.facing) * swing, facing);
    }
    let bobbed = pose.keeper + dvec2(0.0, -0.035 * pose.stride.abs());
    pen.stamp_posed(body, bobbed, facing);
    // A thick outline round the lantern would hide half of a small keeper.
    if !pen.frame.high_contrast {
        pen.stamp_posed(keeper::LANTERN, bobbed + DVec2::from(lantern) * zoom, upright);
    }
}

/// Sparks rise all over the board, since a dialog hides the middle of it.
fn draw_celebration(pen: &Pen<'_>, round: &Round, cells: &[Cell], celebrated: f64) {
    for &cell in cells {
        let chance = scatter(cell);
        let delay = (chance % 32) as f64 / 32.0 * (1.0 - SPARK_LIFE);
        let age = share((celebrated - delay) / SPARK_LIFE);
        if round.has_box(cell) && age > 0.0 && round.motion().pushed != Some(cell) {
            draw_glow(pen, cell, age);
        }
        if cell.tile(round.level()) != Tile::Outside && !chance.is_multiple_of(3) {
            let drift = (chance / 96 % 9) as f64 / 10.0 - 0.4;
            let at = point_of(cell) + dvec2(drift, 0.3 - 0.7 * ease_out(age));
            pen.stamp_faded(marks::SPARK, at, arch(age) * (1.0 - drift.abs()), arch(age));
        }
    }
}

//! What never moves: the walls, the floor and the goals.

use crate::art::yard;
use crate::grid::{point_of, scatter, visible};
use crate::paint::Paint;
use crate::sprite::{Pen, Sprite};
use curbcut::Direction;
use curbcut_sketch::{Paint as _, Pose, dvec2, snap};
use curbcut_sokoban::{Cell, Level, Tile};
use web_sys::Path2d;

/// In cells: the height of a wall's face, the radius of its corners, and its lit edge.
const FACE: f64 = 0.26;
const CORNER: f64 = 0.08;
const RIM: f64 = 0.035;
/// How far a wall's shadow spreads, in cells.
const SHADOW: f64 = 0.11;
/// The gap between flagstones, in cells.
const JOINT: f64 = 0.03;
/// In CSS pixels, the smallest tiles with joints between their stones, and with ivy and wear.
/// On smaller ones these are noise, and there are too many to draw quickly.
const JOINTED_TILE: f64 = 12.0;
const WEATHERED_TILE: f64 = 40.0;

/// Draws on an empty canvas from the top down, so that the masonry can be cut to the shape of the
/// walls without a clipping path.
pub fn draw(pen: &Pen<'_>, level: &Level) -> Option<()> {
    let cells = visible(pen.view, level);
    let jointed: &[Cell] = if pen.css_tile() < JOINTED_TILE { &[] } else { &cells };
    let is_wall = |cell: Cell| cell.tile(level) == Tile::Wall;
    let walls = Walls::new(pen, &cells, &is_wall)?;

    walls.draw(pen, Paint::WallTop, 0.0, -walls.rim);
    pen.composite("source-atop");
    for &cell in jointed.iter().filter(|&&cell| is_wall(cell)) {
        let chance = scatter(cell);
        pen.stamp(yard::MASONRY[chance % yard::MASONRY.len()], point_of(cell));
        if chance.is_multiple_of(11) {
            weather(pen, yard::IVY, cell);
        }
    }

    pen.composite("source-over");
    for &cell in jointed.iter().filter(|_| !pen.frame.high_contrast) {
        if is_wall(cell) && Direction::ALL.iter().all(|&way| !is_wall(cell.toward(way))) {
            pen.stamp(yard::PILLAR, point_of(cell));
        }
    }

    pen.composite("destination-over");
    walls.draw(pen, Paint::WallRim, 0.0, 0.0);
    for &cell in jointed {
        if is_wall(cell) && !is_wall(cell.toward(Direction::Down)) {
            pen.stamp(yard::WALL_FACE, point_of(cell));
        }
    }
    walls.draw(pen, Paint::WallFace, walls.face, -walls.rim);
    walls.draw(pen, Paint::WallFoot, walls.face, 0.0);
    for &cell in cells.iter().filter(|cell| cell.tile(level) == Tile::Goal) {
        pen.stamp(yard::GOAL, point_of(cell));
    }
    walls.draw_shadow(pen);
    draw_floor(pen, level, &cells, walls.corner)
}

fn draw_floor(pen: &Pen<'_>, level: &Level, cells: &[Cell], wall_corner: f64) -> Option<()> {
    let is_floor = |cell: Cell| matches!(cell.tile(level), Tile::Floor | Tile::Goal);
    let joint = snap(pen.view.tile * JOINT).max(1.0);
    let stone = Paint::Flagstone.css(pen.frame).filter(|_| pen.css_tile() >= JOINTED_TILE);
    if let Some(colour) = stone {
        for &cell in cells.iter().filter(|&&cell| is_floor(cell)) {
            if let Some(wear) = yard::WEAR.get(scatter(cell) / 4 % 8) {
                weather(pen, wear, cell);
            }
        }
        pen.in_pixels();
        pen.context.set_fill_style_str(colour);
        for &cell in cells.iter().filter(|&&cell| is_floor(cell)) {
            let (left, top) = pen.view.whole_pixel(point_of(cell));
            let (right, bottom) = pen.view.whole_pixel(point_of(cell) + dvec2(1.0, 1.0));
            pen.context.fill_rect(left, top, right - left - joint, bottom - top - joint);
        }
    }
    // The ground runs on under the walls, to fill their rounded corners.
    let ground = Path2d::new().ok()?;
    add_runs(&ground, pen, cells, &is_floor, 1.0, -wall_corner / 2.0, 0.0);
    let paint = if stone.is_some() { Paint::Grout } else { Paint::Flagstone };
    pen.in_pixels();
    pen.fill(&ground, paint);
    Some(())
}

/// Adds a detail, flipped by chance, if the tiles are large enough.
fn weather(pen: &Pen<'_>, detail: Sprite, cell: Cell) {
    let either_way = |bit: usize| if scatter(cell) & bit == 0 { 1.0 } else { -1.0 };
    if pen.css_tile() >= WEATHERED_TILE {
        let scale = dvec2(either_way(1), either_way(2));
        pen.stamp_posed(detail, point_of(cell), Pose { scale, ..Pose::PLAIN });
    }
}

/// The tops of the walls as one shape, shrunk so that a stroke around it rounds the corners.
struct Walls {
    shape: Path2d,
    corner: f64,
    face: f64,
    rim: f64,
}

impl Walls {
    fn new(pen: &Pen<'_>, cells: &[Cell], is_wall: &dyn Fn(Cell) -> bool) -> Option<Self> {
        let (tile, css_pixel) = (pen.view.tile, f64::from(pen.frame.scale));
        let (rim, face) = match pen.frame.high_contrast {
            true => (snap(2.0 * css_pixel).min(tile / 8.0), 0.0),
            false => (snap((tile * RIM).max(css_pixel)).min(tile / 8.0), snap(tile * FACE)),
        };
        let corner = snap(tile * CORNER).max(rim);
        let shape = Path2d::new().ok()?;
        let joins_below = |cell: Cell| is_wall(cell) && is_wall(cell.toward(Direction::Down));
        add_runs(&shape, pen, cells, is_wall, 1.0, corner, face);
        add_runs(&shape, pen, cells, &joins_below, 2.0, corner, face);
        Some(Self { shape, corner, face, rim })
    }

    /// Builds up a soft edge from thin layers; large tiles need more of them.
    fn draw_shadow(&self, pen: &Pen<'_>) {
        let layers = (pen.css_tile() / 14.0).floor().max(1.0);
        pen.context.set_global_alpha((2.5 / layers).min(1.0));
        for layer in 1..=layers as u32 {
            let spread = SHADOW * pen.view.tile * f64::from(layer) / layers;
            self.draw(pen, Paint::Shadow, self.face + spread, spread);
        }
        pen.context.set_global_alpha(1.0);
    }

    /// Fills the shape, lowered by `drop` and grown by `spread`, both in pixels.
    fn draw(&self, pen: &Pen<'_>, paint: Paint, drop: f64, spread: f64) {
        let width = 2.0 * (self.corner + spread);
        _ = pen.in_pixels().context.translate(spread.max(0.0) / 2.0, drop);
        pen.fill(&self.shape, paint);
        if width > 0.0 {
            pen.stroke(&self.shape, paint, width);
        }
    }
}

/// Adds a rectangle `rows` high for each run of cells along a row, less `inset` pixels all round
/// and `lift` more at the bottom.
fn add_runs(
    path: &Path2d,
    pen: &Pen<'_>,
    cells: &[Cell],
    belongs: &dyn Fn(Cell) -> bool,
    rows: f64,
    inset: f64,
    lift: f64,
) {
    for run in cells.chunk_by(|&one, &next| one.y == next.y && belongs(one) && belongs(next)) {
        if let Some(&first) = run.first().filter(|&&first| belongs(first)) {
            let (left, top) = pen.view.whole_pixel(point_of(first));
            let (right, bottom) =
                pen.view.whole_pixel(point_of(first) + dvec2(run.len() as f64, rows));
            let (width, height) = (right - left - 2.0 * inset, bottom - top - 2.0 * inset - lift);
            path.rect(left + inset, top + inset, width, height);
        }
    }
}

//! The sea and the land, which never change in the course of a game.

use crate::art::washes::Pixels;
use crate::art::{self, ground};
use crate::outline::Outline;
use crate::paint::Paint::*;
use crate::pen::{Pen, is_close, spots};
use crate::point::{astray, scatter};
use crate::washes::Wash;
use curbcut::map::{Spot, TileMap};
use curbcut_island::kinds::*;
use curbcut_sketch::DVec2;
use curbcut_sketch::Paint as _;
use curbcut_web::Frame;
use web_sys::Path2d;
use web_sys::js_sys::Array;
use web_sys::wasm_bindgen::JsValue;

/// The lengths of the strokes and gaps in a line of surf, in tiles.
const BREAKERS: [f64; 6] = [1.3, 0.35, 0.3, 0.3, 2.1, 0.6];
/// Below this many CSS pixels to a tile, the lines of high contrast would run together.
const SMALLEST_HATCHED_TILE: f64 = 6.0;

/// The shapes of one archipelago, in tiles.
pub struct Chart {
    tiles: TileMap,
    depth: Wash,
    meadow: Wash,
    shallows: Path2d,
    surf: Path2d,
    shore: Path2d,
    dry_sand: Path2d,
    grass: Path2d,
    fields: Path2d,
}

impl Chart {
    pub fn new(tiles: &TileMap, frame: &Frame<'_>) -> Option<Self> {
        let of = |kinds: &[_]| Outline::around(tiles, |tile| kinds.contains(&tile.terrain()));
        let land = of(&[SAND, GRASS, FERTILE]);
        Some(Self {
            tiles: tiles.clone(),
            depth: Wash::new(Pixels::of_depth(tiles), frame)?,
            meadow: Wash::new(Pixels::of_meadow(tiles), frame)?,
            shallows: path(&of(&[WATER, SAND, GRASS, FERTILE]), 0.05)?,
            surf: path(&land, 0.36)?,
            shore: path(&land, 0.1)?,
            dry_sand: path(&land, -0.03)?,
            grass: path(&of(&[GRASS, FERTILE]), 0.0)?,
            fields: path(&of(&[FERTILE]), -0.02)?,
        })
    }

    pub fn draw(&self, pen: &Pen<'_>) {
        let hair = pen.pixels(1.0) / pen.view.tile;
        self.draw_water(pen, hair);
        self.draw_land(pen, hair);
        if is_close(pen) {
            pen.within(&self.shallows, || self.draw_seams(pen, hair));
            self.draw_cover(pen);
        }
    }

    fn draw_water(&self, pen: &Pen<'_>, hair: f64) {
        pen.in_pixels();
        pen.context.set_fill_style_str(Sea.css(pen.frame).unwrap_or_default());
        pen.context.fill_rect(0.0, 0.0, pen.view.width, pen.view.height);
        pen.in_tiles();
        self.depth.draw(pen);
        pen.fill(&self.shallows, Shallows);
        _ = pen.context.set_line_dash(&Array::from_iter(BREAKERS.map(JsValue::from)));
        pen.stroke(&self.surf, Surf, hair.max(0.05));
        _ = pen.context.set_line_dash(&Array::new());
        pen.stroke(&self.shore, Swell, 0.36);
        let foam = if pen.frame.high_contrast { 4.0 * hair } else { 0.13 };
        pen.stroke(&self.shore, Foam, foam);
    }

    fn draw_land(&self, pen: &Pen<'_>, hair: f64) {
        pen.fill(&self.shore, WetSand);
        if pen.frame.high_contrast && pen.view.tile < pen.pixels(SMALLEST_HATCHED_TILE) {
            return;
        }
        pen.fill(&self.dry_sand, Sand);
        // The turf stands a little above the beach.
        _ = pen.context.translate(0.0, 0.09);
        pen.stroke(&self.grass, Shadow, 0.08);
        pen.fill(&self.grass, Bank);
        pen.in_tiles();
        pen.fill(&self.grass, Grass);
        pen.within(&self.grass, || self.meadow.draw(pen));
        let edge = if pen.frame.high_contrast { 2.0 * hair } else { 0.05 };
        pen.stroke(&self.grass, Verge, edge);
        pen.fill(&self.fields, Soil);
        pen.within(&self.fields, || self.draw_furrows(pen, hair));
        pen.stroke(&self.fields, SoilEdge, edge);
    }

    /// They wind gently from one side of the map to the other, so a field is ploughed as one.
    fn draw_furrows(&self, pen: &Pen<'_>, hair: f64) {
        let Ok(furrows) = Path2d::new() else { return };
        let apart = (4.0 * hair).max(0.25);
        let rows = (0..).map(|row| f64::from(row) * apart);
        for y in rows.take_while(|&y| y < self.tiles.height().into()) {
            let (_, top) = pen.view.pixel(DVec2 { x: 0.0, y });
            if !(-pen.view.tile..pen.view.height + pen.view.tile).contains(&top) {
                continue;
            }
            furrows.move_to(0.0, y);
            for x in (0..self.tiles.width()).step_by(4).map(f64::from) {
                furrows.bezier_curve_to(x + 2.0, y - 0.55, x + 2.0, y + 0.55, x + 4.0, y);
            }
        }
        pen.stroke(
            &furrows,
            Furrow,
            if pen.frame.high_contrast { 2.0 * hair } else { apart / 3.0 },
        );
    }

    /// Faint lines between an island's tiles, to count them by.
    fn draw_seams(&self, pen: &Pen<'_>, hair: f64) {
        let Ok(lines) = Path2d::new() else { return };
        let side = self.tiles.width().max(self.tiles.height());
        for at in (0..side).map(f64::from) {
            lines.rect(at, 0.0, hair, side.into());
            lines.rect(0.0, at, side.into(), hair);
        }
        pen.fill(&lines, Seam);
    }

    fn draw_cover(&self, pen: &Pen<'_>) {
        for spot in spots(pen, &self.tiles) {
            let Some(terrain) = self.tiles.get(spot).map(|tile| tile.terrain()) else { continue };
            let sprite = art::of_terrain(terrain, spot);
            match terrain {
                WATER if self.is_pond(spot) => pen.stamp(ground::LILIES, astray(spot, 0.05)),
                // Where colour tells the kinds apart, a mark on every tile is only clutter.
                WATER | GRASS if !pen.frame.high_contrast && scatter(spot, 8) < 0.4 => {}
                _ => pen.stamp(sprite, astray(spot, 0.1)),
            }
        }
    }

    /// Only a pond has grass right beside it; the sea has a beach.
    fn is_pond(&self, spot: Spot) -> bool {
        let beside = curbcut::Direction::ALL.map(|way| self.tiles.get(spot.toward(way, 1)));
        beside.iter().flatten().any(|tile| tile.terrain() == GRASS) && scatter(spot, 9) < 0.6
    }
}

fn path(outline: &Outline, margin: f64) -> Option<Path2d> {
    let path = Path2d::new().ok()?;
    for ring in outline.grown(margin) {
        let start = ring.last()?.lerp(ring[0], 0.5);
        path.move_to(start.x, start.y);
        for (corner, &next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let middle = corner.lerp(next, 0.5);
            path.quadratic_curve_to(corner.x, corner.y, middle.x, middle.y);
        }
        path.close_path();
    }
    Some(path)
}

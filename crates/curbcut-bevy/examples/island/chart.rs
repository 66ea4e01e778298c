//! The sea and the land, which never change in the course of a game.

use crate::brush::{Brush, round};
use curbcut::map::TileMap;
use curbcut_island::art::outline::Outline;
use curbcut_island::art::paint::Paint::*;
use curbcut_island::art::washes::{Pixels, SHELF};
use curbcut_island::kinds::{FERTILE, GRASS, SAND, WATER};
use tiny_skia::{
    ColorU8, FilterQuality, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, StrokeDash,
};

/// The shapes of one archipelago, in tiles.
pub struct Chart {
    depth: Pixmap,
    meadow: Pixmap,
    shallows: Path,
    surf: Path,
    shore: Path,
    beach: Path,
    turf: Path,
    fields: Option<Path>,
    furrows: Path,
    seams: Path,
}

impl Chart {
    pub fn new(tiles: &TileMap) -> Option<Self> {
        let shape = |kinds: &[_], margin| {
            smooth(Outline::around(tiles, |tile| kinds.contains(&tile.terrain())).grown(margin))
        };
        let (land, side) = ([SAND, GRASS, FERTILE], tiles.width().max(tiles.height()));
        Some(Self {
            depth: pixmap(&Pixels::of_depth(tiles))?,
            meadow: pixmap(&Pixels::of_meadow(tiles))?,
            shallows: shape(&[WATER, SAND, GRASS, FERTILE], 0.05)?,
            surf: shape(&land, 0.36)?,
            shore: shape(&land, 0.1)?,
            beach: shape(&land, -0.03)?,
            turf: shape(&land[1..], 0.0)?,
            fields: shape(&[FERTILE], -0.02),
            furrows: ruled(side, 0.25, 0.08, false)?,
            seams: ruled(side, 1.0, 0.025, true)?,
        })
    }

    /// The brush must be drawing in tiles.
    pub fn draw(&self, brush: &mut Brush) {
        let sea = Rect::from_ltrb(-500.0, -500.0, 500.0, 500.0).map(PathBuilder::from_rect);
        sea.iter().for_each(|sea| brush.fill(sea, Sea));
        wash(brush, &self.depth);
        brush.fill(&self.shallows, Shallows);
        let dash = StrokeDash::new(vec![1.3, 0.35, 0.3, 0.3, 2.1, 0.6], 0.0);
        brush.stroke(&self.surf, Surf, &Stroke { dash, ..round(0.05) });
        brush.stroke(&self.shore, Swell, &round(0.36));
        brush.stroke(&self.shore, Foam, &round(0.13));
        brush.fill(&self.shore, WetSand);
        brush.fill(&self.beach, Sand);

        // The turf stands a little above the beach.
        let level = brush.transform;
        brush.transform = level.pre_translate(0.0, 0.09);
        brush.fill(&self.turf, Bank);
        brush.transform = level;
        brush.fill(&self.turf, Grass);
        brush.within(&self.turf, |brush| wash(brush, &self.meadow));
        brush.stroke(&self.turf, Verge, &round(0.05));
        if let Some(fields) = &self.fields {
            brush.fill(fields, Soil);
            brush.within(fields, |brush| brush.fill(&self.furrows, Furrow));
            brush.stroke(fields, SoilEdge, &round(0.05));
        }
        brush.within(&self.shallows, |brush| brush.fill(&self.seams, Seam));
    }
}

fn wash(brush: &mut Brush, wash: &Pixmap) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    let corner = -(SHELF as i32);
    brush.pixels.draw_pixmap(
        corner,
        corner,
        wash.as_ref(),
        &paint,
        brush.transform,
        brush.clip.as_ref(),
    );
}

fn pixmap(Pixels { width, height, rgba }: &Pixels) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(*width, *height)?;
    for (pixel, &[red, green, blue, alpha]) in
        pixmap.pixels_mut().iter_mut().zip(rgba.as_chunks().0)
    {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}

fn smooth(rings: impl Iterator<Item = Vec<curbcut_sketch::DVec2>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for ring in rings {
        let middle = |index: usize| ring[index].lerp(ring[(index + 1) % ring.len()], 0.5);
        let start = middle(ring.len() - 1);
        path.move_to(start.x as f32, start.y as f32);
        for (corner, end) in ring.iter().zip((0..).map(middle)) {
            path.quad_to(corner.x as f32, corner.y as f32, end.x as f32, end.y as f32);
        }
        path.close();
    }
    path.finish()
}

/// Lines across the whole map, and down it too if they are to cross.
fn ruled(side: u32, apart: f32, width: f32, cross: bool) -> Option<Path> {
    let (mut path, side) = (PathBuilder::new(), side as f32);
    for at in (0..(side / apart) as u32).map(|line| line as f32 * apart) {
        path.push_rect(Rect::from_xywh(0.0, at, side, width)?);
        if cross {
            path.push_rect(Rect::from_xywh(at, 0.0, width, side)?);
        }
    }
    path.finish()
}

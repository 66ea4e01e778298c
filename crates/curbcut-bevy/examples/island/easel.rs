//! Keeps what has been rendered at one size of tile: sprites, and the ground in squares.

use crate::brush::{self, Brush};
use crate::chart::Chart;
use bevy::prelude::{Assets, Handle, IVec2, Image};
use curbcut::map::TileMap;
use curbcut_bevy::Palette;
use curbcut_island::art;
use curbcut_island::art::paint::Sprite;
use curbcut_island::art::point::{astray, scatter};
use std::collections::BTreeMap;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

/// The side of a square of ground, in physical pixels.
pub const SQUARE: f32 = 256.0;
/// How many squares are kept before they are all rendered afresh.
const MOST_SQUARES: usize = 400;

/// What the pixels hold for.
#[derive(PartialEq)]
pub struct Look {
    /// In physical pixels.
    pub tile: f32,
    pub palette: Palette,
    /// From afar there are too many things to be sprites, so these are painted into the ground.
    pub painted: Option<TileMap>,
}

pub struct Easel {
    pub look: Look,
    /// By the address of a sprite, and its size in hundredths of a tile.
    sheets: BTreeMap<(usize, u32), Option<Pixmap>>,
    stamps: BTreeMap<(usize, u32), Handle<Image>>,
    squares: BTreeMap<[i32; 2], Handle<Image>>,
}

impl Easel {
    pub fn new(look: Look) -> Self {
        Self { look, sheets: BTreeMap::new(), stamps: BTreeMap::new(), squares: BTreeMap::new() }
    }

    pub fn stamp(
        &mut self,
        images: &mut Assets<Image>,
        sprite: Sprite,
        size: f32,
    ) -> Option<Handle<Image>> {
        let key = key_of(sprite, size);
        if !self.stamps.contains_key(&key) {
            let image = brush::image(self.sheet(sprite, size)?.clone());
            self.stamps.insert(key, images.add(image));
        }
        self.stamps.get(&key).cloned()
    }

    pub fn square(
        &mut self,
        images: &mut Assets<Image>,
        chart: &Chart,
        tiles: &TileMap,
        place: IVec2,
    ) -> Option<Handle<Image>> {
        if let Some(square) = self.squares.get(&place.to_array()) {
            return Some(square.clone());
        }
        if self.squares.len() >= MOST_SQUARES {
            self.squares.clear();
        }
        let (tile, corner) = (self.look.tile, place.as_vec2() * SQUARE);
        let transform = Transform::from_scale(tile, tile).post_translate(-corner.x, -corner.y);
        let mut brush = Brush::new(SQUARE as u32, transform, self.look.palette)?;
        chart.draw(&mut brush);
        for (spot, held) in tiles.iter() {
            let at = astray(spot, 0.1);
            let (x, y) =
                ((at.x as f32 - 0.5) * tile - corner.x, (at.y as f32 - 0.5) * tile - corner.y);
            if x.min(y) < -2.0 * tile || x.max(y) > SQUARE {
                continue;
            }
            let sprite = match self.look.painted {
                Some(_) => art::of_content(held.kind(), spot),
                None if scatter(spot, 8) < 0.3 => continue,
                None => art::of_terrain(held.terrain(), spot),
            };
            if let Some(sheet) = self.sheet(sprite, 1.0) {
                let (paint, whole) = (PixmapPaint::default(), Transform::identity());
                brush.pixels.draw_pixmap(x as i32, y as i32, sheet.as_ref(), &paint, whole, None);
            }
        }
        let square = images.add(brush::image(brush.pixels));
        self.squares.insert(place.to_array(), square.clone());
        Some(square)
    }

    fn sheet(&mut self, sprite: Sprite, size: f32) -> Option<&Pixmap> {
        sprite.first()?;
        let render = || Brush::sheet(sprite, self.look.tile * size, self.look.palette);
        self.sheets.entry(key_of(sprite, size)).or_insert_with(render).as_ref()
    }
}

fn key_of(sprite: Sprite, size: f32) -> (usize, u32) {
    (sprite.as_ptr().addr(), (size * 100.0) as u32)
}

//! Soft colour, as pictures of one pixel a tile that blur as they are enlarged.

use super::point::scatter;
use crate::kinds::{SAPLING, SEA, TREE};
use curbcut::map::{Spot, Tile, TileMap};

/// How many tiles from an island the sea is at its deepest. A wash reaches as far beyond the map.
pub const SHELF: u32 = 7;
const SHOAL: [u8; 3] = [58, 176, 190];
/// Each island's grass in sun and in shade: woodland, heath and cornland.
const MEADOWS: [([u8; 3], [u8; 3]); 3] = [
    ([205, 219, 110], [74, 146, 88]),
    ([190, 194, 152], [108, 140, 124]),
    ([232, 214, 104], [138, 170, 66]),
];
/// How much of its own colour an island has all over.
const CHARACTER: [f64; 3] = [0.0, 0.55, 0.4];

pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// The sea, lighter towards each island.
    pub fn of_depth(tiles: &TileMap) -> Self {
        let width = tiles.width() + 2 * SHELF;
        let distances = distances_from_islands(tiles, width as usize);
        Self::new(tiles, |spot| {
            let distance = distances[(spot.y * width + spot.x) as usize];
            let nearness = (1.0 - distance / f64::from(SHELF)).max(0.0);
            (SHOAL, nearness * nearness * (0.72 + 0.28 * patches(spot, 6)) + nearness * 0.06)
        })
    }

    /// Lighter and darker grass, and darkest in the woods.
    pub fn of_meadow(tiles: &TileMap) -> Self {
        Self::new(tiles, |spot| {
            let is_wooded = |index: &i32| {
                let (east, south) = (index % 3 - 1 - SHELF as i32, index / 3 - 1 - SHELF as i32);
                let tile = tiles.get(spot.offset(east, south));
                tile.is_some_and(|tile| matches!(tile.kind(), TREE | SAPLING))
            };
            let light =
                patches(spot, 7) * 0.8 - 0.3 - (0..9).filter(is_wooded).count() as f64 / 13.0;
            let here = tiles.get(spot.offset(-(SHELF as i32), -(SHELF as i32)));
            let island = usize::from(here.and_then(Tile::region).unwrap_or(0)) % MEADOWS.len();
            let ((sun, shade), character) = (MEADOWS[island], CHARACTER[island]);
            let blend = |index: usize| {
                let share = (0.5 + light / (0.05 + character)).clamp(0.0, 1.0);
                (f64::from(shade[index]) * (1.0 - share) + f64::from(sun[index]) * share) as u8
            };
            ([0, 1, 2].map(blend), character + light.abs() * 1.3 * (1.0 - character))
        })
    }

    fn new(tiles: &TileMap, colour: impl Fn(Spot) -> ([u8; 3], f64)) -> Self {
        let (width, height) = (tiles.width() + 2 * SHELF, tiles.height() + 2 * SHELF);
        let mut rgba = Vec::new();
        for index in 0..width * height {
            let ([red, green, blue], opacity) = colour(Spot::new(index % width, index / width));
            rgba.extend([red, green, blue, (opacity * 255.0) as u8]);
        }
        Self { width, height, rgba }
    }
}

/// In reading order, over the map and its shelf. One sweep each way comes near enough.
fn distances_from_islands(tiles: &TileMap, width: usize) -> Vec<f64> {
    let mut distances = vec![f64::from(SHELF); width * (tiles.height() + 2 * SHELF) as usize];
    for (spot, _) in tiles.iter().filter(|(_, tile)| tile.terrain() != SEA) {
        distances[(spot.y + SHELF) as usize * width + (spot.x + SHELF) as usize] = 0.0;
    }
    for _ in 0..2 {
        for index in width + 1..distances.len() {
            for (back, step) in [(1, 1.0), (width - 1, 1.4), (width, 1.0), (width + 1, 1.4)] {
                distances[index] = distances[index].min(distances[index - back] + step);
            }
        }
        distances.reverse();
    }
    distances
}

/// From 0 to 1, in patches a few tiles wide.
fn patches(spot: Spot, salt: u32) -> f64 {
    const WIDTH: u32 = 3;
    let shifted = |index: u32| {
        scatter(Spot::new((spot.x + index % WIDTH) / WIDTH, (spot.y + index / WIDTH) / WIDTH), salt)
    };
    (0..WIDTH * WIDTH).map(shifted).sum::<f64>() / f64::from(WIDTH * WIDTH)
}

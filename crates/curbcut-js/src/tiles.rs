//! Keeps the engine's copy of a game's tile maps in step, by the rows that have changed.

use crate::Rules;
use curbcut::map::{Spot, Tile};
use curbcut_data::{NoTiles, TileSource, Tiles, read};

/// A game that goes between more maps than this has each copied again as it comes back.
const MOST_MAPS: usize = 4;
const NONE: u16 = u16::MAX;

pub(crate) struct TileCache {
    rules: Rules,
    /// By handle and plan, the latest last. One whose kinds were renamed is copied afresh.
    maps: Vec<(u32, String, Tiles)>,
}

impl TileCache {
    pub fn new(rules: Rules) -> Self {
        Self { rules, maps: Vec::new() }
    }
}

impl TileSource for TileCache {
    fn tiles(&mut self, handle: u32) -> Result<Tiles, String> {
        let plan = self.rules.tile_plan(handle).ok_or("must be a TileMap")?;
        self.maps.retain(|(each, old, _)| *each != handle || *old == plan);
        let known = self.maps.iter().position(|(each, ..)| *each == handle);
        let mut tiles = match known {
            Some(index) => self.maps.remove(index).2,
            None => read(&plan, &mut NoTiles).map_err(|mistake| format!("is wrong: {mistake}"))?,
        };
        if let Some(map) = tiles.map() {
            for y in self.rules.changed_rows(handle, known.is_none()) {
                for (&cell, x) in self.rules.tile_row(handle, y).as_chunks().0.iter().zip(0..) {
                    let set = map.set(Spot::new(x, y), tile_of(cell));
                    set.map_err(|cause| format!("is wrong: {cause}"))?;
                }
            }
        }
        if self.maps.len() == MOST_MAPS {
            self.maps.remove(0);
        }
        self.maps.push((handle, plan, tiles.clone()));
        Ok(tiles)
    }
}

fn tile_of([terrain, content, note, region]: [u16; 4]) -> Tile {
    let [content, note, region] = [content, note, region].map(|id| (id != NONE).then_some(id));
    Tile::new(terrain).holding(content).noted(note).in_region(region)
}

//! A game's tile maps, by the numbers that it gave them.

use crate::status::{Failure, Outcome};
use crate::{
    CURBCUT_LAYER_CONTENT, CURBCUT_LAYER_NOTE, CURBCUT_LAYER_REGION, CURBCUT_LAYER_TERRAIN,
    CURBCUT_NONE,
};
use curbcut::map::{Spot, Tile};
use curbcut_data::{NoTiles, TileSource, Tiles, read};
use std::collections::BTreeMap;

/// Copies share their rows, so a change is tried on a copy and kept only if all of it works.
#[derive(Clone, Default)]
pub(crate) struct Maps(BTreeMap<u32, Tiles>);

/// The part of a map that has changed.
pub(crate) struct Dirty {
    pub column: u32,
    pub row: u32,
    pub width: u32,
    pub height: u32,
}

impl TileSource for Maps {
    fn tiles(&mut self, number: u32) -> Result<Tiles, String> {
        let missing = || format!("is the map {number}, which is not defined");
        self.0.get(&number).cloned().ok_or_else(missing)
    }
}

impl Maps {
    pub fn define(&mut self, number: u32, plan: Option<&str>) -> Outcome {
        let Some(plan) = plan else {
            self.0.remove(&number);
            return Ok(());
        };
        let mut tiles: Tiles = read(plan, &mut NoTiles).map_err(|it| Failure::data("plan", it))?;
        if let Some(map) = tiles.map() {
            // The cursor goes only where there is a region, and most maps have just one.
            for y in 0..map.height() {
                for spot in (0..map.width()).map(|x| Spot::new(x, y)) {
                    let Some(tile) = map.get(spot) else { continue };
                    map.set(spot, tile.in_region(0)).map_err(|it| Failure::data("plan", it))?;
                }
            }
        }
        self.0.insert(number, tiles);
        Ok(())
    }

    pub fn set(&mut self, number: u32, layer: u32, cells: &[u16], dirty: &Dirty) -> Outcome {
        let map = self.0.get_mut(&number).and_then(Tiles::map).ok_or_else(|| {
            Failure::order(format!("the map {number} is not defined; call curbcut_define_map"))
        })?;
        let change = change_of(layer)?;
        let (columns, rows) = (map.width(), map.height());
        if cells.len() != (columns * rows) as usize {
            let count = cells.len();
            return Err(Failure::argument(format!(
                "cell_count is {count}, but the map is {columns} × {rows}; give the whole layer"
            )));
        }
        let Dirty { column, row, width, height } = *dirty;
        if column.saturating_add(width) > columns || row.saturating_add(height) > rows {
            return Err(Failure::argument(format!(
                "{width} × {height} tiles from {column}, {row} go off a map of {columns} × {rows}"
            )));
        }
        let mut changed = map.clone();
        for y in row..row + height {
            for x in column..column + width {
                let (spot, cell) = (Spot::new(x, y), cells[(y * columns + x) as usize]);
                let Some(old) = map.get(spot) else { continue };
                changed.set(spot, change(old, cell)).map_err(|it| Failure::data("cells", it))?;
            }
        }
        *map = changed;
        Ok(())
    }
}

fn change_of(layer: u32) -> Outcome<fn(Tile, u16) -> Tile> {
    fn filled(cell: u16) -> Option<u16> {
        (u32::from(cell) != CURBCUT_NONE).then_some(cell)
    }
    Ok(match layer {
        CURBCUT_LAYER_TERRAIN => |old, cell| {
            Tile::new(cell).holding(old.content()).noted(old.note()).in_region(old.region())
        },
        CURBCUT_LAYER_CONTENT => |old, cell| old.holding(filled(cell)),
        CURBCUT_LAYER_NOTE => |old, cell| old.noted(filled(cell)),
        CURBCUT_LAYER_REGION => |old, cell| old.in_region(filled(cell)),
        _ => return Err(Failure::argument(format!("the layer {layer} is no CURBCUT_LAYER_*"))),
    })
}

//! The board as a map, to be explored by ear.

use crate::{Cell, Round};
use curbcut::Catalogue;
use curbcut::map::{Kind, Map, MapError, Spot, Tile as MapTile, TileMap};
use curbcut_sokoban_levels::Tile;

/// The one terrain, and then what can stand on it, in the order that Find lists.
const KINDS: [&str; 7] =
    ["floor", "box", "box-on-goal", "goal", "player", "player-on-goal", "wall"];
const FLOOR: u16 = 0;
const BOX: u16 = 1;
const GOAL: u16 = 3;
const PLAYER: u16 = 4;
const WALL: u16 = 6;

pub(crate) fn map_of(round: &Round, words: &Catalogue) -> Result<Map, MapError> {
    let level = round.level();
    let kind = |id: &str| {
        let [name, noun] = ["name", "noun"].map(|form| words.phrase(&format!("{form}-{id}")));
        Kind::counted(&name, &noun, &format!("count-{id}"))
    };
    let kinds = KINDS.map(kind).into();
    let mut tiles = TileMap::new(level.width() as u32, level.height() as u32, kinds)?;
    let spot = |cell: Cell| Spot::new(cell.x.into(), cell.y.into());
    for cell in Cell::all(level) {
        let on_goal = u16::from(round.is_goal(cell));
        // Goals and walls count as contents, so that a look along a line names them.
        let content = match cell.tile(level) {
            _ if cell == round.player() => Some(PLAYER + on_goal),
            _ if round.has_box(cell) => Some(BOX + on_goal),
            Tile::Floor => None,
            Tile::Goal => Some(GOAL),
            Tile::Wall => Some(WALL),
            _ => continue,
        };
        tiles.set(spot(cell), MapTile::new(FLOOR).holding(content).in_region(0))?;
    }
    let map = Map::aside(&tiles).region(words.phrase("board"), Some(spot(round.player())));
    Ok(map.landmark(words.phrase("landmark")))
}

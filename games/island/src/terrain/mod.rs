//! Makes the archipelago. A saved game holds only its seed, so what a seed gives must not change.

mod coast;
mod noise;

use crate::kinds::{self, *};
use coast::Coast;
use curbcut::map::{KindId, Spot, Tile, TileMap};
use curbcut_sketch::mix;
use noise::hills;

/// The key of each island's name, and where its keep is, in the order that they open: wooded, rocky,
/// fertile.
pub const ISLANDS: [(&str, Spot); 3] = [
    ("island-alder", Spot::new(15, 15)),
    ("island-skerry", Spot::new(46, 18)),
    ("island-barley", Spot::new(28, 45)),
];

const SIDE: u32 = 62;
/// The tiles this near a keep are left as grass.
const YARD: u32 = 1;

/// How many tiles of each kind an island has. Counts, not chances, so none is ever missing.
struct Character {
    pond: usize,
    ore: usize,
    rock: usize,
    fertile: usize,
    trees: usize,
}

const CHARACTERS: [Character; 3] = [
    Character { pond: 7, ore: 0, rock: 9, fertile: 12, trees: 84 },
    Character { pond: 3, ore: 12, rock: 58, fertile: 4, trees: 14 },
    Character { pond: 12, ore: 0, rock: 4, fertile: 84, trees: 24 },
];

pub(crate) fn generate(seed: u32) -> TileMap {
    let mut tiles =
        TileMap::new(SIDE, SIDE, kinds::unnamed()).expect("the size and kinds are fixed");
    for (island, character) in (0..).zip(&CHARACTERS) {
        raise(&mut tiles, island, character, mix(seed, island.into()));
    }
    tiles
}

fn raise(tiles: &mut TileMap, island: u16, character: &Character, seed: u32) {
    let keep = ISLANDS[usize::from(island)].1;
    let Coast { shallows, beach, mut inland } = Coast::around(keep, seed);
    let mut lay = |spots: &[Spot], terrain: KindId, content: Option<KindId>| {
        for &spot in spots {
            put(tiles, spot, Tile::new(terrain).holding(content).in_region(island));
        }
    };
    lay(&shallows, WATER, None);
    lay(&beach, SAND, None);
    lay(&inland, GRASS, None);
    lay(&[keep], GRASS, Some(KEEP));
    inland.retain(|&spot| steps_between(spot, keep) > YARD);

    // Each kind takes the highest of its own hills, and `rough` frays their edges.
    let mut take = |count: usize, salt: u32, width: u32, rough: u32| {
        let height = |spot: Spot| {
            hills(mix(seed, salt), spot, width) + mix(seed ^ salt, spot.y * SIDE + spot.x) % rough
        };
        inland.sort_by_cached_key(|&spot| height(spot));
        inland.split_off(inland.len() - count)
    };
    lay(&take(character.pond, 1, 6, 1), WATER, None);
    lay(&take(character.ore, 2, 4, 50), GRASS, Some(ORE));
    lay(&take(character.rock, 2, 4, 70), GRASS, Some(ROCK));
    lay(&take(character.fertile, 3, 5, 12), FERTILE, None);
    lay(&take(character.trees, 4, 4, 110), GRASS, Some(TREE));
}

/// Each island's region.
pub(crate) fn islands() -> impl Iterator<Item = u16> {
    0..ISLANDS.len() as u16
}

/// Changes a tile that is known to be on the map.
pub(crate) fn put(tiles: &mut TileMap, spot: Spot, tile: Tile) {
    let result = tiles.set(spot, tile);
    debug_assert!(result.is_ok(), "{result:?}");
}

/// The distance for someone who can also step diagonally.
pub(crate) fn steps_between(one: Spot, other: Spot) -> u32 {
    one.x.abs_diff(other.x).max(one.y.abs_diff(other.y))
}

/// The square of the distance in a straight line.
pub(crate) fn squared_distance(one: Spot, other: Spot) -> u32 {
    one.x.abs_diff(other.x).pow(2) + one.y.abs_diff(other.y).pow(2)
}

/// The other spots that are at most this many steps away, some of which may be off the map.
pub(crate) fn around(spot: Spot, reach: i32) -> impl Iterator<Item = Spot> {
    (-reach..=reach)
        .flat_map(move |south| (-reach..=reach).map(move |east| spot.offset(east, south)))
        .filter(move |&other| other != spot)
}

/// Every spot that an island could cover, the keep's excepted.
pub(crate) fn spots_of(island: u16) -> impl Iterator<Item = Spot> {
    around(ISLANDS[usize::from(island)].1, coast::REACH)
}

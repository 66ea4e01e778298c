//! Tile maps. Their tiles are too many for JSON, so a screen names them by a handle.

use crate::macros::{set, turn_on};
use crate::values::{Table, Words, spelt};
use crate::{Declarations, Read, Reader, Typed, readable};
use curbcut::map::{Building, Kind, KindId, Map, Resource, Rule, Spot, TileMap};
use curbcut::{Command, Item, Record, Sound};

/// A map's tiles, and the keys by which a game names their kinds.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// `None` only after a mistake.
    map: Option<TileMap>,
    keys: Vec<String>,
}

impl Tiles {
    /// The tiles, to change them.
    pub fn map(&mut self) -> Option<&mut TileMap> {
        self.map.as_mut()
    }
}

/// Knows the tiles that a handle stands for.
pub trait TileSource {
    /// The tiles as they are now.
    ///
    /// # Errors
    /// Why there are none, in words that follow the field's name.
    fn tiles(&mut self, handle: u32) -> Result<Tiles, String>;
}

/// For reading what has no map.
pub struct NoTiles;

impl TileSource for NoTiles {
    fn tiles(&mut self, _: u32) -> Result<Tiles, String> {
        Err("is not a tile map".into())
    }
}

readable! {
    /// A place on a map or a board, from 0, 0 in the north-west.
    Spot: Spot = |reader| { x: u32, y: u32, } { Spot::new(x, y) }
}

readable! {
    /// A terrain, a content or a note, and what it is called.
    Kind: Kind = |reader| {
        /// When it stands alone: "Tree".
        name: String,
        /// After "1": "tree".
        one: String,
        /// After a greater number: "trees".
        several: Option<String>,
        /// In place of that, the key of the game's phrase that says `$count` of them: "3 trees".
        counted: Option<String>,
        /// What is heard as the cursor comes onto it.
        sound: Option<Sound>,
    } {
        if several.is_some() == counted.is_some() {
            reader.fail("must have either several or counted");
        }
        let mut kind = match counted {
            Some(key) => Kind::counted(&name, &one, &key),
            None => Kind::new(&name, &one, &several.unwrap_or_default()),
        };
        set!(kind: sound);
        kind
    }
}

readable! {
    /// The size of a map, and what can be on it. It starts all of the first kind.
    TilePlan: Tiles = |reader| { width: u32, height: u32, kinds: Table<Kind>, } {
        let (keys, kinds) = kinds.0.into_iter().unzip();
        let map = TileMap::new(width, height, kinds);
        Tiles { map: map.map_err(|cause| reader.fail(&format!("is wrong: {cause}"))).ok(), keys }
    }
}

struct Handle(Option<TileMap>);

impl Read for Handle {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let Some(handle) = value.and_then(|value| value.number(&[])) else {
            reader.expected("a TileMap", value);
            return Self(None);
        };
        let tiles = reader.tiles.tiles(handle).map_err(|problem| reader.fail(&problem));
        Self(tiles.ok().and_then(|Tiles { map, keys }| {
            reader.kinds = keys;
            map
        }))
    }
}

/// The key of one of the kinds of the map that is being read.
struct Key(KindId);

impl Read for Key {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let key = value.and_then(|value| value.text(&[]));
        let place = reader.kinds.iter().position(|each| Some(each.as_str()) == key);
        Self(place.unwrap_or_else(|| {
            reader.unknown(value, &reader.kinds.clone());
            0
        }) as KindId)
    }
}

spelt!(Handle => "import(\"../tile-map.js\").TileMap");
spelt!(Key => "string");

fn ids(keys: Vec<Key>) -> Vec<KindId> {
    keys.into_iter().map(|key| key.0).collect()
}

struct Region(String, Option<Spot>);

readable! {
    /// A part of a map that the cursor stays within, such as an island.
    Region: Region = |reader| { name: String, landmark: Option<Spot>, } { Region(name, landmark) }
}

struct Shown(String, Words);

readable! {
    /// The address of a resource's picture, and a short figure to go beside it.
    ShownResource: Shown = |reader| { picture: String, figure: Words, } { Shown(picture, figure) }
}

readable! {
    /// Something that the player has an amount of.
    Resource: Resource = |reader| {
        name: String,
        amount: Words,
        /// The kind of tile that it comes from, which the player can then ask to go to.
        source: Option<Key>,
        /// Keeps it in view, in place of the screen's status, which is still spoken.
        shown: Option<Shown>,
    } {
        let mut resource = Resource::new(name, amount.0);
        if let Some(Shown(picture, figure)) = shown {
            resource = resource.shown(picture, figure.0);
        }
        match source {
            Some(Key(kind)) => resource.source(kind),
            None => resource,
        }
    }
}

readable! {
    /// What must hold of a building's site. Give one of on, near, awayFrom and inRegions.
    Rule: Rule = |reader| {
        /// Spoken where it does not hold.
        reason: String,
        /// The tile is one of these kinds.
        on: Option<Vec<Key>>,
        /// A tile nearby is one of these.
        near: Option<Vec<Key>>,
        /// None is.
        away_from: Option<Vec<Key>>,
        /// How many tiles away is nearby: 1 unless given, and up to 16.
        within: Option<u8>,
        /// The tile is in one of these regions.
        in_regions: Option<Vec<u16>>,
    } {
        let within = within.unwrap_or(1);
        match (on, near, away_from, in_regions) {
            (Some(kinds), None, None, None) => Rule::on(&ids(kinds), &reason),
            (None, Some(kinds), None, None) => Rule::near(&ids(kinds), within, &reason),
            (None, None, Some(kinds), None) => Rule::away_from(&ids(kinds), within, &reason),
            (None, None, None, Some(regions)) => Rule::in_regions(&regions, &reason),
            _ => {
                reader.fail("must have just one of on, near, awayFrom and inRegions");
                Rule::on(&[], "")
            }
        }
    }
}

struct Merit(Vec<Key>, u8);

readable! {
    /// A site is better for each tile of these kinds that is within so many tiles of it.
    Merit: Merit = |reader| { kinds: Vec<Key>, within: u8, } { Merit(kinds, within) }
}

readable! {
    /// An entry of the build menu. Placing it comes as the action "at".
    Building: Building = |reader| {
        category: String,
        /// Give it its cost as a value, and lock it while it cannot be had.
        item: Item,
        /// The first that is broken is the one that is spoken.
        rules: Vec<Rule>,
        counts: Option<Merit>,
    } {
        let building = rules.into_iter().fold(Building::new(category, item), Building::rule);
        match counts {
            Some(Merit(kinds, within)) => building.counts(&ids(kinds), within),
            None => building,
        }
    }
}

struct Tool(Command, Vec<Key>, String);

readable! {
    /// A command that works on the tile under the cursor, and comes as the action "at".
    Tool: Tool = |reader| {
        command: Command,
        /// The kinds that it works on; with none, it works everywhere.
        on: Vec<Key>,
        /// What the player hears anywhere else.
        refusal: Option<String>,
    } {
        if !on.is_empty() && refusal.is_none() {
            reader.fail("needs a refusal, to be heard where it does not work");
        }
        Tool(command, on, refusal.unwrap_or_default())
    }
}

struct Detail(Spot, String);

readable! {
    /// How the thing on a tile is doing. It is in the caption and the tile's menu, and a tap speaks it.
    TileDetail: Detail = |reader| { spot: Spot, text: String, } { Detail(spot, text) }
}

/// `None` only after a mistake.
pub(crate) struct AnyMap(pub Option<Map>);

readable! {
    /// A tile map as it is now, and what can be done on it.
    WorldMap: AnyMap = |reader| {
        /// The cursor and the bookmarks are saved under it. With none, the map is one to look at,
        /// on a screen whose directions do something else.
        id: Option<String>,
        tiles: Handle,
        /// The cursor starts in the first.
        regions: Vec<Region>,
        /// Calls the landmark something other than "keep".
        landmark: Option<String>,
        /// The first ten have a digit each.
        resources: Vec<Resource>,
        buildings: Vec<Building>,
        tools: Vec<Tool>,
        /// Adds the standard tool Chop, for these kinds.
        chop: Option<Vec<Key>>,
        /// Lets the player change the pace of the screen's tick, stop it, and Wait for news.
        speeds: bool,
        /// Shows about this many tiles across, in place of 12.
        span: Option<u32>,
        details: Vec<Detail>,
        /// Words to follow the game's reply to Place, after which the building is still in hand.
        after_placing: Option<String>,
        /// Keeps a corner for a small picture of the whole map, to draw at the board's `minimap`.
        minimap: bool,
    } {
        AnyMap(tiles.0.map(|tiles| {
            let mut map = id.map_or_else(|| Map::aside(&tiles), |id| Map::new(id, &tiles));
            map = regions.into_iter().fold(map, |map, it| map.region(it.0, it.1));
            map = tools.into_iter().fold(map, |map, it| map.tool(it.0, &ids(it.1), it.2));
            if let Some(trees) = chop {
                map = map.chop(&ids(trees));
            }
            map = details.into_iter().fold(map, |map, it| map.detail(it.0, it.1));
            set!(map: landmark, span, after_placing);
            turn_on!(map: speeds, minimap);
            map.resources(resources).buildings(buildings)
        }))
    }
}

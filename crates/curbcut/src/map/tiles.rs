//! The grid of tiles.

use crate::{Direction, Sound};
use std::sync::Arc;

const LONGEST_SIDE: u32 = 4096;
const NONE: u16 = u16::MAX;

/// A kind's place in the list that was given to [`TileMap::new`].
pub type KindId = u16;

/// Why a map, or a change to one, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MapError(String);

/// A place on a map, from 0, 0 in the north-west. The player hears it counted from 1, 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// Its row.
    pub y: u32,
    /// Its column.
    pub x: u32,
}

impl Spot {
    /// The spot in this column and row.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The spot this far east and south. Past the north or west side, it is one that no map has.
    pub const fn offset(self, east: i32, south: i32) -> Self {
        Self::new(self.x.wrapping_add_signed(east), self.y.wrapping_add_signed(south))
    }

    /// The spot this many tiles away, where up is north.
    pub const fn toward(self, direction: Direction, tiles: i32) -> Self {
        let (east, south) = direction.offset();
        self.offset(east * tiles, south * tiles)
    }
}

/// A terrain, a content or a note, and what it is called.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Kind {
    pub(crate) name: String,
    pub(crate) one: String,
    pub(crate) plural: Plural,
    pub(crate) sound: Option<Sound>,
}

/// How a number of one kind is said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plural {
    /// Its name after a number other than 1.
    Name(String),
    /// The key of one of the game's phrases.
    Phrase(String),
}

impl Kind {
    /// Its name when it stands alone, after "1" and after a greater number: "Tree", "tree", "trees".
    pub fn new(name: &str, one: &str, several: &str) -> Self {
        let plural = Plural::Name(several.into());
        Self { name: name.into(), one: one.into(), plural, sound: None }
    }

    /// For a game that has [language files](crate::About::words): its name when it stands alone and
    /// inside a sentence, and the key of the phrase that says `$count` of them, such as "3 trees".
    pub fn counted(name: &str, one: &str, key: &str) -> Self {
        Self { plural: Plural::Phrase(key.into()), ..Self::new(name, one, "") }
    }

    /// What is heard as the cursor comes onto it.
    pub fn sound(mut self, sound: impl Into<Sound>) -> Self {
        self.sound = Some(sound.into());
        self
    }

    /// Its name when it stands alone.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// What lies at one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Tile {
    terrain: KindId,
    content: KindId,
    note: KindId,
    pub(crate) region: u16,
}

impl Tile {
    /// Bare terrain, in no region.
    pub const fn new(terrain: KindId) -> Self {
        Self { terrain, content: NONE, note: NONE, region: NONE }
    }

    /// With this on it, or with nothing.
    pub fn holding(self, content: impl Into<Option<KindId>>) -> Self {
        Self { content: content.into().unwrap_or(NONE), ..self }
    }

    /// With a state that is spoken after its coordinates, such as "marked", or with none.
    pub fn noted(self, note: impl Into<Option<KindId>>) -> Self {
        Self { note: note.into().unwrap_or(NONE), ..self }
    }

    /// In the region that has this place among the [`Map`](super::Map)'s, from 0, or in none.
    pub fn in_region(self, region: impl Into<Option<u16>>) -> Self {
        Self { region: region.into().unwrap_or(NONE), ..self }
    }

    /// The ground.
    pub fn terrain(self) -> KindId {
        self.terrain
    }

    /// What stands on it.
    pub fn content(self) -> Option<KindId> {
        (self.content != NONE).then_some(self.content)
    }

    /// Its state.
    pub fn note(self) -> Option<KindId> {
        (self.note != NONE).then_some(self.note)
    }

    /// The region that it belongs to.
    pub fn region(self) -> Option<u16> {
        (self.region != NONE).then_some(self.region)
    }

    /// Its content, or else its terrain.
    pub fn kind(self) -> KindId {
        // Contents are scattered, so in a pass over the map a branch would often be guessed wrong.
        std::hint::select_unpredictable(self.content == NONE, self.terrain, self.content)
    }

    /// It has no branch, so that a loop over a row can test several tiles at once.
    pub(crate) fn is(self, region: u16, kind: KindId) -> bool {
        (self.region == region) & (self.kind() == kind)
    }
}

/// A dense grid of tiles. Copies share their rows, so a copy costs nothing and a change one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    rows: Arc<Vec<Arc<Vec<Tile>>>>,
    kinds: Arc<Vec<Kind>>,
}

impl TileMap {
    /// A map that is all of the first kind, and in no region.
    ///
    /// # Errors
    /// A side of 0 or of over 4,096, no kinds or too many, or a kind that has no name.
    pub fn new(width: u32, height: u32, kinds: Vec<Kind>) -> Result<Self, MapError> {
        if ![width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(MapError(format!(
                "a map of {width} × {height} is outside the limits of 1 × 1 and 4,096 × 4,096"
            )));
        }
        let is_named = |kind: &Kind| {
            let (Plural::Name(several) | Plural::Phrase(several)) = &kind.plural;
            [&kind.name, &kind.one, several].iter().all(|it| !it.is_empty())
        };
        if !(1..usize::from(NONE)).contains(&kinds.len()) || !kinds.iter().all(is_named) {
            return Err(MapError(
                "a map needs 1 to 65,534 kinds, each with its three names".into(),
            ));
        }
        let row = Arc::new(vec![Tile::new(0); width as usize]);
        Ok(Self { rows: Arc::new(vec![row; height as usize]), kinds: Arc::new(kinds) })
    }

    /// The same tiles, with other names for their kinds, as after a change of language.
    ///
    /// # Errors
    /// Fewer kinds than it has, or kinds that [`new`](Self::new) would refuse.
    pub fn with_kinds(&self, kinds: Vec<Kind>) -> Result<Self, MapError> {
        if kinds.len() < self.kinds.len() {
            return Err(MapError(format!("the map needs all its {} kinds", self.kinds.len())));
        }
        Ok(Self { rows: self.rows.clone(), ..Self::new(1, 1, kinds)? })
    }

    /// How many columns it has.
    pub fn width(&self) -> u32 {
        self.rows[0].len() as u32
    }

    /// How many rows it has.
    pub fn height(&self) -> u32 {
        self.rows.len() as u32
    }

    /// The kinds that it was made with.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// The tile here; `None` off the map.
    pub fn get(&self, spot: Spot) -> Option<Tile> {
        self.rows.get(spot.y as usize)?.get(spot.x as usize).copied()
    }

    /// Changes a tile.
    ///
    /// # Errors
    /// A spot off the map, or a kind that the map does not have. Nothing is then changed.
    pub fn set(&mut self, spot: Spot, tile: Tile) -> Result<(), MapError> {
        let Spot { x, y } = spot;
        let Some(old) = self.get(spot) else {
            return Err(MapError(format!("the spot {x}, {y} is off the map")));
        };
        let kinds = [tile.terrain, tile.kind(), tile.note().unwrap_or(0)];
        if kinds.iter().any(|&kind| usize::from(kind) >= self.kinds.len()) {
            return Err(MapError(format!("the tile at {x}, {y} has a kind that the map lacks")));
        }
        if old != tile {
            Arc::make_mut(&mut Arc::make_mut(&mut self.rows)[y as usize])[x as usize] = tile;
        }
        Ok(())
    }

    /// Every spot and its tile, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Spot, Tile)> {
        self.rows
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).map(move |(&tile, x)| (Spot::new(x, y), tile)))
    }

    pub(crate) fn row(&self, y: u32) -> &[Tile] {
        &self.rows[y as usize]
    }

    pub(crate) fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[usize::from(id)]
    }

    /// The tile here, if it is in this region.
    pub(crate) fn within(&self, region: u16, spot: Spot) -> Option<Tile> {
        self.get(spot).filter(|tile| tile.region == region)
    }
}

//! Tile maps that can be explored by ear.
//!
//! A game keeps a [`TileMap`] and puts a [`Map`] of it on its screen. The engine then owns the
//! cursor, and gives the player commands to move, look around, search, set bookmarks and build.
//!
//! ```
//! use curbcut::map::{Kind, Map, Spot, Tile, TileMap};
//! use curbcut::{Action, Game, Reply, Screen};
//!
//! struct Orchard(TileMap);
//!
//! impl Game for Orchard {
//!     fn screen(&self) -> Screen {
//!         let map = Map::new("orchard", &self.0).region("Orchard", Some(Spot::new(0, 0)));
//!         Screen::new("play", "Orchard").map(map)
//!     }
//!
//!     fn act(&mut self, _: Action) -> Reply {
//!         Reply::new()
//!     }
//! }
//!
//! let kinds = vec![Kind::new("Grass", "grass", "grass"), Kind::new("Tree", "tree", "trees")];
//! let mut tiles = TileMap::new(2, 1, kinds)?;
//! tiles.set(Spot::new(0, 0), Tile::new(0).in_region(0))?;
//! tiles.set(Spot::new(1, 0), Tile::new(0).in_region(0).holding(1))?;
//!
//! let mut sim = curbcut::testing::Sim::open(Orchard(tiles), "speech=voice");
//! sim.tap("ArrowRight");
//! assert_eq!(sim.take_spoken().last().unwrap(), "Tree, 2, 1");
//! assert_eq!(sim.caption(), "Tree");
//! # Ok::<(), curbcut::map::MapError>(())
//! ```

mod area;
mod building;
mod description;
mod matches;
mod pan;
mod tiles;

pub(crate) use area::Area;
pub(crate) use building::Site;
pub use building::{Building, Rule};
pub(crate) use description::Tool;
pub use description::{Cursor, Map, Resource};
pub(crate) use matches::{Matches, Sought};
pub(crate) use pan::Pan;
pub(crate) use tiles::Plural;
pub use tiles::{Kind, KindId, MapError, Spot, Tile, TileMap};

//! One archipelago, and all that has been done to it.

mod advice;
mod goals;
mod labour;
mod learning;
mod orders;
mod production;
mod refusal;
mod saving;
mod sites;
mod time;

use crate::kinds::*;
use crate::{Craft, Design, Difficulty, Good, ISLANDS, Stock, terrain};
pub use advice::Step;
use curbcut::map::{KindId, Spot, Tile, TileMap};
pub use goals::Goal;
pub(crate) use goals::Standing;
pub use labour::{Activity, Worker};
pub(crate) use orders::Order;
pub(crate) use production::{Hitch, INPUT, per_minute};
pub use refusal::Refusal;
pub(crate) use time::Event;

const WOOD_PER_TREE: u32 = 3;
const DAY_TICKS: u32 = 60;
const FELLING_TICKS: u32 = 11;
const GROWING_TICKS: u32 = 240;
/// How long a workplace takes over one batch.
const BATCH_TICKS: u32 = 10;
/// Workplaces rest at this amount, so a game that is left alone comes to a stop.
const FULL_STORE: u32 = 400;

/// A building, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Plot {
    spot: Spot,
    design: &'static Design,
    is_built: bool,
    /// Ticks of work on the building, and once it is built, on its next batch.
    work: u32,
}

/// Goods that came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    /// Where they were made.
    pub spot: Spot,
    /// What they are.
    pub good: Good,
    /// How many.
    pub amount: u32,
}

/// The state of one game.
#[derive(Clone, Debug)]
pub struct World {
    seed: u32,
    difficulty: Difficulty,
    /// The islands as they were found, which is what removing a building goes back to.
    wild: TileMap,
    tiles: TileMap,
    ticks: u32,
    goals_done: usize,
    /// The day on which the last goal was met. A game from a save of version 1 may have none.
    last_day: Option<u32>,
    crafts: Vec<Craft>,
    felled: u32,
    stock: Stock,
    plots: Vec<Plot>,
    /// Trees to fell, in order, with the ticks of work done on each.
    marks: Vec<(Spot, u32)>,
    /// Each with its age in ticks.
    saplings: Vec<(Spot, u32)>,
    workers: Vec<Worker>,
    gains: Vec<Gain>,
    /// The orders of this visit, the latest last, for Undo.
    orders: Vec<Order>,
}

impl World {
    /// Untouched islands, and two workers.
    pub fn new(seed: u32, difficulty: Difficulty) -> Self {
        let wild = terrain::generate(seed);
        let keep = ISLANDS[0].1;
        Self {
            seed,
            difficulty,
            tiles: wild.clone(),
            wild,
            ticks: 0,
            goals_done: 0,
            last_day: None,
            crafts: Vec::new(),
            felled: 0,
            stock: Stock::default(),
            plots: Vec::new(),
            marks: Vec::new(),
            saplings: Vec::new(),
            workers: vec![Worker::at(keep.offset(-1, 1)), Worker::at(keep.offset(1, 1))],
            gains: Vec::new(),
            orders: Vec::new(),
        }
    }

    /// What the islands were made from.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// How much its goals ask for.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The map. A tile's region is its island's place in [`ISLANDS`], and a kind's name is its id.
    pub fn tiles(&self) -> &TileMap {
        &self.tiles
    }

    /// How much time has passed. A tick is a second at the starting speed.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Counted from 1. A day is a minute at the starting speed.
    pub fn day(&self) -> u32 {
        self.ticks / DAY_TICKS + 1
    }

    /// The day on which the last lighthouse was lit.
    pub fn last_day(&self) -> Option<u32> {
        self.last_day
    }

    pub(crate) fn wood_per_tree(&self) -> u32 {
        WOOD_PER_TREE * if self.knows(Craft::Forestry) { 2 } else { 1 }
    }

    /// What is in the stores, which all the islands share.
    pub fn stock(&self) -> Stock {
        self.stock
    }

    /// Everyone who lives here.
    pub fn workers(&self) -> &[Worker] {
        &self.workers
    }

    /// What came in on the last tick.
    pub fn gains(&self) -> &[Gain] {
        &self.gains
    }

    /// How far along the felling, growing, building or batch at this spot is, from 0 to 1.
    pub fn progress(&self, spot: Spot) -> Option<f32> {
        self.work_at(spot).map(|(done, all)| done as f32 / all as f32)
    }

    /// Ticks done, and ticks in all.
    pub(crate) fn work_at(&self, spot: Spot) -> Option<(u32, u32)> {
        let find = |list: &[(Spot, u32)], all: u32| {
            list.iter().find(|(each, _)| *each == spot).map(|&(_, done)| (done, all))
        };
        match self.plot(spot) {
            Some(plot) if !plot.is_built => Some((plot.work, plot.design.work)),
            Some(plot) => (plot.design.makes.is_some() && self.tile(spot).note().is_none())
                .then_some((plot.work, BATCH_TICKS)),
            None => find(&self.marks, FELLING_TICKS).or(find(&self.saplings, GROWING_TICKS)),
        }
    }

    /// Whether work can be ordered on this island. Each finished harbour opens one more.
    pub fn is_open(&self, island: u16) -> bool {
        u32::from(island) <= self.built(HARBOUR)
    }

    /// How many of a building there are, finished or not.
    pub fn standing(&self, kind: KindId) -> u32 {
        self.plots_of(kind).count() as u32
    }

    /// Where every building is, finished or not.
    pub(crate) fn building_spots(&self) -> impl Iterator<Item = Spot> {
        self.plots.iter().map(|plot| plot.spot)
    }

    /// Whether the player has yet to do anything.
    pub(crate) fn is_untouched(&self) -> bool {
        self.ticks == 0 && self.marks.is_empty()
    }

    /// Whether the player has done anything here but let time pass.
    pub(crate) fn has_work(&self) -> bool {
        self.goals_done > 0 || self.felled > 0 || !self.marks.is_empty() || !self.plots.is_empty()
    }

    fn built(&self, kind: KindId) -> u32 {
        self.plots_of(kind).filter(|plot| plot.is_built).count() as u32
    }

    fn plots_of(&self, kind: KindId) -> impl Iterator<Item = &Plot> {
        self.plots.iter().filter(move |plot| plot.design.kind == kind)
    }

    fn plot(&self, spot: Spot) -> Option<&Plot> {
        self.plots.iter().find(|plot| plot.spot == spot)
    }

    /// Off the map, it is all sea.
    pub(crate) fn tile(&self, spot: Spot) -> Tile {
        self.tiles.get(spot).unwrap_or(Tile::new(SEA))
    }

    fn set_content(&mut self, spot: Spot, content: Option<KindId>, note: Option<KindId>) {
        let tile = self.tile(spot).holding(content).noted(note);
        terrain::put(&mut self.tiles, spot, tile);
    }

    fn set_note(&mut self, spot: Spot, note: Option<KindId>) {
        self.set_content(spot, self.tile(spot).content(), note);
    }
}

//! All that stands on the ground, as a list of sprites.

use bevy::prelude::*;
use curbcut::map::{Cursor, KindId, Spot, Tile};
use curbcut_island::art::motion::{Motion, is_at_work};
use curbcut_island::art::paint::Sprite;
use curbcut_island::art::point::{astray, point_of, scatter, swing};
use curbcut_island::art::{self, food, homes, marks, people, sea, works};
use curbcut_island::kinds::*;
use curbcut_island::{Activity, Design, ISLANDS, World, rhythm};

/// Buildings are drawn this much larger, to stand out among the trees.
const BUILDING_SIZE: f32 = 1.18;
/// Added to a thing's depth, to put it over or under all that stands on the ground.
const ABOVE: f32 = 200.0;

#[derive(Clone, Copy)]
pub struct Thing {
    pub sprite: Sprite,
    /// The middle of its cell, in tiles.
    pub middle: Vec2,
    /// The greater is in front.
    pub depth: f32,
    pub size: f32,
    pub zoom: f32,
    /// Clockwise.
    pub turns: f32,
    pub mirrored: bool,
    pub opacity: f32,
}

impl Thing {
    fn new(sprite: Sprite, at: curbcut_sketch::DVec2) -> Self {
        let middle = vec2(at.x as f32, at.y as f32) + 0.5;
        Self {
            sprite,
            middle,
            depth: middle.y,
            size: 1.0,
            zoom: 1.0,
            turns: 0.0,
            mirrored: false,
            opacity: 1.0,
        }
    }

    fn building(sprite: Sprite, spot: Spot) -> Self {
        Self { size: BUILDING_SIZE, ..Self::new(sprite, point_of(spot)).moved(0.0, -0.06) }
    }

    /// It keeps its depth.
    fn moved(self, x: f32, y: f32) -> Self {
        Self { middle: self.middle + vec2(x, y), ..self }
    }

    fn above(self) -> Self {
        Self { depth: self.depth + ABOVE, ..self }
    }
}

pub fn on_tile(world: &World, spot: Spot, tile: Tile, clock: f64) -> Vec<Thing> {
    let Some(kind) = tile.content() else { return Vec::new() };
    let mut things = vec![standing(kind, spot)];
    match (tile.note(), kind) {
        (Some(BUILDING), _) => {
            things[0].opacity = 0.3 + 0.7 * world.progress(spot).unwrap_or(0.0);
            things.insert(0, Thing::building(marks::FOOTINGS, spot));
            things.push(Thing::building(marks::SCAFFOLD, spot));
        }
        (Some(MARKED), _) => things.push(Thing::new(marks::MARKED, point_of(spot)).above()),
        (Some(IDLE), _) => things.push(Thing::new(marks::IDLE, point_of(spot)).above()),
        (_, COTTAGE) => things.extend(smoke(spot, vec2(-0.13, -0.58), clock)),
        (_, SMITHY) => things.extend(smoke(spot, vec2(0.27, -0.62), clock)),
        _ => {}
    }
    if kind == WINDMILL && tile.note() != Some(BUILDING) {
        let sails = Thing::new(food::SAILS, point_of(spot)).moved(-0.03, -0.34);
        things.push(Thing {
            size: 1.1,
            turns: (0.1 + clock * rhythm::SAILS).fract() as f32,
            ..sails
        });
    }
    things
}

fn standing(kind: KindId, spot: Spot) -> Thing {
    match (art::of_content(kind, spot), kind) {
        (sprite, TREE | SAPLING | ROCK | ORE) => Thing::new(sprite, astray(spot, 0.1)),
        (sprite, _) => Thing::building(sprite, spot),
    }
}

fn smoke(spot: Spot, chimney: Vec2, clock: f64) -> [Thing; 3] {
    [0.0, 1.0, 2.0].map(|puff| {
        let age = (clock * rhythm::SMOKE + puff / 3.0 + scatter(spot, 10)).fract() as f32;
        let puff = Thing::new(works::PUFF, point_of(spot))
            .moved(chimney.x + 0.22 * age * age, chimney.y - 0.42 * age);
        Thing { zoom: 0.6 + age, opacity: (age * 6.0).min(1.0 - age), ..puff.above() }
    })
}

pub fn workers(world: &World, motion: &Motion) -> Vec<Thing> {
    let mut things = Vec::new();
    for (index, (worker, figure)) in world.workers().iter().zip(&motion.figures).enumerate() {
        let part = |sprite| Thing { mirrored: figure.faces_west, ..Thing::new(sprite, figure.at) };
        let body = part([people::IN_RED, people::IN_BLUE, people::IN_WHITE][index % 3]);
        let phase = |rate: f64| swing(motion.clock * rate + index as f64 * 0.37) as f32;
        let under = world.tiles().get(Spot::new(body.middle.x as u32, body.middle.y as u32));
        if under.is_some_and(|tile| matches!(tile.terrain(), SEA | WATER)) && !is_at_work(worker) {
            things.extend([body.moved(0.0, 0.06), part(sea::BOAT)]);
            continue;
        }
        let is_striding = figure.is_walking() && phase(rhythm::STRIDES) > 0.5;
        things.extend([part(if is_striding { people::STRIDING } else { people::STANDING }), body]);
        if is_at_work(worker) {
            let tool = part(if worker.activity == Activity::Felling {
                people::AXE
            } else {
                people::MALLET
            });
            let facing = if figure.faces_west { -1.0 } else { 1.0 };
            let turns = facing * (0.03 + 0.22 * phase(rhythm::BLOWS));
            things.push(Thing { turns, ..tool.moved(0.08 * facing, 0.08) });
        }
    }
    things
}

/// Goods rise from where they were won.
pub fn gains(motion: &Motion, reduced_motion: bool) -> impl Iterator<Item = Thing> {
    motion.gains().map(move |(gain, age)| {
        let age = if reduced_motion { 0.4 } else { age as f32 };
        let good =
            Thing::new(art::of_good(gain.good), point_of(gain.spot)).moved(0.0, -0.3 - 0.6 * age);
        Thing { size: 1.4, opacity: (4.0 * (1.0 - age)).min(1.0), ..good.above() }
    })
}

/// The building in hand, and where it can go.
pub fn placing(world: &World, cursor: &Cursor) -> Option<Vec<Thing>> {
    let ((id, fits), tile) = (cursor.placing.as_ref()?, world.tiles().get(cursor.spot)?);
    let design = Design::named(id)?;
    let sites = world.sites(design, tile.region()?).filter(|&spot| spot != cursor.spot);
    let sites = sites.map(|spot| Thing { depth: 0.0, ..Thing::new(marks::SITE, point_of(spot)) });
    let ghost =
        Thing { opacity: if *fits { 0.85 } else { 0.4 }, ..standing(design.kind, cursor.spot) };
    Some(sites.chain((*fits || tile.content().is_none()).then_some(ghost)).collect())
}

/// What makes a sea chart of the whole archipelago.
pub fn ornaments() -> impl Iterator<Item = Thing> {
    let large = |sprite, spot: Spot, size| Thing { size, ..Thing::new(sprite, point_of(spot)) };
    let keeps = ISLANDS.map(|(_, keep)| large(homes::KEEP, keep, 3.4));
    let at_sea = [(sea::COMPASS, 52, 51, 11.0), (sea::SHIP, 7, 37, 5.0), (sea::SHIP, 30, 3, 3.2)];
    at_sea.map(|(sprite, x, y, size)| large(sprite, Spot::new(x, y), size)).into_iter().chain(keeps)
}

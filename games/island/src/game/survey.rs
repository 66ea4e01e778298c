//! What a tile is doing, or what it would be good for.

use super::{crafts, guide};
use crate::kinds::*;
use crate::world::{Hitch, INPUT, per_minute};
use crate::{DESIGNS, Design, World};
use curbcut::map::Spot;

pub(super) fn tile(world: &World, spot: Spot) -> String {
    let tile = world.tile(spot);
    match (tile.kind(), Design::of(tile.kind())) {
        (_, Some(design)) => format!("{}, {}.", design.name(), state(world, design, spot)),
        (TREE, _) => format!("Felling it gives {} wood. It grows back.", world.wood_per_tree()),
        (SAPLING, _) => format!("Sapling, {}% grown.", percent(world, spot)),
        (KEEP, _) => keep(world),
        _ => uses(world, spot),
    }
}

/// What a building here would do, to follow "It will".
pub(super) fn promise(world: &World, design: &Design, spot: Spot) -> Option<String> {
    match world.beds(design, spot) {
        0 => output(world, design, spot).map(|output| format!("make {output}")),
        beds => Some(format!("house {beds}")),
    }
}

fn output(world: &World, design: &Design, spot: Spot) -> Option<String> {
    let made = design.makes?.counted(per_minute(world.batch(design, spot)));
    Some(match design.takes {
        Some(input) => format!("{made} a minute, from {}", input.counted(per_minute(INPUT))),
        None => format!("{made} a minute"),
    })
}

/// How the building here is doing, as a sentence.
pub(super) fn detail(world: &World, spot: Spot) -> Option<String> {
    let mut text = state(world, Design::of(world.tile(spot).kind())?, spot) + ".";
    text.get_mut(..1)?.make_ascii_uppercase();
    Some(text)
}

pub(super) fn keep(world: &World) -> String {
    guide::join([Some("The keeps share one store of goods.".into()), crafts::known(world)])
}

fn percent(world: &World, spot: Spot) -> u32 {
    world.work_at(spot).map_or(0, |(done, all)| done * 100 / all)
}

/// To follow a building's name.
fn state(world: &World, design: &Design, spot: Spot) -> String {
    if world.tile(spot).note() == Some(BUILDING) {
        return format!("{}% built", percent(world, spot));
    }
    match (world.hitch(spot), output(world, design, spot), world.beds(design, spot)) {
        (Some(Hitch::NoWorker), ..) => "it has no worker. Homes bring more".into(),
        (Some(Hitch::StoreFull), ..) => "resting. The store is full".into(),
        (Some(Hitch::Lacks(input)), ..) => format!("it has no {} to spare", input.noun(2)),
        (None, Some(output), _) => format!("making {output}"),
        (None, None, 0) => design.purpose.into(),
        (None, None, beds) => format!("housing {beds}"),
    }
}

/// The workplaces that the ground suits, even on an island that is not yet open.
fn uses(world: &World, spot: Spot) -> String {
    let offer = |design: &Design| {
        let output = output(world, design, spot).filter(|_| world.suits(design, spot))?;
        Some(format!("A {} here would make {output}.", design.id()))
    };
    // A smithy can go on any grass, which is worth saying only where a mine helps it.
    let is_notable = |design: &&Design| design.kind != SMITHY || world.batch(design, spot) > 1;
    let offers: Vec<_> = DESIGNS.iter().filter(is_notable).filter_map(offer).collect();
    match world.tile(spot).kind() {
        _ if !offers.is_empty() => offers.join(" "),
        GRASS => "Room for a home.".into(),
        SAND => "Room for a harbour.".into(),
        WATER => "Nothing can be built on water.".into(),
        _ => "Too near a workplace that uses this ground.".into(),
    }
}

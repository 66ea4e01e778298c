//! What a tile is doing, or what it would be good for.

use super::{crafts, guide};
use crate::kinds::*;
use crate::wording::{Blanks, about, amount};
use crate::world::{Hitch, INPUT, per_minute};
use crate::{DESIGNS, Design, World};
use curbcut::Catalogue;
use curbcut::map::Spot;

pub(super) fn tile(world: &World, words: &Catalogue, spot: Spot) -> String {
    state(world, words, spot, "survey").unwrap_or_else(|| match world.tile(spot).kind() {
        TREE => words.fill("tree-gives", &[("count", &world.wood_per_tree())]),
        SAPLING => words.fill("sapling-grown", &[("percent", &percent(world, spot))]),
        KEEP => keep(world, words),
        _ => uses(world, words, spot),
    })
}

/// What a building that has just been ordered here will do.
pub(super) fn promise(
    world: &World,
    words: &Catalogue,
    design: &Design,
    spot: Spot,
) -> Option<String> {
    Some(match world.beds(design, spot) {
        0 => about(words, "will-make", design, &[("rate", &rate(world, words, design, spot)?)]),
        beds => about(words, "will-house", design, &[("count", &beds)]),
    })
}

/// What a workplace here makes; `None` for any other building.
fn rate(world: &World, words: &Catalogue, design: &Design, spot: Spot) -> Option<String> {
    let goods = amount(words, design.makes?, per_minute(world.batch(design, spot)));
    Some(match design.takes.map(|input| amount(words, input, per_minute(INPUT))) {
        Some(input) => words.fill("rate-from", &[("goods", &goods), ("input", &input)]),
        None => words.fill("rate", &[("goods", &goods)]),
    })
}

/// How the building here is doing, without its name.
pub(super) fn detail(world: &World, words: &Catalogue, spot: Spot) -> Option<String> {
    state(world, words, spot, "detail")
}

pub(super) fn keep(world: &World, words: &Catalogue) -> String {
    guide::join(words, [Some(words.phrase("keeps-share")), crafts::known(world, words)])
}

fn percent(world: &World, spot: Spot) -> u32 {
    world.work_at(spot).map_or(0, |(done, all)| done * 100 / all)
}

/// How the building here is doing, in a phrase whose key starts with `form`.
fn state(world: &World, words: &Catalogue, spot: Spot, form: &str) -> Option<String> {
    let design = Design::of(world.tile(spot).kind())?;
    let say =
        |state: &str, more: Blanks<'_>| about(words, &format!("{form}-{state}"), design, more);
    if world.tile(spot).note() == Some(BUILDING) {
        return Some(say("building", &[("percent", &percent(world, spot))]));
    }
    Some(match (world.hitch(spot), rate(world, words, design, spot), world.beds(design, spot)) {
        (Some(Hitch::NoWorker), ..) => say("no-worker", &[]),
        (Some(Hitch::StoreFull), ..) => say("full", &[]),
        (Some(Hitch::Lacks(input)), ..) => say(&format!("lacks-{}", input.id()), &[]),
        (None, Some(rate), _) => say("making", &[("rate", &rate)]),
        (None, None, 0) => say(design.id(), &[]),
        (None, None, beds) => say("housing", &[("count", &beds)]),
    })
}

/// The workplaces that the ground suits, even on an island that is not yet open.
fn uses(world: &World, words: &Catalogue, spot: Spot) -> String {
    let offer = |design: &Design| {
        let rate = rate(world, words, design, spot).filter(|_| world.suits(design, spot))?;
        Some(about(words, "would-make", design, &[("rate", &rate)]))
    };
    // A smithy can go on any grass, which is worth saying only where a mine helps it.
    let is_notable = |design: &&Design| design.kind != SMITHY || world.batch(design, spot) > 1;
    let offers = words.sentences(DESIGNS.iter().filter(is_notable).filter_map(offer));
    words.phrase(match world.tile(spot).kind() {
        _ if !offers.is_empty() => return offers,
        GRASS => "room-for-home",
        SAND => "room-for-harbour",
        WATER => "no-room-water",
        _ => "no-room",
    })
}

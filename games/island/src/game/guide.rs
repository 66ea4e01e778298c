//! The goal and the next step, in words.

use crate::kinds::*;
use crate::{Design, ISLANDS, Step, World};

const OPENING: &str = "The fleet will return when three islands show a light.";
pub(super) const CROSSING: &str = "To get there, choose More, then Next Island.";
const FINISHED: &str = "All three lighthouses are lit. Build as you please.";

/// What is shown on the map's screen, and spoken on coming to it.
pub(super) fn arrival(world: &World) -> String {
    join([world.is_untouched().then(|| OPENING.into()), Some(heading(world)), step(world, None)])
}

/// The answer to Goal, for a player whose cursor is on this island.
pub(super) fn goal(world: &World, island: Option<u16>) -> String {
    let standing = world.standing_of_goal().map(|standing| format!("{standing}."));
    join([Some(heading(world)), standing, step(world, island)])
}

pub(super) fn heading(world: &World) -> String {
    world.goal().map_or(FINISHED.into(), |goal| {
        format!("Goal {} of {}: {}.", goal.number, goal.count, goal.text)
    })
}

/// It names the commands that it takes. `cursor` is the player's island, where that is known.
pub(super) fn step(world: &World, cursor: Option<u16>) -> Option<String> {
    let deed = match world.next_step()? {
        Step::Wait => return Some("Next: wait.".into()),
        Step::SaveFor(design) => {
            let missing = world.price(design)?.less(world.stock());
            return Some(format!("Next: wait. For a {}, you are short of {missing}.", design.id()));
        }
        Step::Chop(1) => "find a tree, and chop it".into(),
        Step::Chop(trees) => format!("find trees, and chop {trees}"),
        // Any open island will do, so none is named.
        Step::Build(design, _) if design.beds > 0 && cursor.is_none() => {
            return Some(format!("Next: {}.", how_to_build(design)));
        }
        Step::Build(design, _) => how_to_build(design),
    };
    let island = world.island_of_step(cursor)?;
    let name = ISLANDS[usize::from(island)].0;
    Some(match cursor {
        Some(here) if here != island => {
            format!("Next, on {name}: {deed}. {CROSSING}")
        }
        None if world.standing(HARBOUR) > 0 => format!("Next, on {name}: {deed}."),
        _ => format!("Next: {deed}."),
    })
}

/// The next step, for a player who has just been led to its place.
pub(super) fn step_here(world: &World) -> String {
    match world.next_step() {
        Some(Step::Chop(_)) => "Next: chop this tree.".into(),
        Some(Step::Build(design, _)) => format!("Next, here: {}.", how_to_build(design)),
        _ => step(world, None).unwrap_or(FINISHED.into()),
    }
}

fn how_to_build(design: &Design) -> String {
    format!("build a {}, from {}", design.id(), design.category)
}

pub(super) fn join(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

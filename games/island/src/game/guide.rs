//! The goal and the next step, in words.

use crate::kinds::*;
use crate::wording::{self, about};
use crate::world::Standing;
use crate::{Design, Step, World};
use curbcut::Catalogue;

/// What is shown on the map's screen, and spoken on coming to it.
pub(super) fn arrival(world: &World, words: &Catalogue) -> String {
    let opening = world.is_untouched().then(|| words.phrase("opening"));
    join(words, [opening, Some(heading(world, words)), step(world, words, None)])
}

/// The answer to Goal, for a player whose cursor is on this island.
pub(super) fn goal(world: &World, words: &Catalogue, island: Option<u16>) -> String {
    let standing = world.standing_of_goal().map(|standing| match standing {
        Standing::Has(count) => words.fill("standing-count", &[("count", &count)]),
        Standing::Short(missing) => wording::shortage(words, "standing-short", missing),
        Standing::Built(design, percent) => {
            about(words, "standing-built", design, &[("percent", &percent)])
        }
    });
    join(words, [Some(heading(world, words)), standing, step(world, words, island)])
}

pub(super) fn heading(world: &World, words: &Catalogue) -> String {
    let Some(goal) = world.goal() else { return words.phrase("finished") };
    let task = goal.text(words);
    words.fill("heading", &[("number", &goal.number), ("total", &goal.count), ("task", &task)])
}

/// It names the commands that it takes. `cursor` is the player's island, where that is known.
pub(super) fn step(world: &World, words: &Catalogue, cursor: Option<u16>) -> Option<String> {
    let step = world.next_step()?;
    let island = world.island_of_step(cursor);
    let must_cross = cursor.is_some() && cursor != island;
    // Any open island will do for a home, so none is named.
    let is_home = matches!(step, Step::Build(design, _) if design.beds > 0);
    let is_named = must_cross || cursor.is_none() && world.standing(HARBOUR) > 0 && !is_home;
    let island = island.map(|island| wording::island(words, island)).unwrap_or_default();
    let crossing = must_cross.then(|| words.phrase("how-to-cross"));
    let (deed, more) = match step {
        Step::Wait => (words.phrase("next-wait"), None),
        Step::SaveFor(design) => {
            let missing = world.price(design)?.less(world.stock());
            let (goods, count) = (wording::goods(words, missing), missing.total());
            let short = about(words, "short-for", design, &[("goods", &goods), ("count", &count)]);
            (words.phrase("next-wait"), Some(short))
        }
        Step::Chop(count) => {
            let key = if is_named { "next-chop-on" } else { "next-chop" };
            (words.fill(key, &[("island", &island), ("count", &count)]), crossing)
        }
        Step::Build(design, _) => {
            let key = if is_named { "next-build-on" } else { "next-build" };
            let how = crossing.unwrap_or_else(|| how_to_build(words, design));
            (about(words, key, design, &[("island", &island)]), Some(how))
        }
    };
    Some(join(words, [Some(deed), more]))
}

/// The next step, for a player who has just been led to its place.
pub(super) fn step_here(world: &World, words: &Catalogue) -> String {
    match world.next_step() {
        Some(Step::Chop(_)) => words.phrase("next-chop-here"),
        Some(Step::Build(design, _)) => words
            .sentences([about(words, "next-build-here", design, &[]), how_to_build(words, design)]),
        _ => step(world, words, None).unwrap_or_else(|| words.phrase("finished")),
    }
}

fn how_to_build(words: &Catalogue, design: &Design) -> String {
    words.fill("how-to-build", &[("category", &words.phrase(design.category))])
}

pub(super) fn join(
    words: &Catalogue,
    sentences: impl IntoIterator<Item = Option<String>>,
) -> String {
    words.sentences(sentences.into_iter().flatten())
}

//! What the checker needs to know of the game.

use crate::{Adventure, Move, Scene, rhythm};
use curbcut::check::Checker;
use curbcut::{Choice, Millis};
use curbcut_adventure_story::{Beat, CHAPTERS, Cause, beats};

/// A checker of a first visit, which is led through every beat and to both endings.
pub fn checker() -> Checker<Adventure> {
    let mut checker = Checker::new(Adventure::default())
        .budget(500)
        .screens(["title", "chapters", "scene", "bag", "talk", "end"])
        .screens(beats().map(|beat| format!("beat:{}", beat.id)))
        .kept(|game| game.steps_kept() as u64)
        .guide("new", |game, offered| onward(game, offered, "stay"));
    let mut opening =
        vec![Move::Chapters.to_id(), Move::Chapter(CHAPTERS.len()).to_id()].into_iter();
    checker = checker.guide("", move |game, offered| {
        opening.next().or_else(|| onward(game, offered, "go-home"))
    });
    for (name, rate) in rhythm::RATES {
        checker = checker.flash(name, (1000.0 / rate) as Millis);
    }
    checker
}

/// The next choice of a player who brings about every beat in turn, except one ending.
fn onward(game: &Adventure, offered: &[String], shunned: &str) -> Option<String> {
    let scene = game.scene();
    let beat = scene.progress.to_come().find(|beat| beat.id != shunned);
    let steps = beat.map(|beat| steps_to(beat, &scene)).unwrap_or_default();
    let steps = ["wait".into()].into_iter().chain(steps).chain(["curbcut:next".into()]);
    steps.into_iter().find(|id| offered.contains(id))
}

/// The choices that lead to a beat, with the last first.
fn steps_to(beat: &Beat, scene: &Scene<'_>) -> Vec<String> {
    let things = scene.progress.place.things;
    let (Cause::Use(id) | Cause::Look(id) | Cause::With(_, id) | Cause::Ask(id)) = beat.cause
    else {
        return vec![Move::Hint.to_id()];
    };
    let way = things.iter().find(|thing| thing.leads_to.is_some());
    if let Some(way) = way.filter(|_| things.iter().all(|thing| thing.id != id)) {
        return vec![Move::Thing(way.id.into()).to_id()];
    }
    let thing = Move::Thing(id.into()).to_id();
    match beat.cause {
        Cause::With(keepsake, _) if scene.progress.hand.is_none() => {
            vec![Move::Hold(keepsake.into()).to_id(), Move::Bag.to_id()]
        }
        // Look takes whatever is highlighted, so she goes to it first.
        Cause::Look(_) if scene.attending == Some(id) => {
            vec![format!("curbcut:look.{thing}"), "curbcut:look".into()]
        }
        _ => vec![Move::Ask(beat.id.into()).to_id(), thing],
    }
}

//! What is told as time passes. News ends a wait, so routine work is never news.

use super::guide;
use crate::kinds::*;
use crate::terrain::islands;
use crate::wording::{self, about};
use crate::world::{Event, Hitch};
use crate::{Design, Step, World, tunes};
use curbcut::map::Spot;
use curbcut::{Catalogue, Cue, Reply, Sound};

pub(super) fn tick(world: &mut World, words: &Catalogue) -> Reply {
    let (step_before, was_finished) = (world.next_step(), world.is_finished());
    let hands_before = world.hands_dealt();
    let events = world.tick();
    let sound = |tune, caption: &str| {
        Reply::new().sound(Sound::from(Cue::Tune(tune)).caption(words.phrase(caption)))
    };
    if world.is_finished() && !was_finished {
        return sound(&tunes::ENDING, "sound-ending");
    }
    let step = world.next_step();
    let has_new_step = matches!(step, Some(Step::Build(..))) && step != step_before
        || matches!(
            (step_before, step),
            (Some(Step::Wait | Step::SaveFor(_)), Some(Step::Chop(_)))
        );

    let reply = match events.last() {
        Some(Event::GoalMet(_)) => sound(&tunes::GOAL, "sound-goal"),
        Some(Event::Built(..)) => sound(&tunes::BUILT, "sound-built"),
        _ if has_new_step => sound(&tunes::READY, "sound-ready"),
        Some(Event::Felled { .. }) => sound(&tunes::FELLED, "sound-felled"),
        None => return Reply::new(),
    };
    // A goal that the last tree meets is news enough.
    let is_moot = |event: &&Event| {
        matches!(event, Event::Felled { .. }) && matches!(events.last(), Some(Event::GoalMet(_)))
    };
    let offer = (world.hands_dealt() > hands_before).then(|| match hands_before {
        0 => words.phrase("crafts-first"),
        _ => words.phrase("crafts-again"),
    });
    let told =
        events.iter().filter(|event| !is_moot(event)).map(|&event| tell(world, words, event));
    let told = guide::join(words, told.chain([offer]));
    if told.is_empty() && !has_new_step {
        return reply;
    }
    reply.news(told).advice(guide::step(world, words, None).unwrap_or_default())
}

fn tell(world: &World, words: &Catalogue, event: Event) -> Option<String> {
    match event {
        Event::Felled { was_last } => was_last.then(|| words.phrase("felled")),
        Event::Built(design, spot) => Some(built(world, words, design, spot)),
        Event::GoalMet(id) => Some(
            words.sentences([words.phrase(&format!("story-{id}")), guide::heading(world, words)]),
        ),
    }
}

fn built(world: &World, words: &Catalogue, design: &Design, spot: Spot) -> String {
    match design.kind {
        HARBOUR => {
            let newest = islands().filter(|&island| world.is_open(island)).last().unwrap_or(0);
            words.fill("built-harbour", &[("island", &wording::island(words, newest))])
        }
        LIGHTHOUSE => words.phrase("built-lighthouse"),
        COTTAGE | LONGHOUSE | WELL => {
            about(words, "built-home", design, &[("count", &world.workers().len())])
        }
        _ if world.hitch(spot) == Some(Hitch::NoWorker) => {
            about(words, "built-no-worker", design, &[])
        }
        _ => about(words, "built", design, &[]),
    }
}

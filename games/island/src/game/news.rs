//! What is told as time passes. News ends a wait, so routine work is never news.

use super::guide;
use crate::kinds::*;
use crate::world::{Event, Hitch};
use crate::{Design, ISLANDS, Step, World, tunes};
use curbcut::map::Spot;
use curbcut::{Cue, Reply, Sound};

pub(super) fn tick(world: &mut World) -> Reply {
    let (step_before, was_finished) = (world.next_step(), world.is_finished());
    let hands_before = world.hands_dealt();
    let events = world.tick();
    if world.is_finished() && !was_finished {
        return Reply::new().sound(Sound::from(Cue::Tune(&tunes::ENDING)).caption("Fanfare"));
    }
    let step = world.next_step();
    let has_new_step = matches!(step, Some(Step::Build(..))) && step != step_before
        || matches!(
            (step_before, step),
            (Some(Step::Wait | Step::SaveFor(_)), Some(Step::Chop(_)))
        );

    let (tune, caption) = match events.last() {
        Some(Event::GoalMet(_)) => (&tunes::GOAL, "Goal met"),
        Some(Event::Built(..)) => (&tunes::BUILT, "Building done"),
        _ if has_new_step => (&tunes::READY, "Ready for the next step"),
        Some(Event::Felled { .. }) => (&tunes::FELLED, "A tree falls"),
        None => return Reply::new(),
    };
    let reply = Reply::new().sound(Sound::from(Cue::Tune(tune)).caption(caption));
    // A goal that the last tree meets is news enough.
    let is_moot = |event: &&Event| {
        matches!(event, Event::Felled { .. }) && matches!(events.last(), Some(Event::GoalMet(_)))
    };
    let offer = (world.hands_dealt() > hands_before).then(|| match hands_before {
        0 => "You can learn a craft: choose More, then Crafts.".into(),
        _ => "New crafts are ready.".into(),
    });
    let told = events.iter().filter(|event| !is_moot(event)).map(|&event| tell(world, event));
    let told = guide::join(told.chain([offer]));
    if told.is_empty() && !has_new_step {
        return reply;
    }
    reply.news(told).advice(guide::step(world, None).unwrap_or_default())
}

fn tell(world: &World, event: Event) -> Option<String> {
    match event {
        Event::Felled { was_last } => was_last.then(|| "The marked trees are down.".into()),
        Event::Built(design, spot) => Some(built(world, design, spot)),
        Event::GoalMet(story) => Some(format!("{story} {}", guide::heading(world))),
    }
}

fn built(world: &World, design: &Design, spot: Spot) -> String {
    let name = design.name();
    match design.kind {
        HARBOUR => {
            let newest = (0..).zip(ISLANDS).filter(|&(island, _)| world.is_open(island)).last();
            format!("Harbour built. {} is open.", newest.map_or("", |(_, (name, _))| name))
        }
        LIGHTHOUSE => "Lighthouse lit.".into(),
        COTTAGE | LONGHOUSE | WELL => format!("{name} built. {} workers.", world.workers().len()),
        _ if world.hitch(spot) == Some(Hitch::NoWorker) => {
            format!("{name} built. It has no worker.")
        }
        _ => format!("{name} built."),
    }
}

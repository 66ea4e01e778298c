//! Runs a game whose rules are systems. They answer later in the frame, or on the next fixed tick,
//! so the engine's turn stays open until then.

use super::entities::{self, Description};
use super::{Played, Rules, Saving};
use crate::host::{self, Host};
use bevy::prelude::*;
use curbcut::host::{Engine, Input, Output};
use curbcut::hotspots::Intent;
use curbcut::{About, Action, Millis, Record, Reply};

/// How long an action waits for a fixed tick. After that, the engine confirms it by itself.
const PATIENCE: Millis = 100;

pub struct Described {
    pub about: About,
    pub saving: Option<Saving>,
}

#[derive(Resource)]
struct Running {
    engine: Engine,
    /// `None` until the game's systems have run once.
    description: Option<Description>,
    /// When the game was asked something that it has yet to answer, and the fixed ticks until then.
    asked: Option<(Millis, u64)>,
    /// An action has gone out since the last screen came in.
    has_acted: bool,
    has_output: bool,
    /// It is stored along with the screen that it belongs to.
    unsaved: Option<Record>,
}

fn running(world: &mut World) -> &mut Running {
    let running = world.resource_mut::<Running>().into_inner();
    running.has_output = true;
    running
}

impl Described {
    fn send_actions(&self, world: &mut World) {
        while let Some(action) = running(world).engine.next_action() {
            self.send(world, 0, action);
        }
    }

    /// Returns whether it was ready.
    fn show_screen(&self, world: &mut World) -> bool {
        let Some(new) = entities::describe(world) else { return false };
        if world.resource::<Running>().description.as_ref() != Some(&new) {
            let running = running(world);
            if let Err(error) = running.engine.show(new.screen.clone()) {
                running.engine.report_broken_screen(&error);
            }
            running.description = Some(new);
        }
        true
    }
}

impl Rules for Described {
    fn start(&self, world: &mut World, stored: Vec<(String, String)>) -> String {
        let host = world.resource::<Host>();
        let about = self.about.clone();
        let about = if self.saving.is_some() { about.saves() } else { about };
        let mut engine = Engine::new(about, host.words.clone());
        engine.start(stored, &host.parameters);
        if let Some(saving) = self.saving {
            (saving.load)(world, &mut engine);
        }
        let running = Running {
            engine,
            description: None,
            asked: None,
            has_acted: true,
            has_output: true,
            unsaved: None,
        };
        world.insert_resource(running);
        self.send_actions(world);
        self.about.id().into()
    }

    fn handle(&self, world: &mut World, at: Millis, input: Input) -> bool {
        let claimed = running(world).engine.handle(at, input);
        self.send_actions(world);
        claimed
    }

    fn send(&self, world: &mut World, _: Millis, action: Action) {
        match (&action, self.saving) {
            (Action::ResetProgress, Some(saving)) => (saving.reset)(world),
            (Action::SavedElsewhere(record), Some(saving)) => (saving.reload)(world, record),
            _ => {}
        }
        // These can come in every frame, so input that waited for them would never catch up.
        let is_routine = matches!(
            action,
            Action::Tick
                | Action::Steer(_)
                | Action::Scene { intent: Intent::Hover | Intent::Leave, .. }
        );
        let asked = (host::now(world), world.resource::<Host>().fixed_ticks);
        let running = running(world);
        running.has_acted = true;
        if !is_routine {
            running.asked = Some(asked);
        }
        let id = match &action {
            Action::Scene { target, .. } => target.id(),
            action => Some(action.id()),
        };
        let entity = id.and_then(|id| running.description.as_ref()?.entities.get(id).copied());
        world.write_message(Played { action, entity });
    }

    fn reply(&self, world: &mut World, at: Millis, reply: Reply) {
        // An answer that nobody asked for may come long after the last input.
        if !self.is_busy(world) {
            self.handle(world, at, Input::Tick);
        }
        running(world).engine.reply(reply);
    }

    fn output(&self, world: &mut World) -> Option<Output> {
        let running = world.resource_mut::<Running>().into_inner();
        let is_ready = !running.has_acted && std::mem::take(&mut running.has_output);
        is_ready.then(|| running.engine.output())
    }

    fn catch_up(&self, world: &mut World, at: Millis) {
        let mut has_arrived = false;
        while !has_arrived && !self.is_busy(world) {
            has_arrived = running(world).engine.advance(at);
            self.send_actions(world);
        }
    }

    fn is_busy(&self, world: &World) -> bool {
        let running = world.resource::<Running>();
        running.asked.is_some() || running.description.is_none()
    }

    fn end_frame(&self, world: &mut World, is_answered: bool) {
        let Running { asked, has_acted, .. } = *world.resource::<Running>();
        let awaits_fixed_tick = asked.is_some_and(|(since, ticks)| {
            ticks == world.resource::<Host>().fixed_ticks
                && host::now(world) < since + PATIENCE
                && !world.resource::<Time<Virtual>>().is_paused()
        });
        if let Some(saving) = self.saving.filter(|it| has_acted || (it.has_changed)(world)) {
            let progress = (saving.save)(world);
            running(world).unsaved = progress;
        }
        if awaits_fixed_tick && !is_answered || !self.show_screen(world) {
            return;
        }
        let running = world.resource_mut::<Running>().into_inner();
        (running.asked, running.has_acted) = (None, false);
        if let Some(progress) = running.unsaved.take() {
            running.engine.save_progress(progress);
        }
    }
}

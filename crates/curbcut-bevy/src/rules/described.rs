//! Runs a game whose rules are systems. They reply later in the frame, or on the next fixed tick,
//! so input is queued and output held back until they have.

use super::entities::{self, Description};
use super::{Played, Rules, Saving, Words};
use crate::host::{self, Host};
use bevy::prelude::*;
use curbcut::host::{Driver, Input, Need, Output};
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
    driver: Driver,
    /// `None` until the game's systems have run once.
    description: Option<Description>,
    /// When the game was asked something that it has yet to answer, and the fixed ticks until then.
    asked: Option<(Millis, u64)>,
    /// An action has gone out since the last screen came in.
    owes_screen: bool,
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
    /// Answers the driver's needs. With `may_stop`, it stops where the systems have to run first.
    fn drive(&self, world: &mut World, may_stop: bool) {
        while let Some(need) = running(world).driver.next_need() {
            match need {
                Need::Act(action) => self.play(world, action),
                Need::Screen => {
                    running(world).owes_screen = true;
                    if may_stop && self.is_busy(world) {
                        return;
                    }
                }
                // Systems can change it unasked, so `end_frame` watches it instead.
                Need::Progress => {}
            }
        }
    }

    fn play(&self, world: &mut World, action: Action) {
        match (&action, self.saving) {
            (Action::Language(words), _) => world.insert_resource(Words(words.clone())),
            (Action::ResetProgress, Some(saving)) => (saving.reset)(world),
            (Action::SavedElsewhere(record), Some(saving)) => {
                let loaded = (saving.load)(world, record);
                let saved = loaded.map(|()| (saving.save)(world).unwrap_or_default());
                running(world).driver.loaded(saved);
            }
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

    /// Returns whether it was ready.
    fn show_screen(&self, world: &mut World) -> bool {
        let Some(new) = entities::describe(world) else { return false };
        if world.resource::<Running>().description.as_ref() != Some(&new) {
            let running = running(world);
            running.driver.show(new.screen.clone());
            running.description = Some(new);
        }
        true
    }
}

impl Rules for Described {
    fn start(&self, world: &mut World, stored: Vec<(String, String)>) -> About {
        let host = world.resource::<Host>();
        let (languages, link) = (host.languages.clone(), host.parameters.clone());
        let about = self.about.clone();
        let about = if self.saving.is_some() { about.saves() } else { about };
        let fresh = self.saving.and_then(|saving| {
            (saving.reset)(world);
            (saving.save)(world)
        });
        let driver = Driver::start(about, languages, stored, &link, fresh, &mut |record| {
            let Some(saving) = self.saving else { return Ok(Record::default()) };
            (saving.load)(world, record).map(|()| (saving.save)(world).unwrap_or_default())
        });
        if let Some(words) = driver.game_words() {
            world.insert_resource(Words(words.clone()));
        }
        world.insert_resource(Running {
            driver,
            description: None,
            asked: None,
            owes_screen: true,
            has_output: true,
            unsaved: None,
        });
        self.drive(world, false);
        self.about.clone()
    }

    fn driver<'a>(&self, world: &'a World) -> &'a Driver {
        &world.resource::<Running>().driver
    }

    fn handle(&self, world: &mut World, at: Millis, input: Input) -> bool {
        running(world).driver.input(at, input);
        self.drive(world, false);
        running(world).driver.was_claimed()
    }

    fn send(&self, world: &mut World, at: Millis, action: Action) {
        running(world).driver.send(at, action);
        self.drive(world, false);
    }

    fn reply(&self, world: &mut World, at: Millis, reply: Reply) {
        // An answer that nobody asked for may come long after the last input.
        if !self.is_busy(world) {
            self.handle(world, at, Input::Tick);
        }
        running(world).driver.reply(reply);
    }

    fn output(&self, world: &mut World) -> Option<Output> {
        let running = world.resource_mut::<Running>().into_inner();
        let is_ready = !running.owes_screen && std::mem::take(&mut running.has_output);
        is_ready.then(|| running.driver.output())
    }

    fn catch_up(&self, world: &mut World, at: Millis) {
        if !self.is_busy(world) {
            running(world).driver.wait_until(at);
            self.drive(world, true);
        }
    }

    fn is_busy(&self, world: &World) -> bool {
        let running = world.resource::<Running>();
        running.asked.is_some() || running.description.is_none()
    }

    fn holds_output(&self, world: &World) -> bool {
        world.resource::<Running>().owes_screen
    }

    fn end_frame(&self, world: &mut World, is_answered: bool) {
        let Running { asked, owes_screen, .. } = *world.resource::<Running>();
        let awaits_fixed_tick = asked.is_some_and(|(since, ticks)| {
            ticks == world.resource::<Host>().fixed_ticks
                && host::now(world) < since + PATIENCE
                && !world.resource::<Time<Virtual>>().is_paused()
        });
        if let Some(saving) = self.saving.filter(|it| owes_screen || (it.has_changed)(world)) {
            let progress = (saving.save)(world);
            running(world).unsaved = progress;
        }
        if awaits_fixed_tick && !is_answered || !self.show_screen(world) {
            return;
        }
        let running = world.resource_mut::<Running>().into_inner();
        (running.asked, running.owes_screen) = (None, false);
        if let Some(progress) = running.unsaved.take() {
            running.driver.save(Some(progress));
        }
    }
}

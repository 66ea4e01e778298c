//! Holds each state and each move to the rules, and keeps what it finds.

use super::choices::{self, family, hash_of, heading};
use super::finding::{Finding, PANIC, Rule};
use super::rules::pressure::Pressure;
use super::{Plan, ScreenReport, Start};
use crate::engine::Engine;
use crate::host::Effect;
use crate::shell::Page;
use crate::testing::{Sighting, Sim, Witness};
use crate::{Game, Screen};
use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

/// The explorer plays with one switch, since that is the player who is most easily stranded.
const SET_UP: &str = "scheme=one-switch";

pub(super) struct Found {
    pub finding: Finding,
    /// The same fault in another state or another level has the same key.
    pub key: u64,
}

pub(super) struct Examiner<'a, G> {
    pub plan: &'a Plan<G>,
    pub witness: &'a Witness,
    pub found: Vec<Found>,
    /// What has been proved once, and need not be again.
    proved: BTreeSet<u64>,
    pub layouts: usize,
    pub screens: Vec<ScreenReport>,
    pub pressure: Pressure,
}

impl<G> Plan<G> {
    pub fn script(&self, link: &str, steps: &str) -> String {
        format!("open {}?{link}\n{steps}", self.path)
    }

    pub fn script_of(&self, sighting: &Sighting) -> String {
        self.script(&sighting.link, &sighting.recording.steps(sighting.now))
    }
}

impl<'a, G: Game + Clone> Examiner<'a, G> {
    pub fn new(plan: &'a Plan<G>, witness: &'a Witness) -> Self {
        let (found, proved, screens) = (Vec::new(), BTreeSet::new(), Vec::new());
        Self { plan, witness, found, proved, layouts: 0, screens, pressure: Pressure::default() }
    }

    pub fn open(&mut self, Start { link, saved }: &Start) -> Option<Sim<G>> {
        let link = if link.is_empty() { SET_UP.into() } else { format!("{SET_UP}&{link}") };
        self.guarded(|this| {
            let mut sim = Sim::watched(this.plan.game.clone(), &link, this.witness);
            if let Some(saved) = saved {
                sim.load_progress(this.plan.game.clone(), &saved.to_string());
            }
            choices::hear_out(&mut sim);
            let effects = sim.take_effects();
            this.check_faults(&sim, &effects);
            sim
        })
    }

    /// Whether this is the first time that `what` comes up.
    pub fn is_first(&mut self, what: impl std::hash::Hash) -> bool {
        self.proved.insert(hash_of(what))
    }

    pub fn script(&self, sim: &Sim<G>) -> String {
        self.plan.script(sim.link(), &sim.script_steps())
    }

    /// Notes a fault of `subject` on `screen`, which the script of `sim` shows.
    pub fn report(&mut self, rule: Rule, sim: &Sim<G>, place: (&str, &str), problem: String) {
        let (screen, subject) = place;
        let key = hash_of((rule.id, family(heading(screen)), family(subject)));
        if self.found.iter().all(|found| found.key != key) {
            let finding = Finding::new(rule, screen, problem, self.script(sim));
            self.found.push(Found { finding, key });
        }
    }

    /// Runs something that calls the game. `None` if that panics, which is noted.
    pub fn guarded<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let cause = match panic::catch_unwind(AssertUnwindSafe(|| run(self))) {
            Ok(result) => return Some(result),
            Err(cause) => cause,
        };
        let owned = cause.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(cause.downcast_ref::<&str>().copied()).unwrap_or("no message");
        let key = hash_of((PANIC.id, family(message)));
        if self.found.iter().all(|found| found.key != key) {
            let script = self.plan.script_of(&self.witness.last());
            let finding = Finding::new(PANIC, "", format!("It panicked: {message}"), script);
            self.found.push(Found { finding, key });
        }
        None
    }

    /// Checks a state that has not been seen before.
    pub fn examine(&mut self, sim: &Sim<G>) {
        self.note_screen(sim);
        self.guarded(|this| {
            this.check_words(sim);
            this.check_guard(sim);
            let waits = this.check_pressure(sim);
            // A busy scene offers nothing until it is done.
            if waits && !sim.engine().top_screen().is_busy {
                this.check_layout(sim);
            }
            this.check_way_out(sim);
            this.check_dead_end(sim);
            this.check_resume(sim);
        });
    }

    /// Makes a choice and checks what came of it. `None` if it leads to no state of this game.
    pub fn try_choice(&mut self, before: &Sim<G>, choice: &str) -> Option<Sim<G>> {
        let attempt = |this: &mut Self| {
            let mut after = before.clone();
            let effects = choices::take(&mut after, choice)?;
            this.check_faults(&after, &effects);
            this.check_answer(before, choice, &after, &effects);
            this.check_door(before, choice, &after, &effects);
            this.check_loss(before, choice, &after);
            this.check_order(before, &after);
            this.check_coming_back(before, choice, &after);
            this.note_pressure(before, &after, &effects);
            this.note_way(before, choice, &after);
            // After a screen that was refused, the player sees one state and the game is in another.
            let ends = |effect: &Effect| leaves(effect) || matches!(effect, Effect::Fault(_));
            (!effects.iter().any(ends)).then_some(after)
        };
        self.guarded(attempt).flatten()
    }

    pub fn note_screen(&mut self, sim: &Sim<G>) -> &mut ScreenReport {
        self.report_of(sim.engine().top_screen())
    }

    fn report_of(&mut self, top: &Screen) -> &mut ScreenReport {
        let id = heading(&top.id);
        let index = self.screens.iter().position(|screen| screen.id == id).unwrap_or_else(|| {
            self.screens.push(ScreenReport::new(id, &top.title));
            self.screens.len() - 1
        });
        &mut self.screens[index]
    }

    pub fn note_way(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        let to = heading(&place_of(after.engine()).id).to_owned();
        let items = choices::items(before.engine());
        let label = items.iter().find(|item| item.id == choice).map_or(choice, |item| &item.label);
        let screen = self.report_of(place_of(before.engine()));
        if to != screen.id && screen.leads_to.iter().all(|(_, known)| *known != to) {
            screen.leads_to.push((label.into(), to));
        }
    }
}

/// Every screen shares the pages that ask a question, so a graph that had them would join them all.
fn place_of(engine: &Engine) -> &Screen {
    match engine.open_page() {
        Some(Page::Guard(_) | Page::Typing(_) | Page::Made(_)) => engine.games_screen(),
        _ => engine.top_screen(),
    }
}

pub(super) fn leaves(effect: &Effect) -> bool {
    matches!(effect, Effect::Open(_) | Effect::Exit(_) | Effect::Restart)
}

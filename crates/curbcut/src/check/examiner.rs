//! Holds each state and each move to the rules, and keeps what it finds.

use super::choices::{self, family, hash_of, heading};
use super::coverage::Coverage;
use super::finding::{Finding, PANIC, Rule};
use super::rules::pressure::Pressure;
use super::rules::reach::WayIn;
use super::rules::timers::Timers;
use super::{Plan, ScreenReport, Start};
use crate::engine::Inspector;
use crate::host::{Effect, Languages};
use crate::operation::Page;
use crate::testing::{Sighting, Sim, Witness};
use crate::words::PSEUDO_LANGUAGE;
use crate::{Catalogue, Game, Screen};
use std::collections::{BTreeMap, BTreeSet};
use std::panic::{self, AssertUnwindSafe};

/// The explorer plays with one switch, since that is the player who is most easily stranded.
const SET_UP: &str = "scheme=one-switch";

pub(super) struct Found {
    pub finding: Finding,
    /// The same fault in another state or another level has the same key.
    pub key: u64,
}

/// What came of a choice.
pub(super) enum Outcome<G> {
    State(Box<Sim<G>>),
    /// It leads off the page.
    Left,
    /// It could not be made, or the game broke down.
    Failed,
}

pub(super) struct Examiner<'a, G> {
    pub plan: &'a Plan<G>,
    pub witness: &'a Witness,
    pub found: Vec<Found>,
    /// What has been proved once, and need not be again.
    proved: BTreeSet<u64>,
    pub coverage: Coverage,
    pub screens: Vec<ScreenReport>,
    pub pressure: Pressure,
    pub timers: Timers,
    /// For each list that was seen, the choice that opens it if it is a sub-list.
    pub ways_in: BTreeMap<u64, WayIn>,
}

impl<G> Plan<G> {
    pub fn is_pseudo(&self) -> bool {
        self.language.as_deref().is_some_and(|tag| tag.eq_ignore_ascii_case(PSEUDO_LANGUAGE))
    }

    pub fn script(&self, link: &str, steps: &str) -> String {
        format!("open {}?{link}\n{steps}", self.path)
    }

    pub fn script_of(&self, sighting: &Sighting) -> String {
        self.script(&sighting.link, &sighting.recording.steps(sighting.now))
    }
}

impl<'a, G: Game + Clone> Examiner<'a, G> {
    pub fn new(plan: &'a Plan<G>, witness: &'a Witness) -> Self {
        Self {
            plan,
            witness,
            found: Vec::new(),
            proved: BTreeSet::new(),
            coverage: Coverage::default(),
            screens: Vec::new(),
            pressure: Pressure::default(),
            timers: Timers::default(),
            ways_in: BTreeMap::new(),
        }
    }

    pub fn open(&mut self, Start { link, saved }: &Start) -> Option<Sim<G>> {
        let language = self.plan.language.iter().map(|tag| format!("lang={tag}"));
        let parts = [SET_UP.into()].into_iter().chain(language).chain([link.clone()]);
        let link = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("&");
        let languages = Languages::from(Catalogue::built_in());
        // The marks tell which text is meant to stay in its own language.
        let languages = if self.plan.is_pseudo() { languages.keep_marks() } else { languages };
        self.guarded(|this| {
            let mut sim = Sim::watched(this.plan.game.clone(), &link, languages, this.witness);
            if let Some(saved) = saved {
                sim.load_progress(this.plan.game.clone(), &saved.to_string());
            }
            choices::hear_out(&mut sim);
            let effects = sim.take_effects();
            this.check_faults(&sim, &effects);
            this.check_translated(&sim, &effects);
            if this.is_first("files") {
                this.check_files(&sim);
            }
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
        let allowance = self.plan.allowance_for(rule.id, screen);
        let key = hash_of((rule.id, family(heading(screen)), family(subject), allowance));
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
        let last = self.witness.last();
        let allowance = self.plan.allowance_for(PANIC.id, &last.screen);
        let key = hash_of((PANIC.id, family(message), allowance));
        self.coverage.has_panicked = true;
        if self.found.iter().all(|found| found.key != key) {
            let (problem, script) = (format!("It panicked: {message}"), self.plan.script_of(&last));
            let finding = Finding::new(PANIC, &last.screen, problem, script);
            self.found.push(Found { finding, key });
        }
        None
    }

    /// Checks a state that has not been seen before.
    pub fn examine(&mut self, sim: &Sim<G>) {
        self.note_screen(sim);
        self.ways_in.entry(choices::offer_of(sim.engine())).or_default();
        self.guarded(|this| {
            this.check_words(sim);
            this.check_guard(sim);
            this.check_pressure(sim);
            let waits = this.check_timer(sim);
            // A busy scene offers nothing until it is done.
            if waits && !sim.engine().top_screen().is_busy {
                this.check_layout(sim);
            }
            this.check_way_out(sim);
            this.check_dead_end(sim);
            this.check_resume(sim);
        });
    }

    /// Makes a choice and checks what came of it.
    pub fn try_choice(&mut self, before: &Sim<G>, choice: &str) -> Outcome<G> {
        let attempt = |this: &mut Self| {
            let mut after = before.clone();
            let effects = choices::take(&mut after, choice)?;
            this.check_faults(&after, &effects);
            this.check_translated(&after, &effects);
            this.check_answer(before, choice, &after, &effects);
            this.check_door(before, choice, &after, &effects);
            this.check_loss(before, choice, &after);
            this.check_tremor(before, choice, &after);
            this.check_key_slip(before, choice, &after);
            this.check_reset(before, choice, &after);
            this.check_second_tab(before, choice, &after);
            this.check_order(before, choice, &after);
            this.check_coming_back(before, choice, &after);
            this.note_pressure(before, choice, &after, &effects);
            this.note_sub_list(before, choice, &after);
            this.note_way(before, choice, &after);
            // After a screen that was refused, the player sees one state and the game is in another.
            let is_refused = effects.iter().any(|effect| matches!(effect, Effect::Fault(_)));
            let has_left = effects.iter().any(leaves);
            (!is_refused)
                .then(|| if has_left { Outcome::Left } else { Outcome::State(after.into()) })
        };
        self.guarded(attempt).flatten().unwrap_or(Outcome::Failed)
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
        let unlabelled = if choice == choices::IDLE { "waiting with no switch" } else { choice };
        let label = items.iter().find(|it| it.id == choice).map_or(unlabelled, |it| &it.label);
        let screen = self.report_of(place_of(before.engine()));
        if to != screen.id && screen.leads_to.iter().all(|(_, known)| *known != to) {
            screen.leads_to.push((label.into(), to));
        }
    }
}

/// Every screen shares the pages that ask a question, so a graph that had them would join them all.
fn place_of(engine: Inspector<'_>) -> &Screen {
    match engine.open_page() {
        Some(Page::Guard(_) | Page::TextEntry(_) | Page::Fixed(_)) => engine.games_screen(),
        _ => engine.top_screen(),
    }
}

pub(super) fn leaves(effect: &Effect) -> bool {
    matches!(effect, Effect::Open(_) | Effect::Exit(_) | Effect::Restart)
}

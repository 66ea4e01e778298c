//! A timer, a fail state or a hold has an alternative; flashes are slow; help quotes no times.

use crate::check::choices::{self, heading};
use crate::check::examiner::{Examiner, Found};
use crate::check::finding::{
    FAST_FLASH, Finding, NEEDS_A_HOLD, NEVER_SETTLES, NO_SAFE_MODE, QUOTED_TIME, Rule, TIMER,
};
use crate::engine::Engine;
use crate::host::Effect;
use crate::mechanics::Steering;
use crate::screen::Role;
use crate::testing::Sim;
use crate::{Button, Cue, Game};
use std::any::Any;
use std::collections::BTreeSet;

const NUMBERS: [&str; 11] =
    ["half", "one", "two", "three", "four", "five", "six", "eight", "ten", "twenty", "thirty"];
const UNITS: [&str; 6] = ["s", "sec", "secs", "second", "seconds", "ms"];

/// Faults that hold only if no state anywhere shows their alternative.
#[derive(Default)]
pub(in crate::check) struct Pressure {
    /// Each with the name of the alternative that would excuse it.
    suspected: Vec<(String, Finding)>,
    alternatives: BTreeSet<String>,
}

/// A number and a unit of time, such as `3 s` or `two seconds`.
fn quoted_time(help: &str) -> Option<String> {
    let help = help.to_lowercase();
    let words: Vec<&str> = help.split(|it: char| !it.is_alphanumeric() && it != '\'').collect();
    let is_digit = |it: char| it.is_ascii_digit();
    let joined = words.iter().find(|word| {
        word.starts_with(is_digit) && UNITS.contains(&word.trim_start_matches(is_digit))
    });
    let apart = words.windows(2).find(|pair| {
        // "A second" is more often a second one of something.
        let is_count = pair[0].parse::<u32>().is_ok() || NUMBERS.contains(&pair[0]);
        is_count && (UNITS.contains(&pair[1]) || pair[1].starts_with("millisecond"))
    });
    joined.map(|word| (*word).into()).or(apart.map(|pair| pair.join(" ")))
}

/// What the player would have to choose in time: the game's items, or what it has on A.
fn urgent_choices(engine: &Engine) -> Vec<String> {
    let screen = engine.games_screen();
    let on_a = screen.command_on(Button::A).filter(|command| command.role == Role::Other);
    let items = screen.items.iter().chain(on_a.map(|command| &command.item));
    items.filter(|item| item.locked.is_none()).map(|item| item.id.clone()).collect()
}

impl<G: Game + Clone> Examiner<'_, G> {
    fn suspect(&mut self, rule: Rule, sim: &Sim<G>, screen: &str, unless: String, problem: &str) {
        let finding = Finding::new(rule, screen, problem.into(), self.script(sim));
        let suspected = &mut self.pressure.suspected;
        match suspected.iter_mut().find(|(known, _)| *known == unless) {
            Some((_, known)) if finding.script.len() < known.script.len() => *known = finding,
            Some(_) => {}
            None => suspected.push((unless, finding)),
        }
    }

    /// Returns whether the screen's choices wait for the player.
    pub fn check_pressure(&mut self, sim: &Sim<G>) -> bool {
        let (engine, screen) = (sim.engine(), sim.engine().games_screen());
        let kind = heading(&screen.id);
        if let Some(time) = quoted_time(&screen.help) {
            self.report(QUOTED_TIME, sim, ("", &time), format!("Its help says \"{time}\"."));
        }
        if self.plan.no_fail.as_ref().is_some_and(|is_on| is_on(sim.game())) {
            self.pressure.alternatives.insert("no fail".into());
        }
        let field = screen.field.as_ref().map(|field| &*field.0 as &dyn Any);
        match field.and_then(<dyn Any>::downcast_ref::<Steering>) {
            Some(steering) if steering.fork.is_some() => {
                self.pressure.alternatives.insert("fork".into());
            }
            Some(_) => {
                let problem = "Its steering never offers a list, so it needs a hold in time.";
                self.suspect(NEEDS_A_HOLD, sim, &screen.id, "fork".into(), problem);
            }
            None => {}
        }

        let choices = urgent_choices(engine);
        if choices.is_empty() || engine.open_page().is_some() {
            return true;
        }
        let mut waited = sim.clone();
        if engine.is_running() && screen.in_motion {
            choices::wait_for_change(&mut waited);
        }
        let left = urgent_choices(waited.engine());
        let waits = heading(&waited.engine().games_screen().id) == kind
            && choices.iter().all(|choice| left.contains(choice));
        if waits {
            self.pressure.alternatives.insert(format!("waits {kind}"));
        } else {
            let problem = "Its choices are taken away with time, in every mode that was reached.";
            self.suspect(TIMER, &waited, &screen.id, format!("waits {kind}"), problem);
        }
        waits
    }

    pub fn note_pressure(&mut self, before: &Sim<G>, after: &Sim<G>, effects: &[Effect]) {
        let (engine, screen) = (before.engine(), &before.engine().games_screen().id);
        if effects.iter().any(|it| matches!(it, Effect::Play(sound) if sound.cue == Cue::Lose)) {
            if self.plan.no_fail.as_ref().is_some_and(|is_on| is_on(before.game())) {
                let problem = "It can be lost in its no-fail mode.".into();
                self.report(NO_SAFE_MODE, after, (screen, ""), problem);
            }
            let problem = "It can be lost, and no mode was reached in which it cannot.";
            self.suspect(NO_SAFE_MODE, after, screen, "no fail".into(), problem);
        }
        let has_waited_in_vain = after.now() - before.now() >= choices::FOR_EVER
            && choices::offer_of(engine) == choices::offer_of(after.engine());
        if has_waited_in_vain && !choices::has_decisions(engine) {
            let problem = "After five minutes it has neither ended nor offered anything.".into();
            self.report(NEVER_SETTLES, after, (screen, ""), problem);
        }
    }

    pub fn check_alternatives(&mut self) {
        let Pressure { suspected, alternatives } = std::mem::take(&mut self.pressure);
        let unexcused = suspected.into_iter().filter(|(unless, _)| !alternatives.contains(unless));
        let fast = self.plan.flashes.iter().filter(|(_, period)| period * 3 <= 1000);
        let fast = fast.map(|(name, period)| {
            let problem = format!("\"{name}\" flashes every {period} ms.");
            Finding::new(FAST_FLASH, "", problem, self.plan.script("scheme=one-switch", ""))
        });
        let findings = unexcused.map(|(_, finding)| finding).chain(fast);
        let found: Vec<Found> = findings.map(|finding| Found { finding, key: 0 }).collect();
        self.found.extend(found);
    }
}

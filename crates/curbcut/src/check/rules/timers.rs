//! Wherever time takes a choice away, some mode has the same screen wait.

use crate::check::choices::{self, hash_of, heading};
use crate::check::coverage::Doubt;
use crate::check::examiner::{Examiner, Found};
use crate::check::finding::{Finding, TIMER};
use crate::engine::Inspector;
use crate::screen::Role;
use crate::testing::Sim;
use crate::{Button, Game};
use std::collections::{BTreeMap, BTreeSet};

/// How many of a screen's choices are tried, to see where an answer leads.
const MOST_ANSWERS: usize = 6;
/// How many states that look alike are waited out with no switch.
const MOST_ALIKE: usize = 4;

/// What the player is asked.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Question {
    screen: String,
    words: BTreeSet<String>,
    choices: BTreeSet<String>,
}

impl Question {
    /// Its choices are what would have to be chosen in time: the game's items, or what it has on A.
    fn of(engine: Inspector<'_>) -> Self {
        let screen = engine.games_screen();
        let words = [&screen.title, &screen.text].into_iter().flat_map(|it| choices::words(it));
        let choices = urgent_choices(engine).map(String::from).collect();
        Self { screen: screen.id.clone(), words: words.collect(), choices }
    }

    /// Either mode may add words of its own, such as its name or a countdown.
    fn is_asked_by(&self, other: &Self) -> bool {
        self.screen == other.screen
            && self.choices.is_subset(&other.choices)
            && (self.words.is_subset(&other.words) || self.words.is_superset(&other.words))
    }
}

fn urgent_choices(engine: Inspector<'_>) -> impl Iterator<Item = &str> {
    let screen = engine.games_screen();
    let on_a = screen.command_on(Button::A).filter(|command| command.role == Role::Other);
    let items = screen.items.iter().chain(on_a.map(|command| &command.item));
    items.filter(|item| item.locked.is_none()).map(|item| item.id.as_str())
}

fn wording(engine: Inspector<'_>) -> u64 {
    hash_of((&engine.games_screen().title, &engine.games_screen().text))
}

#[derive(Default)]
pub(in crate::check) struct Timers {
    waiting: BTreeSet<Question>,
    timed: BTreeMap<Question, Finding>,
}

impl<G: Game + Clone> Examiner<'_, G> {
    /// Returns whether the screen's choices wait for a switch player.
    pub fn check_timer(&mut self, sim: &Sim<G>) -> bool {
        let (engine, screen) = (sim.engine(), sim.engine().games_screen());
        let (is_running, can_idle) = (engine.is_running(), choices::can_idle(engine));
        let ticks = can_idle || is_running && engine.context().screen.tick.is_some();
        if ticks && choices::offered(engine).iter().any(|choice| choice != choices::WAIT) {
            self.coverage.doubt(Doubt::Ticks, &screen.id);
        }
        let question = Question::of(engine);
        if question.choices.is_empty() || engine.open_page().is_some() {
            return true;
        }
        let options: Vec<_> = screen.options.iter().map(|it| (&it.value, it.on)).collect();
        if can_idle && !(0..MOST_ALIKE).any(|nth| self.is_first((&question, &options, nth))) {
            return true;
        }
        let is_timed = can_idle || is_running && screen.in_motion;
        let Some(waited) = is_timed.then(|| self.wait_out(sim, &question)).flatten() else {
            self.timers.waiting.insert(question);
            return true;
        };
        let problem = match can_idle {
            true => "Time takes its choices from a player with no switch, in every mode reached.",
            false => "Its choices are taken away with time, in every mode that was reached.",
        };
        let finding = Finding::new(TIMER, &screen.id, problem.into(), self.script(&waited));
        self.timers.timed.entry(question).or_insert(finding);
        if !can_idle {
            self.coverage.doubt(Doubt::Hurried, &screen.id);
        }
        can_idle
    }

    /// The moment at which the question is gone, if waiting leads to one.
    fn wait_out(&mut self, sim: &Sim<G>, question: &Question) -> Option<Sim<G>> {
        // The next question may have the same id and choices. It shows by being where answers lead.
        let answer = |choice: &str| {
            let mut answered = sim.clone();
            answered.click_at_once(choice);
            wording(answered.engine())
        };
        let mut next: Vec<u64> =
            urgent_choices(sim.engine()).take(MOST_ANSWERS).map(answer).collect();
        next.retain(|&words| words != wording(sim.engine()));

        let mut waited = sim.clone();
        if choices::can_idle(sim.engine()) {
            choices::put_switch_away(&mut waited);
        }
        let is_gone = |engine: Inspector<'_>| {
            let left = urgent_choices(engine).filter(|id| question.choices.contains(*id));
            engine.games_screen().id != question.screen
                || left.count() < question.choices.len()
                || next.contains(&wording(engine))
        };
        if choices::wait_until(&mut waited, is_gone) {
            return Some(waited);
        }
        if wording(waited.engine()) != wording(sim.engine()) {
            self.coverage.doubt(Doubt::ChangingWords, &question.screen);
        }
        None
    }

    pub fn judge_timers(&mut self) {
        let Timers { waiting, timed } = std::mem::take(&mut self.timers);
        let (excused, mut unexcused): (Vec<_>, Vec<_>) = timed
            .into_iter()
            .partition(|(timed, _)| waiting.iter().any(|it| timed.is_asked_by(it)));
        excused.iter().for_each(|(it, _)| self.coverage.doubt(Doubt::OtherMode, &it.screen));
        unexcused.sort_by_key(|(_, finding)| finding.script.len());
        for (Question { screen, .. }, finding) in unexcused {
            // A sample may reach a level in one mode, and not in the other.
            let has_a_mode = excused.iter().any(|(it, _)| heading(&it.screen) == heading(&screen));
            let allowance = self.plan.allowance_for(TIMER.id, &screen);
            if has_a_mode && self.coverage.is_cut_short {
                self.coverage.doubt(Doubt::ModeNotReached, &screen);
            } else if self.is_first(("timer", heading(&screen), allowance)) {
                self.found.push(Found { finding, key: 0 });
            }
        }
    }
}

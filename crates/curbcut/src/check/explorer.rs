//! Goes through a game's states choice by choice: first where its guides lead, then wherever is newest.

use super::choices::{self, IDLE, WAIT, family, hash_of};
use super::examiner::{Examiner, Outcome};
use super::finding::LOST_GUIDE;
use super::identity::identify;
use super::states::{Graph, State, Way};
use super::{Guide, Start, shorten};
use crate::testing::Sim;
use crate::{Game, Millis};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Most choices lead to a state that is known, so they need a limit of their own.
const CHOICES_A_STATE: usize = 12;
/// So do the waits that may go on for ever, each to a new state.
const TICKS_A_STATE: Millis = 10;
const FEWEST_TICKS: Millis = 1000;
const LONGEST_GUIDE: usize = 10_000;

/// A state that has choices left to try.
struct Pending<G> {
    sim: Sim<G>,
    untried: usize,
    /// It was reached by a wait that changed none of the choices.
    has_waited: bool,
}

/// How often a choice of its kind had been tried, its depth, its state, its kind and its id.
type Untried = Reverse<(u32, usize, usize, u64, String)>;

/// A state, and the choice that was being tried there.
pub(super) type Origin = (usize, Option<String>);

pub(super) struct Explorer<'a, G> {
    pub examiner: Examiner<'a, G>,
    progress: &'a dyn Fn(&Self),
    pub graph: Graph,
    pending: BTreeMap<usize, Pending<G>>,
    keys: BTreeMap<u64, usize>,
    untried: BinaryHeap<Untried>,
    tries: BTreeMap<u64, u32>,
    /// Where each of the examiner's findings was made.
    origins: Vec<Option<Origin>>,
    /// The first state of each kind of screen.
    pub samples: Vec<Sim<G>>,
}

impl<'a, G: Game + Clone> Explorer<'a, G> {
    pub fn new(examiner: Examiner<'a, G>, progress: &'a dyn Fn(&Self)) -> Self {
        Self {
            examiner,
            progress,
            graph: Graph::default(),
            pending: BTreeMap::new(),
            keys: BTreeMap::new(),
            untried: BinaryHeap::new(),
            tries: BTreeMap::new(),
            origins: Vec::new(),
            samples: Vec::new(),
        }
    }

    pub fn states(&self) -> usize {
        self.graph.states.len()
    }

    pub fn explore(&mut self, guides: Vec<(Start, Guide<G>)>) {
        self.start(&Start::default());
        for (start, mut guide) in guides {
            self.follow(&start, &mut guide);
        }
        let budget = self.examiner.plan.budget;
        let most = self.states().saturating_add(budget.saturating_sub(1));
        let mut choices_left = budget.saturating_mul(CHOICES_A_STATE);
        let mut ticks_left = (budget as Millis).saturating_mul(TICKS_A_STATE).max(FEWEST_TICKS);
        while self.states() < most
            && choices_left > 0
            && let Some(Reverse((tries, depth, state, kind, choice))) = self.untried.pop()
        {
            let tried = self.tries.entry(kind).or_default();
            if *tried > tries {
                self.untried.push(Reverse((*tried, depth, state, kind, choice)));
                continue;
            }
            (*tried, choices_left) = (*tried + 1, choices_left - 1);
            let Some(pending) = self.pending.get_mut(&state) else { continue };
            pending.untried -= 1;
            let is_endless = choice == IDLE || choice == WAIT && pending.has_waited;
            let sim = match pending.untried {
                0 => self.pending.remove(&state).map(|pending| pending.sim),
                _ => Some(pending.sim.clone()),
            };
            let Some(sim) = sim.filter(|_| !is_endless || ticks_left > 0) else {
                self.examiner.coverage.is_cut_short = true;
                continue;
            };
            let Some((_, after)) = self.step(state, &sim, &choice) else { continue };
            self.graph.states[state].loose_ends -= 1;
            if let Some(tick) = sim.engine().context().screen.tick.filter(|_| is_endless) {
                let ticks = (after.now() - sim.now()) / Millis::from(tick.max(1));
                ticks_left = ticks_left.saturating_sub(ticks);
            }
        }
        self.examiner.coverage.is_cut_short |= !self.untried.is_empty();
    }

    fn start(&mut self, start: &Start) -> Option<(usize, Sim<G>)> {
        let sim = self.examiner.open(start);
        self.origins.resize(self.examiner.found.len(), None);
        let sim = sim?;
        let state = self.arrive(&sim, 0, false)?;
        self.graph.roots.push((start.clone(), state));
        Some((state, sim))
    }

    fn follow(&mut self, start: &Start, guide: &mut Guide<G>) -> Option<()> {
        let (mut state, mut sim) = self.start(start)?;
        for _ in 0..LONGEST_GUIDE {
            let offered = choices::offered(sim.engine());
            let choice = self.examiner.guarded(|_| guide(sim.game(), &offered))??;
            if !offered.contains(&choice) {
                let screen = &sim.engine().top_screen().id;
                let problem = format!("A guide chose \"{choice}\" from: {}.", offered.join(", "));
                self.examiner.report(LOST_GUIDE, &sim, (screen, &choice), problem);
                break;
            }
            (state, sim) = self.step(state, &sim, &choice)?;
        }
        self.origins.resize(self.examiner.found.len(), None);
        None
    }

    fn step(&mut self, from: usize, sim: &Sim<G>, choice: &str) -> Option<(usize, Sim<G>)> {
        let outcome = self.examiner.try_choice(sim, choice);
        self.origins.resize(self.examiner.found.len(), Some((from, Some(choice.into()))));
        self.examiner.coverage.has_failed_choices |= matches!(outcome, Outcome::Failed);
        let Outcome::State(after) = outcome else { return None };
        let has_waited =
            choice == WAIT && choices::offer_of(sim.engine()) == choices::offer_of(after.engine());
        let to = self.arrive(&after, self.graph.states[from].depth + 1, has_waited)?;
        let states = &mut self.graph.states;
        let plays = states[from].identity.game != states[to].identity.game
            && choice != IDLE
            && !choices::is_option(sim.engine(), choice);
        states[from].ways.push(Way { choice: choice.into(), to, plays });
        Some((to, *after))
    }

    fn arrive(&mut self, sim: &Sim<G>, depth: usize, has_waited: bool) -> Option<usize> {
        let identity = self.examiner.guarded(|examiner| identify(examiner.plan, sim))?;
        let index = self.states();
        let known = *self.keys.entry(identity.key).or_insert(index);
        if known != index {
            return Some(known);
        }
        let (screen, offered) = (&sim.engine().top_screen().id, choices::possible(sim.engine()));
        self.graph.states.push(State {
            identity,
            screen: sim.engine().games_screen().id.clone(),
            top: screen.clone(),
            depth,
            ways: Vec::new(),
            loose_ends: offered.len(),
        });
        self.pending
            .insert(index, Pending { sim: sim.clone(), untried: offered.len(), has_waited });
        for choice in offered {
            let kind = hash_of((family(screen), family(&choice)));
            let tries = self.tries.get(&kind).copied().unwrap_or(0);
            self.untried.push(Reverse((tries, depth, index, kind, choice)));
        }
        if self.examiner.is_first(("sample", choices::heading(screen))) {
            self.samples.push(sim.clone());
        }
        self.examiner.examine(sim);
        self.origins.resize(self.examiner.found.len(), Some((index, None)));
        (self.progress)(self);
        Some(index)
    }

    pub fn shorten_scripts(&mut self) {
        for (index, origin) in std::mem::take(&mut self.origins).into_iter().enumerate() {
            let Some((state, choice)) = origin else { continue };
            let Some((start, path)) = self.graph.path_to(state) else { continue };
            let key = self.examiner.found[index].key;
            let script = shorten::shortest(&self.examiner, key, start, path, choice.as_deref());
            let known = &mut self.examiner.found[index].finding.script;
            if let Some(script) = script.filter(|it| it.lines().count() < known.lines().count()) {
                *known = script;
            }
        }
    }
}

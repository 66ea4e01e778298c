//! Goes through a game's states choice by choice: first where its guides lead, then wherever is newest.

use super::choices::{self, WAIT, family, hash_of};
use super::examiner::Examiner;
use super::finding::LOST_GUIDE;
use super::{Guide, Start, shorten};
use crate::Game;
use crate::shell::Op;
use crate::testing::Sim;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

/// Most choices lead to a state that is known, so they need a limit of their own.
const CHOICES_A_STATE: usize = 12;
const LONGEST_GUIDE: usize = 10_000;

struct State<G> {
    /// Dropped once every choice has been tried.
    sim: Option<Sim<G>>,
    untried: usize,
    depth: usize,
    ways: Vec<(String, usize)>,
}

/// How often a choice of its kind had been tried, its depth, its state, its kind and its id.
type Untried = Reverse<(u32, usize, usize, u64, String)>;

/// A state, and the choice that was being tried there.
pub(super) type Origin = (usize, Option<String>);

pub(super) struct Explorer<'a, G> {
    pub examiner: Examiner<'a, G>,
    progress: &'a dyn Fn(&Self),
    states: Vec<State<G>>,
    keys: BTreeMap<u64, usize>,
    roots: Vec<(Start, usize)>,
    untried: BinaryHeap<Untried>,
    tries: BTreeMap<u64, u32>,
    /// Where each of the examiner's findings was made.
    origins: Vec<Option<Origin>>,
    /// The first state of each kind of screen.
    pub samples: Vec<Sim<G>>,
    pub screen_ids: Vec<String>,
}

impl<'a, G: Game + Clone> Explorer<'a, G> {
    pub fn new(examiner: Examiner<'a, G>, progress: &'a dyn Fn(&Self)) -> Self {
        Self {
            examiner,
            progress,
            states: Vec::new(),
            keys: BTreeMap::new(),
            roots: Vec::new(),
            untried: BinaryHeap::new(),
            tries: BTreeMap::new(),
            origins: Vec::new(),
            samples: Vec::new(),
            screen_ids: Vec::new(),
        }
    }

    pub fn states(&self) -> usize {
        self.states.len()
    }

    pub fn is_exhaustive(&self) -> bool {
        self.untried.is_empty() && !self.states.is_empty()
    }

    pub fn explore(&mut self, guides: Vec<(Start, Guide<G>)>) {
        self.start(&Start::default());
        for (start, mut guide) in guides {
            self.follow(&start, &mut guide);
        }
        let budget = self.examiner.plan.budget;
        let most = self.states.len().saturating_add(budget.saturating_sub(1));
        let mut choices_left = budget.saturating_mul(CHOICES_A_STATE);
        while self.states.len() < most
            && choices_left > 0
            && let Some(Reverse((tries, depth, state, kind, choice))) = self.untried.pop()
        {
            let tried = self.tries.entry(kind).or_default();
            if *tried > tries {
                self.untried.push(Reverse((*tried, depth, state, kind, choice)));
                continue;
            }
            (*tried, choices_left) = (*tried + 1, choices_left - 1);
            self.states[state].untried -= 1;
            let State { sim, untried, .. } = &mut self.states[state];
            if let Some(sim) = if *untried == 0 { sim.take() } else { sim.clone() } {
                self.step(state, &sim, &choice);
            }
        }
    }

    fn start(&mut self, start: &Start) -> Option<(usize, Sim<G>)> {
        let sim = self.examiner.open(start);
        self.origins.resize(self.examiner.found.len(), None);
        let sim = sim?;
        let state = self.arrive(&sim, 0, true)?;
        self.roots.push((start.clone(), state));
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
        let after = self.examiner.try_choice(sim, choice);
        self.origins.resize(self.examiner.found.len(), Some((from, Some(choice.into()))));
        let after = after?;
        // A wait that changed nothing would change nothing a second time.
        let has_changed = choices::offer_of(sim.engine()) != choices::offer_of(after.engine());
        let to = self.arrive(&after, self.states[from].depth + 1, choice != WAIT || has_changed)?;
        self.states[from].ways.push((choice.into(), to));
        Some((to, after))
    }

    fn arrive(&mut self, sim: &Sim<G>, depth: usize, may_wait: bool) -> Option<usize> {
        let key = self.examiner.guarded(|examiner| key_of(examiner, sim))?;
        let index = self.states.len();
        let known = *self.keys.entry(key).or_insert(index);
        if known != index {
            return Some(known);
        }
        let screen = &sim.engine().top_screen().id;
        let mut offered = choices::offered(sim.engine());
        offered.retain(|choice| may_wait || choice != WAIT);
        let state = State { sim: Some(sim.clone()), untried: offered.len(), depth, ways: vec![] };
        self.states.push(state);
        for choice in offered {
            let kind = hash_of((family(screen), family(&choice)));
            let tries = self.tries.get(&kind).copied().unwrap_or(0);
            self.untried.push(Reverse((tries, depth, index, kind, choice)));
        }
        if !self.screen_ids.contains(screen) {
            self.screen_ids.push(screen.clone());
        }
        if self.examiner.is_first(("sample", choices::heading(screen))) {
            self.samples.push(sim.clone());
        }
        self.examiner.examine(sim);
        self.origins.resize(self.examiner.found.len(), Some((index, None)));
        (self.progress)(self);
        Some(index)
    }

    /// The start and the fewest choices that are known to lead to a state.
    fn path_to(&self, goal: usize) -> Option<(&Start, Vec<String>)> {
        let mut came_by: Vec<Option<(usize, &str)>> = vec![None; self.states.len()];
        let is_root = |state: usize| self.roots.iter().find(|(_, root)| *root == state);
        let mut frontier: VecDeque<usize> = self.roots.iter().map(|&(_, root)| root).collect();
        while let Some(from) = frontier.pop_front() {
            for (choice, to) in &self.states[from].ways {
                if came_by[*to].is_none() && is_root(*to).is_none() {
                    came_by[*to] = Some((from, choice));
                    frontier.push_back(*to);
                }
            }
        }
        let (mut path, mut at) = (Vec::new(), goal);
        while let Some((from, choice)) = came_by[at] {
            path.insert(0, choice.to_owned());
            at = from;
        }
        Some((&is_root(at)?.0, path))
    }

    pub fn shorten_scripts(&mut self) {
        for (index, origin) in std::mem::take(&mut self.origins).into_iter().enumerate() {
            let Some((state, choice)) = origin else { continue };
            let Some((start, path)) = self.path_to(state) else { continue };
            let key = self.examiner.found[index].key;
            let script = shorten::shortest(&self.examiner, key, start, path, choice.as_deref());
            let known = &mut self.examiner.found[index].finding.script;
            if let Some(script) = script.filter(|it| it.lines().count() < known.lines().count()) {
                *known = script;
            }
        }
    }
}

fn key_of<G: Game + Clone>(examiner: &Examiner<'_, G>, sim: &Sim<G>) -> u64 {
    let (engine, top) = (sim.engine(), sim.engine().top_screen());
    let items = choices::items(engine);
    let of_game = match &examiner.plan.key {
        Some(key) => hash_of(key(sim.game())),
        None => {
            let words = items.iter().map(|it| (&it.id, &it.label, &it.value, it.on, &it.locked));
            let saved = sim.game().save().map(|record| record.to_string());
            let screen = engine.games_screen();
            hash_of((saved, &screen.status, &screen.text, words.collect::<Vec<_>>()))
        }
    };
    // The engine has states of its own: a page, a line of dialogue, a map's mode and its cursor.
    let is_engines =
        |op: &Op| !matches!(op, Op::Scene(_) | Op::Mechanic(crate::engine::Move::Pick(_)));
    let own = items.iter().filter(|item| item.op.as_ref().is_some_and(is_engines));
    let own: Vec<_> = own.map(|item| (&item.id, &item.label)).collect();
    let line = top.line.as_ref().map(|line| line.number);
    let spot = engine.context().explorer.as_ref().filter(|_| examiner.plan.key.is_none());
    let spot = spot.map(|explorer| explorer.whereabouts());
    hash_of((of_game, &engine.games_screen().id, &top.id, line, spot, own, engine.is_running()))
}

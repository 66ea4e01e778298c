//! The graph of the states that were reached, and what follows from its shape.

use super::Start;
use super::choices::IDLE;
use super::identity::Identity;
use std::collections::VecDeque;

pub(super) struct State {
    pub identity: Identity,
    /// The id of the game's screen.
    pub screen: String,
    /// The id of the top screen, which may be a page of the engine's.
    pub top: String,
    pub depth: usize,
    pub ways: Vec<Way>,
    /// How many of its choices are not known to lead to a state: untried, failed, or off the page.
    pub loose_ends: usize,
}

pub(super) struct Way {
    pub choice: String,
    pub to: usize,
    /// Whether it changes the game, other than by setting an option.
    pub plays: bool,
}

#[derive(Default)]
pub(super) struct Graph {
    pub states: Vec<State>,
    pub roots: Vec<(Start, usize)>,
}

/// Marks all that these states lead to, and returns the ones that were not marked before.
fn flood(ways: &[Vec<usize>], marks: &mut [bool], mut from: Vec<usize>) -> Vec<usize> {
    let mut flooded = Vec::new();
    while let Some(state) = from.pop() {
        if !std::mem::replace(&mut marks[state], true) {
            flooded.push(state);
            from.extend(&ways[state]);
        }
    }
    flooded
}

impl Graph {
    /// The start and the fewest choices that are known to lead to a state.
    pub fn path_to(&self, goal: usize) -> Option<(&Start, Vec<String>)> {
        let mut came_by: Vec<Option<(usize, &str)>> = vec![None; self.states.len()];
        let is_root = |state: usize| self.roots.iter().find(|(_, root)| *root == state);
        let mut frontier: VecDeque<usize> = self.roots.iter().map(|&(_, root)| root).collect();
        while let Some(from) = frontier.pop_front() {
            for Way { choice, to, .. } in &self.states[from].ways {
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

    /// Where each state leads. `may_idle` says where time can pass that stands still for a switch.
    fn successors(&self, may_idle: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let of = |(index, state): (usize, &State)| {
            let ways = state.ways.iter().filter(|way| way.choice != IDLE || may_idle(index));
            ways.map(|way| way.to).collect()
        };
        self.states.iter().enumerate().map(of).collect()
    }

    /// For each state, whether a switch player comes to it.
    pub fn reached_by_switch(&self) -> Vec<bool> {
        let mut marks = vec![false; self.states.len()];
        let roots = self.roots.iter().map(|&(_, root)| root).collect();
        flood(&self.successors(|_| false), &mut marks, roots);
        marks
    }

    /// The sets of fully explored states that lead to one another, and nowhere else.
    pub fn closed_sets(&self) -> Vec<Vec<usize>> {
        let (count, by_switch) = (self.states.len(), self.reached_by_switch());
        let onward = self.successors(|state| !by_switch[state]);
        let mut back = vec![Vec::new(); count];
        for (from, ways) in onward.iter().enumerate() {
            ways.iter().for_each(|&to| back[to].push(from));
        }
        let mut leads_out = vec![false; count];
        let open = (0..count).filter(|&state| self.states[state].loose_ends > 0);
        flood(&back, &mut leads_out, open.collect());

        // A seed leads to no earlier seed. So if it leads to no later one, its set is closed.
        let mut marks = leads_out.clone();
        let mut seeds: Vec<usize> = (0..count).collect();
        seeds.retain(|&seed| !flood(&back, &mut marks, vec![seed]).is_empty());
        seeds.reverse();
        seeds.retain(|&seed| !flood(&back, &mut leads_out, vec![seed]).is_empty());
        let mut marks = vec![false; count];
        seeds.into_iter().rev().map(|seed| flood(&onward, &mut marks, vec![seed])).collect()
    }
}

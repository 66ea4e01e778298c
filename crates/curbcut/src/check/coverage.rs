//! How much was looked at, and how a report says so.

use super::{Plan, Report};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(super) struct Coverage {
    pub layouts: usize,
    pub shell_items: usize,
    pub profiles: usize,
    pub saves: bool,
    /// The declared screens that a switch player comes to.
    pub declared: usize,
    /// The budget ran out.
    pub is_cut_short: bool,
    pub has_failed_choices: bool,
    pub has_panicked: bool,
    /// The screens that each doubt is about.
    doubts: BTreeMap<Doubt, BTreeSet<String>>,
}

/// Something that was seen, and could not be settled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    Ticks,
    HiddenState,
    Hurried,
    ModeNotReached,
    OtherMode,
    ChangingWords,
    NoWayBack,
    OwnQuestion,
}

impl Doubt {
    /// Whether it is for a person, and the words that follow "On SCREEN:".
    fn telling(self) -> (bool, &'static str) {
        match self {
            Self::Ticks => (
                false,
                "time, until the choices change or five minutes pass. No choice is tried at the ticks between.",
            ),
            Self::HiddenState => (
                false,
                "state that is neither shown nor saved, or that the game's key leaves out. See `same_when`.",
            ),
            Self::Hurried => (false, "no item's reach is tried while its timer runs."),
            Self::ModeNotReached => (
                false,
                "a mode that waits was reached for only some of the states that have a timer.",
            ),
            Self::OtherMode => {
                (true, "whether any player can choose the mode in which its timer waits.")
            }
            Self::ChangingWords => {
                (true, "whether the player misses anything as its words change with time.")
            }
            Self::NoWayBack => {
                (true, "whether it is meant that play comes to stay there, with no way back.")
            }
            Self::OwnQuestion => (
                true,
                "whether a late press could answer the game's own question. `confirm` has a blank against that.",
            ),
        }
    }
}

impl Coverage {
    pub fn doubt(&mut self, doubt: Doubt, screen: &str) {
        self.doubts.entry(doubt).or_default().insert(super::choices::heading(screen).into());
    }

    fn is_exhaustive(&self) -> bool {
        let skips =
            [Doubt::Ticks, Doubt::HiddenState].iter().any(|it| self.doubts.contains_key(it));
        !(skips || self.is_cut_short || self.has_failed_choices || self.has_panicked)
    }
}

fn those_that_apply<const N: usize>(lines: [(bool, &str); N]) -> impl Iterator<Item = String> {
    lines.into_iter().filter(|&(applies, _)| applies).map(|(_, text)| text.into())
}

impl Report {
    pub(super) fn describe<G>(&mut self, plan: &Plan<G>, coverage: &Coverage) {
        self.exhaustive = coverage.is_exhaustive() && self.states > 0;
        if self.states == 0 {
            return self.sampled.push("Nothing was checked, since the game did not open.".into());
        }
        self.describe_states(plan, coverage);
        self.describe_checks(coverage);
        for (doubt, screens) in &coverage.doubts {
            let (is_for_a_person, words) = doubt.telling();
            let list = if is_for_a_person { &mut self.for_a_person } else { &mut self.sampled };
            list.push(format!("On {}: {words}", Vec::from_iter(screens.clone()).join(", ")));
        }
        let (saves, has_key) = (coverage.saves, plan.key.is_some());
        self.sampled.extend(those_that_apply([
            (true, "The way out of the other screens, under a share of the profiles."),
            (true, "Text entry, with one name. Aims, charges and steering, from their lists."),
            (true, "A trembling pointer, and a select key that is pressed twice, once for each kind of choice."),
            (saves, "Reset Progress, only for whether it changes what is saved."),
        ]));
        self.for_a_person.extend(those_that_apply([
            (true, "Whether it can be finished. That is shown only if the ending is a declared screen, and then by one path, not from every state."),
            (true, "Whether the words make sense, and are enough to play by ear."),
            (true, "What is drawn: its contrast, its motion, and any flash that is not declared."),
            (true, "Files that are picked, a carer's pages, and real devices and screen readers."),
            (!saves, "The game saves nothing, so a reload starts it again."),
            (saves, "Whether another tab's save makes sense in the middle of a screen. Only what would then be saved is checked."),
            (saves && !has_key, "Whether a reload loses anything that is not shown. `same_when` has that checked."),
            (plan.kept.is_none(), "Whether anything is lost in one step without `destroys` or a word like Delete."),
            (true, "Whether the game can be lost without the Lose cue, or a time is quoted outside help."),
        ]));
    }

    fn describe_states<G>(&mut self, plan: &Plan<G>, coverage: &Coverage) {
        let by = if plan.key.is_some() { "the game's own key" } else { "what is shown and saved" };
        let states = format!("{}, told apart by {by}", self.extent());
        if self.exhaustive {
            self.proved.push(format!("Every choice in {states}."));
        } else {
            let verb = if coverage.is_cut_short { "were never reached" } else { "may exist" };
            self.sampled.push(format!("The choices of {states}. Others {verb}."));
        }
        if coverage.has_failed_choices {
            self.sampled.push("Some choices failed, and nothing behind them was seen.".into());
        }
        if !plan.screens.is_empty() {
            let (reached, all) = (coverage.declared, plan.screens.len());
            self.proved.push(format!("A path to {reached} of the {all} declared screens."));
        }
    }

    fn describe_checks(&mut self, coverage: &Coverage) {
        let Coverage { layouts, shell_items, profiles, .. } = coverage;
        let reload = if coverage.saves { ", a reload," } else { "" };
        let checks = [
            format!("In each state reached: its labels{reload} and the way out by one switch."),
            format!(
                "On each of {layouts} layouts: every item, by one switch, two, the pad and clicks."
            ),
            format!(
                "The shell: each of {shell_items} items that one switch comes to, and the way out after it."
            ),
            format!(
                "The way out of one screen under every pair of settings, in {profiles} profiles."
            ),
        ];
        if coverage.has_panicked {
            let line = "Labels, reach, the way out, the shell and settings, each only until a panic cut it short.";
            self.sampled.push(line.into());
        } else {
            self.proved.extend(checks);
        }
    }
}

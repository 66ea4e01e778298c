//! A stage, its medals, and how hard it is made.

use crate::Gate;
use curbcut::{Catalogue, Choice};

/// The road from one gate to the next. At full speed a car covers 100 in a tick.
pub(crate) const GAP: i32 = 35_000;
/// From the last gate to the finish.
const RUN_OUT: i32 = 12_000;

/// One rung of the ladder. Times are in tenths of a second.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    /// It is part of the keys of its phrases.
    pub id: &'static str,
    /// Its field in a save file.
    pub saved_as: &'static str,
    /// How many lines the coach has about it.
    pub briefing_lines: u32,
    /// Its decisions, in order.
    pub gates: &'static [Gate],
    /// The time that wins gold.
    pub gold_time: u32,
    /// The score that wins gold.
    pub gold_score: u32,
}

impl Stage {
    pub(crate) fn name(&self, words: &Catalogue) -> String {
        words.phrase(&format!("stage-{}", self.id))
    }

    /// What is new here.
    pub(crate) fn idea(&self, words: &Catalogue) -> String {
        words.phrase(&format!("stage-{}-idea", self.id))
    }

    pub(crate) fn place_of(gate: usize) -> i32 {
        (gate as i32 + 1) * GAP
    }

    pub(crate) fn length(&self) -> i32 {
        self.gates.len() as i32 * GAP + RUN_OUT
    }

    /// The medal for finishing in this time.
    pub fn time_medal(&self, time: u32) -> Option<Medal> {
        Medal::first([0, 35, 90].map(|slack| time <= self.gold_time + slack))
    }

    /// The medal for this score.
    pub fn score_medal(&self, score: u32) -> Option<Medal> {
        Medal::first([0, 900, 2200].map(|slack| score + slack >= self.gold_score))
    }

    pub(crate) fn time_bonus(&self, time: u32) -> u32 {
        (self.gold_time + 150).saturating_sub(time) * 20
    }
}

/// Each stage has one for time and one for score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    fn first(earned: [bool; 3]) -> Option<Self> {
        Some([Self::Gold, Self::Silver, Self::Bronze][earned.iter().position(|&it| it)?])
    }

    pub(crate) fn id(medal: Option<Self>) -> &'static str {
        medal.map_or("none", |medal| ["gold", "silver", "bronze"][medal as usize])
    }
}

/// How a run can be lost. The road and the medals are the same in each.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// It cannot be.
    #[default]
    Cruise,
    /// By a third crash, or a generous limit.
    Rally,
    /// By any crash, or a tight limit.
    Pro,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Cruise, Self::Rally, Self::Pro];

    pub(crate) fn saved_as(self) -> &'static str {
        ["Cruise", "Rally", "Pro"][self as usize]
    }

    pub(crate) fn from_saved(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.saved_as().eq_ignore_ascii_case(name))
    }

    pub(crate) fn name(self, words: &Catalogue) -> String {
        words.phrase(&format!("mode-{}", self.to_id()))
    }

    pub(crate) fn terms(self, words: &Catalogue) -> String {
        words.phrase(&format!("mode-{}-terms", self.to_id()))
    }

    /// The crash that ends a run.
    pub(crate) fn last_crash(self) -> Option<u32> {
        [None, Some(3), Some(1)][self as usize]
    }

    pub(crate) fn time_limit(self, stage: &Stage) -> Option<u32> {
        [None, Some(180), Some(50)][self as usize].map(|slack| stage.gold_time + slack)
    }
}

/// Tenths of a second, for the blank `$seconds`.
pub(crate) fn seconds(tenths: u32) -> f64 {
    f64::from(tenths) / 10.0
}

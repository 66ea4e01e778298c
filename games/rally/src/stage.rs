//! A stage, its medals, and how hard it is made.

use crate::Gate;
use curbcut::Choice;

/// The road from one gate to the next. At full speed a car covers 100 in a tick.
pub(crate) const GAP: i32 = 35_000;
/// From the last gate to the finish.
const RUN_OUT: i32 = 12_000;

/// One rung of the ladder. Times are in tenths of a second.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    /// Short enough for a button.
    pub name: &'static str,
    /// What is new here.
    pub idea: &'static str,
    /// Its decisions, in order.
    pub gates: &'static [Gate],
    /// The time that wins gold.
    pub gold_time: u32,
    /// The score that wins gold.
    pub gold_score: u32,
}

impl Stage {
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

    pub(crate) fn name(medal: Option<Self>) -> &'static str {
        medal.map_or("no medal", |medal| ["gold", "silver", "bronze"][medal as usize])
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

    pub(crate) fn name(self) -> &'static str {
        ["Cruise", "Rally", "Pro"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn terms(self) -> &'static str {
        match self {
            Self::Cruise => "You cannot lose",
            Self::Rally => "A time limit, and three crashes end a run",
            Self::Pro => "A tight limit, and one crash ends a run",
        }
    }

    /// The crash that ends a run.
    pub(crate) fn last_crash(self) -> Option<u32> {
        [None, Some(3), Some(1)][self as usize]
    }

    pub(crate) fn time_limit(self, stage: &Stage) -> Option<u32> {
        [None, Some(180), Some(50)][self as usize].map(|slack| stage.gold_time + slack)
    }
}

/// Tenths of a second, as "52.3".
pub(crate) fn seconds(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

//! What the checker found, and how much it looked at.

use super::{Allowance, Finding};
use crate::{Millis, Record};
use std::fmt;

/// What it costs to select an item with one switch, at the default settings, from its screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The item's id.
    pub id: String,
    /// Its label.
    pub label: String,
    /// The label of the choice that opens its sub-list, if it is in one. The cost includes that.
    pub within: String,
    /// How many presses it takes.
    pub presses: u32,
    /// How long it takes, for a player who reacts in 300 ms.
    pub millis: Millis,
}

/// A kind of screen that was reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScreenReport {
    /// Its id, up to any colon. The shell's begin with `curbcut:`.
    pub id: String,
    /// The title that it first had.
    pub title: String,
    /// The label of a choice, and the id of the screen that it led to.
    pub leads_to: Vec<(String, String)>,
    /// Its items, as each was first seen.
    pub costs: Vec<Cost>,
}

impl ScreenReport {
    pub(super) fn new(id: &str, title: &str) -> Self {
        Self { id: id.into(), title: title.into(), leads_to: Vec::new(), costs: Vec::new() }
    }
}

/// The outcome of a check. It displays as text for a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Report {
    /// The game's id.
    pub game: String,
    /// Its title.
    pub title: String,
    /// How many of its states were examined.
    pub states: usize,
    /// Whether those are all that can be told apart, and every choice was made in each.
    pub exhaustive: bool,
    /// What is wrong.
    pub findings: Vec<Finding>,
    /// What was waived, and why.
    pub allowed: Vec<Allowance>,
    /// What was gone through in full.
    pub proved: Vec<String>,
    /// What was only sampled.
    pub sampled: Vec<String>,
    /// What a program cannot tell.
    pub for_a_person: Vec<String>,
    /// The screens, in the order that they were reached.
    pub screens: Vec<ScreenReport>,
}

const NEXT_STEPS: &str = "\
To see and hear what a script shows:
    println!(\"{}\", curbcut::testing::Script::parse(script).unwrap().replay(game));
For this report as a page, with the graph of screens and what each item costs:
    std::fs::write(\"check.html\", curbcut::check::html(&[report])).unwrap();
To waive a finding that is no fault:
    Checker::new(game).allow(\"rule\", \"screen\", \"the reason\")";

impl Report {
    /// Fails a test if there is any finding.
    ///
    /// # Panics
    /// With the whole report.
    #[track_caller]
    pub fn assert_passed(&self) {
        assert!(self.findings.is_empty(), "\n{self}\n{NEXT_STEPS}\n");
    }

    /// All but its screens. A record displays as JSON.
    pub fn to_record(&self) -> Record {
        let texts =
            |texts: &[String]| texts.iter().map(|it| it.as_str().into()).collect::<Vec<_>>();
        let finding = |finding: &Finding| {
            let Finding { property, rule, screen, problem, fix, script } = finding;
            let names = ["property", "rule", "screen", "problem", "fix", "script"];
            let mut record = Record::default();
            for (name, text) in
                names.iter().zip([property.id(), rule, screen, problem, fix, script])
            {
                record.set(&[name], text);
            }
            record
        };
        let allowance = |allowance: &Allowance| {
            let mut record = Record::default();
            record.set(&["rule"], allowance.rule.as_str());
            record.set(&["screen"], allowance.screen.as_str());
            record.set(&["reason"], allowance.reason.as_str());
            record.set(&["findings"], allowance.findings.iter().map(finding).collect::<Vec<_>>());
            record
        };
        let mut record = Record::default();
        record.set(&["game"], self.game.as_str());
        record.set(&["states"], self.states as u64);
        record.set(&["exhaustive"], self.exhaustive);
        record.set(&["findings"], self.findings.iter().map(finding).collect::<Vec<_>>());
        record.set(&["allowed"], self.allowed.iter().map(allowance).collect::<Vec<_>>());
        record.set(&["proved"], texts(&self.proved));
        record.set(&["sampled"], texts(&self.sampled));
        record.set(&["for_a_person"], texts(&self.for_a_person));
        record
    }

    /// Each list that has anything in it, under its heading.
    pub(super) fn lists(&self) -> impl Iterator<Item = (&'static str, Vec<String>)> {
        let lists = [
            ("Gone through in full", self.proved.clone()),
            ("Only sampled", self.sampled.clone()),
            ("Needs a person", self.for_a_person.clone()),
            ("Allowed", self.allowed.iter().map(Allowance::to_string).collect()),
        ];
        lists.into_iter().filter(|(_, lines)| !lines.is_empty())
    }

    pub(super) fn extent(&self) -> String {
        match (self.exhaustive, self.states) {
            (true, 1) => "its 1 state".into(),
            (true, states) => format!("all {states} states"),
            (false, 1) => "a sample of 1 state".into(),
            (false, states) => format!("a sample of {states} states"),
        }
    }

    pub(super) fn verdict(&self) -> String {
        let findings = match self.findings.len() {
            0 => "no findings".into(),
            1 => "1 finding".into(),
            count => format!("{count} findings"),
        };
        match self.allowed.iter().map(|allowance| allowance.findings.len()).sum() {
            0_usize => format!("{findings} in {}", self.extent()),
            waived => format!("{findings} in {}, and {waived} allowed", self.extent()),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.title, self.verdict())?;
        for (heading, lines) in self.lists() {
            writeln!(f, "  {heading}:")?;
            lines.iter().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        self.findings.iter().try_for_each(|finding| write!(f, "\n{finding}"))
    }
}

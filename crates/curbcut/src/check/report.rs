//! What the checker found, and how much it looked at.

use super::{Finding, Plan};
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
    /// Whether every choice was tried in every one of them.
    pub exhaustive: bool,
    /// What is wrong.
    pub findings: Vec<Finding>,
    /// What was gone through in full.
    pub proved: Vec<String>,
    /// What was only sampled.
    pub sampled: Vec<String>,
    /// What a program cannot tell.
    pub for_a_person: Vec<String>,
    /// The screens, in the order that they were reached.
    pub screens: Vec<ScreenReport>,
}

pub(super) struct Coverage {
    pub layouts: usize,
    pub shell_items: usize,
    pub profiles: usize,
    pub saves: bool,
}

impl Report {
    /// Fails a test if there is any finding.
    ///
    /// # Panics
    /// With the whole report.
    #[track_caller]
    pub fn assert_passed(&self) {
        assert!(self.findings.is_empty(), "\n{self}");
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
        let mut record = Record::default();
        record.set(&["game"], self.game.as_str());
        record.set(&["states"], self.states as u64);
        record.set(&["exhaustive"], self.exhaustive);
        record.set(&["findings"], self.findings.iter().map(finding).collect::<Vec<_>>());
        record.set(&["proved"], texts(&self.proved));
        record.set(&["sampled"], texts(&self.sampled));
        record.set(&["for_a_person"], texts(&self.for_a_person));
        record
    }

    pub(super) fn describe<G>(&mut self, plan: &Plan<G>, coverage: Coverage) {
        let Coverage { layouts, shell_items, profiles, saves } = coverage;
        let told_apart = match plan.key {
            Some(_) => "by the game's own key",
            None => "by what is shown and saved",
        };
        let states = format!("{} states, told apart {told_apart}", self.states);
        match self.exhaustive {
            true => self.proved.push(format!("Every choice in all {states}.")),
            false => self.sampled.push(format!("{states}. Others were never reached.")),
        }
        let reload = if saves { ", a reload," } else { "" };
        self.proved.extend([
            format!("In each state reached: its labels{reload} and the way out by one switch."),
            format!(
                "On each of {layouts} layouts: every item, by one switch, two, the pad and clicks."
            ),
            format!("The shell: each of {shell_items} items that one switch comes to, and the way out after it."),
            format!("The way out of one screen under every pair of settings, in {profiles} profiles."),
        ]);
        self.sampled.extend(
            [
                "The way out of the other screens, under a share of those profiles.",
                "Text entry, with one name. Aims, charges and steering, from their lists.",
            ]
            .map(String::from),
        );
        let unchecked = [
            (true, "Whether the words make sense, and are enough to play by ear."),
            (true, "What is drawn: its contrast, its motion, and any flash that is not declared."),
            (true, "Files that are picked, a carer's pages, and real devices and screen readers."),
            (!saves, "The game saves nothing, so a reload starts it again."),
            (
                plan.kept.is_none(),
                "Whether anything is lost in one step without a word like Delete.",
            ),
            (true, "Whether the game can be lost without the Lose cue."),
        ];
        let unchecked = unchecked.into_iter().filter(|&(applies, _)| applies);
        self.for_a_person.extend(unchecked.map(|(_, text)| text.into()));
    }

    /// The three lists, each under its heading.
    pub(super) fn coverage(&self) -> [(&'static str, &[String]); 3] {
        [
            ("Gone through in full", &self.proved),
            ("Only sampled", &self.sampled),
            ("Needs a person", &self.for_a_person),
        ]
    }

    pub(super) fn verdict(&self) -> String {
        let extent = if self.exhaustive { "all" } else { "a sample of" };
        match self.findings.len() {
            0 => format!("no findings in {extent} {} states", self.states),
            1 => format!("1 finding in {extent} {} states", self.states),
            count => format!("{count} findings in {extent} {} states", self.states),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.title, self.verdict())?;
        for (heading, lines) in self.coverage().into_iter().filter(|(_, it)| !it.is_empty()) {
            writeln!(f, "  {heading}:")?;
            lines.iter().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        self.findings.iter().try_for_each(|finding| write!(f, "\n{finding}"))
    }
}

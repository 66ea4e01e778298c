//! Runs a tally: counts each row up, says it, and then shows the screen's items.

use super::{Event, Facts, Running};
use crate::context::Context;
use crate::facts::Arrival;
use crate::mechanics::Marker;
use crate::operation::{DialogueOp, Op};
use crate::request::{Announcement, Navigation, Request, Requests};
use crate::{Button, Command, Cue, Direction, Icon, Millis, Rank, Screen, Tally};
use std::sync::Arc;

/// A row is counted in this many steps.
const STEPS: u8 = 8;
const STEP: Millis = 100;
/// The rest before each row, once all has been said.
const BREATH: Millis = 400;

#[derive(Clone, Debug)]
pub(super) struct TallyWidget {
    tally: Arc<Tally>,
    /// How many rows have been counted, and how many steps of the next.
    row: usize,
    step: u8,
    due: Option<Millis>,
    /// The total so far.
    total: u32,
}

impl TallyWidget {
    pub fn new(tally: Arc<Tally>, resumed: usize) -> Self {
        Self { row: resumed.min(tally.rows.len()), tally, step: 0, due: None, total: 0 }
    }

    pub fn is_of(&self, tally: &Tally) -> bool {
        *self.tally == *tally
    }

    fn is_counting(&self) -> bool {
        self.row < self.tally.rows.len()
    }

    /// Each row's points so far.
    fn counted(&self, context: &Context) -> impl Iterator<Item = u32> {
        let step = if context.reduces_motion() { 0 } else { self.step };
        self.tally.rows.iter().enumerate().map(move |(row, &(_, points))| match row {
            row if row < self.row => points,
            row if row > self.row => 0,
            _ => (u64::from(points) * u64::from(step) / u64::from(STEPS)) as u32,
        })
    }

    fn sum(&self, context: &Context) -> u32 {
        self.counted(context).fold(0, u32::saturating_add)
    }

    fn lines(&self, context: &Context) -> Vec<String> {
        let labels = self.tally.rows.iter().map(|(label, _)| label).chain([&self.tally.total]);
        let figures = self.counted(context).chain([self.sum(context)]);
        let line = |(label, points): (&String, u32)| {
            context.words.fill("tally.row", &[("label", label), ("points", &points)])
        };
        let verdict = Some(&self.tally.verdict).filter(|it| !it.is_empty() && !self.is_counting());
        labels.zip(figures).map(line).chain(verdict.cloned()).collect()
    }

    fn next_step_at(&self, facts: &Facts<'_>) -> Option<Millis> {
        let runs = facts.context.is_in_play() && facts.held.press.is_none() && self.is_counting();
        match self.step {
            _ if !runs => None,
            0 => Some(facts.quiet.messages?.max(facts.layout.since) + BREATH),
            _ => Some(facts.layout.since + STEP),
        }
    }

    fn update(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        (self.due, self.total) = (self.next_step_at(facts), self.sum(context));
        if !context.is_due(self.due) {
            return;
        }
        self.step += 1;
        if self.step == STEPS {
            self.count_to(context, self.row + 1, requests);
        } else {
            requests.push(Navigation::RestartWait);
            requests.play(Cue::Marker(Cue::HIGHEST_MARKER - STEPS + self.step));
            requests.push(Request::Rebuild);
        }
        requests.push(Request::UpdateWidget);
    }

    /// Finishes so many rows, and says the last of them unless it was skipped to.
    fn count_to(&mut self, context: &Context, rows: usize, requests: &mut Requests) {
        let before = self.row;
        (self.row, self.step) = (rows.min(self.tally.rows.len()), 0);
        requests.push(Navigation::RestartWait);
        let lines = self.lines(context);
        if rows == before + 1 {
            say_line(&lines[before], requests);
        }
        if self.is_counting() {
            requests.play(Cue::Target);
            requests.push(Request::Rebuild);
        } else {
            requests.play(Cue::Score);
            lines[self.row..].iter().for_each(|line| say_line(line, requests));
            requests.push(Request::Arrive(Arrival::Told));
            requests.push(Navigation::PromptToScan);
        }
        requests.push(Request::SavePlace);
    }
}

/// The panel shows it already.
fn say_line(line: &str, requests: &mut Requests) {
    requests.push(Announcement::Captioned { said: line.into(), shown: String::new() });
}

impl Running for TallyWidget {
    fn add_to(&self, context: &Context, mut screen: Screen) -> Screen {
        screen.figures = self.lines(context).join("\n");
        if !self.is_counting() {
            return screen;
        }
        screen.items.clear();
        for command in screen.commands.iter_mut().filter(|it| it.rank != Rank::Rare) {
            command.rank = Rank::Shortcut;
        }
        let reason = context.words.get("ignored.tally");
        screen.ignored.extend(Direction::ALL.map(|way| (way.into(), reason.into())));
        let command = |key: &str, icon: Icon, op: DialogueOp, button: Button| Command {
            item: context.item(key, Op::Dialogue(op)).icon(icon),
            button: Some(button),
            ..Command::default()
        };
        screen.lead_with(vec![
            command("next", Icon::Play, DialogueOp::Next, Button::A),
            command("tally.final", Icon::Flag, DialogueOp::Skip, Button::B),
        ]);
        screen
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        match event {
            Event::Perform(Op::Dialogue(op)) => {
                let rows =
                    if op == DialogueOp::Skip { self.tally.rows.len() } else { self.row + 1 };
                self.count_to(facts.context, rows, requests);
            }
            Event::Update => self.update(facts, requests),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.due
    }

    fn whereabouts(&self, context: &Context) -> String {
        let mut text = String::new();
        self.lines(context).iter().for_each(|line| context.words.append(&mut text, line));
        text
    }

    fn position(&self) -> usize {
        self.row
    }

    fn marker(&self) -> Option<Marker> {
        Some(Marker::Count(self.total))
    }
}

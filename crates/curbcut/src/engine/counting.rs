//! Runs a screen's tally: counts each row up, says it, and then shows the screen's items.

use super::output::Arrival;
use super::{Cueing, Engine};
use crate::mechanics::Marker;
use crate::narrator::Weight;
use crate::screen::{Behaviour, Event, check_length};
use crate::shell::{Context, Op};
use crate::{Button, Command, Cue, Direction, Icon, Millis, Prosody, Rank, Screen, Tally};
use std::any::Any;
use std::sync::Arc;

/// A row is counted in this many steps.
const STEPS: u8 = 8;
const STEP: Millis = 100;
/// The rest before each row, once all has been said.
const BREATH: Millis = 400;

impl Tally {
    fn is_counting(&self, context: &Context) -> bool {
        context.bookmark < self.rows.len()
    }

    /// Each row's points so far.
    fn counted(&self, context: &Context) -> impl Iterator<Item = u32> {
        let step = if context.is_still() { 0 } else { context.count_step };
        self.rows.iter().enumerate().map(move |(row, &(_, points))| match row {
            row if row < context.bookmark => points,
            row if row > context.bookmark => 0,
            _ => (u64::from(points) * u64::from(step) / u64::from(STEPS)) as u32,
        })
    }

    fn sum(&self, context: &Context) -> u32 {
        self.counted(context).fold(0, u32::saturating_add)
    }

    fn lines(&self, context: &Context) -> Vec<String> {
        let labels = self.rows.iter().map(|(label, _)| label).chain([&self.total]);
        let figures = self.counted(context).chain([self.sum(context)]);
        let line = |(label, points): (&String, u32)| {
            context.words.fill("tally.row", &[("label", label), ("points", &points.to_string())])
        };
        labels.zip(figures).map(line).collect()
    }
}

impl Behaviour for Tally {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn check(&self) -> Result<(), String> {
        let mut labels = self.rows.iter().map(|(label, _)| label).chain([&self.total]);
        if self.rows.is_empty() || labels.clone().any(|label| label.trim().is_empty()) {
            return Err("its tally needs at least one row, and a label on each".into());
        }
        labels.try_for_each(|label| check_length(label))
    }

    fn dress(&self, context: &Context, mut screen: Screen) -> Screen {
        screen.figures = self.lines(context).join("\n");
        if self.is_counting(context) {
            let command = |key: &str, icon: Icon, cueing: Cueing, button: Button| Command {
                item: context.item(key, Op::Dialogue(cueing)).icon(icon),
                button: Some(button),
                ..Command::default()
            };
            screen.items.clear();
            for command in screen.commands.iter_mut().filter(|it| it.rank != Rank::Rare) {
                command.rank = Rank::Shortcut;
            }
            let reason = context.words.get("ignored.tally");
            screen.ignored.extend(Direction::ALL.map(|way| (way.into(), reason.into())));
            screen.lead_with(vec![
                command("next", Icon::Play, Cueing::Next, Button::A),
                command("tally.final", Icon::Flag, Cueing::Skip, Button::B),
            ]);
        }
        screen
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        match event {
            Event::Shown if engine.field_before::<Self>() != Some(&self) => {
                engine.need_words_of_mechanics();
                let row = engine.resumed_bookmark().unwrap_or(0).min(self.rows.len());
                (engine.context.bookmark, engine.context.count_step) = (row, 0);
            }
            Event::Perform(Op::Dialogue(cueing)) => {
                engine.turn.chosen = None;
                engine.leave_shell();
                let rows = engine.context.bookmark + 1;
                engine.count_to(&self, if cueing == Cueing::Skip { self.rows.len() } else { rows });
            }
            Event::Look => engine.follow_tally(&self),
            _ => {}
        }
    }

    fn whereabouts(&self, context: &Context) -> String {
        let mut text = String::new();
        self.lines(context).iter().for_each(|line| context.words.append(&mut text, line));
        text
    }
}

impl Engine {
    fn follow_tally(&mut self, tally: &Tally) {
        if self.is_due(self.count_deadline(tally)) {
            self.focus.since = self.now;
            self.context.count_step += 1;
            if self.context.count_step == STEPS {
                self.count_to(tally, self.context.bookmark + 1);
            } else {
                self.play(Cue::Marker(Cue::HIGHEST_MARKER - STEPS + self.context.count_step));
                self.rebuild();
            }
        }
        self.field_due = self.count_deadline(tally);
        self.marker = Some(Marker::Count(tally.sum(&self.context)));
    }

    fn count_deadline(&self, tally: &Tally) -> Option<Millis> {
        let runs = self.visible && self.stack.is_empty() && self.press.is_none();
        (runs && tally.is_counting(&self.context)).then_some(())?;
        Some(match self.context.count_step {
            0 => self.narrator.quiet_at(false)?.max(self.focus.since) + BREATH,
            _ => self.focus.since + STEP,
        })
    }

    /// Finishes so many rows, and says the last of them unless it was skipped to.
    fn count_to(&mut self, tally: &Tally, rows: usize) {
        let before = std::mem::replace(&mut self.context.bookmark, rows.min(tally.rows.len()));
        (self.context.count_step, self.focus.since) = (0, self.now);
        let lines = tally.lines(&self.context);
        if rows == before + 1 {
            self.tell(Weight::Outcome, &lines[before], Prosody::default());
        }
        if tally.is_counting(&self.context) {
            self.play(Cue::Target);
            self.rebuild();
        } else {
            self.play(Cue::Score);
            self.tell(Weight::Outcome, &lines[tally.rows.len()], Prosody::default());
            self.arrive(Arrival::Told, None);
            self.prompt_to_scan();
        }
        self.save_place();
    }
}

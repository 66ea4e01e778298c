//! Works out, once an input and the game's reply are both in, what the host must be told.

use super::Engine;
use crate::host::{Effect, Highlight, View};
use crate::map::Cursor;
use crate::mechanics::Marker;
use crate::narrator::Weight;
use crate::outline::Entry;
use crate::profile::{Route, Scheme};
use crate::screen::Event;
use crate::shell::Op;
use crate::{Button, Cue, Prosody};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    New,
    /// Back from the shell's page above, so the title is enough.
    Return,
    /// The screen's words have been said already.
    Told,
}

/// What has happened since the last output.
#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    pub by_switch: bool,
    /// By a click or a touch that may be a switch.
    pub by_candidate: bool,
    /// The id and label of what was selected, which must be confirmed if nothing else is said.
    pub chosen: Option<(String, String)>,
    /// The address's parameters that went to the game.
    pub followed: Vec<String>,
    pub arrival: Option<Arrival>,
    pub said: String,
    pub repeatable: bool,
    pub sounded: bool,
    /// Say the highlight's name, even if it has not moved.
    pub relabel: bool,
    /// A message has just named what is highlighted, so its label would say it twice.
    pub named: bool,
    pub redraw: bool,
}

/// What the host was last told.
#[derive(Clone, Debug, Default)]
pub(super) struct Told {
    view: Option<View>,
    highlight: Option<Highlight>,
    pub cursor: Option<Cursor>,
    marker: Option<Marker>,
    pub bad_camera: bool,
    /// When the turn began in which the player was last told of a broken screen.
    pub broken_in_turn: Option<crate::Millis>,
    caption: String,
    lit: Vec<Button>,
    pub hold: Option<u8>,
    /// The controls have been spoken once, which is enough.
    controls: bool,
    /// So has the way into a list, the way on in a dialogue, and the way out of a map's mode.
    pub way_in: bool,
    pub way_on: bool,
    pub way_out: bool,
}

impl Engine {
    pub(super) fn settle(&mut self) {
        self.confirm_selection();
        self.tell_news();
        if self.turn.repeatable {
            self.last_message.clone_from(&self.turn.said);
        }
        if let Some(arrival) = self.turn.arrival {
            self.announce_arrival(arrival);
            if self.stack.is_empty() {
                self.tell_field(Event::Arrived);
            }
        }

        let turn = std::mem::take(&mut self.turn);
        let redrawn = turn.redraw && self.redraw();
        self.report_highlight(redrawn, &turn);
        if !turn.said.is_empty() && turn.said != self.told.caption {
            self.told.caption.clone_from(&turn.said);
            self.emit(Effect::Caption(turn.said));
        }
        if std::mem::replace(&mut self.told.marker, self.marker) != self.marker {
            self.emit(Effect::Marker(self.marker));
        }
        let lit = self.pad.touched();
        if lit != self.told.lit {
            self.told.lit.clone_from(&lit);
            self.emit(Effect::Lit(lit));
        }

        let context = &self.context;
        let (language, chosen) = (context.words.language(), context.profile.voice.as_deref());
        self.narrator.flush(self.now, language, &context.voices, chosen, &mut self.effects);
    }

    fn confirm_selection(&mut self) {
        let Some((id, label)) = self.turn.chosen.take() else { return };
        if !self.turn.sounded {
            self.play(Cue::Select);
        }
        if self.turn.said.is_empty() && self.turn.arrival != Some(Arrival::New) {
            let words = &self.context.words;
            let index = self.outline.find(&id);
            self.turn.named = index.is_some() && index == self.focus.entry;
            // Fullscreen has its old state until the host reports the new one.
            let has_news = |entry: &&Entry| {
                entry.item.op != Some(Op::Fullscreen)
                    && (entry.item.label != label || !entry.detail(words).is_empty())
            };
            match index.map(|index| &self.outline.entries[index]).filter(has_news) {
                Some(entry) => self.answer(&entry.name(words)),
                None => self.answer(&words.fill("selected", &[("label", &label)])),
            }
        }
    }

    /// Says where the player is, and what to do next; but nothing that was just said.
    fn announce_arrival(&mut self, arrival: Arrival) {
        let screen = self.shell_screen.as_ref().unwrap_or(&self.context.screen);
        let (words, profile) = (&self.context.words, &self.context.profile);
        let is_said = |part: &str| self.turn.said.contains(part);
        if arrival == Arrival::Told || arrival == Arrival::Return && !self.turn.said.is_empty() {
            return;
        }

        let mut text = String::new();
        for part in [&screen.title, &screen.text] {
            if !is_said(part) && (arrival == Arrival::New || *part == screen.title) {
                words.append(&mut text, part);
            }
        }
        // A menu shows its own text, so its caption need not.
        let (is_dialog, is_menu) = (screen.is_dialog(), screen.board.is_none());
        if self.turn.said.is_empty() && screen.line.is_none() {
            self.turn.said = if is_dialog || is_menu { screen.title.clone() } else { text.clone() };
        }
        if self.stack.is_empty() && arrival == Arrival::New && !self.turn.repeatable {
            self.last_message.clone_from(&text);
        }

        if self.focus.entry.is_none()
            && !self.outline.top.is_empty()
            && matches!(profile.scheme, Scheme::TwoSwitch | Scheme::StepAndWait)
        {
            words.append(&mut text, &self.how_to_start_scanning());
        } else if self.focus.entry.is_none()
            && !is_dialog
            && !(profile.scans() && (screen.driven.is_some() || screen.in_motion))
            && !std::mem::replace(&mut self.told.controls, true)
        {
            for hint in self.context.hints(screen, &self.keymap, self.device) {
                words.append(
                    &mut text,
                    &words.fill("hint.spoken", &[("control", &hint.control), ("does", &hint.does)]),
                );
            }
        }
        // Orca says nothing of the focus that a page starts with.
        if self.told.view.is_none() && profile.route() == Route::Reader {
            words.append(&mut text, &self.focused_name().unwrap_or_default());
        }
        // A dialog's too: Orca reads neither its name nor its description as the focus goes in.
        if !text.is_empty() {
            self.narrator.say(self.now, profile, Weight::Arrival, &text, Prosody::default());
        }
    }

    /// Returns whether anything changed.
    fn redraw(&mut self) -> bool {
        let view = self.view();
        let changed = self.told.view.as_ref() != Some(&view);
        if changed {
            self.emit(Effect::Show(Box::new(view.clone())));
            self.told.view = Some(view);
        }
        changed
    }

    fn report_highlight(&mut self, redrawn: bool, turn: &Turn) {
        let relabel = turn.relabel || turn.arrival.is_some();
        let entry = self
            .focus
            .entry
            .map(|index| &self.outline.entries[index])
            .filter(|entry| !entry.is_blank());
        let id = entry.map(|entry| &entry.item.id);
        let moved = id != self.told.highlight.as_ref().map(|highlight| &highlight.id);
        if !(moved || redrawn || relabel) {
            return;
        }
        let highlight = entry.map(|entry| Highlight {
            id: entry.item.id.clone(),
            name: entry.name(&self.context.words),
            bounds: entry.item.bounds,
        });
        if let Some(highlight) = highlight.as_ref().filter(|_| (moved || relabel) && !turn.named) {
            self.narrator.say(
                self.now,
                &self.context.profile,
                Weight::Label,
                &highlight.name,
                Prosody::default(),
            );
        }
        // A new view may have new elements, which need the highlight and the focus again.
        if redrawn || highlight != self.told.highlight {
            self.told.highlight.clone_from(&highlight);
            self.emit(Effect::Highlight(highlight));
        }
    }
}

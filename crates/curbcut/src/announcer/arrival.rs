//! Tells the player where they are: on arriving at a screen, and when they ask.

use super::Announcer;
use crate::context::Context;
use crate::facts::{Arrival, Keys, Layout};
use crate::legend;
use crate::profile::{Moves, Route};
use crate::request::{Tip, Weight};

impl Announcer {
    /// Says where the player is, and what to do next; but nothing that was just said.
    pub(super) fn announce_arrival(
        &mut self,
        context: &Context,
        layout: Layout<'_>,
        keys: Keys<'_>,
        arrival: Arrival,
    ) {
        let (screen, words, profile) = (context.top(), &context.words, &context.profile);
        if arrival == Arrival::Told || arrival == Arrival::Return && !self.turn.said.is_empty() {
            return;
        }

        let mut text = String::new();
        for part in [&screen.title, &screen.text] {
            let is_due = arrival == Arrival::New || *part == screen.title;
            if is_due && !self.turn.said.contains(part) {
                words.append(&mut text, part);
            }
        }
        // A menu shows its own text, so its caption need not.
        let shows_text = screen.is_dialog() || screen.board.is_none();
        if self.turn.said.is_empty() && screen.line.is_none() {
            self.count_as_said(if shows_text { screen.title.clone() } else { text.clone() });
            if let Some(shown) = screen.shown.clone().filter(|_| arrival == Arrival::New) {
                self.caption.set_words(shown);
            } else if screen.shown.is_some() {
                // On coming back the title is enough, and the page shows that.
                self.caption.clear_words();
            }
        }
        if !context.is_shell_open() && arrival == Arrival::New && !self.turn.has_message {
            self.last_message.clone_from(&text);
        }

        if layout.focus.is_none() {
            let waits_for_press = matches!(context.rules().moves, Moves::OnPress(_));
            let switches_play = profile.scans() && (screen.driven.is_some() || screen.in_motion);
            if waits_for_press && !layout.outline.top.is_empty() {
                words.append(&mut text, &legend::how_to_start_scanning(context, keys.keymap));
            } else if !screen.is_dialog() && !switches_play && self.is_new_tip(Tip::Controls) {
                for hint in legend::hints(context, screen, keys) {
                    words.append(&mut text, &legend::spoken(context, &hint));
                }
            }
        }
        // Orca says nothing of the focus that a page starts with.
        if let Some(entry) = layout.focused()
            && !self.has_begun
            && profile.route() == Route::Reader
        {
            words.append(&mut text, &entry.name(words));
        }
        // A dialog's too: Orca reads neither its name nor its description as the focus goes in.
        self.say(context, Weight::Arrival, &text);
    }

    /// Answers Where Am I, with the top screen and the highlight. From the Actions menu, the
    /// player means the game's own screen. `of_widget` is what that screen's widget adds.
    pub fn say_where(
        &mut self,
        context: &Context,
        layout: Layout<'_>,
        of_widget: &str,
        is_in_actions: bool,
    ) {
        let from_actions = is_in_actions && self.turn.chosen.is_some();
        let screen = if from_actions { &context.screen } else { context.top() };
        let of_widget = if screen.widget.is_some() { of_widget } else { "" };
        let words = &context.words;

        let repeats_title = screen.status.starts_with(&screen.title);
        let mut text = if repeats_title { String::new() } else { screen.title.clone() };
        let is_described = !screen.whereabouts.is_empty() || !of_widget.is_empty();
        let description = if is_described { &screen.whereabouts } else { &screen.text };
        for part in [&screen.status, of_widget, description] {
            words.append(&mut text, part);
        }
        if let Some((index, entry)) = layout.focus.zip(layout.focused())
            && !from_actions
            && !entry.is_blank()
        {
            let size = layout.outline.listed_tiles;
            let place = layout.outline.position_of(index).map(|position| {
                words.fill("place", &[("place", &(position + 1)), ("size", &size)])
            });
            words.append(&mut text, &words.pair(&entry.name(words), &place.unwrap_or_default()));
            words.append(&mut text, &entry.item.description);
        }
        self.answer(context, &text);
    }
}

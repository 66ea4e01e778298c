//! A read-only view of the engine's insides, for the checker and the simulated players.

mod routes;

use super::Engine;
use crate::context::Context;
use crate::facts::Layout;
use crate::operation::{Op, Page};
use crate::outline::{Entry, Index, Outline};
use crate::{Button, Millis, Screen};

#[derive(Clone, Copy)]
pub(crate) struct Inspector<'a>(pub &'a Engine);

impl<'a> Inspector<'a> {
    pub fn context(self) -> &'a Context {
        &self.0.context
    }

    pub fn outline(self) -> &'a Outline {
        self.layout().outline
    }

    fn layout(self) -> Layout<'a> {
        self.0.navigator.layout()
    }

    fn scan_deadline(self) -> Option<Millis> {
        let Engine { navigator, context, controls, announcer, .. } = self.0;
        navigator.scan_deadline(context, controls.held(), announcer.quiet())
    }

    pub fn focused_id(self) -> Option<String> {
        self.0.navigator.focused_id()
    }

    /// Where the cursor is, in words, on the map that was shown last.
    pub fn place_on_map(self) -> Option<String> {
        self.0.widgets.place_on_map(self.context())
    }

    pub fn top_screen(self) -> &'a Screen {
        self.context().top()
    }

    /// The screen as the game gave it.
    pub fn games_screen(self) -> &'a Screen {
        self.0.games_screen()
    }

    pub fn open_page(self) -> Option<&'a Page> {
        self.0.shell.top()
    }

    pub fn highlight_in_game(self) -> Option<String> {
        Engine::focus_in_game(&self.0.shell, &self.0.navigator).map(String::from)
    }

    pub fn is_on_trial(self) -> bool {
        self.0.shell.is_on_trial()
    }

    pub fn is_resting(self) -> bool {
        self.layout().is_resting
    }

    /// Whether the screen will change with no press: the game's clock runs, or a score is counted.
    pub fn is_running(self) -> bool {
        let is_counting =
            !self.context().screen.figures.is_empty() && self.outline().top.is_empty();
        self.0.tick_period().is_some() || is_counting && self.open_page().is_none()
    }

    /// Every button of the top screen, but for those that only lead among the others.
    pub fn buttons(self) -> impl Iterator<Item = &'a Entry> {
        self.outline().entries.iter().filter(|entry| {
            !matches!(entry.item.op, Some(Op::Enter | Op::Leave | Op::Blank | Op::TurnPage(_)))
                && !entry.item.id.starts_with("curbcut:leave:")
        })
    }

    /// Whether the directions and the buttons lead to `id` without a menu.
    pub fn offers_by_pad(self, id: &str) -> bool {
        self.button_of(id).is_some() || self.cursor_route_to(id).is_some()
    }

    /// Whether a switch does.
    pub fn offers_by_switch(self, id: &str) -> bool {
        self.outline().find(id).is_some_and(|it| self.is_scanned(it)) || self.is_on_the_switch(id)
    }

    fn is_scanned(self, index: Index) -> bool {
        self.outline().lineage(index).last().is_some_and(|root| self.outline().top.contains(&root))
    }

    /// Whether there is no list, and the select switch gives `id`.
    pub fn is_on_the_switch(self, id: &str) -> bool {
        let on_a =
            self.context().top().command_on(Button::A).is_some_and(|command| command.item.id == id);
        on_a && self.outline().top.is_empty() && self.open_page().is_none()
    }
}

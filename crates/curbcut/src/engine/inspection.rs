//! What the checker may see of the engine's insides. It changes nothing but by real inputs.

use super::Engine;
use crate::outline::{Entry, Index, Outline};
use crate::shell::{Context, Op, Page};
use crate::testing::Player;
use crate::{Button, Screen};

impl Engine {
    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    pub(crate) fn outline(&self) -> &Outline {
        &self.outline
    }

    pub(crate) fn top_screen(&self) -> &Screen {
        self.top()
    }

    /// The screen as the game gave it.
    pub(crate) fn games_screen(&self) -> &Screen {
        self.context.bare.as_ref().unwrap_or(&self.context.screen)
    }

    pub(crate) fn open_page(&self) -> Option<&Page> {
        self.top_page()
    }

    pub(crate) fn highlight_in_game(&self) -> Option<String> {
        self.focus_in_game()
    }

    pub(crate) fn is_on_trial(&self) -> bool {
        self.trial.is_some()
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.focus.resting
    }

    /// Whether the screen will change with no press: the game's clock runs, or a score is counted.
    pub(crate) fn is_running(&self) -> bool {
        let is_counting = !self.context.screen.figures.is_empty() && self.outline.top.is_empty();
        self.tick_period().is_some() || is_counting && self.stack.is_empty()
    }

    /// Every button of the top screen, but for those that only lead among the others.
    pub(crate) fn buttons(&self) -> impl Iterator<Item = &Entry> {
        self.outline.entries.iter().filter(|entry| {
            !matches!(entry.item.op, Some(Op::Enter | Op::Leave | Op::Blank | Op::Turn(_)))
                && !entry.item.id.starts_with("curbcut:leave:")
        })
    }

    /// Whether this player's controls lead to `id` without a menu.
    pub(crate) fn offers(&self, player: Player, id: &str) -> bool {
        let found = self.outline.find(id);
        match player {
            Player::Clicks => found.is_some(),
            Player::Keyboard | Player::Gamepad | Player::Touch => {
                self.button_of(id).is_some() || self.cursor_route_to(id).is_some()
            }
            _ => found.is_some_and(|index| self.is_scanned(index)) || self.is_on_the_switch(id),
        }
    }

    fn is_scanned(&self, index: Index) -> bool {
        let entries = &self.outline.entries;
        let lineage = std::iter::successors(Some(index), |&index| entries[index].parent);
        lineage.last().is_some_and(|root| self.outline.top.contains(&root))
    }

    /// Whether there is no list, and the select switch gives `id`.
    pub(crate) fn is_on_the_switch(&self, id: &str) -> bool {
        let on_a = self.top().command_on(Button::A).is_some_and(|command| command.item.id == id);
        on_a && self.outline.top.is_empty() && self.stack.is_empty()
    }
}

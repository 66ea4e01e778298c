//! What a carer has hidden from the player.

use super::Context;
use crate::{Icon, Item, Screen};

/// The entries that a carer can hide, by id. Continue, Slower and the way out are not among them.
const HIDEABLE: [(&str, Icon); 7] = [
    ("undo", Icon::Undo),
    ("actions", Icon::List),
    ("help", Icon::Help),
    ("main-menu", Icon::Home),
    ("curbcut:fullscreen", Icon::Fullscreen),
    ("curbcut:mute", Icon::Sound),
    ("restart", Icon::Restart),
];

impl Context {
    /// Whether a carer has hidden it.
    pub fn is_hidden(&self, item: &Item) -> bool {
        self.profile.hidden.contains(item.optional.as_ref().unwrap_or(&item.id))
            && (item.optional.is_some() || self.hideable_entries().any(|(id, _)| id == item.id))
    }

    /// Without Exit Game, Main Menu is the way out, and cannot be hidden. A hub's games have both.
    pub fn hideable_entries(&self) -> impl Iterator<Item = (&'static str, Icon)> {
        let exits = self.exit_item().is_some() || self.screen.games.is_some();
        HIDEABLE.into_iter().filter(move |(id, _)| exits || *id != "main-menu")
    }

    /// Whether the game that is running is one that its hub does not show this player.
    pub fn is_game_hidden(&self) -> bool {
        let is_this = |id: &String| id.strip_prefix("game:") == Some(&self.about.id);
        self.about.hub.is_some() && self.profile.hidden.iter().any(is_this)
    }

    /// The game's screen as the player is to have it, if that differs. A hidden command is taken
    /// out, and so has no key, button or place in any menu.
    pub fn without_hidden(&self, screen: &Screen) -> Option<Screen> {
        if self.is_game_hidden() {
            let notice = Screen::new("curbcut:hidden", &self.about.title).title_screen();
            return Some(notice.text(self.words.get("shown.hidden")).start_at("exit"));
        }
        screen.commands.iter().any(|command| self.is_hidden(&command.item)).then(|| {
            let mut shown = screen.clone();
            shown.commands.retain(|command| !self.is_hidden(&command.item));
            shown
        })
    }
}

//! The engine's own items and dialogs, which the shell, the widgets and the outline share.

use super::Context;
use crate::operation::{Op, Page};
use crate::profile::settings::MUTED;
use crate::protocol::Hint;
use crate::screen::Kind;
use crate::{Command, Icon, Item, Rank, Screen};

/// The id of the first-run page.
pub(crate) const FIRST_RUN: &str = "curbcut:first-run";
/// The id of the page that asks whether a control is the player's switch.
#[cfg(feature = "testing")]
pub(crate) const SWITCH_QUESTION: &str = "curbcut:switch-question";

impl Context {
    /// A page whose title is the phrase with this key.
    pub fn dialog(&self, key: &str) -> Screen {
        self.titled_dialog(key, self.phrase(key))
    }

    pub fn titled_dialog(&self, key: &str, title: String) -> Screen {
        Screen { kind: Kind::Shell, ..Screen::new(format!("curbcut:{key}"), title) }
    }

    /// A dialog that ends with Back.
    pub fn submenu(&self, key: &str) -> Screen {
        let item = self.item("back", Op::Back).icon(Icon::Back);
        self.dialog(key).command(Command { item, ..Command::default() })
    }

    /// An item labelled by the phrase with this key, under an id that no game can have.
    pub fn item(&self, key: &str, op: Op) -> Item {
        Item::new(format!("curbcut:{key}"), self.words.get(key)).does(op)
    }

    /// An item whose id outside programs rely on.
    pub fn fixed_item(&self, id: &str, icon: Icon, op: Op) -> Item {
        Item::new(id, self.words.get(id)).icon(icon).does(op)
    }

    /// An entry of the legend, from the keys of its two phrases.
    pub fn hint(&self, control: &str, does: &str) -> Hint {
        Hint { control: self.phrase(control), does: self.phrase(does) }
    }

    /// The key of the phrase for a short press of this device's pointer.
    pub fn tap(&self) -> &'static str {
        if self.surroundings.coarse_pointer { "control.tap" } else { "control.click" }
    }

    pub fn pause_item(&self) -> Item {
        self.fixed_item("pause", Icon::Pause, Op::Open(Page::Pause))
    }

    pub fn help_item(&self) -> Item {
        self.fixed_item("help", Icon::Help, Op::Open(Page::Help))
    }

    pub fn actions_item(&self) -> Item {
        self.fixed_item("actions", Icon::List, Op::Open(Page::Actions))
    }

    pub fn settings_item(&self) -> Item {
        let item = self.fixed_item("settings", Icon::Settings, Op::Open(Page::Settings));
        if self.profile.settings_locked { item.locked(self.words.get("lock.reason")) } else { item }
    }

    pub fn game_handles_exit(&self) -> bool {
        self.about.handles_exit || self.screen.has_guest()
    }

    pub fn exit_item(&self) -> Option<Item> {
        let exit = || self.fixed_item("exit", Icon::Exit, Op::Exit);
        if self.surroundings.desktop {
            return Some(exit().one_way_door());
        }
        let leads_somewhere = self.about.hub.is_some()
            || self.game_handles_exit()
            || self.surroundings.framed && self.about.leaves_frame;
        leads_somewhere.then(exit)
    }

    pub fn fullscreen_item(&self) -> Option<Item> {
        let is_on = self.surroundings.fullscreen?;
        Some(self.item("fullscreen", Op::Fullscreen).icon(Icon::Fullscreen).toggle(is_on))
    }

    pub fn mute_item(&self) -> Item {
        let muted = self.profile.muted;
        self.item("mute", Op::Set(MUTED, (!muted).into())).icon(Icon::Sound).toggle(muted)
    }

    /// The commands that every screen has, though only the pause and Actions menus show them.
    pub fn standing_commands(&self) -> Vec<Command> {
        let command = |item: Item, key: &str| {
            Command { item, rank: Rank::Rare, ..Command::default() }.key(key)
        };
        let mut commands = vec![
            command(self.item("repeat", Op::Repeat).icon(Icon::Speech), "."),
            command(self.item("where", Op::Where).icon(Icon::Help), "?"),
        ];
        commands.extend(self.fullscreen_item().map(|item| command(item, "f")));
        // The settings in force on a carer's pages are nobody's to change.
        commands.extend(self.carer.is_none().then(|| command(self.mute_item(), "m")));
        commands.retain(|command| !self.is_hidden(&command.item));
        commands
    }
}

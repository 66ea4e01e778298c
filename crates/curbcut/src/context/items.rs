//! The engine's own items and dialogs, which the shell, the widgets and the outline share.

use super::Context;
use crate::operation::{CarerOp, Op, Page, Purpose};
use crate::profile::Players;
use crate::profile::settings::MUTED;
use crate::protocol::View;
use crate::screen::Kind;
use crate::{Command, Icon, Item, Rank, Screen};

/// The id of the first-run page.
pub(crate) const FIRST_RUN: &str = "curbcut:first-run";
/// The id of the page that asks whether a control is the player's switch.
#[cfg(feature = "testing")]
pub(crate) const SWITCH_QUESTION: &str = "curbcut:switch-question";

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
    /// A page whose title is the phrase with this key.
    pub fn dialog(&self, key: &str) -> Screen {
        Screen { kind: Kind::Shell, ..Screen::new(format!("curbcut:{key}"), self.words.get(key)) }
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

    /// The button that changes player, on a device that needs one.
    pub fn players_item(&self) -> Option<Item> {
        let (players, profile) = (&self.players, &self.profile);
        // Where any touch is the player's switch, this is a carer's only way in, so it asks first.
        let is_pointer = |(control, _): &(String, _)| control == "Touch" || control == "Mouse0";
        let pointer_is_switch = profile.scans() && profile.bindings.own.iter().any(is_pointer);
        let is_needed = players.ids().len() > 1 || profile.settings_locked || pointer_is_switch;
        let open = if pointer_is_switch {
            Op::Carer(CarerOp::Ask(Purpose::Unlock))
        } else {
            Op::Open(Page::Players)
        };
        let item = Item::new(View::PLAYERS, players.name(players.current(), &self.words));
        is_needed.then(|| item.icon(Players::picture(players.current())).does(open))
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
        commands.push(command(self.mute_item(), "m"));
        commands
    }

    /// Whether a carer has hidden it.
    pub fn is_hidden(&self, item: &Item) -> bool {
        self.profile.hidden.contains(item.optional.as_ref().unwrap_or(&item.id))
            && (item.optional.is_some() || self.hideable_entries().any(|(id, _)| id == item.id))
    }

    /// Without Exit Game, Main Menu is the way out, and cannot be hidden.
    pub fn hideable_entries(&self) -> impl Iterator<Item = (&'static str, Icon)> {
        let exits = self.exit_item().is_some();
        HIDEABLE.into_iter().filter(move |(id, _)| exits || *id != "main-menu")
    }
}

//! The screens for a carer.

use super::{Context, Op, Page, Purpose};
use crate::host::View;
use crate::profile::Players;
use crate::{Icon, Item, Screen};

/// The entries that can be hidden, by id. Continue, Slower and the way out cannot.
const MENU_ENTRIES: [(&str, Icon); 7] = [
    ("undo", Icon::Undo),
    ("actions", Icon::List),
    ("help", Icon::Help),
    ("main-menu", Icon::Home),
    ("curbcut:fullscreen", Icon::Fullscreen),
    ("curbcut:mute", Icon::Sound),
    ("restart", Icon::Restart),
];

/// Something that only a carer does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Care {
    Become(String),
    Ask(Purpose),
    Remove,
    Lock,
    Hide(String),
}

impl Context {
    pub fn is_hidden(&self, item: &Item) -> bool {
        self.profile.hidden.contains(item.optional.as_ref().unwrap_or(&item.id))
            && (item.optional.is_some() || self.menu_entries().any(|(id, _)| id == item.id))
    }

    /// Without Exit Game, Main Menu is the way out.
    fn menu_entries(&self) -> impl Iterator<Item = (&'static str, Icon)> {
        let exits = self.exit_item().is_some();
        MENU_ENTRIES.into_iter().filter(move |(id, _)| exits || *id != "main-menu")
    }

    /// The button that changes player, on a device that needs one.
    pub fn players_item(&self) -> Option<Item> {
        let (players, profile) = (&self.players, &self.profile);
        // Where any touch is the player's switch, this is a carer's only way in, and so it asks first.
        let has_the_pointer = profile.scans()
            && profile
                .bindings
                .own
                .iter()
                .any(|(control, _)| control == "Touch" || control == "Mouse0");
        let is_needed = players.ids().len() > 1 || profile.settings_locked || has_the_pointer;
        let open = if has_the_pointer {
            Op::Care(Care::Ask(Purpose::Unlock))
        } else {
            Op::Open(Page::Players)
        };
        let item = Item::new(View::PLAYERS, players.name(players.current(), &self.words));
        is_needed.then(|| item.icon(Players::picture(players.current())).does(open))
    }

    pub(super) fn players(&self) -> Screen {
        let item = |id: &str| {
            let item =
                Item::new(format!("curbcut:player.{id}"), self.players.name(id, &self.words));
            let item = item.icon(Players::picture(id)).does(Op::Care(Care::Become(id.into())));
            if id == self.players.current() { item.value(self.words.get("current")) } else { item }
        };
        let open = if self.profile.settings_locked {
            Op::Care(Care::Ask(Purpose::Unlock))
        } else {
            Op::Open(Page::Carers)
        };
        self.submenu("players")
            .items(self.players.ids().into_iter().map(item))
            .item(self.item("carers", open).icon(Icon::Heart))
    }

    pub(super) fn carers(&self) -> Screen {
        let care = |key: &str, care: Care, icon: Icon| self.item(key, Op::Care(care)).icon(icon);
        let name = self.players.name(self.players.current(), &self.words);
        let question = self.words.fill("player.remove.question", &[("name", &name)]);
        self.submenu("carers")
            .text(self.words.fill("carers.text", &[("name", &name)]))
            .item(self.item("shown", Op::Open(Page::Shown)).icon(Icon::Grid))
            .item(care("lock", Care::Lock, Icon::Lock).toggle(self.profile.settings_locked))
            .item(care("player.add", Care::Ask(Purpose::NewPlayer), Icon::Star))
            .item(care("player.rename", Care::Ask(Purpose::Rename), Icon::Keyboard))
            .items(
                (!self.players.is_first())
                    .then(|| care("player.remove", Care::Remove, Icon::Cancel).confirm(question)),
            )
    }

    pub(super) fn shown(&self) -> Screen {
        let optional =
            self.screen.items.iter().filter(|item| item.optional.as_ref() == Some(&item.id));
        let games = optional.map(|item| (item.id.as_str(), item.label.as_str(), Icon::Play));
        let entries = self
            .menu_entries()
            .map(|(id, icon)| (id, self.words.get(id.trim_start_matches("curbcut:")), icon));
        self.submenu("shown").items(games.chain(entries).map(|(id, label, icon)| {
            let is_shown = !self.profile.hidden.iter().any(|hidden| hidden == id);
            Item::new(format!("curbcut:shown.{id}"), label)
                .icon(icon)
                .toggle(is_shown)
                .does(Op::Care(Care::Hide(id.into())))
        }))
    }

    pub(super) fn backup(&self) -> Screen {
        if self.surroundings.is_desktop() {
            return self
                .submenu("backup")
                .item(self.item("backup.save", Op::Export).icon(Icon::Folder))
                .item(self.item("backup.load", Op::Import).icon(Icon::Folder));
        }
        self.submenu("backup")
            .item(self.item("backup.save", Op::Export).icon(Icon::Folder).one_way_door())
            .item(self.item("backup.load", Op::Import).icon(Icon::Folder).one_way_door())
    }
}

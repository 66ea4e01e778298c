//! What the carers' pages know of every player, and the buttons that lead to those pages.

use super::Context;
use crate::operation::{Op, Page};
use crate::profile::Profile;
use crate::protocol::View;
use crate::{Icon, Item};

/// It exists while one of the carers' pages is open.
#[derive(Clone, Debug)]
pub(crate) struct Carer {
    /// The id of the player whose page is open, or else of the tab's own.
    pub subject: String,
    /// Whether they are past the word, or none was needed.
    pub is_admitted: bool,
    /// The controls that are players' switches, and so do not work these pages.
    pub switches: Vec<String>,
    /// Each player's stored settings, by their id.
    pub profiles: Vec<(String, Profile)>,
}

impl Context {
    pub fn is_carer_admitted(&self) -> bool {
        self.carer.as_ref().is_some_and(|carer| carer.is_admitted)
    }

    /// The id of the player whom a change or a backup is for.
    pub fn subject(&self) -> &str {
        self.carer.as_ref().map_or(self.players.current(), |carer| &carer.subject)
    }

    pub fn subject_name(&self) -> String {
        self.players.name(self.subject(), &self.words)
    }

    pub fn subject_profile(&self) -> &Profile {
        self.profile_of(self.subject())
    }

    pub fn subject_language(&self) -> &str {
        self.languages.wanted(self.subject_profile().language.as_deref())
    }

    /// Outside the carers' pages only the tab's own player is known.
    pub fn profile_of(&self, id: &str) -> &Profile {
        let mut profiles = self.carer.iter().flat_map(|carer| &carer.profiles);
        profiles.find(|(each, _)| each == id).map_or(&self.profile, |(_, profile)| profile)
    }

    /// The phrase with this key, with the subject's name in it.
    pub fn about_subject(&self, key: &str) -> String {
        self.words.fill(key, &[("name", &self.subject_name())])
    }

    /// For Carers, which is always on a hub.
    pub fn carers_item(&self) -> Option<Item> {
        let item = Item::new(View::CARERS, self.words.get("carers")).icon(Icon::People);
        (self.screen.games.is_some() && self.about.stores)
            .then(|| item.does(Op::Open(Page::Carers)))
    }

    /// The button that changes player. Outside a hub it is also the way to For Carers, for a player
    /// whose Settings a carer cannot open.
    pub fn players_item(&self) -> Option<Item> {
        let (players, id) = (&self.players, self.players.current());
        let asks = self.profile.settings_locked || self.is_any_tap_a_switch();
        let is_only_way_in = asks && (self.screen.games.is_none() || self.screen.has_guest());
        let mut item = Item::new(View::PLAYERS, players.name(id, &self.words))
            .icon(players.picture(id).icon)
            .does(Op::Open(Page::Players { is_admitted: asks }));
        item.is_for_carers = asks;
        (players.ids().len() > 1 || is_only_way_in).then_some(item)
    }

    /// Whether the player may hit a carer's button when they only mean to press their switch.
    pub fn is_any_tap_a_switch(&self) -> bool {
        let is_tap = |(control, _): &(String, _)| control == "Touch" || control == "Mouse0";
        self.profile.scans() && self.profile.bindings.own.iter().any(is_tap)
    }
}

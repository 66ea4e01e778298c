//! Connects the store to the other parts: at the start, on each save, and when another tab writes.

use super::Engine;
use crate::address::Address;
use crate::facts::Place;
use crate::operation::Page;
use crate::profile::Profile;
use crate::request::Change;
use crate::store::{Elsewhere, Store};
use crate::widgets::Event;
use crate::{Action, Record};

impl Engine {
    /// Takes up all that earlier visits stored, and then the parameters of the address.
    /// A player of whom neither tells anything gets the first-run page.
    pub fn start(&mut self, stored: Vec<(String, String)>, link: &[(String, String)]) {
        self.store = Store::open(&self.context.about, stored);
        // Before all else, since even opening the store may have something to say.
        self.context.players.clone_from(self.store.players());
        let player = Address::player(&self.context, link).0;
        let stored = || self.store.language_of(player.as_deref());
        self.context.profile.language = Address::language(&self.context, link).or_else(stored);
        self.follow_language();
        self.follow_players();
        let (player, requests) = Address::player(&self.context, link);
        self.run(requests);
        if let Some(id) = player {
            self.store.set_player(&id);
            self.follow_players();
        }
        self.store.begin_visit();
        self.load_profile();
        let requests = self.address.take_language(&self.context, link, self.store.has_profile());
        self.run(requests);

        if self.context.about.hub.is_some() {
            self.change_store(Change::LastGame(self.context.about.id.clone()));
        } else if let Some(game) = self.store.last_game() {
            self.actions.push_back(Action::LastPlayed(game.into()));
        }
        // Coming back with the highlight on Exit Game would send a lone Enter round for ever.
        if let Some(place) = self.store.load_place().filter(|place| place.focus != "exit") {
            self.navigator.remember(&place.screen, Some(place.focus.clone()));
        }

        self.shell.follow_only_switch(self.store.only_switch());
        let is_newcomer = !self.store.has_profile() || self.context.profile.scheme_unknown;
        let default_scheme = self.context.about.default_scheme.filter(|_| is_newcomer);
        if let Some(scheme) = default_scheme {
            self.apply(Profile { scheme, scheme_unknown: false, ..self.context.profile.clone() });
        }
        let is_from_narbe = is_newcomer && self.context.players.is_first() && self.follow_narbe();
        let must_ask = is_newcomer && !is_from_narbe && default_scheme.is_none();
        let (names_scheme, requests) =
            self.address.follow(&self.context, link, is_newcomer, must_ask);
        self.run(requests);
        if must_ask && !names_scheme {
            self.shell.begin_first_run(&self.context);
            // A link into play goes straight there. The page comes only if a switch is pressed.
            if !self.actions.iter().any(|action| matches!(action, Action::Link { .. })) {
                self.open(Page::FirstRun);
            }
        }
    }

    /// See [`Store::load_progress`].
    pub fn load_progress(
        &mut self,
        fresh: Record,
        load: &mut dyn FnMut(&Record) -> Result<Record, String>,
    ) {
        self.store.load_progress(fresh, load);
        self.run_store();
    }

    /// See [`Store::follow_progress`].
    pub fn follow_progress(&mut self, loaded: Result<Record, String>) {
        self.store.follow_progress(loaded);
    }

    /// Stores whatever has changed in the game's progress, and where the player is.
    pub fn save_progress(&mut self, progress: Record) {
        self.context.about.saves = true;
        self.store.save_progress(progress);
        self.save_place();
    }

    /// For a game that has gone back to having nothing to save.
    pub fn erase_progress(&mut self) {
        self.store.erase_progress();
        self.save_place();
    }

    pub(super) fn save_place(&mut self) {
        if self.context.about.saves {
            let place = Place {
                screen: self.context.screen.id.clone(),
                focus: Self::focus_in_game(&self.shell, &self.navigator).unwrap_or_default().into(),
                widget_position: self.widgets.position(),
            };
            self.store.save_place(place, self.announcer.last_acted());
        }
        self.run_store();
    }

    pub(super) fn change_store(&mut self, change: Change) {
        // The settings in force would be the carer's.
        if change == Change::SaveProfile && self.shell.has_carer() {
            return;
        }
        self.store.change(&self.context, change);
        self.follow_players();
    }

    pub(super) fn load_maps(&mut self) {
        let maps = self.store.load_maps();
        self.run_store();
        self.tell_widget(Event::MapsLoaded(maps));
    }

    pub(super) fn follow_other_tab(&mut self, key: &str, text: Option<String>) {
        match self.store.follow(&self.context, key, text, self.announcer.last_acted()) {
            Elsewhere::Profile => self.follow_stored_profile(),
            Elsewhere::NarbeSettings if self.context.surroundings.framed => _ = self.follow_narbe(),
            Elsewhere::Players => {
                self.follow_players();
                self.rebuild();
            }
            Elsewhere::Progress(record) => {
                self.actions.extend(record.map(Action::SavedElsewhere));
                self.clock.yield_to_other_tab(self.context.now);
            }
            Elsewhere::NarbeSettings | Elsewhere::Other => {}
        }
    }

    /// Takes up the settings of NARBE's hub. Returns whether it had any.
    pub(super) fn follow_narbe(&mut self) -> bool {
        let has_settings = self.store.has_narbe_settings(self.shell.is_first_run());
        if has_settings {
            self.run(self.shell.dismiss_carer());
            self.undo_trial();
            let profile =
                self.store.with_narbe_settings(self.shell.own_profile(&self.context).clone());
            self.end_first_run();
            self.apply(profile);
            self.change_store(Change::SaveProfile);
        }
        has_settings
    }

    /// Takes up a change that a carer or another tab has made, once the carer's pages have closed.
    pub(super) fn follow_stored_profile(&mut self) {
        if self.store.is_profile_stale() && !self.shell.has_carer() {
            self.shell.follow_only_switch(self.store.only_switch());
            self.load_profile();
        }
    }

    fn load_profile(&mut self) {
        let stored = self.store.load_profile();
        self.run_store();
        if let Some(profile) = stored {
            self.undo_trial();
            if !profile.scheme_unknown {
                self.end_first_run();
            }
            self.apply(profile);
        }
        self.change_store(Change::KeepProfileUnsaved);
    }

    fn follow_players(&mut self) {
        self.context.players.clone_from(self.store.players());
        self.run_store();
    }

    fn run_store(&mut self) {
        let requests = self.store.take_requests();
        self.run(requests);
    }
}

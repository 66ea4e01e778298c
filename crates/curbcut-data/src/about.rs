//! Facts that hold for a whole game.

use crate::macros::{set, turn_on};
use crate::words::{Files, Tag};
use crate::{Read, Reader, readable};
use curbcut::mechanics::Mechanic;
use curbcut::profile::Scheme;
use curbcut::{About, Catalogue, Record, TouchLayout};

/// What a game says about itself.
pub struct Facts {
    /// For the engine.
    pub about: About,
    /// Its phrases in the original, which are none if it has no files.
    pub words: Catalogue,
}

readable! {
    /// Facts that hold for a whole game.
    About: Facts = |reader| {
        /// Names the game's saved progress, so it must never change.
        id: String,
        /// Shown in the header.
        title: String,
        /// The tag of the language that the game is written in, such as "es".
        language: Option<Tag>,
        /// The game's Fluent files, by their language tags. The original is the one in `language`,
        /// or else in English. The phrase `title`, if they have one, is the game's title.
        words: Option<Files>,
        /// Offers Exit Game, which leads to this address.
        hub: Option<String>,
        /// Offers Exit Game, which comes to the game as the action "exit".
        handles_exit: bool,
        /// Arranges the on-screen controls this way, unless the player chose another.
        touch_layout: Option<TouchLayout>,
        /// Gives the game a handheld's touch layout, and a ▶ on the highlight.
        handheld: bool,
        /// Lists these mechanics' settings on every screen.
        mechanics: Vec<Mechanic>,
        /// Makes Tab a Start button.
        tab_is_start: bool,
        /// Leaves out the first-run page: a player with no profile starts with this scheme.
        default_scheme: Option<Scheme>,
        /// Leaves out the title, the status line and the header's buttons. Pause stays.
        without_header: bool,
        /// Leaves out the mode, the highlight's name and the legend.
        without_footer: bool,
        /// Leaves out the on-screen pad, unless the player asks for it always.
        without_pad: bool,
        /// Leaves out the Exit Game that a game with no hub offers inside a frame.
        without_exit: bool,
        /// Reads and stores nothing, not even the profile.
        without_storage: bool,
    } {
        let mut about = mechanics.into_iter().fold(About::new(id, title), About::mechanic);
        turn_on!(about: handles_exit, handheld, tab_is_start);
        turn_on!(about: without_header, without_footer, without_pad, without_exit, without_storage);
        set!(about: hub, touch_layout, default_scheme);
        let original = language.as_ref().map_or("en", |tag| &tag.0);
        match words.map(|files| files.into_catalogue(original, reader)) {
            Some(words) => Facts { about: about.words(&words), words },
            None if language.is_none() => Facts { about, words: Catalogue::new(original, "") },
            None => Facts { about: about.language(original), words: Catalogue::new(original, "") },
        }
    }
}

impl Read for About {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        Facts::read(value, reader).about
    }
}

//! What every part of the engine may read, and only the engine changes.

mod carer;
mod hidden;
mod items;
mod retention;

pub(crate) use carer::Carer;
pub(crate) use items::FIRST_RUN;
#[cfg(feature = "testing")]
pub(crate) use items::SWITCH_QUESTION;

use crate::operation::LastLoad;
use crate::profile::{Players, Profile, Rules};
use crate::protocol::{Room, Surroundings};
use crate::screen::Widget;
use crate::voices::Voices;
use crate::words::{Languages, tags};
use crate::{About, Catalogue, Device, Millis, Screen};

/// The id of the screen that stands in until the game has shown one.
const START: &str = "curbcut:start";

#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub now: Millis,
    pub about: About,
    pub languages: Languages,
    /// The tag of the language in force. It lags the profile's while that is being fetched.
    pub language: String,
    pub is_right_to_left: bool,
    /// The engine's phrases in that language.
    pub words: Catalogue,
    /// The game's, if it has files.
    pub game_words: Option<Catalogue>,
    /// The settings in force, which may be on trial.
    pub profile: Profile,
    pub players: Players,
    pub carer: Option<Carer>,
    /// `None` if the player has no load of a backup to undo or redo.
    pub last_load: Option<LastLoad>,
    pub surroundings: Surroundings,
    /// The device that Help was last opened with.
    pub help_device: Device,
    /// What the host last said that it has room for.
    pub room: Room,
    pub voices: Voices,
    pub is_visible: bool,
    /// The game's screen, with whatever its widget adds.
    pub screen: Screen,
    /// The shell's top page, if one is open.
    pub page: Option<Screen>,
}

impl Context {
    pub fn new(about: About, languages: impl Into<Languages>) -> Self {
        let languages = languages.into().for_game(&about);
        let language = languages.first().to_owned();
        Self {
            words: languages.words(&language).0,
            game_words: about.words.clone(),
            is_right_to_left: tags::is_right_to_left(&language),
            language,
            languages,
            now: 0,
            screen: Screen::new(START, &about.title),
            page: None,
            about,
            profile: Profile::default(),
            players: Players::default(),
            carer: None,
            last_load: None,
            surroundings: Surroundings::default(),
            help_device: Device::Keyboard,
            room: Room::default(),
            voices: Voices::default(),
            is_visible: true,
        }
    }

    /// The screen that the player is on: the shell's page, or else the game's.
    pub fn top(&self) -> &Screen {
        self.page.as_ref().unwrap_or(&self.screen)
    }

    pub fn has_game_shown(&self) -> bool {
        self.screen.id != START
    }

    /// The room for the top screen, if the host has measured it.
    pub fn room(&self) -> Option<&Room> {
        Some(&self.room).filter(|room| room.screen == self.top().id)
    }

    pub fn is_shell_open(&self) -> bool {
        self.page.is_some()
    }

    /// Whether the player can see the game's own screen.
    pub fn is_in_play(&self) -> bool {
        self.is_visible && !self.is_shell_open()
    }

    pub fn is_due(&self, deadline: Option<Millis>) -> bool {
        deadline.is_some_and(|deadline| deadline <= self.now)
    }

    pub fn rules(&self) -> Rules {
        self.profile.scheme.rules()
    }

    pub fn reduces_motion(&self) -> bool {
        self.profile.appearance.reduced_motion().unwrap_or(self.surroundings.reduced_motion)
    }

    /// Whether the top screen's buttons run from right to left. Those that stand for ways to move
    /// or to aim must stay on the side that they name.
    pub fn is_mirrored(&self) -> bool {
        let top = self.top();
        let is_spatial = top.is_steered()
            || matches!(top.widget, Some(Widget::Map(_) | Widget::Gauge(_) | Widget::Steering(_)));
        self.is_right_to_left && (self.is_shell_open() || !is_spatial)
    }

    /// Whether the player moves by directions, on a board that has no use for a pointer.
    pub fn is_moved_only_by_arrows(&self) -> bool {
        let top = self.top();
        top.is_steered() && top.board.is_some() && !top.is_pointed_at && !self.profile.scans()
    }

    pub fn phrase(&self, key: &str) -> String {
        self.words.get(key).into()
    }
}

#[cfg(test)]
impl Context {
    /// For testing a part alone: a player of this scheme, on this screen.
    pub fn of(scheme: crate::profile::Scheme, screen: Screen) -> Self {
        let context = Self::new(About::new("test", "Test"), Catalogue::default());
        Self { profile: Profile { scheme, ..Profile::default() }, screen, ..context }
    }
}

//! Which of the shell's pages is meant, and what it holds. The shell lays pages out and runs them.

use super::{Backup, MapMenu, Step};
use crate::profile::Target;
use crate::profile::settings::Setting;
use crate::words::marks;
use crate::{Catalogue, Item, Millis, Screen};
use std::sync::Arc;

/// One of the screens that the shell shows over the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Page {
    Pause,
    Actions,
    Help,
    /// Help for other controls than those in use.
    HelpWith(ControlKind),
    /// Continue or Pause, for a switch player on a screen that has no list.
    CheckIn,
    /// The question that comes before this item.
    Guard(Box<Item>),
    /// Undo or Keep, for the change that this describes.
    Trial(String),
    Settings,
    More,
    Section(Section),
    Values(&'static Setting),
    MoreSpeeds,
    /// Every voice of the language.
    Voices,
    Languages,
    Keys,
    /// Waits for the key or button to bind to this target.
    Listen(Target),
    FirstRun,
    /// Whether this control is the player's switch.
    SwitchQuestion(String),
    TimingTest(TimingTest),
    /// The scan speed that the timing test arrived at.
    Proposal(u32),
    TextEntry(Box<TextEntry>),
    Backup,
    /// Says whose this backup is, and asks what to do with it.
    LoadBackup(Arc<Backup>),
    /// Changes player. `is_admitted` is whether it took a carer to open it.
    Players {
        is_admitted: bool,
    },
    /// Asks who is to play, as a carer leaves who has set this player up.
    Handover(String),
    /// The carers' place. Whatever opens on top of it is a carer's too.
    Carers,
    /// All that a carer can do for the player with this id.
    Player(String),
    /// What a carer can hide.
    Shown,
    Pictures,
    /// A step of the guided set-up, for the player with this id.
    SetUp(String, Step),
    NoPicture,
    /// One of a map's menus, which follows the map as it changes.
    Map(MapMenu),
    /// A page that does not change while it is open.
    Fixed(Box<Screen>),
}

/// The id of a guard's button that goes ahead.
pub(crate) const PROCEED: &str = "continue";

/// A kind of control that Help has a list for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlKind {
    Switches,
    Touch,
    Keyboard,
    Gamepad,
}

/// A part of Settings, under More.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Controls,
    Scanning,
    Presses,
    Appearance,
    Voice,
    Sound,
}

/// How far Find my speed has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TimingTest {
    pub reactions: Vec<Millis>,
    pub presses: usize,
    /// When the chime came that has yet to be answered.
    pub chimed: Option<Millis>,
}

/// The text that is being entered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextEntry {
    pub purpose: Purpose,
    pub prompt: String,
    pub text: String,
    pub most: usize,
    pub digits: bool,
    /// The text is the one that the page opened with, so a letter replaces it.
    pub is_selected: bool,
}

/// The most characters in the name of a player or a bookmark.
pub(crate) const LONGEST_NAME: usize = 24;

impl Page {
    pub fn text_entry(purpose: Purpose, prompt: String, text: &str, most: usize) -> Self {
        let (is_selected, text) =
            (!text.is_empty(), marks::spoken(text).chars().take(most).collect());
        let entry = TextEntry { purpose, prompt, text, most, digits: false, is_selected };
        Self::TextEntry(Box::new(entry))
    }

    /// Whether this page, and all that opens on top of it, is for a carer and not for the player.
    pub fn begins_carers(&self) -> bool {
        match self {
            Self::TextEntry(entry) => entry.purpose.is_barrier() || entry.purpose.is_secret(),
            page => matches!(page, Self::Carers | Self::Players { .. } | Self::Handover(_)),
        }
    }
}

impl TextEntry {
    /// What may be said aloud of the text.
    pub fn spoken(&self, words: &Catalogue) -> String {
        match self.text.chars().count() {
            length @ 1.. if self.purpose.is_secret() => words.count("carers.letters", length),
            _ => self.text.clone(),
        }
    }
}

/// What entered text is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// The game, which asked under this id.
    Game(String),
    NewPlayer,
    Rename,
    /// The carer's word, which lets them select this item.
    Unlock(Box<Item>),
    /// A word that is shown, to tell a carer from a player whose touch fell on this item.
    Prove(Box<Item>),
    /// A new word for the carer, after which any item is selected.
    NewWord(Option<Box<Item>>),
    /// That word once more, since a slip in it cannot be seen.
    SameWord(String, Option<Box<Item>>),
    /// The name of the bookmark on this digit.
    Bookmark(u32),
}

impl Purpose {
    /// Whether it keeps a player out.
    pub fn is_barrier(&self) -> bool {
        matches!(self, Self::Unlock(_) | Self::Prove(_))
    }

    /// Whether the text must be neither shown nor spoken.
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Unlock(_) | Self::NewWord(_) | Self::SameWord(..))
    }
}

//! What selecting one of the engine's own items does, as plain data.
//!
//! A game's item has no operation: selecting it just gives the game its id.

mod backup;
mod carers;
mod map;
mod page;

pub(crate) use backup::{Backup, BackupOp, LastLoad};
pub(crate) use carers::{CarerOp, SetUpOp, Step};
pub(crate) use map::{MapMenu, MapOp, Way};
pub(crate) use page::{
    ControlKind, LONGEST_NAME, PROCEED, Page, Purpose, Section, TextEntry, TimingTest,
};

use crate::Direction;
use crate::profile::settings::Setting;
use crate::profile::{Route, Scheme, Switch};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Op {
    /// Closes the shell, and gives the game this id.
    Game(String),
    /// Gives the game this id, with Settings still open.
    GameOption(String),
    ResetProgress,
    Exit,
    /// Leaves for this address.
    Visit(String),
    Fullscreen,
    /// Has the platform ask whether to keep what is stored.
    AskToRetain,

    Map(MapOp),
    Scene(SceneOp),
    /// Works a dialogue or a tally.
    Dialogue(DialogueOp),
    Mechanic(MechanicOp),
    /// Taps this switch in a framed game.
    Guest(Switch),

    Open(Page),
    /// Closes the top page and opens this one in its place.
    Replace(Page),
    Back,
    /// Closes every page.
    Resume,
    /// Closes a guard, and does what it guarded.
    Proceed(Box<Op>),
    /// Closes any list of values, and changes a setting.
    Set(&'static Setting, u32),
    NextScheme,
    Slower,
    NextVoice,
    /// Chooses the voice with this name.
    SetVoice(String),
    /// Chooses the language with this tag.
    SetLanguage(String),
    ResetKeys,
    /// Keeps the change that is on trial.
    Keep,
    /// Answers whether a control is the player's switch.
    IsMySwitch(bool),
    /// Answers the first-run page.
    Start(Scheme, Option<Route>),
    Edit(Edit),
    Carer(CarerOp),

    Export,
    Import,
    Backup(BackupOp),

    /// Shows the next part of a text that is too long for its place.
    MoreText,
    Repeat,
    Where,
    /// Says the item's own words again.
    Restate,

    /// Turns a long list to its next or previous page.
    TurnPage(Direction),
    /// Enters the highlighted group.
    Enter,
    Leave,
    /// The blank step, on which nothing is highlighted.
    Blank,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Add(char),
    Delete,
    /// Changes the last letter to its next form, such as with an accent.
    Accent,
    /// Changes between the letters and the digits.
    Flip,
    Accept,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SceneOp {
    /// A hotspot's own button, with the hotspot's index.
    Choose(usize),
    Use(String),
    LookAt(String),
    /// Looks at whatever is highlighted, or else asks at what.
    Look,
    /// Shows or hides the marks on the hotspots.
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogueOp {
    /// Shows the rest of the line, whose speech goes on.
    Reveal,
    Next,
    Previous,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MechanicOp {
    /// Left and weaker are -1; right and stronger are 1.
    Nudge(i8),
    NextMark(i8),
    Fire,
    /// Fires at this position.
    Pick(i32),
    Show(Listing),
}

/// Which list an aim or a charge shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Listing {
    /// Whatever the player's settings ask for, which may be no list.
    #[default]
    Usual,
    /// The game's marks.
    Named,
    /// Every step of the range.
    Every,
}

//! What selecting one of the engine's own items does, as plain data.
//!
//! A game's item has no operation: selecting it just gives the game its id.

use crate::map::KindId;
use crate::profile::settings::Setting;
use crate::profile::{Route, Scheme, Switch, Target};
use crate::{Direction, Item, Millis, Record, Screen};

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
    ResetKeys,
    /// Keeps the change that is on trial.
    Keep,
    /// Answers the first-run page.
    Start(Scheme, Option<Route>),
    Edit(Edit),
    Carer(CarerOp),

    Export,
    Import,
    Restore(Record),

    Repeat,
    Where,
    /// Says the item's own words again.
    Restate,

    /// Turns a long list to its next or previous page.
    Turn(Direction),
    /// Enters the highlighted group.
    Enter,
    Leave,
    /// The blank step, on which nothing is highlighted.
    Blank,
}

/// One of the screens that the shell shows over the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Page {
    Pause,
    Actions,
    Help,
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
    Keys,
    /// Waits for the key or button to bind to this target.
    Listen(Target),
    FirstRun,
    TimingTest(TimingTest),
    /// The scan speed that the timing test arrived at.
    Proposal(u32),
    TextEntry(Box<TextEntry>),
    Backup,
    Players,
    Carers,
    /// What a carer can hide.
    Shown,
    NoPicture,
    /// One of a map's menus, which follows the map as it changes.
    Map(MapMenu),
    /// A page that does not change while it is open.
    Fixed(Box<Screen>),
}

/// A part of Settings, under More.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Controls,
    Scanning,
    Presses,
    Appearance,
    Voice,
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
}

/// The most characters in the name of a player or a bookmark.
pub(crate) const LONGEST_NAME: usize = 24;

impl Page {
    pub fn text_entry(purpose: Purpose, prompt: String, text: &str, most: usize) -> Self {
        let text = text.chars().take(most).collect();
        Self::TextEntry(Box::new(TextEntry { purpose, prompt, text, most, digits: false }))
    }
}

/// What entered text is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// The game, which asked under this id.
    Game(String),
    NewPlayer,
    Rename,
    /// The word that lets a carer in.
    Unlock,
    /// The name of the bookmark on this digit.
    Bookmark(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Add(char),
    Delete,
    /// Changes between the letters and the digits.
    Flip,
    Accept,
}

/// Something that only a carer does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CarerOp {
    Become(String),
    Ask(Purpose),
    Remove,
    Lock,
    /// Hides the game or menu entry with this id, or shows it again.
    Hide(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SceneOp {
    /// A hotspot's own button, with the hotspot's index.
    Choose(usize),
    Use(String),
    LookAt(String),
    /// Looks at whatever is highlighted, or else asks at what.
    Look,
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

/// Which way to go through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Next,
    Previous,
}

/// A command of a map. A `u32` is a bookmark's digit, and a `usize` an index into the map's lists.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MapOp {
    Step(Direction),
    Leap(Direction),
    StartStepping,
    LeaveMode,
    Explore,
    StopExploring,
    LocateLandmark,
    GoToLandmark,
    ChangeRegion(Way),

    LookAround,
    CountAround,
    AskWhichSide,
    LookToSide(Direction),
    LookAlong(Direction),
    CountAlong(Direction),

    Find(KindId),
    Match(Way),
    StartNarrowing,
    ChoosePart(usize),
    Widen,

    SetBookmark(u32),
    GoToBookmark(u32),
    AskWhichBookmark,
    AskForName(u32),
    NameBookmark(u32, String),

    UseTool(usize),
    StartPlacing(usize),
    Place,
    Site(Way),
    BestSite,
    StopPlacing,
    BackToBuildings,

    AskWhichResource { says_digits: bool },
    SayAmount(usize),

    ChangeSpeed(Way),
    Wait { has_ticks: bool },
    StopWaiting,
}

/// A menu of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MapMenu {
    More,
    Find,
    Bookmarks,
    SetBookmark,
    NameBookmark,
    Build,
    /// The buildings in the category of the one with this index.
    Category(usize),
    Resources,
    Resource(usize),
}

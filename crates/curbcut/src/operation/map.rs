//! The commands and the menus of a map.

use crate::Direction;
use crate::map::KindId;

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

    UseTool { index: usize, is_confirmed: bool },
    BuildHere(usize),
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
    /// What can be done on the cursor's tile.
    Tile,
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

//! What one part of the engine needs to know of another, passed as a read-only value.

use crate::keymap::Keymap;
use crate::map::Spot;
use crate::outline::{Entry, Index, Outline};
use crate::profile::Switch;
use crate::{Button, Device, Millis};

/// However long presses are ignored, a stop leaves at least this long to press: the fastest scan.
const SHORTEST_CHANCE: Millis = 300;

/// When speech ended or will end. `None` means that it is still going on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quiet {
    /// Not counting the highlight's name.
    pub messages: Option<Millis>,
    pub all: Option<Millis>,
}

impl Default for Quiet {
    fn default() -> Self {
        Self { messages: Some(0), all: Some(0) }
    }
}

/// A press of a switch that has got through the filter, and is not over yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub switch: Switch,
    pub since: Millis,
    /// Whether its step or selection is still to come.
    pub acts: bool,
}

/// What the player is holding down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held<'a> {
    pub press: Option<Press>,
    /// False while that switch is open, which may be a bounce or may be its release.
    pub is_down: bool,
    /// New presses of a switch are ignored until this time.
    pub ignored_until: Millis,
    /// In the order of [`Button::ALL`].
    pub buttons: [bool; 7],
    /// While a pointer is down: the id that it went down on, if any.
    pub pointer: Option<Option<&'a str>>,
}

impl Held<'_> {
    pub fn has(&self, button: Button) -> bool {
        self.buttons[button.index()]
    }

    /// When a player who has just pressed will have had `chance` to press again.
    pub fn ready_for(&self, chance: Millis) -> Millis {
        self.ignored_until + chance.max(SHORTEST_CHANCE)
    }
}

/// The top screen as it is laid out, and where the highlight is on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout<'a> {
    pub outline: &'a Outline,
    pub focus: Option<Index>,
    /// Which page of a long list is shown.
    pub page: usize,
    /// When the highlight arrived, or the player last pressed something.
    pub since: Millis,
    pub is_resting: bool,
    pub is_counting_down: bool,
}

impl<'a> Layout<'a> {
    pub fn focused(&self) -> Option<&'a Entry> {
        self.focus.map(|index| &self.outline.entries[index])
    }
}

/// What is needed to tell the player which control does what.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keys<'a> {
    pub keymap: &'a Keymap,
    /// The kind that was used last.
    pub device: Device,
}

/// How the player came to the top screen, which decides how much of it is spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    New,
    /// Back from the shell's page above, so the title is enough.
    Return,
    /// The screen's words have been said already.
    Told,
}

/// What has been chosen and said since the last output.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    /// The id and label of what was selected, which must be confirmed if nothing else is said.
    pub chosen: Option<(String, String)>,
    pub arrival: Option<Arrival>,
    pub said: String,
    /// Whether any of that is a message that Repeat should say again.
    pub has_message: bool,
}

/// What made the selection that is being carried out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Chooser {
    /// A key, a gamepad, a pointer or a screen reader.
    #[default]
    Direct,
    Switch,
    /// A click or a touch that the first-run page suspects of being a switch.
    PossibleSwitch,
}

/// One press of a switch, for which its interface may type several keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    /// The last to arrive, which tells one switch from another: `1` of `~1`.
    pub control: String,
    /// Those before it that would do something else, unless they were bound to the switch too.
    pub leaders: Vec<String>,
}

impl Stroke {
    /// All that must be bound to the switch.
    pub fn controls(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.control).chain(&self.leaders).map(String::as_str)
    }
}

/// Where the player is on the top screen, in enough detail to tell whether a press has moved them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Whereabouts<'a> {
    pub layout: Layout<'a>,
    pub widget_position: usize,
    /// The map's cursor.
    pub cursor: Option<Spot>,
    /// What is in the text field.
    pub typed: &'a str,
}

/// Where an earlier visit left off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The id of the game's screen.
    pub screen: String,
    /// The id of what was highlighted.
    pub focus: String,
    /// How far the widget had got, such as a dialogue's line; 0 at its start.
    pub widget_position: usize,
}

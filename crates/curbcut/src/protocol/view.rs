//! What a host draws: one page of the topmost screen, with every word already chosen.

use super::Arrangement;
use crate::screen::Sample;
use crate::{Board, Icon, Millis, Rect, TouchLayout};

/// What a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeKind {
    /// An item or a command.
    #[default]
    Button,
    /// A button that is on or off.
    Toggle(bool),
    /// A button that stays out of sight until it is highlighted.
    Tucked,
    /// A button over an object in a scene, which lets the pointer through. It is seen only while it
    /// is highlighted, and [`Effect::Place`](super::Effect::Place) moves it.
    Hotspot,
    /// A link.
    Link,
    /// A group of the game's own, whose label is shown.
    Section,
    /// A row or group that exists only for scanning.
    Group,
    /// The button that leaves its group. It is shown while the highlight is inside that group.
    Leave,
}

/// A button or a group.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// Unique within the view.
    pub id: String,
    /// What it is.
    pub kind: NodeKind,
    /// Its visible label, and the start of its accessible name.
    pub label: String,
    /// Shown after the label: its value, its shortcut, or why it is locked.
    pub detail: String,
    /// A sentence on what it is for. It is no part of the name.
    pub description: String,
    /// What choosing it would look like.
    pub sample: Option<Sample>,
    /// Whether selecting it will be refused.
    pub locked: bool,
    /// Where it leads, if it leaves the game.
    pub address: Option<String>,
    /// A standard picture.
    pub icon: Option<Icon>,
    /// The address of a picture of the game's own.
    pub picture: Option<String>,
    /// Where it is in the game's world.
    pub bounds: Option<Rect>,
    /// Its place, from 1, in a list that has pages.
    pub position: Option<usize>,
    /// What it contains.
    pub children: Vec<Node>,
}

/// The controls of a list that has pages.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Paging {
    /// Which page this is, in words.
    pub label: String,
    /// The buttons for the previous and the next page.
    pub buttons: Vec<Node>,
}

/// A menu or a dialog.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// Its heading.
    pub title: String,
    /// Words under the heading.
    pub text: String,
    /// Whether it is a dialog, which holds the view's commands too and makes the rest inert.
    pub dialog: bool,
    /// A line of dialogue, which takes the place of the heading and the words under it.
    pub line: Option<Line>,
    /// A real text field.
    pub field: Option<TextField>,
    /// Its buttons and groups.
    pub nodes: Vec<Node>,
    /// How they are arranged.
    pub arrangement: Arrangement,
    /// How many items the whole list has, on all its pages.
    pub size: usize,
    /// Whether it can have a button for text that is too long. If not, such text must shrink.
    pub can_part_text: bool,
    /// Present if there is more than one page.
    pub paging: Option<Paging>,
    /// A button that must not be drawn under the pointer.
    pub clearance: Option<Clearance>,
}

/// A button that destroys something, and the place that it is to keep clear of. A press near that
/// place is refused if it lands on the button all the same.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clearance {
    /// The button's id.
    pub id: String,
    /// The pointer's [position](super::Input::Position) as the panel opened.
    pub at: (f32, f32),
}

impl Clearance {
    /// How far a trembling pointer is taken to stray.
    pub const PIXELS: f32 = 48.0;
}

impl Panel {
    /// The heading to show, and the words under it.
    pub fn words(&self) -> (&str, &str) {
        match &self.line {
            Some(line) if line.speaker.is_empty() => (&self.title, &line.text),
            Some(line) => (&line.speaker, &line.text),
            None => (&self.title, &self.text),
        }
    }

    /// Whether a caption only repeats what this shows, and so would look like a stray label.
    pub fn is_echoed_by(&self, caption: &str) -> bool {
        match &self.line {
            Some(line) => caption.ends_with(&line.text),
            None => {
                let page = self.paging.as_ref().map_or("", |paging| &paging.label);
                let rest =
                    caption.replace(&self.text, "").replace(&self.title, "").replace(page, "");
                !caption.is_empty() && !rest.contains(char::is_alphanumeric)
            }
        }
    }
}

/// One line of a dialogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Who says it.
    pub speaker: String,
    /// All of it. A screen reader must find it whole from the start.
    pub text: String,
    /// Its place in the dialogue, from 0.
    pub number: usize,
    /// How long it takes to appear, while it is appearing.
    pub typing: Option<Millis>,
}

/// A text field. Send [`Input::Typed`](super::Input::Typed) as it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextField {
    /// What it holds.
    pub text: String,
    /// Whether that must be drawn as dots, and not spoken.
    pub is_secret: bool,
    /// Whether all of it is selected, so that typing replaces it.
    pub is_selected: bool,
    /// The most characters that it takes.
    pub most: usize,
    /// The id of the node that Enter selects.
    pub accept: String,
    /// The keys that work the grid, by code or by character.
    pub(crate) grid_keys: Vec<String>,
}

impl TextField {
    /// What to draw of the text, for a host that has no field for passwords.
    pub fn shown(&self) -> String {
        if self.is_secret { "*".repeat(self.text.chars().count()) } else { self.text.clone() }
    }

    /// Whether this key starts typing, while the grid has the focus. The keys that the legend names
    /// do not, unless they print a capital.
    pub fn is_started_by(&self, code: &str, printed: &str) -> bool {
        let is_named = self.grid_keys.iter().any(|key| key == code || key == printed);
        !is_named || printed.bytes().any(|it| it.is_ascii_uppercase())
    }
}

/// The player's choices of appearance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// The size of text and buttons, as a percentage.
    pub size: u32,
    /// Whether the highlight fills its button as well as outlining it.
    pub full_cell: bool,
    /// Whether there is to be less motion; `None` leaves it to the system.
    pub reduced_motion: Option<bool>,
    /// Whether text is in a plain, widely spaced font.
    pub plain_font: bool,
    /// Whether the background is a light one.
    pub light: bool,
    /// Named colours as `#rrggbb`. There are none if the player has chosen none, so that the game's own stand.
    pub colours: Vec<(&'static str, String)>,
}

/// The on-screen pad.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TouchPad {
    /// How it is arranged.
    pub layout: TouchLayout,
    /// Whether left and right are swapped.
    pub mirrored: bool,
    /// Whether the directions move a highlight, so that even one thumb needs A to select it.
    pub selects: bool,
    /// The name of the pad as a whole.
    pub label: String,
    /// The names of its buttons, in the order of [`Button::ALL`](crate::Button::ALL).
    pub button_labels: Vec<String>,
}

/// Something that the player has, kept in view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// What it is called.
    pub name: String,
    /// The address of its picture. It is empty for a remark, such as that time is stopped.
    pub picture: String,
    /// How much there is, or the remark.
    pub figure: String,
}

/// One entry of the legend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to press.
    pub control: String,
    /// What that does.
    pub does: String,
}

/// All that there is to draw, apart from the game's own world.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The id of the topmost screen.
    pub screen: String,
    /// The language tag of the game's text, and of any other that is not [marked](crate::host::runs).
    pub language: String,
    /// Whether the player's language runs from right to left. The game's world never does.
    pub right_to_left: bool,
    /// Whether the panel's list and the commands do too. They do not where they stand for directions.
    pub mirrored: bool,
    /// The player's choices of appearance.
    pub look: Look,
    /// Whether the header is shown.
    pub has_header: bool,
    /// Whether the footer is shown.
    pub has_footer: bool,
    /// Whether the highlight carries a handheld's ▶.
    pub handheld: bool,
    /// Whether the engine wants [`Input::Hover`](super::Input::Hover) for every node, and not only
    /// to learn that there is a pointer.
    pub dwells: bool,
    /// The game's title.
    pub title: String,
    /// The game's status line.
    pub status: String,
    /// Amounts with pictures. A host that draws them hides the status, but not from a screen reader.
    pub stock: Vec<Amount>,
    /// Whether this is the game's title screen, or lies over it.
    pub title_screen: bool,
    /// Whether the shell is open, so that the game stands still.
    pub paused: bool,
    /// Whether the player scans with switches.
    pub scanning: bool,
    /// The header's buttons.
    pub header: Vec<Node>,
    /// The Pause button, where there is one.
    pub pause: Option<Node>,
    /// The name of the game's world, which holds the focus when nothing is highlighted.
    pub world: String,
    /// The game's board.
    pub board: Option<Board>,
    /// Whether the engine wants [`Input::Point`](super::Input::Point) for the game's world.
    pub scene: bool,
    /// Whether every hotspot is to have a mark. One that has an icon is a way out, and always has.
    pub marks_shown: bool,
    /// Whether the game's world cannot be drawn, so that its hotspots must be seen as buttons.
    pub picture_lost: bool,
    /// A link that comes before all else in the tab and reading order.
    pub lead: Option<Node>,
    /// Nodes that lie over the game's world.
    pub placed: Vec<Node>,
    /// Whether those can be seen and pointed at. If not, only a highlighted one is seen.
    pub placed_shown: bool,
    /// The menu or dialog.
    pub panel: Option<Panel>,
    /// The screen's commands.
    pub commands: Vec<Node>,
    /// The name of those as a whole.
    pub commands_label: String,
    /// The on-screen pad, if it is to be shown.
    pub pad: Option<TouchPad>,
    /// Whether the whole screen is its A button.
    pub tap_only: bool,
    /// How the player plays, in words.
    pub mode: String,
    /// The player's own controls.
    pub hints: Vec<Hint>,
    /// Something to show prominently, because it cannot be spoken.
    pub prompt: Option<String>,
}

impl View {
    /// The id to activate for a click on the game's world. It says where the player is, or on a
    /// tap-only screen presses A.
    pub const WORLD: &str = "curbcut:where";
    /// The id of the button that changes player.
    pub const PLAYERS: &str = "curbcut:players";
    /// The id of For Carers.
    pub const CARERS: &str = "curbcut:carers";

    /// Whether this is a carer's button, which stays a button even where any touch is a switch: send
    /// no [`Input::Contact`](super::Input::Contact) for it.
    pub fn is_for_carers(id: &str) -> bool {
        id == Self::PLAYERS || id == Self::CARERS
    }
}

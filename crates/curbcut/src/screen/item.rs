//! Things to choose.

use super::Rect;
use crate::operation::{DialogueOp, Edit, Op};
use crate::{Catalogue, Direction};

/// A picture that every host can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Icon {
    Arrow(Direction),
    Apple,
    Axe,
    Back,
    Boat,
    Bookmark,
    Cancel,
    Car,
    Cat,
    Check,
    Clock,
    Crown,
    Drop,
    Exit,
    Folder,
    Eye,
    Fish,
    Flag,
    Flower,
    Fullscreen,
    Gamepad,
    Grid,
    Hammer,
    Heart,
    Help,
    Home,
    Keyboard,
    Leaf,
    List,
    Lock,
    Moon,
    More,
    Palette,
    Pause,
    Play,
    Plus,
    Restart,
    Rocket,
    Search,
    Settings,
    Sound,
    Speech,
    Star,
    Sun,
    Switch,
    Switches,
    Target,
    Tree,
    Undo,
    Warning,
    Blank,
    Captions,
    Ear,
    Hand,
    Hourglass,
    Info,
    Music,
    People,
    Pointer,
    Speed,
    Swap,
    Text,
    Vibration,
    Forward,
    Globe,
}

/// What a choice of appearance would look like.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sample {
    /// A swatch of this `#rrggbb` colour, in place of an icon.
    Colour(String),
    /// The label, at this percentage of the default size.
    Size(u32),
    /// The label, in the plain font or else the usual one.
    PlainFont(bool),
}

/// Something on a screen that the player can choose.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Item {
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) value: String,
    /// A sentence on what it is for, which is shown where there is room.
    pub(crate) description: String,
    pub(crate) sample: Option<Sample>,
    pub(crate) on: Option<bool>,
    pub(crate) locked: Option<String>,
    pub(crate) icon: Option<Icon>,
    pub(crate) picture: Option<String>,
    pub(crate) bounds: Option<Rect>,
    pub(crate) optional: Option<String>,
    /// What the engine asks before the game hears of a selection.
    pub(crate) question: Option<String>,
    pub(crate) destroys: bool,
    pub(crate) is_one_way_door: bool,
    pub(crate) is_for_carers: bool,
    pub(crate) children: Option<Vec<Item>>,
    /// What selecting it does, where that is the engine's own business.
    pub(crate) op: Option<Op>,
}

impl Item {
    /// Focus follows `id`, so keep it stable. `label` is both shown and spoken; keep it short.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), ..Self::default() }
    }

    /// A named group, which a switch player enters before choosing among its items.
    pub fn group(
        id: impl Into<String>,
        label: impl Into<String>,
        items: impl IntoIterator<Item = Item>,
    ) -> Self {
        let mut group = Self::new(id, label);
        group.children = Some(items.into_iter().collect());
        group
    }

    /// Its current value or state, shown and spoken after the label.
    pub fn value(mut self, value: impl Into<String>) -> Self {
        self.value = value.into();
        self
    }

    /// One plain sentence on what it is for. It is shown under the label where there is room, and
    /// is not part of the name that a scan speaks.
    pub fn description(mut self, sentence: impl Into<String>) -> Self {
        self.description = sentence.into();
        self
    }

    /// Makes it a toggle that is now on or off.
    pub fn toggle(mut self, on: bool) -> Self {
        self.on = Some(on);
        self
    }

    /// Keeps it in the list, but answers a selection with the reason why it cannot be had.
    pub fn locked(mut self, reason: impl Into<String>) -> Self {
        self.locked = Some(reason.into());
        self
    }

    /// Adds a standard picture.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Adds a picture of the game's own.
    pub fn picture(mut self, address: impl Into<String>) -> Self {
        self.picture = Some(address.into());
        self
    }

    /// Places it over the game's world: in cells on a [`Board`](super::Board), and otherwise in
    /// fractions of the world's width and height.
    pub fn at(mut self, bounds: Rect) -> Self {
        self.bounds = Some(bounds);
        self
    }

    /// Lets a carer hide it. `with` is its own id, or that of another item that it goes with.
    pub fn optional(mut self, with: impl Into<String>) -> Self {
        self.optional = Some(with.into());
        self
    }

    /// Asks this question first. Use it for whatever cannot be undone.
    pub fn confirm(mut self, question: impl Into<String>) -> Self {
        self.question = Some(question.into());
        self
    }

    /// Declares that selecting it loses something for good. The checker then holds it to a question,
    /// from [`confirm`](Self::confirm) or the game's own, whatever language its label is in.
    pub fn destroys(mut self) -> Self {
        self.destroys = true;
        self
    }

    /// Marks it as leading where a switch cannot follow, such as a file picker or another site.
    /// The engine warns the player first.
    pub fn one_way_door(mut self) -> Self {
        self.is_one_way_door = true;
        self
    }

    /// Marks it as a carer's. Once any player on the device is locked, selecting it takes the
    /// carer's word. Use it for whatever adds or removes something that players share.
    pub fn for_carers(mut self) -> Self {
        self.is_for_carers = true;
        self
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The centre of its bounds, or of its first child's, if it lies over the game's world.
    pub(crate) fn centre(&self) -> Option<(f32, f32)> {
        match &self.children {
            Some(children) => children.first()?.centre(),
            None => self.bounds.map(Rect::centre),
        }
    }

    /// A scan step on which nothing is highlighted.
    pub(crate) fn blank(name: &str) -> Self {
        Self::new(format!("curbcut:blank:{name}"), "").does(Op::Blank)
    }

    /// The link to a [plain version](super::Screen::plain_version).
    pub(crate) fn read_instead(address: &str, words: &Catalogue) -> Self {
        Self::new("curbcut:read", words.get("read"))
            .icon(Icon::List)
            .does(Op::Visit(address.into()))
    }

    #[cfg(feature = "testing")]
    pub(crate) fn is_guarded(&self) -> bool {
        self.question.is_some() || self.is_one_way_door
    }

    /// Whether selecting it goes straight to the game.
    pub(crate) fn is_plain(&self) -> bool {
        self.locked.is_none()
            && self.question.is_none()
            && !(self.is_one_way_door || self.is_for_carers)
    }

    /// Whether selecting it twice would take the first selection back, or skip what that showed.
    pub(crate) fn flips(&self) -> bool {
        let is_engines =
            matches!(self.op, Some(Op::Edit(Edit::Flip) | Op::Dialogue(DialogueOp::Reveal)));
        self.on.is_some() || self.id == "chop" || is_engines
    }

    /// What selecting it does.
    pub(crate) fn operation(&self) -> Op {
        self.op.clone().unwrap_or_else(|| Op::Game(self.id.clone()))
    }

    pub(crate) fn does(mut self, op: Op) -> Self {
        self.op = Some(op);
        self
    }
}

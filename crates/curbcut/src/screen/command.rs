//! Things to do.

use super::{Icon, Item};
use crate::{Button, Direction};

/// How often a player needs a command. Every command is also in the Actions menu and in Help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rank {
    /// On screen, and in every scan.
    #[default]
    Frequent,
    /// On screen, but not worth a stop in every scan.
    Occasional,
    /// Out of sight until it is looked for.
    Rare,
    /// Only on its shortcuts, in Actions and in Help.
    Shortcut,
}

/// A meaning that the engine has a place or a use for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Other,
    Undo,
    Restart,
    Back,
    MainMenu,
    Start,
    Cue,
}

/// Something that the player can do on a screen, whatever is highlighted.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Command {
    pub(crate) item: Item,
    pub(crate) keys: Vec<String>,
    pub(crate) button: Option<Button>,
    pub(crate) role: Role,
    pub(crate) rank: Rank,
    pub(crate) group: String,
    /// Whether the legend names it, however rare it is.
    pub(crate) is_hinted: bool,
}

impl Command {
    /// `label` is both shown and spoken; keep it short.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { item: Item::new(id, label), ..Self::default() }
    }

    /// The label is left empty, for the engine's catalogue to fill.
    fn standard(id: &str, role: Role, icon: Icon) -> Self {
        Self { role, ..Self::new(id, "").icon(icon) }
    }

    /// The standard Undo, with the id `undo`: on U and the B button, and in the pause menu. It is
    /// on Z too where the directions are [moves](Self::toward), and Z has nothing to select.
    pub fn undo() -> Self {
        Self::standard("undo", Role::Undo, Icon::Undo).key("u").button(Button::B)
    }

    /// The standard Restart, with the id `restart`: on R, and last in the pause menu.
    pub fn restart() -> Self {
        Self::standard("restart", Role::Restart, Icon::Restart).key("r").rank(Rank::Occasional)
    }

    /// The standard Back, with the id `back`. It takes the B button, from Undo if need be.
    pub fn back() -> Self {
        Self::standard("back", Role::Back, Icon::Back).button(Button::B)
    }

    /// The standard Main Menu, with the id `main-menu`: in the header and the pause menu.
    pub fn main_menu() -> Self {
        Self::standard("main-menu", Role::MainMenu, Icon::Home).rank(Rank::Rare)
    }

    /// A move in a direction, with the direction's [`id`](Direction::id). It takes that direction
    /// from the cursor.
    pub fn toward(direction: Direction) -> Self {
        Self::standard(direction.id(), Role::Other, Icon::Arrow(direction))
            .button(direction)
            .rank(Rank::Rare)
    }

    /// Gives a standard command a label of the game's own.
    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.item.label = label.into();
        self
    }

    /// Adds a shortcut. One character, such as `"h"` or `"+"`, means the key that prints it. A
    /// [key code](https://www.w3.org/TR/uievents-code/), such as `"KeyE"` or `"Escape"`, means the
    /// key in that position. `Ctrl+`, `Alt+` and `Shift+` may come first.
    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.keys.push(key.into());
        self
    }

    /// Puts it on a button of the virtual gamepad, in place of that button's usual meaning. Where
    /// there is a cursor among items, A stays the cursor's.
    pub fn button(mut self, button: impl Into<Button>) -> Self {
        self.button = Some(button.into());
        self
    }

    /// Takes a standard command off its usual key and button, where the game has other uses for
    /// those. It keeps its place in the pause menu.
    pub fn without_shortcuts(self) -> Self {
        Self { keys: Vec::new(), button: None, ..self }
    }

    /// Says how often it is needed.
    pub fn rank(mut self, rank: Rank) -> Self {
        self.rank = rank;
        self
    }

    /// Lists it under this name in the Actions menu.
    pub fn group(mut self, name: impl Into<String>) -> Self {
        self.group = name.into();
        self
    }

    /// The direction whose button it is on.
    pub(crate) fn direction(&self) -> Option<Direction> {
        if let Some(Button::Toward(direction)) = self.button { Some(direction) } else { None }
    }

    /// As an item of one of the shell's menus.
    pub(crate) fn to_item(&self) -> Item {
        self.item.clone().does(self.item.operation())
    }

    /// See [`Item::icon`].
    pub fn icon(self, icon: Icon) -> Self {
        Self { item: self.item.icon(icon), ..self }
    }

    /// See [`Item::locked`].
    pub fn locked(self, reason: impl Into<String>) -> Self {
        Self { item: self.item.locked(reason), ..self }
    }

    /// See [`Item::confirm`].
    pub fn confirm(self, question: impl Into<String>) -> Self {
        Self { item: self.item.confirm(question), ..self }
    }

    /// See [`Item::destroys`].
    pub fn destroys(self) -> Self {
        Self { item: self.item.destroys(), ..self }
    }

    /// See [`Item::for_carers`].
    pub fn for_carers(self) -> Self {
        Self { item: self.item.for_carers(), ..self }
    }

    /// See [`Item::one_way_door`].
    pub fn one_way_door(self) -> Self {
        Self { item: self.item.one_way_door(), ..self }
    }
}

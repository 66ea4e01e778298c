//! Things to choose, and things to do.

use crate::macros::{set, turn_on};
use crate::values::Words;
use crate::{Declarations, Read, Reader, Typed, readable};
use curbcut::{Button, Command, Direction, Icon, Item, Rank, Record, Rect};

readable! {
    /// A rectangle: in cells on a board, and otherwise in fractions of the world's width and height.
    Rect: Rect = |reader| { x: f32, y: f32, width: f32, height: f32, } {
        Rect { x, y, width, height }
    }
}

readable! {
    /// Something on a screen that the player can choose.
    Item: Item = |reader| {
        /// Focus follows it, so keep it stable.
        id: String,
        /// Both shown and spoken; keep it short.
        label: Words,
        /// Its current value or state, shown and spoken after the label.
        value: Option<Words>,
        /// One plain sentence on what it is for. It is shown under the label, and is no part of the name.
        description: Option<String>,
        /// Makes it a toggle that is now on or off.
        toggle: Option<bool>,
        /// Keeps it in the list, but answers a selection with this reason.
        locked: Option<String>,
        /// A standard picture.
        icon: Option<Icon>,
        /// The address of a picture of the game's own.
        picture: Option<String>,
        /// Places it over the game's world.
        at: Option<Rect>,
        /// Lets a carer hide it, along with the item that has this id, which may be its own.
        optional: Option<String>,
        /// Asks this question first. Use it for whatever cannot be undone.
        confirm: Option<String>,
        /// It loses something for good, so the checker holds it to a question.
        destroys: bool,
        /// It leads where a switch cannot follow, such as a file picker. The player is warned first.
        one_way_door: bool,
        /// It is a carer's: once any player is locked, selecting it takes the carer's word.
        for_carers: bool,
        /// Makes it a group, which a switch player enters before choosing among these.
        items: Option<Vec<Item>>,
    } {
        let mut item = match items {
            Some(items) => Item::group(id, label, items),
            None => Item::new(id, label),
        };
        set!(item: value, description, toggle, locked, icon, picture, at, optional, confirm);
        turn_on!(item: destroys, one_way_door, for_carers);
        item
    }
}

const STANDARD: &str = "undo restart back main-menu up right down left";

fn standard(id: &str) -> Option<Command> {
    Some(match id {
        "undo" => Command::undo(),
        "restart" => Command::restart(),
        "back" => Command::back(),
        "main-menu" => Command::main_menu(),
        _ => Command::toward(Direction::from_id(id)?),
    })
}

readable! {
    /// Something that the player can do on a screen, whatever is highlighted.
    Command: Command = |reader| {
        /// With a standard id, it has that command's label, keys and place in the pause menu.
        id: String,
        /// Both shown and spoken; keep it short.
        label: Option<String>,
        /// Shortcuts: a character such as "h", or a code such as "KeyE", after any of "Ctrl+",
        /// "Alt+" and "Shift+".
        keys: Vec<String>,
        /// Puts it on a button of the virtual gamepad.
        button: Option<Button>,
        /// Takes a standard command off its usual key and button. It keeps its place in the pause menu.
        without_shortcuts: bool,
        /// How often it is needed.
        rank: Option<Rank>,
        /// Lists it under this name in the Actions menu.
        group: Option<String>,
        /// A standard picture.
        icon: Option<Icon>,
        /// Answers a selection with this reason why it cannot be had.
        locked: Option<String>,
        /// Asks this question first.
        confirm: Option<String>,
        /// It loses something for good, so the checker holds it to a question.
        destroys: bool,
        /// It leads where a switch cannot follow. The player is warned first.
        one_way_door: bool,
        /// It is a carer's: once any player is locked, selecting it takes the carer's word.
        for_carers: bool,
    } {
        let mut command = standard(&id).unwrap_or_else(|| Command::new(id, ""));
        turn_on!(command: without_shortcuts);
        let mut command = keys.into_iter().fold(command, Command::key);
        set!(command: label, button, rank, group, icon, locked, confirm);
        turn_on!(command: destroys, one_way_door, for_carers);
        command
    }
}

/// A command, or the id of a standard one.
pub(crate) struct AnyCommand(pub Command);

impl Read for AnyCommand {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        Self(match value.and_then(|value| value.text(&[])) {
            Some(id) => {
                reader.choice(value, STANDARD);
                standard(id).unwrap_or_default()
            }
            None => Command::read(value, reader),
        })
    }
}

impl Typed for AnyCommand {
    fn spell(all: &mut Declarations) -> String {
        let docs = [" The id of a command that the engine has a label, keys and a place for."];
        let ids = |_: &mut Declarations| format!("= \"{}\";", STANDARD.replace(' ', "\" | \""));
        format!("{} | {}", Command::spell(all), all.declare(&docs, "StandardCommand", &ids))
    }
}

//! Which keys and gamepad buttons the player has chosen.

use crate::Button;

/// The keys that hints show. The other presets' keys work too, until something else claims them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Preset {
    /// Arrows, Z and X.
    #[default]
    Arrows,
    /// WASD, Enter and Escape.
    Wasd,
    /// IJKL, Z and X.
    Ijkl,
}

impl Preset {
    /// In the order of [`Button::ALL`], without Start.
    pub(crate) fn keys(self) -> [&'static str; 6] {
        match self {
            Self::Arrows => ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "KeyZ", "KeyX"],
            Self::Wasd => ["KeyW", "KeyD", "KeyS", "KeyA", "Enter", "Escape"],
            Self::Ijkl => ["KeyI", "KeyL", "KeyK", "KeyJ", "KeyZ", "KeyX"],
        }
    }
}

/// One of the two switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Moves the highlight; Space by default.
    Step,
    /// Selects; Enter by default.
    Select,
}

/// What a key or a gamepad button can be bound to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// A switch.
    Switch(Switch),
    /// A button of the virtual gamepad.
    Button(Button),
    /// A command of one game.
    Command {
        /// The game's id.
        game: String,
        /// The command's id.
        id: String,
    },
}

impl Target {
    pub(crate) fn id(&self) -> String {
        match self {
            Self::Switch(Switch::Step) => "step".into(),
            Self::Switch(Switch::Select) => "select".into(),
            Self::Button(button) => button.id().into(),
            Self::Command { game, id } => format!("{game}/{id}"),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        match (id, id.split_once('/')) {
            ("step", _) => Some(Self::Switch(Switch::Step)),
            ("select", _) => Some(Self::Switch(Switch::Select)),
            (_, Some((game, id))) => Some(Self::Command { game: game.into(), id: id.into() }),
            _ => Button::from_id(id).map(Self::Button),
        }
    }

    pub(crate) fn is_switch(&self) -> bool {
        matches!(self, Self::Switch(_))
    }
}

/// The player's keys and buttons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bindings {
    /// The keys that hints show.
    pub preset: Preset,
    /// Whether the standard controls for A and B are swapped.
    pub swap_ab: bool,
    /// Controls that the player bound by pressing them, the latest first.
    pub(crate) own: Vec<(String, Target)>,
}

impl Bindings {
    /// Gives a switch these controls too. They lose their other meanings, and hints name the first.
    pub(crate) fn learn(&mut self, controls: &[&str], switch: Switch) {
        self.own.retain(|(own, _)| !controls.contains(&own.as_str()));
        self.own.splice(..0, controls.iter().map(|&it| (it.into(), Target::Switch(switch))));
    }

    /// The controls that were learned as this switch, the one that names it first.
    pub(crate) fn learned(&self, switch: Switch) -> impl Iterator<Item = &str> {
        let own = self.own.iter().filter(move |(_, target)| *target == Target::Switch(switch));
        own.map(|(control, _)| control.as_str())
    }

    pub(crate) fn has_same_switches(&self, other: &Self) -> bool {
        let is_switch = |(_, target): &&(String, Target)| target.is_switch();
        self.own.iter().filter(is_switch).eq(other.own.iter().filter(is_switch))
    }
}

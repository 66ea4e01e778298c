//! Players who know what they want and get it by real presses.

use super::{Hand, Sim};
use crate::engine::Inspector;
use crate::{Button, Game};

/// A way of playing. The switch players need a [`Sim`] that was opened with their scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// Arrows and Enter.
    Keyboard,
    /// A standard gamepad.
    Gamepad,
    /// The on-screen pad.
    Touch,
    /// Enter alone, 300 ms after the highlight arrives, and never held.
    OneSwitch,
    /// Space and Enter.
    TwoSwitch,
    /// Enter to move, and stillness to select.
    StepAndWait,
    /// Enter, held to move and let go to select.
    Inverse,
    /// Bare clicks.
    Clicks,
}

/// What something cost a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Presses of any key, button or switch.
    pub presses: u32,
    /// Stops that the highlight left before the right one came, blanks included.
    pub stops_passed: u32,
}

impl std::ops::AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.presses += other.presses;
        self.stops_passed += other.stops_passed;
    }
}

/// A player could not get to something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{player:?} cannot reach \"{id}\" on the screen \"{screen}\"")]
pub struct Unreachable {
    player: Player,
    id: String,
    screen: String,
}

impl Unreachable {
    pub(super) fn new(player: Player, id: &str, screen: &str) -> Self {
        Self { player, id: id.into(), screen: screen.into() }
    }
}

impl Player {
    /// The link that sets up this player's scheme.
    pub fn link(self) -> &'static str {
        match self {
            Self::OneSwitch => "scheme=one-switch",
            Self::TwoSwitch => "scheme=two-switch",
            Self::StepAndWait => "scheme=step-and-wait",
            Self::Inverse => "scheme=inverse",
            _ => "scheme=direct",
        }
    }

    /// Whether this player's controls lead to `id` without a menu.
    pub(crate) fn is_offered(self, engine: Inspector<'_>, id: &str) -> bool {
        match self {
            Self::Clicks => engine.outline().find(id).is_some(),
            Self::Keyboard | Self::Gamepad | Self::Touch => engine.offers_by_pad(id),
            _ => engine.offers_by_switch(id),
        }
    }

    /// Presses one of the seven buttons. The switch and click players use the keyboard's.
    pub fn press<G: Game>(self, sim: &mut Sim<G>, button: impl Into<Button>) {
        const KEYS: [&str; 7] =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter", "Backspace", "p"];
        const GAMEPAD: [usize; 7] = [12, 15, 13, 14, 0, 1, 9];
        let is_swapped = sim.profile().bindings.swap_ab && self != Self::Touch;
        let button = match button.into() {
            Button::A if is_swapped => Button::B,
            Button::B if is_swapped => Button::A,
            button => button,
        };
        let index = button.index();
        sim.press_through(|sim| match self {
            Self::Gamepad => sim.tap_gamepad(GAMEPAD[index]),
            Self::Touch => sim.touch(button),
            _ => _ = sim.tap(KEYS[index]),
        });
    }

    /// Gets the highlight to the item or command with this id, and selects it.
    ///
    /// # Errors
    /// If it is not on the screen, or this player's controls do not lead there.
    pub fn choose<G: Game>(self, sim: &mut Sim<G>, id: &str) -> Result<Effort, Unreachable> {
        Hand::new(self).choose(sim, id)
    }
}

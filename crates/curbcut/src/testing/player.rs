//! Players who know what they want and get it by real presses.

use super::Sim;
use crate::{Button, Direction, Game, Millis};

/// How long the one-switch player takes to react to the highlight.
const REACTION: Millis = 300;
/// More steps than any list needs, twice round.
const PATIENCE: u32 = 400;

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

impl Player {
    /// The link that sets up this player's scheme.
    pub fn link(self) -> &'static str {
        match self {
            Self::OneSwitch => "scheme=one-switch",
            Self::TwoSwitch => "scheme=two-switch",
            _ => "scheme=direct",
        }
    }

    /// Presses one of the seven buttons. The switch and click players use the keyboard's.
    pub fn press<G: Game>(self, sim: &mut Sim<G>, button: impl Into<Button>) {
        const KEYS: [&str; 7] =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter", "Backspace", "p"];
        const GAMEPAD: [usize; 7] = [12, 15, 13, 14, 0, 1, 9];
        let button = button.into();
        let index = Button::ALL.iter().position(|&each| each == button).unwrap_or(0);
        match self {
            Self::Gamepad => sim.tap_gamepad(GAMEPAD[index]),
            Self::Touch => sim.touch(button),
            _ => _ = sim.tap(KEYS[index]),
        }
    }

    /// Gets the highlight to the item or command with this id, and selects it.
    ///
    /// # Errors
    /// If it is not on the screen, or this player's controls do not lead there.
    pub fn choose<G: Game>(self, sim: &mut Sim<G>, id: &str) -> Result<Effort, Unreachable> {
        let effort = match self {
            Self::OneSwitch | Self::TwoSwitch => self.scan_to(sim, id),
            Self::Clicks => sim.node(id).is_some().then(|| {
                sim.click(id);
                Effort { presses: 1, stops_passed: 0 }
            }),
            Self::Keyboard | Self::Gamepad | Self::Touch => self.steer_to(sim, id),
        };
        effort.ok_or_else(|| Unreachable {
            player: self,
            id: id.into(),
            screen: sim.view().screen.clone(),
        })
    }

    fn scan_to<G: Game>(self, sim: &mut Sim<G>, id: &str) -> Option<Effort> {
        let mut effort = Effort::default();
        while effort.stops_passed < PATIENCE {
            let at = sim.session().engine().focused_id();
            if sim.session().engine().focus_leads_to(id)? {
                sim.wait(if self == Self::OneSwitch { REACTION } else { 0 });
                // The highlight may have been about to move when the player began to look.
                if sim.session().engine().focused_id() == at {
                    sim.tap("Enter");
                    effort.presses += 1;
                    if at.as_deref() == Some(id) {
                        return Some(effort);
                    }
                    continue;
                }
            } else if self == Self::TwoSwitch {
                sim.tap("Space");
                effort.presses += 1;
            } else {
                while sim.session().engine().focused_id() == at {
                    sim.advance().then_some(())?;
                }
            }
            effort.stops_passed += 1;
        }
        None
    }

    fn steer_to<G: Game>(self, sim: &mut Sim<G>, id: &str) -> Option<Effort> {
        let route: Vec<Direction> = sim.session().engine().cursor_route_to(id)?;
        for &direction in &route {
            self.press(sim, direction);
        }
        (sim.highlight() == Some(id)).then(|| {
            self.press(sim, Button::A);
            Effort { presses: route.len() as u32 + 1, stops_passed: route.len() as u32 }
        })
    }
}

//! A player with any one switch, who works it as the scheme of the moment asks.

use crate::support::*;
use curbcut::host::{Effect, Input, Phase};
use curbcut::profile::Scheme;
use curbcut::{Device, Millis};

const REACTION: Millis = 300;
const PATIENCE: Millis = 5 * 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Key(&'static str),
    Gamepad(usize),
    Mouse(u8),
    Touch,
}

pub const ENTER: Hand = Hand::Key("Enter");
pub const HANDS: [Hand; 11] = [
    ENTER,
    Hand::Key("Space"),
    Hand::Key("1"),
    Hand::Key("w"),
    Hand::Key("Escape"),
    Hand::Gamepad(0),
    Hand::Gamepad(3),
    Hand::Gamepad(9),
    Hand::Mouse(0),
    Hand::Mouse(2),
    Hand::Touch,
];

impl Hand {
    /// A pointer falls outside every button.
    pub fn tap(self, sim: &mut Sim) {
        match self {
            Self::Key(key) => _ = sim.tap(key),
            Self::Gamepad(button) => {
                // A button that is down as the page opens was pressed on the page before.
                sim.wait(500_u64.saturating_sub(sim.now()));
                sim.tap_gamepad(button);
            }
            Self::Mouse(button) => press_on(sim, Device::Pointer, button, None),
            Self::Touch => press_on(sim, Device::Touch, 0, None),
        }
    }

    /// Selects each of these ids in turn. Only Enter is ever held.
    #[track_caller]
    pub fn picks(self, sim: &mut Sim, ids: &str) {
        for id in ids.split(' ') {
            assert!(self.pick(sim, id), "{self:?} cannot reach {id} on {}", sim.screen());
            // Two stray taps must not make a pointer a switch, so it has one more thing to say.
            if id == "curbcut:first-run.one-switch" && matches!(self, Self::Mouse(_) | Self::Touch)
            {
                self.picks(sim, "curbcut:keep");
            }
        }
    }

    pub fn pick(self, sim: &mut Sim, id: &str) -> bool {
        let give_up = sim.now() + PATIENCE;
        let is_chosen = |sim: &mut Sim| sim.take_effects().contains(&Effect::Pulse(id.into()));
        sim.take_effects();
        while sim.now() < give_up {
            match sim.profile().scheme {
                Scheme::StepAndWait if sim.deadline().is_some() && leads_to(sim, id) => {
                    sim.wait(50)
                }
                Scheme::StepAndWait if sim.view().paused || sim.node("on").is_none() => {
                    self.tap(sim)
                }
                Scheme::Inverse if sim.highlight().is_some() => {
                    sim.down("Enter");
                    while !leads_to(sim, id) && sim.now() < give_up {
                        sim.wait(50);
                    }
                    sim.wait(REACTION);
                    sim.up("Enter");
                    sim.wait(REACTION);
                }
                Scheme::OneSwitch if leads_to(sim, id) => {
                    sim.wait(REACTION);
                    if leads_to(sim, id) {
                        self.tap(sim);
                    }
                }
                _ => sim.wait(50),
            }
            if is_chosen(sim) {
                return true;
            }
        }
        false
    }
}

fn leads_to(sim: &Sim, id: &str) -> bool {
    let node = sim.highlight().and_then(|highlight| sim.node(highlight));
    flatten(node).iter().any(|node| node.id == id)
}

/// Presses a pointer on the button with this id, or on none, and reports it as a host does.
pub fn press_on(sim: &mut Sim, device: Device, button: u8, id: Option<&str>) {
    let contact = |phase| Input::Contact { device, button, on_a_button: id.is_some(), phase };
    let pointer = |phase| Input::Pointer { device, target: id.map(String::from), phase };
    // No two presses are in one place, so none is half of a double tap.
    sim.input(Input::Position((sim.now() as f32, 0.0)));
    let is_switch = sim.input(contact(Phase::Down));
    if !is_switch && button == 0 {
        sim.input(pointer(Phase::Down));
    }
    sim.wait(80);
    if is_switch || button == 0 {
        sim.input(if is_switch { contact(Phase::Up) } else { pointer(Phase::Up) });
    }
    sim.wait(270);
}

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
    /// An interface that types these keys, one after another, for one press.
    Typing(&'static [&'static str]),
    Gamepad(usize),
    /// The left stick, pushed right.
    Stick,
    /// Outside every button.
    Mouse(u8),
    /// The main button of a mouse that has been left over the button in this place of any page.
    Parked(usize),
    Touch,
}

pub const ENTER: Hand = Hand::Key("Enter");
pub const TILDE_1: Hand = Hand::Typing(&["ShiftLeft", "Shift+Backquote=~", "1"]);
pub const TILDE_3: Hand = Hand::Typing(&["ShiftLeft", "Shift+Backquote=~", "3"]);
/// Those that the first-run page takes as a switch at once.
pub const HANDS: [Hand; 12] = [
    ENTER,
    TILDE_1,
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
    pub fn tap(self, sim: &mut Sim) {
        match self {
            Self::Key("Tab") => tab(sim),
            Self::Key(key) => _ = sim.tap(key),
            Self::Typing(keys) => {
                for key in keys {
                    sim.down(key);
                    sim.wait(15);
                    sim.up(key);
                    sim.wait(15);
                }
                sim.wait(270);
            }
            Self::Stick => {
                sim.wait(500_u64.saturating_sub(sim.now()));
                for (push, wait) in [(0.0, 0), (1.0, 80), (0.0, 270)] {
                    sim.input(gamepad(0, &[], [push, 0.0]));
                    sim.wait(wait);
                }
            }
            Self::Parked(place) => {
                let id = buttons(sim).into_iter().nth(place);
                press_at(sim, Device::Pointer, 0, id.as_deref(), (500.0, 300.0));
            }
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
            // Two stray taps must not make a switch, so it may have one more thing to say.
            if id == "curbcut:first-run.one-switch" && sim.screen() == "trial" {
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
                    sim.wait(REACTION.min(Millis::from(sim.profile().scan) / 4));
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

pub fn leads_to(sim: &Sim, id: &str) -> bool {
    let node = sim.highlight().and_then(|highlight| sim.node(highlight));
    flatten(node).iter().any(|node| node.id == id)
}

/// The ids of the buttons that can be reached: a dialog's own, or else all.
fn buttons(sim: &Sim) -> Vec<String> {
    let nodes = match &sim.view().panel {
        Some(panel) if panel.dialog => flatten(panel.nodes.iter().chain(&sim.view().commands)),
        _ => sim.nodes(),
    };
    nodes.into_iter().filter(|it| it.children.is_empty()).map(|it| it.id.clone()).collect()
}

/// Unless the game takes the key, the browser moves its focus to the next button.
fn tab(sim: &mut Sim) {
    let buttons = buttons(sim);
    let at = buttons.iter().position(|id| Some(id.as_str()) == sim.highlight());
    if !sim.down("Tab") {
        let next = buttons.iter().cycle().nth(at.map_or(0, |at| at + 1));
        sim.input(Input::Focus(next.cloned()));
    }
    sim.wait(80);
    sim.up("Tab");
    sim.wait(270);
}

/// Presses a pointer on the button with this id, or on none, and reports it as a host does.
pub fn press_on(sim: &mut Sim, device: Device, button: u8, id: Option<&str>) {
    // No two presses on buttons are in one place, so none is half of a double tap.
    let at = if id.is_some() { (sim.now() as f32, 100.0) } else { (5.0, 5.0) };
    press_at(sim, device, button, id, at);
}

pub fn press_at(sim: &mut Sim, device: Device, button: u8, id: Option<&str>, at: (f32, f32)) {
    let contact = |phase| Input::Contact { device, button, on_a_button: id.is_some(), phase };
    let pointer = |phase| Input::Pointer { device, target: id.map(String::from), phase };
    sim.input(Input::Position(at));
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

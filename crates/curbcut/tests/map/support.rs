//! Plays a script, and compares what is heard.

use crate::isles::Isles;
use curbcut::host::{Effect, Input, Node, Phase};
use curbcut::map::Cursor;
use curbcut::testing::Player;
use curbcut::{Action, Button, Device};

pub type Sim = curbcut::testing::Sim<Isles>;

pub const VOICED: &str = "speech=voice";
pub const ONE_SWITCH: &str = "scheme=one-switch";
pub const TWO_SWITCHES: &str = "scheme=two-switch";

/// The usual map, once its welcome has been heard.
pub fn open(link: &str) -> Sim {
    open_game(Isles::new(), link)
}

pub fn open_game(game: Isles, link: &str) -> Sim {
    let mut sim = Sim::open(game, link);
    sim.heard();
    sim
}

pub fn open_with_profile(fields: &str) -> Sim {
    let profile = ("profile".into(), format!(r#"{{"speech": "voice", {fields}}}"#));
    let mut sim = Sim::with_storage(Isles::new(), "", vec![profile]);
    sim.heard();
    sim
}

pub fn flatten<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<&'a Node> {
    let family = |node: &'a Node| [vec![node], flatten(&node.children)].concat();
    nodes.into_iter().flat_map(family).collect()
}

pub trait Playing {
    /// Does each of these steps, which have `; ` between them. A step is a key, or one of:
    ///
    /// - `gamepad 0`, `touch up`, `click ID`, `tap ID`, and `tile X,Y`, counted as the player hears it;
    /// - `scan ID`, which forgets the labels that it passes, and `hold`, of the select switch;
    /// - `type TEXT`, `wait MILLIS`, and `game ORDER`, for what the game does unasked.
    ///
    /// An id that starts with a dot is one of the map's own.
    fn does(&mut self, steps: &str);
    /// Each line is steps, then `=>`, then all that the voice says until it falls silent.
    fn assert_plays(&mut self, script: &str);
    /// What the voice has said, with ` | ` between its utterances, once it has fallen silent.
    fn heard(&mut self) -> String;
    /// The cursor as it was last drawn, if it has been since the effects were last taken.
    fn cursor(&mut self) -> Option<Cursor>;
    fn screen(&self) -> &str;
    /// The names of the open menu's items.
    fn menu(&self) -> Vec<String>;
    /// The labels of one round of the step switch, up to the blank step.
    fn scan_round(&mut self) -> String;
}

impl Playing for Sim {
    #[track_caller]
    fn does(&mut self, steps: &str) {
        for step in steps.split("; ") {
            let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
            let id = if rest.starts_with('.') { format!("curbcut:map{rest}") } else { rest.into() };
            match verb {
                "gamepad" => self.tap_gamepad(rest.parse().unwrap()),
                "touch" => self.touch(Button::ALL.into_iter().find(|it| it.id() == rest).unwrap()),
                "click" => _ = Player::Clicks.choose(self, &id).unwrap(),
                "tap" => tap(self, &id),
                "tile" => tap_tile(self, rest),
                "scan" => scan_to(self, &id),
                "hold" => {
                    self.down("Enter");
                    self.wait(5100);
                    self.up("Enter");
                    self.wait(300);
                }
                "type" => _ = self.input(Input::Typed(rest.into())),
                "wait" => self.wait(rest.parse().unwrap()),
                "game" => self.send(Action::Choose(rest.into())),
                _ => _ = self.tap(step),
            }
        }
    }

    #[track_caller]
    fn assert_plays(&mut self, script: &str) {
        self.heard();
        let mut faults = String::new();
        for line in script.trim().lines() {
            let (steps, expected) = line.split_once("=>").unwrap();
            self.does(steps.trim());
            let heard = self.heard();
            if heard != expected.trim() {
                faults += &format!("expected {}\n   heard {steps}=> {heard}\n", line);
            }
        }
        assert!(faults.is_empty(), "\n{faults}");
    }

    fn heard(&mut self) -> String {
        while self.is_speaking() {
            self.advance();
        }
        self.take_spoken().join(" | ")
    }

    fn cursor(&mut self) -> Option<Cursor> {
        let cursor = |effect| if let Effect::Cursor(cursor) = effect { cursor } else { None };
        self.take_effects().into_iter().rev().find_map(cursor)
    }

    fn screen(&self) -> &str {
        self.view().screen.trim_start_matches("curbcut:")
    }

    fn menu(&self) -> Vec<String> {
        let name = |node: &Node| format!("{}, {}", node.label, node.detail);
        let nodes = flatten(&self.view().panel.as_ref().unwrap().nodes);
        let items = nodes.into_iter().filter(|node| node.children.is_empty());
        items.map(|node| name(node).trim_end_matches(", ").into()).collect()
    }

    fn scan_round(&mut self) -> String {
        let mut step = || {
            self.tap("Space");
            self.highlight().map(|id| self.node(id).unwrap().label.clone())
        };
        while step().is_some() {}
        std::iter::from_fn(step).collect::<Vec<_>>().join(", ")
    }
}

fn tap_tile(sim: &mut Sim, spot: &str) {
    let [x, y] = [0, 1].map(|nth| spot.split(',').nth(nth).unwrap().parse::<u32>().unwrap() - 1);
    tap(sim, &format!("curbcut:cell:{x},{y}"));
}

fn tap(sim: &mut Sim, id: &str) {
    // A tap that came at once would be the second half of a double tap.
    sim.wait(400);
    for phase in [Phase::Down, Phase::Up] {
        sim.input(Input::Pointer { device: Device::Touch, target: Some(id.into()), phase });
    }
}

#[track_caller]
fn scan_to(sim: &mut Sim, id: &str) {
    let is_timed = sim.profile().scheme == curbcut::profile::Scheme::OneSwitch;
    let leads_there = |sim: &Sim| {
        let at = sim.highlight().and_then(|at| sim.node(at));
        flatten(at).iter().any(|node| node.id == id)
    };
    for _ in 0..200 {
        if leads_there(sim) {
            let is_there = sim.highlight() == Some(id);
            sim.take_effects();
            sim.tap("Enter");
            if is_there {
                return;
            }
        } else if is_timed {
            sim.advance();
        } else {
            sim.tap("Space");
        }
    }
    panic!("the scan of {} never comes to {id}", sim.screen());
}

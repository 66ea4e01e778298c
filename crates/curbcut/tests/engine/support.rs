//! Short ways to open a game, work it, and read what came of it.

use crate::stage::Stage;
use curbcut::host::{Effect, GamepadState, Input, Node, NodeKind, Phase, Surroundings};
use curbcut::testing::Player;
use curbcut::{Action, Button, Cue, Device};
use std::str::FromStr;

pub type Sim = curbcut::testing::Sim<Stage>;

pub const DIRECT: &str = "";
pub const VOICED: &str = "speech=voice";
pub const ONE_SWITCH: &str = "scheme=one-switch";
pub const TWO_SWITCHES: &str = "scheme=two-switch";

pub fn open(stage: impl Into<Stage>, link: &str) -> Sim {
    Sim::open(stage.into(), link)
}

/// Opens a game where `profile` is the stored text.
pub fn open_stored(stage: impl Into<Stage>, link: &str, profile: &str) -> Sim {
    Sim::with_storage(stage.into(), link, vec![("profile".into(), profile.into())])
}

pub fn one_switch_with(stage: impl Into<Stage>, fields: &str) -> Sim {
    open_stored(stage, "", &format!(r#"{{"scheme": "one-switch", {fields}}}"#))
}

pub fn two_switches_with(stage: impl Into<Stage>, fields: &str) -> Sim {
    open_stored(stage, "", &format!(r#"{{"scheme": "two-switch", {fields}}}"#))
}

pub fn gamepad(index: u32, down: &[usize], stick: [f32; 2]) -> Input {
    let buttons = (0..17).map(|button| down.contains(&button)).collect();
    Input::Gamepad(GamepadState { index, standard: true, buttons, axes: stick.into() })
}

pub fn finger(pointer: i32, button: impl Into<Button>, phase: Phase) -> Input {
    Input::Pad { pointer, button: button.into(), phase }
}

pub fn pointer(target: Option<&str>, phase: Phase) -> Input {
    Input::Pointer { device: Device::Pointer, target: target.map(String::from), phase }
}

pub fn surroundings(change: impl FnOnce(&mut Surroundings)) -> Input {
    let mut surroundings = Surroundings::default();
    change(&mut surroundings);
    Input::Surroundings(surroundings)
}

pub fn flatten<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<&'a Node> {
    let family = |node: &'a Node| [vec![node], flatten(&node.children)].concat();
    nodes.into_iter().flat_map(family).collect()
}

pub fn name(node: &Node) -> String {
    match node.detail.as_str() {
        "" => node.label.clone(),
        detail => format!("{}, {detail}", node.label),
    }
}

/// Lists are given as one text, with ` | ` between their parts.
pub trait Playing {
    /// Taps each of these keys in turn.
    fn taps(&mut self, keys: &str);
    /// Clicks each of these ids in turn, which must be drawn.
    fn clicks(&mut self, ids: &str);
    /// Selects each of these ids in turn with Enter alone.
    fn scans_to(&mut self, ids: &str);
    /// Has the game change to another of its screens, unasked.
    fn cut_to(&mut self, screen: usize);
    /// Waits until nothing more is being said, and forgets all that has happened.
    fn start_afresh(&mut self);
    /// What has been said by either route, once the speech under way has ended.
    fn heard(&mut self) -> String;
    fn cues(&mut self) -> Vec<Cue>;
    /// The names of the next stops under the step switch; `-` is a blank.
    fn steps(&mut self, count: usize) -> String;
    /// The buttons of the open menu.
    fn menu(&self) -> String;
    fn legend(&self) -> String;
    fn screen(&self) -> &str;
    fn nodes(&self) -> Vec<&Node>;
    fn stored(&self, key: &str) -> Option<String>;
    /// One of the player's numbers or flags, as it is now.
    fn setting<T: FromStr>(&self, key: &str) -> T;
    /// Compares the inputs and the words of the transcript, however they are spaced.
    fn assert_transcript(&mut self, expected: &str);
}

impl<G: curbcut::Game> Playing for curbcut::testing::Sim<G> {
    fn taps(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| _ = self.tap(key));
    }

    #[track_caller]
    fn clicks(&mut self, ids: &str) {
        for id in ids.split(' ') {
            Player::Clicks.choose(self, id).unwrap();
        }
    }

    #[track_caller]
    fn scans_to(&mut self, ids: &str) {
        for id in ids.split(' ') {
            Player::OneSwitch.choose(self, id).unwrap();
        }
    }

    fn cut_to(&mut self, screen: usize) {
        self.send(Action::Choose(format!("to:{screen}")));
    }

    fn start_afresh(&mut self) {
        self.heard();
        self.take_transcript();
    }

    fn heard(&mut self) -> String {
        let (mut said, mut busy_until) = (Vec::new(), self.now() + 300);
        loop {
            for effect in self.take_effects() {
                match effect {
                    Effect::Speak(utterance) => said.push(utterance.text),
                    Effect::Announce(_, text) => {
                        busy_until = self.now() + 300;
                        said.push(text);
                    }
                    _ => {}
                }
            }
            if self.now() >= busy_until && !self.is_speaking() {
                return said.join(" | ");
            }
            self.wait(10);
        }
    }

    fn cues(&mut self) -> Vec<Cue> {
        let cue = |effect| if let Effect::Play(sound) = effect { Some(sound.cue) } else { None };
        self.take_effects().into_iter().filter_map(cue).collect()
    }

    fn steps(&mut self, count: usize) -> String {
        let step = |_| {
            self.tap("Space");
            self.highlight().map_or("-".into(), |id| name(self.node(id).unwrap()))
        };
        (0..count).map(step).collect::<Vec<_>>().join(" | ")
    }

    fn menu(&self) -> String {
        let view = self.view();
        let nodes = flatten(view.panel.as_ref().unwrap().nodes.iter().chain(&view.commands));
        let buttons = nodes
            .into_iter()
            .filter(|node| node.children.is_empty() && node.kind != NodeKind::Leave);
        buttons.map(name).collect::<Vec<_>>().join(" | ")
    }

    fn legend(&self) -> String {
        let hints = self.view().hints.iter().map(|hint| format!("{}: {}", hint.control, hint.does));
        hints.collect::<Vec<_>>().join(" | ")
    }

    fn screen(&self) -> &str {
        self.view().screen.trim_start_matches("curbcut:")
    }

    fn nodes(&self) -> Vec<&Node> {
        let view = self.view();
        let panel = view.panel.iter().flat_map(|panel| {
            panel.nodes.iter().chain(panel.paging.iter().flat_map(|paging| &paging.buttons))
        });
        flatten(
            panel.chain(&view.placed).chain(&view.commands).chain(&view.header).chain(&view.pause),
        )
    }

    fn setting<T: FromStr>(&self, key: &str) -> T {
        self.profile().to_record().number(&[key]).unwrap()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.storage().into_iter().find(|(each, _)| each == key).map(|(_, text)| text)
    }

    #[track_caller]
    fn assert_transcript(&mut self, expected: &str) {
        let tidy = |text: &str| {
            let line = |line: &str| {
                let end =
                    ["sound ", "screen ", "["].iter().filter_map(|mark| line.find(mark)).min();
                let words: Vec<_> = line[..end.unwrap_or(line.len())].split_whitespace().collect();
                (words.len() > 1).then(|| words.join(" "))
            };
            text.lines().filter_map(line).collect::<Vec<_>>().join("\n")
        };
        let actual = tidy(&self.take_transcript());
        assert!(actual == tidy(expected), "the transcript was\n{actual}\n");
    }
}

pub trait Choosing {
    fn chosen(&self) -> String;
}

impl Choosing for Sim {
    fn chosen(&self) -> String {
        self.game().chosen.join(" ")
    }
}

//! Short ways to open Sokoban and play it.

use curbcut::testing::Player;
use curbcut::{Action, Direction};
use curbcut_sokoban::{Round, Scene, Sokoban};

pub type Sim = curbcut::testing::Sim<Sokoban>;

/// The shortest solution of the first Microban level.
pub const FIRST_SOLUTION: &str = "dlUrrrdLullddrUluRuulDrddrruLdlUU";
pub const ONE_PUSH: &str = "#####\n#@$.#\n#####\n";

pub fn open(link: &str) -> Sim {
    Sim::open(Sokoban::default(), link)
}

pub fn reopen(sim: &Sim, link: &str) -> Sim {
    Sim::with_storage(Sokoban::default(), link, sim.storage())
}

pub fn import(sim: &mut Sim, name: &str, text: &str) {
    sim.send(Action::File { name: name.into(), bytes: text.into() });
}

/// A game in the first level of this file.
pub fn playing(file: &str, link: &str) -> Sim {
    let mut sim = open(link);
    import(&mut sim, "mine.xsb", file);
    clicks(&mut sim, "level:1");
    sim
}

pub fn direction(letter: char) -> Direction {
    Direction::ALL["urdl".find(letter.to_ascii_lowercase()).unwrap()]
}

/// Presses the arrow keys for these letters: `u`, `r`, `d` and `l`.
pub fn walk(sim: &mut Sim, moves: &str) {
    moves.chars().for_each(|letter| Player::Keyboard.press(sim, direction(letter)));
}

#[track_caller]
pub fn clicks(sim: &mut Sim, ids: &str) {
    for id in ids.split(' ') {
        Player::Clicks.choose(sim, id).unwrap();
    }
}

pub fn round(sim: &Sim) -> &Round {
    let Scene::Round(round) = sim.game().scene(None) else { panic!("no round is under way") };
    round
}

/// A button's label and what is shown after it.
pub fn name(sim: &Sim, id: &str) -> String {
    let node = sim.node(id).unwrap();
    format!("{}, {}", node.label, node.detail).trim_end_matches(", ").into()
}

/// What the voice has said, with ` | ` between its sentences, once it has fallen silent.
pub fn heard(sim: &mut Sim) -> String {
    while sim.is_speaking() {
        sim.advance();
    }
    sim.take_spoken().join(" | ")
}

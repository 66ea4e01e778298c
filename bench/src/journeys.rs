//! Into a game, through its pause menu, and out again.

use curbcut::testing::{Hand, Sim};
use curbcut_hub::Hub;
use curbcut_sokoban::Sokoban;

use crate::{Cost, ONE_SWITCH, choose};

const GAMES: &str = r#"{"games": [
    {"id": "sokoban", "title": "Sokoban", "path": "sokoban/"},
    {"id": "island", "title": "Island", "path": "island/"},
    {"id": "adventure", "title": "The Dead Letter", "path": "adventure/"},
    {"id": "golf", "title": "Golf", "path": "golf/"},
    {"id": "rally", "title": "Rally", "path": "rally/"}
]}"#;

fn stored() -> Vec<(String, String)> {
    Sim::open(Sokoban::default(), ONE_SWITCH).storage()
}

pub fn resume(hand: &mut Hand) -> Cost {
    let mut sim = Sim::visit(Hub::new(GAMES), "", stored());
    let first = sim.highlight().expect("the scan has begun").to_owned();
    assert!(first.contains("continue"), "the hub starts on {first}");
    choose(hand, &mut sim, &[first])
}

pub fn slow_down(hand: &mut Hand) -> Cost {
    choose(hand, &mut in_a_round(), &["pause", "slower", "continue"])
}

pub fn leave(hand: &mut Hand) -> Cost {
    choose(hand, &mut in_a_round(), &["pause", "exit"])
}

fn in_a_round() -> Sim<Sokoban> {
    Sim::visit(Sokoban::default(), "level=1", stored())
}

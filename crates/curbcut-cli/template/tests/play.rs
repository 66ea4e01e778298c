//! Simulated players, who use real presses on simulated time.

use curbcut::testing::{Player, Sim};

use my_game::MyGame;

const SOLUTION: [&str; 7] =
    ["1:right", "2:middle", "1:middle", "3:right", "1:left", "2:right", "1:right"];

fn play(moves: &[&str]) -> Sim<MyGame> {
    let mut sim = Sim::open(MyGame::default(), Player::OneSwitch.link());
    for each in moves {
        Player::OneSwitch.choose(&mut sim, &format!("move:{each}")).unwrap();
    }
    sim
}

/// The checker explores the game by itself, and says where a player would be stranded.
#[test]
fn one_switch_can_play_it() {
    curbcut::check::Checker::new(MyGame::default()).run().assert_passed();
}

#[test]
fn moving_the_cairn_leads_to_a_taller_one() {
    let mut sim = play(&SOLUTION);
    Player::OneSwitch.choose(&mut sim, "next").unwrap();
    assert_eq!(sim.game().stones.places(), [0; 4]);
}

#[test]
fn a_stone_is_never_offered_a_smaller_one_to_rest_on() {
    let sim = play(&["1:right"]);
    assert!(sim.node("move:2:middle").is_some());
    assert!(sim.node("move:2:right").is_none());
}

#[test]
fn a_later_visit_finds_the_stones_where_they_were() {
    let stored = play(&SOLUTION[..2]).storage();
    let later = Sim::with_storage(MyGame::default(), "", stored);
    assert_eq!(later.game().stones.places(), [2, 1, 0]);
}

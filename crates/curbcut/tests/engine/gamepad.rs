//! Game controllers and their sticks.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Input, Phase};

fn moves_for(profile: &str, sticks: &[[f32; 2]]) -> String {
    let mut sim = open_stored(field(), DIRECT, profile);
    sim.input(gamepad(0, &[], [0.0; 2]));
    sticks.iter().for_each(|&stick| _ = sim.input(gamepad(0, &[], stick)));
    sim.chosen()
}

#[test]
fn buttons_12_to_15_and_the_left_stick_are_the_directions() {
    let mut sim = open(field(), DIRECT);
    (12..=15).for_each(|button| sim.tap_gamepad(button));
    assert_eq!(sim.chosen(), "up down left right");
    let sticks = [[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]];
    assert_eq!(moves_for("{}", &sticks), "up down left right");
}

#[test]
fn the_dead_zone_is_the_players_to_set() {
    assert_eq!(moves_for("{}", &[[0.4, 0.0]]), "");
    assert_eq!(moves_for(r#"{"dead-zone": 30}"#, &[[0.4, 0.0]]), "right");
}

#[test]
fn a_stick_that_trembles_at_the_edge_of_the_dead_zone_moves_once() {
    let tremble = [0.52, 0.48, 0.53, 0.45, 0.55].map(|x| [x, 0.0]);
    assert_eq!(moves_for("{}", &tremble), "right");
    assert_eq!(moves_for("{}", &[[0.6, 0.0], [0.1, 0.0], [0.6, 0.0]]), "right right");
}

#[test]
fn a_stick_on_the_diagonal_gives_one_direction() {
    assert_eq!(moves_for("{}", &[[0.72, 0.7], [0.7, 0.72], [0.72, 0.7]]), "right");
}

#[test]
fn a_pad_that_comes_or_goes_in_play_is_announced() {
    let mut sim = open(field(), DIRECT);
    sim.wait(1000);
    sim.input(gamepad(0, &[], [0.0; 2]));
    assert_eq!(sim.caption(), "Gamepad connected");
    sim.input(Input::GamepadGone(0));
    assert_eq!(sim.caption(), "Gamepad disconnected");
}

#[test]
fn a_button_still_held_from_the_page_before_does_nothing() {
    let mut sim = open(fruit(), DIRECT);
    sim.input(gamepad(0, &[0], [0.0; 2]));
    sim.input(gamepad(0, &[], [0.0; 2]));
    assert_eq!(sim.chosen(), "");
}

#[test]
fn the_legend_names_the_device_that_was_used_last() {
    let mut sim = open(fruit(), DIRECT);
    sim.tap_gamepad(13);
    assert_eq!(sim.legend(), "Direction pad: Move | A: Select | Start: Pause");
    sim.input(pointer(None, Phase::Down));
    assert_eq!(sim.legend(), "Click: Select");
    sim.tap("ArrowDown");
    assert_eq!(sim.legend(), "Arrows: Move | Z: Select | P: Pause");
}

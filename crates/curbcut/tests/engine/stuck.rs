//! A control that is stuck down.

use crate::hand::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::{Input, Key, Phase};
use curbcut::profile::Scheme;
use curbcut::{Direction, Millis};

fn times_told(sim: &mut Sim) -> usize {
    sim.heard().matches("is ignored until").count()
}

/// Sends a key down again and again, as a keyboard does, and never up.
fn repeats(sim: &mut Sim, code: &str, repeat: bool, millis: Millis) {
    for _ in 0..millis / 100 {
        sim.input(Input::KeyDown(Key { code: code.into(), repeat, ..Key::default() }));
        sim.wait(100);
    }
}

#[test]
fn a_stuck_step_switch_gives_way_to_the_select_switch() {
    let mut sim = open(fruit(), TWO_SWITCHES);
    sim.down("Space");
    while sim.highlight() != Some("pear") {
        sim.wait(50);
    }
    sim.tap("Enter");
    assert_eq!(sim.chosen(), "pear");
    assert!(sim.heard().contains("Space seems to be stuck"));
    sim.wait(120_000);
    assert_eq!((times_told(&mut sim), sim.highlight()), (0, Some("pear")));

    sim.up("Space");
    sim.wait(500);
    assert_eq!(sim.highlight(), Some("pear"));
    assert_eq!(sim.steps(1), "Plum");
}

#[test]
fn any_stuck_control_lets_the_scan_go_on_and_is_told_of_once() {
    let sticks: [fn(&mut Sim); 7] = [
        |sim| _ = sim.down("Space"),
        |sim| _ = sim.down("NumpadEnter"),
        |sim| _ = sim.down("ArrowDown"),
        |sim| repeats(sim, "Space", true, 1000),
        |sim| _ = sim.input(gamepad(0, &[13], [0.0, 0.0])),
        |sim| _ = sim.input(finger(1, Direction::Down, Phase::Down)),
        |sim| _ = sim.input(pointer(None, Phase::Down)),
    ];
    for (index, stick) in sticks.into_iter().enumerate() {
        let mut sim = open(fruit(), ONE_SWITCH);
        stick(&mut sim);
        sim.wait(65_000);
        assert_eq!(times_told(&mut sim), 1, "case {index}");
        if sim.screen() == "paused" {
            ENTER.picks(&mut sim, "continue");
        }
        ENTER.picks(&mut sim, "apple plum");
        sim.wait(120_000);
        assert_eq!(
            (sim.chosen().as_str(), times_told(&mut sim)),
            ("apple plum", 0),
            "case {index}"
        );
    }
}

#[test]
fn a_stuck_direction_stops_repeating_and_works_again_once_it_has_moved() {
    let mut sim = open(field(), DIRECT);
    repeats(&mut sim, "ArrowRight", false, 31_000);
    let moves = sim.game().chosen.len();
    repeats(&mut sim, "ArrowRight", false, 60_000);
    assert_eq!((sim.game().chosen.len(), times_told(&mut sim)), (moves, 1));
    sim.up("ArrowRight");
    sim.tap("ArrowRight");
    assert_eq!(sim.game().chosen.len(), moves + 1);

    sim.hold_for("ArrowRight", 60_000);
    assert_eq!(times_told(&mut sim), 0);
}

#[test]
fn a_stuck_button_gives_way_to_another_devices() {
    let mut sim = open(fruit(), DIRECT);
    sim.down("z");
    sim.wait(7000);
    sim.tap("Space");
    assert_eq!(sim.chosen(), "apple apple");
}

#[test]
fn a_stick_that_is_stuck_one_way_still_turns_the_other() {
    let mut sim = open(field(), DIRECT);
    sim.wait(1000);
    sim.input(gamepad(0, &[], [1.0, 0.0]));
    sim.wait(31_000);
    sim.input(gamepad(0, &[], [1.0, 1.0]));
    assert!(sim.chosen().ends_with("right down"), "{}", sim.chosen());
}

#[test]
fn a_stuck_enter_brings_the_first_run_page_back_only_once() {
    let mut sim = open(fruit(), DIRECT);
    repeats(&mut sim, "Enter", true, 6000);
    sim.clicks("curbcut:first-run.direct");
    repeats(&mut sim, "Enter", true, 60_000);
    assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::Direct));
    sim.taps("ArrowDown z");
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn a_stuck_ctrl_does_not_make_a_chord_of_the_switch_for_good() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.down("ControlLeft");
    sim.wait(30_000);
    Hand::Key("Ctrl+Enter").picks(&mut sim, "plum");
}

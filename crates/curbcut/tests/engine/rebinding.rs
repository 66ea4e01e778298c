//! Choosing a key or a gamepad's control by pressing it.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{GamepadState, Input};

const KEYS_PAGE: &str = "settings curbcut:more curbcut:section.controls curbcut:keys";

/// A game that is waiting for the new control of `target`.
fn listening(target: &str, link: &str) -> Sim {
    let mut sim = open(puzzle(), link);
    sim.clicks(KEYS_PAGE);
    sim.input(Input::Activate(format!("curbcut:key.{target}")));
    assert_eq!(sim.screen(), "listen");
    sim
}

fn reopened(sim: &Sim) -> Sim {
    Sim::with_storage(puzzle().into(), "", sim.storage())
}

#[test]
fn a_new_key_is_named_and_works_on_the_next_visit() {
    let mut sim = listening("up", VOICED);
    assert!(sim.heard().ends_with("Press a key or button. | It will become Up. | Wait to cancel."));
    sim.tap("q");
    assert_eq!(sim.heard(), "Q is now Up | Up, Q");
    let mut sim = reopened(&sim);
    sim.taps("q ArrowUp");
    assert_eq!(sim.chosen(), "up up");
}

#[test]
fn a_games_shortcut_can_be_rebound_and_the_clash_is_named() {
    let mut sim = listening("stage/undo", DIRECT);
    sim.tap("r");
    assert_eq!(sim.caption(), "R is now Undo. It is no longer Restart");
    let mut sim = reopened(&sim);
    sim.tap("r");
    assert_eq!(sim.chosen(), "undo");
}

#[test]
fn the_key_that_repeats_a_message_can_be_rebound_and_its_loss_is_named() {
    let mut sim = listening("stage/curbcut:repeat", DIRECT);
    sim.tap("q");
    assert_eq!(sim.caption(), "Q is now Repeat");
    let mut sim = reopened(&sim);
    sim.taps("ArrowUp q");
    assert_eq!(sim.caption(), "Field");

    let mut sim = listening("up", DIRECT);
    sim.tap(".");
    assert!(sim.caption().ends_with("It is no longer Repeat"), "{}", sim.caption());
}

#[test]
fn a_button_that_loses_its_last_key_gets_another_in_exchange() {
    let mut sim = listening("up", DIRECT);
    sim.tap("p");
    assert_eq!(sim.caption(), "P is now Up. Pause (Start) is now on Up arrow");
    let mut sim = reopened(&sim);
    sim.taps("p ArrowUp");
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("up", "paused"));
}

#[test]
fn the_switches_change_places_when_one_takes_the_others_key() {
    for (target, key) in [("step", "Enter"), ("select", "Space")] {
        let mut sim = listening(target, TWO_SWITCHES);
        sim.tap(key);
        assert_eq!(sim.screen(), "trial");
        assert!(sim.legend().starts_with("Enter: Next | Space: Select"), "{}", sim.legend());
    }
}

#[test]
fn a_key_that_cannot_be_had_is_refused_with_the_reason() {
    for (link, key, reason) in [
        (DIRECT, "Ctrl+w", "Browsers keep Ctrl+W for themselves"),
        (DIRECT, "Ctrl+t", "Browsers keep Ctrl+T for themselves"),
        (DIRECT, "Ctrl+n", "Browsers keep Ctrl+N for themselves"),
        (DIRECT, "f", "F cannot be changed"),
        (DIRECT, "m", "M cannot be changed"),
        (ONE_SWITCH, "Enter", "Enter is needed for Select switch"),
    ] {
        let mut sim = listening("up", link);
        let before = sim.profile().clone();
        sim.tap(key);
        assert_eq!((sim.caption(), sim.profile(), sim.screen()), (reason, &before, "keys"));
    }
}

#[test]
fn waiting_cancels() {
    let mut sim = listening("up", DIRECT);
    sim.wait(20_000);
    assert_eq!((sim.caption(), sim.screen()), ("Nothing was changed", "keys"));
}

#[test]
fn any_button_or_axis_of_a_pad_with_no_mapping_can_be_bound() {
    let reading = |button: bool, axis: f32| {
        let (buttons, axes) = ([vec![false; 20], vec![button]].concat(), vec![0.0, 0.0, axis]);
        Input::Gamepad(GamepadState { index: 0, standard: false, buttons, axes })
    };
    for (pressed, name) in
        [(reading(true, -1.0), "Gamepad button 20"), (reading(false, 1.0), "Right stick right")]
    {
        let mut sim = listening("left", DIRECT);
        sim.input(reading(false, -1.0));
        sim.input(pressed.clone());
        sim.wait(50);
        assert_eq!(sim.caption(), format!("{name} is now Left"));
        let mut sim = reopened(&sim);
        sim.input(reading(false, -1.0));
        sim.input(pressed);
        assert_eq!(sim.chosen(), "left");
    }
}

#[test]
fn standard_keys_forgets_the_players_own() {
    let mut sim = listening("up", DIRECT);
    sim.tap("q");
    sim.input(Input::Activate("curbcut:keys.reset".into()));
    assert_eq!(sim.screen(), "careful");
    sim.clicks("continue");
    assert_eq!(sim.caption(), "The standard keys are back");
    assert!(!reopened(&sim).tap("q"));
}

#[test]
fn a_switch_that_sends_only_a_modifier_can_be_learned() {
    let mut sim = open(crate::stage::fruit(), TWO_SWITCHES);
    sim.clicks("settings curbcut:more curbcut:section.controls curbcut:keys curbcut:key.step");
    sim.tap("Ctrl+ControlLeft");
    sim.taps("Ctrl+ControlLeft Ctrl+ControlLeft Ctrl+ControlLeft");
    assert_eq!(sim.highlight(), Some("curbcut:keep"));
}

#[test]
fn waiting_still_cancels_after_a_question_has_come_and_gone() {
    let mut sim = listening("select", TWO_SWITCHES);
    let backup = r#"{"format": "curbcut-backup", "records": {"profile": {"version": 1}}}"#;
    sim.input(Input::Backup(backup.into()));
    sim.clicks("cancel");
    assert_eq!(sim.screen(), "listen");
    sim.wait(20_000);
    assert_eq!(sim.screen(), "keys");
}

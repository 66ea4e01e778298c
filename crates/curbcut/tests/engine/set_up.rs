//! The guided set-up, which a carer works by touch while the pupil tries each thing.

use crate::classroom::*;
use crate::hand::press_on;
use crate::support::*;
use curbcut::profile::{Route, Scheme};
use curbcut::{Cue, Device};

/// At the first step for a new player.
fn adding(name: &str) -> Sim {
    let mut sim = open(hub(), "scheme=direct");
    touch(&mut sim, "carers");
    add(&mut sim, name);
    sim
}

fn add(sim: &mut Sim, name: &str) {
    touch(sim, "player.add");
    enter(sim, name);
    assert_eq!(sim.screen(), "set-up.way");
}

fn press(sim: &mut Sim, key: &str) {
    sim.hold_for(key, 200);
    sim.wait(400);
}

/// How long the scan stays on its second stop.
fn step_time(sim: &mut Sim) -> u64 {
    let mut reach = |id: &str| {
        while sim.highlight() != Some(id) {
            assert!(sim.advance() && sim.screen() == "set-up.practice");
        }
        sim.now()
    };
    reach("curbcut:player.cat");
    let start = reach("curbcut:player.fish");
    reach("curbcut:player.car") - start
}

#[test]
fn three_pupils_are_set_up_and_locked_with_one_word_and_no_trial() {
    let mut sim = adding("Amy");
    touch(&mut sim, "way.one-switch");
    press(&mut sim, "Digit1");
    touch(&mut sim, "set-up.slower set-up.next set-up.next value.larger set-up.next set-up.locked");
    choose_word(&mut sim, WORD);
    assert_eq!(sim.screen(), "carers");

    add(&mut sim, "Bo");
    touch(&mut sim, "way.two-switch");
    press(&mut sim, "KeyQ");
    press(&mut sim, "ArrowUp");
    touch(&mut sim, "set-up.next set-up.voice-off set-up.next set-up.next set-up.locked");

    add(&mut sim, "Cy");
    touch(&mut sim, "way.direct set-up.voice-on set-up.next set-up.next set-up.locked");
    assert_eq!(
        sim.menu(),
        "Player 1, Touch, mouse or keys, not locked | Amy, One switch, 2.5 seconds, locked | \
         Bo, Two switches, locked | Cy, Touch, mouse or keys, locked | Add a Player | \
         Change the Word | Language of These Pages, English | Back"
    );
    assert!(!restarts(&mut sim));

    let mut amy = visit(&sim, "player=Amy");
    amy.taps("Digit1");
    assert!(amy.chosen() == "game:golf" && amy.view().look.size > 100);
    let mut bo = visit(&sim, "player=Bo");
    bo.taps("KeyQ KeyQ ArrowUp");
    assert_eq!((bo.chosen().as_str(), bo.profile().route()), ("game:rally", Route::Reader));
    let cy = visit(&sim, "player=Cy");
    assert_eq!((cy.screen(), cy.profile().route()), ("hub", Route::Voice));
    assert_eq!(visit(&sim, "").view().look.size, 100);
}

#[test]
fn the_switch_is_shown_to_work_on_a_live_scan_whose_speed_the_carer_changes() {
    let mut sim = adding("Amy");
    touch(&mut sim, "way.one-switch");
    // A slow Enter must not be taken for that of a direct player who is lost.
    sim.hold_for("Enter", 6000);
    assert_eq!(step_time(&mut sim), 2000);
    sim.take_effects();
    press(&mut sim, "Enter");
    assert_eq!(sim.caption(), "Car! The switch works.");
    assert!(sim.cues().contains(&Cue::Win));
    touch(&mut sim, "set-up.slower set-up.slower");
    assert_eq!(step_time(&mut sim), 3000);
}

#[test]
fn a_pupil_who_keeps_pressing_never_works_the_carers_buttons() {
    let mut sim = adding("Amy");
    touch(&mut sim, "way.one-switch");
    for screen in ["set-up.practice", "set-up.voice", "set-up.size", "set-up.lock", "carers"] {
        for _ in 0..25 {
            press(&mut sim, "Enter");
            assert_eq!(sim.screen(), screen);
        }
        match screen {
            "carers" => {}
            "set-up.lock" => touch(&mut sim, "set-up.unlocked"),
            _ => touch(&mut sim, "set-up.next"),
        }
    }
    assert_eq!(visit(&sim, "player=Amy").profile().scan, 2000);
}

#[test]
fn a_touch_anywhere_becomes_the_switch_and_the_carers_touches_stay_touches() {
    for by_button in [false, true] {
        let mut sim = adding("Amy");
        touch(&mut sim, "way.one-switch");
        match by_button {
            true => touch(&mut sim, "set-up.touch"),
            false => press_on(&mut sim, Device::Touch, 0, None),
        }
        step_time(&mut sim);
        press_on(&mut sim, Device::Touch, 0, None);
        assert_eq!(sim.caption(), "Car! The switch works.");
        touch(&mut sim, "set-up.faster set-up.next set-up.next set-up.next set-up.unlocked");

        let mut amy = visit(&sim, "player=Amy");
        press_on(&mut amy, Device::Touch, 0, Some("game:rally"));
        assert_eq!((amy.chosen().as_str(), amy.profile().scan), ("game:golf", 1500));
    }
}

#[test]
fn one_switch_cannot_be_both_of_two() {
    let mut sim = adding("Bo");
    touch(&mut sim, "way.two-switch");
    press(&mut sim, "KeyQ");
    press(&mut sim, "KeyQ");
    assert_eq!(sim.screen(), "set-up.select-switch");
    assert!(sim.caption().contains("Press the other one"));
}

#[test]
fn the_voice_says_a_sample_and_the_size_shows_itself() {
    let mut sim = adding("Cy");
    touch(&mut sim, "way.direct");
    sim.take_effects();
    touch(&mut sim, "set-up.voice-on");
    assert!(sim.take_spoken().iter().any(|said| said.contains("Hello, Cy")));
    touch(&mut sim, "set-up.next value.largest");
    assert!(sim.view().look.size > 100);
    touch(&mut sim, "set-up.next set-up.unlocked");
    assert_eq!(sim.view().look.size, 100);
}

#[test]
fn the_tabs_own_player_has_their_new_switch_and_not_the_old_once_the_carer_leaves() {
    let old = r#""scheme": "one-switch", "bindings": [["KeyQ", "select"]]"#;
    let mut sim = classroom(hub(), 1, old, old);
    touch(&mut sim, "carers player.1 set-up way.step-and-wait");
    press(&mut sim, "Digit2");
    touch(&mut sim, "set-up.next set-up.next set-up.next set-up.unlocked back");
    assert_eq!((sim.screen(), sim.profile().scheme), ("hub", Scheme::StepAndWait));
    let stored = sim.stored("profile").unwrap();
    assert!(stored.contains("Digit2") && !stored.contains("KeyQ"));
}

/// On For Carers, with Amy set up for the key 1, and then Bo for 2.
fn two_set_up() -> Sim {
    let mut sim = open(hub(), "scheme=direct");
    touch(&mut sim, "carers");
    for (name, key) in [("Amy", "Digit1"), ("Bo", "Digit2")] {
        add(&mut sim, name);
        touch(&mut sim, "way.one-switch");
        press(&mut sim, key);
        touch(&mut sim, "set-up.next set-up.next set-up.next set-up.unlocked");
    }
    sim
}

fn is_played_by(sim: &Sim, key: &str) -> bool {
    let mut sim = visit(sim, "");
    sim.taps(key);
    sim.chosen() == "game:golf"
}

#[test]
fn a_carer_who_leaves_after_a_set_up_is_asked_who_plays() {
    let mut sim = two_set_up();
    touch(&mut sim, "back");
    assert_eq!(sim.menu(), "Player 1 | Amy | Bo | Back");
    assert_eq!(sim.highlight(), Some("curbcut:player.3"));
    let mut declined = sim.clone();
    touch(&mut sim, "player.2");
    assert!(restarts(&mut sim) && is_played_by(&sim, "Digit1"));

    touch(&mut declined, "back");
    assert!(declined.screen() == "hub" && !restarts(&mut declined));
}

#[test]
fn a_device_that_a_carer_walks_away_from_goes_to_the_pupil_who_presses_their_switch() {
    for (has_left, wait) in [(false, 30_000), (true, 5000)] {
        let mut sim = two_set_up();
        if has_left {
            touch(&mut sim, "back");
        }
        press(&mut sim, "Digit1");
        assert!(!restarts(&mut sim));
        sim.wait(wait);
        press(&mut sim, "Digit1");
        assert!(restarts(&mut sim) && is_played_by(&sim, "Digit1"));
    }
}

#[test]
fn a_switch_player_keeps_their_device_while_another_is_set_up_on_it() {
    let one = r#""scheme": "one-switch""#;
    let mut sim = classroom(hub(), 1, one, one);
    touch(&mut sim, "carers player.2 set-up way.one-switch set-up.skip");
    sim.wait(120_000);
    assert!(sim.screen() == "hub" && !restarts(&mut sim));
}

#[test]
fn a_set_up_that_is_left_at_any_step_closes_by_itself() {
    let steps = [
        "way.one-switch",
        "set-up.skip",
        "set-up.next",
        "set-up.next",
        "set-up.next",
        "set-up.locked",
    ];
    for count in 1..=steps.len() {
        let mut sim = adding("Amy");
        touch(&mut sim, &steps[..count].join(" "));
        sim.wait(120_000);
        // Amy may have been left with the device, once her switch is known.
        let scheme = if count > 1 { Scheme::OneSwitch } else { Scheme::Direct };
        assert_eq!((sim.screen(), visit(&sim, "").profile().scheme), ("hub", scheme));
        assert!(!visit(&sim, "player=Amy").setting::<bool>("settings-locked"));
    }
}

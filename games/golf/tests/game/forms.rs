//! The forms of aim and charge that move.

use crate::support::*;
use curbcut::Button;
use curbcut::host::{Effect, Input};
use curbcut::mechanics::Marker;
use curbcut::testing::{Hand, Player};

/// Waits until the engine names a target, as a player who goes by ear does.
fn await_target(sim: &mut Sim) {
    sim.take_effects();
    let is_target = |effect: &Effect| matches!(effect, Effect::Play(sound) if sound.cue == curbcut::Cue::Target);
    while !sim.take_effects().iter().any(is_target) {
        assert!(sim.advance(), "no target came");
    }
}

fn hold_until_target(sim: &mut Sim) {
    assert_eq!(screen(sim), "power");
    sim.down("Enter");
    await_target(sim);
    sim.up("Enter");
    sim.wait(300);
    watch_the_roll(sim);
}

/// Plays the dog leg, aiming each stroke in this way, and returns the score.
fn play_dog_leg(mut sim: Sim, aim: fn(&mut Sim)) -> u32 {
    go_to_hole(&mut sim, 2);
    for _ in 0..6 {
        if screen(&sim) == "aim" {
            aim(&mut sim);
            hold_until_target(&mut sim);
        }
    }
    assert_eq!(screen(&sim), "result");
    sim.game().scores()[0]
}

#[test]
fn one_switch_finishes_a_hole_by_sweeping_and_holding() {
    let score = play_dog_leg(open("one-switch", "moving"), |sim| {
        await_target(sim);
        sim.wait(400);
        sim.tap("Enter");
    });
    assert!(score <= 3, "{score}");
}

#[test]
fn a_late_switch_pauses_the_slowest_sweep_at_its_first_end_with_no_hold() {
    let mut sim = open("one-switch", "moving");
    click(&mut sim, &["play"]);
    let start = sim.now();
    while sim.highlight() != Some("pause") {
        assert!(sim.advance() && screen(&sim) == "aim");
    }
    let mut unanswered = sim.clone();
    assert_eq!(sim.view().hints[0].does, "Pause");
    sim.wait(1500);
    sim.tap("Enter");
    println!("paused after {} s", (sim.now() - start) / 1000);
    assert!(screen(&sim) == "curbcut:paused" && sim.now() - start < 30_000);
    assert!(sim.take_spoken().iter().any(|words| words == "Pause"));

    unanswered.wait(3000);
    assert_eq!((unanswered.highlight(), &*unanswered.view().hints[0].does), (None, "Set Power"));
    unanswered.tap("Enter");
    assert_eq!(screen(&unanswered), "power");
}

#[test]
fn two_switches_finish_a_hole_by_driving_the_marker_and_holding() {
    let score = play_dog_leg(open("two-switch", "moving"), |sim| {
        let start = sim.marker();
        sim.hold_for("Space", 2000);
        assert_ne!(sim.marker(), start);
        sim.down("Space");
        await_target(sim);
        sim.up("Space");
        sim.wait(300);
        sim.tap("Enter");
    });
    assert!(score <= 3, "{score}");
}

#[test]
fn a_pad_finishes_a_hole_with_no_hold() {
    for player in [Player::Gamepad, Player::Touch, Player::Keyboard] {
        let mut sim = open("direct", "moving");
        Hand::new(player).choose(&mut sim, "play").unwrap();
        player.press(&mut sim, curbcut::Direction::Left);
        assert_eq!(sim.marker(), Some(Marker::Angle(89.0)));
        player.press(&mut sim, Button::A);
        (0..13).for_each(|_| player.press(&mut sim, curbcut::Direction::Right));
        player.press(&mut sim, Button::A);
        watch_the_roll(&mut sim);
        assert_eq!(sim.game().scores(), [1], "{player:?}");
    }
}

/// Holds Enter for a stroke on the pinball hole, with the host ticking so often, and returns
/// everything that came of it.
fn stroke_at(ticks_a_second: u64, is_hidden_on_the_way: bool) -> String {
    let mut sim = open("direct", "moving");
    go_to_hole(&mut sim, 6);
    sim.tap("ArrowLeft");
    sim.tap("Enter");
    let run = |sim: &mut Sim, millis: u64| {
        let start = sim.now();
        for tick in 1..=millis * ticks_a_second / 1000 {
            sim.stall(start + tick * 1000 / ticks_a_second - sim.now());
            sim.input(Input::Tick);
        }
    };
    sim.down("Enter");
    run(&mut sim, 2500);
    sim.up("Enter");
    sim.take_effects();
    run(&mut sim, 500);
    assert_eq!(screen(&sim), "rolling");
    if is_hidden_on_the_way {
        let before = ball(&sim);
        sim.input(Input::Visible(false));
        run(&mut sim, 60_000);
        sim.input(Input::Visible(true));
        assert_eq!(ball(&sim), before);
        if sim.view().paused {
            click(&mut sim, &["continue"]);
        }
    }
    run(&mut sim, 8000);
    let is_tune = |effect: &Effect| matches!(effect, Effect::Play(sound) if matches!(sound.cue, curbcut::Cue::Tune(_)));
    let tunes: Vec<Effect> = sim.take_effects().into_iter().filter(is_tune).collect();
    assert!(tunes.len() > 1, "the ball should meet something");
    format!("{:?} {} {tunes:?}", ball(&sim), sim.view().status)
}

#[test]
fn the_same_presses_give_the_same_stroke_at_any_frame_rate_and_across_a_hidden_tab() {
    let usual = stroke_at(60, false);
    assert_eq!(stroke_at(30, false), usual);
    assert_eq!(stroke_at(144, false), usual);
    assert_eq!(stroke_at(60, true), usual);
}

#[test]
fn time_stands_still_while_a_direct_player_s_ball_is_at_rest() {
    let mut sim = open("direct", "moving");
    click(&mut sim, &["play"]);
    sim.wait(60_000);
    assert_eq!((screen(&sim), sim.deadline()), ("aim", None));
}

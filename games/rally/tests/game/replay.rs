//! Watching the last run.

use crate::planner::{Goal, best_route};
use crate::support::*;
use curbcut::testing::Player;

/// At the result of a run that was steered, and not well.
fn after_a_run(player: Player) -> Sim {
    let mut sim = on_the_grid(Player::Keyboard, FAST, 3, "Cruise");
    for key in ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"].into_iter().cycle() {
        if screen(&sim) != "race" {
            break;
        }
        sim.hold_for(key, 230);
        sim.wait(2900);
    }
    await_score(&mut sim);
    Sim::with_storage(Default::default(), player.link(), sim.storage())
}

#[test]
fn a_replay_ends_by_itself_with_the_very_same_run() {
    let sim = &mut after_a_run(Player::Keyboard);
    let run = race(sim).clone();
    clicks(sim, "stages replay");
    until(sim, |sim| race(sim).is_over());
    assert_eq!((screen(sim), race(sim)), ("replay", &run));
    until(sim, |sim| screen(sim) == "stages");
}

#[test]
fn a_replay_survives_a_reload_and_comes_back_to_the_result() {
    let sim = &mut after_a_run(Player::Keyboard);
    let run = race(sim).clone();
    clicks(sim, "replay");
    sim.wait(20_000);
    let moment = race(sim).clone();
    let sim = &mut reload(sim);
    assert_eq!((screen(sim), race(sim)), (PAUSED, &moment));
    clicks(sim, "continue");
    until(sim, |sim| screen(sim) == "clear");
    assert_eq!(race(sim), &run);
}

#[test]
fn a_cue_is_spoken_once_and_can_be_dismissed() {
    let sim = &mut on_the_grid(Player::Keyboard, LISTED, 3, "Cruise");
    follow(sim, &best_route(3, Goal::Time).0);
    await_score(sim);
    clicks(sim, "replay");
    until(sim, |sim| sim.node("dismiss").is_some());
    clicks(sim, "dismiss");
    assert!(sim.node("dismiss").is_none());
    sim.wait(2000);
    assert_eq!(sim.take_spoken().iter().filter(|said| *said == "Full boost").count(), 1);
}

#[test]
fn one_switch_leaves_a_replay_by_pause_and_back() {
    let sim = &mut after_a_run(Player::OneSwitch);
    Player::OneSwitch.choose(sim, "replay").unwrap();
    sim.wait(1000);
    sim.tap("Enter");
    for id in ["pause", "back"] {
        Player::OneSwitch.choose(sim, id).unwrap();
    }
    assert_eq!(screen(sim), "clear");
}

#[test]
fn b_pauses_a_replay() {
    let sim = &mut after_a_run(Player::Keyboard);
    clicks(sim, "replay");
    sim.tap("x");
    assert_eq!(screen(sim), PAUSED);
    clicks(sim, "continue");
    assert_eq!(screen(sim), "replay");
}

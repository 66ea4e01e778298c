//! The test of a player's reactions.

use crate::stage::*;
use crate::support::*;
use curbcut::{Cue, Millis};

fn start(fields: &str) -> Sim {
    let mut sim = one_switch_with(fruit(), fields);
    sim.scans_to("pause settings curbcut:more curbcut:section.scanning curbcut:timing");
    sim
}

fn wait_for_chime(sim: &mut Sim) {
    while !sim.cues().contains(&Cue::Score) {
        assert!(sim.advance() && sim.screen() == "timing");
    }
}

fn after_reacting(reactions: [Millis; 3]) -> Sim {
    let mut sim = start(r#""scan": 2000"#);
    for reaction in reactions {
        wait_for_chime(&mut sim);
        sim.wait(reaction);
        sim.tap("Enter");
    }
    sim
}

#[test]
fn the_proposal_is_the_mean_reaction_over_0_65_within_the_speeds_that_there_are() {
    for (reactions, proposal) in [
        ([550, 650, 750], "Use 1 second | Back"),
        ([1950; 3], "Use 3 seconds | Back"),
        ([1; 3], "Use 0.3 seconds | Back"),
        ([19_000; 3], "Use 20 seconds | Back"),
    ] {
        let sim = after_reacting(reactions);
        assert_eq!((sim.menu().as_str(), sim.profile().scan), (proposal, 2000));
    }
}

#[test]
fn the_player_can_decline_or_accept_and_a_faster_speed_is_on_trial() {
    for (reaction, answer, scan) in [
        (1950, "curbcut:back", 2000),
        (1950, "curbcut:accept", 3000),
        (650, "curbcut:accept", 2000),
        (650, "curbcut:accept curbcut:keep", 1000),
    ] {
        let mut sim = after_reacting([reaction; 3]);
        sim.scans_to(answer);
        sim.wait(60_000);
        assert_eq!((sim.screen(), sim.profile().scan), ("section.scanning", scan));
    }
}

#[test]
fn a_press_before_the_chime_is_answered_and_not_counted() {
    let mut sim = start(r#""scan": 2000"#);
    sim.tap("Enter");
    assert_eq!(sim.caption(), "Wait for the chime.");
    for _ in 0..3 {
        wait_for_chime(&mut sim);
        sim.wait(650);
        sim.tap("Enter");
    }
    assert_eq!(sim.menu(), "Use 1 second | Back");
}

#[test]
fn whoever_came_by_mistake_gets_back_by_waiting_or_by_pressing() {
    let (mut waits, mut presses) = (start(r#""scan": 2000"#), start(r#""scan": 2000"#));
    waits.wait(30_000);
    presses.taps(&["Enter"; 8].join(" "));
    for sim in [waits, presses] {
        assert_eq!((sim.screen(), sim.caption()), ("section.scanning", "Nothing was changed"));
    }
}

#[test]
fn the_chime_waits_for_a_voice_that_is_still_explaining() {
    let mut sim = start(r#""rate": 50"#);
    sim.set_synthesiser(curbcut::testing::Synthesiser::Wedged);
    while sim.caption() != "Now!" {
        assert!(sim.advance());
    }
    assert!(sim.take_effects().iter().any(
        |effect| matches!(effect, curbcut::host::Effect::Speak(spoken) if spoken.text == "Now!")
    ));
}

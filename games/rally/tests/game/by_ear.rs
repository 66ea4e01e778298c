//! Players who go by the voice alone.

use crate::support::*;
use curbcut::testing::Player;
use curbcut_rally::{Ending, STAGES, words};

/// All that is said until the voice stops.
fn listen(sim: &mut Sim) -> String {
    until(sim, |sim| !sim.is_speaking());
    sim.take_spoken().join(" ").to_lowercase()
}

const LANES: [&str; 3] = ["left", "middle", "right"];

/// Whether these words name something that a newcomer who wants flags would select.
fn sounds_right(said: &str) -> bool {
    let menus = ["press start", "new driver", "call me", "1 clover lane", "the game waits"];
    let has_flag = |lane| said.starts_with(&format!("{lane}, flag"));
    said.contains("marge:")
        || menus.iter().any(|it| said.contains(it))
        || LANES.into_iter().any(has_flag)
}

#[test]
fn two_switches_and_the_voice_get_from_the_title_to_a_medal() {
    let sim = &mut open(Player::TwoSwitch, r#""sound":false"#);
    let mut said = listen(sim);
    while !said.contains("for score") {
        let offers_a_choice = ["to choose", "how do you", "both sides"]
            .iter()
            .chain(&LANES)
            .any(|it| said.contains(it))
            && !said.ends_with("selected");
        let has_selected = sounds_right(&said);
        if has_selected || offers_a_choice {
            sim.tap(if has_selected { "Enter" } else { "Space" });
        } else {
            assert!(sim.advance() && sim.now() < 600_000, "{}", sim.take_transcript());
        }
        said = listen(sim);
    }
    assert!(said.contains("silver for score"), "{}", sim.take_transcript());
}

#[test]
fn the_calls_alone_are_enough_to_steer_by_without_a_crash() {
    for rung in 0..STAGES.len() {
        let sim = &mut on_the_grid(Player::Keyboard, MOVING, rung, "Cruise");
        let (mut lane, mut all) = (1_usize, String::new());
        while !all.contains("stage clear") {
            assert!(sim.advance());
            let said = listen(sim);
            all += &said;
            let is_bad = |lane: usize| {
                let is_here = |part: &str| {
                    part.ends_with(LANES[lane]) || part.ends_with("both sides") && lane != 1
                };
                let is_solid = |part: &&str| part.contains("rocks") || part.contains("bales");
                said.split(", ").filter(is_solid).any(is_here)
            };
            let safe = (0..3).min_by_key(|&it| (is_bad(it), it.abs_diff(lane))).unwrap();
            for _ in 0..safe.abs_diff(lane) {
                sim.tap(if safe < lane { "ArrowLeft" } else { "ArrowRight" });
            }
            lane = safe;
        }
        assert!(!all.contains("crash"), "stage {}: {all}", rung + 1);
        assert_eq!(race(sim).ending(), Some(Ending::Finished));
    }
}

#[test]
fn at_full_speed_every_call_has_ended_before_its_gate_in_every_language() {
    let words = words();
    let stages = |language| (0..STAGES.len()).map(move |rung| (language, rung));
    let mut late = Vec::new();
    for (language, rung) in words.languages().into_iter().flat_map(stages) {
        let fields = format!(r#"{FAST},"language":"{language}""#);
        let sim = &mut on_the_grid(Player::Keyboard, &fields, rung, "Cruise");
        while let Some(gate) = next_gate(sim) {
            until(sim, |sim| !sim.is_speaking());
            sim.wait(500);
            let said = sim.take_spoken();
            if race(sim).decision() != Some(gate) {
                late.push(format!("{language}, stage {}, gate {}: {said:?}", rung + 1, gate + 1));
            }
            until(sim, |sim| race(sim).decision() != Some(gate));
        }
    }
    assert!(late.is_empty(), "{}", late.join("\n"));
}

#[test]
fn where_am_i_gives_the_lane_the_next_two_gates_and_what_is_left() {
    let sim = &mut on_the_grid(Player::Keyboard, LISTED, 3, "Rally");
    next_gate(sim);
    listen(sim);
    clicks(sim, "pause actions");
    listen(sim);
    clicks(sim, "curbcut:where");
    let said = listen(sim);
    for part in ["gate 1 of 12", "boost to flag middle", "after that, rocks left", "seconds left"] {
        assert_eq!(said.matches(part).count(), 1, "{said}");
    }
}

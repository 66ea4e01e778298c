//! What it costs a one-switch player to adjust and to leave, on simulated time.

use crate::support::*;
use curbcut::Millis;
use curbcut::host::Effect;
use curbcut::testing::Player;
use curbcut_sokoban::Sokoban;

/// Opens the first level with a saved profile, and counts from there, the greeting included.
fn journey(ids: &str) -> (Sim, u32, Millis) {
    let saved = open("scheme=one-switch&scan=1000").storage();
    let mut sim = Sim::visit(Sokoban::default(), "level=1", saved);
    let presses =
        ids.split(' ').map(|id| Player::OneSwitch.choose(&mut sim, id).unwrap().presses).sum();
    let millis = sim.now();
    println!("{ids}: {presses} presses, {millis} ms");
    (sim, presses, millis)
}

#[test]
fn pausing_slowing_the_scan_and_resuming_takes_3_presses_and_under_11_and_a_half_seconds() {
    let (sim, presses, millis) = journey("pause slower continue");
    assert_eq!((sim.profile().scan, sim.view().paused), (2000, false));
    assert!(presses <= 3 && millis < 11_400);
}

#[test]
fn leaving_a_round_takes_2_presses_and_under_14_seconds() {
    let (mut sim, presses, millis) = journey("pause exit");
    assert!(sim.take_effects().iter().any(|effect| matches!(effect, Effect::Exit(_))));
    assert!(presses <= 2 && millis < 13_800);
}

#[test]
fn whoever_has_solved_a_level_is_not_kept_waiting_by_the_rules() {
    let mut sim = open("level=1");
    walk(&mut sim, FIRST_SOLUTION);
    clicks(&mut sim, "next");
    assert_eq!(sim.caption(), "Level 2. 3 boxes.");
    clicks(&mut sim, "pause");
    assert!(sim.node("undo").is_some() && sim.node("restart").is_some());
}

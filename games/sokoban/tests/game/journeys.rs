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
fn pausing_slowing_the_scan_and_resuming_takes_at_most_5_presses_and_14_seconds() {
    let (sim, presses, millis) = journey("pause slower continue");
    assert_eq!((sim.profile().scan, sim.view().paused), (2000, false));
    assert!(presses <= 5 && millis <= 14_000);
}

#[test]
fn leaving_a_round_takes_at_most_3_presses_and_14_seconds() {
    let (mut sim, presses, millis) = journey("pause exit");
    assert!(sim.take_effects().iter().any(|effect| matches!(effect, Effect::Exit(_))));
    assert!(presses <= 3 && millis <= 14_000);
}

//! The simulated players, steady and not.

use crate::stage::*;
use crate::support::*;
use curbcut::testing::{Hand, Player, Script};

const PLAYERS: [Player; 8] = {
    use Player::*;
    [Keyboard, Gamepad, Touch, OneSwitch, TwoSwitch, StepAndWait, Inverse, Clicks]
};

#[test]
fn every_player_finds_an_item_by_its_label_on_a_later_page() {
    for player in PLAYERS {
        let mut sim = open(numbers(40), player.link());
        let id = sim.find("29").unwrap();
        player.choose(&mut sim, &id).unwrap();
        assert_eq!((sim.chosen().as_str(), sim.find("41")), ("29", None), "{player:?}");
    }
}

#[test]
fn a_hand_that_is_later_than_the_scan_selects_the_next_item() {
    let chosen = [1500, 2100].map(|late| {
        let items = [item("Apple"), item("Pear"), curbcut::Item::new("to:1", "Leave")];
        let forked = curbcut::Screen::new("fruit", "Fruit").items(items);
        let mut sim = open(Stage::new(forked).then(numbers(1)), ONE_SWITCH);
        _ = Hand::new(Player::OneSwitch).late(late).choose(&mut sim, "pear");
        sim.chosen()
    });
    assert_eq!(chosen, ["pear", "to:1"]);
}

#[test]
fn a_bouncing_switch_still_selects_once() {
    let mut sim = open(fruit(), TWO_SWITCHES);
    Hand::new(Player::TwoSwitch).bounces(100).choose(&mut sim, "plum").unwrap();
    assert_eq!(
        (sim.chosen().as_str(), sim.script_steps().matches("down Enter").count()),
        ("plum", 4)
    );
}

#[test]
fn slips_follow_the_seed_and_the_script_of_a_run_replays_it() {
    let run = |seed| {
        let mut sim = Sim::visit(numbers(9).into(), ONE_SWITCH, Vec::new());
        let mut hand = Hand::new(Player::OneSwitch).seed(seed).slips(30).unsteady(900).bounces(50);
        hand.choose(&mut sim, "9").unwrap();
        (sim.chosen(), sim.script_steps(), sim.take_transcript())
    };
    let (chosen, steps, transcript) = run(1);
    assert!(chosen.len() > 1 && chosen == run(1).0 && chosen != run(2).0, "{chosen}");
    let script = Script::parse(&format!("open /?{ONE_SWITCH}\n{steps}")).unwrap();
    assert_eq!(script.replay(Stage::from(numbers(9))), transcript);
}

#[test]
fn a_long_lockout_never_costs_a_switch_its_next_press() {
    let fast = r#""scan": 300, "first-delay": 0, "lockout": 2000, "late-press": 1000"#;
    for (player, scheme) in
        [(Player::StepAndWait, "step-and-wait"), (Player::OneSwitch, "one-switch")]
    {
        let profile =
            format!(r#"{{"scheme": "{scheme}", "rest-after": 1, "speech": "off", {fast}}}"#);
        let mut sim = open_stored(fruit(), "", &profile);
        sim.wait(10_000);
        Hand::new(player).late(200).choose(&mut sim, "plum").unwrap();
        assert_eq!(sim.chosen(), "plum");
    }
}

#[test]
fn a_hand_that_misses_selects_the_same_by_the_same_presses_but_later() {
    let [steady, missing] = [0, 50].map(|percent| {
        let mut sim = open(fruit(), ONE_SWITCH);
        let mut hand = Hand::new(Player::OneSwitch).misses(percent);
        let presses: u32 = (0..10).map(|_| hand.choose(&mut sim, "pear").unwrap().presses).sum();
        (sim.chosen(), presses, sim.now())
    });
    assert_eq!((&steady.0, steady.1), (&missing.0, missing.1));
    assert!(missing.2 > 2 * steady.2, "{steady:?} {missing:?}");
}

//! Reading and writing the player's profile.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Input;
use curbcut::profile::{Profile, Scheme};
use serde_json::{Value, json};

fn saved(sim: &Sim) -> Value {
    serde_json::from_str(&sim.stored("profile").unwrap()).unwrap()
}

#[test]
fn fields_that_this_version_does_not_know_are_kept() {
    let sim = open_stored(fruit(), "scan=3000", r#"{"theme": {"colour": "teal"}, "rate": 150}"#);
    let saved = saved(&sim);
    assert_eq!(saved["theme"], json!({"colour": "teal"}));
    assert_eq!([&saved["scan"], &saved["rate"], &saved["version"]], [3000, 150, 1]);
}

#[test]
fn one_bad_value_costs_only_itself() {
    for bad in ["-1", "1.5", "1e99", "5", "null", "true", "[]", "\"soon\""] {
        let fields =
            format!(r#""scan": {bad}, "rate": 150, "bindings": [{bad}, ["KeyQ", "down"]]"#);
        let mut sim = one_switch_with(fruit(), &fields);
        let (profile, rate) = (sim.profile(), sim.setting("rate"));
        assert_eq!((profile.scheme, profile.scan, rate), (Scheme::OneSwitch, 2000, 150));
        sim.tap("q");
        assert_eq!(sim.highlight(), Some("pear"));
    }
}

#[test]
fn a_newer_versions_profile_is_used_and_never_overwritten() {
    let newer = r#"{"version": 2, "scheme": "one-switch"}"#;
    let mut sim = open_stored(fruit(), "scan=3000", newer);
    sim.scans_to("pause slower");
    assert_eq!((sim.profile().scan, sim.stored("profile").unwrap().as_str()), (4000, newer));
}

#[test]
fn damaged_text_is_set_aside_and_the_player_is_told() {
    let too_long = format!("{{}}{}", " ".repeat(32 * 1024 * 1024));
    for damaged in [r#"{"scheme": "one-sw"#, "", "[1]", &"[".repeat(100_000), &too_long] {
        let mut sim = open_stored(fruit(), DIRECT, damaged);
        assert!(sim.stored("profile.damaged").is_some_and(|text| text == damaged));
        assert_eq!(sim.profile(), &Profile::default());
        assert!(sim.heard().starts_with("Saved data could not be read, so it was set aside"));
    }
}

#[test]
fn the_minimum_press_stays_under_half_the_pause_hold() {
    let sim = one_switch_with(fruit(), r#""min-press": 1400, "pause-hold": 3000"#);
    assert!(
        sim.setting::<u32>("min-press") > 0
            && 2 * sim.setting::<u32>("min-press") < sim.setting::<u32>("pause-hold")
    );
    assert_eq!(one_switch_with(fruit(), r#""min-press": 2500"#).setting::<u32>("min-press"), 0);
}

#[test]
fn the_player_is_told_once_that_nothing_is_being_saved() {
    let mut sim = open(fruit(), DIRECT);
    sim.start_afresh();
    sim.input(Input::SaveFailed);
    sim.input(Input::SaveFailed);
    assert_eq!(sim.heard(), "This device is not saving. You can play on, but it will forget.");
}

#[test]
fn the_same_damage_is_not_announced_on_every_visit() {
    let first = open_stored(fruit(), DIRECT, "{");
    let mut later = Sim::with_storage(fruit().into(), "", first.storage());
    assert_eq!((later.heard().as_str(), later.storage()), ("Fruit. Apple", first.storage()));
}

#[test]
fn only_the_latest_thousand_bindings_count() {
    let others = (0..999).map(|n| format!(r#"["Button{n}", "up"],"#)).collect::<String>();
    let fields = format!(r#""bindings": [{others} ["KeyQ", "down"], ["KeyE", "down"]]"#);
    let mut sim = one_switch_with(fruit(), &fields);
    assert_eq!((sim.tap("q"), sim.tap("e")), (true, false));
}

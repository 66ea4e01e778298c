//! Presses and holds of the two switches, and the filter that cleans them.

use crate::stage::*;
use crate::support::*;
use curbcut::Cue;
use curbcut::host::{Effect, Phase};

#[test]
fn space_brings_the_highlight_and_moves_it_and_enter_selects() {
    let mut sim = open(fruit(), TWO_SWITCHES);
    sim.wait(60_000);
    assert_eq!(sim.highlight(), None);
    assert_eq!(sim.heard(), "Fruit. | Press Space to choose");
    for (key, words) in [
        ("Enter", "Press Space to choose"),
        ("Space", "Apple"),
        ("Space", "Pear"),
        ("Enter", "Pear selected"),
        ("Space", "Plum"),
        ("NumpadEnter", "Plum selected"),
    ] {
        sim.tap(key);
        assert_eq!(sim.heard(), words);
    }
    assert_eq!(sim.chosen(), "pear plum");
}

#[test]
fn space_still_steps_under_auto_scan() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.taps("Space Enter");
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn a_carers_click_keys_and_gamepad_work_beside_the_switches() {
    for link in [ONE_SWITCH, TWO_SWITCHES] {
        let mut sim = open(fruit(), link);
        sim.input(pointer(Some("plum"), Phase::Down));
        sim.input(pointer(Some("plum"), Phase::Up));
        sim.taps("ArrowUp z ArrowUp");
        sim.tap_gamepad(0);
        assert_eq!(sim.chosen(), "plum pear apple");
    }
}

#[test]
fn a_pointer_whose_release_was_lost_does_not_stop_the_scan_for_good() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.input(pointer(None, Phase::Down));
    sim.tap("Enter");
    sim.wait(4000);
    assert_eq!(sim.highlight(), Some("pear"));
}

#[test]
fn a_switch_acts_on_release_and_the_scan_stands_still_meanwhile() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.down("Enter");
    sim.wait(4900);
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("apple")));
    sim.up("Enter");
    sim.wait(200);
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("apple", "fruit"));
}

#[test]
fn a_switch_can_act_on_the_way_down_instead() {
    let mut sim = one_switch_with(fruit(), r#""act-on-press": true"#);
    sim.down("Enter");
    assert_eq!(sim.chosen(), "apple");
    sim.wait(500);
    sim.up("Enter");
    sim.wait(500);
    assert_eq!(sim.chosen(), "apple");
}

#[test]
fn holding_space_scans_backwards_after_three_seconds_until_release() {
    let mut sim = open(fruit(), TWO_SWITCHES);
    sim.steps(3);
    sim.down("Space");
    for (wait, at) in [(2999, "plum"), (1, "pear"), (1999, "pear"), (1, "apple")] {
        sim.wait(wait);
        assert_eq!(sim.highlight(), Some(at));
    }
    sim.up("Space");
    sim.wait(10_000);
    assert_eq!(sim.highlight(), Some("apple"));
}

#[test]
fn holding_enter_fills_a_ring_with_a_rising_beep_and_pauses_at_five_seconds() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.down("Enter");
    sim.wait(4999);
    assert_eq!(sim.screen(), "fruit");
    assert_eq!(sim.clone().cues(), (0..8).map(Cue::Hold).collect::<Vec<_>>());
    sim.wait(1);
    let ring = |effect| if let Effect::Hold(percent) = effect { Some(percent) } else { None };
    let ring: Vec<_> = sim.take_effects().into_iter().filter_map(ring).collect();
    assert_eq!(ring, (3..=10).map(|tenth| Some(tenth * 10)).chain([None]).collect::<Vec<_>>());
    sim.wait(9000);
    sim.up("Enter");
    sim.wait(100);
    assert_eq!((sim.screen(), sim.highlight()), ("paused", Some("continue")));
    assert_eq!(sim.chosen(), "");
}

#[test]
fn holding_enter_in_a_row_leaves_the_row() {
    let mut sim = open(numbers(6).grid(3, 2), TWO_SWITCHES);
    sim.taps("Space Enter Space");
    sim.hold_for("Enter", 5000);
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("numbers", ""));
    assert_eq!(sim.steps(1), "4 to 6");
}

#[test]
fn both_holds_can_be_lengthened_or_turned_off() {
    for times in
        [r#""pause-hold": 0, "reverse-hold": 0"#, r#""pause-hold": 8000, "reverse-hold": 8000"#]
    {
        let mut sim = two_switches_with(fruit(), times);
        sim.hold_for("Space", 7000);
        sim.hold_for("Enter", 7000);
        assert_eq!(sim.chosen(), "apple");
    }
}

#[test]
fn a_press_that_starts_just_after_a_release_is_ignored_down_and_up() {
    for (lockout, gap, chosen) in [
        (250, 249, "apple"),
        (250, 250, "apple apple"),
        (2000, 1900, "apple"),
        (0, 30, "apple apple"),
    ] {
        let mut sim = one_switch_with(fruit(), &format!(r#""lockout": {lockout}"#));
        sim.down("Enter");
        sim.wait(80);
        sim.up("Enter");
        sim.wait(gap);
        sim.hold_for("Enter", 600);
        assert_eq!(sim.chosen(), chosen, "{gap} ms after, with a filter of {lockout} ms");
    }
}

#[test]
fn chatter_is_one_press_even_with_no_other_filter() {
    let mut sim = one_switch_with(fruit(), r#""lockout": 0"#);
    for _ in 0..4 {
        sim.down("Enter");
        sim.wait(10);
        sim.up("Enter");
        sim.wait(29);
    }
    sim.wait(100);
    assert_eq!(sim.chosen(), "apple");
}

#[test]
fn a_long_minimum_press_leaves_time_to_step_before_the_scan_goes_backwards() {
    for acts_on_press in [false, true] {
        let fields =
            format!(r#""min-press": 1000, "reverse-hold": 1000, "act-on-press": {acts_on_press}"#);
        let mut sim = two_switches_with(fruit(), &fields);
        for (hold, at) in [(1000, "apple"), (1900, "pear")] {
            sim.hold_for("Space", hold);
            assert_eq!(sim.highlight(), Some(at));
        }
        sim.hold_for("Space", 2000);
        assert_eq!(sim.highlight(), Some(if acts_on_press { "pear" } else { "apple" }));
    }
}

#[test]
fn a_press_under_the_minimum_gets_a_soft_sound_and_selects_nothing() {
    let mut sim = one_switch_with(fruit(), r#""min-press": 250"#);
    sim.hold_for("Enter", 249);
    assert_eq!((sim.cues(), sim.chosen().as_str()), (vec![Cue::Short], ""));
    sim.hold_for("Enter", 250);
    assert_eq!(sim.chosen(), "apple");
}

#[test]
fn a_late_press_can_count_for_the_item_before() {
    for (late_by, chosen) in [(499, "apple"), (500, "pear")] {
        let mut sim = one_switch_with(fruit(), r#""late-press": 500, "speech": "off""#);
        sim.wait(2500 + late_by);
        sim.tap("Enter");
        assert_eq!(sim.chosen(), chosen);
    }
}

#[test]
fn a_second_try_after_a_short_press_is_not_taken_for_a_late_one() {
    let fields = r#""late-press": 500, "min-press": 250, "speech": "off""#;
    let mut sim = one_switch_with(fruit(), fields);
    sim.wait(2500 + 1000);
    sim.tap("Enter");
    sim.hold_for("Enter", 300);
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn the_legend_says_what_a_hold_really_does_on_each_page() {
    let mut sim = open(dialogue(), ONE_SWITCH);
    sim.wait(20_000);
    for (page, does) in [("waiting", "Pause"), ("paused", "Where am I"), ("paused", "Where am I")] {
        assert_eq!(
            (sim.screen(), sim.legend()),
            (page, format!("Enter: Select | Hold Enter: {does}"))
        );
        sim.hold_for("Enter", 5000);
    }
    sim.scans_to("settings");
    assert!(sim.legend().ends_with("Hold Enter: Back"));
    sim.hold_for("Enter", 5000);
    assert_eq!(sim.screen(), "paused");
}

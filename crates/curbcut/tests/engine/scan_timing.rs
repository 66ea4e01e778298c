//! When Auto Scan moves, waits and rests.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Input;
use curbcut::testing::Synthesiser;
use curbcut::{Cue, Item, Millis, Reply, Screen};

/// The time until the highlight next moves.
fn stay(sim: &mut Sim) -> Millis {
    let (start, at) = (sim.now(), sim.highlight().map(String::from));
    while sim.highlight() == at.as_deref() {
        assert!(sim.advance() && sim.now() < start + 120_000, "the scan has stopped");
    }
    sim.now() - start
}

#[test]
fn auto_scan_starts_by_itself_lingers_on_the_first_item_and_wraps_after_a_blank() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.wait(11_000);
    sim.assert_transcript(
        " 0.000  voice: Fruit
          0.333  voice: Apple
          2.833  voice: Pear
          4.833  voice: Plum
          6.833  voice: Pause
         10.833  voice: Apple",
    );
    assert_eq!(sim.cues(), [Cue::Tick, Cue::Tick, Cue::Tick, Cue::Blank, Cue::Tick]);
}

#[test]
fn the_speed_and_the_first_items_extra_time_come_from_the_profile() {
    let mut sim = one_switch_with(fruit(), r#""scan": 300, "first-delay": 2000, "speech": "off""#);
    assert_eq!([stay(&mut sim), stay(&mut sim)], [2300, 300]);
}

#[test]
fn the_scan_can_wait_for_each_label_to_end() {
    let screen =
        Screen::new("list", "List").items(["One", "Thirty characters are in this."].map(item));
    for route in ["voice", "reader"] {
        let fields = format!(r#""wait-for-speech": true, "speech": "{route}""#);
        let mut sim = one_switch_with(screen.clone(), &fields);
        stay(&mut sim);
        assert_eq!(stay(&mut sim), 2000 + 2000, "{route}");
    }
}

#[test]
fn the_scan_waits_for_a_label_ten_seconds_at_most() {
    let long = Item::new("long", "This label goes on and on for a good while. ".repeat(12));
    for synthesiser in [Synthesiser::Working, Synthesiser::Wedged] {
        let screen = Screen::new("list", "List").item(item("One")).item(long.clone());
        let mut sim = one_switch_with(screen, r#""wait-for-speech": true"#);
        stay(&mut sim);
        sim.set_synthesiser(synthesiser);
        assert_eq!(stay(&mut sim), 10_000);
    }
}

#[test]
fn the_scan_always_waits_for_an_outcome_or_a_warning_and_input_stays_live() {
    let nine_seconds = "a".repeat(135);
    for reply in [Reply::new().say(&nine_seconds), Reply::new().warn(&nine_seconds)] {
        for route in ["voice", "reader"] {
            let stage = Stage::new(fruit()).answering("apple", reply.clone());
            let mut sim = open(stage, &format!("{ONE_SWITCH}&speech={route}"));
            sim.tap("Enter");
            let stayed = stay(&mut sim.clone());
            assert!((11_000..12_000).contains(&stayed), "{stayed} ms by {route}");
            sim.taps("Space Enter");
            assert_eq!(sim.chosen(), "apple pear");
        }
    }
}

#[test]
fn a_press_on_the_blank_step_is_harmless_and_starts_the_list_again() {
    let mut sim = open(fruit(), TWO_SWITCHES);
    assert_eq!(sim.steps(5), "Apple | Pear | Plum | Pause | -");
    sim.start_afresh();
    sim.tap("Enter");
    assert_eq!(sim.heard(), "Nothing selected | Apple");
    assert_eq!(sim.chosen(), "");
}

#[test]
fn the_blank_step_can_be_turned_off() {
    let mut sim = two_switches_with(fruit(), r#""blank-step": false"#);
    assert_eq!(sim.steps(5), "Apple | Pear | Plum | Pause | Apple");
}

#[test]
fn the_scan_can_rest_and_the_next_press_only_wakes_it() {
    let mut sim = one_switch_with(fruit(), r#""rest-after": 2"#);
    sim.wait(120_000);
    let pass = "Apple | Pear | Plum | Pause";
    assert_eq!(
        sim.heard(),
        format!("Fruit | {pass} | {pass} | Resting. | Press a switch to wake.")
    );
    assert_eq!((sim.highlight(), sim.deadline()), (None, None));
    sim.tap("Enter");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("apple")));
    assert!(stay(&mut sim) > 2000);
}

#[test]
fn a_hidden_tab_stops_the_scan_and_coming_back_says_the_highlight_again() {
    let mut sim = open(fruit(), ONE_SWITCH);
    stay(&mut sim);
    sim.input(Input::Visible(false));
    sim.wait(60_000);
    sim.start_afresh();
    sim.input(Input::Visible(true));
    assert_eq!(sim.clone().heard(), "Pear");
    assert_eq!(stay(&mut sim), 2000);
}

#[test]
fn a_screen_that_keeps_changing_does_not_hold_the_scan_up() {
    let mut sim = open(Stage::new(fruit()).then(fruit().status("Tick")), ONE_SWITCH);
    for turn in 0..6 {
        sim.wait(500);
        sim.cut_to(turn % 2);
    }
    assert_eq!(sim.highlight(), Some("pear"));
}

#[test]
fn a_screen_with_no_list_offers_continue_and_pause_after_fifteen_quiet_seconds() {
    let mut sim = open(dialogue(), ONE_SWITCH);
    sim.wait(10_000);
    sim.tap("Enter");
    sim.wait(20_000);
    sim.assert_transcript(
        " 0.000             voice: Ann.
          0.266             voice: Hello.
          0.666             voice: Enter: Go on.
          1.532             voice: Hold Enter: Pause
         10.110  tap Enter
         10.110             voice: Go on selected
         26.043             voice: Waiting
         26.509             voice: Continue
         29.009             voice: Pause",
    );
    assert!(sim.view().paused);
    sim.tap("Enter");
    assert_eq!(sim.screen(), "paused");
}

#[test]
fn a_setting_puts_pause_in_every_cycle() {
    let mut sim = two_switches_with(dialogue(), r#""pause-every-cycle": true"#);
    assert_eq!(sim.steps(3), "Go on | Pause | -");
    let mut sim = two_switches_with(numbers(4).grid(2, 2), r#""pause-every-cycle": true"#);
    sim.taps("Space Enter");
    assert_eq!(sim.steps(3), "2 | Pause | Back");
}

#[test]
fn focus_that_goes_to_the_world_on_the_blank_step_does_not_keep_the_scan_from_resting() {
    let mut sim = one_switch_with(field(), r#""rest-after": 1"#);
    while sim.highlight().is_some() {
        sim.advance();
    }
    sim.input(Input::Focus(None));
    sim.wait(2000);
    assert_eq!(sim.caption(), "Resting. Press a switch to wake.");
}

#[test]
fn a_stream_of_news_cannot_hold_the_scan() {
    let mut sim = open(fruit(), ONE_SWITCH);
    let mut seen = std::collections::BTreeSet::new();
    for second in 0..40 {
        sim.update(Reply::new().advice(format!("Time {second}")));
        sim.wait(1000);
        seen.extend(sim.highlight().map(String::from));
    }
    assert!(seen.contains("pause"), "{seen:?}");
    assert!(sim.heard().matches("Time").count() >= 5);
}

#[test]
fn the_first_stop_can_be_chosen_after_waking_the_scan_however_long_presses_are_ignored() {
    let mut sim = one_switch_with(fruit(), r#""scan": 1000, "rest-after": 1, "lockout": 2000"#);
    sim.wait(60_000);
    assert_eq!(sim.highlight(), None);
    sim.tap("Enter");
    sim.wait(2700);
    sim.tap("Enter");
    assert_eq!(sim.chosen(), "apple");
}

//! Faults that other products have shipped.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, GamepadState, Input, Key, Phase, Utterance, Voice};
use curbcut::testing::Synthesiser;
use curbcut::{Direction, Reply};

fn last_utterance(sim: &mut Sim) -> Utterance {
    let spoken =
        |effect| if let Effect::Speak(utterance) = effect { Some(utterance) } else { None };
    sim.take_effects().into_iter().filter_map(spoken).next_back().unwrap()
}

#[test]
fn a_held_enter_with_twenty_repeat_events_is_one_selection() {
    for (link, repeat) in [(DIRECT, true), (DIRECT, false), (ONE_SWITCH, true), (ONE_SWITCH, false)]
    {
        let mut sim = open(fruit(), link);
        sim.down("Enter");
        for _ in 0..20 {
            sim.wait(100);
            let key = Key { code: "Enter".into(), key: "Enter".into(), repeat, ..Key::default() };
            assert!(sim.input(Input::KeyDown(key)));
        }
        sim.up("Enter");
        sim.wait(100);
        assert_eq!(sim.chosen(), "apple");
    }
}

#[test]
fn a_bounce_that_settles_into_a_hold_pauses_and_selects_nothing() {
    let mut sim = open(fruit(), ONE_SWITCH);
    for _ in 0..3 {
        sim.down("Enter");
        sim.wait(5);
        sim.up("Enter");
        sim.wait(8);
    }
    sim.hold_for("Enter", 6000);
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("paused", ""));
}

#[test]
fn a_press_longer_than_the_scan_selects_what_was_highlighted_when_it_began() {
    let mut sim = open(fruit(), "scheme=one-switch&scan=1000&speech=off");
    sim.wait(2400);
    sim.hold_for("Enter", 1200);
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn two_switches_pressed_together_give_one_action_whichever_comes_up_first() {
    for (downs, chosen, at) in
        [(["Space", "Enter"], "", "pear"), (["Enter", "Space"], "apple", "apple")]
    {
        for ups in [["Space", "Enter"], ["Enter", "Space"]] {
            let mut sim = open(fruit(), TWO_SWITCHES);
            sim.tap("Space");
            downs.iter().for_each(|key| _ = sim.down(key));
            for key in ups {
                sim.wait(400);
                sim.up(key);
            }
            sim.wait(400);
            assert_eq!((sim.chosen().as_str(), sim.highlight()), (chosen, Some(at)));
        }
    }
}

#[test]
fn losing_the_window_cancels_whatever_is_down() {
    for (key, at) in [("Enter", "apple"), ("Space", "apple"), ("ArrowDown", "pear")] {
        let mut sim = open(fruit(), TWO_SWITCHES);
        sim.tap("Space");
        sim.down(key);
        sim.input(Input::Blur);
        sim.wait(20_000);
        sim.up(key);
        sim.wait(100);
        assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some(at)));
        sim.tap("Enter");
        assert_eq!(sim.chosen(), at);
    }
}

#[test]
fn focus_moving_among_our_own_buttons_cancels_nothing() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.down("Enter");
    sim.input(Input::Focus(Some("plum".into())));
    sim.up("Enter");
    sim.wait(100);
    assert_eq!(sim.chosen(), "apple");
}

#[test]
fn a_key_whose_release_meta_swallowed_ends() {
    let mut sim = open(field(), DIRECT);
    sim.down("d");
    sim.down("Meta+MetaLeft");
    sim.up("MetaLeft");
    sim.input(Input::KeysLost);
    sim.wait(2000);
    assert_eq!(sim.chosen(), "right");
    sim.tap("d");
    assert_eq!(sim.chosen(), "right right");
}

#[test]
fn the_w_position_that_prints_z_moves_up_and_does_not_undo() {
    let mut sim = open(puzzle(), DIRECT);
    sim.tap("KeyW=z");
    assert_eq!(sim.chosen(), "up");
}

/// The host keeps back the key-down of an Enter that ends composing, but not its key-up.
#[test]
fn a_release_with_no_press_does_nothing() {
    let mut sim = open(fruit(), ONE_SWITCH);
    assert!(!sim.input(Input::KeyUp("Enter".into())));
    sim.wait(100);
    assert_eq!(sim.chosen(), "");
}

#[test]
fn a_rebound_switch_works_with_a_short_tap() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.scans_to(
        "pause settings curbcut:more curbcut:section.controls curbcut:keys curbcut:key.select",
    );
    sim.tap("Digit1");
    assert_eq!(sim.screen(), "trial");
    sim.taps("Space Space Digit1 p Space Space Digit1");
    assert_eq!(sim.chosen(), "apple");
}

#[test]
fn the_buttons_are_there_on_a_cold_page_and_a_click_needs_no_focus_before_it() {
    let mut sim = open(fruit(), TWO_SWITCHES);
    assert_eq!((sim.now(), sim.menu().as_str()), (0, "Apple | Pear | Plum"));
    sim.click("plum");
    assert_eq!(sim.chosen(), "plum");
}

/// Where the pointer came up on the button itself, the host keeps the click back.
#[test]
fn pointer_events_on_the_canvas_and_then_a_click_on_a_button_are_one_activation() {
    let mut sim = open(fruit(), DIRECT);
    sim.input(pointer(None, Phase::Down));
    sim.input(pointer(None, Phase::Up));
    sim.click("pear");
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn a_cancelled_pointer_lets_go_of_the_d_pad_and_selects_nothing() {
    let mut sim = open(fruit(), DIRECT);
    sim.input(finger(1, Direction::Down, Phase::Down));
    sim.input(finger(1, Direction::Down, Phase::Cancel));
    for phase in [Phase::Down, Phase::Cancel, Phase::Up] {
        sim.input(pointer(Some("plum"), phase));
    }
    sim.wait(500);
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("pear")));
}

#[test]
fn two_bumps_into_the_same_wall_are_two_announcements() {
    for link in [DIRECT, VOICED] {
        let mut sim = open(Stage::new(field()).answering("up", Reply::new().say("Wall")), link);
        sim.start_afresh();
        sim.taps("ArrowUp ArrowUp");
        assert_eq!(sim.heard(), "Wall | Wall");
    }
}

#[test]
fn a_setting_that_changes_while_a_dialog_is_open_is_heard() {
    let mut sim = open(fruit(), DIRECT);
    sim.tap("p");
    sim.start_afresh();
    sim.tap("m");
    assert_eq!((sim.heard().as_str(), sim.screen()), ("Mute, On", "paused"));
}

#[test]
fn a_long_speech_that_never_ends_goes_by_sentences_and_frees_the_scan() {
    let sentence = "This is one of the ten sentences that make up the long text. ";
    let stage = Stage::new(fruit()).answering("apple", Reply::new().say(sentence.repeat(10)));
    let mut sim = open(stage, ONE_SWITCH);
    sim.start_afresh();
    sim.set_synthesiser(Synthesiser::Wedged);
    sim.tap("Enter");
    sim.wait(52_000);
    assert!(sim.heard().starts_with(&format!("{}Pear", format!("{sentence}| ").repeat(10))));
}

#[test]
fn a_late_error_from_a_cancelled_utterance_does_not_cost_the_next() {
    let stage = Stage::new(fruit()).answering("apple", Reply::new().say("First this. Then that."));
    let mut sim = open(stage, VOICED);
    let cancelled = last_utterance(&mut sim).id;
    sim.down("Enter");
    assert_eq!(last_utterance(&mut sim).text, "First this.");
    sim.input(Input::SpeechEnded(cancelled));
    sim.input(Input::SpeechBlocked(cancelled));
    assert_eq!((sim.take_effects(), &sim.view().prompt), (vec![], &None));
}

#[test]
fn speech_starts_with_no_voices_and_the_saved_voice_is_kept_until_it_turns_up() {
    let voice = |name: &str| Voice {
        name: name.into(),
        language: "en".into(),
        local: true,
        default: false,
    };
    let mut sim = one_switch_with(fruit(), r#""voice": "Moira""#);
    assert_eq!(last_utterance(&mut sim).text, "Fruit");
    sim.input(Input::Voices(vec![voice("Alex")]));
    sim.scans_to("pause slower");
    assert!(sim.stored("profile").unwrap().contains("Moira"));
    sim.input(Input::Voices(vec![voice("Alex"), voice("Moira")]));
    sim.wait(3000);
    assert_eq!(last_utterance(&mut sim).voice.as_deref(), Some("Moira"));
}

#[test]
fn blocked_speech_shows_a_prompt_and_the_first_press_only_unlocks_it() {
    let mut sim = open(fruit(), ONE_SWITCH);
    let refused = last_utterance(&mut sim).id;
    sim.input(Input::SpeechBlocked(refused));
    assert!(sim.view().prompt.as_ref().unwrap().starts_with("Press any key or switch"));
    sim.wait(3000);
    sim.tap("Enter");
    assert_eq!((sim.heard().as_str(), sim.chosen().as_str()), ("Fruit | Pear", ""));
    assert_eq!(sim.view().prompt, None);
    sim.tap("Enter");
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn a_pad_that_vanishes_while_held_is_cancelled_and_the_other_still_works() {
    let mut sim = open(field(), DIRECT);
    sim.input(gamepad(0, &[], [0.0; 2]));
    sim.input(gamepad(1, &[], [0.0; 2]));
    sim.input(gamepad(0, &[15], [0.0; 2]));
    sim.input(Input::GamepadGone(0));
    sim.wait(2000);
    sim.input(gamepad(1, &[15], [0.0; 2]));
    assert_eq!(sim.chosen(), "right right");
}

#[test]
fn an_axis_that_rests_at_minus_one_on_a_pad_with_no_mapping_is_no_input() {
    for first in [-1.0, 0.0] {
        let mut sim = open(field(), DIRECT);
        sim.wait(1000);
        for axis in [first, -1.0, -0.98, -1.0] {
            let axes = vec![axis; 4];
            sim.input(Input::Gamepad(GamepadState { axes, ..GamepadState::default() }));
            sim.wait(1000);
        }
        assert_eq!(sim.chosen(), "");
    }
}

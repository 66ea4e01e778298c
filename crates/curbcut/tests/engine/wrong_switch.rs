//! The question whether a control that gets nowhere is the player's switch.

use crate::hand::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::Input;
use curbcut::profile::{Route, Scheme};
use curbcut::testing::Player;
use curbcut::{Button, Command, Device, Dialogue, Reply, Screen};

const QUESTION: &str = "switch-question";
const YES: &str = "curbcut:switch-question.yes";
const SPACE: Hand = Hand::Key("Space");

/// Does this every two seconds, and returns after how many times the question came.
fn times_until_asked(sim: &mut Sim, most: u32, mut press: impl FnMut(&mut Sim)) -> Option<u32> {
    (1..=most).find(|_| {
        sim.wait(1650);
        press(sim);
        sim.screen() == QUESTION
    })
}

#[track_caller]
fn asked(mut sim: Sim, hand: Hand) -> Sim {
    assert!(times_until_asked(&mut sim, 50, |sim| hand.tap(sim)).is_some(), "{hand:?}");
    sim
}

#[test]
fn it_is_asked_aloud_and_a_yes_is_a_trial() {
    let hand = Hand::Key("F7");
    let mut sim = open(fruit(), "scheme=direct&speech=off");
    sim.take_effects();
    assert_eq!(times_until_asked(&mut sim, 50, |sim| hand.tap(sim)), Some(11));
    assert_eq!(
        sim.heard(),
        "Is this your switch? | You keep using F7. | Press it now for yes. | \
         Anything else closes this. | Yes"
    );
    let before = sim.stored("profile");
    hand.picks(&mut sim, YES);
    assert_eq!((sim.screen(), sim.stored("profile")), ("trial", before));
    assert!(sim.caption().starts_with("F7 is now Select switch. Choose Keep"));
    hand.picks(&mut sim, "curbcut:keep pear");
    assert_eq!((sim.profile().scheme, sim.profile().route()), (Scheme::OneSwitch, Route::Off));
    assert_eq!(sim.chosen(), "pear");
}

#[test]
fn unanswered_refused_or_not_kept_it_changes_nothing() {
    for answers in ["", "cancel", YES] {
        let mut sim = open(fruit(), TWO_SWITCHES);
        let before = (sim.profile().clone(), sim.storage());
        sim = asked(sim, SPACE);
        answers.split_whitespace().for_each(|id| SPACE.picks(&mut sim, id));
        sim.wait(90_000);
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("fruit", ""));
        assert_eq!((sim.profile().clone(), sim.storage()), before);
    }
}

#[test]
fn any_other_control_dismisses_it_and_does_nothing_else() {
    let others = [ENTER, Hand::Key("m"), Hand::Key("1"), Hand::Gamepad(0), Hand::Touch];
    for other in others {
        let mut sim = asked(open(fruit(), TWO_SWITCHES), SPACE);
        other.tap(&mut sim);
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("fruit", ""), "{other:?}");
        assert_eq!((sim.profile().scheme, sim.setting("muted")), (Scheme::TwoSwitch, false));
    }
}

#[test]
fn someone_who_was_only_tapping_the_margin_can_tap_no() {
    let mut sim = asked(open(fruit(), "scheme=direct"), Hand::Touch);
    press_at(&mut sim, Device::Touch, 0, Some("cancel"), (400.0, 400.0));
    assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::Direct));
    assert_eq!(times_until_asked(&mut sim, 19, |sim| Hand::Touch.tap(sim)), None);
}

#[test]
fn a_mouse_that_moves_is_no_switch() {
    let mut sim = open(fruit(), "scheme=direct");
    let click_about = |sim: &mut Sim| {
        let x = sim.now() as f32;
        press_at(sim, Device::Pointer, 0, None, (x, 0.0));
    };
    assert_eq!(times_until_asked(&mut sim, 60, click_about), None);

    let mut sim = asked(sim, Hand::Mouse(0));
    click_about(&mut sim);
    assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::Direct));
}

#[test]
fn a_pointer_on_trial_that_moves_onto_undo_undoes_whatever_is_highlighted() {
    for (hand, device) in [(Hand::Parked(0), Device::Pointer), (Hand::Touch, Device::Touch)] {
        let mut sim = asked(open(fruit(), "scheme=direct"), hand);
        hand.picks(&mut sim, YES);
        while sim.highlight() != Some("curbcut:keep") {
            sim.wait(100);
        }
        press_at(&mut sim, device, 0, Some("cancel"), (900.0, 600.0));
        assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::Direct), "{hand:?}");
    }
}

#[test]
fn it_waits_until_nothing_else_has_been_used_for_twenty_seconds() {
    let mut sim = open(fruit(), ONE_SWITCH);
    let mut presses = 0;
    let with_a_carer = times_until_asked(&mut sim, 100, |sim| {
        presses += 1;
        sim.tap(if presses % 9 == 0 { "ArrowDown" } else { "F7" });
    });
    assert_eq!(with_a_carer, None);
    asked(sim, Hand::Key("F7"));
}

#[test]
fn a_burst_of_impatience_after_a_long_think_does_not_raise_it() {
    let mut sim = open(fruit(), "scheme=direct");
    sim.wait(60_000);
    (0..20).for_each(|_| _ = sim.tap("F7"));
    assert_eq!(sim.screen(), "fruit");
}

#[test]
fn ordinary_play_with_one_control_does_not_raise_it() {
    let story = (0..80).fold(Dialogue::new("told"), |all, _| all.line("Al", "Hello"));
    type Press = fn(&mut Sim);
    let cases: [(&str, Screen, u32, Press); 9] = [
        ("direct", fruit(), 100, |sim| sim.click("apple")),
        ("direct", numbers(120), 119, |sim| _ = sim.tap("ArrowDown")),
        ("direct", numbers(12), 12, |sim| Hand::Key("Tab").tap(sim)),
        ("direct", Screen::new("story", "Story").dialogue(story), 79, |sim| ENTER.tap(sim)),
        ("direct", fruit().heads_up(), 30, |sim| ENTER.tap(sim)),
        ("direct", fruit(), 30, |sim| _ = sim.tap(".")),
        ("direct", fruit(), 100, |sim| {
            let (id, y) =
                if sim.chosen().ends_with("pear") { ("plum", 90.0) } else { ("pear", 0.0) };
            press_at(sim, Device::Touch, 0, Some(id), (0.0, y));
        }),
        // Twice past what they wanted.
        ("two-switch", fruit(), 14, |sim| SPACE.tap(sim)),
        ("one-switch", fruit().title_screen(), 100, |sim| sim.scans_to("apple")),
    ];
    for (index, (scheme, screen, presses, press)) in cases.into_iter().enumerate() {
        let mut sim = open(screen, &format!("scheme={scheme}"));
        assert_eq!(times_until_asked(&mut sim, presses, press), None, "case {index}");
    }
}

#[test]
fn typing_and_a_screen_readers_keys_do_not_raise_it() {
    let reply = Reply::new().ask_for_text("name", "Name", "", 200);
    let mut sim = open(Stage::new(fruit()).answering("apple", reply), "scheme=direct");
    let reads_and_hushes = |sim: &mut Sim| {
        sim.input(Input::Focus(Some("pear".into())));
        sim.tap("ControlLeft");
    };
    assert_eq!(times_until_asked(&mut sim, 100, reads_and_hushes), None);

    sim.click("apple");
    assert_eq!(times_until_asked(&mut sim, 100, |sim| ENTER.tap(sim)), None);
    assert_eq!(sim.view().panel.as_ref().unwrap().field.as_ref().unwrap().text.len(), 100);
}

#[test]
fn undo_may_go_on_for_as_long_as_it_undoes_something() {
    let screens = (0..100).map(|moves| puzzle().status(format!("{moves} moves")));
    let stage = screens.fold(Stage::new(puzzle()), Stage::then);
    let mut sim = open(stage, "scheme=direct");
    let mut moves = 100;
    let presses = times_until_asked(&mut sim, 200, |sim| {
        sim.tap("u");
        // The stage stands in for a game that takes a move back.
        moves = (moves - 1).max(1);
        sim.cut_to(moves);
    });
    assert!(presses.is_some_and(|presses| presses > 130), "{presses:?}");
}

#[test]
fn a_player_who_has_said_no_to_it_in_play_is_left_for_longer_each_time() {
    let screen = fruit().command(Command::new("roll", "Roll").key("r"));
    let mut sim = open(screen, "scheme=direct");
    let waits = [(); 2].map(|()| {
        let presses = times_until_asked(&mut sim, 1000, |sim| _ = sim.tap("r"));
        sim.tap("Escape");
        presses.unwrap()
    });
    assert!(waits[0] > 40 && waits[1] > 160, "{waits:?}");
}

#[test]
fn a_simulated_player_who_meets_it_says_no_and_carries_on() {
    let mut sim = open(fruit(), "scheme=direct");
    for _ in 0..50 {
        Player::Keyboard.choose(&mut sim, "apple").unwrap();
        Player::Keyboard.press(&mut sim, Button::A);
    }
    assert_eq!((sim.game().chosen.len(), sim.switch_questions()), (100, 1));
}

#[test]
fn a_switch_whose_presses_are_all_too_short_is_given_a_shorter_minimum() {
    let mut sim = asked(one_switch_with(fruit(), r#""min-press": 1000"#), ENTER);
    ENTER.picks(&mut sim, &format!("{YES} curbcut:keep pear"));
    assert_eq!(sim.setting::<u32>("min-press"), 0);
}

#[test]
fn a_player_who_holds_to_scan_is_never_asked() {
    let mut sim = open(fruit(), "scheme=inverse");
    (0..60).for_each(|_| ENTER.picks(&mut sim, "plum apple"));
    assert_eq!(sim.switch_questions(), 0);
}

#[test]
fn settings_learn_any_control_as_either_switch() {
    let hands = ["Tab", "Escape", "ArrowLeft"].map(Hand::Key);
    for hand in hands.into_iter().chain([TILDE_1, Hand::Stick, Hand::Gamepad(12), Hand::Touch]) {
        let mut sim = open(fruit(), TWO_SWITCHES);
        sim.clicks(
            "settings curbcut:more curbcut:section.controls curbcut:keys curbcut:key.select",
        );
        hand.tap(&mut sim);
        sim.clicks("curbcut:keep curbcut:key.step");
        TILDE_3.tap(&mut sim);
        sim.clicks("curbcut:keep");

        let mut later = Sim::visit(fruit().into(), "", sim.storage());
        [TILDE_3, TILDE_3, hand].iter().for_each(|hand| hand.tap(&mut later));
        assert_eq!(later.chosen(), "pear", "{hand:?}");
    }
}

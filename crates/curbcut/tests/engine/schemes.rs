//! Learned switches, step and wait, inverse scanning and dwell.

use crate::hand::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::Scheme;
use curbcut::{Command, Item, Screen};

const SCANNING: &str = "pause settings curbcut:more curbcut:section.scanning";
const KEYS: &str = "pause settings curbcut:more curbcut:section.controls curbcut:keys";
const DWELL: &str = r#"{"dwell": 1000}"#;

fn kinds_of_screen() -> [Screen; 8] {
    [
        fruit(),
        fruit().dialog(),
        fruit().transition(),
        fruit().title_screen(),
        numbers(300).grid(5, 4).start_at("150"),
        puzzle(),
        dialogue(),
        dialogue().dialog().command(Command::back()),
    ]
}

fn hover(sim: &mut Sim, id: Option<&str>, millis: u64) {
    sim.input(Input::Hover(id.map(String::from)));
    sim.wait(millis);
}

fn countdown(sim: &mut Sim) -> Vec<Option<u8>> {
    let shown = |effect| if let Effect::Countdown(shown) = effect { Some(shown) } else { None };
    sim.take_effects().into_iter().filter_map(shown).collect()
}

#[test]
fn anything_that_can_be_pressed_can_be_learned_as_the_select_switch() {
    for hand in HANDS.into_iter().skip(2).chain([Hand::Key("Tab"), Hand::Key("ArrowUp")]) {
        let mut sim = open(fruit(), ONE_SWITCH);
        sim.scans_to(&format!("{KEYS} curbcut:key.select"));
        hand.tap(&mut sim);
        hand.picks(&mut sim, "curbcut:keep");
        hand.picks(&mut Sim::visit(fruit().into(), "", sim.storage()), "pear");
    }
}

#[test]
fn anything_that_can_be_pressed_can_be_learned_as_the_step_switch() {
    for hand in HANDS.into_iter().skip(2) {
        let mut sim = open(fruit(), TWO_SWITCHES);
        sim.clicks(&format!("{KEYS} curbcut:key.step"));
        [hand, hand, hand, hand, ENTER].iter().for_each(|hand| hand.tap(&mut sim));
        let mut later = Sim::visit(fruit().into(), "", sim.storage());
        [hand, hand, ENTER].iter().for_each(|hand| hand.tap(&mut later));
        assert_eq!(later.chosen(), "pear", "{hand:?}");
    }
}

#[test]
fn a_learned_switch_survives_any_slip_among_the_keys() {
    for hand in HANDS {
        for slip in ["keys.reset", "key.step", "key.select", "key.up"] {
            let mut sim = Sim::visit(fruit().into(), "", Vec::new());
            hand.tap(&mut sim);
            hand.picks(&mut sim, &format!("curbcut:first-run.one-switch {KEYS} curbcut:{slip}"));
            hand.tap(&mut sim);
            sim.wait(60_000);
            hand.picks(&mut Sim::visit(fruit().into(), "", sim.storage()), "pause exit");
            hand.picks(&mut sim, "curbcut:back");
        }
    }
}

#[test]
fn a_touch_that_is_a_switch_selects_the_highlight_wherever_it_falls() {
    let mut sim = one_switch_with(fruit(), r#""bindings": [["Touch", "select"]]"#);
    sim.input(surroundings(|it| it.coarse_pointer = true));
    press_on(&mut sim, curbcut::Device::Touch, 0, Some("plum"));
    assert_eq!((sim.chosen().as_str(), &sim.view().pad), ("apple", &None));
}

#[test]
fn in_step_and_wait_a_press_moves_and_stillness_selects_once() {
    let mut sim = open(fruit(), "scheme=step-and-wait");
    sim.wait(60_000);
    sim.taps("Enter Enter");
    assert_eq!((sim.highlight(), sim.chosen().as_str()), (Some("pear"), ""));
    sim.wait(60_000);
    assert_eq!(sim.chosen(), "pear");
    assert!(countdown(&mut sim).ends_with(&[Some(80), Some(90), None]));
}

#[test]
fn step_and_wait_selects_nothing_before_its_label_has_been_heard() {
    let long = Item::new("long", "A label that takes far longer to say than the wait lasts");
    let mut sim = open(Screen::new("one", "One").item(long), "scheme=step-and-wait&scan=1000");
    sim.tap("Enter");
    sim.heard();
    sim.wait(900);
    assert_eq!(sim.chosen(), "");
    sim.wait(200);
    assert_eq!(sim.chosen(), "long");
}

#[test]
fn the_very_first_release_in_inverse_scanning_selects() {
    for (held, expected) in [(80, "apple"), (3500, "pear"), (5500, "plum")] {
        let mut sim = open(fruit(), "scheme=inverse");
        sim.hold_for("Enter", held);
        assert_eq!((sim.chosen().as_str(), sim.screen()), (expected, "fruit"));
    }
}

#[test]
fn inverse_scanning_stands_still_until_held_and_a_cancelled_hold_selects_nothing() {
    let mut sim = open(fruit(), "scheme=inverse");
    sim.wait(60_000);
    sim.down("Enter");
    sim.wait(3000);
    sim.input(Input::Blur);
    sim.wait(60_000);
    assert_eq!((sim.highlight(), sim.chosen().as_str()), (Some("pear"), ""));
}

#[test]
fn step_and_wait_and_inverse_reach_pause_and_exit_from_every_kind_of_screen() {
    for link in ["scheme=step-and-wait", "scheme=inverse"] {
        for screen in kinds_of_screen() {
            let mut sim = open(screen, link);
            let way_out = if sim.view().title_screen { "exit" } else { "pause exit" };
            ENTER.picks(&mut sim, way_out);
            assert_eq!(sim.chosen(), "");
        }
    }
}

#[test]
fn another_scheme_that_is_chosen_by_mistake_undoes_itself() {
    for scheme in ["direct", "two-switch", "step-and-wait", "inverse"] {
        for presses in 0..3 {
            let mut sim = open(fruit(), ONE_SWITCH);
            sim.scans_to(&format!("{SCANNING} curbcut:setting.scheme curbcut:value.{scheme}"));
            (0..presses).for_each(|_| _ = sim.screen() == "trial" && sim.tap("Enter"));
            sim.wait(60_000);
            assert_eq!(sim.profile().scheme, Scheme::OneSwitch, "{presses} presses in {scheme}");
        }
    }
}

#[test]
fn a_player_can_keep_either_scheme_with_their_switch_and_later_go_back() {
    for (name, scheme) in [("step-and-wait", Scheme::StepAndWait), ("inverse", Scheme::Inverse)] {
        let mut sim = open(fruit(), ONE_SWITCH);
        ENTER.picks(
            &mut sim,
            &format!("{SCANNING} curbcut:setting.scheme curbcut:value.{name} curbcut:keep"),
        );
        let mut later = Sim::visit(fruit().into(), "", sim.storage());
        assert_eq!(later.profile().scheme, scheme);
        ENTER.picks(&mut later, "pause settings curbcut:setting.scheme curbcut:keep");
        assert_eq!(later.profile().scheme, Scheme::OneSwitch);
    }
}

#[test]
fn a_resting_pointer_selects_once_after_a_countdown_and_only_if_asked_to() {
    let mut sim = open_stored(fruit(), "", DWELL);
    hover(&mut sim, Some("pear"), 990);
    assert_eq!((sim.chosen().as_str(), countdown(&mut sim).len()), ("", 9));
    sim.wait(60_000);
    assert_eq!((sim.chosen().as_str(), countdown(&mut sim)), ("pear", vec![None]));

    let mut sim = open(fruit(), DIRECT);
    hover(&mut sim, Some("pear"), 60_000);
    assert_eq!(sim.chosen(), "");
}

#[test]
fn a_pointer_that_moves_on_or_loses_the_window_selects_nothing() {
    for end in [Input::Hover(None), Input::Blur, Input::Visible(false)] {
        let mut sim = open_stored(fruit(), "", DWELL);
        hover(&mut sim, Some("apple"), 900);
        hover(&mut sim, Some("pear"), 900);
        sim.input(end);
        sim.wait(60_000);
        assert_eq!((sim.chosen().as_str(), countdown(&mut sim).pop()), ("", Some(None)));
    }
}

#[test]
fn dwell_reaches_pause_and_exit_from_every_kind_of_screen() {
    for screen in kinds_of_screen() {
        let mut sim = open_stored(screen, "", DWELL);
        hover(&mut sim, Some("pause"), 1000);
        assert!(sim.view().title_screen || sim.screen() == "paused");
        hover(&mut sim, None, 0);
        hover(&mut sim, Some("exit"), 1000);
        assert!(sim.take_effects().contains(&Effect::Exit("../".into())));
    }
}

#[test]
fn a_forgotten_pointer_does_not_hold_up_the_scan() {
    let mut sim = one_switch_with(fruit(), r#""dwell": 1000"#);
    hover(&mut sim, Some("help"), 0);
    ENTER.picks(&mut sim, "curbcut:back pause exit");
    assert_eq!(sim.chosen(), "");
}

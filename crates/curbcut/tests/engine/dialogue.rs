//! Lines of story.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Line, Phase, Region};
use curbcut::{Dialogue, Screen};

const FIRST: &str = "It was a dark night, and the wind had got up in the pines.";

fn talk() -> Screen {
    Screen::new("talk", "")
        .dialogue(Dialogue::new("told").lines([("Ann", FIRST), ("Bob", "Was it?")]))
}

fn line(sim: &Sim) -> Line {
    sim.view().panel.as_ref().unwrap().line.clone().unwrap()
}

#[test]
fn a_finishes_the_typing_without_cutting_the_voice_and_then_goes_on() {
    let mut sim = open(talk(), VOICED);
    assert_eq!((line(&sim).text.as_str(), line(&sim).typing.is_some()), (FIRST, true));
    sim.tap("Space");
    assert_eq!((line(&sim).number, line(&sim).typing, sim.is_speaking()), (0, None, true));
    assert_eq!(sim.heard(), format!("Ann: {FIRST} | Z: Next"));
    sim.tap("Enter");
    assert_eq!(sim.heard(), "Bob: Was it?");
    sim.tap("z");
    assert_eq!(sim.chosen(), "told");
}

#[test]
fn with_less_motion_a_line_is_whole_at_once_and_one_press_goes_on() {
    let mut sim = open(talk(), DIRECT);
    sim.input(surroundings(|it| it.reduced_motion = true));
    assert_eq!(line(&sim).typing, None);
    sim.tap("Enter");
    assert_eq!(line(&sim).number, 1);
}

#[test]
fn b_skips_it_all_but_asks_first_while_any_of_it_is_unseen() {
    let mut sim = open(talk(), DIRECT);
    sim.tap("Escape");
    assert_eq!(sim.menu(), "Cancel | Skip");
    sim.clicks("cancel");
    assert_eq!((line(&sim).number, sim.chosen().as_str()), (0, ""));
    sim.wait(2000);
    sim.tap("x");
    sim.clicks("continue");
    assert_eq!(sim.chosen(), "told");

    let mut sim = open(talk(), DIRECT);
    sim.taps("Enter Enter Escape");
    assert_eq!(sim.chosen(), "told");
}

#[test]
fn it_is_a_tap_only_dialog_with_no_cursor_where_start_pauses() {
    let mut sim = open(talk(), VOICED);
    sim.start_afresh();
    sim.tap("ArrowDown");
    assert_eq!((sim.highlight(), sim.view().tap_only), (None, true));
    assert!(sim.view().panel.as_ref().unwrap().dialog);
    sim.input(pointer(None, Phase::Down));
    sim.input(pointer(None, Phase::Up));
    sim.tap("p");
    assert_eq!(sim.screen(), "paused");
    sim.start_afresh();
    sim.tap("p");
    assert_eq!(sim.heard(), "Bob: Was it?");
}

#[test]
fn a_screen_reader_gets_the_whole_line_after_its_speaker_in_the_region_for_messages() {
    let mut sim = open(talk(), DIRECT);
    sim.wait(5000);
    let mut announced = sim.take_effects();
    announced.retain(|effect| matches!(effect, Effect::Announce(..)));
    assert_eq!(announced, [Effect::Announce(Region::Messages, format!("Ann: {FIRST}"))]);
}

#[test]
fn answers_come_with_the_last_line_which_skipping_leads_to() {
    let mut sim = open(talk().items(["Yes", "No"].map(item)), DIRECT);
    assert_eq!(sim.node("yes"), None);
    sim.tap("Escape");
    sim.clicks("continue");
    assert_eq!((line(&sim).number, sim.menu().as_str()), (1, "Yes | No | That Is All"));
    sim.taps("ArrowDown Enter Escape");
    assert_eq!(sim.chosen(), "no told");
}

#[test]
fn one_switch_goes_on_and_reaches_pause_by_waiting_or_by_holding() {
    let mut sim = open(talk(), ONE_SWITCH);
    sim.wait(25_000);
    assert_eq!(sim.menu(), "Continue | Pause");
    sim.scans_to("continue");
    assert!(sim.heard().ends_with(FIRST));
    sim.tap("Enter");
    sim.hold_for("Enter", 5100);
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("paused", ""));
}

#[test]
fn continue_and_pause_come_15_seconds_after_the_last_speech() {
    for link in [ONE_SWITCH, TWO_SWITCHES] {
        let mut sim = open(talk(), &format!("{link}&speech=voice"));
        assert!(sim.is_speaking());
        while sim.is_speaking() {
            sim.advance();
        }
        sim.wait(14_900);
        assert_eq!(line(&sim).number, 0);
        sim.wait(200);
        assert_eq!(sim.menu(), "Continue | Pause");
    }
}

#[test]
fn new_lines_under_the_same_id_start_again_and_none_at_all_is_a_mistake() {
    let other = Screen::new("talk", "").dialogue(Dialogue::new("told").line("Cy", "Morning."));
    let empty = Screen::new("talk", "").dialogue(Dialogue::new("told"));
    let mut sim = open(Stage::new(talk()).then(other).then(empty), VOICED);
    sim.taps("Enter Enter");
    sim.start_afresh();
    sim.cut_to(1);
    assert_eq!(sim.heard(), "Cy: Morning.");
    sim.cut_to(2);
    assert!(sim.take_transcript().contains("its dialogue needs at least one line"));
}

#[test]
fn a_newcomer_can_press_on_through_it_and_is_still_asked_how_they_play() {
    let lines = Screen::new("talk", "").dialogue(Dialogue::new("to:1").line("Ann", "Hi"));
    let mut sim = Sim::visit(Stage::new(lines).then(fruit()), "new", Vec::new());
    sim.wait(1000);
    sim.tap("Enter");
    assert_eq!(sim.screen(), "fruit");
    sim.tap("Enter");
    assert_eq!(sim.screen(), "first-run");
}

#[test]
fn a_double_press_of_a_switch_costs_no_line_and_one_that_was_missed_can_be_had_back() {
    let mut sim = one_switch_with(talk(), r#""motion": "reduced""#);
    sim.tap("Enter");
    assert_eq!(line(&sim).number, 0);
    sim.tap("Enter");
    sim.hold_for("Enter", 5100);
    sim.scans_to("actions curbcut:previous-line");
    assert_eq!((sim.screen(), line(&sim).number), ("talk", 0));
}

#[test]
fn after_a_carers_click_on_another_button_the_switch_still_goes_on() {
    let mut sim = open(talk(), ONE_SWITCH);
    sim.wait(2000);
    sim.clicks("curbcut:skip cancel");
    sim.tap("Enter");
    assert_eq!((sim.screen(), line(&sim).number), ("talk", 1));
}

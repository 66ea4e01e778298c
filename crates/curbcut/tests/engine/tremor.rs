//! Fingers, mice and eye pointers that tremble, press slowly or rest.

use crate::scenery::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::{Gesture, Input, Phase};
use curbcut::{Button, Dialogue, Item, Screen};

const DWELL: &str = r#"{"dwell": 1000}"#;
const GATE: (f32, f32) = (500.0, 550.0);

fn door() -> Stage {
    Stage::new(Screen::new("hall", "Hall").items([Item::new("to:1", "Go in"), item("Knock")]))
        .then(fruit())
}

fn story() -> Screen {
    let lines = ["One.", "Two.", "Three.", "Four."].map(|text| ("Ann", text));
    Screen::new("story", "Story").dialogue(Dialogue::new("told").lines(lines))
}

fn line(sim: &Sim) -> usize {
    sim.view().panel.as_ref().unwrap().line.as_ref().unwrap().number
}

fn click(sim: &mut Sim, id: &str) {
    sim.point(id);
    sim.press_mouse(60);
}

fn click_again(sim: &mut Sim, after: u64, id: &str) {
    sim.wait(after);
    sim.tremble(id);
    sim.press_mouse(60);
}

fn at_the_question() -> Sim {
    let mut sim = open(fruit(), DIRECT);
    sim.click("settings");
    click(&mut sim, "curbcut:reset");
    sim
}

#[test]
fn a_second_tap_close_by_is_ignored_for_as_long_as_the_setting_says() {
    for (setting, gap, chosen) in [
        ("", 399, "to:1"),
        ("", 400, "to:1 pear"),
        (r#""double-tap": 1000"#, 999, "to:1"),
        (r#""double-tap": 0"#, 0, "to:1 pear"),
    ] {
        let mut sim = open_stored(door(), DIRECT, &format!("{{{setting}}}"));
        click(&mut sim, "to:1");
        click_again(&mut sim, gap, "pear");
        assert_eq!(sim.chosen(), chosen, "{setting} {gap}");
    }
}

#[test]
fn a_quick_tap_elsewhere_counts_and_so_do_the_pad_and_a_bare_click() {
    let seconds: [fn(&mut Sim); 3] =
        [|sim| click(sim, "apple"), |sim| sim.touch(Button::A), |sim| sim.click("apple")];
    for second in seconds {
        let mut sim = open(door(), DIRECT);
        click(&mut sim, "to:1");
        second(&mut sim);
        assert_eq!(sim.chosen(), "to:1 apple");
    }
}

#[test]
fn taps_on_an_unchanged_screen_all_count_but_a_toggle_does_not_flip_back() {
    let mut sim = open(fruit().item(item("Lamp").toggle(false)), DIRECT);
    click(&mut sim, "pear");
    for (gap, id) in
        [(0, "pear"), (0, "lamp"), (100, "lamp"), (0, "plum"), (0, "lamp"), (400, "lamp")]
    {
        click_again(&mut sim, gap, id);
    }
    assert_eq!(sim.chosen(), "pear pear lamp plum lamp lamp");
}

#[test]
fn a_double_tap_opens_a_page_of_the_shell_and_chooses_nothing_there() {
    let mut sim = open(fruit(), DIRECT);
    click(&mut sim, "pause");
    click_again(&mut sim, 100, "continue");
    assert_eq!(sim.screen(), "paused");
}

#[test]
fn a_double_tap_neither_dismisses_the_line_that_it_opens_nor_the_one_that_it_reveals() {
    let mut sim = open_stored(story(), DIRECT, r#"{"motion": "reduced"}"#);
    click(&mut sim, "curbcut:next");
    click_again(&mut sim, 100, "curbcut:next");
    assert_eq!(line(&sim), 1);

    let mut sim = open(story(), DIRECT);
    click(&mut sim, "curbcut:next");
    click_again(&mut sim, 100, "curbcut:next");
    assert_eq!(line(&sim), 0);
}

#[test]
fn a_double_tap_that_opens_a_scene_uses_nothing_in_it() {
    let mut sim = open(Stage::new(fruit().item(Item::new("to:1", "Out"))).then(garden()), DIRECT);
    click(&mut sim, "to:1");
    click_again(&mut sim, 100, "gate");
    assert_eq!(sim.chosen(), "to:1");
    click_again(&mut sim, 400, "gate");
    assert_eq!(sim.chosen(), "to:1 Tap:gate");
}

#[test]
fn the_tap_that_opened_the_game_from_another_page_is_not_doubled() {
    let mut sim = open(fruit(), DIRECT);
    sim.input(Input::OpenedAt((0.0, 0.0)));
    click_again(&mut sim, 100, "pear");
    click_again(&mut sim, 400, "plum");
    assert_eq!(sim.chosen(), "plum");
}

#[test]
fn a_pointer_that_has_not_moved_never_answers_its_question_however_long_it_waits() {
    let mut sim = at_the_question();
    let clearance = sim.view().panel.as_ref().unwrap().clearance.clone().unwrap();
    assert_eq!((clearance.id.as_str(), clearance.at), ("continue", (200.0, 0.0)));
    for gap in [100, 528, 2000, 60_000] {
        click_again(&mut sim, gap, "continue");
    }
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("careful", ""));
    assert!(sim.caption().starts_with("That may have been a slip"), "{}", sim.caption());
    click(&mut sim, "continue");
    assert_eq!(sim.chosen(), "reset progress");
}

#[test]
fn it_can_still_cancel_and_a_bare_click_can_still_go_on() {
    let mut sim = at_the_question();
    click_again(&mut sim, 400, "cancel");
    assert_eq!(sim.screen(), "settings");

    let mut sim = at_the_question();
    sim.click("continue");
    assert_eq!(sim.chosen(), "reset progress");
}

#[test]
fn a_question_that_a_key_opens_takes_no_notice_of_where_the_mouse_was_left() {
    let mut sim = open(Screen::new("den", "Den").item(item("Burn").confirm("Really?")), DIRECT);
    click(&mut sim, "nothing");
    sim.tap("Enter");
    assert_eq!(sim.view().panel.as_ref().unwrap().clearance, None);
    click_again(&mut sim, 400, "continue");
    assert_eq!(sim.chosen(), "burn");
}

#[test]
fn where_the_host_gives_no_positions_a_run_of_clicks_does_not_answer_a_question() {
    let mut sim = open(fruit(), DIRECT);
    sim.click("settings");
    let mut click = |after, id| {
        sim.wait(after);
        sim.input(pointer(Some(id), Phase::Down));
        sim.input(pointer(Some(id), Phase::Up));
        sim.chosen()
    };
    click(0, "curbcut:reset");
    assert_eq!([300, 900, 900].map(|after| click(after, "continue")), ["", "", ""]);
    assert_eq!(click(1000, "continue"), "reset progress");
}

#[test]
fn a_dwell_must_leave_what_opened_under_it_and_come_back() {
    let mut sim = open_stored(door(), DIRECT, DWELL);
    sim.point("to:1");
    sim.wait(1000);
    // It wavers between two buttons, and then drifts along the first.
    for id in ["pear", "plum", "pear"] {
        sim.tremble(id);
        sim.wait(5000);
    }
    sim.point("pear");
    sim.wait(5000);
    assert_eq!(sim.chosen(), "to:1");

    sim.point("nothing");
    sim.point("pear");
    sim.wait(1000);
    assert_eq!(sim.chosen(), "to:1 pear");
}

#[test]
fn a_dwell_that_goes_straight_to_something_else_selects_it() {
    let mut sim = open_stored(door(), DIRECT, DWELL);
    for id in ["to:1", "plum"] {
        sim.point(id);
        sim.wait(1000);
    }
    assert_eq!(sim.chosen(), "to:1 plum");
}

#[test]
fn a_resting_pointer_does_not_confirm_reset_progress_with_or_without_positions() {
    let moves: [fn(&mut Sim, &str); 2] =
        [Sim::tremble, |sim, id| _ = sim.input(Input::Hover(Some(id.into())))];
    for move_onto in moves {
        let mut sim = open_stored(fruit(), DIRECT, DWELL);
        sim.click("settings");
        for id in ["curbcut:reset", "continue"] {
            move_onto(&mut sim, id);
            sim.wait(5000);
        }
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("careful", ""));
    }
}

fn press_gate(sim: &mut Sim, millis: u64) {
    sim.input(mouse(Gesture::Down, GATE));
    sim.wait(millis);
    sim.input(mouse(Gesture::Up, GATE));
}

#[test]
fn the_time_that_makes_a_press_a_look_is_a_setting_that_can_be_off() {
    for (setting, press, chosen) in
        [(1000, 999, "Tap:gate"), (1000, 1000, "Look:gate"), (0, 9000, "Tap:gate")]
    {
        let mut sim = open_stored(garden(), DIRECT, &format!(r#"{{"look-hold": {setting}}}"#));
        sim.input(surroundings(|it| it.coarse_pointer = true));
        assert_eq!(sim.legend().contains("Hold: Look"), setting > 0);
        press_gate(&mut sim, press);
        assert_eq!(sim.chosen(), chosen);
    }
}

#[test]
fn a_look_from_a_long_press_offers_use_by_a_button_and_by_another_long_press() {
    let uses: [fn(&mut Sim); 2] = [
        |sim| {
            sim.point("curbcut:use");
            sim.press_mouse(900);
        },
        |sim| press_gate(sim, 900),
    ];
    for use_it in uses {
        let mut sim = open(garden(), VOICED);
        sim.start_afresh();
        press_gate(&mut sim, 500);
        assert_eq!(sim.heard(), "Use, Gate");
        use_it(&mut sim);
        assert_eq!(sim.chosen(), "Look:gate Tap:gate");
        assert_eq!((sim.node("curbcut:use"), sim.highlight()), (None, None));
    }
}

#[test]
fn use_is_still_offered_after_the_lines_that_the_look_led_to_and_not_after_a_right_click() {
    let mut sim = open(Stage::new(garden()).then(story()), DIRECT);
    press_gate(&mut sim, 500);
    sim.cut_to(1);
    sim.cut_to(0);
    assert!(sim.node("curbcut:use").is_some());
    sim.input(mouse(Gesture::Menu, GATE));
    assert!(sim.node("curbcut:use").is_none());
}

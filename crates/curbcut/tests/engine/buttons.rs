//! The seven buttons, whichever device feeds them.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Phase;
use curbcut::testing::Player;
use curbcut::{Button, Command, Device, Direction, Rect, Screen};

#[test]
fn every_device_moves_the_cursor_confirms_pauses_and_goes_back() {
    for player in [Player::Keyboard, Player::Gamepad, Player::Touch] {
        let mut sim = open(fruit(), DIRECT);
        player.press(&mut sim, Direction::Down);
        player.press(&mut sim, Button::A);
        assert_eq!(sim.chosen(), "pear");
        player.press(&mut sim, Button::Start);
        assert_eq!(sim.screen(), "paused");
        player.press(&mut sim, Button::B);
        assert_eq!((sim.screen(), sim.highlight()), ("fruit", Some("pear")));
    }
}

#[test]
fn two_devices_on_one_button_are_one_hold() {
    let mut sim = open(field(), DIRECT);
    sim.input(gamepad(0, &[], [0.0; 2]));
    sim.down("ArrowRight");
    sim.input(gamepad(0, &[15], [0.0; 2]));
    sim.wait(100);
    sim.up("ArrowRight");
    assert_eq!(sim.chosen(), "right");
    sim.wait(300);
    assert_eq!(sim.chosen(), "right right");
}

#[test]
fn the_cursor_moves_by_row_and_column_in_a_grid() {
    let mut sim = open(numbers(9).grid(3, 3), DIRECT);
    sim.taps("ArrowDown Enter ArrowRight Enter ArrowUp Enter ArrowUp Enter");
    assert_eq!(sim.chosen(), "4 5 2 2");
}

#[test]
fn the_cursor_moves_by_geometry_among_placed_items() {
    let at = |label, x, y| item(label).at(Rect::around(x, y, 0.1));
    let items = [at("Rug", 0.2, 0.9), at("Door", 0.9, 0.2), at("Lamp", 0.1, 0.1)];
    let mut sim = open(Screen::new("room", "Room").items(items), DIRECT);
    sim.taps("Enter ArrowRight Enter ArrowLeft ArrowDown Enter");
    assert_eq!(sim.chosen(), "lamp door rug");
}

#[test]
fn b_gives_the_screens_back_command() {
    let mut sim = open(fruit().command(Command::undo()).command(Command::back()), DIRECT);
    sim.tap("Escape");
    assert_eq!(sim.chosen(), "back");
}

#[test]
fn start_says_why_it_opens_no_menu_on_a_title_or_a_transition() {
    for (screen, reason) in [
        (fruit().title_screen(), "There is nothing to pause"),
        (fruit().transition(), "One moment"),
    ] {
        let mut sim = open(screen, VOICED);
        sim.start_afresh();
        sim.tap("p");
        assert_eq!(sim.heard(), reason);
        assert_eq!(sim.screen(), "fruit");
    }
}

#[test]
fn every_button_gets_an_answer_on_every_kind_of_screen() {
    let empty = Screen::new("empty", "Empty");
    for screen in [fruit(), fruit().title_screen(), fruit().dialog(), puzzle(), dialogue(), empty] {
        for button in Button::ALL {
            let mut sim = open(screen.clone(), VOICED);
            sim.start_afresh();
            Player::Keyboard.press(&mut sim, button);
            assert_ne!(sim.heard(), "", "{button:?} on {screen:?}");
        }
    }
}

#[test]
fn an_ignored_button_says_its_reason_and_does_nothing() {
    for button in Button::ALL {
        let mut sim = open(fruit().ignore(button, "Not while it rains"), DIRECT);
        Player::Keyboard.press(&mut sim, button);
        assert_eq!(sim.caption(), "Not while it rains", "{button:?}");
        assert_eq!((sim.chosen().as_str(), sim.highlight()), ("", Some("apple")));
    }
}

#[test]
fn the_legend_does_not_promise_a_to_a_command_where_it_confirms_the_cursor() {
    let mut sim = open(fruit().command(Command::new("eat", "Eat").button(Button::A)), DIRECT);
    assert_eq!(sim.legend(), "Arrows: Move | Z: Select | P: Pause");
    sim.taps("z ArrowUp z");
    assert_eq!(sim.chosen(), "apple eat");
}

#[test]
fn a_held_direction_repeats_after_400_ms_five_times_a_second_and_then_starts_afresh() {
    let mut sim = open(field(), DIRECT);
    for _ in 0..2 {
        let before = sim.game().chosen.len();
        sim.down("ArrowUp");
        for (wait, moves) in [(0, 1), (399, 1), (1, 2), (199, 2), (1, 3), (1000, 8)] {
            sim.wait(wait);
            assert_eq!(sim.game().chosen.len() - before, moves);
        }
        sim.up("ArrowUp");
        sim.wait(50);
    }
}

#[test]
fn a_stalled_page_sends_no_burst_of_repeats() {
    let mut sim = open(field(), DIRECT);
    sim.down("ArrowUp");
    sim.stall(5000);
    sim.wait(100);
    assert_eq!(sim.chosen(), "up up");
}

#[test]
fn a_held_a_does_not_repeat() {
    let mut sim = open(fruit(), DIRECT);
    sim.hold_for("Enter", 2000);
    assert_eq!(sim.chosen(), "apple");
}

#[test]
fn a_screen_turns_repeat_off_for_one_device_or_for_all() {
    let moves = |screen| {
        let mut sim = open(screen, DIRECT);
        sim.hold_for("ArrowUp", 500);
        sim.input(finger(1, Direction::Down, Phase::Down));
        sim.wait(500);
        sim.chosen()
    };
    assert_eq!(moves(field()), "up up down down");
    assert_eq!(moves(field().no_repeat_on(Device::Touch)), "up up down");
    assert_eq!(moves(field().no_repeat()), "up down");
}

#[test]
fn a_direction_held_across_a_change_of_screen_waits_for_its_release() {
    let mut sim = open(Stage::new(fruit()).then(field()), DIRECT);
    sim.down("ArrowDown");
    sim.cut_to(1);
    sim.wait(2000);
    sim.down("ArrowDown");
    assert_eq!(sim.chosen(), "to:1");
    sim.up("ArrowDown");
    sim.tap("ArrowDown");
    assert_eq!(sim.chosen(), "to:1 down");
}

#[test]
fn a_switch_or_a_pointer_held_across_a_change_of_screen_selects_nothing_there() {
    let stage = Stage::new(fruit()).then(Screen::new("more", "More").item(item("Apple")));
    let mut sim = open(stage, ONE_SWITCH);
    sim.down("Enter");
    sim.input(pointer(Some("apple"), Phase::Down));
    sim.cut_to(1);
    sim.wait(6000);
    sim.up("Enter");
    sim.input(pointer(Some("apple"), Phase::Up));
    sim.wait(100);
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("to:1", "more"));
}

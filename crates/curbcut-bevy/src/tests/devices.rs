//! Keys, gamepads, the mouse and fingers.

use super::desk::{DIRECT, Desk, Home, ONE_SWITCH};
use super::games::*;
use crate::shell::Target;
use crate::{CurbcutPlugin, Frame};
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gamepad::*;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::window::WindowMode;
use curbcut::host::Effect;
use curbcut::{Action, Button, Direction, Reply};
use curbcut_island::Island;

#[test]
fn the_release_that_bevy_makes_up_for_a_lost_window_selects_nothing() {
    let mut desk = letters(&ONE_SWITCH);
    desk.key(KeyCode::Enter, Pressed);
    desk.frame(100);
    desk.focus_window(false);
    desk.key(KeyCode::Enter, Released);
    desk.rest();
    assert_eq!(desk.chosen(), "");
    desk.tap(KeyCode::Enter);
    assert_eq!(desk.chosen(), "a");
}

#[test]
fn a_chord_needs_its_modifier_which_is_forgotten_with_the_window() {
    let mut desk = letters(&DIRECT);
    desk.key(KeyCode::ControlLeft, Pressed);
    desk.tap(KeyCode::KeyE);
    desk.focus_window(false);
    desk.tap(KeyCode::KeyE);
    assert_eq!(desk.chosen(), "chord");
}

#[test]
fn a_switch_that_sends_no_position_goes_by_its_name() {
    let mut desk = letters(&ONE_SWITCH);
    let nowhere = KeyCode::Unidentified(bevy::input::keyboard::NativeKeyCode::Unidentified);
    for state in [Pressed, Released] {
        desk.key_as(nowhere, Key::Enter, state);
        desk.rest();
    }
    assert_eq!(desk.chosen(), "a");
}

#[test]
fn tab_goes_through_the_buttons_both_ways() {
    let mut desk = letters(&DIRECT);
    desk.tap(KeyCode::Tab);
    assert_eq!(desk.highlight(), Some("b"));
    desk.key(KeyCode::ShiftLeft, Pressed);
    desk.tap(KeyCode::Tab);
    assert_eq!(desk.highlight(), Some("a"));
}

#[test]
fn text_can_be_typed_and_corrected() {
    use KeyCode::*;
    let mut desk = letters(&DIRECT);
    desk.answer(Reply::new().ask_for_text("name", "Name", "", 9));
    [KeyJ, KeyX, Backspace, KeyO, Space, KeyP, Enter].into_iter().for_each(|key| desk.tap(key));
    assert_eq!(desk.actions(), [Action::Text { id: "name".into(), text: "jo p".into() }]);
}

#[test]
fn a_stick_that_is_pulled_back_moves_down_until_its_pad_is_unplugged() {
    let mut desk = letters(&DIRECT);
    let gamepad = desk.connect_gamepad();
    let pull = RawGamepadAxisChangedEvent { gamepad, axis: GamepadAxis::LeftStickY, value: -1.0 };
    desk.world().write_message(RawGamepadEvent::Axis(pull));
    desk.rest();
    desk.plug(gamepad, GamepadConnection::Disconnected);
    desk.wait(2000);
    assert_eq!((desk.highlight(), desk.caption()), (Some("b"), "Gamepad disconnected"));
}

#[test]
fn a_vibration_rumbles_the_gamepad() {
    let mut desk = letters(&DIRECT);
    let gamepad = desk.connect_gamepad();
    desk.world().write_message(crate::Answer(Reply::new().vibrate(30)));
    desk.frame(0);
    let requests =
        desk.world().resource_mut::<Messages<GamepadRumbleRequest>>().drain().collect::<Vec<_>>();
    assert_eq!(requests.iter().map(GamepadRumbleRequest::gamepad).collect::<Vec<_>>(), [gamepad]);
}

#[test]
fn a_click_chooses_where_it_comes_up_on_what_it_went_down_on() {
    let mut desk = letters(&DIRECT);
    let window = desk.window();
    desk.world().get_mut::<Window>(window).unwrap().resolution.set_scale_factor_override(Some(1.5));
    desk.frames(3, 0);
    let [b, c] = ["b", "c"].map(|id| desk.middle_of(id));
    desk.move_mouse(b);
    desk.mouse(MouseButton::Left, Pressed);
    desk.move_mouse(c);
    desk.mouse(MouseButton::Left, Released);
    desk.click_at(b, MouseButton::Left);
    assert_eq!(desk.chosen(), "b");
}

#[test]
fn a_mouse_button_can_be_the_only_switch_from_the_first_run_on() {
    let mut desk = bell(Home::new(), &[]);
    for _ in 0..2 {
        desk.click_at(vec2(5.0, 5.0), MouseButton::Right);
    }
    assert_eq!(desk.view().mode, "One Switch");
}

/// A touch on nothing, which brings the pad.
fn touch_once(desk: &mut Desk) {
    [Started, Ended].into_iter().for_each(|phase| desk.finger(1, phase, vec2(5.0, 5.0)));
}

/// Only a handheld has the pad over its menus.
fn handheld() -> Desk {
    letters_of(curbcut::About::new("pocket", "Pocket").handheld(), &DIRECT)
}

#[test]
fn the_first_touch_chooses_and_then_brings_the_pad() {
    let mut desk = handheld();
    assert_eq!(desk.area(&Target::Pad(Button::A)), None);
    let c = desk.middle_of("c");
    [Started, Ended].into_iter().for_each(|phase| desk.finger(1, phase, c));
    desk.rest();
    assert_eq!(desk.chosen(), "c");
    assert!(desk.area(&Target::Pad(Button::A)).unwrap().size().min_element() >= 44.0);
}

#[test]
fn a_thumb_rolls_across_the_cross_and_a_cancelled_touch_lets_go() {
    let mut desk = handheld();
    touch_once(&mut desk);
    let [down, up, a] = [Direction::Down.into(), Direction::Up.into(), Button::A]
        .map(|button| desk.area(&Target::Pad(button)).unwrap().center());
    let mut highlights = Vec::new();
    for (phase, position) in
        [(Started, down), (Moved, up), (Moved, a), (Moved, down), (Canceled, down)]
    {
        desk.finger(2, phase, position);
        highlights.push(desk.highlight().unwrap().to_owned());
    }
    desk.wait(2000);
    desk.finger(3, Started, a);
    assert_eq!((highlights.join(" "), desk.chosen()), ("b a a b b".into(), "b".into()));
}

#[test]
fn a_click_on_a_map_takes_the_cursor_to_that_tile() {
    let plugin = CurbcutPlugin::game(|| Island::new(7)).parameters(["scheme=direct", "new"]);
    let mut desk = Desk::open(plugin, |app| _ = app.world_mut().spawn((Camera2d, crate::OnStage)));
    desk.wait(1000);
    let frame = desk.world().resource::<Frame>().clone();
    let (board, spot) = (frame.board.unwrap(), frame.cursor.unwrap().spot.offset(2, -1));
    let on_board = (vec2(spot.x as f32, spot.y as f32) + 0.5) * board.tile;
    desk.click_at(frame.area.min + vec2(board.x, board.y) + on_board, MouseButton::Left);
    assert_eq!(desk.world().resource::<Frame>().cursor.as_ref().unwrap().spot, spot);
}

#[test]
fn fullscreen_changes_the_window_and_says_so() {
    let mut desk = letters(&DIRECT);
    desk.tap(KeyCode::KeyF);
    let window = desk.window();
    assert_ne!(desk.world().get::<Window>(window).unwrap().mode, WindowMode::Windowed);
    assert_eq!(desk.caption(), "Fullscreen, On");
}

#[test]
fn one_switch_alone_closes_the_program_but_only_after_a_warning() {
    let mut desk = letters(&ONE_SWITCH);
    for id in ["pause", "exit", "continue"] {
        assert!(!desk.effects.iter().any(|effect| matches!(effect, Effect::Exit(_))));
        assert!(
            (0..60).any(|_| {
                desk.wait(500);
                desk.highlight() == Some(id)
            }),
            "the scan never came to {id}"
        );
        desk.key(KeyCode::Enter, Pressed);
        desk.frame(0);
        desk.key(KeyCode::Enter, Released);
        desk.frames(2, 40);
    }
    assert_eq!(desk.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_pointer_that_rests_on_a_button_chooses_it_for_a_player_who_dwells() {
    let home = Home::new();
    home.write("config/profile.json", r#"{"version":1,"dwell":1000}"#);
    let mut desk = bell(home, &[]);
    let button = desk.middle_of("ring");
    desk.move_mouse(button);
    desk.frame(0);
    let rings = [900, 400].map(|millis| {
        desk.wait(millis);
        desk.rings()
    });
    assert_eq!(rings, [0, 1]);
}

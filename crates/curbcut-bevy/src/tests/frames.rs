//! Presses and time, at any rate of frames and of fixed ticks.

use super::desk::{DIRECT, Desk, Home, ONE_SWITCH};
use super::games::*;
use crate::host::Host;
use crate::{CurrentScreen, Played};
use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use curbcut::{Action, Item, Screen};
use std::collections::BTreeSet;

/// The bell is rung in `FixedUpdate`, every 20 ms.
fn fixed_bell(parameters: &[&str]) -> Desk {
    Desk::open(bell_plugin(parameters), |app| {
        hang_bell(app).insert_resource(Time::<Fixed>::from_hz(50.0)).add_systems(FixedUpdate, ring);
    })
}

/// Returns how many fixed ticks it had.
fn counted_frame(desk: &mut Desk, millis: u64) -> u64 {
    let before = desk.world().resource::<Host>().fixed_ticks;
    desk.frame(millis);
    desk.world().resource::<Host>().fixed_ticks - before
}

#[test]
fn a_press_counts_once_in_a_frame_with_no_fixed_tick_one_or_two() {
    let (mut desk, mut ticks_at_press) = (fixed_bell(&DIRECT), BTreeSet::new());
    for (presses, millis) in (1..).zip([3, 40, 20, 3, 3, 40, 7, 40]) {
        desk.key(KeyCode::Enter, Pressed);
        ticks_at_press.insert(counted_frame(&mut desk, millis));
        desk.key(KeyCode::Enter, Released);
        desk.frames(8, millis);
        assert_eq!((desk.rings(), desk.caption()), (presses, &*format!("Ring {presses}")));
    }
    assert_eq!(ticks_at_press, BTreeSet::from([0, 1, 2]));
    assert_eq!(desk.times_told("selected"), 0, "the engine answered before the game could");
}

#[test]
fn a_switch_selects_once_at_any_frame_rate() {
    for millis in [4, 20, 40, 130] {
        let mut desk = fixed_bell(&ONE_SWITCH);
        for state in [Pressed, Released] {
            desk.key(KeyCode::Enter, state);
            desk.frames(2 + 80 / millis as usize, millis);
        }
        assert_eq!(desk.rings(), 1, "with frames of {millis} ms");
    }
}

#[test]
fn presses_that_begin_and_end_within_one_frame_all_count() {
    let mut desk = fixed_bell(&DIRECT);
    let gamepad = desk.connect_gamepad();
    desk.wait(600);
    for _ in 0..3 {
        desk.key(KeyCode::Enter, Pressed);
        desk.key(KeyCode::Enter, Released);
        desk.gamepad_button(gamepad, GamepadButton::South, 1.0);
        desk.gamepad_button(gamepad, GamepadButton::South, 0.0);
    }
    desk.frames(40, 7);
    assert_eq!(desk.rings(), 6);
}

/// Each door leads to a new room.
fn rooms(parameters: &[&str]) -> Desk {
    let room = |n: usize| {
        Screen::new(format!("room{n}"), "Room").item(Item::new(format!("door{n}"), "Door"))
    };
    bare(room(0), parameters, |app| {
        let follow =
            move |log: Res<Log>, mut screen: ResMut<CurrentScreen>| screen.0 = room(log.0.len());
        app.add_systems(Update, follow.after(note));
    })
}

#[test]
fn a_second_press_in_one_frame_meets_the_screen_that_the_first_led_to() {
    let mut desk = rooms(&DIRECT);
    for state in [Pressed, Released, Pressed, Released] {
        desk.key(KeyCode::Enter, state);
    }
    desk.frames(4, 16);
    assert_eq!(desk.chosen(), "door0 door1");
}

#[test]
fn a_switchs_selection_that_fell_between_frames_comes_before_the_next_press() {
    let mut desk = rooms(&ONE_SWITCH);
    for (state, millis) in [(Pressed, 16), (Released, 80), (Pressed, 400), (Released, 80)] {
        desk.key(KeyCode::Enter, state);
        desk.frame(millis);
    }
    desk.frames(4, 40);
    assert_eq!(desk.chosen(), "door0 door1");
}

#[test]
fn a_press_in_a_late_frame_selects_what_the_player_last_saw() {
    let mut desk = letters(&ONE_SWITCH);
    desk.key(KeyCode::Enter, Pressed);
    desk.frame(3000);
    desk.key(KeyCode::Enter, Released);
    desk.rest();
    assert_eq!(desk.chosen(), "a");
}

#[test]
fn an_action_that_the_game_leaves_unanswered_is_confirmed_even_with_no_fixed_tick() {
    let mut desk = letters(&DIRECT);
    desk.world().insert_resource(Time::<Fixed>::from_seconds(3600.0));
    desk.tap(KeyCode::Enter);
    assert_eq!(desk.caption(), "Letter a selected");
}

#[test]
fn input_keeps_up_with_a_game_that_ticks_in_every_frame() {
    let screen = Screen::new("race", "Race").item(Item::new("horn", "Horn")).in_motion().tick(5);
    let mut desk = bare(screen, &DIRECT, |_| {});
    for step in 0..30 {
        (0..4).for_each(|nudge| desk.move_mouse(vec2(step as f32, nudge as f32)));
        desk.frame(7);
    }
    desk.key(KeyCode::Enter, Pressed);
    desk.frame(7);
    let ticks = desk.actions().iter().filter(|action| **action == Action::Tick).count();
    assert_eq!((desk.chosen(), ticks), ("horn".into(), 31 * 7 / 5));
}

fn time_passed(desk: &mut Desk) -> u128 {
    let before = desk.world().resource::<Time<Virtual>>().elapsed();
    desk.frames(5, 20);
    (desk.world().resource::<Time<Virtual>>().elapsed() - before).as_millis()
}

#[test]
fn the_games_clock_stands_still_behind_the_shell_and_out_of_sight() {
    let mut desk = bell(Home::new(), &DIRECT);
    let mut passed = vec![time_passed(&mut desk)];
    for _ in 0..2 {
        desk.tap(KeyCode::KeyP);
        passed.push(time_passed(&mut desk));
    }
    for occluded in [true, false] {
        let window = desk.window();
        desk.send(WindowOccluded { window, occluded });
        desk.frame(0);
        passed.push(time_passed(&mut desk));
    }
    assert_eq!(passed, [100, 0, 100, 0, 100]);
}

#[test]
fn a_clock_that_the_game_paused_itself_stays_paused() {
    let mut desk = bell(Home::new(), &DIRECT);
    desk.world().resource_mut::<Time<Virtual>>().pause();
    desk.tap(KeyCode::KeyP);
    desk.tap(KeyCode::KeyP);
    assert_eq!((desk.view().paused, time_passed(&mut desk)), (false, 0));
}

#[test]
fn an_option_chosen_while_paused_reaches_fixed_update_once_play_goes_on() {
    let screen = Screen::new("s", "S").item(Item::new("a", "A")).option(Item::new("easy", "Easy"));
    let mut desk = bare(screen, &DIRECT, |app| {
        let count = |mut played: MessageReader<Played>, mut rings: ResMut<Rings>| {
            rings.0 += played.read().count() as u32
        };
        app.init_resource::<Rings>().add_systems(FixedUpdate, count);
    });
    desk.choose(&["Settings", "Easy"]);
    desk.frames(5, 20);
    desk.choose(&["Back"]);
    assert_eq!(desk.rings(), 1);
}

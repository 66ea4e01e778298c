//! A pointer on a scene.

use crate::scenery::*;
use crate::support::*;
use curbcut::host::Gesture::{self, Cancel, Down, Leave, Menu, Move, Up};
use curbcut::host::Input;
use curbcut::hotspots::{Hotspot, Hotspots};
use curbcut::{Device, Rect};

const GATE: (f32, f32) = (500.0, 550.0);

fn touch(finger: i32, gesture: Gesture, at: (f32, f32)) -> Input {
    point(Device::Touch, finger, gesture, at)
}

fn after(inputs: &[(u64, Input)]) -> String {
    let mut sim = open(garden(), DIRECT);
    for (wait, input) in inputs {
        sim.wait(*wait);
        sim.input(input.clone());
    }
    sim.wait(1000);
    sim.chosen()
}

#[test]
fn a_press_is_a_tap_until_400_ms_and_then_a_look_with_the_finger_still_down() {
    for (length, outcome) in [(399, "Tap:gate"), (400, "Look:gate"), (401, "Look:gate")] {
        assert_eq!(after(&[(0, touch(1, Down, GATE)), (length, touch(1, Up, GATE))]), outcome);
    }
    assert_eq!(after(&[(0, touch(1, Down, GATE))]), "Look:gate");
}

#[test]
fn beside_a_switch_a_click_uses_and_a_click_and_hold_looks_and_offers_use() {
    let mut sim = open(garden(), ONE_SWITCH);
    click_at(&mut sim, GATE);
    sim.wait(500);
    sim.input(mouse(Down, GATE));
    sim.wait(500);
    sim.input(mouse(Up, GATE));
    sim.clicks("curbcut:use");
    assert_eq!(sim.chosen(), "Tap:gate Look:gate Tap:gate");
}

#[test]
fn with_a_late_timer_the_events_own_times_decide() {
    for (length, outcome) in [(399, "Tap:gate"), (401, "Look:gate")] {
        let mut sim = open(garden(), DIRECT);
        sim.input(mouse(Down, GATE));
        sim.stall(length);
        sim.input(mouse(Up, GATE));
        sim.wait(1000);
        assert_eq!(sim.chosen(), outcome);
    }
}

#[test]
fn straying_over_8_pixels_voids_a_press_even_if_it_comes_back() {
    for (stray, outcome) in [(8.0, "Tap:gate"), (9.0, "")] {
        let away = (GATE.0 + stray, GATE.1);
        let (down, up) = ((0, touch(1, Down, GATE)), (50, touch(1, Up, GATE)));
        assert_eq!(after(&[down.clone(), (50, touch(1, Move, away)), up]), outcome);
        assert_eq!(after(&[down, (50, touch(1, Up, away))]), outcome);
    }
}

#[test]
fn a_second_finger_a_cancel_and_a_lost_window_each_void_a_press() {
    let (down, up) = ((0, touch(1, Down, GATE)), (50, touch(1, Up, GATE)));
    let second = [(50, touch(2, Down, GATE)), (50, touch(2, Up, GATE))];
    assert_eq!(after(&[down.clone(), second[0].clone(), second[1].clone(), up.clone()]), "");
    assert_eq!(after(&[down.clone(), second[0].clone(), up.clone(), second[1].clone()]), "");
    assert_eq!(after(&[std::slice::from_ref(&down), &second, &second].concat()), "");
    for void in [touch(1, Cancel, GATE), Input::Blur] {
        assert_eq!(after(&[down.clone(), (50, void), up.clone()]), "");
    }
}

#[test]
fn a_finger_that_lifts_unseen_during_a_pause_blocks_no_other() {
    let mut sim = open(garden(), DIRECT);
    sim.input(touch(1, Down, GATE));
    sim.tap("p");
    sim.tap("p");
    sim.input(touch(2, Down, GATE));
    sim.input(touch(2, Up, GATE));
    assert_eq!(sim.chosen(), "Tap:gate");
}

#[test]
fn a_press_is_for_what_it_went_down_on_even_if_the_picture_moves() {
    let inputs = [(0, mouse(Down, GATE)), (50, pose(camera(6.0))), (50, mouse(Up, GATE))];
    assert_eq!(after(&inputs), "Tap:gate");
}

#[test]
fn a_context_menu_is_a_look_that_drops_the_press_which_came_with_it() {
    assert_eq!(after(&[(0, mouse(Menu, GATE))]), "Look:gate");
    assert_eq!(
        after(&[(0, mouse(Down, GATE)), (5, mouse(Menu, GATE)), (50, mouse(Up, GATE))]),
        "Look:gate"
    );
    assert_eq!(after(&[(0, Input::ContextMenu("bell".into()))]), "Look:bell");
}

#[test]
fn a_context_menu_during_a_touch_or_soon_after_is_its_echo() {
    let (down, up) = ((0, touch(1, Down, GATE)), (50, touch(1, Up, GATE)));
    assert_eq!(after(&[down.clone(), (3000, mouse(Menu, GATE))]), "Look:gate");
    for (wait, outcome) in [(800, "Tap:gate"), (801, "Tap:gate Look:gate")] {
        assert_eq!(after(&[down.clone(), up.clone(), (wait, mouse(Menu, GATE))]), outcome);
    }
}

#[test]
fn hovering_is_told_once_for_each_change_and_leaving_once() {
    let moves =
        [GATE, (510.0, 560.0), (100.0, 100.0), (110.0, 100.0)].map(|at| (10, mouse(Move, at)));
    let leaves = [(10, mouse(Leave, GATE)), (10, mouse(Leave, GATE))];
    assert_eq!(after(&[&moves[..], &leaves[..]].concat()), "Hover:gate Hover: Leave:");
}

#[test]
fn a_hotspot_wins_over_the_floor_and_the_nearer_over_the_further() {
    let mut things = things();
    things.push(cube("Move", "Crate", [1.0, 1.0, 4.0]));
    let mut sim = open(shot(garden_of(things)), DIRECT);
    for at in [(460.0, 600.0), (545.0, 580.0), (300.0, 700.0), (500.0, 100.0)] {
        click_at(&mut sim, at);
    }
    assert_eq!(sim.chosen(), "Tap:gate Tap:crate Tap:-2.0,5.0 Tap:");
}

#[test]
fn in_a_flat_scene_the_later_rectangle_is_on_top() {
    let square = |id: &str, x| Hotspot::new(id, "Use", id).rect(Rect::around(x, 0.5, 0.4));
    let mut sim = open(shot(Hotspots::new([square("under", 0.4), square("over", 0.6)])), DIRECT);
    for x in [250.0, 500.0, 900.0] {
        click_at(&mut sim, (x, 600.0));
    }
    assert_eq!(sim.chosen(), "Tap:under Tap:over Tap:");
}

#[test]
fn resting_on_a_hotspot_uses_it_for_a_player_who_dwells() {
    let mut sim = open_stored(garden(), "", r#"{"version":1,"dwell":1000}"#);
    sim.input(mouse(Move, GATE));
    sim.wait(1100);
    assert_eq!(sim.chosen(), "Hover:gate Tap:gate");
}

#[test]
fn a_newcomer_whose_clicks_keep_choosing_nothing_is_asked_how_they_play() {
    let link = || Sim::visit(garden().into(), "new", Vec::new());
    let contact = |sim: &mut Sim, at| {
        let input = |phase| Input::Contact {
            device: Device::Pointer,
            button: 0,
            on_a_button: false,
            phase,
        };
        if !sim.input(input(curbcut::host::Phase::Down)) {
            click_at(sim, at);
        }
        sim.input(input(curbcut::host::Phase::Up));
        sim.wait(500);
        sim.screen().to_owned()
    };
    let mut sim = link();
    assert_eq!(
        [(); 3].map(|()| contact(&mut sim, (50.0, 50.0))),
        ["garden", "garden", "first-run"]
    );
    let mut sim = link();
    assert_eq!(
        [GATE, (50.0, 50.0), (50.0, 50.0), (50.0, 50.0)].map(|at| contact(&mut sim, at)),
        ["garden"; 4]
    );
}

//! Aiming and charging by mouse or finger.

use crate::range::*;
use curbcut::host::{Gesture, Input, Point};
use curbcut::mechanics::{Marker, Mechanic};
use curbcut::{Device, Millis};

const BALL: (f32, f32) = (500.0, 900.0);

fn pulling(mechanic: Mechanic, scheme: &str, form: &str) -> Sim {
    let mut range = Range::new(mechanic);
    range.is_pulled = true;
    open_range(range, scheme, form, "")
}

fn shots(device: Device, path: &[(f32, f32)], millis: Millis) -> Vec<f32> {
    let mut sim = pulling(Mechanic::Aim, "direct", "moving");
    sim.drag(device, None, path, millis);
    sim.wait(millis);
    sim.lift();
    sim.game().shots.iter().map(|it| it.round()).collect()
}

#[test]
fn a_pull_shows_its_shot_and_letting_go_gives_the_angle_and_then_the_power() {
    for (scheme, form) in [("direct", "moving"), ("one-switch", "list"), ("one-switch", "moving")] {
        let mut sim = pulling(Mechanic::Aim, scheme, form);
        sim.drag(Device::Pointer, None, &[(510.0, 890.0), (500.0, 1016.0)], 100);
        sim.wait(3000);
        assert_eq!(sim.marker(), Some(Marker::Pull { angle: 0.0, power: 50.0 }));
        assert!(sim.game().shots.is_empty());
        sim.lift();
        assert_eq!(sim.game().shots, [0.0, 50.0], "{scheme}, {form}");
    }
}

#[test]
fn a_pull_may_start_anywhere_and_go_any_way() {
    assert_eq!(shots(Device::Pointer, &[(300.0, 300.0), (184.0, 300.0)], 400), [90.0, 50.0]);
    assert_eq!(shots(Device::Pointer, &[BALL, (800.0, 600.0)], 400), [-135.0, 100.0]);
}

#[test]
fn a_quick_stroke_goes_forwards_whether_it_is_a_flick_or_a_pull() {
    assert_eq!(shots(Device::Pointer, &[BALL, (500.0, 784.0)], 80), [0.0, 50.0]);
    assert_eq!(shots(Device::Pointer, &[BALL, (500.0, 1016.0)], 80), [0.0, 50.0]);
}

#[test]
fn a_finger_has_full_power_by_the_edge_of_the_frame() {
    assert_eq!(shots(Device::Touch, &[BALL, (500.0, 1000.0)], 400), [0.0, 100.0]);
}

#[test]
fn a_pull_that_is_taken_back_or_interrupted_takes_no_shot() {
    assert!(shots(Device::Touch, &[BALL, (500.0, 990.0), (503.0, 905.0)], 400).is_empty());
    let point = |pointer, gesture| {
        let (device, frame) = (Device::Touch, (1000.0, 1000.0));
        Input::Point(Point { device, pointer, gesture, at: BALL, frame })
    };
    for (input, shots) in [
        (point(1, Gesture::Cancel), 0),
        (point(2, Gesture::Down), 0),
        (Input::Blur, 0),
        (Input::Activate("pause".into()), 0),
        (point(1, Gesture::Menu), 2),
    ] {
        let mut sim = pulling(Mechanic::Aim, "direct", "moving");
        sim.drag(Device::Touch, None, &[BALL, (500.0, 990.0)], 400);
        sim.input(input.clone());
        sim.lift();
        assert_eq!(sim.game().shots.len(), shots, "{input:?}");
    }
}

#[test]
fn a_tap_points_and_one_on_the_ball_only_says_what_to_do() {
    let mut sim = pulling(Mechanic::Aim, "direct", "moving");
    for (at, angle, caption) in [
        ((505.0, 910.0), 0.0, "Pull back and let go to shoot."),
        ((100.0, 900.0), -90.0, "Press Fire when you are ready."),
    ] {
        sim.drag(Device::Touch, None, &[at, (at.0 + 4.0, at.1)], 100);
        sim.lift();
        assert_eq!((marker(&sim), sim.caption()), (angle, caption));
    }
    let legend: Vec<&str> = sim.view().hints.iter().map(|hint| &*hint.does).collect();
    assert_eq!(legend, ["Shoot", "Aim", "Move"]);
    sim.input(Input::Visible(false));
    let again = Sim::with_storage(sim.game().clone(), "", sim.storage());
    assert_eq!((marker(&again), sim.game().shots.len()), (-90.0, 0));
}

#[test]
fn a_pad_turns_all_the_way_round_and_a_sweep_keeps_to_the_arc() {
    let mut sim = pulling(Mechanic::Aim, "direct", "moving");
    sim.hold_for("ArrowRight", 7400);
    assert_eq!(marker(&sim).round(), -149.0);
    let mut sim = pulling(Mechanic::Aim, "one-switch", "moving");
    sim.drag(Device::Pointer, None, &[(100.0, 900.0)], 0);
    sim.lift();
    sim.wait(6000);
    assert!((-40.0..0.0).contains(&marker(&sim)), "{}", marker(&sim));
}

#[test]
fn the_gauge_is_pressed_or_dragged_and_the_button_takes_the_shot() {
    let mut sim = pulling(Mechanic::Charge, "direct", "moving");
    sim.drag(Device::Touch, None, &[(910.0, 700.0)], 0);
    assert_eq!(marker(&sim), 25.0);
    sim.lift();
    sim.drag(Device::Touch, None, &[(900.0, 700.0), (700.0, 300.0)], 100);
    sim.lift();
    assert_eq!((marker(&sim), sim.game().shots.len()), (75.0, 0));
    sim.click("curbcut:fire");
    assert_eq!(sim.game().shots, [75.0]);
}

#[test]
fn a_charge_is_also_taken_by_a_pull_or_beside_a_list_by_the_gauge_alone() {
    for (form, path) in
        [("moving", [(400.0, 500.0), (284.0, 500.0)]), ("list", [(900.0, 500.0); 2])]
    {
        let mut sim = pulling(Mechanic::Charge, "direct", form);
        sim.drag(Device::Pointer, None, &path, 400);
        sim.lift();
        assert_eq!(sim.game().shots, [50.0], "{form}");
    }
}

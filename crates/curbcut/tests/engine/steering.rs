//! Steering, in each of its forms.

use crate::range::{Sim, *};
use crate::support::*;
use curbcut::Device;
use curbcut::host::{Effect, Input, Phase};
use curbcut::mechanics::{Marker, Mechanic, Side};

fn driving(scheme: &str) -> Sim {
    in_motion(Mechanic::Steering, scheme)
}

fn with_a_fork(scheme: &str, form: &str) -> Sim {
    let mut range = Range::new(Mechanic::Steering);
    range.fork = Some(100);
    open_range(range, scheme, form, "")
}

fn armed(sim: &Sim) -> Side {
    match sim.marker() {
        Some(Marker::Armed { side, .. }) => side,
        other => panic!("the marker is {other:?}"),
    }
}

#[test]
fn no_highlight_stays_on_a_button_while_the_switches_steer() {
    let mut sim = driving("two-switch");
    sim.input(Input::Focus(Some("pause".into())));
    let mut paused = sim.clone();
    sim.tap("Enter");
    assert_eq!((sim.highlight(), sim.view().paused), (None, false));

    paused.tap("p");
    paused.click("continue");
    assert_eq!((paused.highlight(), paused.view().paused), (None, false));
}

#[test]
fn a_hold_turns_to_the_armed_side_and_each_release_swaps_it() {
    let mut sim = driving("one-switch");
    let places = [1150, 80, 1150, 1650].map(|held| {
        sim.hold_for("Enter", held);
        (sim.game().across, armed(&sim))
    });
    assert_eq!(
        places,
        [(-10, Side::Right), (-10, Side::Left), (-20, Side::Right), (0, Side::Left)]
    );
    assert_eq!(sim.node("curbcut:armed").unwrap().label, "Hold for Left");
    sim.assert_transcript(
        "
          5.940  down Enter
          7.120  up Enter
          7.120                voice: Hold for Right
          7.360  down Enter
          7.470  up Enter
          7.470                voice: Hold for Left
          7.710  down Enter
          8.890  up Enter
          8.890                voice: Hold for Right
          9.130  down Enter
         10.810  up Enter
         10.810                voice: Hold for Left
        ",
    );
}

#[test]
fn a_pause_a_cancelled_press_and_a_reload_never_swap_the_side() {
    let mut sim = driving("one-switch");
    sim.tap("Enter");
    sim.hold_for("Enter", 5100);
    assert_eq!(sim.screen(), "paused");
    sim.scans_to("continue");
    sim.down("Enter");
    sim.input(Input::Blur);
    sim.up("Enter");
    sim.wait(500);
    sim.input(Input::Visible(false));
    let again = Sim::with_storage(Range::new(Mechanic::Steering), "", sim.storage());
    assert_eq!((armed(&sim), armed(&again)), (Side::Right, Side::Right));
    assert_eq!((again.screen(), again.game().ticks), ("paused", sim.game().ticks));
}

#[test]
fn a_turn_of_two_seconds_does_not_start_the_pause_ring() {
    let mut sim = driving("one-switch");
    sim.hold_for("Enter", 1990);
    assert!(!sim.take_effects().iter().any(|effect| matches!(effect, Effect::Hold(_))));
}

#[test]
fn with_no_press_the_race_freezes_and_offers_pause() {
    let mut sim = driving("one-switch");
    sim.tap("Enter");
    // The 15 s count from the end of "Hold for Right".
    sim.wait(15_500);
    assert_eq!(sim.screen(), "range");
    sim.wait(1000);
    let ticks = sim.game().ticks;
    assert_eq!(sim.menu(), "Continue | Pause");
    sim.wait(30_000);
    assert_eq!(sim.game().ticks, ticks);
}

#[test]
fn a_tap_or_a_click_changes_one_lane_and_a_hold_goes_on_turning() {
    let ways: [(&str, &str, &str); 2] =
        [("two-switch", "Space", "Enter"), ("direct", "ArrowLeft", "ArrowRight")];
    for (scheme, left, right) in ways {
        let mut sim = driving(scheme);
        sim.tap(left);
        sim.wait(2500);
        assert_eq!(sim.game().across, -11);
        sim.hold_for(right, 1500);
        assert_eq!((sim.game().across, sim.marker()), (19, None));
    }
    let mut sim = driving("direct");
    sim.clicks("curbcut:right");
    sim.wait(2500);
    sim.input(pointer(Some("curbcut:left"), Phase::Down));
    sim.wait(1500);
    sim.input(pointer(Some("curbcut:left"), Phase::Up));
    sim.wait(2500);
    assert_eq!(sim.game().across, 10 - 30);
}

#[test]
fn in_the_list_form_the_race_waits_at_a_fork_for_as_long_as_it_takes() {
    for scheme in ["one-switch", "two-switch", "direct"] {
        let mut sim = with_a_fork(scheme, "list");
        sim.wait(600_000);
        assert_eq!(sim.game().ticks, 100);
        sim.clicks("outside");
        assert_eq!(sim.game().picked, [(100, "outside".into())]);
        assert!(sim.game().ticks > 100 && sim.node("outside").is_none());
    }
    let mut sim = with_a_fork("one-switch", "list");
    sim.wait(3000);
    sim.scans_to("outside");
    sim.assert_transcript(
        "
          0.000                voice: Range
          2.800                voice: Bend ahead
          3.800                voice: Inside
          6.300                voice: Outside
          6.710  tap Enter
          6.710                voice: Outside selected
        ",
    );
}

#[test]
fn between_forks_a_press_of_the_switch_stops_the_race() {
    let mut sim = with_a_fork("one-switch", "list");
    sim.tap("Enter");
    assert_eq!(sim.menu(), "Continue | Pause");
}

#[test]
fn in_a_moving_form_a_fork_is_called_once_and_time_runs_on() {
    let mut sim = with_a_fork("direct", "moving");
    sim.wait(20_000);
    assert_eq!(sim.take_transcript().matches("Bend ahead").count(), 1);
    assert_eq!((sim.game().ticks, sim.node("inside")), (400, None));
}

#[test]
fn the_driving_speed_starts_at_the_slow_end() {
    let ticks = ["", "slow", "medium", "fast"].map(|speed| {
        let fields = format!(r#", "driving-speed": "{speed}""#);
        let mut sim = open_range(Range::new(Mechanic::Steering), "direct", "moving", &fields);
        sim.wait(10_000);
        sim.game().ticks
    });
    assert_eq!(ticks, [200, 285, 384, 500]);
}

#[test]
fn a_race_goes_the_same_way_at_any_frame_rate() {
    let outcomes = [1000, 30, 60, 144].map(|rate| {
        let mut sim = open_range(Range::new(Mechanic::Steering), "one-switch", "moving", "");
        for (rest, held) in [(777, 1113), (301, 90), (450, 1734)] {
            wait_in_frames(&mut sim, rate, rest);
            sim.down("Enter");
            wait_in_frames(&mut sim, rate, held);
            sim.up("Enter");
        }
        let mut listed = with_a_fork("one-switch", "list");
        wait_in_frames(&mut listed, rate, 9000);
        (sim.game().across, sim.game().ticks, listed.game().ticks)
    });
    assert_eq!(outcomes, [outcomes[0]; 4]);
    assert!(outcomes[0].0 < -20);
}

#[test]
fn a_race_is_stored_once_a_second_and_at_a_pause() {
    let mut sim = driving("direct");
    sim.wait(10_020);
    let is_progress =
        |it: &Effect| matches!(it, Effect::Save { key, .. } if key == "progress.range");
    assert!((9..=10).contains(&sim.take_effects().into_iter().filter(is_progress).count()));
    sim.tap("p");
    let ticks = format!(r#""ticks":{}"#, sim.game().ticks);
    assert!(sim.stored("progress.range").unwrap().contains(&ticks));
}

#[test]
fn a_slow_tap_only_swaps_the_side() {
    let slow_hands =
        [("", 600), (r#", "driving-speed": "slow""#, 600), (r#", "min-press": 1000"#, 1250)];
    for (fields, held) in slow_hands {
        let mut sim = open_range(Range::new(Mechanic::Steering), "one-switch", "moving", fields);
        sim.hold_for("Enter", held);
        assert_eq!((sim.game().across, armed(&sim)), (0, Side::Right), "{fields}");
    }
}

#[test]
fn every_way_back_to_the_road_gives_the_call_and_the_lane() {
    type Leave = fn(&mut Sim);
    let ways: [Leave; 3] = [
        |sim| {
            sim.tap("p");
            sim.start_afresh();
            sim.input(Input::Activate("continue".into()));
        },
        |sim| {
            sim.input(Input::Visible(false));
            sim.start_afresh();
            sim.input(Input::Visible(true));
        },
        |sim| {
            sim.input(Input::Visible(false));
            *sim = Sim::with_storage(sim.game().clone(), "", sim.storage());
            sim.start_afresh();
            sim.input(Input::Activate("continue".into()));
        },
    ];
    for scheme in ["one-switch", "two-switch", "direct"] {
        for (form, way) in ["list", "moving"].into_iter().flat_map(|it| ways.map(|way| (it, way))) {
            let mut sim = with_a_fork(scheme, form);
            sim.wait(7000);
            way(&mut sim);
            let heard = sim.heard();
            assert_eq!(heard.matches("Bend ahead | Lane 2 of 3").count(), 1, "{scheme}: {heard}");
        }
    }
}

#[test]
fn after_waiting_the_car_stands_until_the_call_and_the_armed_side_have_been_heard() {
    let mut sim = with_a_fork("one-switch", "moving");
    sim.wait(21_000);
    assert_eq!(sim.screen(), "waiting");
    sim.start_afresh();
    let ticks = sim.game().ticks;
    sim.tap("Enter");
    sim.wait(2000);
    assert_eq!(sim.game().ticks, ticks);
    assert_eq!(sim.heard(), "Range | Bend ahead | Lane 2 of 3 | Hold for Left");
    sim.wait(500);
    assert!(sim.game().ticks > ticks);
}

#[test]
fn a_press_that_was_meant_for_the_road_picks_no_lane() {
    // The fork comes at 2.8 s.
    for (down, held) in [(2600, 600), (2850, 80), (3700, 600)] {
        let mut sim = with_a_fork("one-switch", "list");
        sim.wait(down);
        sim.input(surroundings(|it| it.coarse_pointer = true));
        sim.hold_for("Enter", held);
        assert_eq!((sim.screen(), sim.game().picked.len()), ("waiting", 0), "{down}");
    }
    let mut sim = with_a_fork("inverse", "list");
    sim.wait(2850);
    sim.tap("Enter");
    assert_eq!(sim.game().picked, []);
}

#[test]
fn a_second_press_on_continue_neither_pauses_again_nor_picks_a_lane() {
    type Stop = fn(&mut Sim);
    let during_the_call: Stop = |sim| _ = sim.tap("Enter");
    let by_the_list: Stop = |sim| sim.scans_to("pause");
    let on_the_blank_step: Stop = |sim| {
        sim.wait(8000);
        assert_eq!(sim.highlight(), None);
        sim.hold_for("Enter", 5100);
    };
    for stop in [during_the_call, by_the_list, on_the_blank_step] {
        let mut sim = with_a_fork("one-switch", "list");
        sim.wait(3000);
        stop(&mut sim);
        sim.scans_to("continue");
        sim.tap("Enter");
        assert_eq!((sim.screen(), sim.game().picked.len()), ("range", 0));
        let heard = sim.heard();
        assert!(heard.ends_with("Range | Bend ahead | Lane 2 of 3 | Inside"), "{heard}");
        assert_eq!(sim.highlight(), Some("inside"));
    }
}

#[test]
fn a_lane_that_was_highlighted_still_is_after_a_pause() {
    let mut sim = with_a_fork("one-switch", "list");
    sim.wait(7000);
    sim.hold_for("Enter", 5100);
    sim.scans_to("continue");
    assert_eq!(sim.highlight(), Some("outside"));
}

#[test]
fn three_presses_that_change_no_lane_stop_the_car_and_two_do_not() {
    // The first press of two switches goes to the edge of the road.
    for (scheme, presses) in [("one-switch", 3), ("two-switch", 4)] {
        let mut sim = driving(scheme);
        let marker = sim.marker();
        for _ in 0..presses {
            assert_eq!(sim.screen(), "range");
            sim.hold_for("Enter", 300);
            sim.wait(1500);
        }
        assert_eq!(sim.screen(), "waiting", "{scheme}");
        sim.clicks("continue");
        assert_eq!(sim.marker(), marker);
    }
}

#[test]
fn taps_between_turns_never_stop_the_car() {
    let mut sim = driving("one-switch");
    for held in [80, 80, 1500, 1500, 80, 80, 1500] {
        sim.hold_for("Enter", held);
        assert_eq!(sim.screen(), "range");
    }
}

#[test]
fn a_player_with_no_switch_chooses_a_speed_once_before_the_car_moves() {
    for (speed, ticks) in [("super-slow", 20), ("fast", 50)] {
        let mut sim = Sim::open(Range::new(Mechanic::Steering), "scheme=direct");
        sim.wait(60_000);
        assert_eq!((sim.highlight(), sim.game().ticks), (Some("curbcut:speed.super-slow"), 0));
        sim.click(&format!("curbcut:speed.{speed}"));
        let mut later = Sim::with_storage(Range::new(Mechanic::Steering), "", sim.storage());
        later.click("continue");
        let before = later.game().ticks;
        later.wait(1000);
        assert_eq!((later.screen(), later.game().ticks - before), ("range", ticks));
    }
}

#[test]
fn a_press_on_either_side_of_the_picture_changes_one_lane() {
    for device in [Device::Pointer, Device::Touch] {
        let mut sim = driving("direct");
        let lanes = [100.0, 900.0, 600.0, 900.0].map(|x| {
            sim.drag(device, None, &[(x, 500.0)], 0);
            sim.lift();
            sim.wait(2500);
            sim.game().lane()
        });
        assert_eq!(lanes, [0, 1, 2, 2]);
    }
}

//! Steering, in each of its forms.

use crate::range::{Sim, *};
use crate::support::*;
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
fn a_hold_turns_to_the_armed_side_and_each_release_swaps_it() {
    let mut sim = driving("one-switch");
    let places = [650, 80, 650, 1150].map(|held| {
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
          3.740  down Enter
          4.420  up Enter
          4.420                voice: Right
          4.660  down Enter
          4.770  up Enter
          4.770                voice: Left
          5.200  down Enter
          5.690  up Enter
          5.690                voice: Right
          5.930  down Enter
          7.110  up Enter
          7.110                voice: Left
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
    sim.wait(15_000);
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
          3.466                voice: Inside
          5.966                voice: Outside
          6.376  tap Enter
          6.376                voice: Outside selected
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
        for (rest, held) in [(777, 613), (301, 90), (450, 1234)] {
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

//! Aiming, in each of its forms.

use crate::range::{Sim, *};
use crate::support::*;
use curbcut::host::{Effect, Gesture, Input, Phase, Point};
use curbcut::mechanics::{Aim, Marker, Mechanic};
use curbcut::testing::{Hand, Player};
use curbcut::{Cue, Device, Direction, Item, Screen};

fn aiming(scheme: &str, form: &str, fields: &str) -> Sim {
    open_range(Range::new(Mechanic::Aim), scheme, form, fields)
}

#[test]
fn one_switch_fires_along_the_sweep_at_the_angle_that_it_went_down_on() {
    let mut sim = aiming("one-switch", "moving", "");
    sim.wait(10_000);
    let angle = marker(&sim);
    sim.hold_for("Enter", 900);
    assert_eq!((sim.game().shots.len(), (sim.game().shots[0] - angle).abs() < 0.2), (1, true));
    sim.assert_transcript(
        "
          0.000                voice: Range
          0.333                voice: Press when the marker points your way.
          5.366                voice: At the can
         10.000  down Enter
         10.930  up Enter
         10.930                voice: Bang
        ",
    );
}

#[test]
fn two_switches_nudge_and_carry_the_marker_each_way_in_turn() {
    let mut sim = in_motion(Mechanic::Aim, "two-switch");
    let mut angles = Vec::new();
    for held in [80, 80, 1400, 900] {
        sim.hold_for("Space", held);
        sim.wait(3000);
        angles.push(marker(&sim));
    }
    sim.tap("Enter");
    assert_eq!((angles, &sim.game().shots[..]), (vec![2.0, -2.0, 6.0, 2.0], &[2.0][..]));
    sim.assert_transcript(
        "
          6.400  down Space
          6.510  up Space      voice: At the can, then 14 left
          8.110                voice: Next: left
          9.750  down Space
          9.860  up Space
          9.860                voice: At the can, then 18 left
         11.460                voice: Next: right
         13.100  down Space
         14.530  up Space      voice: At the can, then 10 left
         16.130                voice: Next: left
         17.770  down Space
         18.700  up Space      voice: At the can, then 14 left
         20.300                voice: Next: right
         22.050  tap Enter
         22.050                voice: Bang
        ",
    );
}

#[test]
fn taps_alone_reach_every_part_of_the_arc() {
    let mut sim = in_motion(Mechanic::Aim, "two-switch");
    let mut tap = |_| {
        sim.tap("Space");
        marker(&sim).round() as i32
    };
    let mut angles: Vec<i32> = (0..40).map(&mut tap).collect();
    assert_eq!(angles[..5], [2, -2, 4, -4, 6]);
    angles.sort_unstable();
    assert_eq!((angles[0], angles[39]), (-40, 40));
    assert!(angles.array_windows().all(|[less, more]| (1..=4).contains(&(more - less))));
}

#[test]
fn up_and_down_go_to_the_marks_that_are_higher_and_lower_on_the_screen() {
    for side in [1.0, -1.0] {
        let mark = |aim: Aim, it: f32| aim.mark(it * side, Item::new(it.to_string(), "Mark"));
        let aim = Aim::new("a", 90.0 * side - 60.0, 90.0 * side + 60.0);
        let aim = [90.0, 70.0, 110.0].into_iter().fold(aim, mark);
        let mut sim = open(Screen::new("s", "S").aim(aim), DIRECT);
        let angles = ["Up", "Up", "Down", "Down", "Down"].map(|way| {
            sim.tap(&format!("Arrow{way}"));
            sim.marker()
        });
        assert_eq!(
            angles,
            [70.0, 70.0, 90.0, 110.0, 110.0].map(|it| Some(Marker::Angle(it * side)))
        );
    }
}

#[test]
fn a_driven_marker_bounces_off_the_end_and_never_scans_backwards() {
    let mut sim = aiming("two-switch", "moving", r#", "aim-speed": "fast""#);
    sim.hold_for("Space", 400 + 889 + 400);
    assert_eq!((marker(&sim).round(), sim.screen(), sim.highlight()), (22.0, "range", None));
}

#[test]
fn the_speed_starts_at_the_slow_end_and_each_is_faster_than_the_last() {
    let travelled = ["nonsense", "slow", "medium", "fast"].map(|speed| {
        let mut sim = aiming("two-switch", "moving", &format!(r#", "aim-speed": "{speed}""#));
        sim.hold_for("Space", 700);
        marker(&sim)
    });
    assert_eq!(travelled, [2.4, 4.5, 8.1, 13.5]);
    let mut sim = aiming("direct", "auto", "");
    sim.clicks("settings");
    assert!(
        sim.menu().contains("Voice, Default | Aiming, Automatic | Aim Speed, Super Slow | Auto")
    );
}

#[test]
fn holding_select_pauses_and_fires_nothing() {
    for scheme in ["one-switch", "two-switch"] {
        let mut sim = in_motion(Mechanic::Aim, scheme);
        sim.hold_for("Enter", 5100);
        assert_eq!((sim.screen(), sim.game().shots.len()), ("paused", 0));
    }
}

#[test]
fn two_unanswered_sweeps_freeze_the_marker_and_offer_pause() {
    for (fields, sweeps) in [("", 2.0), (r#", "pause-every-cycle": true"#, 1.0)] {
        let mut sim = aiming("one-switch", "moving", fields);
        let (mut swept, mut last) = (0.0, 0.0);
        while sim.screen() == "range" {
            sim.advance();
            swept += (marker(&sim) - std::mem::replace(&mut last, marker(&sim))).abs();
        }
        assert!((swept / 80.0 - sweeps).abs() < 0.01, "{swept}");
        assert_eq!(sim.menu(), "Continue | Pause");
        sim.wait(20_000);
        assert_eq!(marker(&sim), last);
        Hand::new(Player::OneSwitch).late(1500).choose(&mut sim, "pause").unwrap();
        assert_eq!(sim.screen(), "paused");
    }
}

#[test]
fn ticks_rise_and_cross_from_the_left_ear_to_the_right() {
    let mut sim = in_motion(Mechanic::Aim, "direct");
    sim.hold_for("ArrowLeft", 2000);
    sim.take_effects();
    sim.hold_for("ArrowRight", 3200);
    let loudness = |wav: &[u8], ear: usize| -> i64 {
        let frames = wav[44..].chunks(4);
        frames.map(|it| i64::from(i16::from_le_bytes([it[ear], it[ear + 1]])).abs()).sum()
    };
    let (mut steps, mut leanings) = (Vec::new(), Vec::new());
    for effect in sim.take_effects() {
        if let Effect::Play(sound @ curbcut::Sound { cue: Cue::Marker(step), .. }) = effect {
            let wav = sound.wav();
            assert_eq!(wav[22], 2);
            steps.push(step);
            leanings.push(loudness(&wav, 2) * 100 / loudness(&wav, 0));
        }
    }
    assert_eq!(steps, (1..=15).collect::<Vec<_>>());
    assert!(leanings.is_sorted() && leanings[0] < 40 && leanings[14] > 400, "{leanings:?}");
}

#[test]
fn a_player_who_is_late_for_the_targets_name_still_hits_it() {
    let mut sim = in_motion(Mechanic::Aim, "one-switch");
    while !sim.take_transcript().contains("voice: At the can") {
        sim.advance();
    }
    sim.wait(1500);
    sim.tap("Enter");
    assert_eq!(sim.game().shots, [16.0]);
}

#[test]
fn a_switch_player_is_offered_the_forms_once_with_the_list_first() {
    let mut sim = aiming("one-switch", "auto", "");
    assert_eq!(
        sim.menu(),
        "Pick from a List, The game waits | Moving Marker, Needs timing | Pause"
    );
    let mut aside = sim.clone();
    Hand::new(Player::OneSwitch).late(1500).choose(&mut aside, "pause").unwrap();
    assert_eq!(aside.screen(), "paused");
    sim.scans_to("curbcut:form.list bank");
    assert_eq!(sim.game().shots, [-24.5]);
    sim.assert_transcript(
        "
          0.000                voice: How do you want to aim?
          0.410  tap Enter
          0.410                voice: Aiming, Pick from a List
          2.010                voice: Range
          2.343                voice: At the can
          4.843                voice: Off the wall, Risky
          5.253  tap Enter
          5.253                voice: Bang
        ",
    );
    let again = Sim::with_storage(Range::new(Mechanic::Aim), "", sim.storage());
    assert_eq!(again.screen(), "range");
}

#[test]
fn nothing_is_offered_to_a_direct_player_or_under_a_carers_lock() {
    assert!(aiming("direct", "auto", "").node("curbcut:fire").is_some());
    assert!(aiming("one-switch", "auto", r#", "settings-locked": true"#).node("can").is_some());
    assert!(aiming("direct", "auto", r#", "dwell": 1000"#).node("can").is_some());
}

#[test]
fn the_marker_follows_the_list_and_every_other_angle_can_be_picked() {
    let mut sim = aiming("two-switch", "list", "");
    assert_eq!(sim.steps(2), "At the can | Off the wall, Risky");
    assert_eq!(marker(&sim), -24.5);
    for id in ["curbcut:aim.others", "curbcut:step.15"] {
        Player::TwoSwitch.choose(&mut sim, id).unwrap();
    }
    assert_eq!(sim.game().shots, [35.0]);
    assert!(sim.node("can").is_some());
}

#[test]
fn a_pad_nudges_carries_and_jumps_between_marks() {
    let mut sim = in_motion(Mechanic::Aim, "direct");
    sim.tap("ArrowRight");
    assert_eq!(sim.heard(), "At the can, then 15 left");
    sim.hold_for("ArrowLeft", 900);
    assert_eq!(marker(&sim), -15.0);
    sim.touch(Direction::Down);
    assert_eq!((marker(&sim), sim.caption()), (-24.5, "Off the wall, Risky"));
    sim.tap_gamepad(12);
    sim.tap_gamepad(0);
    assert_eq!(sim.game().shots, [16.0]);
}

#[test]
fn a_click_on_the_world_points_the_marker_and_only_the_button_fires() {
    let mut sim = in_motion(Mechanic::Aim, "direct");
    let angles = [(750.0, 900.0 - 433.0), (650.0, 400.0), (0.0, 900.0)].map(|at| {
        let (device, gesture, frame) = (Device::Pointer, Gesture::Down, (1000.0, 1000.0));
        sim.input(Input::Point(Point { device, pointer: 1, gesture, at, frame }));
        sim.input(pointer(None, Phase::Down));
        sim.input(pointer(None, Phase::Up));
        marker(&sim).round()
    });
    assert_eq!((angles, sim.game().shots.len()), ([30.0, 16.0, -40.0], 0));
    sim.clicks("curbcut:right curbcut:fire");
    assert_eq!(sim.game().shots, [-39.0]);
}

#[test]
fn a_carers_click_leaves_the_switch_firing() {
    let mut sim = in_motion(Mechanic::Aim, "two-switch");
    sim.input(Input::Focus(Some("curbcut:gauge.list".into())));
    sim.tap("Enter");
    assert_eq!(sim.game().shots, [0.0]);
}

#[test]
fn a_sweep_gives_the_same_angle_at_any_frame_rate_and_after_a_hidden_tab() {
    let shots = [(1000, 0), (30, 0), (60, 0), (144, 0), (60, 90_000)].map(|(rate, hidden)| {
        let mut sim = aiming("one-switch", "moving", r#", "first-delay": 0"#);
        sim.start_afresh();
        wait_in_frames(&mut sim, rate, 5000);
        for visible in [false, true] {
            sim.input(Input::Visible(visible));
            sim.wait(if visible { 0 } else { hidden });
        }
        wait_in_frames(&mut sim, rate, 4321);
        sim.tap("Enter");
        sim.game().shots[0]
    });
    assert!(shots.iter().all(|&shot| shot == shots[0] && shot != 0.0), "{shots:?}");
}

#[test]
fn a_reload_in_mid_sweep_comes_back_paused_at_the_same_angle() {
    let mut sim = in_motion(Mechanic::Aim, "one-switch");
    sim.wait(1500);
    sim.input(Input::Visible(false));
    let again = Sim::with_storage(Range::new(Mechanic::Aim), "", sim.storage());
    assert_eq!((again.screen(), marker(&again)), ("paused", marker(&sim)));
    assert!(marker(&sim) > 0.0);
}

#[test]
fn a_mistaken_aim_is_refused_with_its_cause() {
    for (aim, cause) in [
        (Aim::new("a", 10.0, -10.0), "least angle first"),
        (Aim::new("a", 0.0, f32::NAN), "1 to 360 degrees"),
        (Aim::new("a", 0.0, 9.0).start(10.0), "\"start\" lies outside"),
        (Aim::new("a", 0.0, 9.0).mark(f32::NAN, Item::new("m", "M")), "\"m\" lies outside"),
        (Aim::new("a", 0.0, 9.0).pull("power"), "needs an origin"),
        (Aim::new("a", 0.0, 9.0).origin(f32::INFINITY, 0.0), "not finite"),
        (Aim::new("a", 0.0, 9.0).mark(1.0, Item::new("m", "")), "no label"),
    ] {
        let transcript = open(Screen::new("s", "S").aim(aim), DIRECT).take_transcript();
        assert!(transcript.contains(cause), "{transcript}");
    }
}

fn starting_on_the_can(fields: &str) -> Sim {
    let mut range = Range::new(Mechanic::Aim);
    range.start = 16.0;
    open_range(range, "one-switch", "moving", fields)
}

#[test]
fn a_sweep_that_starts_or_resumes_on_a_target_names_it_and_lingers() {
    let mut sim = starting_on_the_can("");
    sim.wait(5000);
    assert_eq!(marker(&sim), 16.0);
    sim.assert_transcript(
        "
          0.000                voice: Range
          0.333                voice: Press when the marker points your way.
          3.366                voice: At the can
        ",
    );
    sim.tap("p");
    sim.scans_to("continue");
    sim.take_transcript();
    sim.wait(2200);
    assert!(sim.take_transcript().contains("At the can"));
    assert_eq!(marker(&sim), 16.0);
}

#[test]
fn a_late_press_for_the_last_target_of_a_sweep_still_fires() {
    for speed in ["super-slow", "fast"] {
        let mut sim = starting_on_the_can(&format!(r#", "aim-speed": "{speed}""#));
        // It is met at the start, on the way back, and as the second sweep ends.
        let mut met = 0;
        while met < 3 {
            assert!(sim.advance() && sim.screen() == "range");
            met += sim.cues().iter().filter(|&&cue| cue == Cue::Target).count();
        }
        let mut unanswered = sim.clone();
        sim.wait(1500);
        sim.tap("Enter");
        assert_eq!(sim.game().shots, [16.0]);
        unanswered.wait(2100);
        assert_eq!(unanswered.screen(), "waiting");
    }
}

//! What each thing on the road does, and how a mistake is had back.

use crate::planner::{coast, drive};
use crate::support::*;
use curbcut::host::Input;
use curbcut::testing::Player;
use curbcut_rally::{Control, Ending, Mode, Race};

/// Picks these lanes, and drives on to the decision after them.
fn after(rung: usize, lanes: &[usize]) -> Race {
    let pick = |race: Race, &lane: &usize| coast(race.after([Control::Pick(lane)]));
    lanes.iter().fold(coast(Race::new(rung, Mode::Cruise)), pick)
}

#[test]
fn flags_in_a_row_are_worth_more_until_one_is_missed() {
    assert_eq!(after(0, &[0, 2, 1]).score(), 100 + 200 + 300);
    assert_eq!(after(0, &[0, 1, 1]).score(), 100 + 100);
}

#[test]
fn a_change_of_lane_costs_time_and_the_inside_line_saves_more() {
    assert!(after(0, &[2]).time() > after(0, &[1]).time());
    assert!(after(1, &[0]).time() < after(1, &[1]).time());
}

#[test]
fn a_boost_takes_away_the_next_choice_and_the_wheel() {
    assert_eq!(after(3, &[1]).decision(), Some(2));
    let boosted = after(3, &[]).after([Control::Straight; 320]).after([Control::Left; 60]);
    assert_eq!(boosted.lane(), 1);
}

#[test]
fn a_ramp_is_a_jump_only_when_it_was_lined_up_for() {
    assert_eq!(after(5, &[2, 2]).score(), 400);
    assert_eq!(after(5, &[0, 2]).score(), 0);
}

#[test]
fn a_ford_pays_only_on_muddy_tyres() {
    let gain = |first| {
        let [wet, dry] = [0, 1].map(|lane| after(4, &[first, lane, 2]).time() as i32);
        dry - wet
    };
    assert!(gain(1) > gain(2));
}

#[test]
fn a_short_cut_saves_time_and_ends_the_streak() {
    let (short, long) = (after(8, &[1, 0]), after(8, &[1, 2]));
    assert_eq!((long.time() - short.time(), short.streak(), long.streak()), (20, 0, 2));
}

#[test]
fn the_car_settles_into_the_nearest_lane_and_rests_in_each() {
    let steered = |ticks| {
        let race = after(0, &[0]).after(vec![Control::Right; ticks]);
        race.after([Control::Straight; 20]).lane()
    };
    assert_eq!([4, 7, 34, 38].map(steered), [0, 1, 1, 2]);
}

#[test]
fn a_lane_says_what_it_holds_and_where_it_leads() {
    let sim = &mut on_the_grid(Player::Clicks, LISTED, 3, "Cruise");
    next_gate(sim);
    clicks(sim, "lane:1");
    next_gate(sim);
    let names = ["lane:0", "lane:1", "lane:2"].map(|id| name(sim, id));
    assert_eq!(names, ["Left, Boost to rocks", "Middle, Clear, then flag", "Right, Boost"]);
}

#[test]
fn undo_goes_back_a_decision_at_a_time() {
    let sim = &mut on_the_grid(Player::Clicks, LISTED, 0, "Cruise");
    let mut moments = Vec::new();
    for lane in ["lane:0", "lane:0", "lane:2"] {
        next_gate(sim);
        moments.push(race(sim).clone());
        clicks(sim, lane);
    }
    while let Some(moment) = moments.pop() {
        sim.input(Input::Activate("undo".into()));
        assert_eq!(race(sim), &moment);
    }
    clicks(sim, "pause undo");
    assert_eq!(sim.caption(), "There is no gate to take back. Flag left");
}

#[test]
fn a_wreck_can_be_undone_or_finished_in_cruise() {
    let sim = &mut on_the_grid(Player::Clicks, LISTED, 0, "Pro");
    pick_lanes(sim, |_| 0);
    assert_eq!((screen(sim), race(sim).ending()), ("out", Some(Ending::Wrecked)));

    let undone = &mut sim.clone();
    clicks(undone, "undo");
    assert_eq!((screen(undone), race(undone).decision()), ("race", Some(1)));

    clicks(sim, "cruise");
    pick_lanes(sim, |_| 0);
    assert_eq!(race(sim), &drive(0, Mode::Cruise, |_, _| 0));
}

#[test]
fn the_last_crash_and_the_time_limit_are_announced_first() {
    for (mode, rung, lane, warning, ending) in [
        ("Rally", 8, 1, "last chance", Ending::Wrecked),
        ("Pro", 2, 1, "Ten seconds", Ending::OutOfTime),
    ] {
        let sim = &mut on_the_grid(Player::Clicks, LISTED, rung, mode);
        pick_lanes(sim, |gate| if rung == 2 { [0, 2, 0, 1, 0, 2, 1, 1, 2][gate] } else { lane });
        assert_eq!(race(sim).ending(), Some(ending));
        assert!(sim.take_spoken().iter().any(|said| said.contains(warning)), "{mode}");
    }
}

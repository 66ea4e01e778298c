//! The stages, as data.

use crate::planner::{Goal, best_route, drive};
use curbcut_rally::{Ending, Ground, LANES, Medal, Mode, STAGES};

#[test]
fn both_golds_can_be_won_on_every_stage_with_little_to_spare() {
    for (rung, stage) in STAGES.iter().enumerate() {
        let (time, score) =
            (best_route(rung, Goal::Time).1.time(), best_route(rung, Goal::Score).1.score());
        assert!((time..time + 6).contains(&stage.gold_time), "{}: {time}", stage.id);
        assert!((score - 200..=score).contains(&stage.gold_score), "{}: {score}", stage.id);
        assert!((400..=700).contains(&time), "{}: {time}", stage.id);
    }
}

#[test]
fn the_fastest_route_is_never_the_richest() {
    for (rung, stage) in STAGES.iter().enumerate() {
        let fastest = best_route(rung, Goal::Time).1;
        assert_ne!(stage.score_medal(fastest.score()), Some(Medal::Gold), "{}", stage.id);
    }
}

#[test]
fn every_stage_can_be_cleared_in_the_harder_modes() {
    for rung in 0..STAGES.len() {
        for (mode, goal) in [(Mode::Pro, Goal::Time), (Mode::Rally, Goal::Score)] {
            let route = best_route(rung, goal).0;
            let race = drive(rung, mode, |_, gate| route[&gate]);
            assert_eq!(race.ending(), Some(Ending::Finished), "stage {}, {mode:?}", rung + 1);
        }
    }
}

#[test]
fn picking_the_nearest_clear_lane_wins_no_gold_after_the_first_stage() {
    for (rung, stage) in STAGES.iter().enumerate().skip(1) {
        let race = drive(rung, Mode::Cruise, |race, gate| {
            let is_blocked = |lane: usize| stage.gates[gate].cells[lane].ground != Ground::Clear;
            (0..LANES).min_by_key(|&lane| (is_blocked(lane), lane.abs_diff(race.lane()))).unwrap()
        });
        let medals = [stage.time_medal(race.time()), stage.score_medal(race.score())];
        assert!(!medals.contains(&Some(Medal::Gold)), "{}", stage.id);
    }
}

#[test]
fn cruise_is_finished_even_by_driving_into_everything() {
    for (rung, stage) in STAGES.iter().enumerate() {
        let race = drive(rung, Mode::Cruise, |_, gate| {
            stage.gates[gate].cells.iter().position(|it| it.ground.is_solid()).unwrap_or(1)
        });
        assert_eq!(race.ending(), Some(Ending::Finished), "{}", stage.id);
    }
}

#[test]
fn a_stage_has_8_to_14_gates_and_each_has_a_way_through() {
    for stage in &STAGES {
        assert!((8..=14).contains(&stage.gates.len()), "{}", stage.id);
        assert!(stage.gates.iter().all(|gate| gate.cells.iter().any(|it| !it.ground.is_solid())));
    }
}

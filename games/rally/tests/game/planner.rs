//! Finds good routes by trying every lane, without the engine.

use curbcut_rally::{Control, LANES, Mode, Race};
use std::collections::BTreeMap;

/// The lane to be in at each gate that leaves a choice.
pub type Route = BTreeMap<usize, usize>;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Time,
    Score,
}

/// Drives on until there is a lane to pick, or the run is over.
pub fn coast(mut race: Race) -> Race {
    while race.decision().is_none() && !race.is_over() {
        race = race.after([Control::Straight]);
    }
    race
}

/// Drives a whole stage, picking the lane that `pick` gives for each gate.
pub fn drive(rung: usize, mode: Mode, pick: impl Fn(&Race, usize) -> usize) -> Race {
    let mut race = coast(Race::new(rung, mode));
    while let Some(gate) = race.decision() {
        let lane = pick(&race, gate);
        race = coast(race.after([Control::Pick(lane)]));
    }
    race
}

/// Higher is better. A tenth of a second is worth 20 points of bonus.
fn worth(race: &Race, goal: Goal) -> i64 {
    let (time, score) = (i64::from(race.time()), i64::from(race.score()));
    match goal {
        Goal::Time => -time * 100_000 + score,
        Goal::Score if race.is_over() => score,
        Goal::Score => score - time * 20,
    }
}

/// Keeps the best few ways of coming to each gate in each lane with each streak.
pub fn best_route(rung: usize, goal: Goal) -> (Route, Race) {
    let start = (Route::new(), coast(Race::new(rung, Mode::Cruise)));
    let mut open = BTreeMap::from([((start.1.decision(), 0, 0), vec![start])]);
    let mut finished = Vec::new();
    while let Some(((gate, ..), mut ways)) = open.pop_first() {
        let Some(gate) = gate else {
            finished.extend(ways);
            continue;
        };
        ways.sort_by_key(|(_, race)| -worth(race, goal));
        for ((route, race), lane) in
            ways.iter().take(4).flat_map(|it| (0..LANES).map(move |lane| (it, lane)))
        {
            let (mut route, race) =
                (route.clone(), coast(race.clone().after([Control::Pick(lane)])));
            route.insert(gate, lane);
            let key = (race.decision(), race.lane(), race.streak());
            open.entry(key).or_default().push((route, race));
        }
    }
    finished.into_iter().max_by_key(|(_, race)| worth(race, goal)).unwrap()
}

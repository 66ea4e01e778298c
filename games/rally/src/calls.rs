//! What the co-driver says. Time may be running, so every word has to earn its place.

use crate::car::Hold;
use crate::race::{GO, Passing};
use crate::stage::seconds;
use crate::{Cell, Ground, LANES, Prize, Race};

pub(crate) const LANE_NAMES: [&str; LANES] = ["left", "middle", "right"];

pub(crate) fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// `None` for plain road.
fn name(cell: Cell) -> Option<String> {
    let ground = match cell.ground {
        Ground::Clear => None,
        Ground::Rocks => Some("rocks"),
        Ground::Bales => Some("bales"),
        Ground::Mud => Some("mud"),
        Ground::Ford => Some("ford"),
        Ground::Truck => Some("truck"),
        Ground::Ice => Some("ice"),
        Ground::Boost => Some("boost"),
        Ground::Ramp => Some("ramp"),
        Ground::ShortCut => Some("short cut"),
    };
    let prize = cell.prize.map(|prize| if prize == Prize::Flag { "flag" } else { "lantern" });
    match (prize, ground) {
        (Some(prize), Some("truck")) => Some(format!("{prize} by truck")),
        (Some(prize), Some(ground)) => Some(format!("{prize} in {ground}")),
        _ => prize.or(ground).map(String::from),
    }
}

/// A lane of the coming gate. One that takes the next choice away says where it leads.
fn lane_name(race: &Race, lane: usize) -> Option<String> {
    let mut text = name(race.ahead(0)?.cells[lane])?;
    for skip in 1.. {
        let commits = race.ahead(skip - 1)?.cells[lane].ground.commits();
        let next = race.ahead(skip).filter(|_| commits).and_then(|gate| name(gate.cells[lane]));
        let Some(next) = next else { break };
        text = format!("{text} to {next}");
    }
    Some(text)
}

fn list(names: [Option<String>; LANES]) -> Vec<String> {
    let place = |(name, lane): (Option<String>, &str)| Some(format!("{} {lane}", name?));
    match &names {
        [Some(left), middle, Some(right)] if left == right && middle.as_ref() != Some(left) => {
            let sides = Some(format!("{left} both sides"));
            [sides, place((middle.clone(), LANE_NAMES[1]))].into_iter().flatten().collect()
        }
        _ => names.into_iter().zip(LANE_NAMES).filter_map(place).collect(),
    }
}

/// The coming gate, from left to right: "Left bend, rocks left, flag right".
pub(crate) fn call(race: &Race) -> String {
    let Some(gate) = race.ahead(0) else { return "The finish is next".into() };
    let mut parts = list(std::array::from_fn(|lane| lane_name(race, lane)));
    if let Some(inside) = gate.inside {
        parts.insert(0, format!("{} bend", LANE_NAMES[inside]));
    }
    // A ramp has to be lined up for a gate early.
    let ramp =
        race.ahead(1).and_then(|it| it.cells.iter().position(|it| it.ground == Ground::Ramp));
    if let Some(lane) = ramp.filter(|&lane| !gate.cells[lane].ground.commits()) {
        parts.push(format!("then ramp {}", LANE_NAMES[lane]));
    }
    capital(&parts.join(", "))
}

/// All that bears on picking this lane, for when the race waits.
pub(crate) fn prospect(race: &Race, lane: usize) -> String {
    let Some(gate) = race.ahead(0) else { return String::new() };
    let ground = gate.cells[lane].ground;
    let mut text = lane_name(race, lane).unwrap_or_else(|| "clear".into());
    text += match ground {
        Ground::Ramp if lane == race.lane() && race.is_lined_up => ", lined up",
        Ground::Ramp => ", not lined up",
        Ground::Ford if race.car.mud > 0 => ", washes mud off",
        _ if gate.inside == Some(lane) && !ground.is_solid() => ", inside line",
        _ => "",
    };
    let is_good = |cell: &Cell| {
        cell.prize.is_some()
            || matches!(cell.ground, Ground::Boost | Ground::Ramp | Ground::ShortCut)
    };
    let next = race.ahead(1).map(|gate| gate.cells[lane]).filter(is_good).and_then(name);
    if let Some(next) = next.filter(|_| !ground.commits() && !ground.is_solid()) {
        text = format!("{text}, then {next}");
    }
    capital(&text)
}

pub(crate) fn outcome(race: &Race, passing: &Passing) -> String {
    let crashes_left = race.mode.last_crash().map(|last| last - race.crashes);
    capital(&match (passing.cell.ground, passing.cell.prize) {
        (ground, _) if ground.is_solid() && crashes_left == Some(1) => "crash, last chance".into(),
        (ground, _) if ground.is_solid() => "crash".into(),
        (_, Some(_)) => format!("plus {}", passing.points),
        (Ground::Ramp, _) => if passing.flew { "big air" } else { "just a hop" }.into(),
        (Ground::Ford, _) if passing.washed => "washed".into(),
        (Ground::Clear, _) if passing.saved > 0 => "good line".into(),
        (Ground::Clear, _) if passing.lost_streak => "streak over".into(),
        _ => name(passing.cell).unwrap_or_else(|| "clear".into()),
    })
}

/// For the top bar, so it changes only at a gate.
pub(crate) fn progress(race: &Race) -> String {
    let gates = race.stage().gates.len();
    format!("Gate {} of {gates}, {} points", (race.next + 1).min(gates), race.score())
}

/// The engine gives the lane, and the call while it is open.
pub(crate) fn whereabouts(race: &Race) -> String {
    let mut parts: Vec<String> = Vec::new();
    parts.extend((race.tick < GO).then(|| "On the start line".into()));
    parts.extend(
        race.car.hold.map(|hold| {
            if hold == Hold::Ice { "Sliding on ice" } else { "Held by the boost" }.into()
        }),
    );
    parts.extend(race.decision().is_none().then(|| call(race)));
    if let Some(gate) = race.ahead(1) {
        parts.push(format!("After that, {}", list(gate.cells.map(name)).join(", ")));
    }
    parts.extend((race.streak > 1).then(|| format!("Streak of {}", race.streak)));
    parts.extend((race.car.mud > 0).then(|| "Muddy tyres".into()));
    parts.push(match race.time_left() {
        Some(left) => format!("{} seconds left", left / 10),
        None => format!("{} seconds gone", race.time() / 10),
    });
    let crashes = race.mode.last_crash().map(|last| format!("Crashes, {} of {last}", race.crashes));
    parts.extend(crashes);
    parts.join(". ") + "."
}

/// "52.3 seconds, 4200 points".
pub(crate) fn result(time: u32, score: u32) -> String {
    format!("{} seconds, {score} points", seconds(time))
}

//! What the co-driver says. Time may be running, so every word has to earn its place.

use crate::car::Hold;
use crate::race::{GO, Passing};
use crate::stage::seconds;
use crate::{Cell, Ground, LANES, Prize, Race};
use curbcut::Catalogue;

pub(crate) const LANE_IDS: [&str; LANES] = ["left", "middle", "right"];

/// For the blank `$role`: whether a thing opens its sentence, or follows "to", or neither.
const START: &str = "start";
const TO: &str = "to";
const LATER: &str = "later";

/// One item after another.
pub(crate) fn series(words: &Catalogue, items: impl IntoIterator<Item = String>) -> String {
    let join = |earlier, next| words.fill("series", &[("earlier", &earlier), ("next", &next)]);
    items.into_iter().reduce(join).unwrap_or_default()
}

fn is_plain(cell: Cell) -> bool {
    cell.ground == Ground::Clear && cell.prize.is_none()
}

/// Each prize on each ground is a phrase of its own, such as `thing-flag-mud`.
fn name(words: &Catalogue, cell: Cell, role: &str) -> String {
    let prize = match cell.prize {
        None => "",
        Some(Prize::Flag) => "-flag",
        Some(Prize::Lantern) => "-lantern",
    };
    let ground = match cell.ground {
        Ground::Clear => "",
        Ground::Rocks => "-rocks",
        Ground::Bales => "-bales",
        Ground::Mud => "-mud",
        Ground::Ford => "-ford",
        Ground::Truck => "-truck",
        Ground::Ice => "-ice",
        Ground::Boost => "-boost",
        Ground::Ramp => "-ramp",
        Ground::ShortCut => "-short-cut",
    };
    words.fill(&["thing", prize, ground].concat(), &[("role", &role)])
}

/// What is in a lane of the coming gate, and then what each cell that takes the next choice away leads to.
fn run(race: &Race, lane: usize) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    while cells.last().is_none_or(|cell| cell.ground.commits()) {
        match race.ahead(cells.len()).map(|gate| gate.cells[lane]) {
            Some(cell) if !is_plain(cell) => cells.push(cell),
            _ => break,
        }
    }
    cells
}

/// "Boost to rocks". `None` for plain road.
fn name_of_run(words: &Catalogue, cells: &[Cell], role: &str) -> Option<String> {
    let (&first, rest) = cells.split_first()?;
    Some(rest.iter().fold(name(words, first, role), |thing, &next| {
        words.fill("leads-to", &[("thing", &thing), ("next", &name(words, next, TO))])
    }))
}

/// Each lane that has something in it, from left to right. `role` is that of the first.
fn placed(words: &Catalogue, lanes: &[Vec<Cell>; LANES], mut role: &str) -> Vec<String> {
    let [left, middle, right] = lanes;
    let places = match left == right && middle != left {
        true => &[("call-both-sides", left), ("call-middle", middle)][..],
        false => &[("call-left", left), ("call-middle", middle), ("call-right", right)],
    };
    let mut parts = Vec::new();
    for (key, cells) in places {
        let Some(thing) = name_of_run(words, cells, role) else { continue };
        parts.push(words.fill(key, &[("thing", &thing), ("role", &role)]));
        role = LATER;
    }
    parts
}

/// The coming gate, from left to right: "Left bend, rocks left, flag right".
pub(crate) fn call(words: &Catalogue, race: &Race) -> String {
    let Some(gate) = race.ahead(0) else { return words.phrase("finish-next") };
    let bend = gate.inside.map(|inside| words.phrase(&format!("bend-{}", LANE_IDS[inside])));
    let lanes = std::array::from_fn(|lane| run(race, lane));
    let things = placed(words, &lanes, if bend.is_some() { LATER } else { START });
    // A ramp has to be lined up for a gate early.
    let ramp = race
        .ahead(1)
        .and_then(|next| next.cells.iter().position(|it| it.ground == Ground::Ramp))
        .filter(|&lane| !gate.cells[lane].ground.commits())
        .map(|lane| words.phrase(&format!("then-ramp-{}", LANE_IDS[lane])));
    series(words, bend.into_iter().chain(things).chain(ramp))
}

/// All that bears on picking this lane, for when the race waits.
pub(crate) fn prospect(words: &Catalogue, race: &Race, lane: usize) -> String {
    let Some(gate) = race.ahead(0) else { return String::new() };
    let ground = gate.cells[lane].ground;
    let thing = name_of_run(words, &run(race, lane), START);
    let mut thing = thing.unwrap_or_else(|| words.phrase("clear"));
    let note = match ground {
        Ground::Ramp if lane == race.lane() && race.is_lined_up => Some("lined-up"),
        Ground::Ramp => Some("not-lined-up"),
        Ground::Ford if race.car.mud > 0 => Some("washes-mud"),
        _ if gate.inside == Some(lane) && !ground.is_solid() => Some("inside-line"),
        _ => None,
    };
    if let Some(key) = note {
        thing = words.fill(key, &[("thing", &thing)]);
    }
    let is_good = |cell: &Cell| {
        cell.prize.is_some()
            || matches!(cell.ground, Ground::Boost | Ground::Ramp | Ground::ShortCut)
    };
    match race.ahead(1).map(|gate| gate.cells[lane]).filter(is_good) {
        Some(next) if !ground.commits() && !ground.is_solid() => {
            words.fill("then-comes", &[("thing", &thing), ("next", &name(words, next, LATER))])
        }
        _ => thing,
    }
}

pub(crate) fn outcome(words: &Catalogue, race: &Race, passing: &Passing) -> String {
    let crashes_left = race.mode.last_crash().map(|last| last - race.crashes);
    let key = match (passing.cell.ground, passing.cell.prize) {
        (ground, _) if ground.is_solid() && crashes_left == Some(1) => "outcome-last-chance",
        (ground, _) if ground.is_solid() => "outcome-crash",
        (_, Some(_)) => "outcome-points",
        (Ground::Ramp, _) if passing.flew => "outcome-flew",
        (Ground::Ramp, _) => "outcome-hop",
        (Ground::Ford, _) if passing.washed => "outcome-washed",
        (Ground::Clear, _) if passing.saved > 0 => "outcome-line",
        (Ground::Clear, _) if passing.lost_streak => "outcome-streak-over",
        (Ground::Clear, _) => "clear",
        _ => return name(words, passing.cell, START),
    };
    words.fill(key, &[("points", &passing.points)])
}

/// For the top bar, so it changes only at a gate.
pub(crate) fn progress(words: &Catalogue, race: &Race) -> String {
    let gates = race.stage().gates.len();
    let gate = (race.next + 1).min(gates);
    words.fill("progress", &[("gate", &gate), ("gates", &gates), ("points", &race.score())])
}

/// The engine gives the lane, and the call while it is open.
pub(crate) fn whereabouts(words: &Catalogue, race: &Race) -> String {
    let count = |key, count: u32| words.fill(key, &[("count", &count)]);
    let hold = |hold| words.phrase(if hold == Hold::Ice { "where-ice" } else { "where-boost" });
    let after = race.ahead(1).map(|gate| {
        let lanes = gate.cells.map(|cell| if is_plain(cell) { Vec::new() } else { vec![cell] });
        words.fill("where-after", &[("call", &series(words, placed(words, &lanes, LATER)))])
    });
    let crashes = |most| words.fill("where-crashes", &[("count", &race.crashes), ("most", &most)]);
    let sentences = [
        (race.tick < GO).then(|| words.phrase("where-start")),
        race.car.hold.map(hold),
        race.decision()
            .is_none()
            .then(|| words.fill("where-call", &[("call", &call(words, race))])),
        after,
        (race.streak > 1).then(|| count("where-streak", race.streak)),
        (race.car.mud > 0).then(|| words.phrase("where-muddy")),
        Some(match race.time_left() {
            Some(left) => count("where-time-left", left / 10),
            None => count("where-time-gone", race.time() / 10),
        }),
        race.mode.last_crash().map(crashes),
    ];
    words.sentences(sentences.into_iter().flatten())
}

/// A phrase about a time and a score, such as "52.3 seconds, 4200 points".
pub(crate) fn result(words: &Catalogue, key: &str, time: u32, score: u32) -> String {
    words.fill(key, &[("seconds", &seconds(time)), ("points", &score)])
}

//! What is written over a race.

use super::gates::car_column;
use super::inks::PLATE;
use super::picture::{HEIGHT, Picture};
use super::{font, icons};
use crate::race::{BEAT, GO, Passing};
use crate::stage::seconds;
use crate::{Ending, Ground, Race};
use curbcut::mechanics::Side;

const CELL_WIDTH: i32 = 24;
const CELL_HEIGHT: i32 = 13;
/// For how many ticks the outcome of a gate is shown.
const NOTICE: u32 = 110;

pub(super) fn race(picture: &mut Picture, race: &Race, highlight: Option<usize>) {
    figures(picture, race);
    road_book(picture, race, highlight);
    announce(picture, race);
    if let Some((side, is_turning)) = picture.look.armed.filter(|_| race.ending().is_none()) {
        armed_arrow(picture, car_column(picture, race), side, is_turning);
    }
}

pub(super) fn replay(picture: &mut Picture, race: &Race) {
    figures(picture, race);
    picture.plate(picture.middle - 28, 3, 56, 15, b'w');
    picture.fill(picture.middle - 23, 8, 5, 5, b'r');
    picture.write(picture.middle - 14, 7, "Replay", b'w');
    announce(picture, race);
}

fn figures(picture: &mut Picture, race: &Race) {
    let right = picture.width - 4;
    if picture.is_stark() {
        picture.fill(0, 0, picture.width, 33, PLATE);
    }
    let (label, time) = race.time_left().map_or(("Time", race.time()), |left| ("Left", left));
    picture.write(4, 4, label, b'y');
    picture.write(4, 14, &seconds(time), b'w');
    let hearts = race.mode.last_crash().map_or(0, |last| last.saturating_sub(race.crashes)) as i32;
    for heart in 0..hearts {
        picture.fill(3 + heart * 9, 23, 9, 9, PLATE);
        picture.icon(icons::HEART, 4 + heart * 9, 24, 1);
    }
    let streak = if race.streak > 1 { format!("*{}", race.streak) } else { String::new() };
    let score = race.score().to_string();
    for (y, text, ink) in [(4, "Score", b'y'), (14, &score, b'w'), (24, &streak, b'c')] {
        picture.write(right - font::width(text), y, text, ink);
    }

    let length = race.stage().length();
    let done = (picture.width - 8) * (race.car.along.min(length) / 100) / (length / 100);
    picture.fill(0, HEIGHT - 4, picture.width, 4, PLATE);
    picture.fill(0, HEIGHT - 3, done, 2, b'y');
    picture.chequer(picture.width - 8, HEIGHT - 4, 4, 2, 2);
}

/// The next two gates as signs, the nearer below, and a pointer under the car's lane.
fn road_book(picture: &mut Picture, race: &Race, highlight: Option<usize>) {
    let left = picture.middle - CELL_WIDTH * 3 / 2;
    for skip in [1, 0] {
        let Some(gate) = race.ahead(skip) else { continue };
        let top = 2 + (1 - skip as i32) * (CELL_HEIGHT + 1);
        for (lane, &cell) in gate.cells.iter().enumerate() {
            let x = left + lane as i32 * CELL_WIDTH;
            picture.fill(x, top, CELL_WIDTH - 1, CELL_HEIGHT, PLATE);
            if skip == 0 {
                let border = if highlight == Some(lane) { b'y' } else { b'G' };
                picture.plate(x, top - 1, CELL_WIDTH - 1, CELL_HEIGHT + 2, border);
            }
            let signs = icons::of(cell);
            let first = x + (CELL_WIDTH - 10 * signs.len() as i32) / 2;
            for (sign, index) in signs.into_iter().zip(0..) {
                picture.icon(sign, first + index * 10, top + 2, 1);
            }
        }
        if let Some(inside) = gate.inside {
            let x = picture.middle + (inside as i32 - 1) * (CELL_WIDTH * 3 / 2 + 3) - 1;
            picture.outlined(&arrowhead(x, top + 6, inside as i32 - 1, 4, b'a'));
        }
    }
    if race.ahead(0).is_some() {
        let x = left + race.lane() as i32 * CELL_WIDTH + CELL_WIDTH / 2 - 1;
        let ink = picture.livery[1];
        let pointer = (0..4).flat_map(|row| (-row..=row).map(move |it| (x + it, 32 + row, ink)));
        picture.outlined(&pointer.collect::<Vec<_>>());
    }
}

/// Its base is at `x`, and it points `way`: -1 or 1.
fn arrowhead(x: i32, y: i32, way: i32, length: i32, ink: u8) -> Vec<(i32, i32, u8)> {
    let column = |step: i32| {
        (step + 1 - length..length - step).map(move |down| (x + step * way, y + down, ink))
    };
    (0..length).flat_map(column).collect()
}

/// Over the car, so that it is in view in every lane. It grows a tail while the car is turning.
fn armed_arrow(picture: &mut Picture, car: i32, side: Side, is_turning: bool) {
    let (way, y) = (if side == Side::Left { -1 } else { 1 }, 134);
    let (ink, tail) = if is_turning { (b'w', 12) } else { (b'y', 7) };
    let x = (car + way * 35).clamp(13, picture.width - 14);
    let mut dots = arrowhead(x, y, way, 11, ink);
    dots.extend((1..=tail).flat_map(|back| (-4..=4).map(move |it| (x - back * way, y + it, ink))));
    dots.iter().for_each(|&(x, y, _)| picture.fill(x - 2, y - 2, 5, 5, PLATE));
    dots.iter().for_each(|&(x, y, ink)| picture.dot(x, y, ink));
}

fn notice(passing: &Passing) -> String {
    let word = match passing.cell.ground {
        Ground::Rocks | Ground::Bales => "Crash!",
        Ground::Mud => "Mud",
        Ground::Ford if passing.washed => "Washed",
        Ground::Truck => "Stuck",
        Ground::Ice => "Sliding",
        Ground::Boost => "Boost!",
        Ground::Ramp if passing.flew => "Big air!",
        _ => "",
    };
    let points = (passing.points > 0).then(|| format!("+{}", passing.points));
    let saved = (passing.saved > 0).then(|| format!("-{} sec", seconds(passing.saved)));
    let parts: Vec<_> = [Some(word.to_owned()), points, saved].into_iter().flatten().collect();
    parts.join("  ").trim().into()
}

fn announce(picture: &mut Picture, race: &Race) {
    match (race.ending(), GO.checked_sub(race.tick).filter(|&left| left > 0)) {
        (Some(ending), _) => picture.headline(84, ending_name(ending), 3),
        (_, Some(left)) if left <= 3 * BEAT => {
            picture.headline(84, &left.div_ceil(BEAT).to_string(), 4);
        }
        (_, Some(_)) => picture.headline(90, &format!("Stage {}", race.rung + 1), 2),
        _ if race.tick < GO + BEAT / 2 => picture.headline(84, "Go!", 4),
        _ => {}
    }
    let is_fresh = |passing: &Passing| race.tick < passing.tick + NOTICE && race.ending().is_none();
    let text = race.last.filter(is_fresh).map(|passing| notice(&passing)).unwrap_or_default();
    if !text.is_empty() {
        let width = font::width(&text) + 10;
        picture.plate(picture.middle - width / 2, 42, width, 15, b'y');
        picture.write_centred(picture.middle, 46, &text, b'w');
    }
}

pub(super) fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Finished => "Finish!",
        Ending::Wrecked => "Wrecked",
        Ending::OutOfTime => "Time up",
    }
}

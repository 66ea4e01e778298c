//! What is written over a race.

use super::gates::car_column;
use super::inks::PLATE;
use super::picture::{HEIGHT, Picture};
use super::{Align, icons};
use crate::race::{BEAT, GO, Passing};
use crate::stage::seconds;
use crate::{Ending, Ground, Race};
use curbcut::Catalogue;
use curbcut::mechanics::Side;

const CELL_WIDTH: i32 = 24;
const CELL_HEIGHT: i32 = 13;
/// From the middle to the figures on either side, which leaves room for the signs and a bend's arrow.
const CLEARING: i32 = CELL_WIDTH * 3 / 2 + 10;
/// For how many ticks the outcome of a gate is shown.
const NOTICE: u32 = 110;

pub(super) fn race(
    picture: &mut Picture,
    words: &Catalogue,
    race: &Race,
    highlight: Option<usize>,
) {
    figures(picture, words, race);
    road_book(picture, race, highlight);
    announce(picture, words, race);
    if let Some((side, is_turning)) = picture.look.armed.filter(|_| race.ending().is_none()) {
        armed_arrow(picture, car_column(picture, race), side, is_turning);
    }
}

pub(super) fn replay(picture: &mut Picture, words: &Catalogue, race: &Race) {
    figures(picture, words, race);
    let text = words.phrase("sign-replay");
    let width = Picture::plate_width(&text, 18, 2 * CLEARING - 4);
    let left = picture.middle - width / 2;
    picture.plate(left, 3, width, 15, b'w');
    picture.fill(left + 5, 8, 5, 5, b'r');
    picture.write(left + 14, 7, width - 18, Align::Centre, &text, b'w');
    announce(picture, words, race);
}

fn figures(picture: &mut Picture, words: &Catalogue, race: &Race) {
    let room = picture.middle - CLEARING - 4;
    if picture.is_stark() {
        picture.fill(0, 0, picture.width, 33, PLATE);
    }
    let (key, time) =
        race.time_left().map_or(("sign-time", race.time()), |left| ("sign-time-left", left));
    picture.write(4, 3, room, Align::Left, &words.phrase(key), b'y');
    picture.write(4, 14, room, Align::Left, &clock(words, time), b'w');
    let hearts = race.mode.last_crash().map_or(0, |last| last.saturating_sub(race.crashes)) as i32;
    for heart in 0..hearts {
        picture.fill(3 + heart * 9, 23, 9, 9, PLATE);
        picture.icon(icons::HEART, 4 + heart * 9, 24, 1);
    }
    let streak = if race.streak > 1 { format!("×{}", race.streak) } else { String::new() };
    let (heading, score) = (words.phrase("sign-score"), race.score().to_string());
    for (y, text, ink) in [(3, &heading, b'y'), (14, &score, b'w'), (24, &streak, b'c')] {
        picture.write(picture.width - 4 - room, y, room, Align::Right, text, ink);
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

/// What came of a gate, its points and the time that it saved, side by side.
fn notice(words: &Catalogue, passing: &Passing) -> String {
    let key = match passing.cell.ground {
        Ground::Rocks | Ground::Bales => Some("sign-crash"),
        Ground::Mud => Some("sign-mud"),
        Ground::Ford if passing.washed => Some("sign-washed"),
        Ground::Truck => Some("sign-stuck"),
        Ground::Ice => Some("sign-sliding"),
        Ground::Boost => Some("sign-boost"),
        Ground::Ramp if passing.flew => Some("sign-flew"),
        _ => None,
    };
    let Passing { points, saved, .. } = *passing;
    let parts = [
        key.map(|key| words.phrase(key)),
        (points > 0).then(|| words.fill("sign-points", &[("points", &points)])),
        (saved > 0).then(|| words.fill("sign-saved", &[("seconds", &seconds(saved))])),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ")
}

fn announce(picture: &mut Picture, words: &Catalogue, race: &Race) {
    match (race.ending(), GO.checked_sub(race.tick).filter(|&left| left > 0)) {
        (Some(ending), _) => picture.headline(84, &ending_name(words, ending), 3),
        (_, Some(left)) if left <= 3 * BEAT => {
            picture.headline(84, &left.div_ceil(BEAT).to_string(), 4);
        }
        (_, Some(_)) => picture.headline(90, &stage_number(words, race.rung), 2),
        _ if race.tick < GO + BEAT / 2 => picture.headline(84, &words.phrase("sign-go"), 4),
        _ => {}
    }
    let is_fresh = |passing: &Passing| race.tick < passing.tick + NOTICE && race.ending().is_none();
    let text =
        race.last.filter(is_fresh).map(|passing| notice(words, &passing)).unwrap_or_default();
    if !text.is_empty() {
        let width = Picture::plate_width(&text, 10, picture.width - 8);
        picture.sign(picture.middle, 42, width, &text, b'y');
    }
}

pub(super) fn clock(words: &Catalogue, tenths: u32) -> String {
    words.fill("sign-clock", &[("seconds", &seconds(tenths))])
}

pub(super) fn stage_number(words: &Catalogue, rung: usize) -> String {
    words.fill("sign-stage", &[("number", &(rung + 1))])
}

pub(super) fn ending_name(words: &Catalogue, ending: Ending) -> String {
    words.phrase(match ending {
        Ending::Finished => "sign-finish",
        Ending::Wrecked => "sign-wrecked",
        Ending::OutOfTime => "sign-time-up",
    })
}

//! The garage, and the coach.

use super::figures::{COACH, CUP, LIGHT, TOOL_CHEST, TYRES};
use super::inks::LIVERIES;
use super::picture::{HEIGHT, Picture};
use super::road::{CAR_ROW, View};
use super::vehicle::Pose;
use super::{boards, gates};
use crate::{Driver, STAGES};
use curbcut::Catalogue;

const FLOOR: i32 = 96;
/// From one car to the next.
const BAY: i32 = 57;

fn garage_walls(picture: &mut Picture) {
    let (width, middle) = (picture.width, picture.middle);
    picture.fill(0, 0, width, FLOOR, b'v');
    for course in 0..FLOOR / 8 {
        picture.span(course * 8, 0, width, b'K');
        for brick in 0..=width / 20 {
            picture.fill(brick * 20 + course % 2 * 10, course * 8, 1, 8, b'K');
        }
    }
    picture.fill(0, FLOOR, width, HEIGHT - FLOOR, b'K');
    picture.chequer(0, FLOOR - 8, width / 4 + 1, 2, 4);
    picture.stand(TOOL_CHEST, middle - 112, FLOOR + 12, 1.0);
    picture.stand(TYRES, middle + 110, FLOOR + 12, 1.0);
}

pub(super) fn garage(
    picture: &mut Picture,
    words: &Catalogue,
    files: &[Option<Driver>],
    chosen: usize,
) {
    garage_walls(picture);
    let middle = picture.middle;
    let column = |file: usize| middle + (file as i32 - 1) * BAY;
    let has_beam = !picture.is_stark();
    for row in (50..146_i32).filter(|row| has_beam && (row % 2 == 0 || *row > 122)) {
        let half = 8 + (row - 50) / 4 - (row - 140).max(0).pow(2) / 3;
        picture.dither(row, column(chosen) - half, column(chosen) + half, b'g');
    }
    picture.stand(LIGHT, column(chosen), 48, 1.0);
    for (file, driver) in files.iter().enumerate() {
        let x = column(file);
        picture.livery = if driver.is_some() || file == chosen { LIVERIES[file] } else { *b"dKk" };
        picture.car(x, if file == chosen { 136 } else { 126 }, Pose::default());
        let label = words.fill("sign-file", &[("number", &(file + 1))]);
        picture.sign(x, 143, BAY - 3, &label, if file == chosen { b'y' } else { b'd' });
        // A cup on the shelf for each stage that has been cleared.
        picture.fill(x - 25, 82, 50, 2, b'm');
        for cup in 0..driver.as_ref().map_or(0, Driver::cleared) as i32 {
            picture.stand(CUP, x - 20 + cup % 5 * 10, 81 - cup / 5 * 11, 0.2);
        }
    }
    picture.headline(8, &words.phrase("sign-garage"), 2);
}

/// High in the picture, since her words cover the bottom of it.
fn portrait(picture: &mut Picture, words: &Catalogue, x: i32) {
    picture.plate(x - 41, 3, 82, 88, b'w');
    picture.fill(x - 39, 5, 78, 84, b'v');
    picture.stand(COACH, x, 87, 1.0);
    let name = words.phrase("sign-coach");
    picture.sign(x, 84, Picture::plate_width(&name, 10, 82), &name, b'y');
}

pub(super) fn coach(picture: &mut Picture, words: &Catalogue, rung: usize) {
    let view = View::parked(picture, 1.2);
    picture.landscape(&view);
    gates::gate(picture, &view, &STAGES[rung].gates[1], 0.42, None);
    picture.car(picture.middle, CAR_ROW, Pose { turn: 1, ..Pose::default() });
    portrait(picture, words, picture.middle - 44 - (picture.width - 176) / 3);
}

pub(super) fn podium(picture: &mut Picture, words: &Catalogue) {
    picture.landscape(&View::parked(picture, 0.0));
    picture.car(picture.middle, CAR_ROW, Pose::default());
    boards::confetti(picture);
    portrait(picture, words, picture.middle - 44);
    picture.stand(CUP, picture.middle + 44, 92, 1.6);
}

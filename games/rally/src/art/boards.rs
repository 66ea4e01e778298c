//! The pictures beside the title, the stage list, the modes and a result.

use super::font::Figure;
use super::inks::PLATE;
use super::picture::{HEIGHT, Picture, scatter};
use super::road::{CAR_ROW, View};
use super::shapes::Form::{Ball, Slab};
use super::shapes::Prop;
use super::vehicle::Pose;
use super::{Align, gates, hud, icons};
use crate::{Driver, Ending, Medal, Mode, Race, STAGES};
use curbcut::{Catalogue, Choice};

/// The middle of a stage's picture, where only a strip of it is seen.
pub(super) const PREVIEW_ROW: i32 = 98;
const RIBBON: Prop = &[(Slab, 0, 12, 9, 9, "b"), (Slab, 0, 12, 3, 9, "_w")];
const DISCS: [Prop; 3] = [
    &[(Ball, 0, 0, 15, 15, "wyY")],
    &[(Ball, 0, 0, 15, 15, "wGg")],
    &[(Ball, 0, 0, 15, 15, "sSn")],
];
const NO_DISC: Prop = &[(Ball, 0, 0, 15, 15, "K")];

fn drive_by(picture: &mut Picture, bend: f32, pose: Pose) {
    let view = View::parked(picture, bend);
    picture.landscape(&view);
    picture.car(picture.middle, CAR_ROW, pose);
}

fn darken_all(picture: &mut Picture) {
    (0..HEIGHT).for_each(|row| picture.darken(row, 0, picture.width));
}

pub(super) fn title(picture: &mut Picture, words: &Catalogue) {
    drive_by(picture, 0.9, Pose { turn: 2, has_flames: true, ..Pose::default() });
    picture.fill(picture.middle - 73, 47, 146, 8, b'k');
    picture.chequer(picture.middle - 72, 48, 48, 2, 3);
    picture.headline(10, &words.phrase("sign-title"), 5);
}

/// A medal with its place on it, so that it does not depend on its colour, and a figure beside it.
fn medal(picture: &mut Picture, x: i32, y: i32, medal: Option<Medal>, lines: [&str; 2]) {
    if medal.is_some() {
        picture.stand(RIBBON, x + 8, y + 21, 1.0);
    }
    picture.stand(medal.map_or(NO_DISC, |it| DISCS[it as usize]), x + 8, y + 21, 1.0);
    if let Some(place) = medal.and_then(|medal| Figure::of(&(medal as u8 + 1).to_string())) {
        place.stamp(picture, x + 5, y + 10, PLATE);
    }
    picture.write(x + 21, y + 2, 42, Align::Left, lines[0], b'y');
    picture.write(x + 21, y + 13, 42, Align::Left, lines[1], b'w');
}

/// While the score is being counted it shows how far that has got, and the medals wait.
fn medals(picture: &mut Picture, words: &Catalogue, y: i32, rung: usize, time: u32, score: u32) {
    let (stage, middle) = (&STAGES[rung], picture.middle);
    let count = picture.look.count.unwrap_or(score);
    let [for_time, for_score] =
        [stage.time_medal(time), stage.score_medal(score)].map(|it| it.filter(|_| count == score));
    picture.plate(middle - 70, y, 140, 30, b'G');
    medal(
        picture,
        middle - 62,
        y + 4,
        for_time,
        [&words.phrase("sign-time"), &hud::clock(words, time)],
    );
    medal(picture, middle + 4, y + 4, for_score, [&words.phrase("sign-score"), &count.to_string()]);
}

pub(super) fn preview(picture: &mut Picture, words: &Catalogue, rung: usize, driver: &Driver) {
    let (stage, middle) = (&STAGES[rung], picture.middle);
    let view = View::parked(picture, [0.6, -0.8, 0.3, -0.2][rung % 4]);
    picture.landscape(&view);
    gates::gate(picture, &view, &stage.gates[1], 0.5, None);
    // The lettering keeps to the rows that are seen, and what has no room there is left out.
    let rows = picture.look.rows.unwrap_or(HEIGHT).min(HEIGHT);
    let top = (PREVIEW_ROW - rows / 2).clamp(0, HEIGHT - rows);
    let bottom = if rows >= 72 { top + rows } else { 2 * HEIGHT };
    if let Some(best) = driver.bests[rung] {
        medals(picture, words, bottom - 34, rung, best.time, best.score);
    } else if driver.may_drive(rung) {
        picture.car(middle, CAR_ROW + 4, Pose::default());
    } else {
        darken_all(picture);
        picture.plate(middle - 19, bottom - 41, 38, 37, b'G');
        picture.icon(icons::LOCK, middle - 13, bottom - 36, 3);
    }
    if rows >= 32 {
        picture.headline(top + 3, &hud::stage_number(words, rung), 2);
        picture.write(4, top + 22, picture.width - 8, Align::Centre, &stage.name(words), b'w');
    }
}

pub(super) fn mode(picture: &mut Picture, words: &Catalogue, mode: Mode) {
    let pose = Pose { turn: mode as i32, has_flames: mode == Mode::Pro, ..Pose::default() };
    drive_by(picture, mode as i32 as f32 * 0.5, pose);
    picture.headline(10, &words.phrase(&format!("sign-{}", mode.to_id())), 3);
    let (middle, hearts) = (picture.middle, mode.last_crash().unwrap_or(0) as i32);
    let no_limits = words.phrase("sign-no-limits");
    let width = if hearts == 0 { Picture::plate_width(&no_limits, 12, 160) } else { 72 };
    picture.plate(middle - width / 2, 42, width, 22, b'G');
    for heart in 0..hearts {
        picture.icon(icons::HEART, middle - hearts * 9 + heart * 18 + 2, 46, 2);
    }
    if hearts == 0 {
        picture.write(middle - width / 2 + 5, 49, width - 10, Align::Centre, &no_limits, b'w');
    }
}

pub(super) fn confetti(picture: &mut Picture) {
    for bit in 0..if picture.is_stark() { 0 } else { 70 } {
        let (x, y) = (scatter(bit, picture.width), scatter(bit + 300, 120));
        picture.fill(x, y, 1 + bit % 2, 2 - bit % 2, b"ywrca"[bit as usize % 5]);
    }
}

pub(super) fn result(picture: &mut Picture, words: &Catalogue, race: &Race) {
    match race.ending() {
        Some(Ending::Finished) | None => {
            drive_by(
                picture,
                0.0,
                Pose { turn: -2, is_muddy: race.car.mud > 0, ..Pose::default() },
            );
            confetti(picture);
            picture.headline(10, &words.phrase("sign-stage-clear"), 2);
            medals(picture, words, 34, race.rung, race.time(), race.score());
        }
        Some(ending) => {
            gates::race(picture, race, None);
            darken_all(picture);
            picture.headline(30, &hud::ending_name(words, ending), 3);
        }
    }
}

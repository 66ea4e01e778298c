//! A race in its landscape: what is in the lanes, the car, and what it throws up.

use super::obstacles::*;
use super::picture::{HEIGHT, Picture, scatter};
use super::road::{CAR_ROW, View};
use super::shapes::Prop;
use super::vehicle::Pose;
use crate::car::{FLIGHT, Hold, LANE_WIDTH};
use crate::race::CALL;
use crate::{Gate, Ground, Prize, Race, Stage};

/// A gate is called long before it could be seen, so it is drawn no further off than this.
const NEAREST_FAR: f32 = 3300.0;

fn prop_of(ground: Ground) -> Prop {
    match ground {
        Ground::Clear => &[],
        Ground::Rocks => ROCKS,
        Ground::Bales => BALES,
        Ground::Mud => MUD,
        Ground::Ford => FORD,
        Ground::Truck => TRUCK,
        Ground::Ice => ICE,
        Ground::Boost => BOOST,
        Ground::Ramp => RAMP,
        Ground::ShortCut => SHORT_CUT,
    }
}

/// `None` once it is behind the camera.
fn scale_for(distance: i32) -> Option<f32> {
    let (near, beyond) = (distance.min(CALL) as f32, (distance - CALL).max(0) as f32);
    let seen = near * NEAREST_FAR / (near.max(0.0) + NEAREST_FAR) + beyond * beyond / 700.0;
    (distance > -450).then(|| View::scale_at(seen))
}

pub(super) fn gate(
    picture: &mut Picture,
    view: &View,
    gate: &Gate,
    scale: f32,
    hit: Option<usize>,
) {
    let y = view.row_of(scale);
    for (lane, cell) in gate.cells.iter().enumerate() {
        let lanes = lane as f32 - 1.0;
        // Where the road forks, an island and a dirt track run on from the gate.
        if let Ground::Bales | Ground::ShortCut = cell.ground {
            let ink = if cell.ground == Ground::Bales { b'7' } else { b'm' };
            for row in view.row_of(scale * 0.3)..=y {
                let [left, right] =
                    [-0.5, 0.5].map(|it| view.column(lanes + it, view.scale_of(row)));
                picture.span(row, left, right, ink);
            }
        }
        let x = view.column(lanes, scale);
        if hit != Some(lane) || cell.ground != Ground::Truck {
            picture.stand(prop_of(cell.ground), x, y, scale);
        }
        if let Some(prize) = cell.prize.filter(|_| hit != Some(lane)) {
            picture.stand(if prize == Prize::Flag { FLAG } else { LANTERN }, x, y + 1, scale);
        }
    }
}

/// Paints a lane from the car up to the gate.
fn mark_lane(picture: &mut Picture, view: &View, lane: usize, gate_row: i32) {
    let lanes = lane as f32 - 1.0;
    for row in gate_row..HEIGHT {
        let scale = view.scale_of(row);
        let [left, inner_left, inner_right, right] =
            [-0.47, -0.39, 0.39, 0.47].map(|edge| view.column(lanes + edge, scale));
        if !picture.is_stark() && row % 2 == 0 {
            picture.dither(row, left, right, b'y');
        }
        picture.span(row, left - 1, inner_left + 1, b'k');
        picture.span(row, inner_right - 1, right + 1, b'k');
        picture.span(row, left, inner_left, b'y');
        picture.span(row, inner_right, right, b'y');
    }
}

pub(super) fn race(picture: &mut Picture, race: &Race, highlight: Option<usize>) {
    let (view, car) = (View::behind(race, picture), &race.car);
    picture.landscape(&view);
    let scale_of_gate = |index: usize| scale_for(Stage::place_of(index) - car.along);
    if let Some((next, scale)) = race.ahead(0).zip(scale_of_gate(race.next)) {
        highlight.iter().for_each(|&lane| mark_lane(picture, &view, lane, view.row_of(scale)));
        gate(picture, &view, next, scale, None);
    } else if let Some(scale) = scale_for(race.stage().length() - car.along) {
        picture.gantry(&view, scale);
    }
    if let Some(scale) = scale_for(3200 - car.along) {
        picture.gantry(&view, scale);
    }
    if let Some(passing) = race.last {
        if let Some(scale) = scale_of_gate(race.next - 1) {
            gate(picture, &view, &race.stage().gates[race.next - 1], scale, Some(passing.lane));
        }
        if passing.cell.ground == Ground::Truck && car.slowed.1 > 0 && race.ending().is_none() {
            // It stays just ahead, and then pulls over.
            let aside = (1.0 - car.slowed.1 as f32 / 40.0).max(0.0);
            let (side, scale) = (if passing.lane == 0 { -1.0 } else { 1.0 }, 0.7 + aside * 0.4);
            let x = view.column(passing.lane as f32 - 1.0 + side * aside * 3.0, scale);
            picture.stand(TRUCK, x, view.row_of(scale), scale);
        }
    }
    player(picture, &view, race);
}

/// The column of the car.
pub(super) fn car_column(picture: &Picture, race: &Race) -> i32 {
    View::behind(race, picture).column(race.car.across as f32 / LANE_WIDTH as f32 - 1.0, 1.0)
}

fn player(picture: &mut Picture, view: &View, race: &Race) {
    let (car, x) = (&race.car, car_column(picture, race));
    let is_mid_turn = (48..LANE_WIDTH - 48).contains(&(car.across % LANE_WIDTH));
    let (flight, left) = (FLIGHT as i32, car.airborne as i32);
    let flew = race.last.is_some_and(|passing| passing.flew);
    let pose = Pose {
        turn: if car.turning == 0 {
            view.lean()
        } else {
            car.turning * (1 + i32::from(is_mid_turn))
        },
        height: if flew { left * (flight - left) / 20 } else { left.min(flight / 5 - left) },
        is_muddy: car.mud > 0,
        has_flames: car.hold == Some(Hold::Boost),
    };
    picture.car(x, CAR_ROW, pose);
    if let Some(passing) = race.last.filter(|_| !picture.look.reduced_motion) {
        let inks = match passing.cell.ground {
            Ground::Rocks | Ground::Bales => b"Gdy",
            Ground::Mud => b"nNm",
            Ground::Ford | Ground::Ice => b"wcb",
            _ if passing.cell.prize.is_some() => b"yYw",
            _ => return,
        };
        spray(picture, x, (race.tick - passing.tick) as i32, inks);
    }
}

/// Bits that fly up from the car, and have all landed before the next gate is called.
fn spray(picture: &mut Picture, x: i32, age: i32, inks: &[u8; 3]) {
    for bit in (0..26).filter(|_| age < 32) {
        let (out, up) = (scatter(bit, 50) - 25, 20 + scatter(bit + 40, 26));
        let y = CAR_ROW - 8 - up * age / 10 + age * age / 8;
        let size = 2 + bit % 2;
        picture.fill(x + out + out * age / 12, y, size, size, inks[bit as usize % 3]);
    }
}

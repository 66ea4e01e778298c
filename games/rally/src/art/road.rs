//! The road, a row of pixels at a time, and the scenery beside it.

use super::inks::OUTLINE;
use super::picture::{HEIGHT, Picture, scatter};
use super::sky::Heavens;
use crate::car::{BOOST_SPEED, LANE_WIDTH};
use crate::race::{CALL, TICK_MILLIS};
use crate::stage::GAP;
use crate::{Gate, Race};
use libm::{cosf, powf, sinf};

/// The row that the car stands on, where the scale is 1.
pub(super) const CAR_ROW: i32 = 150;
/// In pixels, at that row.
pub(super) const LANE: f32 = 56.0;
/// How far behind the car the camera is.
const BEHIND: f32 = 1500.0;
/// The length of a pair of stripes, and from one tree to the next. Even a boosted car passes fewer
/// than three a second.
const PERIOD: i32 = 3000;
/// The least time in which a pair of stripes can pass.
pub const STRIPE_MILLIS: u64 = (PERIOD * TICK_MILLIS as i32 / BOOST_SPEED) as u64;
const SIGHT: i32 = 10 * PERIOD;

/// Where the camera is, and how the road lies from there.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    /// How far the scenery has come.
    along: i32,
    /// In lanes, from the middle of the road.
    across: f32,
    /// From -1, a bend to the left, to 1.
    bend: f32,
    heading: f32,
    /// From -1, a dip, to 1.
    slope: f32,
    middle: f32,
}

fn turn(gate: Option<&Gate>) -> f32 {
    gate.and_then(|gate| gate.inside).map_or(0.0, |lane| lane as f32 - 1.0)
}

impl View {
    /// For a picture in which nothing moves.
    pub fn parked(picture: &Picture, bend: f32) -> Self {
        let middle = picture.middle as f32;
        Self { along: 2000, across: 0.0, bend, heading: 0.0, slope: 0.0, middle }
    }

    pub fn behind(race: &Race, picture: &Picture) -> Self {
        let still = Self::parked(picture, turn(race.ahead(0)));
        if picture.look.reduced_motion {
            return still;
        }
        let (along, passed) = (race.car.along, &race.stage().gates[..race.next]);
        let since = (along - race.next as i32 * GAP) as f32;
        let eased = (since / (GAP - CALL) as f32).min(1.0);
        let turned: f32 = passed.iter().map(|gate| turn(Some(gate)) * GAP as f32).sum();
        // The road also wanders, which changes nothing but the view.
        let wander = along as f32 / 6500.0;
        Self {
            along: along + still.along,
            across: (race.car.across as f32 / LANE_WIDTH as f32 - 1.0) * 0.45,
            bend: turn(passed.last()) * (1.0 - eased) + still.bend * eased + 0.3 * sinf(wander),
            heading: (turned + still.bend * since + 1950.0 * (1.0 - cosf(wander))) / 260.0,
            slope: sinf(along as f32 / 9100.0) * picture.land.hills,
            ..still
        }
    }

    pub fn horizon(&self) -> i32 {
        74 - (self.slope * 9.0) as i32
    }

    /// Which way a car that keeps its lane is pointing: -1, 0 or 1.
    pub fn lean(&self) -> i32 {
        (self.bend * 1.6).clamp(-1.0, 1.0) as i32
    }

    fn steepness(&self) -> f32 {
        1.0 - self.slope * 0.17
    }

    /// The scale of something this far ahead of the car.
    pub fn scale_at(distance: f32) -> f32 {
        BEHIND / (BEHIND + distance)
    }

    pub fn row_of(&self, scale: f32) -> i32 {
        self.horizon() + ((CAR_ROW - self.horizon()) as f32 * powf(scale, self.steepness())) as i32
    }

    pub fn scale_of(&self, row: i32) -> f32 {
        let depth = (row - self.horizon()) as f32 / (CAR_ROW - self.horizon()) as f32;
        powf(depth.max(0.001), 1.0 / self.steepness())
    }

    /// The column of a point that is so many lanes right of the middle of the road.
    pub fn column(&self, lanes: f32, scale: f32) -> i32 {
        let far = (1.0 - scale).max(0.0);
        let swing = self.bend * 56.0 * far * far * far;
        (self.middle + swing + (lanes - self.across) * LANE * scale + 0.5).floor() as i32
    }
}

impl Picture {
    /// The sky, the ground, the road and the scenery.
    pub(super) fn landscape(&mut self, view: &View) {
        self.sky(view.horizon(), view.heading as i32);
        for row in view.horizon() + 1..HEIGHT {
            self.road_row(view, row);
        }
        if !self.is_stark() && !self.look.reduced_motion {
            self.grit(view);
        }
        if self.land.heavens == Heavens::Night {
            self.headlamps(view);
        }
        self.scenery(view);
    }

    fn road_row(&mut self, view: &View, row: i32) {
        let scale = view.scale_of(row);
        let place = view.along + (BEHIND / scale - BEHIND) as i32;
        // Far stripes would be thinner than a row, and would shimmer.
        let has_stripes = scale > 0.16 && !self.look.reduced_motion && !self.is_stark();
        let is_odd = has_stripes && place.rem_euclid(PERIOD) < PERIOD / 2;
        let at = |lanes: f32| view.column(lanes, scale);
        self.span(row, 0, self.width, if is_odd { b'8' } else { b'7' });
        let line = self.outline_width();
        self.span(row, at(-1.72), at(1.72), b'O');
        self.span(row, at(-1.6) - line + 1, at(1.6) + line - 1, b';');
        self.span(row, at(-1.52), at(1.52), if is_odd { b':' } else { b'9' });
        if !is_odd && scale > 0.08 {
            for lanes in [-0.5, 0.5] {
                let left = at(lanes - 0.02);
                self.span(row, left, at(lanes + 0.02).max(left + line), b';');
            }
        }
        if self.is_stark() && row == view.horizon() + 1 {
            self.fill(0, row - 1, self.width, 2, OUTLINE);
        }
    }

    /// Specks on the road and tufts beside it, which show the speed.
    fn grit(&mut self, view: &View) {
        const STEP: i32 = 90;
        for speck in view.along / STEP - 2..view.along / STEP + 60 {
            let scale = View::scale_at((speck * STEP - view.along) as f32);
            let lanes = scatter(speck, 800) as f32 / 100.0 - 4.0;
            let (x, y) = (view.column(lanes, scale), view.row_of(scale));
            let size = 1 + (scale * 2.5) as i32;
            if lanes.abs() > 1.8 {
                self.fill(x, y - size, 1, size, b'L');
                self.fill(x + 2, y - size + 1, 1, size - 1, b'l');
            } else {
                self.span(y, x, x + size, b'O');
            }
        }
    }

    fn headlamps(&mut self, view: &View) {
        for row in view.horizon() + 1..HEIGHT {
            let scale = view.scale_of(row);
            let reach = (1.0 - ((scale - 0.56) / 0.44).powi(2)).max(0.0).sqrt();
            let lanes = view.across * 2.2 * scale.min(1.0);
            let (middle, half) = (view.column(lanes, scale), (reach * 46.0) as i32);
            self.darken(row, 0, middle - half);
            self.darken(row, middle + half, self.width);
        }
    }

    fn scenery(&mut self, view: &View) {
        // High contrast keeps the verges bare enough for what is on the road to stand out.
        let sight = if self.is_stark() { 2 * PERIOD } else { SIGHT };
        let step = PERIOD / 2;
        for index in (view.along / step - 1..(view.along + sight) / step).rev() {
            let distance = (index * step - view.along) as f32;
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            let ranks = if self.is_stark() { 1 } else { 3 };
            for rank in (0..ranks).rev().filter(|_| distance > -400.0) {
                let scale = View::scale_at(distance + rank as f32 * 250.0);
                let lanes = 2.3 + rank as f32 * 2.4 + scatter(index * 3 + rank, 70) as f32 / 100.0;
                let props = self.land.props;
                let prop = props[(index + rank * 2).rem_euclid(props.len() as i32) as usize];
                let (x, y) = (view.column(side * lanes, scale), view.row_of(scale));
                self.shadow(x, y, (20.0 * scale) as i32);
                self.stand(prop, x, y, side * scale);
            }
        }
    }

    /// A chequered banner over the road.
    pub(super) fn gantry(&mut self, view: &View, scale: f32) {
        let (left, right) = (view.column(-1.7, scale), view.column(1.7, scale));
        let (foot, size) = (view.row_of(scale), (7.0 * scale).max(1.0) as i32);
        let top = foot - (92.0 * scale) as i32;
        self.fill(left - 1, top - 1, right - left + 2, 3 * size + 2, OUTLINE);
        self.chequer(left, top, (right - left) / size, 3, size);
        for x in [left - size / 2, right - size / 2] {
            self.fill(x - 1, top - 2, size + 2, foot - top + 2, OUTLINE);
            self.fill(x, top - 1, size, foot - top, b'r');
        }
    }
}

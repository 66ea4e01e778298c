//! The sky, and two skylines that slide past at different speeds.

use super::inks::OUTLINE;
use super::picture::{Picture, scatter};
use super::shapes::Form::{Ball, Dome};
use super::shapes::Prop;
use libm::sinf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Skyline {
    Hills,
    Sea,
    Forest,
    Mesas,
    Peaks,
    City,
    Volcano,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heavens {
    Clouds,
    Sun,
    Stars,
    /// Stars and a moon, and a road lit only by headlamps.
    Night,
}

const CLOUD: Prop =
    &[(Dome, -14, 0, 26, 8, "_ww3"), (Dome, 16, 0, 24, 7, "_ww3"), (Dome, 0, 0, 28, 14, "_ww3")];
const SUN: Prop = &[(Ball, 0, -3, 36, 36, "_3"), (Ball, 0, 0, 30, 30, "_*")];
const MOON: Prop = &[(Ball, 0, 0, 16, 16, "_**G"), (Ball, -2, 8, 4, 4, "_G")];
/// After this many pixels the sky comes round again.
const ROUND: i32 = 420;

/// Rises from 0 to half the period, and falls again.
fn zigzag(x: i32, period: i32) -> i32 {
    (x.rem_euclid(period) - period / 2).abs()
}

fn wave(x: i32, length: f32, height: f32) -> i32 {
    (sinf(x as f32 / length) * height + height) as i32
}

impl Skyline {
    /// The far skyline's height, and how much of its top has caught the light or the snow.
    fn far(self, x: i32) -> (i32, i32) {
        let height = match self {
            Self::Hills | Self::Forest => 8 + wave(x, 31.0, 7.0) + wave(x, 13.0, 3.0),
            Self::Sea => wave(x + 30, 37.0, 17.0) + wave(x, 7.0, 2.0) - 12,
            Self::Mesas => (zigzag(x, 124) * 2 - 44).clamp(4, 20 + scatter(x.div_euclid(124), 8)),
            Self::Peaks => zigzag(x, 110) * 3 / 5 + zigzag(x, 38) * 2 / 3 + 2,
            Self::City => 16 + scatter(x.div_euclid(13), 24),
            Self::Volcano => (zigzag(x + 60, 230) * 2 / 3 - 26).clamp(6, 42) + zigzag(x, 10) / 3,
        };
        let cap = match self {
            Self::Peaks => height - 24 + zigzag(x, 12),
            Self::Volcano if height > 38 => 2 + scatter(x.div_euclid(2), 4).pow(3) / 2,
            Self::Volcano => 0,
            _ => 2,
        };
        (height, cap)
    }

    fn near(self, x: i32) -> i32 {
        match self {
            Self::Hills => 2 + wave(x, 23.0, 4.0) + wave(x, 9.0, 1.5),
            Self::Sea => 10,
            Self::Forest => 8 + wave(x, 19.0, 3.0) + (25 - zigzag(x, 10).pow(2)) / 7,
            Self::Mesas => (zigzag(x, 86) - 24).clamp(2, 9),
            Self::Peaks | Self::Volcano => 3 + wave(x, 17.0, 3.0) + zigzag(x, 6),
            Self::City => 7 + scatter(x.div_euclid(18) + 99, 17),
        }
    }
}

impl Picture {
    /// `heading` is how far the near skyline has slid, in pixels.
    pub(super) fn sky(&mut self, horizon: i32, heading: i32) {
        let starts = [0, horizon * 3 / 10, horizon * 11 / 20, horizon * 3 / 4];
        for (top, ink) in starts.into_iter().zip(*b"0123") {
            self.fill(0, top, self.width, horizon + 1 - top, ink);
            for y in [top - 5, top - 2, top - 1].into_iter().filter(|&y| y > 0) {
                self.dither(y, 0, self.width, ink);
            }
        }
        if !self.is_stark() {
            self.heavens(horizon, heading / 4);
        }
        for x in 0..self.width {
            self.skyline(x, horizon, heading);
        }
    }

    fn heavens(&mut self, horizon: i32, heading: i32) {
        let middle = self.middle;
        let slide = |x: i32| (x - heading + ROUND / 2).rem_euclid(ROUND) - ROUND / 2 + middle;
        match self.land.heavens {
            Heavens::Clouds => {
                for cloud in 0..6 {
                    let (y, size) = (22 + scatter(cloud, 26), 6 + scatter(cloud + 9, 6));
                    self.stand(CLOUD, slide(cloud * 70 + 10), y, size as f32 / 10.0);
                }
            }
            Heavens::Sun => self.stand(SUN, slide(52), horizon - 7, 1.0),
            Heavens::Stars | Heavens::Night => {
                for star in 0..90 {
                    let ink = if star % 3 == 0 { b'*' } else { b'3' };
                    self.dot(slide(scatter(star, ROUND)), scatter(star + 500, horizon - 16), ink);
                }
            }
        }
        if self.land.heavens == Heavens::Night {
            self.stand(MOON, slide(62), 44, 1.0);
        }
    }

    fn skyline(&mut self, x: i32, horizon: i32, heading: i32) {
        let skyline = self.land.skyline;
        let (far_x, near_x) = (x - self.middle + heading / 2, x - self.middle + heading);
        let ((far, cap), near) = (skyline.far(far_x), skyline.near(near_x));
        if self.is_stark() {
            let heights = [far.max(0), skyline.far(far_x + 1).0.max(0)];
            let (low, high) = (heights[0].min(heights[1]), heights[0].max(heights[1]));
            return self.fill(x, horizon - high, 2, high - low + 2, OUTLINE);
        }
        self.fill(x, horizon - far, 1, far + 1, b'4');
        self.fill(x, horizon - far, 1, cap.min(far), b'5');
        self.fill(x, horizon - near, 1, near + 1, b'6');
        for up in 0..near - 1 {
            let is_lit = match skyline {
                Skyline::City => near_x % 3 == 0 && up % 4 == 2 && scatter(near_x * 31 + up, 3) > 0,
                Skyline::Sea => up % 2 == 0 && scatter(near_x.div_euclid(5) * 17 + up, 5) == 0,
                _ => false,
            };
            if is_lit {
                self.dot(x, horizon - up, b'3');
            }
        }
    }
}

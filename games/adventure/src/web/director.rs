//! Gets the camera, Ines and the light from where they were to where the game says they are.

use crate::lighting::Lighting;
use crate::motion::Stance;
use crate::picture::View;
use crate::rhythm;
use curbcut::Millis;
use curbcut_adventure::Scene;
use curbcut_adventure::sets::Camera;
use glam::{FloatExt, Vec3};
use std::f32::consts::FRAC_PI_2;

const FADE: f32 = 500.0;
const TURN: f32 = 280.0;
const LIGHT_RISE: f32 = 900.0;
/// For a move that the game does not wait for.
const UNTIMED_GLIDE: f32 = 600.0;
const STROLL_MILLIS_A_METRE: f32 = 480.0;
/// She never turns her back altogether.
const FURTHEST_TURN: f32 = 2.0;
const RESTING_HEADING: f32 = 0.7;

#[derive(Clone, Copy)]
struct Move<T> {
    from: T,
    to: T,
    start: Millis,
    millis: f32,
}

impl<T: Copy + PartialEq> Move<T> {
    fn done(to: T) -> Self {
        Self { from: to, to, start: 0, millis: 0.0 }
    }

    /// Sets off from `from`, unless it is already on its way to `to`.
    fn aim(&mut self, from: T, to: T, start: Millis, millis: f32) {
        if to != self.to {
            *self = Self { from, to, start, millis };
        }
    }

    fn share(&self, now: Millis) -> f32 {
        let passed = now.saturating_sub(self.start) as f32;
        if passed < self.millis { passed / self.millis } else { 1.0 }
    }

    fn eased(&self, now: Millis) -> f32 {
        let share = self.share(now);
        share * share * (3.0 - 2.0 * share)
    }
}

pub struct Director {
    camera: Move<Camera>,
    walk: Move<Vec3>,
    turn: Move<f32>,
    light: Move<Lighting>,
    fade: Move<f32>,
}

impl Director {
    /// Everything in its place at once.
    pub fn cut_to(scene: &Scene<'_>, aspect: f32, lighting: Lighting) -> Self {
        Self {
            camera: Move::done(scene.camera(aspect)),
            walk: Move::done(scene.position),
            turn: Move::done(heading_at_rest(scene)),
            light: Move::done(lighting),
            fade: Move::done(1.0),
        }
    }

    /// It starts well short of black, since a pause may stop the clock there.
    pub fn fade_in(&mut self, now: Millis) {
        self.fade = Move { from: 0.25, to: 1.0, start: now, millis: FADE };
    }

    pub fn follow(&mut self, scene: &Scene<'_>, aspect: f32, lighting: Lighting, now: Millis) {
        let (allowed, place) = (scene.walk.map(|millis| millis as f32), self.place(now));
        let stroll = place.distance(scene.position) * STROLL_MILLIS_A_METRE;
        let glide = allowed.unwrap_or(UNTIMED_GLIDE);
        self.camera.aim(self.camera(now), scene.camera(aspect), now, glide);
        self.walk.aim(place, scene.position, now, allowed.unwrap_or(stroll));
        self.light.aim(self.lighting(now), lighting, now, LIGHT_RISE);
        let heading = match self.walk.share(now) < 0.9 {
            true => heading_along(self.walk.to - self.walk.from),
            false => heading_at_rest(scene),
        };
        self.turn.aim(self.heading(now), heading, now, TURN);
    }

    pub fn is_moving(&self, now: Millis) -> bool {
        let Self { camera, walk, turn, light, fade } = self;
        [camera.share(now), walk.share(now), turn.share(now), light.share(now), fade.share(now)]
            != [1.0; 5]
    }

    pub fn is_view_changing(&self, now: Millis) -> bool {
        self.camera.share(now) < 1.0 || self.light.share(now) < 1.0
    }

    pub fn exposure(&self, now: Millis) -> f32 {
        self.fade.from.lerp(self.fade.to, self.fade.eased(now))
    }

    pub fn view(&self, now: Millis, aspect: f32) -> View {
        let camera = self.camera(now);
        View { matrix: camera.matrix(aspect), eye: camera.eye, lighting: self.lighting(now) }
    }

    pub fn ines(&self, now: Millis) -> Stance {
        let share = self.walk.share(now);
        let walked = share * self.walk.millis / 1000.0;
        let stride = rhythm::stride(walked) * ((1.0 - share) * 6.0).min(1.0);
        Stance { place: self.place(now), heading: self.heading(now), stride }
    }

    fn camera(&self, now: Millis) -> Camera {
        let (Move { from, to, .. }, share) = (self.camera, self.camera.eased(now));
        Camera {
            eye: from.eye.lerp(to.eye, share),
            target: from.target.lerp(to.target, share),
            // Unlike `f32::lerp`, this arrives exactly.
            spread: from.spread * (1.0 - share) + to.spread * share,
        }
    }

    fn place(&self, now: Millis) -> Vec3 {
        self.walk.from.lerp(self.walk.to, self.walk.share(now).midpoint(self.walk.eased(now)))
    }

    fn heading(&self, now: Millis) -> f32 {
        self.turn.from.lerp(self.turn.to, self.turn.eased(now))
    }

    fn lighting(&self, now: Millis) -> Lighting {
        self.light.to.risen_from(&self.light.from, self.light.eased(now))
    }
}

fn heading_along(way: Vec3) -> f32 {
    libm::atan2f(way.x, way.z)
}

/// Towards what she attends to, or else half towards the middle of the stage.
fn heading_at_rest(scene: &Scene<'_>) -> f32 {
    let way =
        scene.attending.and_then(|id| scene.shot.mark(id)).map(|mark| mark.centre - scene.position);
    let inwards = scene.shot.camera.target.x - scene.position.x;
    match way {
        Some(way) if way.with_y(0.0).length() > 0.2 => {
            heading_along(way).clamp(-FURTHEST_TURN, FURTHEST_TURN)
        }
        Some(_) => FRAC_PI_2.copysign(-inwards),
        None => RESTING_HEADING.copysign(inwards),
    }
}

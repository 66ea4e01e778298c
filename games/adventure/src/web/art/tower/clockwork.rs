//! The wheels, the pendulum and the winding drum.

use crate::art::paints::*;
use crate::art::props::{case, lantern, writing};
use crate::art::{mark, under};
use crate::model::{Model, Paint};
use crate::motion::Motion;
use curbcut_adventure::Progress;
use glam::{Vec3, vec3};
use std::f32::consts::TAU;

pub const LAMP: [f32; 3] = [5.45, 2.6, 0.7];
pub const CANDLE: [f32; 3] = [10.25, 1.55, 0.35];
const TEETH_A_METRE: f32 = 36.0;
/// Each wheel's place about the mark, its radius, and which way it turns.
const WHEELS: [(Vec3, f32, f32); 4] = [
    (vec3(-0.4, -0.1, 0.1), 0.62, 1.0),
    (vec3(0.56, -0.4, 0.1), 0.34, -1.0),
    (vec3(0.5, 0.38, -0.02), 0.42, 1.0),
    (vec3(-0.12, 0.72, -0.02), 0.23, -1.0),
];

pub fn build(model: &mut Model, progress: &Progress) {
    let is_running = progress.has("wind-clock");
    let when_running = |motion| if is_running { motion } else { Motion::Fixed };
    model.at(under("works", "wheels"), 0.0, bed);
    card_post(model);
    lumber(model);
    let [x, y, z] = LAMP;
    model.rod(IRON, [x, y + 0.35, z], [x, 4.5, z], 0.012);
    lantern(model, LAMP);

    let [x, _, z] = mark("works", "rod");
    let pivot = vec3(x, 3.0, z);
    model.block(WALNUT, [x - 0.1, x + 0.1], [3.0, 4.5], [z - 0.1, z + 0.1]);
    model.thing(|model| {
        let metal = if progress.has("oil-wheels") { BRASS } else { DULL_BRASS };
        for (offset, radius, way) in WHEELS {
            let (axle, teeth) =
                (Vec3::from(mark("works", "wheels")) + offset, (radius * TEETH_A_METRE).round());
            model.moving(when_running(Motion::Turning { axle, teeth: teeth * way }), |model| {
                model.at(axle, 0.0, |model| wheel(model, metal, radius, teeth));
            });
            model.rod(IRON, axle.with_y(0.5).with_z(-0.7).into(), axle.with_z(-0.7).into(), 0.045);
        }
        model.moving(when_running(Motion::Swinging(pivot)), |model| {
            model.at(pivot, 0.0, |model| pendulum(model, progress.has("hang-bob")));
        });
        model.at(mark("works", "drum"), -0.5, |model| drum(model, is_running));
    });
}

fn bed(model: &mut Model) {
    model.block(LIVERY, [-1.2, 1.15], [0.42, 0.56], [-0.4, 0.3]);
    model.block(BRASS, [-1.2, 1.15], [0.48, 0.5], [0.3, 0.31]);
    for (x, splay) in [(-0.95, -0.2), (0.9, 0.2)] {
        for z in [-0.3, 0.2] {
            model.taper(LIVERY, [x + splay, 0.0, z], [x, 0.45, z], [0.06, 0.1]);
        }
    }
    model.rod(IRON, [-0.12, 2.12, -0.2], [0.25, 2.5, -1.1], 0.035);
}

fn wheel(model: &mut Model, metal: Paint, radius: f32, teeth: f32) {
    model.ring(metal, [0.0; 3], [radius * 0.78, radius], 0.08);
    model.ring(metal, [0.0; 3], [0.0, radius * 0.22], 0.14);
    model.rod(TIN, [0.0, 0.0, -0.3], [0.0, 0.0, 0.12], 0.035);
    for tooth in 0..teeth as u8 {
        model.tilted([0.0; 3], TAU * f32::from(tooth) / teeth, |model| {
            let (root, tip) = (radius - 0.02, radius + 0.07);
            model.slab(
                metal,
                &[[-0.05, root], [0.05, root], [0.025, tip], [-0.025, tip]],
                [-0.035, 0.035],
            );
        });
    }
    for spoke in 0..5_u8 {
        model.tilted([0.0; 3], TAU * f32::from(spoke) / 5.0, |model| {
            model.block(
                metal,
                [radius * -0.06, radius * 0.06],
                [0.0, radius * 0.82],
                [-0.025, 0.025],
            );
        });
    }
}

/// It hangs from the origin.
fn pendulum(model: &mut Model, has_bob: bool) {
    model.ring(BRASS, [0.0; 3], [0.0, 0.13], 0.26);
    model.block(BRASS, [-0.032, 0.032], [-2.2, 0.0], [-0.02, 0.02]);
    model.ring(BRASS, [0.0, -2.28, 0.0], [0.06, 0.1], 0.04);
    if has_bob {
        model.at([0.0, -2.45, 0.05], 0.0, bob);
    }
}

pub fn bob(model: &mut Model) {
    model.ring(BRASS, [0.0; 3], [0.0, 0.28], 0.06);
    model.ball(BRASS, [0.0; 3], [0.24, 0.24, 0.06]);
}

fn drum(model: &mut Model, is_wound: bool) {
    for z in [-0.36, 0.36] {
        model.ring(OAK, [0.0, 0.0, z], [0.0, 0.42], 0.06);
        model.ring(IRON, [0.0, 0.0, z], [0.42, 0.46], 0.08);
        for x in [-0.42, 0.42] {
            model.rod(LIVERY, [x, -0.75, z * 1.25], [0.0, 0.0, z * 1.25], 0.055);
        }
    }
    model.rod(WALNUT, [0.0, 0.0, -0.36], [0.0, 0.0, 0.36], 0.24);
    let (coils, radius) = if is_wound { (7, 0.38) } else { (2, 0.29) };
    for coil in 0..coils {
        model.ring(OATMEAL, [0.0, 0.0, coil as f32 * 0.09 - 0.27], [0.2, radius], 0.075);
    }
    model.rod(OATMEAL, [radius, 0.0, -0.2], [radius, -0.75, -0.2], 0.025);
    model.block(BRASS, [-0.06, 0.06], [-0.06, 0.06], [0.36, 0.64]);
    if is_wound {
        model.rod(TIN, [0.0, 0.0, 0.6], [0.26, 0.3, 0.6], 0.035);
        model.rod(OCHRE, [0.26, 0.3, 0.58], [0.26, 0.3, 0.85], 0.045);
    }
}

/// A ladder to the bell, spare rope, and a candle to wind by.
fn lumber(model: &mut Model) {
    for x in [9.35, 9.85] {
        model.rod(OAK, [x, 0.0, -1.05], [x, 4.5, -1.42], 0.035);
    }
    for rung in 1..13_u8 {
        let (y, z) = (f32::from(rung) * 0.35, -1.05 - f32::from(rung) * 0.029);
        model.rod(OAK, [9.35, y, z], [9.85, y, z], 0.022);
    }
    for (coil, radius) in [(0.0, 0.26), (0.04, 0.31), (0.08, 0.22)] {
        model.ring(
            OATMEAL,
            [4.3 + coil, 2.6 - radius, -1.45 + coil],
            [radius - 0.04, radius],
            0.04,
        );
    }
    model.at([4.3, 0.0, -1.0], 0.2, |model| case(model, TEAL, [0.9, 0.55, 0.55]));
    model.at(CANDLE, 0.0, |model| {
        model.block(OAK, [-0.15, 0.35], [-0.36, -0.31], [-0.2, 0.2]);
        model.lathe(BRASS, [0.0; 3], 8, &[[0.1, -0.31], [0.03, -0.27], [0.05, -0.22]]);
        model.rod(CREAM, [0.0, -0.22, 0.0], [0.0, -0.07, 0.0], 0.028);
        model.ball(FLAME, [0.0; 3], [0.03, 0.07, 0.03]);
    });
}

fn card_post(model: &mut Model) {
    let centre @ [x, _, z] = mark("works", "card");
    model.block(WALNUT, [x - 0.12, x + 0.12], [0.0, 4.5], [z - 0.26, z - 0.02]);
    model.rod(WALNUT, [x, 3.6, z - 0.14], [x + 0.8, 4.5, z - 0.14], 0.08);
    model.thing(|model| {
        model.tilted(centre, 0.06, |model| {
            model.block(CREAM, [-0.28, 0.28], [-0.35, 0.35], [-0.01, 0.0]);
            model.ball(SCARLET, [0.0, 0.28, 0.0], [0.035; 3]);
            model.at([-0.2, 0.14, 0.0], 0.0, |model| writing(model, 0.4, 4, 0.11));
        });
    });
}

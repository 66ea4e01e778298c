//! What is inside the carriage.

use super::DOOR_LAMP;
use crate::art::paints::*;
use crate::art::props::{carpet, case, frame, writing};
use crate::art::{mark, under};
use crate::model::Model;
use crate::motion::Motion;
use curbcut_adventure::Progress;
use glam::Affine3A;
use std::f32::consts::PI;

pub fn furnish(model: &mut Model, progress: &Progress) {
    model.at([-2.9, 0.0, -0.4], 0.0, seat);
    model.at([0.2, 0.0, -0.4], PI, seat);
    table(model);
    luggage(model);
    carpet(model, [WINE, OATMEAL], [-3.2, 1.75], [0.45, 1.2]);
    model.thing(|model| {
        let [x, _, z] = under("carriage", "aisle");
        carpet(model, [PLUM, CREAM], [x - 0.62, x + 0.62], [z - 0.42, z + 0.42]);
        model.at(mark("carriage", "lamp"), 0.0, |model| lamp(model, progress.has("light-lamp")));
        model
            .at(mark("carriage", "book"), -0.25, |model| book(model, !progress.has("find-ticket")));
        if !progress.has("take-letter") {
            model.at(mark("carriage", "letter"), -0.2, letter);
        }
    });
    model.moving(Motion::Backdrop, |model| {
        model.ball(
            if progress.has("take-letter") { FLAME } else { TIN },
            DOOR_LAMP,
            [0.08, 0.1, 0.08],
        );
        model.at(DOOR_LAMP, 0.0, |model| {
            model.wire(BRASS, &[[0.0, -0.08, 0.0], [0.0, -0.2, -0.08], [0.0, -0.15, -0.35]], 0.02);
        });
    });
}

/// It faces right.
fn seat(model: &mut Model) {
    model.block(WALNUT, [-0.36, 0.3], [0.0, 0.3], [-0.66, 0.62]);
    model.slab(WALNUT, &[[-0.4, 0.0], [-0.3, 0.0], [-0.34, 1.3], [-0.42, 1.3]], [-0.68, 0.68]);
    for z in [-0.64, -0.21, 0.22] {
        let cushion = [[-0.3, 0.3], [0.36, 0.3], [0.38, 0.42], [0.32, 0.48], [-0.3, 0.46]];
        model.slab(PLUM, &cushion, [z, z + 0.41]);
        model.slab(
            PLUM,
            &[[-0.32, 0.46], [-0.14, 0.46], [-0.22, 1.16], [-0.34, 1.24]],
            [z, z + 0.41],
        );
    }
    model.rod(BRASS, [-0.38, 1.36, -0.68], [-0.38, 1.36, 0.68], 0.025);
    for z in [-0.68, 0.68] {
        model.ball(BRASS, [-0.38, 1.35, z], [0.05; 3]);
    }
}

fn table(model: &mut Model) {
    model.block(WALNUT, [-2.35, -0.55], [0.66, 0.72], [-1.1, 0.2]);
    let pedestal = [[0.28, 0.0], [0.07, 0.08], [0.05, 0.4], [0.09, 0.5], [0.06, 0.66]];
    model.lathe(WALNUT, [-1.45, 0.0, -0.2], 8, &pedestal);
    model.lathe(CREAM, [-1.45, 0.72, -0.65], 8, &[[0.1, 0.0], [0.04, 0.015], [0.065, 0.11]]);
}

fn luggage(model: &mut Model) {
    for z in [-1.05, -0.9, -0.75] {
        model.rod(BRASS, [-3.35, 1.9, z], [-2.35, 1.9, z], 0.016);
    }
    model.rod(BRASS, [-2.4, 1.9, -0.75], [-2.4, 1.65, -1.1], 0.016);
    model.at([-2.88, 1.92, -0.88], 0.0, |model| case(model, OAK, [0.75, 0.26, 0.36]));
    model.lathe(
        OATMEAL,
        [-2.95, 2.19, -0.88],
        10,
        &[[0.17, 0.0], [0.17, 0.13], [0.19, 0.13], [0.19, 0.18]],
    );

    // A railway poster of the mountain.
    model.at([0.2, 1.85, -1.1], 0.0, |model| {
        frame(model, WALNUT, [-0.19, 0.19], [-0.25, 0.25], 0.0, 0.03);
        model.block(NAVY, [-0.19, 0.19], [-0.25, 0.25], [0.0, 0.01]);
        model.slab(CREAM, &[[-0.19, -0.15], [0.19, -0.15], [0.02, 0.16]], [0.0, 0.02]);
    });
}

fn lamp(model: &mut Model, is_lit: bool) {
    model.moving(Motion::Backdrop, |model| {
        let font = [
            [0.13, -0.31],
            [0.04, -0.25],
            [0.035, -0.17],
            [0.12, -0.11],
            [0.11, -0.05],
            [0.05, 0.0],
        ];
        model.lathe(BRASS, [0.0; 3], 10, &font);
        let chimney = [[0.05, 0.0], [0.11, 0.08], [0.1, 0.15], [0.05, 0.22], [0.045, 0.33]];
        model.lathe(if is_lit { FLAME } else { FROST }, [0.0; 3], 10, &chimney);
        if !is_lit {
            model.ball(PILOT_LIGHT, [0.0, 0.08, 0.1], [0.03, 0.045, 0.03]);
        }
    });
}

/// It leans on Ines's gloves, so that its face can be seen.
fn letter(model: &mut Model) {
    model.placed(Affine3A::from_rotation_x(-0.6), |model| {
        model.block(CREAM, [-0.32, 0.32], [-0.19, 0.21], [-0.01, 0.0]);
        model.block(PLUM, [0.17, 0.28], [0.05, 0.17], [0.0, 0.004]);
        model.at([-0.23, 0.05, 0.0], 0.0, |model| writing(model, 0.36, 3, 0.07));
    });
    model.ball(WINE, [0.0, -0.08, -0.16], [0.2, 0.08, 0.08]);
}

/// It stands on the seat, so that its cover can be seen.
fn book(model: &mut Model, has_ticket: bool) {
    model.placed(Affine3A::from_rotation_x(-0.3), |model| {
        let height = [-0.28, 0.26];
        model.block(TEAL, [-0.21, 0.21], height, [0.04, 0.06]);
        model.block(TEAL, [-0.21, 0.21], height, [-0.06, -0.04]);
        model.block(TEAL, [-0.22, -0.19], height, [-0.06, 0.06]);
        model.block(CREAM, [-0.19, 0.195], [-0.265, 0.245], [-0.04, 0.04]);
        model.block(CREAM, [-0.13, 0.13], [0.11, 0.17], [0.06, 0.064]);
        model.slab(CREAM, &[[-0.14, -0.18], [0.14, -0.18], [0.01, 0.04]], [0.06, 0.064]);
        if has_ticket {
            model.block(OCHRE, [0.02, 0.15], [0.24, 0.39], [0.0, 0.01]);
        }
    });
}

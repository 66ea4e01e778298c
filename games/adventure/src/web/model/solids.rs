//! The simple solids that everything is made of.

use super::{Model, Paint};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// From and to, along one axis.
type Span = [f32; 2];
type Point = [f32; 3];

/// A number from 0 to 1 that looks random, and is always the same for the same seed.
pub fn chance(seed: i32) -> f32 {
    curbcut_sketch::chance(seed as u32, 0) as f32
}

/// The point of the unit circle that is this many turns anticlockwise from the right.
pub fn round(turns: f32) -> Vec2 {
    Vec2::new(libm::cosf(turns * TAU), libm::sinf(turns * TAU))
}

impl Model {
    pub fn block(&mut self, paint: Paint, [left, right]: Span, [low, high]: Span, z: Span) {
        self.slab(paint, &[[left, low], [right, low], [right, high], [left, high]], z);
    }

    /// A convex outline, anticlockwise as the audience sees it, given depth.
    pub fn slab(&mut self, paint: Paint, outline: &[[f32; 2]], [back, front]: Span) {
        let at = |z| outline.iter().map(|&[x, y]| vec3(x, y, z)).collect::<Vec<_>>();
        self.skin(paint, &[at(back), at(front)]);
    }

    /// Joins loops of equal length, each anticlockwise as seen from the next, and caps the ends.
    fn skin(&mut self, paint: Paint, loops: &[Vec<Vec3>]) {
        for pair in loops.windows(2) {
            for this in 0..pair[0].len() {
                let next = (this + 1) % pair[0].len();
                self.face(paint, &[pair[0][this], pair[0][next], pair[1][next], pair[1][this]]);
            }
        }
        self.face(paint, &loops[0].iter().rev().copied().collect::<Vec<_>>());
        self.face(paint, &loops[loops.len() - 1]);
    }

    /// A shape turned about an upright axis, from its radius at each height, going up.
    pub fn lathe(&mut self, paint: Paint, foot: Point, sides: u8, profile: &[[f32; 2]]) {
        let level = |&[radius, y]: &[f32; 2]| {
            let around =
                (0..sides).map(|side| round((f32::from(side) + 0.5) / f32::from(sides)) * radius);
            around.map(|it| Vec3::from(foot) + vec3(it.y, y, it.x)).collect()
        };
        self.skin(paint, &profile.iter().map(level).collect::<Vec<_>>());
    }

    /// A round bar, with a radius for each end.
    pub fn taper(&mut self, paint: Paint, from: Point, to: Point, [first, last]: Span) {
        let way = Vec3::from(to) - Vec3::from(from);
        let turn = Quat::from_rotation_arc(Vec3::Y, way.normalize());
        let sides = (4.0 + first.max(last) * 45.0).min(16.0) as u8;
        self.placed(Affine3A::from_rotation_translation(turn, from.into()), |model| {
            model.lathe(paint, [0.0; 3], sides, &[[first, 0.0], [last, way.length()]]);
        });
    }

    pub fn rod(&mut self, paint: Paint, from: Point, to: Point, radius: f32) {
        self.taper(paint, from, to, [radius; 2]);
    }

    /// A bar that bends at each point.
    pub fn wire(&mut self, paint: Paint, points: &[Point], radius: f32) {
        for pair in points.windows(2) {
            self.rod(paint, pair[0], pair[1], radius);
        }
    }

    pub fn ball(&mut self, paint: Paint, centre: Point, radii: Point) {
        let (sides, bands) = if radii[0] < 0.06 { (5, 3) } else { (9, 6) };
        let profile =
            (0..=bands).map(|band| round(band as f32 / bands as f32 / 2.0 - 0.25).to_array());
        let placing =
            Affine3A::from_translation(centre.into()) * Affine3A::from_scale(radii.into());
        self.placed(placing, |model| {
            model.lathe(paint, [0.0; 3], sides, &profile.collect::<Vec<_>>())
        });
    }

    /// A flat ring that faces the audience, or a disc if its inner radius is 0.
    pub fn ring(&mut self, paint: Paint, centre: Point, [inner, outer]: Span, depth: f32) {
        let sides = (10.0 + outer * 24.0).min(40.0).floor();
        let section =
            [(inner, depth), (outer, depth), (outer, -depth), (inner, -depth), (inner, depth)];
        for side in 0..sides as u8 {
            let [this, next] = [side, side + 1].map(|side| round(f32::from(side) / sides));
            let at = |way: Vec2, (radius, z): (f32, f32)| {
                Vec3::from(centre) + (way * radius).extend(z / 2.0)
            };
            for edge in section.windows(2) {
                let (from, to) = (edge[0], edge[1]);
                self.face(paint, &[at(this, from), at(this, to), at(next, to), at(next, from)]);
            }
        }
    }

    /// The wall between a half circle over `centre` and the height `top`.
    pub fn arch(&mut self, paint: Paint, centre: [f32; 2], radius: f32, top: f32, z: Span) {
        for step in 0..12_u8 {
            let at = |step: u8| Vec2::from(centre) + round(f32::from(step) / 24.0) * radius;
            let (right, left) = (at(step), at(step + 1));
            self.slab(paint, &[left.into(), right.into(), [right.x, top], [left.x, top]], z);
        }
    }

    /// Faceted land, with corners about `step` apart. It takes the second paint where it is steep.
    pub fn land(
        &mut self,
        [level, steep]: [Paint; 2],
        x: Span,
        z: Span,
        step: f32,
        height: &dyn Fn(f32, f32) -> f32,
    ) {
        let corner = |column: i32, row: i32| {
            let stray = |seed| (chance(column * 131 + row * 7919 + seed) - 0.5) * 0.6;
            let (x, z) =
                (x[0] + (column as f32 + stray(0)) * step, z[1] - (row as f32 + stray(50)) * step);
            vec3(x, height(x, z), z)
        };
        for row in 0..((z[1] - z[0]) / step) as i32 {
            for column in 0..((x[1] - x[0]) / step) as i32 {
                for half in [[(0, 0), (1, 0), (1, 1)], [(0, 0), (1, 1), (0, 1)]] {
                    let [a, b, c] = half.map(|(right, back)| corner(column + right, row + back));
                    let is_steep = (b - a).cross(c - a).normalize().y < 0.74;
                    self.face(if is_steep { steep } else { level }, &[a, b, c]);
                }
            }
        }
    }
}

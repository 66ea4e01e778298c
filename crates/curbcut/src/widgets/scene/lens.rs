//! Between the world and the picture, whose points are fractions from its top left.

use crate::hotspots::Point;

/// How far past the frame's edge, in device coordinates, a point still counts as in it.
const FRAME: f32 = 1.05;

/// The rows of a camera's matrix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens([[f32; 4]; 4]);

/// All the points that one point of the picture shows.
pub(super) struct Ray {
    origin: Point,
    heading: Point,
    /// What lies before this is behind the camera.
    start: f32,
}

impl Lens {
    /// For a flat scene, whose world is the picture.
    pub const FLAT: Self = Self([
        [2.0, 0.0, 0.0, -1.0],
        [0.0, -2.0, 0.0, 1.0],
        [0.0, 0.0, 1.0, 0.0],
        [0.0, 0.0, 0.0, 1.0],
    ]);

    /// `None` for a matrix that no camera has.
    pub fn new(columns: &[f32; 16]) -> Option<Self> {
        let rows = [0, 1, 2, 3].map(|row| [0, 4, 8, 12].map(|column| columns[column + row]));
        let is_usable = columns.iter().all(|number| number.is_finite())
            && cross(axis(rows[0]), axis(rows[1])) != [0.0; 3]
            && rows[3] != [0.0; 4];
        is_usable.then_some(Self(rows))
    }

    /// `None` behind the camera, or well outside the frame.
    pub fn project(&self, point: Point) -> Option<(f32, f32)> {
        let [x, y, _, w] = self.0.map(|row| dot(axis(row), point) + row[3]);
        let (x, y) = (x / w, y / w);
        (w > 0.0 && x.abs() <= FRAME && y.abs() <= FRAME).then_some((0.5 + x / 2.0, 0.5 - y / 2.0))
    }

    /// Where the planes of one column and one row of the picture meet. That needs no inverse, so it
    /// suits every convention of depth.
    pub fn ray(&self, x: f32, y: f32) -> Ray {
        let [across, up, depth, w] = self.0;
        let plane = |row: [f32; 4], at: f32| [0, 1, 2, 3].map(|part| row[part] - at * w[part]);
        let (one, other) = (plane(across, 2.0 * x - 1.0), plane(up, 1.0 - 2.0 * y));
        let line = cross(axis(one), axis(other));
        let (first, second) = (cross(axis(other), line), cross(line, axis(one)));
        let origin =
            [0, 1, 2].map(|it| -(one[3] * first[it] + other[3] * second[it]) / dot(line, line));

        let has_perspective = axis(w) != [0.0; 3];
        let ahead = dot(axis(if has_perspective { w } else { depth }), line);
        let heading = line.map(|part| if ahead < 0.0 { -part } else { part });
        let start = match has_perspective {
            true => -(dot(axis(w), origin) + w[3]) / ahead.abs(),
            false => f32::MIN,
        };
        Ray { origin, heading, start }
    }
}

impl Ray {
    /// How far along it enters a box.
    pub fn enters(&self, [least, greatest]: [Point; 2]) -> Option<f32> {
        let (mut near, mut far) = (self.start, f32::MAX);
        for part in 0..3 {
            let (from, heading) = (self.origin[part], self.heading[part]);
            if heading == 0.0 {
                (least[part]..=greatest[part]).contains(&from).then_some(())?;
                continue;
            }
            let (one, other) = ((least[part] - from) / heading, (greatest[part] - from) / heading);
            (near, far) = (near.max(one.min(other)), far.min(one.max(other)));
        }
        (near <= far).then_some(near)
    }

    pub fn meets_floor(&self, height: f32) -> Option<Point> {
        let along = (height - self.origin[1]) / self.heading[1];
        let [x, z] = [0, 2].map(|part| self.origin[part] + along * self.heading[part]);
        (along.is_finite() && along > self.start).then_some([x, height, z])
    }
}

fn axis([x, y, z, _]: [f32; 4]) -> Point {
    [x, y, z]
}

fn dot(one: Point, other: Point) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

fn cross(one: Point, other: Point) -> Point {
    [(1, 2), (2, 0), (0, 1)].map(|(a, b)| one[a] * other[b] - one[b] * other[a])
}

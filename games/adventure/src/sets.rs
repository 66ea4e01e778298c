//! Where everything in the story stands, in metres. The floor is at height 0, and y is up.

use glam::{Mat4, Vec3};

/// The shape of frame that shots are composed for. Any other shows at least as much.
pub const ASPECT: f32 = 1.6;

/// A point of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// What it looks at.
    pub target: Vec3,
    /// Half the frame's width, over the distance.
    pub spread: f32,
}

impl Camera {
    /// From the world to clip space, in a frame that is this many times as wide as it is high.
    pub fn matrix(&self, aspect: f32) -> Mat4 {
        let half_height = self.spread / aspect.min(ASPECT);
        Mat4::perspective_rh_gl(2.0 * libm::atanf(half_height), aspect, 0.3, 200.0)
            * Mat4::look_at_rh(self.eye, self.target, Vec3::Y)
    }
}

/// Where one of the story's things is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The thing's id.
    pub id: &'static str,
    /// The middle of its box.
    pub centre: Vec3,
    /// The box's width, height and depth.
    pub size: Vec3,
}

/// How one of the story's places is seen.
#[derive(Debug, PartialEq)]
pub struct Shot {
    /// The place's id.
    pub id: &'static str,
    /// The camera at rest.
    pub camera: Camera,
    /// Closer cameras for a frame that is higher than it is wide, each until a beat has happened.
    pub upright: &'static [(&'static str, Camera)],
    /// The corners of the floor that can be walked on. Nothing stands in it.
    pub floor: [Vec3; 2],
    /// Where Ines stands at the start of a chapter.
    pub start: Vec3,
    /// Its things.
    pub marks: &'static [Mark],
}

impl Shot {
    /// The shot of this place.
    pub fn of(place: &str) -> &'static Self {
        SHOTS.iter().find(|shot| shot.id == place).unwrap_or(&SHOTS[0])
    }

    /// Where this thing is.
    pub fn mark(&self, id: &str) -> Option<&'static Mark> {
        self.marks.iter().find(|mark| mark.id == id)
    }

    /// The nearest point that can be walked to.
    pub fn nearest_floor(&self, point: Vec3) -> Vec3 {
        point.clamp(self.floor[0], self.floor[1])
    }
}

const fn mark(id: &'static str, centre: [f32; 3], size: [f32; 3]) -> Mark {
    Mark { id, centre: Vec3::from_array(centre), size: Vec3::from_array(size) }
}

const fn camera(eye: [f32; 3], target: [f32; 3], spread: f32) -> Camera {
    Camera { eye: Vec3::from_array(eye), target: Vec3::from_array(target), spread }
}

const fn ground(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, 0.0, z)
}

const PLATFORM_FLOOR: [Vec3; 2] = [ground(-3.4, 0.6), ground(4.9, 2.0)];
const TOWER_CENTRE: [f32; 3] = [11.8, 5.2, -13.0];
const TOWER_SIZE: [f32; 3] = [2.8, 6.0, 2.8];

/// The picture beside the main menu.
pub static POSTER: Shot = Shot {
    id: "poster",
    camera: camera([-4.4, 1.7, 8.4], [0.0, 2.25, 0.0], 0.34),
    upright: &[],
    floor: PLATFORM_FLOOR,
    start: ground(1.25, 1.1),
    marks: &[mark("tower", TOWER_CENTRE, TOWER_SIZE)],
};

/// Every place's shot. Those of one chapter share a world, so the camera can glide between them.
#[rustfmt::skip]
pub static SHOTS: [Shot; 6] = [
    Shot {
        id: "carriage",
        camera: camera([-1.0, 2.15, 8.4], [0.0, 0.95, 0.0], 0.45),
        upright: &[
            ("take-letter", camera([-2.1, 2.15, 8.4], [-1.4, 1.1, 0.0], 0.235)),
            ("show-ticket", camera([-1.3, 2.15, 8.4], [-0.45, 1.05, 0.0], 0.275)),
        ],
        floor: [ground(-2.9, 0.55), ground(2.7, 1.1)],
        start: ground(-2.8, 0.65),
        marks: &[
            mark("lamp", [-2.12, 1.03, -0.35], [0.32, 0.62, 0.32]),
            mark("letter", [-0.98, 0.88, -0.1], [0.66, 0.36, 0.35]),
            mark("window", [-1.2, 1.92, -1.1], [1.7, 1.3, 0.1]),
            mark("book", [0.08, 0.74, 0.0], [0.5, 0.6, 0.36]),
            mark("conductor", [1.3, 0.92, -0.35], [0.6, 1.84, 0.5]),
            mark("aisle", [2.45, 0.02, 0.8], [1.2, 0.04, 0.9]),
            mark("door", [2.8, 1.05, -1.1], [0.9, 2.1, 0.15]),
        ],
    },
    Shot {
        id: "platform",
        camera: camera([-0.8, 2.8, 10.2], [0.6, 1.75, 0.0], 0.5),
        upright: &[],
        floor: PLATFORM_FLOOR,
        start: ground(-2.6, 1.0),
        marks: &[
            mark("timetable", [-3.7, 1.5, -1.0], [0.9, 1.1, 0.1]),
            mark("kettle", [-1.5, 0.68, -0.7], [0.5, 0.42, 0.4]),
            mark("porter", [0.85, 0.98, -0.3], [0.9, 1.96, 0.7]),
            mark("brazier", [2.4, 0.5, -0.2], [0.7, 1.0, 0.7]),
            mark("to-yard", [4.2, 0.1, 1.0], [1.4, 0.2, 1.6]),
        ],
    },
    Shot {
        id: "yard",
        camera: camera([8.6, 2.9, 11.0], [9.3, 2.2, 0.0], 0.53),
        upright: &[],
        floor: [ground(4.6, 0.6), ground(12.8, 2.0)],
        start: ground(6.6, 1.2),
        marks: &[
            mark("to-platform", [5.2, 0.1, 1.0], [1.4, 0.2, 1.6]),
            mark("snowman", [7.9, 0.9, -0.2], [0.9, 1.8, 0.9]),
            mark("drift", [9.8, 0.4, -0.35], [1.9, 0.8, 1.2]),
            mark("gate", [11.7, 0.8, -1.2], [1.4, 1.6, 0.2]),
            mark("tower", TOWER_CENTRE, TOWER_SIZE),
        ],
    },
    Shot {
        id: "parlour",
        camera: camera([-0.7, 2.4, 8.6], [0.2, 1.2, 0.0], 0.46),
        upright: &[],
        floor: [ground(-2.8, 0.6), ground(3.3, 1.5)],
        start: ground(-2.3, 0.9),
        marks: &[
            mark("shelf", [-2.2, 1.85, -1.3], [1.3, 0.7, 0.35]),
            mark("tomas", [-1.0, 0.72, -0.4], [0.9, 1.44, 0.9]),
            mark("teapot", [0.2, 0.82, -0.3], [0.5, 0.36, 0.35]),
            mark("chair", [1.43, 0.65, -0.4], [0.9, 1.3, 0.9]),
            mark("to-works", [2.9, 0.1, 0.9], [1.1, 0.2, 1.2]),
        ],
    },
    Shot {
        id: "works",
        camera: camera([7.6, 2.5, 9.2], [7.1, 1.6, 0.0], 0.47),
        upright: &[],
        floor: [ground(4.2, 0.6), ground(9.8, 1.5)],
        start: ground(5.55, 1.0),
        marks: &[
            mark("to-parlour", [4.3, 0.1, 0.9], [1.1, 0.2, 1.2]),
            mark("card", [4.75, 1.65, -0.45], [0.6, 0.74, 0.1]),
            mark("wheels", [6.75, 1.4, -0.5], [1.9, 1.6, 0.6]),
            mark("rod", [8.3, 1.4, -0.2], [0.5, 2.2, 0.3]),
            mark("drum", [9.5, 0.75, -0.4], [0.9, 0.9, 0.8]),
        ],
    },
    Shot {
        id: "dawn",
        camera: camera([0.2, 2.9, 11.3], [1.3, 1.85, 0.0], 0.52),
        upright: &[],
        floor: PLATFORM_FLOOR,
        start: ground(4.0, 1.0),
        marks: &[
            mark("train", [-2.65, 1.2, -2.5], [1.5, 2.4, 0.9]),
            mark("tomas", [-0.45, 0.88, -0.2], [0.7, 1.76, 0.6]),
            mark("porter", [1.35, 0.98, -0.3], [0.9, 1.96, 0.7]),
            mark("path", TOWER_CENTRE, TOWER_SIZE),
        ],
    },
];

#[rustfmt::skip]
static SCENERY: [Mark; 25] = [
    mark("seat", [-2.9, 0.68, -0.4], [0.8, 1.36, 1.3]),
    mark("table", [-1.45, 0.36, -0.45], [1.8, 0.72, 1.3]),
    mark("rack", [-2.85, 2.1, -0.9], [1.0, 0.55, 0.4]),
    mark("poster", [0.2, 1.85, -1.1], [0.45, 0.56, 0.1]),
    mark("far-window", [1.18, 1.7, -1.1], [0.95, 1.1, 0.1]),

    mark("lamp-room", [-6.2, 1.6, -0.7], [3.0, 3.2, 2.0]),
    mark("trunk", [-5.0, 0.35, 2.1], [1.7, 0.7, 0.7]),
    mark("bench", [-1.5, 0.55, -0.75], [1.7, 1.1, 0.55]),
    mark("name-board", [-1.1, 1.73, -1.6], [1.6, 0.6, 0.1]),
    mark("lamp-post", [-0.15, 2.95, -0.5], [1.2, 1.5, 1.9]),
    mark("lantern", [4.9, 0.95, 0.1], [0.45, 1.9, 0.45]),
    mark("hare", [0.35, 0.42, 6.7], [0.45, 0.5, 0.3]),
    mark("wall", [14.5, 0.55, -1.2], [4.0, 1.1, 0.4]),
    mark("engine", [1.7, 1.3, -3.7], [4.4, 2.6, 2.0]),
    mark("notice", [-3.7, 1.5, -1.0], [0.9, 1.1, 0.1]),
    mark("fire", [2.4, 0.6, -0.2], [0.7, 1.2, 0.7]),
    mark("snowman", [7.9, 0.9, -0.2], [0.9, 1.8, 0.9]),

    mark("workbench", [-2.6, 0.58, -1.2], [1.5, 1.16, 0.6]),
    mark("tower-window", [0.2, 1.95, -1.5], [1.6, 1.5, 0.1]),
    mark("portrait", [1.7, 2.05, -1.5], [0.56, 0.68, 0.1]),
    mark("stove", [2.6, 0.6, -0.9], [0.75, 1.2, 0.75]),
    mark("dial", [7.0, 2.5, -1.6], [3.4, 3.4, 0.1]),
    mark("ladder", [9.6, 2.4, -1.25], [0.6, 4.0, 0.4]),
    mark("bell", [7.2, 5.75, 1.0], [1.4, 1.3, 1.4]),
    mark("stairs", [0.0, -1.9, 1.2], [5.6, 3.0, 1.1]),
];

/// Where a piece of scenery is, in its chapter's world.
pub fn scenery(id: &str) -> Option<&'static Mark> {
    SCENERY.iter().find(|mark| mark.id == id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_in_the_frame_and_a_finger_apart_on_a_small_phone() {
        for shot in &SHOTS {
            let seen =
                |mark: &Mark| shot.camera.matrix(ASPECT).project_point3(mark.centre).truncate();
            for (index, mark) in shot.marks.iter().enumerate() {
                assert!(seen(mark).abs().max_element() < 0.85, "{} is at {}", mark.id, seen(mark));
                for other in &shot.marks[..index] {
                    let apart =
                        ((seen(mark) - seen(other)) * glam::vec2(180.0, 180.0 / ASPECT)).length();
                    assert!(apart >= 50.0, "{} is {apart} px from {}", mark.id, other.id);
                }
            }
        }
    }
}

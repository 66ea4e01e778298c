//! Scenes, dialogue and tallies.

use crate::macros::set;
use crate::readable;
use curbcut::hotspots::{Hotspot, Hotspots, Pose};
use curbcut::{Dialogue, Direction, Rect, Tally};

struct Corners([f32; 3], [f32; 3]);

readable! {
    /// A box in the world, by its least and its greatest corner.
    Box3: Corners = |reader| { min: [f32; 3], max: [f32; 3], } { Corners(min, max) }
}

readable! {
    /// An object, a person or a place to walk to.
    Hotspot: Hotspot = |reader| {
        id: String,
        /// Its button is named by the verb and then the name: "Open Garden gate".
        verb: String,
        name: String,
        /// Its box in the world.
        bounds: Option<Corners>,
        /// Where it is in the world, for when its box is missing or empty.
        position: Option<[f32; 3]>,
        /// Its place in a flat scene, which has no camera.
        rect: Option<Rect>,
        /// A hidden one has no button and cannot be picked, and nor can its children.
        hidden: bool,
        /// Scenery answers a pointer and is listed under Look, but has no button.
        scenery: bool,
        /// Makes it a way out, which is always marked with an arrow in this direction.
        exit: Option<Direction>,
        /// Hotspots that are hidden whenever it is.
        children: Vec<Hotspot>,
    } {
        let mut hotspot =
            Hotspot::new(id, verb, name).hidden(hidden).scenery(scenery).children(children);
        set!(hotspot: position, rect, exit);
        match bounds {
            Some(Corners(least, greatest)) => hotspot.bounds(least, greatest),
            None => hotspot,
        }
    }
}

readable! {
    /// A scene as one shot sees it. The screen's id names the shot.
    Scene: Hotspots = |reader| {
        hotspots: Vec<Hotspot>,
        /// The matrix from the world to clip space, column by column. Without it the scene is flat.
        camera: Option<[f32; 16]>,
        /// Lets a pointer choose a point of the level plane at this y.
        floor: Option<f32>,
        /// Its hotspots keep their focus but refuse to be used, and time runs on.
        busy: bool,
    } {
        let mut scene = Hotspots::new(hotspots).busy(busy);
        set!(scene: camera, floor);
        scene
    }
}

struct Moved(String, Corners);

readable! {
    /// A hotspot that is not where the screen has it.
    Moved: Moved = |reader| { id: String, bounds: Corners, } { Moved(id, bounds) }
}

readable! {
    /// A scene as it has just been drawn, for the hotspots' buttons to follow.
    Pose: Pose = |reader| {
        /// The camera, if it is not the screen's.
        camera: Option<[f32; 16]>,
        moved: Vec<Moved>,
    } {
        let mut pose = Pose::default();
        pose.camera = camera;
        pose.moved = moved.into_iter().map(|Moved(id, it)| (id, [it.0, it.1])).collect();
        pose
    }
}

pub(crate) struct Line(pub String, pub String);

readable! {
    /// A line of story, which is spoken after its speaker's name.
    Line: Line = |reader| { speaker: Option<String>, text: String, } {
        Line(speaker.unwrap_or_default(), text)
    }
}

readable! {
    /// Lines of story.
    Dialogue: Dialogue = |reader| {
        /// The id that is chosen once the player is past the last line, or has skipped.
        done: String,
        lines: Vec<Line>,
    } {
        lines.into_iter().fold(Dialogue::new(done), |all, line| all.line(line.0, line.1))
    }
}

struct Row(String, u32);

readable! {
    /// A row of a tally, which is spoken once it has been counted.
    TallyRow: Row = |reader| { label: String, points: u32, } { Row(label, points) }
}

readable! {
    /// A score that is counted up.
    Tally: Tally = |reader| {
        /// Names the sum of the rows, such as "Score".
        total: String,
        rows: Vec<Row>,
        /// What the total has won. It is kept back until the count is over.
        verdict: Option<String>,
    } {
        let tally = Tally::new(total).verdict(verdict.unwrap_or_default());
        rows.into_iter().fold(tally, |tally, row| tally.row(row.0, row.1))
    }
}

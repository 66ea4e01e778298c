//! Aims, charges and steering.

use crate::macros::{set, turn_on};
use crate::readable;
use crate::values::Words;
use curbcut::Item;
use curbcut::mechanics::{Aim, Charge, Steering};

struct Mark {
    at: f32,
    item: Item,
    is_target: bool,
}

readable! {
    /// A named angle or power, for the player who picks from a list.
    Mark: Mark = |reader| {
        id: String,
        label: String,
        /// Shown and spoken after the label.
        value: Option<Words>,
        /// The angle or the power.
        at: f32,
        /// Has it announced when the marker crosses it. At the slower speeds a sweep lingers there.
        target: bool,
    } {
        let mut item = Item::new(id, label);
        set!(item: value);
        Mark { at, item, is_target: target }
    }
}

struct Point(f32, f32);

readable! {
    /// A point: in cells on a board, and otherwise in fractions of the world's width and height.
    Point: Point = |reader| { x: f32, y: f32, } { Point(x, y) }
}

readable! {
    /// An arc to pick an angle from, in degrees clockwise from up. Its middle is "straight ahead".
    Aim: Aim = |reader| {
        id: String,
        min: f32,
        max: f32,
        /// Starts the marker here, and not straight ahead.
        start: Option<f32>,
        /// Where the shot starts, so that a click or a tap on the world can point it.
        origin: Option<Point>,
        /// Lets a pointer pull back and let go. The game gets "aimed", and then "charged" with this id.
        pull: Option<String>,
        /// Lets a pad or a pointer turn past the ends of the arc. Lists and switches keep to it.
        all_round: bool,
        /// Names the button that takes the shot, in place of "Fire".
        verb: Option<String>,
        /// Give enough of them to play well, in a fixed order.
        marks: Vec<Mark>,
    } {
        let mut aim = Aim::new(id, min, max);
        set!(aim: start, pull, verb);
        turn_on!(aim: all_round);
        if let Some(Point(x, y)) = origin {
            aim = aim.origin(x, y);
        }
        marks.into_iter().fold(aim, |aim, Mark { at, item, is_target }| {
            if is_target { aim.target(at, item) } else { aim.mark(at, item) }
        })
    }
}

struct Track(Point, Point);

readable! {
    /// The two ends of a gauge.
    Track: Track = |reader| { empty: Point, full: Point, } { Track(empty, full) }
}

readable! {
    /// A power to pick, from 0 to 100.
    Charge: Charge = |reader| {
        id: String,
        /// Where the game draws its gauge, so that a pointer can press or drag it.
        track: Option<Track>,
        /// Names the button that takes the shot, in place of "Fire".
        verb: Option<String>,
        /// Give enough of them to play well, in a fixed order.
        marks: Vec<Mark>,
    } {
        let mut charge = Charge::new(id);
        set!(charge: verb);
        if let Some(Track(empty, full)) = track {
            charge = charge.track((empty.0, empty.1), (full.0, full.1));
        }
        marks.into_iter().fold(charge, |charge, Mark { at, item, is_target }| {
            if is_target { charge.target(at, item) } else { charge.mark(at, item) }
        })
    }
}

struct Fork(String, String, Vec<Item>);

readable! {
    /// The decision that is coming. For a player who picks from a list, time stands still until they
    /// do; the game must then drop the fork, and drive to that lane by itself.
    Fork: Fork = |reader| {
        id: String,
        /// Spoken once for each id; keep it short.
        call: String,
        choices: Vec<Item>,
    } {
        Fork(id, call, choices)
    }
}

readable! {
    /// A road to steer along, on a screen that has a tick.
    Steering: Steering = |reader| {
        /// The lane that the car is nearest to, from 0 on the left.
        lane: usize,
        lanes: usize,
        fork: Option<Fork>,
        /// Whether the car is near to harm that a turn could still avoid.
        in_danger: Option<bool>,
        /// Whether there is only just time left to steer for the fork. The car waits here for the end of the call.
        near_fork: Option<bool>,
    } {
        let steering = in_danger.into_iter().fold(Steering::new(lane, lanes), Steering::in_danger);
        let steering = steering.near_fork(near_fork.unwrap_or_default());
        match fork {
            Some(Fork(id, call, choices)) => steering.fork(id, call, choices),
            None => steering,
        }
    }
}

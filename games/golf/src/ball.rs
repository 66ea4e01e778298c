//! A rolling ball. It moves in fixed ticks, by arithmetic that is the same on every platform.

use crate::contact::{BALL_RADIUS, Obstacle, contact};
use crate::{Layout, Square, Tile, compass};
use glam::Vec2;

/// The length of a tick.
pub const TICK_MILLIS: u32 = 16;
/// No stroke lasts longer.
pub const MOST_TICKS: u32 = 375;
/// How near its middle the ball must come to drop into the cup or a tunnel.
pub const MOUTH_RADIUS: f32 = 0.27;

const TICK: f32 = TICK_MILLIS as f32 / 1000.0;
/// These three are in squares a second, every second. A ball cannot rest on an open slope.
const TURF_DRAG: f32 = 2.6;
const SAND_DRAG: f32 = 13.0;
const SLOPE_PULL: f32 = 3.6;
/// From this tick on the drag grows, so that bumpers and slopes cannot keep a ball going.
const TIRES_AT: u32 = 250;
const TIRING: f32 = 0.2;
/// The rolls of the least and the greatest power, on level turf.
const SHORTEST_ROLL: f32 = 0.3;
const LONGEST_ROLL: f32 = 13.0;
/// These five are in squares a second.
const TOP_SPEED: f32 = 10.0;
const FASTEST_DROP: f32 = 2.8;
const SLOWEST_EXIT: f32 = 2.2;
const BUMPER_KICK: f32 = 1.2;
const CRAWL: f32 = 0.25;
/// A ball that crawls for this long is leaning on something.
const LEANING_TICKS: u32 = 40;
const RAIL_SPRING: f32 = 0.78;
/// What is left of its speed when a ball has jumped the cup.
const AFTER_LIP: f32 = 0.85;

/// An angle and a power, in tenths so that a saved stroke replays exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stroke {
    pub(crate) angle: i32,
    pub(crate) power: i32,
}

impl Stroke {
    /// `angle` is in degrees clockwise from up, and `power` from 0 to 100.
    pub fn new(angle: f32, power: f32) -> Self {
        let tenths = |value: f32| (value * 10.0 + 0.5).floor() as i32;
        Self { angle: tenths(angle).clamp(-7200, 7200), power: tenths(power).clamp(0, 1000) }
    }

    /// In degrees.
    pub fn angle(self) -> f32 {
        self.angle as f32 / 10.0
    }

    /// How far it would roll on level turf.
    pub fn reach(self) -> f32 {
        SHORTEST_ROLL + (LONGEST_ROLL - SHORTEST_ROLL) * self.power as f32 / 1000.0
    }
}

/// Something that happens on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It bounced.
    Hit(Obstacle),
    /// It ran into sand.
    Sand,
    /// It ran onto a slope.
    Slope,
    /// It went through the tunnel.
    Tunnel,
    /// It was too fast for the cup.
    Lip,
}

/// How a stroke ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The ball is at rest.
    Stopped,
    /// It is in the cup.
    Holed,
    /// It is in the water.
    Sunk,
}

/// A ball that has been struck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// Where it is.
    pub at: Vec2,
    /// `None` while it rolls.
    pub ending: Option<Ending>,
    velocity: Vec2,
    ticks: u32,
    crawled: u32,
    ground: Tile,
    /// The cup or a tunnel acts once, until the ball has left it.
    is_over_mouth: bool,
}

impl Ball {
    /// Strikes a ball that lies here.
    pub fn struck(layout: &Layout, at: Vec2, stroke: Stroke) -> Self {
        let speed = (2.0 * TURF_DRAG * stroke.reach()).sqrt();
        let (velocity, ground) =
            (compass::heading(stroke.angle()) * speed, layout.tile(Square::under(at)));
        let is_over_mouth = ground == Tile::Tunnel && is_central(at);
        Self { at, ending: None, velocity, ticks: 0, crawled: 0, ground, is_over_mouth }
    }

    /// Rolls on for one tick.
    pub fn tick(&mut self, layout: &Layout) -> Option<Event> {
        if self.ending.is_some() {
            return None;
        }
        self.ticks += 1;
        let speed = self.feel_ground();
        self.crawled = if speed < CRAWL { self.crawled + 1 } else { 0 };
        if speed == 0.0 && !matches!(self.ground, Tile::Slope(_))
            || self.crawled > LEANING_TICKS
            || self.ticks >= MOST_TICKS
        {
            self.ending = Some(Ending::Stopped);
            return None;
        }
        // No step is as long as the ball's radius, so it cannot pass through anything.
        let steps = if speed * TICK > BALL_RADIUS / 2.0 { 2 } else { 1 };
        let mut event = None;
        for _ in 0..steps {
            if self.ending.is_none() {
                let bounce = self.advance(layout, TICK / steps as f32);
                event = self.meet_ground(layout).or(bounce).or(event);
            }
        }
        event
    }

    /// Applies the slope and the drag, and returns the speed.
    fn feel_ground(&mut self) -> f32 {
        if let Tile::Slope(fall) = self.ground {
            let (x, y) = fall.offset();
            self.velocity += Vec2::new(x as f32, y as f32) * (SLOPE_PULL * TICK);
        }
        let drag = if self.ground == Tile::Sand { SAND_DRAG } else { TURF_DRAG }
            + TIRING * self.ticks.saturating_sub(TIRES_AT) as f32;
        let speed = self.velocity.length();
        let slowed = (speed - drag * TICK).clamp(0.0, TOP_SPEED);
        self.velocity *= if slowed > 0.0 { slowed / speed } else { 0.0 };
        slowed
    }

    fn advance(&mut self, layout: &Layout, seconds: f32) -> Option<Event> {
        let (mut to, mut event) = (self.at + self.velocity * seconds, None);
        // A corner takes two tries. In a wedge that takes more, the ball stays where it was.
        for _ in 0..3 {
            let Some(touched) = contact(layout, to) else {
                self.at = to;
                break;
            };
            to += touched.normal * touched.depth;
            let closing = -self.velocity.dot(touched.normal);
            if closing > 0.0 {
                let rebound = match touched.obstacle {
                    Obstacle::Bumper if closing > CRAWL => (closing + BUMPER_KICK).min(TOP_SPEED),
                    _ => closing * RAIL_SPRING,
                };
                self.velocity += touched.normal * (closing + rebound);
                event = event.or((closing > CRAWL).then_some(Event::Hit(touched.obstacle)));
            }
        }
        event
    }

    fn meet_ground(&mut self, layout: &Layout) -> Option<Event> {
        let square = Square::under(self.at);
        let before = std::mem::replace(&mut self.ground, layout.tile(square));
        let is_over_mouth = matches!(self.ground, Tile::Cup | Tile::Tunnel) && is_central(self.at);
        let is_entering =
            !std::mem::replace(&mut self.is_over_mouth, is_over_mouth) && is_over_mouth;
        match self.ground {
            Tile::Water => self.ending = Some(Ending::Sunk),
            Tile::Sand if before != Tile::Sand => return Some(Event::Sand),
            Tile::Slope(_) if before != self.ground => return Some(Event::Slope),
            Tile::Cup if is_over_mouth && self.velocity.length() <= FASTEST_DROP => {
                self.ending = Some(Ending::Holed);
            }
            Tile::Cup if is_entering => {
                self.velocity *= AFTER_LIP;
                return Some(Event::Lip);
            }
            Tile::Tunnel if is_entering => {
                self.at = layout.other_end(square)?.centre();
                let speed = self.velocity.length().max(CRAWL);
                self.velocity *= speed.max(SLOWEST_EXIT) / speed;
                return Some(Event::Tunnel);
            }
            _ => {}
        }
        None
    }
}

fn is_central(point: Vec2) -> bool {
    (point - Square::under(point).centre()).length() < MOUTH_RADIUS
}

/// A whole stroke, worked out at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// Where the ball ends.
    pub at: Vec2,
    /// How it ends.
    pub ending: Ending,
    /// What happens on the way, in order.
    pub events: Vec<Event>,
}

impl Shot {
    /// Plays a stroke from here to its end.
    pub fn play(layout: &Layout, from: Vec2, stroke: Stroke) -> Self {
        let (mut ball, mut events) = (Ball::struck(layout, from, stroke), Vec::new());
        loop {
            if let Some(event) = ball.tick(layout) {
                events.push(event);
            }
            if let Some(ending) = ball.ending {
                return Self { at: ball.at, ending, events };
            }
        }
    }
}

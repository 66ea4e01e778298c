//! What the ball touches.

use crate::{Layout, Square, Tile};
use curbcut::Direction;
use glam::Vec2;

/// In squares, as all lengths are.
pub const BALL_RADIUS: f32 = 0.16;
const BUMPER_RADIUS: f32 = 0.3;
/// Half of a bank's thickness.
const BANK_RADIUS: f32 = 0.06;
/// A ball that has been pushed clear must not still touch through rounding.
const SLACK: f32 = 0.001;

/// Something that the ball bounces off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A rail, on this side of the ball.
    Wall(Direction),
    /// A diagonal rail.
    Bank,
    /// A bumper.
    Bumper,
}

impl Obstacle {
    /// A wall's is its side.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Wall(side) => side.id(),
            Self::Bank => "bank",
            Self::Bumper => "bumper",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub obstacle: Obstacle,
    /// The way out, one square long.
    pub normal: Vec2,
    pub depth: f32,
}

/// Whatever a ball at this point would be deepest into.
pub(crate) fn contact(layout: &Layout, ball: Vec2) -> Option<Contact> {
    let reach = Vec2::new(1.0, 1.0) * (BALL_RADIUS + BANK_RADIUS);
    let (first, last) = (Square::under(ball - reach), Square::under(ball + reach));
    let mut deepest: Option<Contact> = None;
    for row in first.1..last.1 + 1 {
        for column in first.0..last.0 + 1 {
            let square = Square(column, row);
            if let Some(found) = touch(layout.tile(square), ball - square.centre())
                && deepest.is_none_or(|deepest| found.depth > deepest.depth)
            {
                deepest = Some(found);
            }
        }
    }
    deepest
}

/// `ball` is measured from the middle of the tile.
fn touch(tile: Tile, ball: Vec2) -> Option<Contact> {
    let within = |length: f32| length.clamp(-0.5, 0.5);
    let on_diagonal = |fall: f32| Vec2::new(1.0, fall) * within((ball.x + fall * ball.y) / 2.0);
    let (nearest, radius) = match tile {
        Tile::Wall => (Vec2::new(within(ball.x), within(ball.y)), 0.0),
        Tile::RisingBank => (on_diagonal(-1.0), BANK_RADIUS),
        Tile::FallingBank => (on_diagonal(1.0), BANK_RADIUS),
        Tile::Bumper => (Vec2::default(), BUMPER_RADIUS),
        _ => return None,
    };
    let away = ball - nearest;
    let distance = away.length();
    let depth = BALL_RADIUS + radius - distance;
    if depth <= SLACK {
        return None;
    }
    let normal = away * (1.0 / distance.max(SLACK));
    let obstacle = match tile {
        Tile::Wall => Obstacle::Wall(side_facing(normal)),
        Tile::Bumper => Obstacle::Bumper,
        _ => Obstacle::Bank,
    };
    Some(Contact { obstacle, normal, depth })
}

fn side_facing(normal: Vec2) -> Direction {
    match (normal.x.abs() > normal.y.abs(), normal.x > 0.0, normal.y > 0.0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    }
}

/// Whether a ball could go straight from one point to the other, and keep off this kind of tile.
pub(crate) fn is_clear(layout: &Layout, from: Vec2, to: Vec2, shunned: Tile) -> bool {
    let way = to - from;
    let steps = (way.length() / BALL_RADIUS) as u32 + 1;
    // The margin widens from nothing, since the ball may lie at the very edge of a pond.
    let aside = Vec2::new(-way.y, way.x) * (BALL_RADIUS / way.length().max(SLACK));
    (1..=steps).all(|step| {
        let (point, margin) = (from + way * (step as f32 / steps as f32), step.min(4) as f32 / 4.0);
        let is_fair = |side: f32| layout.tile(Square::under(point + aside * side)) != shunned;
        contact(layout, point).is_none() && is_fair(margin) && is_fair(-margin)
    })
}

//! How far the cup is from anywhere, by a way that a ball can take.

use crate::contact::{contact, is_clear};
use crate::{COLUMNS, Layout, ROWS, Square, Tile};
use glam::Vec2;
use std::collections::VecDeque;

/// Points are measured three to a square, which is fine enough to tell a bank's two sides apart.
const FINE: i32 = 3;
const ACROSS: i32 = COLUMNS * FINE;
const POINTS: usize = (ACROSS * ROWS * FINE) as usize;
/// A ball is always this near to a point, and never this near to one beyond a bank.
const NEAR: f32 = 0.44;
const AROUND: [(i32, i32); 9] =
    [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// Infinite where there is no way.
    distance: Vec<f32>,
    /// The next point on the way. The cup's is itself.
    next: Vec<usize>,
}

fn index_of(x: i32, y: i32) -> Option<usize> {
    ((0..ACROSS).contains(&x) && (0..ROWS * FINE).contains(&y)).then(|| (y * ACROSS + x) as usize)
}

fn index_under(point: Vec2) -> usize {
    let Square(x, y) = Square::under(point * FINE as f32);
    index_of(x, y).unwrap_or(0)
}

fn beside(index: usize, (x, y): (i32, i32)) -> Option<usize> {
    index_of(index as i32 % ACROSS + x, index as i32 / ACROSS + y)
}

fn point(index: usize) -> Vec2 {
    Square(index as i32 % ACROSS, index as i32 / ACROSS).centre() * (1.0 / FINE as f32)
}

impl Route {
    pub fn new(layout: &Layout) -> Self {
        let is_open =
            |at| layout.tile(Square::under(at)) != Tile::Water && contact(layout, at).is_none();
        let open: Vec<bool> = (0..POINTS).map(point).map(is_open).collect();
        let mut route = Self { distance: vec![f32::INFINITY; POINTS], next: (0..POINTS).collect() };
        let cup = index_under(layout.cup());
        route.distance[cup] = 0.0;
        let mut waiting = VecDeque::from([cup]);
        while let Some(from) = waiting.pop_front() {
            let open_beside = |step| beside(from, step).filter(|&index| open[index]);
            let steps = AROUND[1..].iter().filter_map(|&(x, y)| {
                // A diagonal step must not cut a corner, or slip through a bank.
                let to = open_beside((x, 0)).and(open_beside((0, y))).and(open_beside((x, y)))?;
                Some((to, (point(to) - point(from)).length()))
            });
            let square = Square::under(point(from));
            let is_mouth =
                layout.tile(square) == Tile::Tunnel && index_under(square.centre()) == from;
            let far_end = is_mouth.then(|| layout.other_end(square)).flatten();
            for (to, length) in steps.chain(far_end.map(|end| (index_under(end.centre()), 0.5))) {
                if route.distance[from] + length < route.distance[to] {
                    (route.distance[to], route.next[to]) = (route.distance[from] + length, from);
                    waiting.push_back(to);
                }
            }
        }
        route
    }

    /// The point to set out by, and the distance that way.
    fn joined_from(&self, ball: Vec2) -> Option<(usize, f32)> {
        let under = index_under(ball);
        let by = |step| {
            let index = beside(under, step)?;
            let gap = (point(index) - ball).length();
            (gap < NEAR && self.distance[index].is_finite())
                .then(|| (index, gap + self.distance[index]))
        };
        AROUND.into_iter().filter_map(by).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// `None` if the cup cannot be reached from there.
    pub fn distance(&self, ball: Vec2) -> Option<f32> {
        self.joined_from(ball).map(|(_, distance)| distance)
    }

    /// The furthest point along the way that the ball has a dry, straight line to.
    pub fn landmark(&self, layout: &Layout, ball: Vec2) -> Vec2 {
        let Some((mut index, _)) = self.joined_from(ball) else { return layout.cup() };
        let mut furthest = point(self.next[index]);
        loop {
            let (here, next) = (point(index), self.next[index]);
            if (here - ball).length() > NEAR && is_clear(layout, ball, here, Tile::Water) {
                furthest = here;
            }
            let is_tunnel = (point(next) - here).length() > 2.0 * NEAR;
            if next == index || is_tunnel {
                return furthest;
            }
            index = next;
        }
    }
}

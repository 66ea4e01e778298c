//! Shows what the highlighted push will do.

use crate::art::marks;
use crate::grid::{point_of, step};
use crate::sprite::Pen;
use curbcut_sokoban::{Cell, Push, Round};

/// How far the warning stands back from the host's arrow button, in cells.
const CLEARANCE: f64 = 0.1;
const GHOST_OPACITY: f64 = 0.2;

/// The highlighted push and the walk to it, kept because finding them searches the whole board.
#[derive(Default)]
pub struct Hint {
    id: String,
    changes: u32,
    push: Option<Push>,
    /// From where the keeper is to where they push from.
    walk: Vec<Cell>,
}

impl Hint {
    pub fn update(&mut self, round: &Round, changes: u32, id: &str) {
        if self.id == id && self.changes == changes {
            return;
        }
        let push = round.pushes().into_iter().find(|push| push.id() == id);
        let mut walk = Vec::new();
        let mut cell = round.player();
        for direction in push.map(|push| round.steps_for(push)).unwrap_or_default() {
            walk.push(cell);
            cell = cell.toward(direction);
        }
        *self = Self { id: id.into(), changes, push, walk };
    }

    pub fn draw(&self, pen: &Pen<'_>, warns: bool) {
        let Some(push) = self.push else { return };
        for (index, (&from, &to)) in self.walk.iter().zip(self.walk.iter().skip(1)).enumerate() {
            // The first dot would fall on the keeper.
            for third in if index == 0 { 2 } else { 1 }..=3 {
                pen.stamp(
                    marks::FOOTPRINT,
                    point_of(from).lerp(point_of(to), f64::from(third) / 3.0),
                );
            }
        }
        let landing = point_of(push.to());
        pen.stamp(marks::RING, point_of(push.from));
        if !pen.frame.high_contrast {
            pen.stamp_faded(marks::GHOST_BODY, landing, 1.0, GHOST_OPACITY);
        }
        pen.stamp(marks::GHOST, landing);
        if push.dooms && warns {
            pen.stamp(marks::WARNING, landing + step(push.direction) * CLEARANCE);
        }
    }
}

//! Glides a board from where it was drawn to where it belongs.

use curbcut::{Millis, Placement};
use std::cell::Cell;

const GLIDE: f32 = 180.0;

#[derive(Default)]
pub(super) struct Camera {
    goal: Cell<Option<Placement>>,
    shown: Cell<Option<Placement>>,
    /// Where the glide under way began, and when.
    start: Cell<Option<(Placement, Millis)>>,
}

impl Camera {
    pub fn goal(&self) -> Option<Placement> {
        self.goal.get()
    }

    pub fn shown(&self) -> Option<Placement> {
        self.shown.get()
    }

    /// Makes the next placement a jump, not a glide.
    pub fn forget(&self) {
        self.goal.set(None);
        self.shown.set(None);
    }

    /// Where to draw the board now. A change of scale is always a jump.
    pub fn aim(&self, now: Millis, goal: Option<Placement>, glides: bool) -> Option<Placement> {
        if self.goal.replace(goal) != goal {
            self.start.set(self.shown.get().map(|shown| (shown, now)));
        }
        let mut shown = goal;
        if let (Some(shown), Some((from, began))) = (&mut shown, self.start.get())
            && glides
            && from.tile == shown.tile
        {
            let left = (1.0 - now.saturating_sub(began) as f32 / GLIDE).max(0.0);
            // Whole pixels, so that the tiles stay sharp.
            shown.x += ((from.x - shown.x) * left * left) as i32 as f32;
            shown.y += ((from.y - shown.y) * left * left) as i32 as f32;
        }
        self.shown.set(shown);
        shown
    }
}

//! How a pointer has moved the view of a map, apart from its cursor.

/// The engine does not know where a host has put the board, so this only adds the moves up. Each
/// [`Placement`](crate::Placement) keeps a copy, and the next one applies the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pan {
    /// In pixels, to the right and down.
    dragged: (i32, i32),
    /// How often the view has been sent to a cell, and the last such cell.
    jumps: (u32, (u32, u32)),
    grip: Grip,
}

/// What decides the part of the map that is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    Cursor,
    /// The view stays where it is, and has the cursor in it.
    Held,
    /// The view stays where it is, and may have left the cursor behind.
    Away,
}

impl Pan {
    pub fn drag(&mut self, x: i32, y: i32) {
        self.dragged = (self.dragged.0.wrapping_add(x), self.dragged.1.wrapping_add(y));
        self.grip = Grip::Away;
    }

    pub fn jump_to(&mut self, cell: (u32, u32)) {
        (self.jumps, self.grip) = ((self.jumps.0.wrapping_add(1), cell), Grip::Away);
    }

    /// Keeps the map from sliding under a pointer that has just put the cursor somewhere.
    pub fn hold(&mut self) {
        self.grip = Grip::Held;
    }

    pub fn follow_cursor(&mut self) {
        self.grip = Grip::Cursor;
    }

    /// Follows the cursor again, if it may be out of sight.
    pub fn find_cursor(&mut self) {
        if self.grip == Grip::Away {
            self.follow_cursor();
        }
    }

    pub fn follows_cursor(self) -> bool {
        self.grip == Grip::Cursor
    }

    /// Where a board's corner is now, that was at `corner` when the pan stood at `old`.
    pub fn since(self, old: Self, corner: (f32, f32), frame: (f32, f32), tile: f32) -> (f32, f32) {
        let (count, (column, row)) = self.jumps;
        if count != old.jumps.0 {
            let centred = |cell: u32, side| libm::floorf(side / 2.0 - (cell as f32 + 0.5) * tile);
            return (centred(column, frame.0), centred(row, frame.1));
        }
        let moved = |now: i32, before: i32| now.wrapping_sub(before) as f32;
        let (x, y) = (moved(self.dragged.0, old.dragged.0), moved(self.dragged.1, old.dragged.1));
        (corner.0 + x, corner.1 + y)
    }
}

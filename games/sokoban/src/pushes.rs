//! The pushes that the player could walk to, the likeliest first.

use crate::Round;
use crate::cell::{Cell, CellMap};
use crate::game::Move;
use curbcut::Direction;
use curbcut_sokoban_levels::{Level, Tile};

/// One box, moved one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// Where the box is.
    pub from: Cell,
    /// The way that it goes.
    pub direction: Direction,
    /// Whether the level could no longer be solved afterwards.
    pub dooms: bool,
    /// Whether it carries the last push on.
    pub again: bool,
}

impl Push {
    /// Where the box ends up.
    pub fn to(self) -> Cell {
        self.from.toward(self.direction)
    }

    /// The id of its item.
    pub fn id(self) -> String {
        self.choice().into()
    }

    pub(crate) fn choice(self) -> Move {
        Move::Push((self.from.x, self.from.y), self.direction)
    }
}

/// The cells that a box could be pulled to from a goal, were it alone.
pub(crate) fn live_cells(level: &Level) -> CellMap<bool> {
    let mut alive = CellMap::new(level);
    let mut frontier: Vec<Cell> =
        Cell::all(level).filter(|cell| cell.tile(level) == Tile::Goal).collect();
    while let Some(cell) = frontier.pop() {
        if alive.get(cell) {
            continue;
        }
        alive.set(cell, true);
        for direction in Direction::ALL {
            let from = cell.toward(direction);
            if from.is_open(level) && from.toward(direction).is_open(level) {
                frontier.push(from);
            }
        }
    }
    alive
}

/// Where the player can walk without pushing.
struct Reach {
    /// The nearest first.
    cells: Vec<Cell>,
    /// The last step of the shortest walk to each.
    entered_by: CellMap<Option<Direction>>,
}

impl Round {
    fn reach(&self) -> Reach {
        let mut reach =
            Reach { cells: vec![self.player()], entered_by: CellMap::new(self.level()) };
        let mut done = 0;
        while let Some(&cell) = reach.cells.get(done) {
            done += 1;
            for direction in Direction::ALL {
                let next = cell.toward(direction);
                if self.is_free(next)
                    && next != self.player()
                    && reach.entered_by.get(next).is_none()
                {
                    reach.entered_by.set(next, Some(direction));
                    reach.cells.push(next);
                }
            }
        }
        reach
    }

    /// Every legal push: the same again first, then by the length of the walk, with ties clockwise
    /// from up. Pushes that doom a box come last, in the same order.
    pub fn pushes(&self) -> Vec<Push> {
        let mut pushes = Vec::new();
        for stand in self.reach().cells {
            for direction in Direction::ALL {
                let from = stand.toward(direction);
                if self.has_box(from) && self.is_free(from.toward(direction)) {
                    let again = stand == self.player() && self.last_push() == Some(direction);
                    let push = Push {
                        from,
                        direction,
                        again,
                        dooms: self.dooms(Some(from), from.toward(direction)),
                    };
                    pushes.push(push);
                }
            }
        }
        pushes.sort_by_key(|push| (push.dooms, !push.again));
        pushes
    }

    /// The shortest walk to a legal push, and then the push itself.
    pub fn steps_for(&self, push: Push) -> Vec<Direction> {
        let entered_by = self.reach().entered_by;
        let mut steps = vec![push.direction];
        let mut cell = push.from.away_from(push.direction);
        while let Some(direction) = entered_by.get(cell) {
            steps.push(direction);
            cell = cell.away_from(direction);
        }
        steps.reverse();
        steps
    }

    /// The boxes that are off their goals for good, as far as that is plain to see.
    pub fn stuck_boxes(&self) -> impl Iterator<Item = Cell> {
        self.boxes().filter(|&cell| !self.is_goal(cell) && self.dooms(None, cell))
    }

    /// Whether a box at `cell`, having left `vacated`, leaves some box unable to reach any goal.
    ///
    /// It finds dead cells and frozen blocks of four. A level can be lost in subtler ways too.
    pub(crate) fn dooms(&self, vacated: Option<Cell>, cell: Cell) -> bool {
        let has_box = |each: Cell| each == cell || self.has_box(each) && Some(each) != vacated;
        let is_frozen = |index: usize| {
            let (one, other) = (Direction::ALL[index], Direction::ALL[(index + 1) % 4]);
            let block =
                [cell, cell.toward(one), cell.toward(other), cell.toward(one).toward(other)];
            block.iter().all(|&each| has_box(each) || !each.is_open(self.level()))
                && block.iter().any(|&each| has_box(each) && !self.is_goal(each))
        };
        !self.alive.get(cell) || (0..4).any(is_frozen)
    }
}

//! Places on a board.

use curbcut::Direction;
use curbcut_sokoban_levels::{Level, Tile};

/// A place on a board, from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// Its row.
    pub y: u8,
    /// Its column.
    pub x: u8,
}

impl Cell {
    /// The cell next to this one. A board's walls keep play away from where this would wrap.
    pub fn toward(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self { x: self.x.wrapping_add_signed(x as i8), y: self.y.wrapping_add_signed(y as i8) }
    }

    pub(crate) fn away_from(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self { x: self.x.wrapping_sub_signed(x as i8), y: self.y.wrapping_sub_signed(y as i8) }
    }

    /// What the level has here.
    pub fn tile(self, level: &Level) -> Tile {
        level.tile(self.x.into(), self.y.into())
    }

    pub(crate) fn is_open(self, level: &Level) -> bool {
        matches!(self.tile(level), Tile::Floor | Tile::Goal)
    }

    /// Every cell of a level, in reading order.
    pub fn all(level: &Level) -> impl Iterator<Item = Self> + use<> {
        let (width, height) = (level.width() as u8, level.height() as u8);
        (0..height).flat_map(move |y| (0..width).map(move |x| Self { x, y }))
    }
}

impl From<(u8, u8)> for Cell {
    fn from((x, y): (u8, u8)) -> Self {
        Self { x, y }
    }
}

/// A value for each cell of a level.
#[derive(Clone, Debug)]
pub(crate) struct CellMap<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Copy + Default> CellMap<T> {
    pub fn new(level: &Level) -> Self {
        Self { width: level.width(), values: vec![T::default(); level.width() * level.height()] }
    }

    /// The default, for a cell that is off the board.
    pub fn get(&self, cell: Cell) -> T {
        let index = (usize::from(cell.x) < self.width).then(|| self.index(cell));
        index.and_then(|index| self.values.get(index)).copied().unwrap_or_default()
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        let index = self.index(cell);
        self.values[index] = value;
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }
}

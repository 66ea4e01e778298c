//! A level that can be played, and the checks that make it one.

use std::fmt::{self, Display, Formatter, Write};

use crate::Cause;
use crate::grid::Grid;

/// What a square is, apart from whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// No part of the puzzle: beyond the walls, walled off, or out of range.
    Outside,
    /// A wall.
    Wall,
    /// Floor that the player could reach if there were no boxes.
    Floor,
    /// Such floor, with a goal on it.
    Goal,
}

/// A board with one player, closed walls, and as many boxes as goals.
///
/// Positions are `(x, y)` from 0 in the board as written, less the indent that all rows share.
/// It displays as plain XSB, with its decoration, and each row ends in a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    number: u32,
    title: String,
    grid: Grid,
    /// One for each of the grid's symbols.
    tiles: Vec<Tile>,
    boxes: Vec<(u8, u8)>,
    player: (u8, u8),
}

impl Level {
    pub(crate) fn new(number: u32, title: String, grid: Grid) -> Result<Self, Cause> {
        let player = only_player(&grid)?;
        let tiles = flood(&grid, player)?;
        let boxes: Vec<_> = (grid.squares().zip(&tiles))
            .filter(|&((.., symbol), &tile)| matches!(symbol, b'$' | b'*') && tile != Tile::Outside)
            .map(|((x, y, _), _)| (x, y))
            .collect();
        match (boxes.len(), tiles.iter().filter(|&&tile| tile == Tile::Goal).count()) {
            (0, 0) => Err(Cause::NoBoxes),
            (boxes, goals) if boxes != goals => Err(Cause::Unequal { boxes, goals }),
            _ => Ok(Self { number, title, grid, tiles, boxes, player }),
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its place in the file, from 1, counting refused levels too.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Its title, which may be empty. It is one line of plain text, never markup.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// The square in column `x` of row `y`.
    pub fn tile(&self, x: usize, y: usize) -> Tile {
        self.grid.index(x, y).map_or(Tile::Outside, |index| self.tiles[index])
    }

    /// Where the boxes in play start, in reading order. They may all start on goals.
    pub fn boxes(&self) -> &[(u8, u8)] {
        &self.boxes
    }

    /// Where the player starts.
    pub fn player(&self) -> (u8, u8) {
        self.player
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for row in self.grid.rows() {
            // A blank line would end the board.
            let row = if row.is_empty() { b"-" } else { row };
            row.iter().try_for_each(|&symbol| f.write_char(symbol.into()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}

fn only_player(grid: &Grid) -> Result<(u8, u8), Cause> {
    let mut players = grid.squares().filter(|(.., symbol)| matches!(symbol, b'@' | b'+'));
    let (x, y, _) = players.next().ok_or(Cause::NoPlayer)?;
    match players.count() {
        0 => Ok((x, y)),
        others => Err(Cause::SeveralPlayers(others + 1)),
    }
}

/// Marks the player's area. Going breadth first finds the nearest way out, which is by the gap.
fn flood(grid: &Grid, (x, y): (u8, u8)) -> Result<Vec<Tile>, Cause> {
    let symbols = grid.symbols();
    let unvisited = |&symbol| if symbol == b'#' { Tile::Wall } else { Tile::Outside };
    let mut tiles: Vec<_> = symbols.iter().map(unvisited).collect();
    let mut visit = |x, y| {
        let index = grid.index(x, y)?;
        let is_new = tiles[index] == Tile::Outside;
        if is_new {
            let is_goal = matches!(symbols[index], b'.' | b'*' | b'+');
            tiles[index] = if is_goal { Tile::Goal } else { Tile::Floor };
        }
        Some(is_new)
    };
    let mut area = vec![(usize::from(x), usize::from(y))];
    visit(x.into(), y.into());
    let mut done = 0;
    while let Some(&(x, y)) = area.get(done) {
        done += 1;
        for next in [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)] {
            if visit(next.0, next.1).ok_or(Cause::OpenWall { row: y + 1, column: x + 1 })? {
                area.push(next);
            }
        }
    }
    Ok(tiles)
}

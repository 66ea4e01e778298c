//! The squares that a hole is made of.

use curbcut::Direction;
use glam::Vec2;
use std::fmt;

/// The width of every hole, in squares.
pub const COLUMNS: i32 = 11;
/// Its height.
pub const ROWS: i32 = 7;

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// The rails, and the garden behind them.
    Wall,
    /// Level turf.
    Green,
    /// Where the ball starts.
    Tee,
    /// Where it should end.
    Cup,
    /// Slows the ball.
    Sand,
    /// Costs a stroke.
    Water,
    /// Turf that falls this way.
    Slope(Direction),
    /// A rail from the bottom left corner to the top right.
    RisingBank,
    /// A rail from the top left corner to the bottom right.
    FallingBank,
    /// A post that throws the ball back.
    Bumper,
    /// One of the two ends of a tunnel.
    Tunnel,
}

/// Each tile's character in a course file, and its id.
const TILES: [(Tile, char, &str); 14] = [
    (Tile::Wall, '#', "wall"),
    (Tile::Green, '.', "green"),
    (Tile::Tee, 'T', "tee"),
    (Tile::Cup, 'O', "cup"),
    (Tile::Sand, 's', "sand"),
    (Tile::Water, '~', "water"),
    (Tile::Slope(Direction::Up), '^', "slope-up"),
    (Tile::Slope(Direction::Right), '>', "slope-right"),
    (Tile::Slope(Direction::Down), 'v', "slope-down"),
    (Tile::Slope(Direction::Left), '<', "slope-left"),
    (Tile::RisingBank, '/', "rising-bank"),
    (Tile::FallingBank, '\\', "falling-bank"),
    (Tile::Bumper, '*', "bumper"),
    (Tile::Tunnel, '@', "tunnel"),
];

impl Tile {
    fn entry(self) -> (Self, char, &'static str) {
        TILES.into_iter().find(|(tile, ..)| *tile == self).unwrap_or(TILES[0])
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TILES.into_iter().map(|(tile, ..)| tile)
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        // On paper, a zero and the cup's letter look alike.
        let symbol = if symbol == '0' { Self::Cup.symbol() } else { symbol };
        TILES.iter().find(|(_, each, _)| each.eq_ignore_ascii_case(&symbol)).map(|(tile, ..)| *tile)
    }

    pub(crate) fn symbol(self) -> char {
        self.entry().1
    }

    pub(crate) fn id(self) -> &'static str {
        self.entry().2
    }
}

/// A column and a row, from 0. It may lie off the hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square(pub i32, pub i32);

impl Square {
    /// Every square of a hole, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS * ROWS).map(|index| Self(index % COLUMNS, index / COLUMNS))
    }

    /// The one that a point lies in.
    pub fn under(point: Vec2) -> Self {
        Self(point.x.floor() as i32, point.y.floor() as i32)
    }

    /// Its middle.
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.0 as f32 + 0.5, self.1 as f32 + 0.5)
    }

    /// Its neighbour.
    pub fn toward(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self(self.0 + x, self.1 + y)
    }

    /// The letter of its column.
    pub(crate) fn letter(self) -> char {
        char::from(b'A'.wrapping_add(self.0 as u8))
    }

    fn index(self) -> Option<usize> {
        let is_on_hole = (0..COLUMNS).contains(&self.0) && (0..ROWS).contains(&self.1);
        is_on_hole.then(|| (self.1 * COLUMNS + self.0) as usize)
    }
}

/// "C2", as in a spreadsheet.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.1 + 1)
    }
}

/// All the squares of a hole. Beyond them is wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout([Tile; (COLUMNS * ROWS) as usize]);

impl Layout {
    pub(crate) const WALLS: Self = Self([Tile::Wall; _]);

    /// What is on a square.
    pub fn tile(&self, square: Square) -> Tile {
        square.index().map_or(Tile::Wall, |index| self.0[index])
    }

    pub(crate) fn set(&mut self, square: Square, tile: Tile) {
        if let Some(index) = square.index() {
            self.0[index] = tile;
        }
    }

    /// The squares that have this tile.
    pub fn squares_of(&self, tile: Tile) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.tile(square) == tile)
    }

    /// The middle of the tee.
    pub fn tee(&self) -> Vec2 {
        self.squares_of(Tile::Tee).next().unwrap_or_default().centre()
    }

    /// The middle of the cup.
    pub fn cup(&self) -> Vec2 {
        self.squares_of(Tile::Cup).next().unwrap_or_default().centre()
    }

    /// If a bank cuts a corner off the floor here: which, counting clockwise from the top left.
    pub fn corner_cut_off(&self, square: Square) -> Option<usize> {
        let is_walled =
            |side: usize| self.tile(square.toward(Direction::ALL[side % 4])) == Tile::Wall;
        let behind = match self.tile(square) {
            Tile::RisingBank => [0, 2],
            Tile::FallingBank => [1, 3],
            _ => return None,
        };
        behind.into_iter().find(|&corner| is_walled(corner) && is_walled(corner + 3))
    }

    /// The far end of the tunnel that starts here.
    pub(crate) fn other_end(&self, mouth: Square) -> Option<Square> {
        self.squares_of(Tile::Tunnel).find(|&end| end != mouth)
    }
}

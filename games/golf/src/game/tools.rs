//! The editor's tools, and what each does to a square.

use crate::{Layout, Square, Tile};
use curbcut::{Choice, Direction};

/// Something to put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tool {
    pub name: &'static str,
    pub meaning: &'static str,
    pub tile: Tile,
}

const fn tool(name: &'static str, meaning: &'static str, tile: Tile) -> Tool {
    Tool { name, meaning, tile }
}

pub(super) const TOOLS: [Tool; 10] = [
    tool("Wall", "Blocks the way", Tile::Wall),
    tool("Green", "Clears a square", Tile::Green),
    tool("Sand", "Slows the ball", Tile::Sand),
    tool("Water", "Costs a stroke", Tile::Water),
    tool("Slope", "Again turns it", Tile::Slope(Direction::Right)),
    tool("Bank", "Again flips it", Tile::RisingBank),
    tool("Bumper", "Kicks the ball", Tile::Bumper),
    tool("Tunnel", "Needs two ends", Tile::Tunnel),
    tool("Tee", "Moves the start", Tile::Tee),
    tool("Cup", "Moves the flag", Tile::Cup),
];

impl Choice for Tool {
    fn to_id(&self) -> String {
        self.name.to_ascii_lowercase()
    }

    fn from_id(id: &str) -> Option<Self> {
        TOOLS.into_iter().find(|tool| tool.to_id() == id)
    }
}

impl Tool {
    pub fn next(self) -> Self {
        let place = TOOLS.iter().position(|tool| tool.name == self.name).unwrap_or(0);
        TOOLS[(place + 1) % TOOLS.len()]
    }

    /// Whether what it puts down is seldom wanted on the next square too.
    pub fn stands_alone(self) -> bool {
        matches!(self.tile, Tile::Bumper | Tile::Tunnel | Tile::Tee | Tile::Cup)
    }

    /// One step of a drag. A slope falls the way that it is drawn, and a drag that starts on the
    /// tee or the cup takes up that tool.
    pub fn drag(&mut self, layout: &mut Layout, from: Square, to: Square, is_first: bool) {
        let is_end = |tool: &Self| matches!(tool.tile, Tile::Tee | Tile::Cup);
        let under = TOOLS.into_iter().find(|tool| tool.tile == layout.tile(from));
        *self = under.filter(|tool| is_first && is_end(tool)).unwrap_or(*self);
        let way = Direction::ALL.into_iter().find(|&way| from.toward(way) == to);
        if let (Tile::Slope(_), Some(way)) = (self.tile, way) {
            self.tile = Tile::Slope(way);
        }
        for square in is_first.then_some(from).into_iter().chain([to]) {
            match layout.tile(square) {
                Tile::Tee | Tile::Cup => {}
                // These would otherwise lay waste to every square that they were carried over.
                there if is_end(self) && there != Tile::Green => {}
                _ if is_end(self) || self.tile == Tile::Tunnel => _ = self.apply(layout, square),
                _ => layout.set(square, self.tile),
            }
        }
    }

    /// Changes the square. A slope or a bank that is turned leaves the tool turned too.
    ///
    /// # Errors
    /// Why nothing was changed.
    pub fn apply(&mut self, layout: &mut Layout, square: Square) -> Result<(), String> {
        let there = layout.tile(square);
        match (self.tile, there) {
            (Tile::Slope(_), Tile::Slope(fall)) => {
                self.tile = Tile::Slope(Direction::ALL[(fall as usize + 1) % Direction::ALL.len()]);
            }
            (Tile::RisingBank | Tile::FallingBank, Tile::RisingBank) => {
                self.tile = Tile::FallingBank
            }
            (Tile::RisingBank | Tile::FallingBank, Tile::FallingBank) => {
                self.tile = Tile::RisingBank
            }
            (tile, _) if tile == there => return Err(format!("{square} is that already")),
            (_, Tile::Tee | Tile::Cup) => {
                return Err(format!("Move the {} first", there.name().to_ascii_lowercase()));
            }
            (Tile::Tunnel, _) if layout.squares_of(Tile::Tunnel).count() == 2 => {
                return Err("The tunnel has both its ends. Cover one first.".into());
            }
            (Tile::Tee | Tile::Cup, _) => {
                let old = layout.squares_of(self.tile).next().unwrap_or(square);
                layout.set(old, Tile::Green);
            }
            _ => {}
        }
        layout.set(square, self.tile);
        Ok(())
    }
}

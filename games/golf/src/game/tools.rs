//! The editor's tools, and what each does to a square.

use crate::{Layout, Square, Tile};
use curbcut::{Choice, Direction, Icon};

/// Something to put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tool {
    pub name: &'static str,
    pub meaning: &'static str,
    pub icon: Icon,
    pub tile: Tile,
}

const fn tool(name: &'static str, meaning: &'static str, icon: Icon, tile: Tile) -> Tool {
    Tool { name, meaning, icon, tile }
}

pub(super) const TOOLS: [Tool; 10] = [
    tool("Wall", "Blocks the way", Icon::Grid, Tile::Wall),
    tool("Green", "Clears a square", Icon::Leaf, Tile::Green),
    tool("Sand", "Slows the ball", Icon::Sun, Tile::Sand),
    tool("Water", "Costs a stroke", Icon::Drop, Tile::Water),
    tool("Slope", "Again turns it", Icon::Arrow(Direction::Right), Tile::Slope(Direction::Right)),
    tool("Bank", "Again flips it", Icon::Back, Tile::RisingBank),
    tool("Bumper", "Kicks the ball", Icon::Star, Tile::Bumper),
    tool("Tunnel", "Needs two ends", Icon::Exit, Tile::Tunnel),
    tool("Tee", "Moves the start", Icon::Target, Tile::Tee),
    tool("Cup", "Moves the flag", Icon::Flag, Tile::Cup),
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

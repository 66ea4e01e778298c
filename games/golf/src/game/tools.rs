//! The editor's tools, and what each does to a square.

use crate::{Layout, Square, Tile};
use curbcut::{Catalogue, Choice, Direction};

/// Something to put on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tool {
    pub id: &'static str,
    pub tile: Tile,
}

const fn tool(id: &'static str, tile: Tile) -> Tool {
    Tool { id, tile }
}

pub(super) const TOOLS: [Tool; 10] = [
    tool("wall", Tile::Wall),
    tool("green", Tile::Green),
    tool("sand", Tile::Sand),
    tool("water", Tile::Water),
    tool("slope", Tile::Slope(Direction::Right)),
    tool("bank", Tile::RisingBank),
    tool("bumper", Tile::Bumper),
    tool("tunnel", Tile::Tunnel),
    tool("tee", Tile::Tee),
    tool("cup", Tile::Cup),
];

impl Choice for Tool {
    fn to_id(&self) -> String {
        self.id.into()
    }

    fn from_id(id: &str) -> Option<Self> {
        TOOLS.into_iter().find(|tool| tool.id == id)
    }
}

impl Tool {
    pub fn name(self, words: &Catalogue) -> String {
        words.phrase(&format!("tool-{}", self.id))
    }

    pub fn meaning(self, words: &Catalogue) -> String {
        words.phrase(&format!("tool-{}-meaning", self.id))
    }

    pub fn next(self) -> Self {
        let place = TOOLS.iter().position(|tool| tool.id == self.id).unwrap_or(0);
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
    /// The key of the phrase that says why nothing was changed.
    pub fn apply(&mut self, layout: &mut Layout, square: Square) -> Result<(), &'static str> {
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
            (tile, _) if tile == there => return Err("already-so"),
            (_, Tile::Tee) => return Err("move-tee-first"),
            (_, Tile::Cup) => return Err("move-cup-first"),
            (Tile::Tunnel, _) if layout.squares_of(Tile::Tunnel).count() == 2 => {
                return Err("tunnel-complete");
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

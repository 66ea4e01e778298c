//! Boards, and how one is fitted into the space that a host has.

const SMALLEST_TILE: f32 = 16.0;
const LARGEST_TILE: f32 = 112.0;

/// A rectangle, with y growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The distance to the right edge.
    pub width: f32,
    /// The distance to the bottom edge.
    pub height: f32,
}

impl Rect {
    /// A square of this size around a point.
    pub fn around(x: f32, y: f32, size: f32) -> Self {
        Self { x: x - size / 2.0, y: y - size / 2.0, width: size, height: size }
    }

    /// Its middle.
    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// A world of square cells, which the game draws and the host fits to the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Board {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    followed: (u32, u32),
}

/// Where a board lies in its frame, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The board's left edge; negative once it has scrolled.
    pub x: f32,
    /// The board's top edge; negative once it has scrolled.
    pub y: f32,
    /// The side of one cell.
    pub tile: f32,
}

impl Board {
    /// A board of this many cells.
    pub fn new(columns: u32, rows: u32) -> Self {
        Self { columns, rows, followed: (0, 0) }
    }

    /// Keeps this cell in view when the board is too large for its frame.
    pub fn follow(mut self, column: u32, row: u32) -> Self {
        self.followed = (column, row);
        self
    }

    /// Fits the board into a frame, with tiles never under 16 px. A board that is too large keeps
    /// its followed cell in view, and `highlight` (in cells) too; if both cannot be, the highlight.
    pub fn place(self, width: f32, height: f32, highlight: Option<Rect>) -> Placement {
        let (columns, rows) = (self.columns.max(1) as f32, self.rows.max(1) as f32);
        // `max` first, since it turns NaN into the smallest tile.
        let fitting = libm::floorf((width / columns).min(height / rows)).max(SMALLEST_TILE);
        let tile = fitting.min(LARGEST_TILE);
        let followed = (self.followed.0 as f32 + 0.5, self.followed.1 as f32 + 0.5);
        let also = highlight.map_or(followed, Rect::centre);
        Placement {
            x: scroll(width, columns * tile, followed.0 * tile, also.0 * tile, tile),
            y: scroll(height, rows * tile, followed.1 * tile, also.1 * tile, tile),
            tile,
        }
    }
}

/// The offset along one axis that centres `followed`, but moves on until `also` is in view.
fn scroll(frame: f32, board: f32, followed: f32, also: f32, tile: f32) -> f32 {
    if board <= frame {
        return libm::floorf((frame - board) / 2.0);
    }
    let reach = (frame / 2.0 - 1.5 * tile).max(0.0);
    let centre = followed.max(also - reach).min(also + reach);
    libm::floorf((frame / 2.0 - centre).max(frame - board).min(0.0))
}

//! Boards, and how one is fitted into the space that a host has.

use crate::map::{Area, Pan};

const SMALLEST_TILE: f32 = 16.0;
const LARGEST_TILE: f32 = 112.0;
/// Where only a part of the board is shown, there is room for every tile to be a fingertip wide.
const SMALLEST_TARGET: f32 = 44.0;
/// How much of the frame lies ahead of the followed cell before the board pans.
const LOOK_AHEAD: f32 = 0.3;
const CELL_ID: &str = "curbcut:cell:";
const MINIMAP_ID: &str = "curbcut:minimap";
/// A minimap's longer side is this share of the frame's shorter one, within these limits in pixels.
const MINIMAP_SHARE: f32 = 0.25;
const MINIMAP_SIDES: (f32, f32) = (64.0, 140.0);
const MINIMAP_MARGIN: f32 = 8.0;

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

    /// How far across and down it a point lies, from 0 to 1; `None` outside it.
    fn share_at(self, x: f32, y: f32) -> Option<(f32, f32)> {
        let (across, down) = ((x - self.x) / self.width, (y - self.y) / self.height);
        ((0.0..1.0).contains(&across) && (0.0..1.0).contains(&down)).then_some((across, down))
    }
}

/// A world of square cells, which the game draws and the host fits to the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Board {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    followed: (u32, u32),
    shot: Shot,
    pub(crate) pan: Pan,
    pub(crate) has_minimap: bool,
}

/// How much of a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shot {
    Whole,
    /// About this many cells across.
    Span(u32),
    /// All of this area, however small that makes the tiles.
    Overview(Area),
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
    /// Where to draw a [minimap](crate::map::Map::minimap), if there is one and it has room.
    pub minimap: Option<Rect>,
    pan: Pan,
}

impl Board {
    /// A board of this many cells.
    pub fn new(columns: u32, rows: u32) -> Self {
        let pan = Pan::default();
        Self { columns, rows, followed: (0, 0), shot: Shot::Whole, pan, has_minimap: false }
    }

    /// Keeps this cell in view when the board is too large for its frame.
    pub fn follow(mut self, column: u32, row: u32) -> Self {
        self.followed = (column, row);
        self
    }

    /// Shows only about this many cells across the frame's shorter side, each at least 44 px wide,
    /// and pans as the followed cell nears the edge.
    pub fn span(self, cells: u32) -> Self {
        Self { shot: Shot::Span(cells.max(1)), ..self }
    }

    pub(crate) fn overview(self, area: Area) -> Self {
        Self { shot: Shot::Overview(area), ..self }
    }

    /// Whether it is fitted to its frame, as against a map of which only a part is shown.
    pub fn is_whole(self) -> bool {
        self.shot == Shot::Whole
    }

    /// Fits the board into a frame, with tiles never under 16 px. A board that is too large keeps
    /// its followed cell in view, and `highlight` (in cells) too; if both cannot be, the highlight.
    /// One with a [`span`](Self::span) moves as little as it can from where it was `before`.
    pub fn place(
        self,
        width: f32,
        height: f32,
        highlight: Option<Rect>,
        before: Option<Placement>,
    ) -> Placement {
        let (columns, rows) = (self.columns.max(1) as f32, self.rows.max(1) as f32);
        let mut followed = (self.followed.0 as f32 + 0.5, self.followed.1 as f32 + 0.5);
        let (across, down, smallest) = match self.shot {
            Shot::Whole => (columns, rows, SMALLEST_TILE),
            Shot::Span(cells) => (cells as f32, cells as f32, SMALLEST_TARGET),
            Shot::Overview(area) => {
                let (across, down) = (area.width() as f32, area.height() as f32);
                followed = (area.first.x as f32 + across / 2.0, area.first.y as f32 + down / 2.0);
                (across + 1.0, down + 1.0, 1.0)
            }
        };
        // `max` first, since it turns NaN into the smallest tile.
        let tile =
            libm::floorf((width / across).min(height / down)).max(smallest).min(LARGEST_TILE);
        let before = before.filter(|before| before.tile == tile);
        let before = before.map(|it| self.pan.since(it.pan, (it.x, it.y), (width, height), tile));
        let also = highlight.map_or(followed, Rect::centre);
        let offset = |frame: f32, cells: f32, followed: f32, also: f32, before: Option<f32>| {
            let (followed, also) = (followed * tile, also * tile);
            match self.shot {
                Shot::Whole => scroll(frame, cells * tile, followed, also, tile),
                Shot::Span(_)
                    if let Some(before) = before
                        && !self.pan.follows_cursor()
                        && cells * tile > frame =>
                {
                    before.max(libm::floorf(frame - cells * tile)).min(0.0)
                }
                Shot::Span(_) => {
                    let centre = before.map_or(also, |before| pan(frame, also, before, tile));
                    scroll(frame, cells * tile, centre, also, tile)
                }
                Shot::Overview(_) => libm::floorf(frame / 2.0 - followed),
            }
        };
        Placement {
            x: offset(width, columns, followed.0, also.0, before.map(|before| before.0)),
            y: offset(height, rows, followed.1, also.1, before.map(|before| before.1)),
            tile,
            minimap: self.minimap(width, height),
            pan: self.pan,
        }
    }

    /// In the frame's top right corner.
    fn minimap(self, width: f32, height: f32) -> Option<Rect> {
        let side = libm::floorf(width.min(height) * MINIMAP_SHARE).min(MINIMAP_SIDES.1);
        let cell = side / self.columns.max(self.rows) as f32;
        let (across, down) = (cell * self.columns as f32, cell * self.rows as f32);
        let x = width - across - MINIMAP_MARGIN;
        (self.has_minimap && matches!(self.shot, Shot::Span(_)) && side >= MINIMAP_SIDES.0)
            .then_some(Rect { x, y: MINIMAP_MARGIN, width: across, height: down })
    }

    /// The cell that the minimap shows at this point of the frame.
    pub(crate) fn cell_in_minimap(self, frame: (f32, f32), at: (f32, f32)) -> Option<(u32, u32)> {
        let (across, down) = self.minimap(frame.0, frame.1)?.share_at(at.0, at.1)?;
        Some(((across * self.columns as f32) as u32, (down * self.rows as f32) as u32))
    }

    pub(crate) fn cell_of(id: &str) -> Option<(u32, u32)> {
        let (x, y) = id.strip_prefix(CELL_ID)?.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    }
}

impl Placement {
    /// The id of the cell at this point of the frame, as a pointer's target on a map.
    pub fn id_at(self, x: f32, y: f32) -> String {
        if self.minimap.is_some_and(|minimap| minimap.share_at(x, y).is_some()) {
            return MINIMAP_ID.into();
        }
        // Before the first cell is as far off the board as past the last.
        let cell = |point: f32| if point < 0.0 { u32::MAX } else { (point / self.tile) as u32 };
        format!("{CELL_ID}{},{}", cell(x - self.x), cell(y - self.y))
    }

    /// Whether a pointer put it here, so that a host is to draw it at once, and not glide to it.
    pub fn is_panned(self) -> bool {
        !self.pan.follows_cursor()
    }
}

/// The point of the board to put in the middle: near the last one, unless `followed` has left the frame.
fn pan(frame: f32, followed: f32, before: f32, tile: f32) -> f32 {
    let (centre, reach) = (frame / 2.0 - before, frame * (0.5 - LOOK_AHEAD));
    match (followed - centre).abs() > frame / 2.0 + tile {
        true => followed,
        false => centre.max(followed - reach).min(followed + reach),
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

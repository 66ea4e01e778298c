//! Where the cursor goes when a direction is pressed.

use super::{Index, Outline};
use crate::Direction;
use crate::protocol::{Arrangement, ListStyle};

impl Outline {
    /// The tile that lies that way, if any. From anywhere that is no tile, the page's first.
    pub fn neighbour(
        &self,
        from: Option<Index>,
        page: usize,
        direction: Direction,
    ) -> Option<Index> {
        let Some(tile) = from.and_then(|from| self.entries[self.entries[from].ends.0].tile) else {
            return self.first_on_page(page);
        };
        let as_read = self.as_read(direction);
        let to = if tile < self.listed_tiles {
            self.in_panel(tile, as_read)
        } else if let Some(centre) = self.centres[tile] {
            self.by_geometry(centre, direction).or_else(|| self.off_the_world(direction))
        } else if tile == self.listed_tiles && tile > 0 && !is_forwards(as_read) {
            Some(self.page_end(page) - 1)
        } else {
            Some(self.along(tile, as_read))
        };
        to.filter(|&to| to != tile).map(|to| self.tiles[to])
    }

    /// Swaps left and right if the lists are mirrored, so that Right always means onwards.
    pub(super) fn as_read(&self, direction: Direction) -> Direction {
        match direction {
            Direction::Left if self.is_mirrored => Direction::Right,
            Direction::Right if self.is_mirrored => Direction::Left,
            direction => direction,
        }
    }

    /// The next or previous tile, wrapping.
    fn along(&self, tile: usize, direction: Direction) -> usize {
        let count = self.tiles.len();
        (tile + if is_forwards(direction) { 1 } else { count - 1 }) % count
    }

    fn page_end(&self, page: usize) -> usize {
        (page * self.page_size()).saturating_add(self.page_size()).min(self.listed_tiles)
    }

    pub fn turned(&self, page: usize, direction: Direction) -> usize {
        let count = self.page_count();
        (page + if is_forwards(direction) { 1 } else { count - 1 }) % count
    }

    fn in_panel(&self, tile: usize, direction: Direction) -> Option<usize> {
        let page = tile / self.page_size();
        let (start, end) = (page * self.page_size(), self.page_end(page));
        let (place, length) = (tile - start, end - start);
        let Arrangement { columns, rows, by_rows, style, .. } = self.arrangement;
        let (column, row, columns, across, down) = match by_rows {
            true => (place % columns, place / columns, columns, 1, columns),
            false => (place / rows, place % rows, length.div_ceil(rows), rows, 1),
        };
        let is_grid = self.is_grid;
        let is_gallery = style == ListStyle::Gallery && !is_grid && !self.has_sections;
        let turn = |column: usize| {
            let page = self.turned(page, direction);
            let to = (page * self.page_size() + row * down)
                .saturating_add(column.saturating_mul(across));
            to.min(self.page_end(page) - 1)
        };
        match direction {
            // In a gallery they go as the eye expects, and Left and Right reach every item.
            Direction::Left | Direction::Right if is_gallery => Some(self.along(tile, direction)),
            Direction::Up if is_gallery => tile.checked_sub(columns).or(Some(self.tiles.len() - 1)),
            Direction::Down if is_gallery => {
                let is_last_row = tile / columns == (self.listed_tiles - 1) / columns;
                let below = (tile + columns).min(self.listed_tiles - 1);
                Some(if is_last_row { self.listed_tiles % self.tiles.len() } else { below })
            }
            // Up and down reach every item of a list, which is all that a player who cannot see it tries.
            Direction::Up | Direction::Down if !is_grid => Some(self.along(tile, direction)),
            // Named groups break the columns up.
            _ if self.has_sections => Some(self.along(tile, direction)),
            Direction::Up if row > 0 => Some(tile - down),
            Direction::Up => Some(self.tiles.len() - 1).filter(|&last| last >= self.listed_tiles),
            Direction::Down if (row + 1).saturating_mul(columns) < length => {
                Some((tile + down).min(end - 1))
            }
            Direction::Down => Some(self.listed_tiles).filter(|&after| after < self.tiles.len()),
            Direction::Left if column > 0 => Some(tile - across),
            Direction::Right if column + 1 < columns && tile + 1 < end => {
                Some((tile + across).min(end - 1))
            }
            Direction::Left if self.page_count() > 1 => Some(turn(self.arrangement.columns - 1)),
            Direction::Right if self.page_count() > 1 => Some(turn(0)),
            _ if !is_grid && columns == 1 => Some(self.along(tile, direction)),
            _ => None,
        }
    }

    /// The nearest placed tile ahead, where straying to the side counts double.
    fn by_geometry(&self, (from_x, from_y): (f32, f32), direction: Direction) -> Option<usize> {
        let (ahead_x, ahead_y) = direction.offset();
        let cost = |(tile, &centre): (usize, &Option<(f32, f32)>)| {
            let (x, y) = centre?;
            let (x, y) = (x - from_x, y - from_y);
            let ahead = x * ahead_x as f32 + y * ahead_y as f32;
            let aside = (x * ahead_y as f32 + y * ahead_x as f32).abs();
            (ahead > 0.0).then_some((ahead + 2.0 * aside, tile))
        };
        let nearest =
            self.centres.iter().enumerate().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, tile)| tile)
    }

    /// Down from the lowest placed tile leads to the buttons that have no place.
    fn off_the_world(&self, direction: Direction) -> Option<usize> {
        self.centres.iter().position(Option::is_none).filter(|_| direction == Direction::Down)
    }
}

fn is_forwards(direction: Direction) -> bool {
    matches!(direction, Direction::Down | Direction::Right)
}

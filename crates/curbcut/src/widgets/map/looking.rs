//! Says what lies around the cursor, without moving it.

use super::explorer::{Answer, Explorer, Mode};
use crate::Direction;
use crate::map::{KindId, Tile};
use crate::words::marks;
use std::cmp::Reverse;

/// Clockwise from north.
const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const SIGHT: i32 = 10;
const MOST_SIGHTED: usize = 3;

impl Explorer {
    /// `None` stands for the edge.
    fn neighbours(&self, first: usize, count: usize) -> Vec<Option<KindId>> {
        let kind = |turn: usize| {
            let (east, south) = AROUND[turn % AROUND.len()];
            self.tile(self.spot.offset(east, south)).map(Tile::kind)
        };
        (first..first + count).map(kind).collect()
    }

    fn name_of(&self, kind: Option<KindId>) -> &str {
        kind.map_or(self.words.get("map.edge"), |kind| &self.map.tiles.kind(kind).name)
    }

    fn join(&self, list: &mut String, part: &str) {
        *list = if list.is_empty() { part.into() } else { self.words.pair(list, part) };
    }

    fn names(&self, kinds: &[Option<KindId>]) -> Answer {
        let mut list = String::new();
        for &kind in kinds {
            self.join(&mut list, self.name_of(kind));
        }
        Answer::Say(list)
    }

    /// The largest count first, and equal ones in alphabetical order.
    fn counts(&self, kinds: &[Option<KindId>]) -> String {
        let mut counts = Vec::new();
        for &kind in kinds {
            let count = kinds.iter().filter(|&&each| each == kind).count();
            if !counts.contains(&(kind, count)) {
                counts.push((kind, count));
            }
        }
        counts.sort_by_key(|&(kind, count)| {
            (Reverse(count), marks::plain(self.name_of(kind)).to_lowercase())
        });
        let mut list = String::new();
        for (kind, count) in counts {
            let counted = match kind {
                Some(kind) => self.counted(self.map.tiles.kind(kind), count),
                None => self.words.count("map.edges", count),
            };
            self.join(&mut list, &counted);
        }
        list
    }

    pub(super) fn look_around(&mut self) -> Answer {
        self.names(&self.neighbours(0, AROUND.len()))
    }

    pub(super) fn count_around(&mut self) -> Answer {
        Answer::Say(self.counts(&self.neighbours(0, AROUND.len())))
    }

    pub(super) fn ask_which_side(&mut self) -> Answer {
        self.enter(Mode::WhichSide(self.mode == Mode::Aside), "");
        Answer::Say(self.phrase("map.which-side"))
    }

    pub(super) fn look_to_side(&mut self, way: Direction) -> Answer {
        self.names(&self.neighbours(2 * way as usize + AROUND.len() - 1, 3))
    }

    /// The region's tiles in a line, each with its distance.
    fn line(&self, way: Direction) -> Vec<(i32, Tile)> {
        let tile = |far: i32| Some((far, self.tile(self.spot.toward(way, far))?));
        (1..=SIGHT).filter_map(tile).collect()
    }

    fn or_nothing(&self, list: String, way: Direction) -> Answer {
        let nothing = || self.phrase(&format!("map.nothing.{}", way.id()));
        Answer::Say(if list.is_empty() { nothing() } else { list })
    }

    pub(super) fn look_along(&mut self, way: Direction) -> Answer {
        let (mut list, mut seen) = (String::new(), Vec::new());
        for (distance, tile) in self.line(way) {
            let content = tile.content();
            if content.is_some() && !seen.contains(&content) && seen.len() < MOST_SIGHTED {
                seen.push(content);
                let kind = self.name_of(content);
                let sighted =
                    self.words.fill("map.sighted", &[("kind", &kind), ("count", &distance)]);
                self.join(&mut list, &sighted);
            }
        }
        self.or_nothing(list, way)
    }

    pub(super) fn count_along(&mut self, way: Direction) -> Answer {
        let kinds: Vec<_> = self.line(way).iter().map(|(_, tile)| Some(tile.kind())).collect();
        self.or_nothing(self.counts(&kinds), way)
    }
}

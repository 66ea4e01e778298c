//! Goes from one matching tile to the next.

use super::explorer::{Answer, Explorer};
use crate::context::Context;
use crate::map::{KindId, Matches, Sought, Tile};
use crate::operation::{MapOp, Op, Way};
use crate::{Item, Screen};

impl Explorer {
    /// The kinds that the region holds, contents first, each with how many there are.
    pub(super) fn find_page(&self, context: &Context) -> Screen {
        let tiles = &self.map.tiles;
        // For each kind: how many as a terrain, and how many as a content.
        let mut census = vec![[0_u32; 2]; tiles.kinds().len()];
        for y in 0..tiles.height() {
            for tile in tiles.row(y) {
                if tile.region == self.region {
                    census[usize::from(tile.kind())][usize::from(tile.content().is_some())] += 1;
                }
            }
        }
        let mut screen = context.submenu("map.find");
        for contents in [true, false] {
            for (kind, &[as_terrain, as_content]) in (0..).zip(&census) {
                let count = as_terrain + as_content;
                if count > 0 && (as_content > 0) == contents {
                    let item =
                        Item::new(format!("curbcut:map.find.{kind}"), &tiles.kind(kind).name);
                    let find = Op::Map(MapOp::Find(kind));
                    screen.items.push(item.value(count.to_string()).does(find));
                }
            }
        }
        screen
    }

    pub(super) fn find(&mut self, kind: KindId) -> Answer {
        let mut matches = self.matches_from_here(Sought::Kind(kind));
        if matches.place().is_none() && !matches.step(true) {
            return Answer::Refuse(self.phrase("map.none"));
        }
        self.arrive_at(matches)
    }

    /// Goes on with the search or the cycle that led here, even if this tile has changed since.
    pub(super) fn next_match(&mut self, way: Way) -> Answer {
        let sought = match self.matches.as_ref().map(|matches| &matches.sought) {
            Some(sought @ Sought::Kind(_)) => sought.clone(),
            _ => Sought::Kind(self.tile(self.spot).map_or(0, Tile::kind)),
        };
        self.browse(sought, way, "map.no-other-match")
    }

    pub(super) fn browse(&mut self, sought: Sought, way: Way, lacking: &str) -> Answer {
        let under_way = self.matches.take().filter(|matches| matches.sought == sought);
        let mut matches = under_way.unwrap_or_else(|| self.matches_from_here(sought));
        matches.update(&self.map.tiles);
        if matches.step(way == Way::Next) {
            self.arrive_at(matches)
        } else {
            Answer::Refuse(self.phrase(if matches.total() == 0 { "map.none" } else { lacking }))
        }
    }

    fn matches_from_here(&self, sought: Sought) -> Matches {
        Matches::new(&self.map.tiles, self.region, self.spot, sought)
    }

    fn arrive_at(&mut self, matches: Matches) -> Answer {
        let (place, size) = (matches.place().unwrap_or(0), matches.total());
        let mut answer = self.go(matches.spot(), "");
        if let Answer::Went(report, _) = &mut answer {
            let place = self.words.fill("place", &[("place", &place), ("size", &size)]);
            self.words.append(&mut report.said, &place);
            self.words.append(&mut report.shown, &place);
        }
        self.matches = Some(matches);
        answer
    }
}

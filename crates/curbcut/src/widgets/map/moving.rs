//! Takes the cursor along the map, to the landmark, and to other regions.

use super::explorer::{Answer, Explorer, Mode};
use crate::map::Spot;
use crate::operation::Way;
use crate::{Cue, Direction};

impl Explorer {
    pub(super) fn walk(&mut self, direction: Direction, tiles: u32) -> Answer {
        let mut spot = self.spot;
        for _ in 0..tiles {
            if self.tile(spot.toward(direction, 1)).is_none() {
                return self.go(spot, &self.phrase("map.edge")).sounding(Cue::Bump);
            }
            spot = spot.toward(direction, 1);
        }
        self.go(spot, "")
    }

    /// Whether the cursor is here, and busy with nothing.
    pub fn rests_on(&self, spot: Spot) -> bool {
        self.mode == Mode::Free && spot == self.spot
    }

    /// A pointer chose this spot, which may be anywhere. In another region, that is named first.
    pub fn point_at(&mut self, spot: Spot) -> Answer {
        let region = self.map.tiles.get(spot).and_then(|tile| tile.region());
        let Some(region) = region.filter(|&it| usize::from(it) < self.map.regions.len()) else {
            return Answer::Refuse(self.phrase("map.edge"));
        };
        let has_crossed = std::mem::replace(&mut self.region, region) != region;
        let lead = String::from(if has_crossed { self.region_name() } else { "" });
        let mut answer = self.go(spot, &lead);
        if let (Answer::Went(report, _), None) = (&mut answer, &self.placing) {
            self.words.append(&mut report.said, self.map.detail_at(spot));
        }
        self.pan.hold();
        answer
    }

    /// The game chose this spot. Even it cannot take the cursor to another region.
    pub fn lead_to(&mut self, spot: Spot) -> Option<Answer> {
        let region = self.map.tiles.get(spot)?.region()?;
        let name = &self.map.regions.get(usize::from(region))?.0;
        Some(match region == self.region {
            true => self.go(spot, ""),
            false => Answer::Refuse(self.words.fill("map.elsewhere", &[("name", name)])),
        })
    }

    pub(super) fn landmark_phrase(&self, key: &str) -> String {
        let own = &self.map.landmark;
        let name = if own.is_empty() { self.words.get("map.keep") } else { own };
        self.words.fill(key, &[("landmark", &name)])
    }

    fn landmark(&self) -> Option<Spot> {
        self.map.regions.get(usize::from(self.region))?.1
    }

    pub(super) fn locate_landmark(&mut self) -> Answer {
        let Some(landmark) = self.landmark() else {
            return self.go_to_landmark();
        };
        let leg = |from: u32, to: u32, [back, on]: [Direction; 2]| {
            let key = format!("map.leg.{}", if to > from { on } else { back }.id());
            if from == to { String::new() } else { self.words.count(&key, from.abs_diff(to)) }
        };
        let across = leg(self.spot.x, landmark.x, [Direction::Left, Direction::Right]);
        let down = leg(self.spot.y, landmark.y, [Direction::Up, Direction::Down]);
        Answer::Say(match across.as_str() {
            _ if self.spot == landmark => self.landmark_phrase("map.at-landmark"),
            "" => down,
            _ => self.words.pair(&across, &down),
        })
    }

    pub(super) fn go_to_landmark(&mut self) -> Answer {
        match self.landmark() {
            Some(landmark) => self.go(landmark, ""),
            None => Answer::Refuse(self.landmark_phrase("map.no-landmark")),
        }
    }

    pub(super) fn cross(&mut self, way: Way) -> Answer {
        let (count, here) = (self.map.regions.len() as u32, u32::from(self.region));
        let nth = |nth: u32| (here + if way == Way::Next { nth } else { count - nth }) % count;
        let mut others = (1..count).map(|each| nth(each) as u16);
        let Some((region, spot)) = others.find_map(|it| Some((it, self.map.entrance(it)?))) else {
            return Answer::Refuse(self.phrase("map.no-other-region"));
        };
        self.region = region;
        self.go(spot, &String::from(self.region_name()))
    }

    pub(super) fn start_stepping(&mut self) -> Answer {
        self.enter(Mode::Stepping, "");
        Answer::Done
    }

    /// Leaves a prompt, or the four directions.
    pub(super) fn leave_mode(&mut self) -> Answer {
        if self.mode != Mode::Aside {
            self.enter(Mode::Free, "");
        }
        Answer::Went(self.report(""), Cue::Back.into())
    }

    pub(super) fn stop_exploring(&mut self) -> Answer {
        self.enter(Mode::Aside, "");
        self.follow(self.map.clone());
        Answer::Went(self.phrase("map.explored").into(), Cue::Back.into())
    }
}

impl Answer {
    fn sounding(self, cue: Cue) -> Self {
        if let Self::Went(text, _) = self { Self::Went(text, cue.into()) } else { self }
    }
}

//! Go To: reaches any tile by choosing a quarter of the region, then a quarter of that.

use super::explorer::{Answer, Explorer, Mode, Report};
use crate::map::Area;
use crate::operation::{MapOp, Op};
use crate::{Item, Rect};

impl Explorer {
    pub(super) fn start_narrowing(&mut self) -> Answer {
        let Some(area) = Area::of_region(&self.map.tiles, self.region) else { return Answer::Done };
        match self.narrow_to(vec![area]) {
            Answer::Done => Answer::Say(self.phrase("map.which-part")),
            went => went,
        }
    }

    fn narrow_to(&mut self, areas: Vec<Area>) -> Answer {
        let Some(&area) = areas.last() else { return self.leave_mode() };
        if area.first == area.last {
            // The map may have changed since the parts were listed.
            return self.go(self.tile(area.first).map_or(self.spot, |_| area.first), "");
        }
        self.enter(Mode::Narrowing(areas, area.quarters(&self.map.tiles, self.region)), "");
        Answer::Done
    }

    pub(super) fn choose_part(&mut self, index: usize) -> Answer {
        let Mode::Narrowing(areas, parts) = &self.mode else { return Answer::Done };
        let part = parts.get(index).map(|&(_, part)| part);
        self.narrow_to(areas.iter().copied().chain(part).collect())
    }

    pub(super) fn widen(&mut self) -> Answer {
        let Mode::Narrowing(areas, _) = &self.mode else { return Answer::Done };
        let wider = areas[..areas.len() - 1].to_vec();
        let extent = wider.last().map(|&area| self.extent(area));
        let answer = self.narrow_to(wider);
        let shown = self.phrase("map.which-part");
        extent.map_or(answer, |said| Answer::Report(Report { said, shown }))
    }

    /// Its columns, then its rows.
    fn extent(&self, area: Area) -> String {
        let range = |first: u32, last: u32| {
            let (from, to) = ((first + 1).to_string(), (last + 1).to_string());
            if first == last {
                from
            } else {
                self.words.fill("range", &[("first", &from), ("last", &to)])
            }
        };
        let (x, y) = (range(area.first.x, area.last.x), range(area.first.y, area.last.y));
        self.words.fill("map.spot", &[("x", &x), ("y", &y)])
    }

    pub(super) fn part_items(&self, parts: &[(&str, Area)]) -> Vec<Item> {
        let item = |(index, &(side, area)): (usize, &(&str, Area))| {
            let Area { first, last } = area;
            let id = format!("curbcut:map.part.{},{}-{},{}", first.x, first.y, last.x, last.y);
            let item = match first == last {
                true => Item::new(id, self.describe(first)),
                false => Item::new(id, self.words.get(&format!("map.part.{side}")))
                    .value(self.extent(area)),
            };
            let (width, height) = (area.width() as f32, area.height() as f32);
            item.at(Rect { x: first.x as f32, y: first.y as f32, width, height })
                .does(Op::Map(MapOp::ChoosePart(index)))
        };
        (0..).zip(parts).map(item).collect()
    }
}

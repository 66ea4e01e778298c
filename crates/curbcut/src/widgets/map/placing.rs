//! The build menu, and placement.

use super::explorer::{Answer, Explorer, Mode, Report};
use crate::context::Context;
use crate::map::{Building, Site, Sought, Spot};
use crate::operation::{MapMenu, MapOp, Op, Page, Way};
use crate::{Action, Cue, Icon, Item, Screen};
use std::cmp::Reverse;

impl Explorer {
    pub(super) fn building(&self) -> Option<&Building> {
        let id = self.placing.as_ref()?;
        self.map.buildings.iter().find(|building| building.item.id == *id)
    }

    /// Why the building in hand cannot go here.
    fn obstacle(&self, spot: Spot) -> Option<&str> {
        let building = self.building()?;
        building.item.locked.as_deref().or_else(|| building.obstacle(&self.map.tiles, spot))
    }

    pub fn placing_phrase(&self) -> String {
        let phrase = |it: &Building| self.words.fill("map.placing", &[("name", &it.item.label)]);
        self.building().map(phrase).unwrap_or_default()
    }

    /// A category goes by the place of its first building.
    fn category_of(&self, building: &Building) -> usize {
        let first = self.map.buildings.iter().position(|it| it.category == building.category);
        first.unwrap_or(0)
    }

    pub(super) fn build_page(&self, context: &Context) -> Screen {
        let mut screen = context.submenu("map.build");
        for (index, building) in (0..).zip(&self.map.buildings) {
            if self.category_of(building) == index {
                let mut item = Item::new(category_id(index), &building.category);
                item.picture.clone_from(&building.item.picture);
                item.icon = building.item.icon.or(item.picture.is_none().then_some(Icon::Folder));
                item.description.clone_from(&building.item.label);
                let later = &self.map.buildings[index + 1..];
                for other in later.iter().filter(|other| other.category == building.category) {
                    item.description = self.words.pair(&item.description, &other.item.label);
                }
                screen.items.push(item.does(Op::Open(Page::Map(MapMenu::Category(index)))));
            }
        }
        screen
    }

    pub(super) fn category_page(&self, context: &Context, category: usize) -> Screen {
        let mut screen = context.submenu("map.build");
        screen.id = category_id(category);
        for (index, building) in (0..).zip(&self.map.buildings) {
            if self.category_of(building) == category {
                screen.title.clone_from(&building.category);
                screen.items.push(building.item.clone().does(Op::Map(MapOp::StartPlacing(index))));
            }
        }
        screen
    }

    pub(super) fn start_placing(&mut self, index: usize) -> Answer {
        self.placing = self.map.buildings.get(index).map(|it| it.item.id.clone());
        self.enter(Mode::Free, "");
        let (mut report, here) = (Report::from(self.placing_phrase()), self.report(""));
        self.words.append(&mut report.said, &here.said);
        self.words.append(&mut report.shown, &here.shown);
        Answer::Report(report)
    }

    pub(super) fn place(&mut self) -> Answer {
        self.pan.find_cursor();
        match (self.obstacle(self.spot), self.placing.clone()) {
            (Some(reason), _) => Answer::Refuse(reason.into()),
            (None, Some(id)) => Answer::Game(Action::At { id, spot: self.spot }),
            (None, None) => Answer::Done,
        }
    }

    pub(super) fn next_site(&mut self, way: Way) -> Answer {
        let rules = self.building().map_or(&[][..], |building| &building.rules);
        let conditions = rules.iter().map(|rule| rule.condition.clone()).collect();
        match self.browse(Sought::Site(Site::new(conditions)), way, "map.no-other-site") {
            Answer::Refuse(_) => self.lack_of_sites(),
            went => went,
        }
    }

    /// The cursor's own tile is the only clue to why.
    fn lack_of_sites(&self) -> Answer {
        let mut text = self.phrase("map.no-other-site");
        self.words.append(&mut text, &self.verdict(self.spot).1);
        Answer::Refuse(text)
    }

    /// The nearest of the sites that count the most.
    pub(super) fn best_site(&mut self) -> Answer {
        let tiles = &self.map.tiles;
        let worth = |spot: Spot| {
            let building = self.building().filter(|it| it.obstacle(tiles, spot).is_none())?;
            let distance =
                spot.x.abs_diff(self.spot.x).pow(2) + spot.y.abs_diff(self.spot.y).pow(2);
            Some((building.merit.as_ref()?.count(tiles, spot), Reverse((distance, spot))))
        };
        let here = tiles.iter().filter(|(_, tile)| tile.region == self.region);
        match here.filter_map(|(spot, _)| worth(spot)).max() {
            Some((_, Reverse((_, spot)))) => self.go(spot, ""),
            None => self.lack_of_sites(),
        }
    }

    /// Whether the building in hand can go here and how good a site it is, or else why not.
    pub fn verdict(&self, spot: Spot) -> (bool, String) {
        let (tiles, words) = (&self.map.tiles, &self.words);
        let merit = || {
            let merit = self.building()?.merit.as_ref()?;
            let kind = tiles.kinds().get(usize::from(*merit.kinds.first()?))?;
            let count = merit.count(tiles, spot);
            let things = self.counted(kind, count as usize);
            Some(words.fill("map.near", &[("things", &things), ("count", &count)]))
        };
        match self.obstacle(spot) {
            Some(reason) => (false, reason.into()),
            None => (true, words.pair(words.get("map.fits"), &merit().unwrap_or_default())),
        }
    }

    pub(super) fn stop_placing(&mut self) -> Answer {
        self.placing = None;
        self.enter(Mode::Free, "");
        Answer::Went(self.phrase("map.placed").into(), Cue::Back.into())
    }

    /// One level back: the list that the building was chosen from.
    pub(super) fn back_to_buildings(&mut self) -> Answer {
        let chosen = self.building().map(|it| (self.category_of(it), it.item.id.clone()));
        let stopped = self.stop_placing();
        let Some((category, id)) = chosen else { return stopped };
        Answer::Reopen([(MapMenu::Build, category_id(category)), (MapMenu::Category(category), id)])
    }
}

fn category_id(category: usize) -> String {
    format!("curbcut:map.category.{category}")
}

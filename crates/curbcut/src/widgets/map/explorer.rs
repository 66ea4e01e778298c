//! The cursor on a game's map, and what each map command does with it.
//!
//! A command gives an [`Answer`]. The commands themselves are in the files beside this one.

use super::pace;
use crate::context::Context;
use crate::map::{Area, Cursor, Map, Matches, Pan, Spot, Tile};
use crate::map::{Kind, Plural};
use crate::operation::{MapMenu, MapOp, Page};
use crate::{Action, Board, Catalogue, Cue, Record, Screen, Sound};
use std::sync::Arc;

/// How many tiles a leap is.
const LEAP: u32 = 10;

/// Words for the ear, and the caption, which needs no coordinates.
#[derive(Clone, Debug)]
pub(super) struct Report {
    pub said: String,
    pub shown: String,
}

impl From<String> for Report {
    fn from(said: String) -> Self {
        Self { shown: said.clone(), said }
    }
}

/// What came of a command.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    /// Where the highlight lands says it all.
    Done,
    Say(String),
    Report(Report),
    Refuse(String),
    /// The cursor went somewhere, or tried to.
    Went(Report, Sound),
    /// Opens this over any page that is open.
    Open(Page),
    /// Opens these in place of any that are, one above the other, each with the id to highlight.
    Reopen([(MapMenu, String); 2]),
    Game(Action),
}

/// What the directions and the scan are busy with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The game uses the directions itself. The cursor is hidden, and stays on the landmark.
    Aside,
    Free,
    /// The scan offers the four directions.
    Stepping,
    /// The areas that led here, and the parts of the last of them.
    Narrowing(Vec<Area>, Vec<(&'static str, Area)>),
    /// Waiting for a direction to look in. True if it then goes back to [`Mode::Aside`].
    WhichSide(bool),
    WhichResource,
    /// For at most this many more ticks.
    Waiting(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Explorer {
    pub map: Arc<Map>,
    pub words: Catalogue,
    pub game_words: Option<Catalogue>,
    pub spot: Spot,
    pub region: u16,
    pub mode: Mode,
    pub pan: Pan,
    /// The id of the building that is being placed.
    pub placing: Option<String>,
    pub matches: Option<Matches>,
    /// An index into [`pace::SPEEDS`].
    pub speed: usize,
    /// The bookmarks, in the form that they are stored in.
    pub bookmarks: Record,
    /// The commands have changed, and the scan is to go on from the one with this id.
    pub resume_at: Option<&'static str>,
}

impl Explorer {
    pub fn new(map: Arc<Map>, context: &Context) -> Self {
        let mut explorer = Self {
            map: map.clone(),
            words: context.words.clone(),
            game_words: context.game_words.clone(),
            spot: Spot::new(u32::MAX, 0),
            region: 0,
            mode: Mode::Free,
            pan: Pan::default(),
            placing: None,
            matches: None,
            speed: pace::STARTING_SPEED,
            bookmarks: Record::default(),
            resume_at: None,
        };
        explorer.reset_mode();
        explorer.follow(map);
        explorer
    }

    pub fn is_on(&self, map: &Map) -> bool {
        self.map.id == map.id && self.map.is_aside == map.is_aside
    }

    pub fn reset_mode(&mut self) {
        self.mode = if self.map.is_aside { Mode::Aside } else { Mode::Free };
    }

    pub fn perform(&mut self, op: MapOp, is_second_press: bool) -> Answer {
        self.interrupt();
        match op {
            MapOp::Step(direction) => self.walk(direction, 1),
            MapOp::Leap(direction) => self.walk(direction, LEAP),
            MapOp::StartStepping => self.start_stepping(),
            MapOp::LeaveMode => self.leave_mode(),
            MapOp::Explore => self.go(self.spot, ""),
            MapOp::StopExploring => self.stop_exploring(),
            MapOp::LocateLandmark if !is_second_press => self.locate_landmark(),
            MapOp::LocateLandmark | MapOp::GoToLandmark => self.go_to_landmark(),
            MapOp::ChangeRegion(way) => self.cross(way),
            MapOp::LookAround if !is_second_press => self.look_around(),
            MapOp::LookAround | MapOp::CountAround => self.count_around(),
            MapOp::AskWhichSide => self.ask_which_side(),
            MapOp::LookToSide(direction) => self.look_to_side(direction),
            MapOp::LookAlong(direction) => self.look_along(direction),
            MapOp::CountAlong(direction) => self.count_along(direction),
            MapOp::Find(kind) => self.find(kind),
            MapOp::Match(way) => self.next_match(way),
            MapOp::StartNarrowing => self.start_narrowing(),
            MapOp::ChoosePart(index) => self.choose_part(index),
            MapOp::Widen => self.widen(),
            MapOp::SetBookmark(digit) => self.set_bookmark(digit),
            MapOp::GoToBookmark(digit) => self.go_to_bookmark(digit),
            MapOp::AskWhichBookmark => self.ask_which_bookmark(),
            MapOp::AskForName(digit) => self.ask_for_name(digit),
            MapOp::NameBookmark(digit, name) => self.name_bookmark(digit, &name),
            MapOp::UseTool { index, is_confirmed } => self.use_tool(index, is_confirmed),
            MapOp::BuildHere(index) => self.build_here(index),
            MapOp::StartPlacing(index) => self.start_placing(index),
            MapOp::Place => self.place(),
            MapOp::Site(way) => self.next_site(way),
            MapOp::BestSite => self.best_site(),
            MapOp::StopPlacing => self.stop_placing(),
            MapOp::BackToBuildings => self.back_to_buildings(),
            MapOp::AskWhichResource { says_digits } => self.ask_which_resource(says_digits),
            MapOp::SayAmount(index) => self.say_amount(index),
            MapOp::ChangeSpeed(way) => self.change_speed(way),
            MapOp::Wait { has_ticks } => self.wait(has_ticks),
            // Like any command, it has interrupted the wait by now.
            MapOp::StopWaiting => Answer::Say(self.phrase("map.waited")),
        }
    }

    pub fn menu(&self, context: &Context, menu: MapMenu) -> Screen {
        match menu {
            MapMenu::More => self.more_page(context),
            MapMenu::Tile => self.tile_page(context),
            MapMenu::Find => self.find_page(context),
            MapMenu::Bookmarks => self.bookmarks_page(context),
            MapMenu::SetBookmark => self.slots_page(context),
            MapMenu::NameBookmark => self.naming_page(context),
            MapMenu::Build => self.build_page(context),
            MapMenu::Category(index) => self.category_page(context, index),
            MapMenu::Resources => self.resources_page(context),
            MapMenu::Resource(index) => self.source_page(context, index),
        }
    }

    /// Takes up the map as it is now, which may have lost the ground under the cursor.
    pub fn follow(&mut self, map: Arc<Map>) {
        self.map = map;
        let is_adrift = self.tile(self.spot).is_none() || self.region_name().is_empty();
        if is_adrift || self.mode == Mode::Aside {
            let regions = 0..self.map.regions.len() as u16;
            let mut regions = [self.region].into_iter().chain(regions);
            let home = regions.find_map(|region| Some((region, self.map.entrance(region)?)));
            (self.region, self.spot) = home.unwrap_or_default();
            self.matches = None;
        }
        self.placing = self.building().map(|building| building.item.id.clone());
    }

    pub fn cursor(&self, mut board: Board) -> Option<Cursor> {
        board.pan = self.pan;
        let board = match &self.mode {
            Mode::Aside => return None,
            Mode::Narrowing(areas, _) => board.overview(*areas.last()?),
            _ => board.follow(self.spot.x, self.spot.y),
        };
        let fits = || self.verdict(self.spot).0;
        let placing = self.placing.clone().map(|id| (id, fits()));
        Some(Cursor { spot: self.spot, board, placing })
    }

    pub fn whereabouts(&self) -> String {
        let mut text = String::new();
        if self.mode != Mode::Aside {
            for part in [self.region_name(), &self.placing_phrase(), &self.describe(self.spot)] {
                self.words.append(&mut text, part);
            }
        }
        text
    }

    /// Whether the directions or A have been lent to something that must be left again.
    pub fn is_engaged(&self) -> bool {
        self.mode == Mode::Free && (self.placing.is_some() || self.map.is_aside)
    }

    /// A prompt or a wait lasts only until the next command, whichever that is.
    fn interrupt(&mut self) {
        match self.mode {
            Mode::WhichSide(true) => self.enter(Mode::Aside, ""),
            Mode::WhichSide(false) | Mode::WhichResource => self.enter(Mode::Free, ""),
            _ => {}
        }
        self.end_wait();
    }

    /// The scan goes on from the command with the id `resume_at`, or else from its first stop.
    pub fn enter(&mut self, mode: Mode, resume_at: &'static str) {
        (self.mode, self.resume_at) = (mode, Some(resume_at));
    }

    pub fn region_name(&self) -> &str {
        self.map.regions.get(usize::from(self.region)).map_or("", |(name, _)| name)
    }

    /// The tile here, if it is in the cursor's region.
    pub fn tile(&self, spot: Spot) -> Option<Tile> {
        self.map.tiles.within(self.region, spot)
    }

    pub fn phrase(&self, key: &str) -> String {
        self.words.get(key).into()
    }

    /// So many tiles of this kind, in words.
    pub fn counted(&self, kind: &Kind, count: usize) -> String {
        let name = match (&kind.plural, &self.game_words) {
            (Plural::Phrase(key), Some(words)) => return words.count(key, count),
            (Plural::Name(several), _) if count != 1 => several,
            _ => &kind.one,
        };
        self.words.fill("map.count", &[("count", &count), ("kind", name)])
    }

    pub fn coordinates(&self, spot: Spot) -> String {
        let (x, y) = ((spot.x + 1).to_string(), (spot.y + 1).to_string());
        self.words.fill("map.spot", &[("x", &x), ("y", &y)])
    }

    /// The kind, the coordinates, any note, and whether the building in hand can go there.
    pub fn describe(&self, spot: Spot) -> String {
        let (tiles, words) = (&self.map.tiles, &self.words);
        let Some(tile) = self.tile(spot) else { return self.phrase("map.edge") };
        let text = words.pair(&tiles.kind(tile.kind()).name, &self.coordinates(spot));
        let mut text = words.pair(&text, tile.note().map_or("", |note| &tiles.kind(note).name));
        if self.placing.is_some() {
            words.append(&mut text, &self.verdict(spot).1);
        }
        text
    }

    /// The kind and any note.
    pub fn name(&self, spot: Spot) -> String {
        let Some(tile) = self.tile(spot) else { return self.phrase("map.edge") };
        let name = |kind| self.map.tiles.kind(kind).name();
        self.words.pair(name(tile.kind()), tile.note().map_or("", name))
    }

    /// Describes the cursor's tile, after `lead` if there is one.
    pub fn report(&self, lead: &str) -> Report {
        let mut shown = self.name(self.spot);
        match self.placing {
            Some(_) => self.words.append(&mut shown, &self.verdict(self.spot).1),
            None => self.words.append(&mut shown, self.map.detail_at(self.spot)),
        }
        let led = |text: String| if lead.is_empty() { text } else { self.words.pair(lead, &text) };
        Report { said: led(self.describe(self.spot)), shown: led(shown) }
    }

    /// Puts the cursor here and says so, after `lead` if there is one.
    pub fn go(&mut self, spot: Spot, lead: &str) -> Answer {
        let lead = if self.mode == Mode::Aside { &self.phrase("map.exploring") } else { lead };
        if !matches!(self.mode, Mode::Free | Mode::Stepping) {
            self.enter(Mode::Free, "");
        }
        self.spot = spot;
        self.pan.follow_cursor();
        self.matches.take_if(|matches| matches.spot() != spot);
        let own = self.tile(spot).and_then(|tile| self.map.tiles.kind(tile.kind()).sound.clone());
        Answer::Went(self.report(lead), own.unwrap_or(Cue::Tick.into()))
    }
}

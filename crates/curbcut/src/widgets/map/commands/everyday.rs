//! The commands of a cursor that is free.

use super::DIGITS;
use super::builder::Builder;
use crate::context::Context;
use crate::operation::{MapMenu, MapOp, Op, Page, Way};
use crate::screen::Role;
use crate::widgets::map::explorer::Explorer;
use crate::{Button, Command, Direction, Icon, Rank, Screen};
use Rank::{Frequent, Rare, Shortcut};

fn open(menu: MapMenu) -> Op {
    Op::Open(Page::Map(menu))
}

impl Builder<'_> {
    pub fn looking_around(&mut self, rank: Rank) {
        self.group = "map.group.look";
        self.run("map.look", "v", Icon::Eye, rank, MapOp::LookAround);
        self.run("map.count-around", "", Icon::Eye, Shortcut, MapOp::CountAround);
    }

    pub fn finding(&mut self, rank: Rank) {
        self.group = "map.group.go";
        self.add("map.find", "/", Icon::Search, rank, open(MapMenu::Find));
    }

    pub fn matching(&mut self, rank: Rank) {
        self.group = "map.group.go";
        self.run("map.next-match", "KeyW", Icon::Target, rank, MapOp::Match(Way::Next));
        self.run(
            "map.previous-match",
            "Shift+KeyW",
            Icon::Target,
            Shortcut,
            MapOp::Match(Way::Previous),
        );
    }

    pub fn moving_and_looking(&mut self, stepping: Rank) {
        self.group = "move";
        self.each_way("map.step", "", Rare, MapOp::Step);
        self.each_way("map.leap", "Shift+", Shortcut, MapOp::Leap);
        if self.picks() {
            self.run("map.stepping", "", Icon::Gamepad, stepping, MapOp::StartStepping);
        }
        self.group = "map.group.look";
        self.run("map.locate", "h", Icon::Flag, Shortcut, MapOp::LocateLandmark);
        self.looking_one_way();
    }

    pub fn looking_one_way(&mut self) {
        self.run("map.side", "Ctrl+v", Icon::Eye, Shortcut, MapOp::AskWhichSide);
        self.each_way("map.along", "Alt+", Shortcut, MapOp::LookAlong);
        self.each_way("map.count", "Ctrl+", Shortcut, MapOp::CountAlong);
    }

    pub fn everyday(&mut self) {
        let (map, scans) = (&self.explorer.map, self.context.profile.scans());
        let is_tool = |it: &Command| it.rank == Frequent && map.is_for_some_kinds(&it.item.id);
        let (tools, own): (Vec<_>, _) = self.screen.commands.iter().cloned().partition(is_tool);
        let count = self.screen.commands.len();

        self.matching(self.for_switches(Rare));
        self.group = "map";
        if !map.buildings.is_empty() {
            let build = open(MapMenu::Build);
            self.add("map.build", "b", Icon::Hammer, Frequent, build);
        }
        self.finding(Frequent);
        if map.has_speeds {
            self.group = "map.group.time";
            let wait = MapOp::Wait { has_ticks: self.screen.tick.is_some() };
            self.run("map.wait", "t", Icon::Clock, Frequent, wait);
        }
        self.group = "map.group.go";
        self.run("map.go-to", "g", Icon::Grid, self.for_switches(Rare), MapOp::StartNarrowing);

        // The game's tools lead the scan, and its other commands follow the map's likeliest.
        self.screen.commands.splice(..count, tools);
        self.screen.commands.extend(own);
        self.run("map.go-to-landmark", "", Icon::Flag, Rare, MapOp::GoToLandmark);
        self.run("map.next-region", "n", Icon::Flag, Rare, MapOp::ChangeRegion(Way::Next));
        self.run(
            "map.previous-region",
            "Shift+n",
            Icon::Flag,
            Shortcut,
            MapOp::ChangeRegion(Way::Previous),
        );
        if !map.resources.is_empty() {
            self.group = "map";
            let list = open(MapMenu::Resources);
            self.add("map.resources", "r", Icon::Leaf, Rare, list);
            let ask = MapOp::AskWhichResource { says_digits: !scans };
            self.run("map.amount", "Ctrl+r", Icon::Leaf, Shortcut, ask);
        }
        self.bookmarks();
        self.looking_around(Rare);
        self.moving_and_looking(Rare);
        if map.has_speeds {
            self.group = "map.group.time";
            let rank = if scans { Shortcut } else { Rare };
            let [faster, slower] = [Way::Next, Way::Previous].map(MapOp::ChangeSpeed);
            self.run("map.faster", "+ =", Icon::Arrow(Direction::Up), rank, faster);
            self.run("map.slower", "-", Icon::Arrow(Direction::Down), rank, slower);
        }
        if self.explorer.placing.is_some() {
            return;
        }
        self.group = "map";
        let is_a_free = self.screen.command_on(Button::A).is_none();
        self.add("map.menu", "", Icon::More, Frequent, open(MapMenu::More)).button =
            is_a_free.then_some(Button::A);
    }

    fn bookmarks(&mut self) {
        self.group = "map.bookmarks";
        let list = open(MapMenu::Bookmarks);
        self.add("map.bookmarks", "", Icon::Bookmark, Rare, list);
        self.run(
            "map.name-bookmark",
            "k Shift+k",
            Icon::Keyboard,
            Shortcut,
            MapOp::AskWhichBookmark,
        );
        self.on_each_digit("map.bookmark", "", MapOp::GoToBookmark);
        self.on_each_digit("map.set-number", "Ctrl+", MapOp::SetBookmark);
    }

    fn on_each_digit(&mut self, key: &str, chord: &str, op: fn(u32) -> MapOp) {
        for digit in DIGITS {
            let (label, keys) =
                (self.explorer.numbered(key, digit), format!("{chord}Digit{digit}"));
            let item = &mut self.run(key, &keys, Icon::Bookmark, Shortcut, op(digit)).item;
            (item.id, item.label) = (format!("{}.{digit}", item.id), label);
        }
    }
}

impl Explorer {
    /// What a gamepad or a switch has no button for, short of all that Actions holds.
    pub fn more_page(&self, context: &Context) -> Screen {
        let is_listed = |command: &&Command| match command.rank {
            _ if command.button.is_some() || command.role == Role::MainMenu => false,
            _ if self.is_useless_here(&command.item.id) => false,
            Frequent => !context.profile.scans(),
            rank => rank != Shortcut,
        };
        let commands = context.screen.commands.iter().filter(is_listed);
        let screen = context.submenu("map.menu").items(commands.map(Command::to_item));
        self.about_tile(screen.item(context.actions_item()))
    }
}

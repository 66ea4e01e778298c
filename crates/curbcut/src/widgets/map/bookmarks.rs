//! Each region's ten bookmarks.

use super::commands::{DIGITS, on_digit};
use super::explorer::{Answer, Explorer, Report};
use super::saving;
use crate::context::Context;
use crate::map::Spot;
use crate::operation::{LONGEST_NAME, MapMenu, MapOp, Op, Page, Purpose};
use crate::{Cue, Icon, Item, Screen};

impl Explorer {
    fn slot(&self, digit: u32) -> String {
        format!("{}.{digit}", self.region)
    }

    /// The place and the name are one value, so that two tabs cannot leave half of each one's.
    fn store_bookmark(&mut self, digit: u32, spot: Spot, name: &str) {
        self.bookmarks.set(&[&self.slot(digit)], format!("{},{name}", saving::write_spot(spot)));
    }

    /// One whose tile has left the region is as good as empty.
    fn bookmark(&self, digit: u32) -> Option<Spot> {
        let spot = saving::read_spot(self.bookmarks.text(&[&self.slot(digit)])?)?;
        self.tile(spot).map(|_| spot)
    }

    fn bookmark_name(&self, digit: u32) -> String {
        let stored = self.bookmark(digit).and(self.bookmarks.text(&[&self.slot(digit)]));
        let name = stored.and_then(|stored| stored.splitn(3, ',').nth(2)).unwrap_or_default();
        name.chars().take(LONGEST_NAME).collect()
    }

    pub(super) fn numbered(&self, key: &str, digit: u32) -> String {
        self.words.fill(key, &[("number", &digit.to_string())])
    }

    /// A name belongs to its place, so it goes when the bookmark moves.
    pub(super) fn set_bookmark(&mut self, digit: u32) -> Answer {
        if self.bookmark(digit) != Some(self.spot) {
            self.store_bookmark(digit, self.spot, "");
        }
        let set = self.numbered("map.bookmark-set", digit);
        let said = self.words.pair(&set, &self.coordinates(self.spot));
        Answer::Went(Report { said, shown: set }, Cue::Select.into())
    }

    pub(super) fn go_to_bookmark(&mut self, digit: u32) -> Answer {
        match self.bookmark(digit) {
            Some(spot) => self.go(spot, &self.bookmark_name(digit)),
            None => Answer::Refuse(self.numbered("map.bookmark-empty", digit)),
        }
    }

    /// A list of the bookmarks that are set, or of all ten, where a digit chooses too.
    fn list(&self, mut screen: Screen, op: fn(u32) -> MapOp, all: bool) -> Screen {
        for digit in DIGITS.into_iter().filter(|&digit| all || self.bookmark(digit).is_some()) {
            let (number, name) = (self.numbered("map.bookmark", digit), self.bookmark_name(digit));
            let item =
                Item::new(format!("curbcut:map.slot.{digit}"), self.words.pair(&number, &name));
            let item = item.icon(Icon::Bookmark).does(Op::Map(op(digit)));
            let place = self.bookmark(digit).map(|spot| self.describe(spot));
            screen.commands.push(on_digit(&item, digit));
            screen.items.push(item.value(place.unwrap_or_else(|| self.phrase("map.empty"))));
        }
        screen
    }

    pub(super) fn bookmarks_page(&self, context: &Context) -> Screen {
        let set = context.item("map.set-bookmark", Op::Open(Page::Map(MapMenu::SetBookmark)));
        let name = context.item("map.name-bookmark", Op::Map(MapOp::AskWhichBookmark));
        self.list(context.submenu("map.bookmarks"), MapOp::GoToBookmark, false)
            .items([set.icon(Icon::Target), name.icon(Icon::Keyboard)])
    }

    pub(super) fn slots_page(&self, context: &Context) -> Screen {
        let screen = self.list(context.submenu("map.set-bookmark"), MapOp::SetBookmark, true);
        // A press that comes too soon must not replace a bookmark.
        let free = DIGITS.into_iter().find(|&digit| self.bookmark(digit).is_none());
        screen.start_at(free.map_or("curbcut:back".into(), |it| format!("curbcut:map.slot.{it}")))
    }

    pub(super) fn ask_which_bookmark(&mut self) -> Answer {
        if DIGITS.into_iter().all(|digit| self.bookmark(digit).is_none()) {
            return Answer::Refuse(self.phrase("map.no-bookmarks"));
        }
        Answer::Open(Page::Map(MapMenu::NameBookmark))
    }

    pub(super) fn naming_page(&self, context: &Context) -> Screen {
        self.list(context.submenu("map.which-bookmark"), MapOp::AskForName, false)
    }

    pub(super) fn ask_for_name(&mut self, digit: u32) -> Answer {
        let (prompt, name) = (self.numbered("map.name-for", digit), self.bookmark_name(digit));
        Answer::Open(Page::text_entry(Purpose::Bookmark(digit), prompt, &name, LONGEST_NAME))
    }

    pub(super) fn name_bookmark(&mut self, digit: u32, name: &str) -> Answer {
        let Some(spot) = self.bookmark(digit) else { return self.go_to_bookmark(digit) };
        self.store_bookmark(digit, spot, name);
        Answer::Say(
            self.words.fill("map.named", &[("number", &digit.to_string()), ("name", &name)]),
        )
    }
}

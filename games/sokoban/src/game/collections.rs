//! Choosing, importing and removing collections.

use super::{Move, Place, Sokoban};
use crate::library::Shelf;
use crate::wording;
use curbcut::{Catalogue, Command, Cue, Icon, Item, Reply, Screen};
use curbcut_sokoban_levels::Refusal;

/// What came of an import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Report {
    loaded: Option<Shelf>,
    refusals: Vec<Refusal>,
}

impl Sokoban {
    pub(super) fn collection_list(&self) -> Screen {
        let words = &self.words;
        let item = |shelf: &Shelf| {
            let icon = if shelf.key == self.shelf().key { Icon::Check } else { Icon::Grid };
            Item::new(Move::Collection(shelf.key.clone()), shelf.name(words))
                .value(self.solved_of(shelf))
                .icon(icon)
        };
        let name = self.shelf().name(words);
        let remove = Item::new(Move::Remove, words.fill("remove", &[("name", &name)]))
            .icon(Icon::Cancel)
            .confirm(words.fill("remove-question", &[("name", &name)]))
            .for_carers();
        Screen::new("collections", words.phrase("collections"))
            .items(self.shelves.iter().map(item))
            .item(
                Item::new(Move::Import, words.phrase("import"))
                    .value(words.phrase("import-formats"))
                    .icon(Icon::Folder)
                    .one_way_door()
                    .for_carers(),
            )
            .items((self.shelf != 0).then_some(remove))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn open_collection(&mut self, key: &str) {
        if let Some(index) = self.shelf_index(key) {
            self.turn_to_shelf(index);
            self.place = Place::Levels { from_round: false };
        }
    }

    pub(super) fn remove_collection(&mut self) -> Reply {
        let Some(kept_as) = self.shelf().kept_as.clone() else { return Reply::new() };
        let name = self.shelves.remove(self.shelf).name(&self.words);
        self.turn_to_shelf(0);
        Reply::new().forget_file(kept_as).say(self.words.fill("removed", &[("name", &name)]))
    }

    /// The choice is stored, so that a reload shows the same collection.
    fn turn_to_shelf(&mut self, index: usize) {
        self.progress.set_shelf(&self.shelves[index].key);
        self.take_up_shelf(index);
    }

    pub(super) fn shelf_index(&self, key: &str) -> Option<usize> {
        self.shelves.iter().position(|shelf| shelf.key == key)
    }

    pub(super) fn import(&mut self, file_name: &str, bytes: Vec<u8>) -> Reply {
        let packed = (self.pack_file)(bytes);
        let (shelf, refusals) = match Shelf::read(file_name, &packed) {
            Ok(read) => read,
            Err(error) => {
                return Reply::new().refuse(wording::file_fault(&self.words, file_name, &error));
            }
        };
        let any_loaded = shelf.is_some();
        let mut reply = Reply::new().sound(if any_loaded { Cue::Score } else { Cue::Refuse });
        if let Some(shelf) = shelf {
            let known = self.shelf_index(&shelf.key);
            if let (None, Some(kept_as)) = (known, &shelf.kept_as) {
                reply = reply.keep_file(kept_as, packed);
                self.shelves.push(shelf);
            }
            self.turn_to_shelf(known.unwrap_or(self.shelves.len() - 1));
        }
        let report = Report { loaded: any_loaded.then(|| self.shelf().clone()), refusals };
        if report.refusals.is_empty() {
            self.place = Place::Levels { from_round: false };
            return reply.say(report.summary(&self.words));
        }
        self.place = Place::Report(report);
        reply
    }

    /// Kept files arrive a moment after the start, by when the player may be in a round.
    pub(super) fn restore_shelf(&mut self, kept_as: &str, packed: &[u8]) -> Reply {
        let Ok((Some(shelf), _)) = Shelf::read(kept_as, packed) else {
            return Reply::new().warn(self.words.phrase("unreadable"));
        };
        if self.shelf_index(&shelf.key).is_none() {
            let was_played_last = self.progress.shelf() == Some(&shelf.key);
            self.shelves.push(shelf);
            if was_played_last && self.place == Place::Title {
                self.take_up_shelf(self.shelves.len() - 1);
                if let Some(place) = self.awaited.take() {
                    self.return_to(place);
                }
            }
        }
        Reply::new()
    }
}

impl Report {
    pub fn screen(&self, words: &Catalogue) -> Screen {
        let item = |(index, refusal): (usize, &Refusal)| {
            Item::new(Move::Refusal(index), wording::refusal(words, refusal)).icon(Icon::Warning)
        };
        let mut screen = Screen::new("report", words.phrase("report"))
            .text(self.summary(words))
            .grid(1, 3)
            .items(self.refusals.iter().enumerate().map(item));
        if self.loaded.is_some() {
            let levels = Command::new(Move::Levels, words.phrase("levels")).icon(Icon::Grid);
            screen = screen.command(levels);
        }
        screen.command(Command::back()).command(Command::main_menu())
    }

    /// Says the chosen refusal again.
    pub fn restate(&self, index: usize, words: &Catalogue) -> Reply {
        let refusal = self.refusals.get(index).map(|refusal| wording::refusal(words, refusal));
        Reply::new().say(refusal.unwrap_or_else(|| self.summary(words)))
    }

    fn summary(&self, words: &Catalogue) -> String {
        let loaded = match &self.loaded {
            Some(shelf) => words
                .fill("loaded", &[("count", &shelf.levels.len()), ("name", &shelf.name(words))]),
            None => words.phrase("loaded-none"),
        };
        match self.refusals.len() {
            0 => loaded,
            count => words.sentences([loaded, words.fill("refused", &[("count", &count)])]),
        }
    }
}

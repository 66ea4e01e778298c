//! Choosing, importing and removing collections.

use super::{Move, Place, Sokoban, count};
use crate::library::Shelf;
use curbcut::{Command, Cue, Icon, Item, Reply, Screen};

/// What came of an import that refused some levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Report {
    summary: String,
    refusals: Vec<String>,
    any_loaded: bool,
}

impl Sokoban {
    pub(super) fn collection_list(&self) -> Screen {
        let item = |shelf: &Shelf| {
            let icon = if shelf.key == self.shelf().key { Icon::Check } else { Icon::Grid };
            Item::new(Move::Collection(shelf.key.clone()), &shelf.name)
                .value(self.solved_of(shelf))
                .icon(icon)
        };
        let name = &self.shelf().name;
        let remove = Item::new(Move::Remove, format!("Remove {name}"))
            .icon(Icon::Cancel)
            .confirm(format!(
                "This removes {name} from this device. To play it again you will need its file."
            ))
            .for_carers();
        Screen::new("collections", "Collections")
            .items(self.shelves.iter().map(item))
            .item(
                Item::new(Move::Import, "Import a File")
                    .value("XSB, SOK, TXT or SLC")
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
        let removed = self.shelves.remove(self.shelf);
        self.turn_to_shelf(0);
        Reply::new().forget_file(kept_as).say(format!("{} was removed", removed.name))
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
            Err(error) => return Reply::new().refuse(format!("{file_name}: {error}")),
        };
        let any_loaded = shelf.is_some();
        let mut reply = Reply::new().sound(if any_loaded { Cue::Score } else { Cue::Refuse });
        let mut summary = "No level could be loaded.".to_owned();
        if let Some(shelf) = shelf {
            let known = self.shelf_index(&shelf.key);
            if let (None, Some(kept_as)) = (known, &shelf.kept_as) {
                reply = reply.keep_file(kept_as, packed);
                self.shelves.push(shelf);
            }
            self.turn_to_shelf(known.unwrap_or(self.shelves.len() - 1));
            let Shelf { levels, name, .. } = self.shelf();
            summary = format!("{} loaded from {name}.", count(levels.len(), "level", "levels"));
        }
        if refusals.is_empty() {
            self.place = Place::Levels { from_round: false };
            return reply.say(summary);
        }
        summary += &format!(" {} refused.", count(refusals.len(), "level was", "levels were"));
        self.place = Place::Report(Report { summary, refusals, any_loaded });
        reply
    }

    /// Kept files arrive a moment after the start, by when the player may be in a round.
    pub(super) fn restore_shelf(&mut self, kept_as: &str, packed: &[u8]) -> Reply {
        let Ok((Some(shelf), _)) = Shelf::read(kept_as, packed) else {
            return Reply::new().warn("A collection that you imported can no longer be read");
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
    pub fn screen(&self) -> Screen {
        let item = |(index, refusal): (usize, &String)| {
            Item::new(Move::Refusal(index), refusal).icon(Icon::Warning)
        };
        let mut screen = Screen::new("report", "Import")
            .text(&self.summary)
            .grid(1, 3)
            .items(self.refusals.iter().enumerate().map(item));
        if self.any_loaded {
            screen = screen.command(Command::new(Move::Levels, "Levels").icon(Icon::Grid));
        }
        screen.command(Command::back()).command(Command::main_menu())
    }

    /// Says the chosen refusal again.
    pub fn restate(&self, index: usize) -> Reply {
        Reply::new().say(self.refusals.get(index).unwrap_or(&self.summary))
    }
}

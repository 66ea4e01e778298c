//! Save select, erasing, and naming a driver.

use super::{Erasure, FILES, Move, Place, Rally, Renaming, index_of};
use crate::driver::LONGEST_NAME;
use crate::{Driver, STAGES};
use curbcut::{Command, Icon, Item, Rank, Reply, Screen};

/// Offered to each file, so that nobody has to spell.
pub(super) const READY_NAMES: [&str; FILES] = ["Ace", "Dash", "Sunny"];

fn file_item(id: impl Into<String>, index: usize, driver: Option<&Driver>) -> Item {
    let number = index + 1;
    let Some(driver) = driver else {
        return Item::new(id, format!("File {number}")).value("New driver");
    };
    let (cleared, golds) = (driver.cleared(), driver.golds());
    Item::new(id, format!("File {number}, {}", driver.name))
        .value(format!("{cleared} of {} stages, {golds} gold", STAGES.len()))
}

pub(super) fn ask_for_name(id: impl Into<String>) -> Reply {
    Reply::new().ask_for_text(id, "Your name", "", LONGEST_NAME)
}

impl Rally {
    pub(super) fn files_screen(&self) -> Screen {
        let files = self.files.iter().enumerate();
        let erase = Item::new(Move::Erase, "Erase a File").icon(Icon::Cancel);
        let rename = Item::new(Move::Rename, "Rename a File").icon(Icon::Keyboard);
        Screen::new("files", "Save files")
            .title_screen()
            .items(
                files.map(|(index, driver)| {
                    file_item(Move::File(index + 1), index, driver.as_ref())
                }),
            )
            .items([rename, erase].into_iter().filter(|_| self.files.iter().any(Option::is_some)))
            .start_at(Move::File(self.file + 1))
            .command(Command::back().rank(Rank::Rare))
    }

    pub(super) fn erase_screen(&self) -> Screen {
        let item = |(index, driver): (usize, &Option<Driver>)| {
            let name = &driver.as_ref()?.name;
            let question = format!("Erase {name}, with every medal and time?");
            Some(file_item(Erasure::Erase(index + 1), index, driver.as_ref()).confirm(question))
        };
        Screen::new("erase", "Erase which file?")
            .items(self.files.iter().enumerate().filter_map(item))
            .command(Command::back())
    }

    pub(super) fn rename_screen(&self) -> Screen {
        let item = |(index, driver): (usize, &Option<Driver>)| {
            Some(file_item(Renaming::Rename(index + 1), index, Some(driver.as_ref()?)))
        };
        Screen::new("rename", "Rename which file?")
            .items(self.files.iter().enumerate().filter_map(item))
            .command(Command::back())
    }

    pub(super) fn rename(&mut self, number: usize, name: &str) -> Reply {
        let Some(driver) = index_of(number, FILES).and_then(|file| self.files[file].as_mut())
        else {
            return Reply::new();
        };
        let old = std::mem::replace(&mut driver.name, Driver::named(name).name);
        let news = format!("{old} is now {}", driver.name);
        self.go(Place::Files).say(news)
    }

    pub(super) fn name_screen(&self) -> Screen {
        let ready = format!("Call Me {}", READY_NAMES[self.file]);
        Screen::new("name", "What is your name?")
            .item(Item::new(Move::ReadyName, ready).icon(Icon::Check))
            .item(Item::new(Move::OwnName, "Spell a Name").icon(Icon::Keyboard))
            .command(Command::back())
    }

    pub(super) fn erase(&mut self, number: usize) -> Reply {
        match index_of(number, FILES).and_then(|file| self.files[file].take()) {
            Some(erased) => self.go(Place::Files).say(format!("{} was erased", erased.name)),
            None => Reply::new(),
        }
    }

    pub(super) fn choose_file(&mut self, choice: Move) -> Reply {
        match (choice, &self.place) {
            (Move::File(number), _) if let Some(file) = index_of(number, FILES) => {
                self.file = file;
                self.go(if self.driver().is_some() { Place::Stages } else { Place::Name })
            }
            (Move::Erase, _) => self.go(Place::Erase),
            (Move::Rename, _) => self.go(Place::Rename),
            (Move::Back, _) => self.go(Place::Files),
            (Move::ReadyName, Place::Name) => self.sign_up(READY_NAMES[self.file]),
            (Move::OwnName, _) => ask_for_name(Move::Name),
            _ => Reply::new(),
        }
    }

    pub(super) fn sign_up(&mut self, name: &str) -> Reply {
        self.files[self.file] = Some(Driver::named(name));
        self.go(Place::Welcome)
    }
}

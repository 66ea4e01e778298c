//! Save select, erasing, and naming a driver.

use super::{Erasure, FILES, Move, Place, Rally, Renaming, index_of};
use crate::driver::LONGEST_NAME;
use crate::{Driver, STAGES};
use curbcut::{Command, Icon, Item, Rank, Reply, Screen};

impl Rally {
    /// Offered to a file, so that nobody has to spell.
    pub(super) fn ready_name(&self, file: usize) -> String {
        Driver::named(&self.words.phrase(&format!("ready-name-{}", file + 1))).name
    }

    fn file_item(&self, id: impl Into<String>, index: usize, driver: Option<&Driver>) -> Item {
        let (words, number) = (&self.words, index + 1);
        let Some(driver) = driver else {
            let label = words.fill("file", &[("number", &number)]);
            return Item::new(id, label).value(words.phrase("file-new"));
        };
        let (cleared, stages, golds) = (driver.cleared(), STAGES.len(), driver.golds());
        let progress = words.fill(
            "file-progress",
            &[("cleared", &cleared), ("stages", &stages), ("golds", &golds)],
        );
        Item::new(id, words.fill("file-named", &[("number", &number), ("name", &driver.name)]))
            .value(progress)
    }

    pub(super) fn ask_for_name(&self, id: impl Into<String>) -> Reply {
        Reply::new().ask_for_text(id, self.words.phrase("your-name"), "", LONGEST_NAME)
    }

    pub(super) fn files_screen(&self) -> Screen {
        let files = self.files.iter().enumerate();
        let erase = Item::new(Move::Erase, self.words.phrase("erase-file")).icon(Icon::Cancel);
        let rename = Item::new(Move::Rename, self.words.phrase("rename-file")).icon(Icon::Keyboard);
        Screen::new("files", self.words.phrase("files"))
            .title_screen()
            .items(files.map(|(index, driver)| {
                self.file_item(Move::File(index + 1), index, driver.as_ref())
            }))
            .items([rename, erase].into_iter().filter(|_| self.files.iter().any(Option::is_some)))
            .start_at(Move::File(self.file + 1))
            .command(Command::back().rank(Rank::Rare))
    }

    pub(super) fn erase_screen(&self) -> Screen {
        let item = |(index, driver): (usize, &Option<Driver>)| {
            let name = &driver.as_ref()?.name;
            let question = self.words.fill("erase-question", &[("name", name)]);
            Some(
                self.file_item(Erasure::Erase(index + 1), index, driver.as_ref()).confirm(question),
            )
        };
        Screen::new("erase", self.words.phrase("erase-which"))
            .items(self.files.iter().enumerate().filter_map(item))
            .command(Command::back())
    }

    pub(super) fn rename_screen(&self) -> Screen {
        let item = |(index, driver): (usize, &Option<Driver>)| {
            Some(self.file_item(Renaming::Rename(index + 1), index, Some(driver.as_ref()?)))
        };
        Screen::new("rename", self.words.phrase("rename-which"))
            .items(self.files.iter().enumerate().filter_map(item))
            .command(Command::back())
    }

    pub(super) fn rename(&mut self, number: usize, name: &str) -> Reply {
        let Some(driver) = index_of(number, FILES).and_then(|file| self.files[file].as_mut())
        else {
            return Reply::new();
        };
        let old = std::mem::replace(&mut driver.name, Driver::named(name).name);
        let news = self.words.fill("renamed", &[("old", &old), ("new", &driver.name)]);
        self.go(Place::Files).say(news)
    }

    pub(super) fn name_screen(&self) -> Screen {
        let ready = self.words.fill("call-me", &[("name", &self.ready_name(self.file))]);
        Screen::new("name", self.words.phrase("name-question"))
            .item(Item::new(Move::ReadyName, ready).icon(Icon::Check))
            .item(Item::new(Move::OwnName, self.words.phrase("spell-name")).icon(Icon::Keyboard))
            .command(Command::back())
    }

    pub(super) fn erase(&mut self, number: usize) -> Reply {
        match index_of(number, FILES).and_then(|file| self.files[file].take()) {
            Some(erased) => {
                self.go(Place::Files).say(self.words.fill("erased", &[("name", &erased.name)]))
            }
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
            (Move::ReadyName, Place::Name) => self.sign_up(&self.ready_name(self.file)),
            (Move::OwnName, _) => self.ask_for_name(Move::Name),
            _ => Reply::new(),
        }
    }

    pub(super) fn sign_up(&mut self, name: &str) -> Reply {
        self.files[self.file] = Some(Driver::named(name));
        self.go(Place::Welcome)
    }
}

//! Save select, erasing, and naming a new driver.

use super::{FILES, Place, Rally, index_in};
use crate::driver::LONGEST_NAME;
use crate::{Driver, STAGES};
use curbcut::{Command, Icon, Item, Rank, Reply, Screen};

/// Offered to each file, so that nobody has to spell.
pub(super) const READY_NAMES: [&str; FILES] = ["Ace", "Dash", "Sunny"];

fn file_item(kind: &str, index: usize, driver: Option<&Driver>) -> Item {
    let (id, number) = (format!("{kind}:{}", index + 1), index + 1);
    let Some(driver) = driver else {
        return Item::new(id, format!("File {number}")).value("New driver");
    };
    let (cleared, golds) = (driver.cleared(), driver.golds());
    Item::new(id, format!("File {number}, {}", driver.name))
        .value(format!("{cleared} of {} stages, {golds} gold", STAGES.len()))
}

impl Rally {
    pub(super) fn files_screen(&self) -> Screen {
        let files = self.files.iter().enumerate();
        let erase = Item::new("erase", "Erase a File").icon(Icon::Cancel);
        Screen::new("files", "Save files")
            .title_screen()
            .items(files.map(|(index, driver)| file_item("file", index, driver.as_ref())))
            .items(self.files.iter().any(Option::is_some).then_some(erase))
            .start_at(format!("file:{}", self.file + 1))
            .command(Command::back().rank(Rank::Rare))
    }

    pub(super) fn erase_screen(&self) -> Screen {
        let item = |(index, driver): (usize, &Option<Driver>)| {
            let name = &driver.as_ref()?.name;
            let question = format!("Erase {name}, with every medal and time?");
            Some(file_item("erase", index, driver.as_ref()).confirm(question))
        };
        Screen::new("erase", "Erase which file?")
            .items(self.files.iter().enumerate().filter_map(item))
            .command(Command::back())
    }

    pub(super) fn name_screen(&self) -> Screen {
        let ready = format!("Call Me {}", READY_NAMES[self.file]);
        Screen::new("name", "What is your name?")
            .item(Item::new("ready-name", ready).icon(Icon::Check))
            .item(Item::new("own-name", "Spell a Name").icon(Icon::Keyboard))
            .command(Command::back())
    }

    pub(super) fn choose_file(&mut self, id: &str) -> Reply {
        if let Some(file) = index_in(id, "file", FILES) {
            self.file = file;
            return self.go(if self.driver().is_some() { Place::Stages } else { Place::Name });
        }
        if let Some(erased) = index_in(id, "erase", FILES).and_then(|it| self.files[it].take()) {
            return self.go(Place::Files).say(format!("{} was erased", erased.name));
        }
        match (id, &self.place) {
            ("erase", _) => self.go(Place::Erase),
            ("back", _) => self.go(Place::Files),
            ("ready-name", Place::Name) => self.sign_up(READY_NAMES[self.file]),
            ("own-name", _) => Reply::new().ask_for_text("name", "Your name", "", LONGEST_NAME),
            _ => Reply::new(),
        }
    }

    pub(super) fn sign_up(&mut self, name: &str) -> Reply {
        self.files[self.file] = Some(Driver::named(name));
        self.go(Place::Welcome)
    }
}

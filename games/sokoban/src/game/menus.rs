//! The title screen, the level list and the credits.

use super::{Move, Sokoban};
use crate::library::Shelf;
use curbcut::{Command, Icon, Item, Rank, Screen};
use curbcut_sokoban_levels::Level;

impl Sokoban {
    pub(super) fn solved_of(&self, shelf: &Shelf) -> String {
        format!("{} of {} solved", self.progress.solved_count(&shelf.key), shelf.levels.len())
    }

    pub(super) fn title_screen(&self) -> Screen {
        let shelf = self.shelf();
        let verb = if self.progress.level(&shelf.key).is_some() { "Continue" } else { "Play" };
        Screen::new("title", "Sokoban")
            .title_screen()
            .status(if self.shelf == 0 { "Microban, by David W. Skinner" } else { &shelf.name })
            .item(
                Item::new(Move::Play, verb)
                    .value(format!("Level {}", self.number()))
                    .icon(Icon::Play),
            )
            .item(Item::new(Move::Levels, "Levels").value(self.solved_of(shelf)).icon(Icon::Grid))
            .item(Item::new(Move::Collections, "Collections").icon(Icon::Folder))
            .item(Item::new(Move::Credits, "Credits").icon(Icon::List))
    }

    pub(super) fn level_list(&self) -> Screen {
        let shelf = self.shelf();
        let item = |level: &Level| {
            let number = level.number();
            let item = Item::new(Move::Level(number), number.to_string());
            match self.best(number) {
                Some(_) => item.value("Solved").icon(Icon::Check),
                None if self.progress.history(&shelf.key, number).is_empty() => item,
                None => item.value("Started"),
            }
        };
        // The id has the level in it, so that the list opens there and not where it was last left.
        Screen::new(format!("levels:{}:{}", shelf.key, self.number()), "Levels")
            .status(format!("{}, {}", shelf.name, self.solved_of(shelf)))
            .grid(5, 4)
            .items(shelf.levels.iter().map(item))
            .start_at(Move::Level(self.number()))
            .command(Command::back())
            .command(Command::main_menu())
    }
}

pub(super) fn credits() -> Screen {
    Screen::new("credits", "Credits")
        .dialog()
        .text("The 155 Microban puzzles are by David W. Skinner. Sokoban was invented by Hiroyuki Imabayashi.")
        .item(Item::new(Move::Close, "Close").icon(Icon::Check))
        .command(Command::back().rank(Rank::Rare))
}

//! The title screen, the level list and the credits.

use super::{Move, Sokoban};
use crate::library::Shelf;
use curbcut::{Command, Icon, Item, Rank, Screen};
use curbcut_sokoban_levels::Level;

impl Sokoban {
    pub(super) fn solved_of(&self, shelf: &Shelf) -> String {
        let (count, total) = (self.progress.solved_count(&shelf.key), shelf.levels.len());
        self.words.fill("levels-solved", &[("count", &count), ("total", &total)])
    }

    pub(super) fn title_screen(&self) -> Screen {
        let (shelf, words) = (self.shelf(), &self.words);
        let item = |choice: Move, key: &str, icon| Item::new(choice, words.phrase(key)).icon(icon);
        let verb = if self.progress.level(&shelf.key).is_some() { "continue" } else { "play" };
        Screen::new("title", words.phrase("title"))
            .title_screen()
            .status(if self.shelf == 0 {
                words.phrase("microban-credit")
            } else {
                shelf.name(words)
            })
            .item(item(Move::Play, verb, Icon::Play).value(self.level_name()))
            .item(item(Move::Levels, "levels", Icon::Grid).value(self.solved_of(shelf)))
            .item(item(Move::Collections, "collections", Icon::Folder))
            .item(item(Move::Credits, "credits", Icon::List))
    }

    pub(super) fn level_name(&self) -> String {
        self.words.fill("level", &[("level", &self.number())])
    }

    pub(super) fn level_list(&self) -> Screen {
        let (shelf, words) = (self.shelf(), &self.words);
        let item = |level: &Level| {
            let number = level.number();
            let item = Item::new(Move::Level(number), number.to_string());
            match self.best(number) {
                Some(_) => item.value(words.phrase("level-solved")).icon(Icon::Check),
                None if self.progress.history(&shelf.key, number).is_empty() => item,
                None => item.value(words.phrase("level-started")),
            }
        };
        let (name, solved) = (shelf.name(words), self.solved_of(shelf));
        // The id has the level in it, so that the list opens there and not where it was last left.
        Screen::new(format!("levels:{}:{}", shelf.key, self.number()), words.phrase("levels"))
            .status(words.fill("levels-status", &[("name", &name), ("solved", &solved)]))
            .grid(5, 4)
            .items(shelf.levels.iter().map(item))
            .start_at(Move::Level(self.number()))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn credits(&self) -> Screen {
        Screen::new("credits", self.words.phrase("credits"))
            .dialog()
            .text(self.words.phrase("credits-text"))
            .item(Item::new(Move::Close, self.words.phrase("close")).icon(Icon::Check))
            .command(Command::back().rank(Rank::Rare))
    }
}

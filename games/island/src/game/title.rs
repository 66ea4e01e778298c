//! The title screen, and the ending.

use super::{ENDING, Island, Link, Move, guide};
use crate::{DESIGNS, Difficulty, World};
use curbcut::{Command, Icon, Item, Screen};

impl Island {
    pub(super) fn title_screen(&self) -> Screen {
        let words = &self.words;
        let resume = |choice: Move, key: &str, icon: Icon, world: &World| {
            let stage = world.goal().map(|goal| goal.stage(words));
            self.item(choice, key, icon)
                .value(stage.unwrap_or_else(|| words.phrase("stage-finished")))
        };
        let mut difficulty = words.phrase(&format!("difficulty-{}", self.difficulty.id()));
        if let Some(day) = self.bests[self.difficulty as usize] {
            let stars = self.stars(self.difficulty, day);
            difficulty = words
                .fill("best", &[("difficulty", &difficulty), ("day", &day), ("stars", &stars)]);
        }
        Screen::new("title", words.phrase("title"))
            .title_screen()
            .status(words.phrase("motto"))
            .items(self.is_begun.then(|| resume(Move::Play, "continue", Icon::Play, &self.world)))
            .item(self.new_game())
            .item(self.item(Move::Difficulty, "difficulty", Icon::Flag).value(difficulty))
            .items(
                self.previous
                    .iter()
                    .map(|world| resume(Move::Previous, "previous-game", Icon::Undo, world)),
            )
    }

    fn item(&self, choice: Move, key: &str, icon: Icon) -> Item {
        Item::new(choice, self.words.phrase(key)).icon(icon)
    }

    fn new_game(&self) -> Item {
        let new = self.item(Move::New, "new-game", Icon::Star);
        match self.previous {
            _ if self.world.is_untouched() => new,
            None => new.confirm(self.words.phrase("new-question")),
            Some(_) => new.confirm(self.words.phrase("new-question-full")),
        }
    }

    pub(super) fn ending(&self) -> Screen {
        let (world, words) = (&self.world, &self.words);
        let buildings: u32 = DESIGNS.iter().map(|design| world.standing(design.kind)).sum();
        let count = world.workers().len();
        let tally = words.fill("ending-tally", &[("count", &count), ("buildings", &buildings)]);
        let story = [Some(words.phrase("ending-story")), Some(tally), self.verdict()];
        Screen::new("ending", words.phrase("ending"))
            .link(Link::Continue, ENDING)
            .text(guide::join(words, story))
            .item(self.item(Move::Play, "play-on", Icon::Play))
            .item(self.new_game().description(words.phrase("new-game-about")))
            .command(Command::main_menu())
    }

    /// How soon the game was finished, and what there is to beat.
    fn verdict(&self) -> Option<String> {
        let (day, difficulty, words) =
            (self.world.last_day()?, self.world.difficulty(), &self.words);
        let best = self.bests[difficulty as usize].map_or(day, |best| best.min(day));
        let aim = match difficulty.star_days().get(difficulty.stars(day) - 1) {
            Some(last) => words.fill("ending-aim", &[("day", last)]),
            None => words.fill("ending-best", &[("day", &best)]),
        };
        let stars = self.stars(difficulty, day);
        Some(
            words.sentences([words.fill("ending-stars", &[("day", &day), ("stars", &stars)]), aim]),
        )
    }

    fn stars(&self, difficulty: Difficulty, day: u32) -> String {
        self.words.fill("stars", &[("count", &difficulty.stars(day))])
    }
}

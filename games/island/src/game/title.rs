//! The title screen, and the ending.

use super::{ENDING, Island, Link, Move, guide};
use crate::{DESIGNS, Difficulty, World};
use curbcut::{Command, Icon, Item, Screen};

impl Island {
    pub(super) fn title_screen(&self) -> Screen {
        let resume = |choice: Move, label: &str, icon: Icon, world: &World| {
            Item::new(choice, label).value(stage(world)).icon(icon)
        };
        let difficulty = match self.bests[self.difficulty as usize] {
            Some(day) => format!(
                "{}, best: day {day}, {}",
                self.difficulty.name(),
                stars(self.difficulty, day)
            ),
            None => self.difficulty.name().into(),
        };
        Screen::new("title", "Island")
            .title_screen()
            .status("Three islands, three lights")
            .items(self.is_begun.then(|| resume(Move::Play, "Continue", Icon::Play, &self.world)))
            .item(self.new_game())
            .item(Item::new(Move::Difficulty, "Difficulty").value(difficulty).icon(Icon::Flag))
            .items(
                self.previous
                    .iter()
                    .map(|world| resume(Move::Previous, "Previous Game", Icon::Undo, world)),
            )
    }

    fn new_game(&self) -> Item {
        let new = Item::new(Move::New, "New Game").icon(Icon::Star);
        match self.previous {
            _ if self.world.is_untouched() => new,
            None => new.confirm("Start a new game? This one will be kept as Previous Game."),
            Some(_) => new.confirm("Start a new game? Only one earlier game can be kept."),
        }
    }

    pub(super) fn ending(&self) -> Screen {
        let world = &self.world;
        let buildings: u32 = DESIGNS.iter().map(|design| world.standing(design.kind)).sum();
        let story = format!(
            "The last lamp catches. Far out in the dark, the fleet that left you here turns for \
             home. You were two, with one axe. Now you are {}, with {buildings} buildings, and the \
             islands are yours.",
            world.workers().len()
        );
        Screen::new("ending", "Three Lights")
            .link(Link::Continue, ENDING)
            .text(guide::join([Some(story), self.verdict()]))
            .item(Item::new(Move::Play, "Play On").icon(Icon::Play))
            .item(self.new_game().description("Other islands, and other crafts."))
            .command(Command::main_menu())
    }

    /// How soon the game was finished, and what there is to beat.
    fn verdict(&self) -> Option<String> {
        let (day, difficulty) = (self.world.last_day()?, self.world.difficulty());
        let best = self.bests[difficulty as usize].map_or(day, |best| best.min(day));
        let aim = match difficulty.star_days().get(difficulty.stars(day) - 1) {
            Some(last) => format!("Finish by day {last} for another."),
            None => format!("Your best is day {best}."),
        };
        Some(format!("Day {day} earns {}. {aim}", stars(difficulty, day)))
    }
}

fn stars(difficulty: Difficulty, day: u32) -> &'static str {
    ["one star", "two stars", "three stars"][difficulty.stars(day) - 1]
}

fn stage(world: &World) -> String {
    world.goal().map_or("Finished".into(), |goal| format!("Goal {} of {}", goal.number, goal.count))
}

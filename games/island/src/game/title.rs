//! The title screen, and the ending.

use super::{ENDING, Island, Link, Move};
use crate::{DESIGNS, World};
use curbcut::{Command, Icon, Item, Screen};

impl Island {
    pub(super) fn title_screen(&self) -> Screen {
        let resume = |choice: Move, label: &str, icon: Icon, world: &World| {
            Item::new(choice, label).value(stage(world)).icon(icon)
        };
        let mut new = Item::new(Move::New, "New Game").icon(Icon::Star);
        if !self.world.is_untouched() {
            new = new.confirm(match self.previous {
                None => "Start a new game? This one will be kept as Previous Game.",
                Some(_) => "Start a new game? Only one earlier game can be kept.",
            });
        }
        Screen::new("title", "Island")
            .title_screen()
            .status("Three islands, three lights")
            .items(self.is_begun.then(|| resume(Move::Play, "Continue", Icon::Play, &self.world)))
            .item(new)
            .item(
                Item::new(Move::Difficulty, "Difficulty")
                    .value(self.difficulty.name())
                    .icon(Icon::Flag),
            )
            .items(
                self.previous
                    .iter()
                    .map(|world| resume(Move::Previous, "Previous Game", Icon::Undo, world)),
            )
    }
}

fn stage(world: &World) -> String {
    world.goal().map_or("Finished".into(), |goal| format!("Goal {} of {}", goal.number, goal.count))
}

pub(super) fn ending(world: &World) -> Screen {
    let buildings: u32 = DESIGNS.iter().map(|design| world.standing(design.kind)).sum();
    Screen::new("ending", "Three Lights")
        .link(Link::Continue, ENDING)
        .text(format!(
            "The last lamp catches. Far out in the dark, the fleet that left you here turns for \
             home. You were two, with one axe. Now you are {}, with {buildings} buildings, and the \
             islands are yours.",
            world.workers().len()
        ))
        .item(Item::new(Move::Play, "Play On").icon(Icon::Play))
        .command(Command::main_menu())
}

//! The page on which a craft is chosen.

use super::{CRAFTS, Link, guide};
use crate::{Craft, Pictures, World};
use curbcut::{Command, Cue, Item, Reply, Screen};

pub(super) fn screen(world: &World, pictures: Pictures) -> Screen {
    let item = |craft: Craft| {
        let item = Item::new(craft, craft.name()).value(craft.effect());
        let question = format!("{}. Learn it, and give up the other two?", craft.effect());
        pictures.add_to(item.confirm(question), craft.subject())
    };
    Screen::new("crafts", "Learn a Craft")
        .dialog()
        .link(Link::Continue, CRAFTS)
        .text(guide::join([Some("Choose one, for the rest of this game.".into()), known(world)]))
        .items(world.offer().into_iter().flatten().map(item))
        .command(Command::back())
}

/// What has been learned, if anything has.
pub(super) fn known(world: &World) -> Option<String> {
    let names: Vec<_> = world.crafts().iter().map(|craft| craft.name()).collect();
    (!names.is_empty()).then(|| format!("You know {}.", names.join(", ")))
}

pub(super) fn learn(world: &mut World, craft: Craft) -> Reply {
    match world.learn(craft) {
        Ok(()) => Reply::new().sound(Cue::Score).say(format!("You have learned {}.", craft.name())),
        Err(reason) => Reply::new().refuse(reason),
    }
}

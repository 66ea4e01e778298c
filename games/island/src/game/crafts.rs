//! The page on which a craft is chosen.

use super::{CRAFTS, Link, guide};
use crate::{Craft, Pictures, World, wording};
use curbcut::{Catalogue, Choice, Command, Cue, Item, Reply, Screen};

pub(super) fn screen(world: &World, words: &Catalogue, pictures: Pictures) -> Screen {
    let item = |craft: Craft| {
        let effect = words.phrase(&format!("effect-{}", craft.to_id()));
        let question = words.fill("learn-question", &[("effect", &effect)]);
        let item = Item::new(craft, wording::craft(words, craft)).value(effect);
        pictures.add_to(item.confirm(question), craft.subject())
    };
    Screen::new("crafts", words.phrase("crafts-title"))
        .dialog()
        .link(Link::Continue, CRAFTS)
        .text(guide::join(words, [Some(words.phrase("crafts-text")), known(world, words)]))
        .items(world.offer().into_iter().flatten().map(item))
        .command(Command::back())
}

/// What has been learned, if anything has.
pub(super) fn known(world: &World, words: &Catalogue) -> Option<String> {
    let count = Some(world.crafts().len()).filter(|&count| count > 0)?;
    let crafts = words.list(world.crafts().iter().map(|&craft| wording::craft(words, craft)));
    Some(words.fill("crafts-known", &[("crafts", &crafts), ("count", &count)]))
}

pub(super) fn learn(world: &mut World, words: &Catalogue, craft: Craft) -> Reply {
    if let Err(refusal) = world.learn(craft) {
        return Reply::new().refuse(refusal.text(words));
    }
    let (name, id) = (wording::craft(words, craft), craft.to_id());
    Reply::new().sound(Cue::Score).say(words.fill("learned", &[("craft", &name), ("id", &id)]))
}

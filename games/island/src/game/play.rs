//! The map screen, and the answer to each order.

use super::{Link, Move, build_menu, guide, survey};
use crate::kinds::{self, *};
use crate::wording::{self, about};
use crate::world::Order;
use crate::{DESIGNS, Design, Good, ISLANDS, Pictures, Refusal, Step, Subject, World, tunes};
use curbcut::map::{KindId, Map, Resource, Spot};
use curbcut::{Action, Catalogue, Choice, Command, Cue, Icon, Rank, Reply, Screen};

/// What can be done to a tile, besides building on it.
#[derive(Choice)]
pub(super) enum Tool {
    Goal,
    Show,
    Chop,
    Survey,
    Remove,
}

/// `restart` is the key of the question that Restart asks.
pub(super) fn screen(
    world: &World,
    words: &Catalogue,
    restart: &str,
    pictures: Pictures,
) -> Screen {
    // The map has its own uses for U, R and the B button.
    let in_pause = |command: Command| command.without_shortcuts().rank(Rank::Shortcut);
    let screen = Screen::new("play", words.phrase("title"))
        .map(map(world, words, pictures))
        .text(guide::arrival(world, words))
        .status(status(world, words))
        .link(Link::Continue, "")
        .command(in_pause(Command::undo()))
        .command(in_pause(Command::restart()).confirm(words.phrase(restart)))
        .command(Command::main_menu());
    let crafts =
        Command::new(Move::Crafts, words.phrase("crafts")).icon(Icon::Star).rank(Rank::Occasional);
    let screen = if world.offer().is_some() { screen.command(crafts) } else { screen };
    if world.is_under_way() { screen.tick(1000) } else { screen }
}

fn map(world: &World, words: &Catalogue, pictures: Pictures) -> Map {
    let buildings: Vec<KindId> = DESIGNS.iter().map(|design| design.kind).collect();
    let chop = Command::new(Tool::Chop, words.phrase("chop")).key("c").icon(Icon::Axe);
    let goal = Command::new(Tool::Goal, words.phrase("goal")).key("o").icon(Icon::Flag);
    let show = Command::new(Tool::Show, words.phrase("show")).key("Shift+o").icon(Icon::Target);
    let survey = Command::new(Tool::Survey, words.phrase("survey"))
        .key("u")
        .icon(Icon::Eye)
        .rank(Rank::Rare);
    let remove = Command::new(Tool::Remove, words.phrase("remove"))
        .key("Delete")
        .icon(Icon::Cancel)
        .rank(Rank::Rare)
        .confirm(words.phrase("remove-question"));
    let tiles = world.tiles().with_kinds(kinds::named(words)).expect("every phrase has words");
    let mut map = Map::new(format!("world:{}", world.seed()), &tiles);
    for (name, keep) in ISLANDS {
        map = map.region(words.phrase(name), Some(keep)).detail(keep, survey::keep(world, words));
    }
    for spot in world.building_spots() {
        map = map.detail(spot, survey::detail(world, words, spot).unwrap_or_default());
    }
    // Only the page that makes the pictures draws a minimap.
    if pictures.0.is_some() {
        map = map.minimap();
    }
    map.resources(resources(world, words, pictures))
        .buildings(build_menu::buildings(world, words, pictures))
        .after_placing(words.phrase(if world.is_finished() {
            "how-to-stop"
        } else {
            "how-to-stop-first"
        }))
        .tool(goal, &[], "")
        .tool(show, &[], "")
        .tool(chop, &[TREE], words.phrase("no-tree-advice"))
        .tool(survey, &[], "")
        .tool(remove, &buildings, words.phrase("no-building"))
        .speeds()
        .span(10)
}

fn resources(world: &World, words: &Catalogue, pictures: Pictures) -> Vec<Resource> {
    let of = |(good, source): (Good, KindId)| {
        let amount = world.stock()[good];
        let resource =
            Resource::new(words.phrase(&format!("good-{}", good.id())), amount).source(source);
        if is_known(world, good) {
            pictures.show(resource, Subject::Good(good), amount)
        } else {
            resource
        }
    };
    let count = world.workers().len() as u32;
    let amount =
        words.fill("workers-amount", &[("count", &count), ("free", &world.free_workers())]);
    let others = [
        pictures.show(Resource::new(words.phrase("workers"), amount), Subject::Workers, count),
        pictures.show(Resource::new(words.phrase("day"), world.day()), Subject::Day, world.day()),
    ];
    Good::ALL.into_iter().zip(SOURCES).map(of).chain(others).collect()
}

/// Iron and tools are left out until there are any to be had.
fn is_known(world: &World, good: Good) -> bool {
    good < Good::Iron || world.is_open(1) || world.stock()[good] > 0
}

fn status(world: &World, words: &Catalogue) -> String {
    let known = Good::ALL.into_iter().filter(|&good| is_known(world, good));
    let (goods, count) = (wording::amounts(words, world.stock(), known), world.workers().len());
    words.fill("status", &[("goods", &goods), ("count", &count), ("day", &world.day())])
}

pub(super) fn act(world: &mut World, words: &Catalogue, action: &Action, spot: Spot) -> Reply {
    let island = world.tile(spot).region();
    let done = match (action.choice(), action.choice()) {
        (Some(Tool::Goal), _) => Ok(Reply::new().say(guide::goal(world, words, island))),
        (Some(Tool::Show), _) => Ok(show(world, words, island)),
        (Some(Tool::Survey), _) => Ok(Reply::new().say(survey::tile(world, words, spot))),
        (Some(Tool::Chop), _) => chop(world, words, spot),
        (Some(Tool::Remove), _) => remove(world, words, spot),
        (None, Some(design)) => build(world, words, design, spot),
        (None, None) => Ok(Reply::new()),
    };
    done.unwrap_or_else(|refusal| Reply::new().refuse(refusal.text(words)))
}

fn show(world: &World, words: &Catalogue, here: Option<u16>) -> Reply {
    if let Some(island) = world.island_of_step(here).filter(|&island| Some(island) != here) {
        let place = words.fill("place-elsewhere", &[("island", &wording::island(words, island))]);
        return Reply::new().say(words.sentences([place, words.phrase("how-to-cross")]));
    }
    // What is only being waited for is not worth a crossing.
    let place = world.place_of_step(here).filter(|&spot| world.tile(spot).region() == here);
    place.into_iter().fold(Reply::new(), Reply::go_to).say(guide::step_here(world, words))
}

fn chop(world: &mut World, words: &Catalogue, spot: Spot) -> Result<Reply, Refusal> {
    let was_advised = matches!(world.next_step(), Some(Step::Chop(_)));
    let marks = world.chop(spot)?;
    world.remember(if marks { Order::Mark(spot) } else { Order::Unmark(spot) });
    if !marks {
        return Ok(Reply::new().sound(Cue::Undo).say(words.phrase("unmarked")));
    }
    let text = match world.next_step() {
        Some(Step::Chop(trees)) => words.fill("marked-more", &[("count", &trees)]),
        _ if was_advised => words.phrase("marked-enough"),
        _ => words.phrase("marked"),
    };
    Ok(Reply::new().sound(Cue::Tune(&tunes::MARK)).say(text))
}

fn build(
    world: &mut World,
    words: &Catalogue,
    design: &'static Design,
    spot: Spot,
) -> Result<Reply, Refusal> {
    world.build(design, spot)?;
    world.remember(Order::Build(design, spot));
    let sentences = [
        Some(about(words, "ordered", design, &[])),
        survey::promise(world, words, design, spot),
        guide::step(world, words, world.tile(spot).region()),
    ];
    Ok(Reply::new().sound(Cue::Tune(&tunes::ORDERED)).say(guide::join(words, sentences)))
}

fn remove(world: &mut World, words: &Catalogue, spot: Spot) -> Result<Reply, Refusal> {
    let (design, refund) = world.remove(spot)?;
    world.remember(Order::Remove(design, spot));
    let text = about(words, "removed", design, &[("goods", &wording::goods(words, refund))]);
    Ok(Reply::new().sound(Cue::Undo).say(text))
}

pub(super) fn undo(world: &mut World, words: &Catalogue) -> Reply {
    let done = match world.undo() {
        Ok(Order::Mark(_)) => words.phrase("undone-mark"),
        Ok(Order::Unmark(_)) => words.phrase("undone-unmark"),
        Ok(Order::Build(design, _)) => about(words, "undone-build", design, &[]),
        Ok(Order::Remove(design, _)) => about(words, "undone-remove", design, &[]),
        Err(refusal) => return Reply::new().refuse(refusal.text(words)),
    };
    Reply::new().sound(Cue::Undo).say(done)
}

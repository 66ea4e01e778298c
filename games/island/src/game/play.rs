//! The map screen, and the answer to each order.

use super::{Link, Move, guide, survey};
use crate::kinds::*;
use crate::world::Order;
use crate::{DESIGNS, Design, Good, ISLANDS, Pictures, Step, Subject, World, tunes};
use curbcut::map::{KindId, Map, Resource, Spot};
use curbcut::{Action, Choice, Command, Cue, Icon, Rank, Reply, Screen};

/// What can be done to a tile, besides building on it.
#[derive(Choice)]
pub(super) enum Tool {
    Goal,
    Show,
    Chop,
    Survey,
    Remove,
}

/// `restart` is the question that Restart asks.
pub(super) fn screen(world: &World, restart: &str, pictures: Pictures) -> Screen {
    // The map has its own uses for U, R and the B button.
    let in_pause = |command: Command| command.without_shortcuts().rank(Rank::Shortcut);
    let screen = Screen::new("play", "Island")
        .map(map(world, pictures))
        .text(guide::arrival(world))
        .status(status(world))
        .link(Link::Continue, "")
        .command(in_pause(Command::undo()))
        .command(in_pause(Command::restart()).confirm(restart))
        .command(Command::main_menu());
    let crafts = Command::new(Move::Crafts, "Crafts").icon(Icon::Star).rank(Rank::Occasional);
    let screen = if world.offer().is_some() { screen.command(crafts) } else { screen };
    if world.is_under_way() { screen.tick(1000) } else { screen }
}

fn map(world: &World, pictures: Pictures) -> Map {
    let buildings: Vec<KindId> = DESIGNS.iter().map(|design| design.kind).collect();
    let chop = Command::new(Tool::Chop, "Chop").key("c").icon(Icon::Axe);
    let goal = Command::new(Tool::Goal, "Goal").key("o").icon(Icon::Flag);
    let show = Command::new(Tool::Show, "Show Me").key("Shift+o").icon(Icon::Target);
    let survey = Command::new(Tool::Survey, "Survey").key("u").icon(Icon::Eye).rank(Rank::Rare);
    let remove = Command::new(Tool::Remove, "Remove")
        .key("Delete")
        .icon(Icon::Cancel)
        .rank(Rank::Rare)
        .confirm("Remove it? You get its price back, but not the time that it took to build.");
    let mut map = Map::new(format!("world:{}", world.seed()), world.tiles());
    for (name, keep) in ISLANDS {
        map = map.region(name, Some(keep)).detail(keep, survey::keep(world));
    }
    for spot in world.building_spots() {
        map = map.detail(spot, survey::detail(world, spot).unwrap_or_default());
    }
    // Only the page that makes the pictures draws a minimap.
    if pictures.0.is_some() {
        map = map.minimap();
    }
    map.resources(resources(world, pictures))
        .buildings(world.catalogue(pictures))
        .after_placing(if world.is_finished() { "Choose Done." } else { "First choose Done." })
        .tool(goal, &[], "")
        .tool(show, &[], "")
        .tool(chop, &[TREE], "No tree here. Show Me goes to the next step.")
        .tool(survey, &[], "")
        .tool(remove, &buildings, "No building here")
        .speeds()
        .span(10)
}

fn resources(world: &World, pictures: Pictures) -> [Resource; 7] {
    let of = |good: Good, source: KindId| {
        let amount = world.stock()[good];
        let resource = Resource::new(good.name(), amount).source(source);
        if is_known(world, good) {
            pictures.show(resource, Subject::Good(good), amount)
        } else {
            resource
        }
    };
    let count = world.workers().len() as u32;
    let workers = Resource::new("Workers", format!("{count}, {} free", world.free_workers()));
    [
        of(Good::Wood, TREE),
        of(Good::Stone, ROCK),
        of(Good::Food, FERTILE),
        of(Good::Iron, ORE),
        of(Good::Tools, SMITHY),
        pictures.show(workers, Subject::Workers, count),
        pictures.show(Resource::new("Day", world.day()), Subject::Day, world.day()),
    ]
}

/// Iron and tools are left out until there are any to be had.
fn is_known(world: &World, good: Good) -> bool {
    good < Good::Iron || world.is_open(1) || world.stock()[good] > 0
}

fn status(world: &World) -> String {
    let known = Good::ALL.into_iter().filter(|&good| is_known(world, good));
    let goods: Vec<_> = known.map(|good| good.counted(world.stock()[good])).collect();
    format!("{}, {} workers, day {}", goods.join(", "), world.workers().len(), world.day())
}

pub(super) fn act(world: &mut World, action: &Action, spot: Spot) -> Reply {
    let island = world.tile(spot).region();
    let done = match (action.choice(), action.choice()) {
        (Some(Tool::Goal), _) => Ok(Reply::new().say(guide::goal(world, island))),
        (Some(Tool::Show), _) => Ok(show(world, island)),
        (Some(Tool::Survey), _) => Ok(Reply::new().say(survey::tile(world, spot))),
        (Some(Tool::Chop), _) => chop(world, spot),
        (Some(Tool::Remove), _) => remove(world, spot),
        (None, Some(design)) => build(world, design, spot),
        (None, None) => Ok(Reply::new()),
    };
    done.unwrap_or_else(|reason| Reply::new().refuse(reason))
}

fn show(world: &World, here: Option<u16>) -> Reply {
    if let Some(island) = world.island_of_step(here).filter(|&island| Some(island) != here) {
        let name = ISLANDS[usize::from(island)].0;
        return Reply::new().say(format!("The place is on {name}. {}", guide::CROSSING));
    }
    // What is only being waited for is not worth a crossing.
    let place = world.place_of_step(here).filter(|&spot| world.tile(spot).region() == here);
    place.into_iter().fold(Reply::new(), Reply::go_to).say(guide::step_here(world))
}

fn chop(world: &mut World, spot: Spot) -> Result<Reply, String> {
    let was_advised = matches!(world.next_step(), Some(Step::Chop(_)));
    let marks = world.chop(spot)?;
    world.remember(if marks { Order::Mark(spot) } else { Order::Unmark(spot) });
    if !marks {
        return Ok(Reply::new().sound(Cue::Undo).say("Unmarked"));
    }
    let text = match world.next_step() {
        Some(Step::Chop(trees)) => format!("Marked. {trees} more to mark."),
        _ if was_advised => "Marked. Next: wait.".into(),
        _ => "Marked".into(),
    };
    Ok(Reply::new().sound(Cue::Tune(&tunes::MARK)).say(text))
}

fn build(world: &mut World, design: &'static Design, spot: Spot) -> Result<Reply, String> {
    world.build(design, spot)?;
    world.remember(Order::Build(design, spot));
    let sentences = [
        Some(format!("{} ordered.", design.name())),
        survey::promise(world, design, spot).map(|promise| format!("It will {promise}.")),
        guide::step(world, world.tile(spot).region()),
    ];
    Ok(Reply::new().sound(Cue::Tune(&tunes::ORDERED)).say(guide::join(sentences)))
}

fn remove(world: &mut World, spot: Spot) -> Result<Reply, String> {
    let (design, refund) = world.remove(spot)?;
    world.remember(Order::Remove(design, spot));
    Ok(Reply::new()
        .sound(Cue::Undo)
        .say(format!("{} removed. You get back {refund}.", design.name())))
}

pub(super) fn undo(world: &mut World) -> Reply {
    let done = match world.undo() {
        Ok(Order::Mark(_)) => "The tree is unmarked".into(),
        Ok(Order::Unmark(_)) => "The tree is marked again".into(),
        Ok(Order::Build(design, _)) => format!("{} cancelled", design.name()),
        Ok(Order::Remove(design, _)) => format!("{} ordered again", design.name()),
        Err(reason) => return Reply::new().refuse(reason),
    };
    Reply::new().sound(Cue::Undo).say(done)
}

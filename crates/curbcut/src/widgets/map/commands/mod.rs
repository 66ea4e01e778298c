//! The commands that a map adds to its screen, in each mode.

mod builder;
mod everyday;
mod modes;

use super::explorer::{Explorer, Mode};
use crate::context::Context;
use crate::operation::MapOp;
use crate::protocol::Hint;
use crate::screen::Role;
use crate::{Board, Command, Icon, Item, Rank, Screen};
use Rank::{Frequent, Rare, Shortcut};
use builder::Builder;

/// In the order of a keyboard.
pub(super) const DIGITS: [u32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/// Does what the item does, on a digit. Ctrl may still be down from the chord that asked for it.
pub(super) fn on_digit(item: &Item, digit: u32) -> Command {
    let mut item = item.clone();
    item.id += ".key";
    let keys = vec![format!("Digit{digit}"), format!("Ctrl+Digit{digit}")];
    Command { item, keys, rank: Shortcut, ..Command::default() }
}

pub(super) fn add_to(explorer: &Explorer, context: &Context, screen: Screen) -> Screen {
    match explorer.map.is_aside {
        true => add_aside(explorer, context, screen),
        false => add_in_full(explorer, context, screen),
    }
}

fn add_aside(explorer: &Explorer, context: &Context, screen: Screen) -> Screen {
    let mut builder = Builder { explorer, context, screen, group: "map.group.look" };
    if explorer.mode == Mode::Aside {
        builder.run("map.explore", "KeyE", Icon::Eye, Rare, MapOp::Explore).is_hinted = true;
        builder.looking_around(Rare);
        builder.looking_one_way();
        builder.finding(Rare);
        return builder.screen;
    }
    builder.set_aside(None);
    let mut kept = builder.clear();
    kept.retain(|command| matches!(command.role, Role::Undo | Role::Restart));
    builder.screen.commands.extend(kept);
    builder.finding(Frequent);
    builder.matching(Frequent);
    builder.run("map.go-to-landmark", "", Icon::Flag, Shortcut, MapOp::GoToLandmark);
    builder.looking_around(builder.for_switches(Rare));
    builder.moving_and_looking(Frequent);
    if explorer.mode == Mode::Free {
        builder.back("map.back", Frequent, MapOp::StopExploring);
    }
    builder.shared_mode();
    builder.screen
}

/// For the legend and Help.
fn gestures(explorer: &Explorer, context: &Context) -> Vec<Hint> {
    let is_placing = explorer.placing.is_some();
    let menu = match context.surroundings.coarse_pointer {
        true if is_placing || context.profile.look_hold == 0 => None,
        true => Some(context.hint("control.long-tap", "map.tile-menu")),
        false if is_placing => Some(context.hint("control.Mouse2", "map.done")),
        false => Some(context.hint("control.Mouse2", "map.tile-menu")),
    };
    let hints = [Some(context.hint("control.drag", "map.pan")), menu];
    hints.into_iter().flatten().filter(|_| !context.profile.scans()).collect()
}

fn add_in_full(explorer: &Explorer, context: &Context, mut screen: Screen) -> Screen {
    let (tiles, span) = (&explorer.map.tiles, explorer.map.span);
    let board = screen.board.get_or_insert(Board::new(tiles.width(), tiles.height()).span(span));
    board.has_minimap = explorer.map.has_minimap;
    (screen.is_pointed_at, screen.gestures) = (true, gestures(explorer, context));
    screen.stock = explorer.stock();
    let mut shown = screen.text.clone();
    context.words.append(&mut shown, &explorer.placing_phrase());
    screen.shown = Some(if shown.is_empty() { explorer.region_name().into() } else { shown });
    context.words.append(&mut screen.text, &explorer.whereabouts());
    let stopped = explorer.stoppage();
    context.words.append(&mut screen.text, stopped);
    screen.status = if screen.status.is_empty() {
        stopped.into()
    } else {
        context.words.pair(&screen.status, stopped)
    };
    let mut builder = Builder { explorer, context, screen, group: "map" };
    builder.everyday();
    match &explorer.mode {
        Mode::Free if explorer.placing.is_some() => builder.placing(),
        Mode::Narrowing(_, parts) => builder.narrowing(parts),
        Mode::WhichResource => builder.asking_which_resource(),
        Mode::Waiting(_) => builder.waiting(),
        _ => builder.shared_mode(),
    }
    explorer.set_pace(&mut builder.screen);
    builder.screen
}

//! What tells one state of a game from another.

use super::Plan;
use super::choices::{self, hash_of};
use crate::operation::{MechanicOp, Op};
use crate::testing::Sim;
use crate::{Game, Item, Screen};

fn hash_of_items<'a>(items: impl IntoIterator<Item = &'a Item>) -> u64 {
    let words = |it: &Item| {
        let inside = it.children.as_ref().map(hash_of_items);
        hash_of((&it.id, &it.label, &it.value, it.on, &it.locked, inside))
    };
    hash_of(items.into_iter().map(words).collect::<Vec<_>>())
}

/// All that a screen says and offers.
pub(super) fn shown(screen: &Screen) -> u64 {
    let commands = screen.commands.iter().map(|command| &command.item);
    let marks = screen.widget.as_ref().map_or(&[][..], |widget| widget.items());
    let items = screen.items.iter().chain(commands).chain(&screen.options).chain(marks);
    let words = [&screen.title, &screen.status, &screen.text, &screen.whereabouts, &screen.help];
    hash_of((&screen.id, words, hash_of_items(items), screen.tick, screen.in_motion))
}

#[derive(Clone, Copy)]
pub(super) struct Identity {
    /// The same for states that are explored as one.
    pub key: u64,
    /// All that is known of the game, whatever page the engine has over it.
    pub game: u64,
}

pub(super) fn identify<G: Game>(plan: &Plan<G>, sim: &Sim<G>) -> Identity {
    let (engine, top) = (sim.engine(), sim.engine().top_screen());
    let items = choices::items(engine);
    let saved = sim.game().save().map(|record| record.to_string());
    let own_key = plan.key.as_ref().map(|key| key(sim.game()));
    let game = hash_of((shown(engine.games_screen()), saved, &own_key));
    let spot = engine.place_on_map();
    let of_game = match own_key {
        Some(key) => hash_of(key),
        None => hash_of((game, hash_of_items(items.iter().copied()), spot)),
    };
    // The engine has states of its own: a page, a line of dialogue, a map's mode and its cursor.
    let is_engines = |op: &Op| !matches!(op, Op::Scene(_) | Op::Mechanic(MechanicOp::Pick(_)));
    let own = items.iter().filter(|item| item.op.as_ref().is_some_and(is_engines));
    let own: Vec<_> = own.map(|item| (&item.id, &item.label)).collect();
    let line = top.line.as_ref().map(|line| line.number);
    let screens = (&engine.games_screen().id, &top.id);
    Identity { key: hash_of((of_game, screens, line, own, engine.is_running())), game }
}

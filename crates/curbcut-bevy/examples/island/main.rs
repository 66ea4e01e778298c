//! Island in a window, from the same rules and the same pictures as in a browser.
//!
//! Its arguments are a link's parameters: `cargo run --example island -- scheme=one-switch seed=7`.

mod brush;
mod cards;
mod chart;
mod easel;
mod painter;
mod things;

use bevy::prelude::*;
use curbcut_bevy::CurbcutPlugin;
use curbcut_island::Island;
use std::hash::{BuildHasher, RandomState};

fn main() -> AppExit {
    let window = Window { title: "Island".into(), ..default() };
    let new_game = || Island::new(RandomState::new().hash_one(0) as u32);
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(CurbcutPlugin::game(new_game).parameters(std::env::args().skip(1)))
        .add_plugins((painter::plugin, cards::plugin))
        .run()
}

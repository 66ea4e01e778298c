//! The two ways to write a game: as entities and systems, or as one `Game`.

mod described;
mod entities;
mod progress;
mod whole;

pub(crate) use described::Described;
pub use entities::{Choice, CurrentScreen, Hotspot};
pub use progress::Progress;
pub(crate) use progress::Saving;
pub use whole::Playing;
pub(crate) use whole::Whole;

use bevy::prelude::*;
use curbcut::host::{Driver, Input, Output};
use curbcut::{About, Action, Catalogue, Millis, Reply};

/// Something that the player asks of the game. Read it in `Update` or in `FixedUpdate`.
///
/// A [`Game`](curbcut::Game) gets its actions directly instead.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    /// What they ask.
    pub action: Action,
    /// The entity of the [`Choice`] that was chosen, or of the [`Hotspot`] that it is aimed at.
    pub entity: Option<Entity>,
}

/// What came of an action, or of anything else that the player should hear of.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Answer(pub Reply);

/// The phrases of [`About::words`] in the player's language, for a game of entities.
///
/// The plugin adds it before `Startup`. Write labels in a system that runs if `resource_changed`.
#[derive(Resource, Clone, Debug, Deref, PartialEq)]
pub struct Words(Catalogue);

/// A game and its engine, which both live in the world.
pub(crate) trait Rules: Send + Sync {
    fn start(&self, world: &mut World, stored: Vec<(String, String)>) -> About;
    fn driver<'a>(&self, world: &'a World) -> &'a Driver;
    fn handle(&self, world: &mut World, at: Millis, input: Input) -> bool;
    fn send(&self, world: &mut World, at: Millis, action: Action);
    fn reply(&self, world: &mut World, at: Millis, reply: Reply);
    /// `None` if there is nothing new, or the game has yet to answer.
    fn output(&self, world: &mut World) -> Option<Output>;

    /// Lets time pass, but no further than a selection that is overdue.
    fn catch_up(&self, _: &mut World, _at: Millis) {}

    fn is_busy(&self, _: &World) -> bool {
        false
    }

    /// Whether output waits for the game's next screen.
    fn holds_output(&self, _: &World) -> bool {
        false
    }

    /// The game's systems have run.
    fn end_frame(&self, _: &mut World, _is_answered: bool) {}
}

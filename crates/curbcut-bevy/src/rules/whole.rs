//! Runs a game whose rules are one Rust value.

use super::Rules;
use crate::host::Host;
use bevy::prelude::*;
use curbcut::host::{Driver, Input, Output, Session};
use curbcut::{About, Action, Game, Millis, Reply};
use std::ops::Deref;

/// The game that [`CurbcutPlugin::game`](crate::CurbcutPlugin::game) runs, to draw it by.
#[derive(Resource)]
pub struct Playing<G: Send + Sync + 'static> {
    session: Session<G>,
    has_output: bool,
}

impl<G: Game + Send + Sync> Deref for Playing<G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.session.game()
    }
}

pub struct Whole<G>(pub Box<dyn Fn() -> G + Send + Sync>);

impl<G: Game + Send + Sync + 'static> Whole<G> {
    fn session(world: &mut World) -> &mut Session<G> {
        let playing = world.resource_mut::<Playing<G>>().into_inner();
        playing.has_output = true;
        &mut playing.session
    }
}

impl<G: Game + Send + Sync + 'static> Rules for Whole<G> {
    fn start(&self, world: &mut World, stored: Vec<(String, String)>) -> About {
        let (game, host) = (self.0(), world.resource::<Host>());
        let about = game.about().located_at(program_name());
        let session = Session::start_as(
            about.clone(),
            game,
            host.languages.clone(),
            stored,
            &host.parameters,
        );
        world.insert_resource(Playing { session, has_output: true });
        about
    }

    fn driver<'a>(&self, world: &'a World) -> &'a Driver {
        world.resource::<Playing<G>>().session.driver()
    }

    fn handle(&self, world: &mut World, at: Millis, input: Input) -> bool {
        Self::session(world).handle(at, input)
    }

    fn send(&self, world: &mut World, at: Millis, action: Action) {
        Self::session(world).send(at, action);
    }

    fn reply(&self, world: &mut World, at: Millis, reply: Reply) {
        Self::session(world).update(at, reply);
    }

    fn output(&self, world: &mut World) -> Option<Output> {
        let mut playing = world.resource_mut::<Playing<G>>();
        let playing = playing.bypass_change_detection();
        std::mem::take(&mut playing.has_output).then(|| playing.session.output())
    }
}

/// Tells apart games that set no id. It is not the whole path, since players move programs about.
fn program_name() -> String {
    let program = std::env::current_exe().unwrap_or_default();
    program.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

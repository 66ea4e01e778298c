//! Hides the game's type, so that the rest of the host is compiled once.

use crate::output::{address, storage};
use crate::{Drawn, Frame};
use curbcut::host::{Driver, Input, Output, Session};
use curbcut::{Action, Catalogue, Game, Millis};
use std::mem::ManuallyDrop;

/// Draws a game's world.
pub type Painter<G> = Box<dyn FnMut(&G, &Frame<'_>) -> Drawn>;

pub(crate) trait Running {
    fn handle(&mut self, now: Millis, input: Input) -> bool;
    fn send(&mut self, now: Millis, action: Action);
    fn output(&mut self) -> Output;
    fn draw(&mut self, frame: &Frame<'_>) -> Drawn;
}

pub(crate) struct Started<G> {
    /// It lasts as long as the module, so the code to drop it would be dead weight.
    session: ManuallyDrop<Session<G>>,
    painter: Option<Painter<G>>,
}

pub(crate) fn start<G: Game + 'static>(
    game: G,
    words: Catalogue,
    painter: Option<Painter<G>>,
) -> Started<G> {
    let session = Session::start(game, words, storage::read_all(), &address::parameters());
    Started { session: ManuallyDrop::new(session), painter }
}

impl<G: Game> Started<G> {
    pub fn driver(&self) -> &Driver {
        self.session.driver()
    }
}

impl<G: Game> Running for Started<G> {
    fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.session.handle(now, input)
    }

    fn send(&mut self, now: Millis, action: Action) {
        self.session.send(now, action);
    }

    fn output(&mut self) -> Output {
        self.session.output()
    }

    fn draw(&mut self, frame: &Frame<'_>) -> Drawn {
        self.painter.as_mut().map_or(Drawn::Still, |painter| painter(self.session.game(), frame))
    }
}

//! Hides the game's type from the rest of the host.

use crate::frame::{Drawn, Frame};
use crate::inbox::Message;
use crate::output::{address, languages, storage};
use curbcut::host::{Driver, Output, Session};
use curbcut::{About, Catalogue, Game, Millis};

/// Draws a game's world.
pub type Painter<G> = Box<dyn FnMut(&G, &Frame<'_>) -> Drawn>;

/// A game that has started.
pub(crate) trait Running {
    /// Returns whether it was an input that the engine claimed.
    fn receive(&mut self, now: Millis, message: Message) -> bool;
    fn output(&mut self) -> Output;
    fn driver(&self) -> &Driver;
    fn draw(&mut self, frame: &Frame<'_>) -> Drawn;
}

struct Started<G> {
    session: Session<G>,
    painter: Option<Painter<G>>,
}

pub(crate) fn start<G: Game>(
    about: About,
    game: G,
    words: Catalogue,
    painter: Option<Painter<G>>,
) -> impl Running {
    let languages = languages::at_start(words);
    let session =
        Session::start_as(about, game, languages, storage::read_all(), &address::parameters());
    Started { session, painter }
}

impl<G: Game> Running for Started<G> {
    fn receive(&mut self, now: Millis, message: Message) -> bool {
        match message {
            Message::Input(input) => return self.session.handle(now, input),
            Message::Action(action) => self.session.send(now, action),
            Message::Update(reply) => self.session.update(now, reply),
        }
        false
    }

    fn output(&mut self) -> Output {
        self.session.output()
    }

    fn driver(&self) -> &Driver {
        self.session.driver()
    }

    fn draw(&mut self, frame: &Frame<'_>) -> Drawn {
        self.painter.as_mut().map_or(Drawn::Still, |painter| painter(self.session.game(), frame))
    }
}

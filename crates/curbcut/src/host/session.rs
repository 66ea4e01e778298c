//! A game and its engine, wired together.

use super::{Engine, Input, Output};
use crate::slot::Slot;
use crate::{Action, Catalogue, Game, Millis, Record, RecordError};

/// Runs a [`Game`]: hands it the engine's actions, and hands the engine its replies and screens.
#[derive(Clone, Debug)]
pub struct Session<G> {
    engine: Engine,
    game: G,
    progress: Slot,
}

impl<G: Game> Session<G> {
    /// Starts a game at time 0. `link` holds the address's parameters, and `stored` looks up what
    /// an [`Effect::Save`](super::Effect::Save) left on an earlier visit.
    pub fn start(
        mut game: G,
        words: Catalogue,
        link: &[(String, String)],
        stored: &dyn Fn(&str) -> Option<String>,
    ) -> Self {
        let mut about = game.about();
        about.saves |= game.save().is_some();
        let mut progress = Slot::new(format!("progress.{}", about.id), Record::default());
        let mut engine = Engine::new(about, words);
        // The player has been told already of text that was set aside on an earlier visit.
        let stored = |key: &str| {
            let text = stored(key);
            if text == stored(&format!("{key}.damaged")) { None } else { text }
        };
        if let Some(profile) = stored(Engine::PROFILE_KEY) {
            engine.load_profile(&profile);
        }
        if let Some(text) = stored(&progress.key) {
            match load(&mut game, &text) {
                Ok(record) => progress.stored = Some(record),
                Err(cause) => engine.set_aside(&progress.key, text, &cause),
            }
        }
        progress.own = game.save().unwrap_or_default();
        engine.follow_link(link);

        let mut session = Self { engine, game, progress };
        session.run_actions();
        session.refresh();
        session
    }

    /// See [`Engine::handle`].
    pub fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.catch_up(now);
        let claimed = self.engine.handle(now, input);
        if self.run_actions() {
            self.refresh();
        }
        claimed
    }

    /// Gives the game an action that comes from the host itself, such as a picked file.
    pub fn send(&mut self, now: Millis, action: Action) {
        self.catch_up(now);
        self.engine.reply(self.game.act(action));
        self.refresh();
    }

    /// See [`Engine::output`].
    pub fn output(&mut self) -> Output {
        self.engine.output()
    }

    /// The game, to draw it or to inspect it.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The engine, to inspect it.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// A selection that is overdue must reach the game before the next input meets its screen.
    fn catch_up(&mut self, now: Millis) {
        self.engine.catch_up(now);
        if self.run_actions() {
            self.refresh();
        }
    }

    /// Returns whether there were any.
    fn run_actions(&mut self) -> bool {
        let mut any = false;
        while let Some(action) = self.engine.next_action() {
            self.engine.reply(self.game.act(action));
            any = true;
        }
        any
    }

    fn refresh(&mut self) {
        if let Err(error) = self.engine.show(self.game.screen()) {
            self.engine.report_broken_screen(&error);
        }
        let changed = self.game.save().filter(|record| *record != self.progress.own);
        if let Some(save) = changed.and_then(|record| self.progress.save(record)) {
            self.engine.emit(save);
        }
    }
}

/// A newer version's record is not damaged, even if this version can make nothing of it.
fn load(game: &mut impl Game, text: &str) -> Result<Record, String> {
    let record: Record = text.parse().map_err(|cause: RecordError| cause.to_string())?;
    let is_newer = game.save().is_some_and(|own| record.version() > own.version());
    match game.load(&record) {
        Err(cause) if !is_newer => Err(cause),
        _ => Ok(record),
    }
}

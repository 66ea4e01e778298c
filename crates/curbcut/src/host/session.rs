//! A game and its engine, wired together.

use super::{Effect, Engine, Input, Output};
use crate::{Action, Catalogue, Game, Millis};

/// Runs a [`Game`]: hands it the engine's actions, and hands the engine its replies and screens.
#[derive(Clone, Debug)]
pub struct Session<G> {
    engine: Engine,
    game: G,
    progress_key: String,
    saved: Option<String>,
}

impl<G: Game> Session<G> {
    /// Starts a game at time 0. `link` holds the address's parameters, and `stored` looks up what
    /// an [`Effect::Save`] left on an earlier visit.
    pub fn start(
        mut game: G,
        words: Catalogue,
        link: &[(String, String)],
        stored: &dyn Fn(&str) -> Option<String>,
    ) -> Self {
        let mut about = game.about();
        about.saves |= game.save().is_some();
        let progress_key = format!("progress.{}", about.id);
        let mut engine = Engine::new(about, words);
        // The player has been told already of text that was set aside on an earlier visit.
        let stored = |key: &str| {
            let text = stored(key);
            if text == stored(&format!("{key}.damaged")) { None } else { text }
        };
        if let Some(profile) = stored(Engine::PROFILE_KEY) {
            engine.load_profile(&profile);
        }
        if let Some(progress) = stored(&progress_key)
            && let Err(cause) = game.load(&progress)
        {
            engine.set_aside(&progress_key, progress, &cause);
        }
        engine.follow_link(link);

        let mut session = Self { saved: game.save(), engine, game, progress_key };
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
        let progress = self.game.save();
        if let Some(text) = progress.as_ref().filter(|_| progress != self.saved) {
            self.engine.emit(Effect::Save { key: self.progress_key.clone(), text: text.clone() });
            self.saved = progress;
        }
    }
}

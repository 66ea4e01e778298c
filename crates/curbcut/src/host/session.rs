//! A game and its engine, wired together.

use super::{Engine, Input, Output};
use crate::{About, Action, Catalogue, Game, Millis, Reply};

/// How long the progress of a game in fast motion may wait to be stored.
const LONGEST_UNSAVED: Millis = 1000;

/// Runs a [`Game`]: hands it the engine's actions, and hands the engine its replies and screens.
#[derive(Clone, Debug)]
pub struct Session<G> {
    engine: Engine,
    game: G,
    /// Since when the game has had progress that is not stored.
    unsaved: Option<Millis>,
    /// Whether having nothing to save is how the game says that it is as on a first visit.
    starts_empty: bool,
}

impl<G: Game> Session<G> {
    /// Starts a game at time 0. See [`Engine::start`].
    pub fn start(
        game: G,
        words: Catalogue,
        stored: Vec<(String, String)>,
        link: &[(String, String)],
    ) -> Self {
        Self::start_as(game.about(), game, words, stored, link)
    }

    pub(crate) fn start_as(
        about: About,
        mut game: G,
        words: Catalogue,
        stored: Vec<(String, String)>,
        link: &[(String, String)],
    ) -> Self {
        let fresh = game.save();
        let starts_empty = fresh.is_none();
        let mut engine = Engine::new(about, words);
        engine.start(stored, link);
        engine.load_progress(fresh.unwrap_or_default(), &mut |record| {
            game.load(record).map(|()| game.save().unwrap_or_default())
        });

        let mut session = Self { engine, game, unsaved: None, starts_empty };
        session.run_actions();
        session.refresh(0);
        session.save();
        session
    }

    /// See [`Engine::handle`].
    pub fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.catch_up(now);
        let is_tick = matches!(input, Input::Tick);
        let claimed = self.engine.handle(now, input);
        if self.run_actions() {
            self.refresh(now);
        }
        let is_recent = |since: Millis| now.saturating_sub(since) < LONGEST_UNSAVED;
        if !(is_tick && self.engine.is_racing() && self.unsaved.is_some_and(is_recent)) {
            self.save();
        }
        claimed
    }

    /// Gives the game an action that comes from the host itself, such as a picked file.
    pub fn send(&mut self, now: Millis, action: Action) {
        self.catch_up(now);
        self.engine.reply(self.game.act(action));
        self.refresh(now);
        self.save();
    }

    /// Takes up a change that the game made by itself, and what it has to say of that.
    pub fn update(&mut self, now: Millis, reply: Reply) {
        self.catch_up(now);
        self.engine.reply(reply);
        self.refresh(now);
        self.save();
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
        loop {
            let has_arrived = self.engine.advance(now);
            if self.run_actions() {
                self.refresh(now);
            }
            if has_arrived {
                return;
            }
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

    fn refresh(&mut self, now: Millis) {
        if let Err(error) = self.engine.show(self.game.screen()) {
            self.engine.report_broken_screen(&error);
        }
        self.unsaved.get_or_insert(now);
    }

    fn save(&mut self) {
        if self.unsaved.take().is_some() {
            match self.game.save() {
                Some(progress) => self.engine.save_progress(progress),
                None if self.starts_empty => self.engine.erase_progress(),
                None => {}
            }
        }
    }
}

//! A Rust game and its driver, wired together.

use super::{Driver, Input, Languages, Need, Output};
use crate::{About, Action, Game, Millis, Record, Reply};

/// Runs a [`Game`], by having it answer each of a [`Driver`]'s needs at once.
#[derive(Clone, Debug)]
pub struct Session<G> {
    driver: Driver,
    game: G,
}

impl<G: Game> Session<G> {
    /// Starts a game at time 0. See [`Driver::start`].
    pub fn start(
        game: G,
        languages: impl Into<Languages>,
        stored: Vec<(String, String)>,
        link: &[(String, String)],
    ) -> Self {
        Self::start_as(game.about(), game, languages, stored, link)
    }

    /// As [`start`](Self::start), with this in place of [`Game::about`].
    pub fn start_as(
        about: About,
        mut game: G,
        languages: impl Into<Languages>,
        stored: Vec<(String, String)>,
        link: &[(String, String)],
    ) -> Self {
        let driver = Driver::start(about, languages, stored, link, game.save(), &mut |record| {
            game.load(record).map(|()| game.save().unwrap_or_default())
        });
        let mut session = Self { driver, game };
        session.run();
        session
    }

    /// Takes one input, and returns whether it was the game's. See [`Driver::was_claimed`].
    pub fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.driver.input(now, input);
        self.run();
        self.driver.was_claimed()
    }

    /// Gives the game an action that comes from the host itself, such as a picked file.
    pub fn send(&mut self, now: Millis, action: Action) {
        self.driver.send(now, action);
        self.run();
    }

    /// Takes up a change that the game made by itself, and what it has to say of that.
    pub fn update(&mut self, now: Millis, reply: Reply) {
        self.driver.update(now, reply);
        self.run();
    }

    /// See [`Driver::output`].
    pub fn output(&mut self) -> Output {
        self.driver.output()
    }

    /// The game, to draw it or to inspect it.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The driver, to ask about the player and their devices.
    pub fn driver(&self) -> &Driver {
        &self.driver
    }

    fn run(&mut self) {
        while let Some(need) = self.driver.next_need() {
            match need {
                Need::Act(Action::SavedElsewhere(record)) => self.follow_other_tab(&record),
                Need::Act(action) => self.driver.reply(self.game.act(action)),
                Need::Screen => self.driver.show(self.game.screen()),
                Need::Progress => self.driver.save(self.game.save()),
            }
        }
    }

    /// A game that has not taken another tab's progress up has it loaded. Otherwise its own next
    /// save would put older progress back. A newer version's is never written to, so is in no danger.
    fn follow_other_tab(&mut self, record: &Record) {
        self.driver.reply(self.game.act(Action::SavedElsewhere(record.clone())));
        if self.game.save().is_none_or(|own| own != *record && own.version() >= record.version()) {
            let loaded = self.game.load(record);
            self.driver.loaded(loaded.map(|()| self.game.save().unwrap_or_default()));
        }
    }
}

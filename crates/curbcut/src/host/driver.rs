//! The loop that runs a game against the engine. Every host uses it.

use super::{Guest, Input, Languages, Output};
use crate::engine::Engine;
use crate::profile::Profile;
use crate::{About, Action, Button, Catalogue, Millis, Record, Reply, Screen, ScreenError};
use std::collections::VecDeque;
use std::mem::take;

/// How long the progress of a game in fast motion may wait to be stored.
const LONGEST_UNSAVED: Millis = 1000;

/// What a [`Driver`] asks of the game. If the game gives no answer, the driver goes on without.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// To do this. Answer with [`Driver::reply`].
    Act(Action),
    /// Its screen, which may have changed. Answer with [`Driver::show`].
    Screen,
    /// Its progress. Answer with [`Driver::save`].
    Progress,
}

/// Something that a host has queued.
#[derive(Clone, Debug)]
enum Event {
    Input(Input),
    Action(Action),
    Update(Reply),
    Wait,
}

/// How far the driver has got with the first event in its queue.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// The engine's clock is behind the event's time.
    CatchingUp,
    /// The clock has reached it, so the event goes in next.
    Due,
    /// It has gone in and left the queue. Only the saving is left.
    Delivered { is_tick: bool },
}

/// Runs a game against the engine, and never calls the game itself.
///
/// A host queues what happened, answers each [`next_need`](Self::next_need) until there is none,
/// and takes the [`output`](Self::output). It may stop between two needs and go on later, as it
/// must for a game in another language or one that answers on a later frame. For a Rust
/// [`Game`](crate::Game), a [`Session`](super::Session) does all of that.
#[derive(Clone, Debug)]
pub struct Driver {
    engine: Engine,
    queue: VecDeque<(Millis, Event)>,
    stage: Stage,
    /// The time of the event in hand.
    now: Millis,
    /// The engine has run, so it may have actions for the game.
    may_have_actions: bool,
    /// The game has done something since it last showed its screen.
    is_screen_stale: bool,
    /// Since when the game has had progress that is not stored.
    unsaved_since: Option<Millis>,
    /// The game starts with nothing to save, so going back to nothing erases its progress.
    starts_empty: bool,
    was_claimed: bool,
}

impl Driver {
    /// Starts at time 0, from all that earlier visits stored and the parameters of the address.
    ///
    /// `scheme`, `scan`, `speech`, `lang` and `player` set up the profile, and any other parameter
    /// becomes an [`Action::Link`]. `fresh` is what the game would save on a first visit. `load` gives the
    /// game its stored progress, if there is any, and returns what the game would then save.
    pub fn start(
        about: About,
        languages: impl Into<Languages>,
        stored: Vec<(String, String)>,
        link: &[(String, String)],
        fresh: Option<Record>,
        load: &mut dyn FnMut(&Record) -> Result<Record, String>,
    ) -> Self {
        let starts_empty = fresh.is_none();
        let mut engine = Engine::new(about, languages.into());
        engine.start(stored, link);
        engine.load_progress(fresh.unwrap_or_default(), load);
        Self {
            engine,
            queue: VecDeque::new(),
            stage: Stage::Delivered { is_tick: false },
            now: 0,
            may_have_actions: true,
            is_screen_stale: true,
            unsaved_since: Some(0),
            starts_empty,
            was_claimed: false,
        }
    }

    /// The tag of the language that [`start`](Self::start) would want, if it has yet to be fetched.
    pub fn wanted_language(
        about: &About,
        languages: &Languages,
        stored: Vec<(String, String)>,
        link: &[(String, String)],
    ) -> Option<String> {
        let mut engine = Engine::new(about.clone(), languages.clone());
        engine.start(stored, link);
        engine.lacking_language().map(String::from)
    }

    /// The engine's phrases in the player's language.
    pub fn words(&self) -> &Catalogue {
        self.engine.words()
    }

    /// The game's [phrases](About::words) in the player's language, for a game that needs them
    /// before it can be given an [`Action::Language`].
    pub fn game_words(&self) -> Option<&Catalogue> {
        self.engine.game_words()
    }

    /// Queues an input. A time earlier than the last is taken as the last.
    pub fn input(&mut self, now: Millis, input: Input) {
        self.queue.push_back((now, Event::Input(input)));
    }

    /// Queues an action that comes from the host itself, such as a picked file.
    pub fn send(&mut self, now: Millis, action: Action) {
        self.queue.push_back((now, Event::Action(action)));
    }

    /// Queues a change that the game made by itself, and what it has to say of that.
    pub fn update(&mut self, now: Millis, reply: Reply) {
        self.queue.push_back((now, Event::Update(reply)));
    }

    /// Queues the passing of time alone. Unlike [`Input::Tick`], it does not move the scan on.
    pub fn wait_until(&mut self, now: Millis) {
        self.queue.push_back((now, Event::Wait));
    }

    /// Works through the queue until the game is needed. `None` once the queue is done.
    ///
    /// Ticks and selections that fell due before an event reach the game first, one at a time, so
    /// that the event meets the screen that they led to.
    pub fn next_need(&mut self) -> Option<Need> {
        loop {
            if take(&mut self.may_have_actions)
                && let Some(action) = self.engine.next_action()
            {
                self.may_have_actions = true;
                self.note_change();
                return Some(Need::Act(action));
            }
            if take(&mut self.is_screen_stale) {
                return Some(Need::Screen);
            }
            let need = match self.stage {
                Stage::CatchingUp => {
                    self.now = self.queue.front()?.0;
                    self.catch_up();
                    None
                }
                Stage::Due => self.deliver(),
                Stage::Delivered { is_tick } => self.finish(is_tick),
            };
            if need.is_some() {
                return need;
            }
        }
    }

    fn catch_up(&mut self) {
        if self.engine.advance(self.now) {
            self.stage = Stage::Due;
        }
        self.may_have_actions = true;
    }

    fn deliver(&mut self) -> Option<Need> {
        let event = self.queue.pop_front().map_or(Event::Wait, |(_, event)| event);
        let is_tick = matches!(event, Event::Input(Input::Tick) | Event::Wait);
        self.stage = Stage::Delivered { is_tick };
        match event {
            Event::Input(input) => {
                self.was_claimed = self.engine.handle(self.now, input);
                self.may_have_actions = true;
            }
            Event::Action(action) => {
                self.note_change();
                return Some(Need::Act(action));
            }
            Event::Update(reply) => {
                self.engine.reply(reply);
                self.note_change();
            }
            Event::Wait => {}
        }
        None
    }

    /// The game is about to act, or has changed by itself.
    fn note_change(&mut self) {
        self.is_screen_stale = true;
        self.unsaved_since.get_or_insert(self.now);
    }

    fn finish(&mut self, is_tick: bool) -> Option<Need> {
        self.stage = Stage::CatchingUp;
        let is_recent = self.now.saturating_sub(self.unsaved_since?) < LONGEST_UNSAVED;
        if is_tick && is_recent && self.engine.is_racing() {
            return None;
        }
        self.unsaved_since = None;
        Some(Need::Progress)
    }

    /// Takes the game's answer to an action.
    pub fn reply(&mut self, reply: Reply) {
        self.engine.reply(reply);
    }

    /// Takes the game's screen. If it has a mistake, the screen before it stays, and the player
    /// and the developer are told.
    pub fn show(&mut self, screen: Screen) {
        if let Err(error) = self.try_show(screen) {
            self.engine.report_broken_screen(&error);
        }
    }

    /// As [`show`](Self::show), but tells only the caller of a mistake.
    ///
    /// # Errors
    /// The mistake, such as an id that is used twice.
    pub fn try_show(&mut self, screen: Screen) -> Result<(), ScreenError> {
        self.engine.show(screen)?;
        self.is_screen_stale = false;
        Ok(())
    }

    /// Stores the game's progress, as [`Game::save`](crate::Game::save) gives it.
    pub fn save(&mut self, progress: Option<Record>) {
        match progress {
            Some(progress) => self.engine.save_progress(progress),
            None if self.starts_empty => self.engine.erase_progress(),
            None => {}
        }
    }

    /// For a game that has loaded the record of an [`Action::SavedElsewhere`]: what it would now
    /// save, or why it could not. Nothing is stored for this, so two tabs never answer each other.
    pub fn loaded(&mut self, outcome: Result<Record, String>) {
        self.engine.follow_progress(outcome);
    }

    /// All that has come of the inputs, replies and screens since the last call.
    pub fn output(&mut self) -> Output {
        self.engine.output()
    }

    /// Whether the last input was the game's, so that the host keeps it from the platform.
    pub fn was_claimed(&self) -> bool {
        self.was_claimed
    }

    /// The player's settings, including a change that is still on trial.
    pub fn profile(&self) -> &Profile {
        self.engine.profile()
    }

    /// Whether any key, finger or gamepad holds this button down.
    pub fn is_held(&self, button: Button) -> bool {
        self.engine.is_held(button)
    }

    /// Whether a touch or a mouse button is a switch, so that the host must hear it everywhere.
    pub fn has_contact_switch(&self) -> bool {
        self.engine.has_contact_switch()
    }

    /// The guest that the host is to show, if the game's screen has one. Ask after each output.
    pub fn guest(&self) -> Option<Guest> {
        self.engine.guest()
    }

    /// For the simulator and the checker, which look inside.
    #[cfg(feature = "testing")]
    pub(crate) fn engine(&self) -> &Engine {
        &self.engine
    }
}

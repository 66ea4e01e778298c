//! A host with no devices and no clock.

mod devices;
mod pointer;
mod reading;
mod storing;

pub use storing::Disk;

use super::recording::{Recording, Witness};
use super::transcript::Transcript;
use crate::context::SWITCH_QUESTION;
use crate::earliest;
use crate::engine::Inspector;
use crate::host::{Effect, GamepadState, Highlight, Input, Languages, Node, Session, View};
use crate::mechanics::Marker;
use crate::profile::Scheme;
use crate::words::time_to_say;
use crate::{About, Action, Catalogue, Game, Millis, Rect, Reply};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use storing::Stores;

/// How the simulated synthesiser behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Synthesiser {
    /// It speaks 15 characters a second.
    #[default]
    Working,
    /// It never says that it has finished.
    Wedged,
}

/// A game in a simulated host.
///
/// Keys are named by code (`Enter`, `KeyW`) or by character (`u`), after any of `Ctrl+`, `Alt+`,
/// `Shift+` and `Meta+`. `KeyW=z` is the W position on a layout where it prints z.
#[derive(Clone, Debug)]
pub struct Sim<G> {
    session: Session<G>,
    now: Millis,
    deadline: Option<Millis>,
    synthesiser: Synthesiser,
    /// The utterance under way, and when it ends.
    speaking: Option<(u32, Millis)>,
    gamepad: Option<GamepadState>,
    mouse: pointer::Mouse,
    view: View,
    highlight: Option<Highlight>,
    marker: Option<Marker>,
    caption: String,
    stores: Stores,
    effects: Vec<Effect>,
    transcript: Transcript,
    /// The link that opened it, and the parameters that its address has now.
    link: Arc<str>,
    parameters: Vec<(String, String)>,
    recording: Recording,
    last_input: Millis,
    switch_questions: u32,
    witness: Option<Witness>,
}

impl<G: Game> Sim<G> {
    /// Opens a game with nothing stored, by a link such as `scheme=one-switch&scan=1000`. The
    /// first-run page is left out, as it is by every way to open one but [`visit`](Self::visit).
    pub fn open(game: G, link: &str) -> Self {
        Self::with_storage(game, link, Vec::new())
    }

    /// Opens a game on a device that has these keys and texts stored.
    pub fn with_storage(game: G, link: &str, storage: Vec<(String, String)>) -> Self {
        Self::start(past_first_run(&game), game, link, storage, Catalogue::built_in().into())
    }

    /// Opens a game just as a real host does, first-run page and all.
    pub fn visit(game: G, link: &str, storage: Vec<(String, String)>) -> Self {
        Self::start(game.about(), game, link, storage, Catalogue::built_in().into())
    }

    /// Opens a game for the first time, with the engine's phrases from this catalogue, or with
    /// these languages on offer. Every other way to open one offers all that Curbcut has.
    pub fn with_words(game: G, link: &str, words: impl Into<Languages>) -> Self {
        Self::start(past_first_run(&game), game, link, Vec::new(), words.into())
    }

    fn start(
        about: About,
        game: G,
        link: &str,
        storage: Vec<(String, String)>,
        languages: Languages,
    ) -> Self {
        let parameter = |pair: &str| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (name.to_owned(), value.to_owned())
        };
        let parameters: Vec<_> = link
            .trim_start_matches('?')
            .split('&')
            .filter(|pair| !pair.is_empty())
            .map(parameter)
            .collect();
        let mut stores = Stores::of(storage);
        let mut sim = Self {
            session: Session::start_as(about, game, languages, stores.records.open(), &parameters),
            now: 0,
            deadline: None,
            synthesiser: Synthesiser::default(),
            speaking: None,
            gamepad: None,
            mouse: pointer::Mouse::default(),
            view: View::default(),
            highlight: None,
            marker: None,
            caption: String::new(),
            stores,
            effects: Vec::new(),
            transcript: Transcript::default(),
            link: link.into(),
            parameters,
            recording: Recording::default(),
            last_input: 0,
            switch_questions: 0,
            witness: None,
        };
        sim.collect();
        sim
    }

    /// Opens a game for the first time, with `witness` told of each input before the game is.
    pub(crate) fn watched(game: G, link: &str, languages: Languages, witness: &Witness) -> Self {
        witness.see(&link.into(), &Recording::default(), 0, "");
        let sim = Self::start(game.about(), game, link, Vec::new(), languages);
        Self { witness: Some(witness.clone()), ..sim }
    }

    /// Reloads the page as a browser does: it is hidden, and then `game` starts at time 0, with what
    /// is stored and the address as it is now.
    pub fn reload(&mut self, game: G) {
        self.note("reload".into(), 0);
        self.input(Input::Visible(false));
        self.restart(game);
    }

    /// Starts `game` again with this as its stored progress, as after loading a backup.
    pub fn load_progress(&mut self, game: G, progress: &str) {
        self.note(format!("progress {progress}"), 0);
        let id = game.about().id;
        let stored = &mut self.stores.records.device.texts;
        stored.retain(|key, _| !key.starts_with("progress.") && !key.starts_with("place."));
        stored.insert(format!("progress.{id}"), progress.into());
        self.restart(game);
    }

    fn restart(&mut self, game: G) {
        self.tell_witness();
        let context = self.engine().context();
        let languages = context.languages.clone();
        let about = About { default_scheme: context.about.default_scheme, ..game.about() };
        let (owner, stored) = (about.save_id(), self.stores.records.open());
        self.session = Session::start_as(about, game, languages, stored, &self.parameters);
        for file in self.stores.files.iter().filter(|file| file.game == owner) {
            let (name, bytes) = (file.name.clone(), file.bytes.clone());
            self.session.send(0, Action::KeptFile { name, bytes });
        }
        (self.now, self.speaking, self.gamepad) = (0, None, None);
        (self.highlight, self.marker) = (None, None);
        self.recording.restart();
        self.collect();
    }

    fn tell_witness(&self) {
        if let Some(witness) = &self.witness {
            witness.see(&self.link, &self.recording, self.now, &self.engine().games_screen().id);
        }
    }

    /// Changes the player's settings to those in this stored profile, as another tab would.
    pub fn store_profile(&mut self, profile: &str) {
        self.note(format!("profile {profile}"), 0);
        self.store_elsewhere("profile", Some(profile));
    }

    /// Stores this as the game's progress, as another tab would.
    pub fn store_progress(&mut self, progress: &str) {
        self.note(format!("elsewhere {progress}"), 0);
        self.store_elsewhere(&self.progress_key(), Some(progress));
    }

    /// Puts this in the text field.
    pub fn type_text(&mut self, text: &str) {
        self.note(format!("type {text}"), 0);
        self.input(Input::Typed(text.into()));
    }

    /// Changes how the synthesiser behaves, for the utterance under way too.
    pub fn set_synthesiser(&mut self, synthesiser: Synthesiser) {
        self.synthesiser = synthesiser;
    }

    /// Sends any input, now. Returns whether the engine claimed it.
    pub fn input(&mut self, input: Input) -> bool {
        self.tell_witness();
        let claimed = self.session.handle(self.now, input);
        self.collect();
        claimed
    }

    /// Gives the game an action as the host would, such as a picked file.
    pub fn send(&mut self, action: Action) {
        self.session.send(self.now, action);
        self.collect();
    }

    /// Takes up a change that the game made by itself. See [`Session::update`].
    pub fn update(&mut self, reply: Reply) {
        self.session.update(self.now, reply);
        self.collect();
    }

    /// Lets time pass, with every deadline met on time.
    pub fn wait(&mut self, millis: Millis) {
        let end = self.now.saturating_add(millis);
        while self.next_event().is_some_and(|at| at <= end) {
            self.advance();
        }
        self.now = end;
    }

    /// Lets time pass with no tick at all, as in a page that has stalled.
    pub fn stall(&mut self, millis: Millis) {
        self.now = self.now.saturating_add(millis);
    }

    /// Waits for the next deadline or the end of an utterance. Returns false if there is neither.
    pub fn advance(&mut self) -> bool {
        let Some(at) = self.next_event() else { return false };
        self.now = self.now.max(at);
        let ended = self.speech_ends().filter(|&(_, ends)| ends == at);
        self.speaking.take_if(|_| ended.is_some());
        self.input(ended.map_or(Input::Tick, |(id, _)| Input::SpeechEnded(id)));
        true
    }

    fn speech_ends(&self) -> Option<(u32, Millis)> {
        self.speaking.filter(|_| self.synthesiser == Synthesiser::Working)
    }

    fn next_event(&self) -> Option<Millis> {
        earliest(&[self.deadline, self.speech_ends().map(|(_, ends)| ends)])
    }

    /// Writes down a step of a [`Script`](super::Script), which takes `length`.
    pub(super) fn note(&mut self, input: String, length: Millis) {
        self.recording.add(self.now, input.clone(), length);
        self.last_input = self.now;
        self.transcript.input(self.now, input);
    }

    fn collect(&mut self) {
        let output = self.session.output();
        self.deadline = output.deadline;
        let mut answers = Vec::new();
        for effect in output.effects {
            self.transcript.effect(self.now, &effect);
            match &effect {
                Effect::Show(view) => {
                    let is_new = view.screen != self.view.screen;
                    self.switch_questions += u32::from(is_new && view.screen == SWITCH_QUESTION);
                    self.view = (**view).clone();
                    continue;
                }
                Effect::Highlight(highlight) => self.highlight.clone_from(highlight),
                Effect::Marker(marker) => self.marker = *marker,
                Effect::Place(moved) => {
                    place(&mut self.view.placed, &moved.iter().cloned().collect())
                }
                Effect::Caption(caption) => self.caption.clone_from(caption),
                Effect::Speak(utterance) => {
                    self.speaking = Some((utterance.id, self.now + time_to_say(&utterance.text)))
                }
                Effect::Hush => self.speaking = None,
                Effect::Link { name, value } => {
                    self.parameters.retain(|(each, _)| each != name);
                    self.parameters.extend(value.clone().map(|value| (name.clone(), value)));
                }
                _ => {
                    let about = &Inspector(self.session.driver().engine()).context().about;
                    answers.extend(self.stores.carry_out(&effect, about));
                }
            }
            self.effects.push(effect);
        }
        if !answers.is_empty() {
            answers.into_iter().for_each(|answer| _ = self.session.handle(self.now, answer));
            self.collect();
        }
    }

    pub(crate) fn link(&self) -> &str {
        &self.link
    }

    pub(crate) fn last_input(&self) -> Millis {
        self.last_input
    }

    pub(crate) fn is_telling(&self) -> bool {
        self.engine().is_telling()
    }

    /// Drops the effects and the transcript so far.
    pub(crate) fn forget(&mut self) {
        self.effects.clear();
        self.transcript.take();
    }

    pub(crate) fn engine(&self) -> Inspector<'_> {
        Inspector(self.session.driver().engine())
    }
}

fn place(nodes: &mut [Node], moved: &FxHashMap<String, (f32, f32)>) {
    for node in nodes {
        if let Some((x, y)) = moved.get(&node.id) {
            node.bounds = Some(Rect::around(*x, *y, 0.0));
        }
        place(&mut node.children, moved);
    }
}

fn past_first_run(game: &impl Game) -> About {
    let about = game.about();
    About { default_scheme: about.default_scheme.or(Some(Scheme::Direct)), ..about }
}

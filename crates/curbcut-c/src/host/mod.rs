//! An engine, and what the game has told it.

mod polling;
#[cfg(test)]
mod same_as_session;

use crate::event::{Event, Lent};
use crate::maps::{Dirty, Maps};
use crate::sounds::Sounds;
use crate::status::{Failure, Outcome, c_text};
use crate::store::Store;
use curbcut::host::{Engine, Input};
use curbcut::{About, Catalogue, Millis, Record, Screen};
use curbcut_data::{NoTiles, read};
use std::collections::VecDeque;
use std::ffi::CString;

pub(crate) use polling::Waiting;

pub(crate) struct Host {
    about: About,
    words: Catalogue,
    store: Store,
    sounds: Sounds,
    maps: Maps,
    /// The game's last screen, and its text, which is read again when a map has changed.
    screen: Option<(Screen, String)>,
    has_new_tiles: bool,
    /// The last list of voices, for an engine that starts again.
    voices: Option<Input>,
    inputs: VecDeque<(Millis, Waiting)>,
    events: VecDeque<Event>,
    /// Boxed, so that the caller's pointer is to memory that nothing else here touches.
    lent: Option<Box<Lent>>,
    visit: Visit,
}

/// One run of the engine. Another begins when the player changes, or a backup is loaded.
struct Visit {
    engine: Engine,
    progress: CString,
    /// The caller's time at the engine's time 0.
    origin: Option<Millis>,
    deadline: Option<Millis>,
    /// The time that the engine has caught up with since its last input.
    reached: Option<Millis>,
    /// The time of the last input, if that was a tick.
    ticked: Option<Millis>,
    /// The id and the name of the last highlight.
    focus: Option<(String, String)>,
    /// The game has had an action, and has not shown its screen since.
    owes_screen: bool,
    /// An input has gone in, and its effects have yet to be taken.
    owes_output: bool,
    /// The game has done something, and its effects have yet to be taken.
    is_changed: bool,
}

impl Visit {
    fn start(about: &About, words: &Catalogue, store: &Store, setup: &str) -> Self {
        let parameters: Vec<_> = (setup.split(['?', '&']).filter(|pair| !pair.is_empty()))
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .map(|(name, value)| (name.into(), value.into()))
            .collect();
        let mut engine = Engine::new(about.clone(), words.clone());
        engine.start(store.entries(), &parameters);
        let mut progress = CString::default();
        engine.load_progress(Record::default(), &mut |saved| {
            progress = c_text(&saved.to_string());
            Ok(saved.clone())
        });
        Self {
            engine,
            progress,
            origin: None,
            deadline: None,
            reached: None,
            ticked: None,
            focus: None,
            owes_screen: true,
            owes_output: false,
            is_changed: true,
        }
    }
}

impl Host {
    pub fn new(about: About, words: Catalogue, store: Store, setup: &str) -> Self {
        Self {
            visit: Visit::start(&about, &words, &store, setup),
            about,
            words,
            store,
            sounds: Sounds::default(),
            maps: Maps::default(),
            screen: None,
            has_new_tiles: false,
            voices: None,
            inputs: VecDeque::new(),
            events: VecDeque::new(),
            lent: None,
        }
    }

    pub fn show(&mut self, json: String) -> Outcome {
        let screen = read(&json, &mut self.maps).map_err(|it| Failure::data("screen", it))?;
        self.hand_over(screen, json)
    }

    fn hand_over(&mut self, screen: Screen, json: String) -> Outcome {
        let shown = self.visit.engine.show(screen.clone());
        shown.map_err(|mistake| Failure(crate::CURBCUT_ERROR_DATA, mistake.to_string()))?;
        (self.screen, self.has_new_tiles) = (Some((screen, json)), false);
        (self.visit.owes_screen, self.visit.is_changed) = (false, true);
        Ok(())
    }

    /// Hands the last screen over again, with its map's tiles as they are now.
    fn show_again(&mut self) -> Outcome {
        self.visit.owes_screen = false;
        match (self.screen.clone(), std::mem::take(&mut self.has_new_tiles)) {
            (Some((_, json)), true) => self.show(json),
            (Some((screen, json)), false) => self.hand_over(screen, json),
            (None, _) => Ok(()),
        }
    }

    pub fn reply(&mut self, json: &str) -> Outcome {
        let reply = read(json, &mut NoTiles).map_err(|it| Failure::data("reply", it))?;
        self.visit.engine.reply(reply);
        self.visit.is_changed = true;
        Ok(())
    }

    pub fn save(&mut self, json: &str) -> Outcome {
        let progress = json.parse().map_err(|it| Failure::data("progress", it))?;
        self.visit.engine.save_progress(progress);
        self.visit.is_changed = true;
        Ok(())
    }

    pub fn progress(&self) -> &CString {
        &self.visit.progress
    }

    pub fn define_map(&mut self, number: u32, plan: Option<&str>) -> Outcome {
        let mut maps = self.maps.clone();
        maps.define(number, plan)?;
        if let Some((_, json)) = &self.screen {
            let _: Screen = read(json, &mut maps).map_err(|mistake| {
                Failure::order(format!("show a screen without this map first, or {mistake}"))
            })?;
        }
        (self.maps, self.has_new_tiles) = (maps, true);
        Ok(())
    }

    pub fn set_tiles(&mut self, number: u32, layer: u32, cells: &[u16], dirty: &Dirty) -> Outcome {
        self.maps.set(number, layer, cells, dirty)?;
        self.has_new_tiles = true;
        Ok(())
    }
}

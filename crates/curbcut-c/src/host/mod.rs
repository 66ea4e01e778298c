//! A driver, and what the game has told it.

mod polling;
#[cfg(test)]
mod same_as_session;
mod storing;
mod words;

use crate::clock::Clock;
use crate::event::{CURBCUT_EVENT_FAULT, Event, Lent};
use crate::maps::{Dirty, Maps};
use crate::sounds::Sounds;
use crate::status::{Failure, Outcome, c_text};
use crate::store::Store;
use curbcut::host::{Driver, Input, Languages, Write};
use curbcut::{About, Millis, Record, Screen};
use curbcut_data::{NoTiles, read};
use std::collections::{BTreeSet, VecDeque};
use std::ffi::CString;

use polling::IfUnclaimed;
pub(crate) use polling::Waiting;

const MOST_FAULTS: usize = 1000;

pub(crate) struct Host {
    about: About,
    languages: Languages,
    /// Kept until the game has told the engine anything, since a language file starts that again.
    setup: Option<String>,
    store: Store,
    /// What the engine carries over a restart, and never stores.
    tab: Option<String>,
    /// The writes that take a commit back, until the caller has had a poll in which to store it.
    way_back: Option<Vec<Write>>,
    sounds: Sounds,
    maps: Maps,
    /// The game's last screen, and its text, which is read again when a map has changed.
    screen: Option<(Screen, String)>,
    has_new_tiles: bool,
    /// The last list of voices, for an engine that starts again.
    voices: Option<Input>,
    clock: Clock,
    /// The inputs since the last poll, by the caller's clock.
    arrivals: Vec<(Millis, Waiting)>,
    /// Those that a poll has seen, by the steady clock.
    inputs: VecDeque<(Millis, Waiting)>,
    faults: BTreeSet<String>,
    events: VecDeque<Event>,
    /// Boxed, so that the caller's pointer is to memory that nothing else here touches.
    lent: Option<Box<Lent>>,
    /// The phrases that have been looked up since the last poll.
    lent_texts: Vec<Vec<u8>>,
    /// That of the last view, which is that of any text with no mark.
    language: String,
    visit: Visit,
}

/// One run of the engine. Another begins when the player changes, or a backup is loaded.
struct Visit {
    driver: Driver,
    progress: CString,
    /// The `version` of the stored progress.
    version: u32,
    /// The steady time at the engine's time 0.
    origin: Option<Millis>,
    deadline: Option<Millis>,
    /// The time that the engine has caught up with since its last output.
    reached: Option<Millis>,
    /// The time of the last input, if that was a tick.
    ticked: Option<Millis>,
    /// The id and the name of the last highlight.
    focus: Option<(String, String)>,
    /// The input that the driver is working on, by what is to follow if the engine does not claim it.
    in_hand: Option<IfUnclaimed>,
    /// The game has done something, and its effects have yet to be taken.
    is_changed: bool,
}

impl Visit {
    fn start(
        about: &About,
        languages: &Languages,
        stored: Vec<(String, String)>,
        setup: &str,
    ) -> Self {
        let link = crate::setup::parameters(setup);
        let (mut progress, mut version) = (CString::default(), 0);
        let mut load = |saved: &Record| {
            (progress, version) = (c_text(&saved.to_string()), saved.version());
            Ok(saved.clone())
        };
        Self {
            driver: Driver::start(about.clone(), languages.clone(), stored, &link, None, &mut load),
            progress,
            version,
            origin: None,
            deadline: None,
            reached: None,
            ticked: None,
            focus: None,
            in_hand: None,
            is_changed: true,
        }
    }
}

impl Host {
    pub fn new(about: About, languages: impl Into<Languages>, store: Store, setup: &str) -> Self {
        let languages = languages.into().keep_marks();
        Self {
            visit: Visit::start(&about, &languages, store.entries(), setup),
            about,
            languages,
            setup: Some(setup.into()),
            store,
            tab: None,
            way_back: None,
            sounds: Sounds::default(),
            maps: Maps::default(),
            screen: None,
            has_new_tiles: false,
            voices: None,
            clock: Clock::default(),
            arrivals: Vec::new(),
            inputs: VecDeque::new(),
            faults: BTreeSet::new(),
            events: VecDeque::new(),
            lent: None,
            lent_texts: Vec::new(),
            language: String::new(),
        }
    }

    pub fn show(&mut self, json: String) -> Outcome {
        let screen = read(&json, &mut self.maps).map_err(|it| Failure::data("screen", it))?;
        self.hand_over(screen, json)
    }

    fn hand_over(&mut self, screen: Screen, json: String) -> Outcome {
        let shown = self.visit.driver.try_show(screen.clone());
        shown.map_err(|mistake| Failure(crate::CURBCUT_ERROR_DATA, mistake.to_string()))?;
        (self.screen, self.has_new_tiles) = (Some((screen, json)), false);
        (self.visit.is_changed, self.setup) = (true, None);
        Ok(())
    }

    /// Hands the last screen over again, with its map's tiles as they are now.
    fn show_again(&mut self) -> Outcome {
        match (self.screen.clone(), std::mem::take(&mut self.has_new_tiles)) {
            (Some((_, json)), true) => self.show(json),
            (Some((screen, json)), false) => self.hand_over(screen, json),
            (None, _) => Ok(()),
        }
    }

    pub fn reply(&mut self, json: &str) -> Outcome {
        let reply = read(json, &mut NoTiles).map_err(|it| Failure::data("reply", it))?;
        self.visit.driver.reply(reply);
        (self.visit.is_changed, self.setup) = (true, None);
        Ok(())
    }

    /// For a mistake that may be made on every frame. Returns whether it is new.
    pub fn fault_once(&mut self, text: String) -> bool {
        let is_new = self.faults.len() < MOST_FAULTS && self.faults.insert(text.clone());
        if is_new {
            self.events.push_back(Event { text, ..Event::of(CURBCUT_EVENT_FAULT) });
        }
        is_new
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

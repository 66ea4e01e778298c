//! The whole moment, as a record. A run is stored as its inputs, and driven again to load it.

use super::{Place, Rally, Replay};
use crate::driver::{read_run, read_rung, write_run};
use crate::{Driver, Race};
use curbcut::{Catalogue, Record};

const VERSION: u32 = 1;
const FILE_KEYS: [&str; super::FILES] = ["1", "2", "3"];

fn screen_name(place: &Place) -> &'static str {
    match place {
        Place::Title => "title",
        Place::Files => "files",
        Place::Erase => "erase",
        Place::Rename => "rename",
        Place::Name => "name",
        Place::Welcome => "welcome",
        Place::Stages => "stages",
        Place::Modes => "modes",
        Place::Briefing(_) => "briefing",
        Place::Race(_) => "race",
        Place::Replay(_) => "replay",
        Place::Farewell => "farewell",
    }
}

fn write_place(place: &Place) -> Record {
    let mut record =
        if let Place::Race(race) = place { write_run(race) } else { Record::default() };
    record.set(&["screen"], screen_name(place));
    match place {
        Place::Briefing(rung) => record.set(&["stage"], *rung as u32 + 1),
        Place::Replay(replay) => {
            record.set(&["tick"], replay.race.tick);
            record.set(&["dismissed"], replay.dismissed);
            record.set(&["from result"], replay.from_result);
        }
        _ => {}
    }
    record
}

fn read_replay(record: &Record, driver: &Driver) -> Option<Replay> {
    let run = driver.last_run.as_ref()?;
    let watched = run.tape.controls().take(record.number(&["tick"])?);
    Some(Replay {
        race: Race::new(run.rung, run.mode).after(watched),
        dismissed: record.number(&["dismissed"]).unwrap_or(0),
        from_result: record.flag(&["from result"]).unwrap_or(false),
    })
}

/// `None` if it makes no sense with these files.
fn read_place(record: &Record, game: &Rally) -> Option<Place> {
    Some(match (record.text(&["screen"])?, game.driver()) {
        ("files", _) => Place::Files,
        ("erase", _) if game.files.iter().any(Option::is_some) => Place::Erase,
        ("rename", _) if game.files.iter().any(Option::is_some) => Place::Rename,
        ("name", None) => Place::Name,
        ("welcome", Some(_)) => Place::Welcome,
        ("stages", Some(_)) => Place::Stages,
        ("modes", Some(_)) => Place::Modes,
        ("farewell", Some(_)) => Place::Farewell,
        ("briefing", Some(_)) => Place::Briefing(read_rung(record).ok()?),
        ("race", Some(_)) => Place::Race(read_run(record).ok()?),
        ("replay", Some(driver)) => Place::Replay(read_replay(record, driver)?),
        _ => return None,
    })
}

impl Rally {
    pub(crate) fn write(&self) -> Record {
        let mut record = Record::new(VERSION);
        record.set(&["files"], Record::default());
        for (key, driver) in FILE_KEYS.into_iter().zip(&self.files) {
            driver.iter().for_each(|driver| record.set(&["files", key], driver.write()));
        }
        record.set(&["file"], self.file as u32 + 1);
        record.set(&["place"], write_place(&self.place));
        record
    }

    /// A place that cannot be read costs no medals: the game opens at its title.
    pub(super) fn read(record: &Record, words: Catalogue) -> Result<Self, String> {
        if record.version() != VERSION {
            return Err(format!("its version is {}, and not {VERSION}", record.version()));
        }
        let files = record.get(&["files"]).ok_or("it has no save files")?;
        if files.fields().is_empty() && *files != Record::default() {
            return Err("its save files cannot be read".into());
        }
        let mut game = Self::new(words);
        for (index, key) in FILE_KEYS.into_iter().enumerate() {
            let Some(file) = files.get(&[key]) else { continue };
            if file.fields().is_empty() {
                return Err(format!("its save file {key} cannot be read"));
            }
            game.files[index] = Some(Driver::read(file, &game.ready_name(index)));
        }
        game.file = record.number(&["file"]).unwrap_or(1).clamp(1, FILE_KEYS.len()) - 1;
        let place = record.get(&["place"]).and_then(|place| read_place(place, &game));
        Ok(Self { place: place.unwrap_or_default(), ..game })
    }
}

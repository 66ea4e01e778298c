//! A save file.

use crate::tape::Tape;
use crate::{Medal, Mode, Race, STAGES};
use curbcut::Record;
use std::sync::Arc;

pub(crate) const LONGEST_NAME: usize = 12;

/// A driver's bests on one stage, which may come from different runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// In tenths of a second.
    pub time: u32,
    /// In points.
    pub score: u32,
    /// The hardest mode that it was cleared in.
    pub mode: Mode,
}

/// One of the three save files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Driver {
    /// As the player entered it.
    pub name: String,
    /// For the next run.
    pub mode: Mode,
    /// For each stage that has been cleared.
    pub bests: [Option<Best>; STAGES.len()],
    /// The last run that came to an end.
    pub last_run: Option<Arc<Race>>,
}

impl Driver {
    pub(crate) fn named(name: &str) -> Self {
        let name = curbcut::host::plain(name).chars().take(LONGEST_NAME).collect();
        Self { name, ..Self::default() }
    }

    pub(crate) fn cleared(&self) -> usize {
        self.bests.iter().flatten().count()
    }

    pub(crate) fn may_drive(&self, rung: usize) -> bool {
        rung < STAGES.len() && (rung == 0 || self.bests[rung - 1..].iter().any(Option::is_some))
    }

    /// For time, and for score.
    pub(crate) fn medals(&self, rung: usize) -> Option<[Option<Medal>; 2]> {
        let (best, stage) = (self.bests[rung]?, &STAGES[rung]);
        Some([stage.time_medal(best.time), stage.score_medal(best.score)])
    }

    pub(crate) fn golds(&self) -> usize {
        let medals = (0..STAGES.len()).filter_map(|rung| self.medals(rung)).flatten();
        medals.filter(|&medal| medal == Some(Medal::Gold)).count()
    }

    pub(crate) fn note_finish(&mut self, race: &Race) {
        let run = Best { time: race.time(), score: race.score(), mode: race.mode };
        let best = self.bests[race.rung].get_or_insert(run);
        best.time = best.time.min(run.time);
        best.score = best.score.max(run.score);
        best.mode = best.mode.max(run.mode);
    }

    pub(crate) fn write(&self) -> Record {
        let mut record = Record::default();
        record.set(&["name"], self.name.as_str());
        record.set(&["mode"], self.mode.saved_as());
        for (stage, best) in STAGES.iter().zip(self.bests) {
            let Some(Best { time, score, mode }) = best else { continue };
            record.set(&["best", stage.saved_as, "time"], time);
            record.set(&["best", stage.saved_as, "score"], score);
            record.set(&["best", stage.saved_as, "mode"], mode.saved_as());
        }
        if let Some(run) = &self.last_run {
            record.set(&["last run"], write_run(run));
        }
        record
    }

    /// One bad field costs nothing else.
    pub(crate) fn read(record: &Record, fallback_name: &str) -> Self {
        let best = |rung: usize| {
            let best = record.get(&["best", STAGES[rung].saved_as])?;
            let (time, score) = (best.number(&["time"])?, best.number(&["score"])?);
            Some(Best { time, score, mode: read_mode(best) })
        };
        let name = record.text(&["name"]).filter(|name| !name.trim().is_empty());
        let last_run = record.get(&["last run"]).and_then(|run| read_run(run).ok());
        Self {
            mode: read_mode(record),
            bests: std::array::from_fn(best),
            last_run: last_run.filter(Race::is_over).map(Arc::new),
            ..Self::named(name.unwrap_or(fallback_name))
        }
    }
}

fn read_mode(record: &Record) -> Mode {
    record.text(&["mode"]).and_then(Mode::from_saved).unwrap_or_default()
}

pub(crate) fn write_run(race: &Race) -> Record {
    let mut record = Record::default();
    record.set(&["stage"], race.rung as u32 + 1);
    record.set(&["mode"], race.mode.saved_as());
    record.set(&["inputs"], race.tape.to_string());
    record
}

pub(crate) fn read_run(record: &Record) -> Result<Race, String> {
    let tape = Tape::read(record.text(&["inputs"]).ok_or("a run has no inputs")?)?;
    Ok(Race::new(read_rung(record)?, read_mode(record)).after(tape.controls()))
}

pub(crate) fn read_rung(record: &Record) -> Result<usize, String> {
    let number = record.number::<usize>(&["stage"]).filter(|it| (1..=STAGES.len()).contains(it));
    Ok(number.ok_or("its stage is not one of the ten")? - 1)
}

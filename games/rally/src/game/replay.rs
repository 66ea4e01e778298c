//! Watching the last run again.

use super::{Move, Place, Rally, racing};
use crate::race::{Event, Passing, TICK_MILLIS};
use crate::{Ground, Prize, Race, calls};
use curbcut::{Catalogue, Command, Rank, Reply, Screen};

/// How many ticks a cue stays up for.
const CUE_LASTS: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Replay {
    /// As far as it has been played back.
    pub race: Race,
    /// The tick on which a cue was last dismissed.
    pub dismissed: u32,
    /// Whether it was started from the run's result, and so goes back there.
    pub from_result: bool,
}

/// The coach's remark, if the moment is worth one.
fn remark(words: &Catalogue, race: &Race, passing: &Passing) -> Option<String> {
    Some(words.phrase(match (passing.cell.ground, passing.cell.prize) {
        (Ground::Rocks | Ground::Bales, _) => "remark-crash",
        (Ground::Ramp, _) if passing.flew => "remark-flew",
        (Ground::Boost, _) => "remark-boost",
        (Ground::ShortCut, _) => "remark-short-cut",
        (Ground::Mud, _) => "remark-mud",
        (_, Some(Prize::Lantern)) => "remark-lantern",
        (_, Some(_)) if race.streak == 3 => "remark-streak",
        _ if race.next == race.stage().gates.len() / 2 => "remark-halfway",
        _ => return None,
    }))
}

impl Replay {
    pub fn screen(&self, words: &Catalogue) -> Screen {
        let race = &self.race;
        let stage = words.fill("where-stage", &[("name", &race.stage().name(words))]);
        let screen = Screen::new("replay", words.phrase("replay"))
            .status(calls::progress(words, race))
            .whereabouts(words.sentences([stage, calls::whereabouts(words, race)]))
            .command(Command::back().rank(Rank::Rare))
            .heads_up()
            .tick(TICK_MILLIS);
        let is_fresh = |it: &Passing| it.tick > self.dismissed && race.tick < it.tick + CUE_LASTS;
        match race.last.filter(is_fresh).and_then(|passing| remark(words, race, &passing)) {
            Some(text) => screen.cue(Move::Dismiss, text),
            None => screen,
        }
    }
}

impl Rally {
    fn last_run(&self) -> Option<&Race> {
        self.driver()?.last_run.as_deref()
    }

    pub(super) fn start_replay(&mut self) -> Reply {
        let Some(run) = self.last_run() else {
            return Reply::new().refuse(self.words.phrase("nothing-to-replay"));
        };
        let from_result = matches!(self.place, Place::Race(_));
        let race = Race::new(run.rung, run.mode);
        self.go(Place::Replay(Replay { race, dismissed: 0, from_result }))
    }

    fn end_replay(&mut self) -> Reply {
        let from_result = matches!(self.place, Place::Replay(Replay { from_result: true, .. }));
        let result = self.last_run().filter(|_| from_result).cloned();
        self.go(result.map_or(Place::Stages, Place::Race))
    }

    pub(super) fn choose_in_replay(&mut self, choice: Move) -> Reply {
        match (choice, &mut self.place) {
            (Move::Dismiss, Place::Replay(replay)) => replay.dismissed = replay.race.tick,
            (Move::Back, _) => return self.end_replay(),
            _ => {}
        }
        Reply::new()
    }

    pub(super) fn play_back(&mut self) -> Reply {
        let tick = self.race().map_or(0, |race| race.tick as usize);
        let control = self.last_run().and_then(|run| run.tape.controls().nth(tick));
        let Place::Replay(Replay { race, .. }) = &mut self.place else { return Reply::new() };
        let Some(control) = control else {
            let result = calls::result(&self.words, "replay-over", race.time(), race.score());
            return self.end_replay().say(result);
        };
        let words = &self.words;
        race.step(control).iter().fold(Reply::new(), |reply, event| {
            let remark = if let Event::Passed(it) = event { remark(words, race, it) } else { None };
            remark.into_iter().fold(racing::sound(words, reply, race, event), Reply::say)
        })
    }
}

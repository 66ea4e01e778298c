//! The address says where the player is, so a reload comes back there and a new visit does not.

use super::{Place, Sokoban};
use crate::Round;
use curbcut::{Choice, Reply, Screen};

/// The parameters of the address.
#[derive(Choice)]
enum Link {
    Level,
    Continue,
}

/// Where [`Link::Continue`] leads.
#[derive(Choice, Clone, Copy, Debug)]
pub(super) enum Resume {
    Credits,
    Collections,
    Levels,
    RoundLevels,
    SolvedLevels,
    Solved,
    /// What a link with no value means.
    Round,
}

impl Sokoban {
    pub(super) fn linked(&self, screen: Screen) -> Screen {
        let place = match self.place {
            Place::Title => return screen,
            Place::Credits => Resume::Credits,
            // A report is about a file that was picked, which a reload does not pick again.
            Place::Collections | Place::Report(_) => Resume::Collections,
            Place::Levels { from_round: false } => Resume::Levels,
            Place::Levels { .. } if self.round.is_solved() => Resume::SolvedLevels,
            Place::Levels { .. } => Resume::RoundLevels,
            Place::Round if self.round.is_solved() => Resume::Solved,
            Place::Round if self.shelf == 0 => {
                return screen.link(Link::Level, self.number().to_string());
            }
            Place::Round => return screen.link(Link::Continue, ""),
        };
        screen.link(Link::Continue, place)
    }

    pub(super) fn follow_link(&mut self, name: &str, value: &str) -> Reply {
        match Link::from_id(name) {
            Some(Link::Level) => return self.open_level(value),
            Some(Link::Continue) => self.return_to(Resume::from_id(value).unwrap_or(Resume::Round)),
            None => {}
        }
        Reply::new()
    }

    pub(super) fn return_to(&mut self, place: Resume) {
        if self.progress.shelf().is_some_and(|key| key != self.shelf().key) {
            self.awaited = Some(place);
            return;
        }
        if matches!(place, Resume::Solved | Resume::SolvedLevels) {
            self.take_up_last_win();
        }
        self.place = match place {
            Resume::Credits => Place::Credits,
            Resume::Collections => Place::Collections,
            Resume::Levels => Place::Levels { from_round: false },
            Resume::RoundLevels | Resume::SolvedLevels => Place::Levels { from_round: true },
            _ if self.round.is_solved() => Place::Round,
            _ => return self.play(self.round.level().clone()),
        };
    }

    fn take_up_last_win(&mut self) {
        if let Some((number, turns, earlier_best)) = self.progress.win(&self.shelf().key)
            && let Some(level) = self.shelf().level(number)
            && let round = Round::resume(level.clone(), turns)
            && round.is_solved()
        {
            (self.round, self.earlier_best) = (round, earlier_best);
        }
    }

    fn open_level(&mut self, value: &str) -> Reply {
        let microban = &self.shelves[0];
        let Some(level) =
            value.trim().parse().ok().and_then(|number| microban.level(number)).cloned()
        else {
            let value: String = value.chars().take(20).collect();
            let last = microban.levels.len();
            let reason = self.words.fill("no-such-level", &[("value", &value), ("last", &last)]);
            return Reply::new().refuse(reason);
        };
        self.shelf = 0;
        self.play(level);
        Reply::new()
    }
}

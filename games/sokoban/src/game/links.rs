//! The address says where the player is, so a reload comes back there and a new visit does not.

use super::{Place, Sokoban};
use crate::Round;
use curbcut::{Reply, Screen};

impl Sokoban {
    pub(super) fn linked(&self, screen: Screen) -> Screen {
        let place = match self.place {
            Place::Title => return screen,
            Place::Credits => "credits",
            // A report is about a file that was picked, which a reload does not pick again.
            Place::Collections | Place::Report(_) => "collections",
            Place::Levels { from_round: false } => "levels",
            Place::Levels { .. } if self.round.is_solved() => "solved-levels",
            Place::Levels { .. } => "round-levels",
            Place::Round if self.round.is_solved() => "solved",
            Place::Round if self.shelf == 0 => {
                return screen.link("level", self.number().to_string());
            }
            Place::Round => "",
        };
        screen.link("continue", place)
    }

    /// Goes to a place that [`linked`](Self::linked) named, or else into the last round.
    pub(super) fn return_to(&mut self, place: String) {
        if self.progress.shelf().is_some_and(|key| key != self.shelf().key) {
            self.awaited = Some(place);
            return;
        }
        if place.starts_with("solved") {
            self.take_up_last_win();
        }
        self.place = match place.as_str() {
            "credits" => Place::Credits,
            "collections" => Place::Collections,
            "levels" => Place::Levels { from_round: false },
            "round-levels" | "solved-levels" => Place::Levels { from_round: true },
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

    pub(super) fn follow_link(&mut self, value: &str) -> Reply {
        let microban = &self.shelves[0];
        let Some(level) =
            value.trim().parse().ok().and_then(|number| microban.level(number)).cloned()
        else {
            let value: String = value.chars().take(20).collect();
            return Reply::new().refuse(format!(
                "There is no level \"{value}\". They go from 1 to {}.",
                microban.levels.len()
            ));
        };
        self.shelf = 0;
        self.play(level);
        Reply::new()
    }
}

//! The title screen, and the choice of difficulty.

use super::{Golf, Move, Place};
use crate::Course;
use crate::difficulty::Difficulty;
use curbcut::{Command, Icon, Item, Reply, Screen};
use std::sync::Arc;

impl Golf {
    pub(super) fn is_round_over(&self) -> bool {
        self.round.is_last_hole() && self.round.score(self.no_fail).is_some()
    }

    pub(super) fn is_round_under_way(&self) -> bool {
        !self.round.is_untouched() && !self.is_round_over()
    }

    /// The last round's course as it is now, or the built-in one if that cannot be played.
    pub(super) fn next_course(&self) -> Arc<Course> {
        let mut courses = self.courses.iter().map(|(_, course)| course);
        let same = courses.find(|course| course.name == self.round.course.name);
        let playable = same.filter(|course| course.holes.iter().all(|hole| hole.par.is_some()));
        playable.map_or_else(Course::built_in, Arc::clone)
    }

    pub(super) fn title_screen(&self) -> Screen {
        let (begun, next) = (&self.round.course, self.next_course());
        let play = match self.is_round_under_way() {
            true => {
                let note = if *begun == next { "" } else { " as it was" };
                let hole = self.round.scores.len() + 1;
                Item::new(Move::Play, "Continue")
                    .value(format!("{}{note}, hole {hole}", begun.name))
            }
            false => Item::new(Move::Play, "Play").value(&next.name),
        };
        let difficulty = Item::new(Move::Difficulty, "Difficulty").value(self.difficulty.name());
        Screen::new("title", "Golf")
            .title_screen()
            .item(play.icon(Icon::Play))
            .item(
                Item::new(Move::Courses, "Courses")
                    .value("Practise, make and share")
                    .icon(Icon::Flag),
            )
            .item(difficulty.icon(Icon::Star))
    }

    pub(super) fn difficulty_screen(&self) -> Screen {
        let item = |each: Difficulty| {
            let icon = if each == self.difficulty { Icon::Check } else { each.icon() };
            Item::new(each, each.name()).value(each.meaning()).icon(icon)
        };
        Screen::new("difficulty", "Difficulty")
            .text(format!("It is {} now.", self.difficulty.name()))
            .items(Difficulty::ALL.map(item))
            .item(self.no_fail_item(Move::NoFail))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn no_fail_item(&self, choice: Move) -> Item {
        Item::new(choice, "No-Fail Mode").icon(Icon::Heart).toggle(self.no_fail)
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Difficulty) -> Reply {
        self.difficulty = difficulty;
        Reply::new().say(format!("{}. {}.", difficulty.name(), difficulty.meaning()))
    }

    pub(super) fn toggle_no_fail(&mut self) -> Reply {
        self.no_fail = !self.no_fail;
        Reply::new().say(match self.no_fail {
            true => "No-fail mode is on. Take as many strokes as you like.",
            false => "No-fail mode is off. A hole ends at three over par.",
        })
    }

    pub(super) fn choose_on_title(&mut self, choice: Move) -> Reply {
        match choice {
            Move::Play if self.is_round_under_way() => self.enter_round(),
            Move::Play => self.start_round(self.next_course()),
            Move::Courses => self.go(Place::Courses),
            Move::Difficulty => self.go(Place::Difficulty),
            _ => self.go(Place::Title),
        }
    }
}

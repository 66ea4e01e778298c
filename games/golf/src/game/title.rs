//! The title screen, and the choice of difficulty.

use super::{Golf, Move, Place};
use crate::Course;
use crate::difficulty::Difficulty;
use curbcut::{Choice, Command, Icon, Item, Reply, Screen};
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
        let same = courses.find(|course| course.is_same_as(&self.round.course));
        let playable = same.filter(|course| course.holes.iter().all(|hole| hole.par.is_some()));
        playable.map_or_else(Course::built_in, Arc::clone)
    }

    pub(super) fn title_screen(&self) -> Screen {
        let words = &self.words;
        let (begun, next) = (&self.round.course, self.next_course());
        let play = match self.is_round_under_way() {
            true => {
                let key = if *begun == next { "continue-at" } else { "continue-as-it-was" };
                let hole = self.round.scores.len() + 1;
                Item::new(Move::Play, words.phrase("continue"))
                    .value(words.fill(key, &[("course", &begun.title(words)), ("hole", &hole)]))
            }
            false => Item::new(Move::Play, words.phrase("play")).value(next.title(words)),
        };
        let difficulty = Item::new(Move::Difficulty, words.phrase("difficulty"))
            .value(self.difficulty.name(words));
        Screen::new("title", words.phrase("title"))
            .title_screen()
            .item(play.icon(Icon::Play))
            .item(
                Item::new(Move::Courses, words.phrase("courses"))
                    .value(words.phrase("courses-detail"))
                    .icon(Icon::Flag),
            )
            .item(difficulty.icon(Icon::Star))
    }

    pub(super) fn difficulty_screen(&self) -> Screen {
        let (words, now) = (&self.words, self.difficulty);
        let item = |each: Difficulty| {
            let icon = if each == now { Icon::Check } else { each.icon() };
            Item::new(each, each.name(words)).value(each.meaning(words)).icon(icon)
        };
        Screen::new("difficulty", words.phrase("difficulty"))
            .text(words.fill(
                "difficulty-now",
                &[("name", &now.name(words)), ("difficulty", &now.to_id())],
            ))
            .items(Difficulty::ALL.map(item))
            .item(self.no_fail_item(Move::NoFail))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn no_fail_item(&self, choice: Move) -> Item {
        Item::new(choice, self.words.phrase("no-fail")).icon(Icon::Heart).toggle(self.no_fail)
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Difficulty) -> Reply {
        self.difficulty = difficulty;
        let (name, meaning) = (difficulty.name(&self.words), difficulty.meaning(&self.words));
        Reply::new()
            .say(self.words.fill("difficulty-set", &[("name", &name), ("meaning", &meaning)]))
    }

    pub(super) fn toggle_no_fail(&mut self) -> Reply {
        self.no_fail = !self.no_fail;
        Reply::new().say(self.words.phrase(if self.no_fail { "no-fail-on" } else { "no-fail-off" }))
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

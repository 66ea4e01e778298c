//! The title screen, and the choice of difficulty.

use super::{Golf, Move, Place};
use crate::difficulty::Difficulty;
use curbcut::{Command, Icon, Item, Reply, Screen};

impl Golf {
    pub(super) fn is_round_over(&self) -> bool {
        self.round.is_last_hole() && self.round.score(self.no_fail).is_some()
    }

    pub(super) fn is_round_under_way(&self) -> bool {
        !self.round.is_untouched() && !self.is_round_over()
    }

    pub(super) fn title_screen(&self) -> Screen {
        let name = &self.round.course.name;
        let play = match self.is_round_under_way() {
            true => Item::new(Move::Play, "Continue")
                .value(format!("{name}, hole {}", self.round.scores.len() + 1)),
            false => Item::new(Move::Play, "Play").value(name),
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
            Move::Play if self.is_round_over() => self.start_round(self.round.course.clone()),
            Move::Play => self.enter_round(),
            Move::Courses => self.go(Place::Courses),
            Move::Difficulty => self.go(Place::Difficulty),
            _ => self.go(Place::Title),
        }
    }
}

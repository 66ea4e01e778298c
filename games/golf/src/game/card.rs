//! The result of a hole, the score card and the best scores.

use super::{Golf, Move, Place, board, play};
use crate::course::fingerprint;
use crate::{Hole, talk};
use curbcut::{Command, Cue, Icon, Item, Rank, Reply, Screen};
use std::slice;
use std::sync::Arc;

impl Golf {
    pub(super) fn best(&self, holes: &[Hole]) -> Option<u32> {
        self.bests.number(&[&fingerprint(holes)])
    }

    /// "par 3, best 2".
    pub(super) fn par_and_best(&self, holes: &[Hole]) -> String {
        let Some(par) = holes.iter().map(|hole| hole.par).sum::<Option<u32>>() else {
            return "cannot be played yet".into();
        };
        let best = self.best(holes).map(|best| format!(", best {best}"));
        format!("par {par}{}", best.unwrap_or_default())
    }

    /// Returns whether it beat an earlier score.
    fn keep_best(&mut self, holes: &[Hole], strokes: u32) -> bool {
        let earlier = self.best(holes);
        let best = earlier.map_or(strokes, |earlier| earlier.min(strokes));
        Arc::make_mut(&mut self.bests).set(&[&fingerprint(holes)], best);
        earlier.is_some_and(|earlier| strokes < earlier)
    }

    pub(super) fn celebrate(&mut self, score: u32, reply: Reply) -> Reply {
        let round = self.playing().clone();
        let mut is_best = self.keep_best(slice::from_ref(round.hole()), score);
        if round.is_last_hole() {
            is_best |= self.keep_best(&round.course.holes, self.scores().iter().sum());
        }
        let is_great = score < round.par() || round.is_last_hole();
        let reply = reply.sound(if is_great { Cue::Win } else { Cue::Score }).vibrate(60);
        if is_best { reply.say("A new best!") } else { reply }
    }

    /// "14 strokes, 2 under par".
    fn total(&self) -> String {
        let scores = self.scores();
        let holes = &self.playing().course.holes[..scores.len()];
        let (strokes, par) = (scores.iter().sum(), holes.iter().filter_map(|hole| hole.par).sum());
        format!("{}, {}", talk::count(strokes, "stroke"), talk::against_par(strokes, par))
    }

    pub(super) fn result_screen(&self, score: u32) -> Screen {
        let round = self.playing();
        let (title, how) = match round.is_holed() {
            true => (talk::score_name(score, round.par()), talk::count(score, "stroke")),
            false => ("Picked Up".into(), format!("Out of strokes, so it scores {score}")),
        };
        let result = format!("{how}, {}.", self.par_and_best(slice::from_ref(round.hole())));
        let screen = if self.practice.is_some() {
            let done = Item::new(Move::Done, "Done").icon(Icon::Check);
            self.hole_screen("result", &title).text(result).item(done)
        } else if round.is_last_hole() {
            let best = self.best(&round.course.holes).map(|best| format!(" Your best is {best}."));
            self.hole_screen("finish", "Round Complete")
                .text(format!(
                    "{title}. The round took {}.{}",
                    self.total(),
                    best.unwrap_or_default()
                ))
                .item(Item::new(Move::Done, "Done").icon(Icon::Check))
                .item(Item::new(Move::NewRound, "New Round").icon(Icon::Play))
        } else {
            self.hole_screen("result", &title)
                .text(format!("{result} In all, {}.", self.total()))
                .item(Item::new(Move::Next, "Next Hole").icon(Icon::Play))
        };
        screen
            .board(board(0))
            .ranked()
            .item(Item::new(Move::Again, "Replay Hole").icon(Icon::Restart))
            .command(play::scores_command())
            .command(Command::undo().rank(Rank::Occasional))
            .command(Command::main_menu())
    }

    /// "2 strokes, par 3, best 2".
    fn card_entry(&self, index: usize) -> String {
        let par = self.par_and_best(&self.playing().course.holes[index..=index]);
        match self.scores().get(index) {
            Some(&score) => format!("{}, {par}", talk::count(score, "stroke")),
            None => talk::capitalised(&par),
        }
    }

    pub(super) fn scores_screen(&self) -> Screen {
        let (round, over) = (self.playing(), self.scores().len());
        let entry = |(index, hole): (usize, &Hole)| {
            Item::new(Move::Score(index + 1), format!("{}. {}", index + 1, hole.name))
                .value(self.card_entry(index))
                .icon(if index < over { Icon::Check } else { Icon::Flag })
        };
        let text = match over {
            0 => "No hole is finished yet.".into(),
            _ => format!("After {}: {}.", talk::count(over, "hole"), self.total()),
        };
        Screen::new("scores", "Score Card")
            .text(text)
            .status(&round.course.name)
            .items(round.course.holes.iter().enumerate().map(entry))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn choose_on_card(&mut self, choice: Move) -> Reply {
        let holes = &self.playing().course.holes;
        match choice {
            Move::Score(number) if (1..=holes.len()).contains(&number) => {
                let index = number - 1;
                Reply::new().say(format!("{}: {}", holes[index].name, self.card_entry(index)))
            }
            _ => self.go(Place::Round),
        }
    }
}

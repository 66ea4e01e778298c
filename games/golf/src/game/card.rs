//! The result of a hole, the score card and the best scores.

use super::{Golf, Move, Place, board};
use crate::course::fingerprint;
use crate::{Hole, talk};
use curbcut::{Blank, Command, Cue, Icon, Item, Rank, Reply, Screen};
use std::cmp::Ordering;
use std::slice;
use std::sync::Arc;

impl Golf {
    pub(super) fn best(&self, holes: &[Hole]) -> Option<u32> {
        self.bests.number(&[&fingerprint(holes)])
    }

    /// A phrase about the par of these holes, and the best score on them.
    pub(super) fn standing(
        &self,
        key: &str,
        holes: &[Hole],
        others: &[(&str, &dyn Blank)],
    ) -> String {
        let (par, best) =
            (holes.iter().map(|hole| hole.par).sum::<Option<u32>>(), self.best(holes));
        let state = match (par, best) {
            (None, _) => "unplayable",
            (_, None) => "new",
            _ => "best",
        };
        let (par, best) = (par.unwrap_or_default(), best.unwrap_or_default());
        self.words.fill(
            key,
            &[&[("state", &state as &dyn Blank), ("par", &par), ("best", &best)], others].concat(),
        )
    }

    /// "3. Sandy Lie".
    pub(super) fn numbered(&self, index: usize, hole: &Hole) -> String {
        let name = hole.title(&self.words);
        self.words.fill("numbered-hole", &[("number", &(index + 1)), ("name", &name)])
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
        if is_best { reply.say(self.words.phrase("new-best")) } else { reply }
    }

    /// A phrase about the strokes that the finished holes took, and how that compares with par.
    fn total(&self, key: &str, others: &[(&str, &dyn Blank)]) -> String {
        let scores = self.scores();
        let holes = &self.playing().course.holes[..scores.len()];
        let strokes: u32 = scores.iter().sum();
        let par = holes.iter().filter_map(|hole| hole.par).sum();
        let side = match strokes.cmp(&par) {
            Ordering::Less => "under",
            Ordering::Equal => "level",
            Ordering::Greater => "over",
        };
        let gap = strokes.abs_diff(par);
        self.words.fill(
            key,
            &[&[("strokes", &strokes as &dyn Blank), ("side", &side), ("gap", &gap)], others]
                .concat(),
        )
    }

    pub(super) fn result_screen(&self, score: u32) -> Screen {
        let (words, round) = (&self.words, self.playing());
        let (title, key) = match round.is_holed() {
            true => (talk::score_name(words, score, round.par()), "result"),
            false => (words.phrase("score-picked-up"), "result-picked-up"),
        };
        let result = self.standing(key, slice::from_ref(round.hole()), &[("strokes", &score)]);
        let done = Item::new(Move::Done, words.phrase("done")).icon(Icon::Check);
        let screen = if self.practice.is_some() {
            self.hole_screen("result", title).text(result).item(done)
        } else if round.is_last_hole() {
            let total = self.total("total-of-round", &[("score", &title)]);
            let best = self.best(&round.course.holes);
            let best = best.map(|best| words.fill("your-best", &[("best", &best)]));
            self.hole_screen("finish", words.phrase("round-complete"))
                .text(words.sentences([total, best.unwrap_or_default()]))
                .item(done)
                .item(Item::new(Move::NewRound, words.phrase("new-round")).icon(Icon::Play))
        } else {
            self.hole_screen("result", title)
                .text(words.sentences([result, self.total("total-so-far", &[])]))
                .item(Item::new(Move::Next, words.phrase("next-hole")).icon(Icon::Play))
        };
        screen
            .board(board(0))
            .ranked()
            .item(Item::new(Move::Again, words.phrase("replay-hole")).icon(Icon::Restart))
            .command(self.scores_command())
            .command(Command::undo().rank(Rank::Occasional))
            .command(Command::main_menu())
    }

    /// "2 strokes, par 3, best 2".
    fn card_entry(&self, index: usize) -> String {
        let hole = &self.playing().course.holes[index..=index];
        match self.scores().get(index) {
            Some(score) => self.standing("standing-on-card", hole, &[("strokes", score)]),
            None => self.standing("standing", hole, &[]),
        }
    }

    pub(super) fn scores_screen(&self) -> Screen {
        let (round, over) = (self.playing(), self.scores().len());
        let entry = |(index, hole): (usize, &Hole)| {
            Item::new(Move::Score(index + 1), self.numbered(index, hole))
                .value(self.card_entry(index))
                .icon(if index < over { Icon::Check } else { Icon::Flag })
        };
        let text = match over {
            0 => self.words.phrase("none-finished"),
            _ => self.total("total-on-card", &[("holes", &over)]),
        };
        Screen::new("scores", self.words.phrase("score-card"))
            .text(text)
            .status(round.course.title(&self.words))
            .items(round.course.holes.iter().enumerate().map(entry))
            .command(Command::back())
            .command(Command::main_menu())
    }

    pub(super) fn choose_on_card(&mut self, choice: Move) -> Reply {
        let holes = &self.playing().course.holes;
        match choice {
            Move::Score(number) if (1..=holes.len()).contains(&number) => {
                let (name, standing) =
                    (holes[number - 1].title(&self.words), self.card_entry(number - 1));
                Reply::new()
                    .say(self.words.fill("card-entry", &[("name", &name), ("standing", &standing)]))
            }
            _ => self.go(Place::Round),
        }
    }
}

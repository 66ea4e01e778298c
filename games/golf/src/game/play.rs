//! Playing a hole: the aim, the power and the roll.

use super::{GAUGE, Golf, MARGIN, Move, Place, advice, board};
use crate::caddie::{ARC, Line, Power, best_of};
use crate::difficulty::Difficulty;
use crate::round::{Phase, Roll, Round};
use crate::{Course, Ending, Stroke, TICK_MILLIS, talk, tunes};
use curbcut::mechanics::{Aim, Charge};
use curbcut::{Command, Cue, Icon, Rank, Reply, Screen};
use std::sync::Arc;

impl Golf {
    pub(super) fn start_round(&mut self, course: Arc<Course>) -> Reply {
        self.round = Round::new(course, Vec::new(), &[]);
        self.enter_round()
    }

    /// Plays the hole that the menus are about, by itself.
    pub(super) fn practise(&mut self) -> Reply {
        if let Some(fault) = self.hole().fault() {
            return Reply::new().refuse(fault.explain(&self.words));
        }
        let course = self.course().only(self.hole);
        self.practice = Some((Round::new(Arc::new(course), Vec::new(), &[]), self.place));
        self.enter_round()
    }

    pub(super) fn enter_round(&mut self) -> Reply {
        self.place = Place::Round;
        match self.playing().score(self.no_fail) {
            Some(_) => Reply::new(),
            None => Reply::new()
                .say_and_show(self.introduction(), self.playing().hole().title(&self.words)),
        }
    }

    fn introduction(&self) -> String {
        let (words, round) = (&self.words, self.playing());
        let (number, name) = (round.scores.len() + 1, round.hole().title(words));
        let key = if self.practice.is_some() { "introduction-practice" } else { "introduction" };
        words.sentences([
            words.fill(key, &[("number", &number), ("name", &name), ("par", &round.par())]),
            talk::hole(words, round.hole(), &round.caddie),
        ])
    }

    /// What the screens of a hole share. The column beside the hole is the gauge's.
    pub(super) fn hole_screen(&self, id: &str, title: String) -> Screen {
        let round = self.playing();
        let (number, par, strokes) = (round.scores.len() + 1, round.par(), round.strokes());
        let key = if self.practice.is_some() { "status-practice" } else { "status" };
        let status =
            self.words.fill(key, &[("number", &number), ("par", &par), ("strokes", &strokes)]);
        Screen::new(id, title).board(board(1)).status(status)
    }

    pub(super) fn scores_command(&self) -> Command {
        Command::new(Move::Scores, self.words.phrase("score-card")).key("c").icon(Icon::List)
    }

    pub(super) fn round_screen(&self) -> Screen {
        let round = self.playing();
        if let Some(score) = round.score(self.no_fail) {
            return self.result_screen(score);
        }
        let screen = match &round.phase {
            Phase::Aiming => self.aim_screen(),
            Phase::Charging { angle, powers } => self.power_screen(*angle, powers),
            Phase::Rolling { .. } => {
                let screen = self
                    .hole_screen("rolling", self.words.phrase("rolling"))
                    .in_motion()
                    .tick(TICK_MILLIS);
                // The pad keeps its place, so that the hole holds still.
                return screen
                    .tap_only(false)
                    .command(Command::undo().rank(Rank::Occasional))
                    .command(Command::main_menu());
            }
        };
        let lie = talk::surroundings(&self.words, &round.caddie, round.lie());
        screen
            .whereabouts(self.words.sentences([lie, self.introduction()]))
            .command(Command::restart().rank(Rank::Rare))
            .command(self.scores_command().rank(Rank::Rare))
            .command(Command::main_menu())
    }

    fn aim_screen(&self) -> Screen {
        let round = self.playing();
        let (lie, onward) = (round.lie(), round.onward);
        let mut aim = Aim::new(Move::Aim, onward - ARC, onward + ARC)
            .start(round.lines[0].angle)
            .verb(self.words.phrase("set-power"))
            .origin(lie.x + MARGIN, lie.y + MARGIN)
            .pull(Move::Putt)
            .all_round();
        let cost = |line: &Line| best_of(&line.powers).cost;
        let least = round.lines.iter().map(cost).fold(f32::INFINITY, f32::min);
        for (index, line) in round.lines.iter().enumerate() {
            let is_best = cost(line) == least;
            let item = advice::line_item(&self.words, line, round, self.difficulty);
            let is_target = index == 0 || is_best && self.difficulty == Difficulty::Easy;
            aim = if is_target { aim.target(line.angle, item) } else { aim.mark(line.angle, item) };
        }
        let is_last = !self.no_fail && round.strokes() + 1 == round.limit();
        let title = self.words.fill(
            if is_last { "last-stroke" } else { "stroke" },
            &[("number", &(round.strokes() + 1))],
        );
        let undo =
            Command::undo().rank(if round.can_undo() { Rank::Frequent } else { Rank::Occasional });
        let screen =
            self.hole_screen("aim", title).text(talk::way_to_cup(&self.words, &round.caddie, lie));
        let screen = screen.aim(aim).command(undo);
        match self.practice {
            Some(_) => screen.command(Command::back()),
            None => screen,
        }
    }

    fn power_screen(&self, angle: f32, powers: &[Power]) -> Screen {
        let round = self.playing();
        let [empty, full] = GAUGE.map(|end| (end + MARGIN).into());
        let mut charge = Charge::new(Move::Putt).verb(self.words.phrase("putt")).track(empty, full);
        let advised = round.advised(angle, powers);
        let praise = if round.is_steady(angle) { "steady" } else { "best" };
        for power in powers {
            let is_advised = std::ptr::eq(power, advised);
            let praise = is_advised.then_some(praise);
            let item =
                advice::power_item(&self.words, power, praise, &round.caddie, self.difficulty);
            charge = match is_advised && self.difficulty != Difficulty::Hard {
                true => charge.target(power.percent.into(), item),
                false => charge.mark(power.percent.into(), item),
            };
        }
        self.hole_screen("power", self.words.phrase("power"))
            .charge(charge)
            .command(Command::back())
    }

    pub(super) fn aimed(&mut self, angle: f32) -> Reply {
        let round = self.playing();
        if matches!(round.phase, Phase::Aiming) && round.score(self.no_fail).is_none() {
            self.playing_mut().aim(angle);
        }
        Reply::new()
    }

    pub(super) fn charged(&mut self, power: f32) -> Reply {
        let round = self.playing_mut();
        let Phase::Charging { angle, .. } = round.phase else { return Reply::new() };
        round.strike(Stroke::new(angle, power));
        Reply::new().sound(tunes::at(tunes::of_putt(power), round.lie())).vibrate(15)
    }

    pub(super) fn roll(&mut self) -> Reply {
        let roll = self.playing_mut().tick();
        let (ball, ..) = self.playing().ball();
        let sound = match roll {
            Roll::Quiet => None,
            Roll::Met(event) => Some(tunes::of_event(&self.words, event, ball)),
            Roll::Ended(ending) => tunes::of_ending(&self.words, ending, ball),
            Roll::Over => return self.tell_outcome(),
        };
        sound.into_iter().fold(Reply::new(), Reply::sound)
    }

    fn tell_outcome(&mut self) -> Reply {
        let round = self.playing();
        let Some(last) = round.played.last() else { return Reply::new() };
        let reply = Reply::new().say(talk::shot(&self.words, &last.shot, &round.caddie));
        match (last.shot.ending, round.score(self.no_fail)) {
            (Ending::Holed, Some(score)) => self.celebrate(score, reply),
            (_, Some(_)) => reply.sound(Cue::Lose),
            _ if !self.no_fail && round.strokes() + 1 == round.limit() => reply.sound(Cue::Warn),
            _ => reply,
        }
    }

    pub(super) fn choose_in_round(&mut self, choice: Move) -> Reply {
        let origin = self.practice.as_ref().map(|(_, origin)| *origin);
        let score = self.playing().score(self.no_fail);
        let round = self.playing_mut();
        match (choice, score) {
            (Move::Undo, _) if !round.can_undo() => {
                Reply::new().refuse(self.words.phrase("nothing-to-undo"))
            }
            (Move::Undo, _) => {
                let was_restart = round.played.is_empty() && matches!(round.phase, Phase::Aiming);
                round.undo();
                let what = if was_restart { "restart-undone" } else { "stroke-undone" };
                Reply::new().sound(Cue::Undo).say(self.words.phrase(what))
            }
            (Move::Restart | Move::Again, _) => {
                round.restart();
                Reply::new().sound(Cue::Undo).say(self.words.phrase("restarted"))
            }
            (Move::Back, _) if matches!(round.phase, Phase::Charging { .. }) => {
                round.phase = Phase::Aiming;
                Reply::new()
            }
            (Move::Back | Move::Done, _) => self.go(origin.unwrap_or(Place::Title)),
            (Move::Scores, _) => self.go(Place::Scores),
            (Move::Next, Some(score)) if !round.is_last_hole() => {
                *round =
                    Round::new(round.course.clone(), [&round.scores[..], &[score]].concat(), &[]);
                self.enter_round()
            }
            (Move::NewRound, Some(_)) => self.start_round(self.next_course()),
            _ => Reply::new().refuse(self.words.phrase("not-now")),
        }
    }
}

//! The race's screen, and how it sounds.

use super::{Move, Place, Rally};
use crate::calls::{self, LANE_IDS};
use crate::race::{Event, Passing, TICK_MILLIS};
use crate::{Control, Ending, Ground, LANES, Mode, Race, STAGES, tunes};
use curbcut::mechanics::Steering;
use curbcut::{Catalogue, Command, Cue, Direction, Icon, Item, Rank, Reply, Screen, Sound, Tune};
use std::sync::Arc;

pub(super) fn screen(words: &Catalogue, race: &Race) -> Screen {
    let mut steering = Steering::new(race.lane(), LANES)
        .in_danger(race.is_in_danger())
        .near_fork(race.is_near_gate());
    if let Some(gate) = race.decision() {
        let item = |lane: usize| {
            Item::new(Move::Lane(lane), words.phrase(&format!("lane-{}", LANE_IDS[lane])))
                .value(calls::prospect(words, race, lane))
                .icon(Icon::Arrow([Direction::Left, Direction::Up, Direction::Right][lane]))
        };
        steering =
            steering.fork(format!("gate-{gate}"), calls::call(words, race), (0..LANES).map(item));
    }
    let leave = words.phrase("stages-question");
    Screen::new("race", race.stage().name(words))
        .status(calls::progress(words, race))
        .whereabouts(calls::whereabouts(words, race))
        .in_motion()
        .tick(TICK_MILLIS)
        .steering(steering)
        .command(Command::undo().rank(Rank::Rare))
        .command(Command::restart().rank(Rank::Shortcut).confirm(words.phrase("restart-question")))
        .command(
            Command::new(Move::Stages, words.phrase("stages"))
                .icon(Icon::Grid)
                .rank(Rank::Shortcut)
                .confirm(leave),
        )
        .command(Command::main_menu().confirm(words.phrase("title-question")))
}

fn in_lane(tune: &'static Tune, lane: usize) -> Sound {
    Sound::from(Cue::Tune(tune)).pan([-70, 0, 70][lane])
}

fn ground_tune(passing: &Passing) -> Option<&'static Tune> {
    Some(match passing.cell.ground {
        Ground::Rocks | Ground::Bales => &tunes::CRASH,
        Ground::Mud => &tunes::MUD,
        Ground::Ford => &tunes::SPLASH,
        Ground::Truck => &tunes::HORN,
        Ground::Ice => &tunes::ICE,
        Ground::Boost => &tunes::BOOST,
        Ground::Ramp if passing.flew => &tunes::JUMP,
        Ground::Ramp => &tunes::HOP,
        _ if passing.saved > 0 => &tunes::LINE,
        _ if passing.cell.prize.is_none() => &tunes::CLEAR,
        _ => return None,
    })
}

/// Adds the sounds of an event, which a replay has too.
pub(super) fn sound(words: &Catalogue, reply: Reply, race: &Race, event: &Event) -> Reply {
    let tune = match event {
        Event::Count(count) => {
            let caption = words.fill("beep", &[("count", count)]);
            return reply.sound(Sound::from(Cue::Tune(&tunes::COUNT)).caption(caption));
        }
        Event::Go => &tunes::GO,
        Event::Hurry => &tunes::HURRY,
        Event::Ended(Ending::Finished) => &tunes::FINISH,
        Event::Ended(_) => &tunes::OUT,
        Event::Lane(lane) => return reply.sound(in_lane(&tunes::LANE, *lane)),
        Event::Passed(passing) => {
            let prize = passing.cell.prize.map(|_| tunes::flag(race.streak));
            let tunes = ground_tune(passing).into_iter().chain(prize);
            return tunes.fold(reply, |reply, tune| reply.sound(in_lane(tune, passing.lane)));
        }
    };
    reply.sound(Cue::Tune(tune))
}

fn commentary(words: &Catalogue, race: &Race, event: &Event) -> Option<String> {
    let gates = race.stage().gates.len();
    Some(match event {
        // The rest of the count is beeps, which cannot fall behind.
        Event::Count(3) => words.phrase("ready"),
        Event::Go => words.phrase("go"),
        Event::Hurry => words.phrase("hurry"),
        Event::Passed(passing) => {
            let outcome = calls::outcome(words, race, passing);
            match race.next {
                next if next == gates / 2 => words.fill("halfway", &[("outcome", &outcome)]),
                next if next == gates => words.fill("home", &[("outcome", &outcome)]),
                _ => outcome,
            }
        }
        Event::Count(_) | Event::Lane(_) | Event::Ended(_) => return None,
    })
}

impl Rally {
    pub(super) fn drive(&mut self, control: Control) -> Reply {
        let (Place::Race(race), Some(driver)) = (&mut self.place, &mut self.files[self.file])
        else {
            return Reply::new();
        };
        let was_over = race.is_over();
        let mut reply = Reply::new();
        for event in race.step(control) {
            reply = sound(&self.words, reply, race, &event);
            reply = commentary(&self.words, race, &event).into_iter().fold(reply, Reply::say);
            if event == Event::Ended(Ending::Finished) {
                driver.note_finish(race);
            }
        }
        if race.is_over() && !was_over {
            driver.last_run = Some(Arc::new(race.clone()));
        }
        reply
    }

    pub(super) fn choose_in_race(&mut self, choice: Move) -> Reply {
        let Place::Race(race) = &mut self.place else { return Reply::new() };
        let rung = race.rung;
        match choice {
            Move::Lane(lane) if lane < LANES && race.decision().is_some() => {
                self.drive(Control::Pick(lane))
            }
            Move::Undo => {
                let Some(earlier) = race.rewound() else {
                    return Reply::new().refuse(self.words.phrase("nothing-to-undo"));
                };
                *race = earlier;
                let (gate, lane) = (race.next + 1, LANE_IDS[race.lane()]);
                let said = self.words.fill("undone", &[("gate", &gate), ("lane", &lane)]);
                Reply::new().sound(Cue::Undo).say(said)
            }
            Move::Cruise => {
                let ticks = race.last_live_tick() as usize;
                *race = Race::new(rung, Mode::Cruise).after(race.tape.controls().take(ticks));
                Reply::new().say(self.words.phrase("cruising"))
            }
            Move::Restart | Move::Again => {
                self.line_up(rung).say(self.words.phrase("to-start-line"))
            }
            Move::Next if rung + 1 == STAGES.len() => self.go(Place::Farewell),
            Move::Next => self.enter(rung + 1),
            _ => Reply::new(),
        }
    }
}

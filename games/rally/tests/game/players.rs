//! The whole ladder, in every form.

use crate::planner::{Goal, Route, best_route};
use crate::support::*;
use curbcut::Direction;
use curbcut::host::Effect;
use curbcut::mechanics::{Marker, Side};
use curbcut::testing::{Hand, Player};
use curbcut_rally::{Medal, STAGES};

/// One way of playing, which keeps count of its presses.
struct Driver {
    player: Player,
    hand: Hand,
    presses: u32,
    longest_hold: u64,
    /// How often the race stopped to ask whether to go on.
    check_ins: u32,
    /// Whether to prove at each step that Pause is in reach.
    tries_pause: bool,
}

impl Driver {
    fn new(player: Player) -> Self {
        Self {
            player,
            hand: Hand::new(player),
            presses: 0,
            longest_hold: 0,
            check_ins: 0,
            tries_pause: false,
        }
    }

    fn choose(&mut self, sim: &mut Sim, id: &str) {
        self.try_pause(sim);
        self.presses += self.hand.choose(sim, id).unwrap().presses;
    }

    fn tap(&mut self, sim: &mut Sim) {
        self.presses += 1;
        self.player.press(sim, curbcut::Button::A);
    }

    /// In a copy of the game, and with no hold.
    fn try_pause(&mut self, sim: &mut Sim) {
        sim.take_transcript();
        let vibrates = |effect: &Effect| matches!(effect, Effect::Vibrate(_) | Effect::Fault(_));
        assert_eq!(sim.take_effects().into_iter().find(vibrates), None);
        if !self.tries_pause || matches!(screen(sim), "title" | "files") {
            return;
        }
        let mut sim = sim.clone();
        if screen(&sim) == "race" && race(&sim).decision().is_none() {
            sim.tap("Enter");
        } else if self.hand.choose(&mut sim.clone(), "pause").is_err() {
            until(&mut sim, |sim| screen(sim) == CHECK_IN || sim.node("next").is_some());
        }
        self.hand.choose(&mut sim, "pause").unwrap();
        assert_eq!(screen(&sim), PAUSED);
    }

    fn hear_the_coach(&mut self, sim: &mut Sim) {
        while matches!(screen(sim), "welcome" | "briefing" | "farewell") {
            self.try_pause(sim);
            until(sim, |sim| !sim.is_speaking());
            self.tap(sim);
        }
    }

    fn pick(&mut self, sim: &mut Sim, route: &Route) {
        while let Some(gate) = next_gate(sim) {
            self.choose(sim, &format!("lane:{}", route[&gate]));
            self.try_pause(sim);
        }
    }

    /// Steers once each call has been heard out.
    fn steer(&mut self, sim: &mut Sim, route: &Route) {
        while matches!(screen(sim), "race" | CHECK_IN) {
            let lane = race(sim).lane();
            let wanted = race(sim).decision().map_or(lane, |gate| route[&gate]);
            if screen(sim) == CHECK_IN {
                self.check_ins += 1;
                self.choose(sim, "continue");
            } else if wanted == lane || sim.is_speaking() {
                assert!(sim.advance());
            } else if self.player == Player::OneSwitch {
                self.turn_armed(sim, wanted);
            } else {
                self.presses += 1;
                let way = if wanted < lane { Direction::Left } else { Direction::Right };
                self.player.press(sim, way);
            }
        }
    }

    /// Turns by one lane, and lets go 300 ms after the car is in it.
    fn turn_armed(&mut self, sim: &mut Sim, wanted: usize) {
        let side = if wanted < race(sim).lane() { Side::Left } else { Side::Right };
        if sim.marker() != Some(Marker::Armed { side, turning: false }) {
            self.tap(sim);
        }
        let (start, lane) = (sim.now(), race(sim).lane());
        sim.down("Enter");
        until(sim, |sim| race(sim).lane() != lane);
        sim.wait(300);
        sim.up("Enter");
        self.presses += 1;
        self.longest_hold = self.longest_hold.max(sim.now() - start);
        sim.wait(300);
    }

    /// From a first visit to the podium, with this gold on every stage.
    fn climb(mut self, fields: &str, goal: Goal) -> Self {
        let sim = &mut open(self.player, fields);
        ["start", "file:1", "ready-name"].iter().for_each(|id| self.choose(sim, id));
        self.hear_the_coach(sim);
        self.choose(sim, "stage:1");
        for (rung, stage) in STAGES.iter().enumerate() {
            self.hear_the_coach(sim);
            let route = best_route(rung, goal).0;
            if fields == LISTED {
                self.pick(sim, &route)
            } else {
                self.steer(sim, &route)
            }
            let (time, score) = (race(sim).time(), race(sim).score());
            let medal = match goal {
                Goal::Time => stage.time_medal(time),
                Goal::Score => stage.score_medal(score),
            };
            assert_eq!(medal, Some(Medal::Gold), "{}: {time}, {score}", stage.id);
            self.try_pause(sim);
            await_score(sim);
            self.choose(sim, "next");
        }
        assert_eq!(screen(sim), "farewell");
        self.hear_the_coach(sim);
        assert_eq!((screen(sim), sim.switch_questions()), ("stages", 0));
        let Self { player, presses, longest_hold, check_ins, .. } = self;
        let seconds = sim.now() / 1000;
        println!(
            "{player:?} {fields} {goal:?}: {presses} presses, {seconds} s, hold {longest_hold}, {check_ins} check-ins"
        );
        self
    }
}

#[test]
fn two_switches_win_every_gold_for_time() {
    Driver::new(Player::TwoSwitch).climb(LISTED, Goal::Time);
}

#[test]
fn one_switch_wins_every_gold_for_score() {
    Driver::new(Player::OneSwitch).climb(LISTED, Goal::Score);
}

#[test]
fn a_late_switch_that_never_holds_climbs_the_ladder_with_pause_always_in_reach() {
    let hand = Hand::new(Player::OneSwitch).late(1500);
    Driver { hand, tries_pause: true, ..Driver::new(Player::OneSwitch) }.climb(LISTED, Goal::Time);
}

#[test]
fn armed_direction_wins_every_gold_with_no_hold_over_two_seconds() {
    for goal in [Goal::Time, Goal::Score] {
        let driver = Driver::new(Player::OneSwitch).climb(MOVING, goal);
        assert!((1..=2000).contains(&driver.longest_hold), "{}", driver.longest_hold);
        assert_eq!(driver.check_ins, 0, "a good run was interrupted");
    }
}

#[test]
fn a_switch_player_who_has_stopped_pressing_is_stopped_short_of_a_crash() {
    let sim = &mut on_the_grid(Player::OneSwitch, MOVING, 0, "Pro");
    sim.wait(1000);
    until(sim, |sim| screen(sim) != "race");
    assert_eq!((screen(sim), race(sim).ending()), (CHECK_IN, None));
    clicks(sim, "continue");
    until(sim, |sim| screen(sim) != "race");
    assert_eq!(screen(sim), "out");
}

#[test]
fn a_gamepad_wins_every_gold_for_time() {
    Driver::new(Player::Gamepad).climb(MOVING, Goal::Time);
}

#[test]
fn at_full_speed_there_is_time_to_hear_each_call_and_then_steer() {
    Driver::new(Player::Touch).climb(FAST, Goal::Score);
}

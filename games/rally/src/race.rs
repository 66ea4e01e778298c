//! One run of a stage.

use crate::car::{Car, FLIGHT, Hold};
use crate::stage::GAP;
use crate::tape::Tape;
use crate::{Cell, Control, Gate, Ground, Mode, Prize, STAGES, Stage};

pub(crate) const TICK_MILLIS: u32 = 16;
/// The ticks between the counts of 3, 2 and 1.
pub(crate) const BEAT: u32 = 50;
/// The tick on which the car sets off. Before the count, the stage's name is spoken.
pub(crate) const GO: u32 = 5 * BEAT;
/// How far ahead a gate is called.
pub(crate) const CALL: i32 = GAP - 4_500;
/// The ticks for which the picture goes on after the run has ended.
const AFTERMATH: u32 = 70;
const LONGEST_STREAK: u32 = 4;
const WARNING_TIME: u32 = 100;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Over the line.
    Finished,
    /// One crash too many.
    Wrecked,
    /// The time limit passed.
    OutOfTime,
}

/// What came of driving through a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Passing {
    pub tick: u32,
    pub lane: usize,
    pub cell: Cell,
    pub points: u32,
    /// Tenths of a second off the clock.
    pub saved: u32,
    pub flew: bool,
    pub washed: bool,
    pub lost_streak: bool,
}

/// Something that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Count(u32),
    Go,
    Lane(usize),
    Passed(Passing),
    Hurry,
    Ended(Ending),
}

/// A run, which follows wholly from its stage, its mode and its tape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub(crate) rung: usize,
    pub(crate) mode: Mode,
    pub(crate) tape: Tape,
    pub(crate) car: Car,
    pub(crate) tick: u32,
    /// The index of the next gate.
    pub(crate) next: usize,
    pub(crate) last: Option<Passing>,
    pub(crate) streak: u32,
    pub(crate) crashes: u32,
    pub(crate) flag_points: u32,
    pub(crate) jump_points: u32,
    /// Whether the car has kept its lane since the last gate.
    pub(crate) is_lined_up: bool,
    saved: u32,
    /// The tick on which each decision so far was called.
    calls: Vec<u32>,
    is_called: bool,
    is_picked: bool,
    is_warned: bool,
    ended: Option<(Ending, u32)>,
}

impl Race {
    /// On the grid of the stage with this index in [`STAGES`].
    pub fn new(rung: usize, mode: Mode) -> Self {
        Self {
            rung: rung.min(STAGES.len() - 1),
            mode,
            tape: Tape::default(),
            car: Car::on_the_grid(),
            tick: 0,
            next: 0,
            last: None,
            streak: 0,
            crashes: 0,
            flag_points: 0,
            jump_points: 0,
            is_lined_up: true,
            saved: 0,
            calls: Vec::new(),
            is_called: false,
            is_picked: false,
            is_warned: false,
            ended: None,
        }
    }

    /// Plays these controls, one a tick.
    pub fn after(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        controls.into_iter().for_each(|control| drop(self.step(control)));
        self
    }

    /// What is being driven.
    pub fn stage(&self) -> &'static Stage {
        &STAGES[self.rung]
    }

    /// The lane that the car is nearest to.
    pub fn lane(&self) -> usize {
        self.car.lane()
    }

    /// Flags in a row, as far as they count.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The index of the gate that has been called, until it is passed or a lane is picked for it.
    pub fn decision(&self) -> Option<usize> {
        (self.is_called && !self.is_picked && self.ended.is_none()).then_some(self.next)
    }

    /// Whether the car is in the last half of its way to a gate, in a lane that would cost it dear.
    pub(crate) fn is_in_danger(&self) -> bool {
        let Some(gate) = self.decision().and(self.ahead(0)) else { return false };
        let ground = gate.cells[self.lane()].ground;
        (ground.is_solid() || ground == Ground::Truck)
            && Stage::place_of(self.next) - self.car.along < CALL / 2
    }

    /// Whether it has about a second left to steer for the gate, at full speed.
    pub(crate) fn is_near_gate(&self) -> bool {
        self.decision().is_some() && Stage::place_of(self.next) - self.car.along < CALL / 5
    }

    /// The stage's clock, in tenths of a second.
    pub fn time(&self) -> u32 {
        (self.last_live_tick().saturating_sub(GO) * TICK_MILLIS / 100).saturating_sub(self.saved)
    }

    pub(crate) fn last_live_tick(&self) -> u32 {
        self.ended.map_or(self.tick, |(_, tick)| tick)
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ended.map(|(ending, _)| ending)
    }

    /// Whether there is nothing more to watch.
    pub fn is_over(&self) -> bool {
        self.ended.is_some_and(|(_, tick)| self.tick >= tick + AFTERMATH)
    }

    /// The points so far, and once over the line the bonuses too.
    pub fn score(&self) -> u32 {
        self.tally().iter().map(|(_, points)| points).sum()
    }

    /// Each part of the score, with the key of its name.
    pub(crate) fn tally(&self) -> [(&'static str, u32); 4] {
        let bonus = |points| if self.ending() == Some(Ending::Finished) { points } else { 0 };
        [
            ("tally-flags", self.flag_points),
            ("tally-jumps", self.jump_points),
            ("tally-time", bonus(self.stage().time_bonus(self.time()))),
            ("tally-no-crashes", bonus(if self.crashes == 0 { 500 } else { 0 })),
        ]
    }

    pub(crate) fn time_left(&self) -> Option<u32> {
        Some(self.mode.time_limit(self.stage())?.saturating_sub(self.time()))
    }

    /// The gate that is coming, or one so many after it.
    pub(crate) fn ahead(&self, skip: usize) -> Option<&'static Gate> {
        self.stage().gates.get(self.next + skip)
    }

    /// The run as it was when the last decision that has been made was called.
    pub(crate) fn rewound(&self) -> Option<Self> {
        let made = self.calls.len() - usize::from(self.decision().is_some());
        let tick = self.calls[..made].last()?;
        Some(Self::new(self.rung, self.mode).after(self.tape.controls().take(*tick as usize)))
    }

    pub(crate) fn step(&mut self, control: Control) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_over() {
            return events;
        }
        self.tape.push(control);
        self.tick += 1;
        if self.ended.is_some() {
            self.car.steer(Control::Straight);
            self.car.drive();
            return events;
        }
        self.is_picked |= self.is_called && matches!(control, Control::Pick(_));
        let lane = self.lane();
        self.car.steer(control);
        if self.lane() != lane {
            self.is_lined_up = false;
            events.push(Event::Lane(self.lane()));
        }
        match GO.checked_sub(self.tick) {
            Some(0) => events.push(Event::Go),
            Some(left) if left % BEAT == 0 && left <= 3 * BEAT => {
                events.push(Event::Count(left / BEAT));
            }
            Some(_) => {}
            None => self.drive(&mut events),
        }
        events
    }

    fn drive(&mut self, events: &mut Vec<Event>) {
        self.car.drive();
        if let Some(gate) = self.ahead(0) {
            let distance = Stage::place_of(self.next) - self.car.along;
            if distance <= 0 {
                events.push(Event::Passed(self.pass(gate)));
            } else if distance <= CALL && !self.is_called && self.car.hold.is_none() {
                self.is_called = true;
                self.calls.push(self.tick);
            }
        }
        let ending = match self.time_left() {
            _ if self.mode.last_crash() == Some(self.crashes) => Ending::Wrecked,
            _ if self.car.along >= self.stage().length() => Ending::Finished,
            Some(0) => Ending::OutOfTime,
            Some(..=WARNING_TIME) if !self.is_warned => {
                self.is_warned = true;
                return events.push(Event::Hurry);
            }
            _ => return,
        };
        self.ended = Some((ending, self.tick));
        self.car.hold = None;
        self.car.slowed = (0, AFTERMATH);
        events.push(Event::Ended(ending));
    }

    fn pass(&mut self, gate: &Gate) -> Passing {
        let (lane, car) = (self.lane(), &mut self.car);
        let cell = gate.cells[lane];
        let flew = cell.ground == Ground::Ramp && self.is_lined_up;
        let washed = cell.ground == Ground::Ford && car.mud > 0;
        let mut saved = if gate.inside == Some(lane) && !cell.ground.is_solid() { 8 } else { 0 };
        (car.hold, car.mud) = (None, if washed { 0 } else { car.mud.saturating_sub(1) });
        match cell.ground {
            Ground::Rocks | Ground::Bales => {
                car.slow_to(20, 130);
                self.crashes += 1;
            }
            Ground::Mud => {
                car.slow_to(55, 50);
                car.mud = 3;
            }
            Ground::Ford => car.slow_to(65, 40),
            Ground::Truck => car.slow_to(40, 120),
            Ground::Ice => car.hold = Some(Hold::Ice),
            Ground::Boost => car.hold = Some(Hold::Boost),
            Ground::Ramp if flew => (car.airborne, saved) = (FLIGHT, saved + 10),
            Ground::Ramp => car.airborne = FLIGHT / 5,
            Ground::ShortCut => saved += 20,
            Ground::Clear => {}
        }

        let is_broken = cell.prize.is_none() && (gate.has_prize() || cell.ground.is_solid());
        let lost_streak = is_broken && std::mem::take(&mut self.streak) > 1;
        let flags = cell.prize.map_or(0, |prize| if prize == Prize::Lantern { 3 } else { 1 });
        self.streak = (self.streak + flags.min(1)).min(LONGEST_STREAK);
        let (for_flags, for_jump) = (flags * self.streak * 100, if flew { 400 } else { 0 });
        self.flag_points += for_flags;
        self.jump_points += for_jump;
        self.saved += saved;

        self.next += 1;
        (self.is_called, self.is_picked, self.is_lined_up) = (false, false, true);
        let points = for_flags + for_jump;
        *self.last.insert(Passing {
            tick: self.tick,
            lane,
            cell,
            points,
            saved,
            flew,
            washed,
            lost_streak,
        })
    }
}

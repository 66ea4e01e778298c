//! A game that shows one mechanic, and notes what comes of it.

use crate::support::*;
use curbcut::mechanics::{Aim, Charge, Marker, Mechanic, Side, Steering};
use curbcut::{About, Action, Board, Game, Item, Record, Reply, Screen};

pub type Sim = curbcut::testing::Sim<Range>;

const LANE: i32 = 20;

#[derive(Clone, Debug)]
pub struct Range {
    mechanic: Mechanic,
    pub shots: Vec<f32>,
    /// Where an aim starts.
    pub start: f32,
    /// Whether it offers a pointer all that it can.
    pub is_pulled: bool,
    pub ticks: u32,
    /// How far the car is from the middle, where a tick's turn is 1.
    pub across: i32,
    /// The tick at which a fork comes, until it is taken.
    pub fork: Option<u32>,
    pub picked: Vec<(u32, String)>,
}

impl Range {
    pub fn new(mechanic: Mechanic) -> Self {
        Self {
            mechanic,
            shots: vec![],
            start: 0.0,
            is_pulled: false,
            ticks: 0,
            across: 0,
            fork: None,
            picked: vec![],
        }
    }

    pub fn lane(&self) -> usize {
        ((self.across + LANE * 3 / 2) / LANE).clamp(0, 2) as usize
    }
}

impl Game for Range {
    fn about(&self) -> About {
        About::new("range", "Range").hub("../").mechanic(self.mechanic)
    }

    fn screen(&self) -> Screen {
        let screen = Screen::new("range", "Range").board(Board::new(10, 10));
        match self.mechanic {
            Mechanic::Aim => {
                let aim = Aim::new("shot", -40.0, 40.0)
                    .start(self.start)
                    .origin(5.0, 9.0)
                    .target(16.0, Item::new("can", "At the can"))
                    .mark(-24.5, Item::new("bank", "Off the wall").value("Risky"));
                screen.aim(if self.is_pulled { aim.pull("power").all_round() } else { aim })
            }
            Mechanic::Charge => {
                let charge = Charge::new("shot")
                    .mark(20.0, Item::new("soft", "Soft"))
                    .target(60.0, Item::new("firm", "Firm"));
                let tracked = charge.clone().track((9.0, 9.0), (9.0, 1.0));
                screen.charge(if self.is_pulled { tracked } else { charge })
            }
            _ => {
                let mut steering = Steering::new(self.lane(), 3);
                if self.fork.is_some_and(|tick| self.ticks >= tick) {
                    let lanes = ["Inside", "Outside"].map(crate::stage::item);
                    steering = steering.fork("bend", "Bend ahead", lanes);
                }
                screen.tick(20).steering(steering)
            }
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Aimed { angle: value, .. } | Action::Charged { power: value, .. } => {
                self.shots.push(value);
                return Reply::new().say("Bang");
            }
            Action::Steer(side) => self.across += if side == Side::Left { -1 } else { 1 },
            Action::Tick => self.ticks += 1,
            Action::Choose(id) => {
                self.picked.push((self.ticks, id));
                self.fork = None;
            }
            _ => {}
        }
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        let mut record = Record::new(1);
        record.set(&["ticks"], self.ticks);
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.ticks = saved.number(&["ticks"]).unwrap_or(0);
        Ok(())
    }
}

/// Opens it with this scheme, this form of every mechanic, and any further fields of the profile.
pub fn open_range(range: Range, scheme: &str, form: &str, fields: &str) -> Sim {
    let profile = format!(
        r#"{{"scheme": "{scheme}", "speech": "voice", "aiming": "{form}", "charging": "{form}",
            "steering": "{form}", "driving-speed-chosen": true{fields}}}"#
    );
    Sim::with_storage(range, "", vec![("profile".into(), profile)])
}

pub fn in_motion(mechanic: Mechanic, scheme: &str) -> Sim {
    let mut sim = open_range(Range::new(mechanic), scheme, "moving", "");
    sim.start_afresh();
    sim
}

pub fn marker(sim: &Sim) -> f32 {
    match sim.marker() {
        Some(Marker::Angle(value) | Marker::Power(value)) => value,
        other => panic!("the marker is {other:?}"),
    }
}

/// Lets time pass in a host whose timers fire only on its frames.
pub fn wait_in_frames(sim: &mut Sim, rate: u64, millis: u64) {
    let end = sim.now() + millis;
    while sim.now() < end {
        let frame = ((sim.now() + 1) * rate).div_ceil(1000) * 1000 / rate;
        sim.stall(frame.max(sim.now() + 1).min(end) - sim.now());
        if sim.now() < end && sim.deadline().is_some_and(|due| due <= sim.now()) {
            sim.input(curbcut::host::Input::Tick);
        }
    }
}

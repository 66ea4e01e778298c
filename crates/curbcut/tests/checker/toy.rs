//! A game that is two functions and a few numbers, which it saves.

use curbcut::check::{Checker, Finding};
use curbcut::testing::Script;
use curbcut::{About, Action, Game, Item, Record, Reply, Screen};

#[derive(Clone, Copy, PartialEq)]
pub enum Saves {
    All,
    Nothing,
    /// Nothing while every number is 0.
    OnceBegun,
    /// The broken twin leaves the score out.
    Forgetfully,
    /// The broken twin ignores Reset Progress.
    ForGood,
}

#[derive(Clone)]
pub struct Toy {
    pub is_broken: bool,
    pub room: u32,
    pub score: u32,
    pub ticks: u32,
    pub about: About,
    pub saves: Saves,
    pub screen: fn(&Toy) -> Screen,
    pub act: fn(&mut Toy, &str) -> Reply,
}

/// A tick comes as `tick`, and Exit Game as `exit`.
pub fn toy(screen: fn(&Toy) -> Screen, act: fn(&mut Toy, &str) -> Reply) -> Toy {
    let about = About::new("toy", "Toy").hub("../");
    Toy { is_broken: false, room: 0, score: 0, ticks: 0, about, saves: Saves::All, screen, act }
}

impl Game for Toy {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn screen(&self) -> Screen {
        (self.screen)(self)
    }

    fn act(&mut self, action: Action) -> Reply {
        let id = match &action {
            Action::Tick => "tick",
            Action::Exit => "exit",
            Action::ResetProgress => {
                if !(self.saves == Saves::ForGood && self.is_broken) {
                    (self.room, self.score, self.ticks) = (0, 0, 0);
                }
                return Reply::new();
            }
            action => action.id(),
        };
        if let Some(room) = id.strip_prefix("to:") {
            self.room = room.parse().unwrap();
        }
        (self.act)(self, id)
    }

    fn save(&self) -> Option<Record> {
        let is_fresh = [self.room, self.score, self.ticks] == [0; 3];
        if self.saves == Saves::Nothing || self.saves == Saves::OnceBegun && is_fresh {
            return None;
        }
        let mut record = Record::new(1);
        let score = if self.saves == Saves::Forgetfully && self.is_broken { 0 } else { self.score };
        for (name, value) in [("room", self.room), ("score", score), ("ticks", self.ticks)] {
            record.set(&[name], value);
        }
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        let number = |name| saved.number(&[name]).unwrap_or(0);
        (self.room, self.score, self.ticks) = (number("room"), number("score"), number("ticks"));
        Ok(())
    }
}

pub fn silent(_: &mut Toy, _: &str) -> Reply {
    Reply::new()
}

pub fn item(label: &str) -> Item {
    Item::new(label.to_lowercase(), label)
}

pub fn hall() -> Screen {
    Screen::new("hall", "Hall").item(item("Knock")).item(Item::new("to:1", "Go in"))
}

pub fn cellar() -> Screen {
    Screen::new("cellar", "Cellar").item(Item::new("to:0", "Go up"))
}

/// The broken game has findings of this rule alone, and its twin has none. Returns the first, and
/// the transcript of its script.
#[track_caller]
pub fn caught_with(
    game: Toy,
    rule: &str,
    configure: impl Fn(Checker<Toy>, bool) -> Checker<Toy>,
) -> (Finding, String) {
    let check = |is_broken| {
        let checker = Checker::new(Toy { is_broken, ..game.clone() }).budget(40);
        configure(checker, is_broken).run()
    };
    check(false).assert_passed();
    let report = check(true);
    let is_right = !report.findings.is_empty() && report.findings.iter().all(|it| it.rule == rule);
    assert!(is_right, "expected only {rule}:\n{report}");
    let finding = report.findings[0].clone();
    let script = Script::parse(&finding.script).unwrap();
    let replays = !matches!(rule, "panic" | "hang");
    let transcript = replays.then(|| script.replay(Toy { is_broken: true, ..game }));
    (finding, transcript.unwrap_or_default())
}

#[track_caller]
pub fn caught(game: Toy, rule: &str) -> (Finding, String) {
    caught_with(game, rule, |checker, _| checker)
}

/// The ids that a script clicks, in turn.
pub fn clicks(finding: &Finding) -> String {
    let ids: Vec<_> = finding.script.lines().filter_map(|it| it.strip_prefix("click ")).collect();
    ids.join(" ")
}

//! A game that is open twice must not put older progress back.

use curbcut::check::{Checker, Report};
use curbcut::testing::Script;
use curbcut::{About, Action, Game, Item, Record, Reply, Screen};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// `load` is right only for a game that has just started.
    AddsOnLoad,
    /// `load` leaves the apples alone if the record has none.
    KeepsWhatIsGone,
}

#[derive(Clone)]
struct Basket {
    fault: Fault,
    apples: u32,
}

impl Game for Basket {
    fn about(&self) -> About {
        About::new("basket", "Basket").hub("../")
    }

    fn screen(&self) -> Screen {
        Screen::new("tree", "Tree")
            .status(format!("{} apples", self.apples))
            .items([Item::new("pick", "Pick an apple"), Item::new("bake", "Bake a pie")])
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(id) if id == "pick" => self.apples = (self.apples + 1).min(3),
            Action::Choose(_) | Action::ResetProgress => self.apples = 0,
            _ => {}
        }
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        let mut record = Record::new(1);
        if self.apples > 0 {
            record.set(&["apples"], self.apples);
        }
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.apples = match (self.fault, saved.number::<u32>(&["apples"])) {
            (Fault::AddsOnLoad, Some(apples)) => self.apples + apples,
            (Fault::KeepsWhatIsGone, None) => self.apples,
            (_, apples) => apples.unwrap_or(0),
        };
        Ok(())
    }
}

fn basket(fault: Fault) -> Basket {
    Basket { fault, apples: 0 }
}

fn check(fault: Fault) -> Report {
    Checker::new(basket(fault)).budget(40).run()
}

#[test]
fn a_game_with_no_code_for_other_tabs_passes() {
    check(Fault::None).assert_passed();
}

#[test]
fn a_load_that_is_right_only_at_the_start() {
    for (fault, apples) in [(Fault::AddsOnLoad, 3), (Fault::KeepsWhatIsGone, 1)] {
        let report = check(fault);
        let [finding] = &report.findings[..] else { panic!("{report}") };
        assert_eq!(finding.rule, "second-tab");
        let ending = format!(r#"would go on from {{"version":1,"apples":{apples}}}."#);
        assert!(finding.problem.ends_with(&ending), "{finding}");
        let transcript = Script::parse(&finding.script).unwrap().replay(basket(fault));
        assert!(transcript.contains("elsewhere"), "{transcript}");
    }
}

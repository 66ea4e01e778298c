//! An author may waive a finding, and the report says so.

use crate::toy::*;
use curbcut::check::{Checker, html};
use curbcut::{Item, Screen};

/// Two levels, each with a label that a voice cannot say.
fn signs() -> Checker<Toy> {
    let screen = |it: &Toy| {
        let onward = Item::new(format!("to:{}", 1 - it.room), "On");
        Screen::new(format!("level:{}", it.room), "Level").items([Item::new("plus", "+"), onward])
    };
    Checker::new(toy(screen, silent))
}

#[test]
fn what_is_waived_passes_and_is_shown_with_its_reason() {
    for screen in ["", "level"] {
        let report = signs().allow("mute-label", screen, "Voices say plus").run();
        report.assert_passed();
        assert!(report.to_string().starts_with("Toy: no findings in all 2 states, and 1 allowed"));
        for shown in [report.to_string(), report.to_record().to_string(), html(&[report])] {
            assert!(shown.contains("Voices say plus") && shown.contains("A voice says nothing"));
        }
    }
}

#[test]
fn an_allowance_for_one_level_does_not_hide_the_same_fault_in_another() {
    let report = signs().allow("mute-label", "level:0", "Voices say plus").run();
    let screens = [&report.allowed[0].findings[0].screen, &report.findings[0].screen];
    assert_eq!(screens, ["level:0", "level:1"]);
}

#[test]
fn an_allowance_that_matches_nothing_is_mentioned() {
    let report = signs().allow("mute-lable", "", "Typo").allow("mute-label", "lev", "Short").run();
    assert_eq!(report.findings.len(), 1);
    assert_eq!(report.to_string().matches("It matched nothing").count(), 2);
}

//! A risky change by switch undoes itself unless it is kept.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};

const SCHEME: &str = "settings curbcut:setting.scheme";
const FASTER: &str = "settings curbcut:setting.scan curbcut:value.1000";
const SPEECH_OFF: &str = "settings curbcut:text-to-speech";
const MUTE: &str = "curbcut:mute";
const FILTER: &str =
    "settings curbcut:more curbcut:section.presses curbcut:setting.min-press curbcut:value.1400";
const NO_SWITCHES: &str =
    "settings curbcut:more curbcut:section.scanning curbcut:setting.scheme curbcut:value.direct";

fn changed_by_switch(link: &str, path: &str) -> Sim {
    let mut sim = open(fruit(), link);
    sim.scans_to("pause");
    sim.scans_to(path);
    sim
}

#[test]
fn every_risky_change_is_asked_about_by_voice_and_undoes_itself_aloud_unsaved() {
    let before = open(fruit(), ONE_SWITCH);
    for path in [SCHEME, FASTER, SPEECH_OFF, MUTE, FILTER, NO_SWITCHES] {
        let mut sim = changed_by_switch(ONE_SWITCH, path);
        assert_ne!(sim.profile(), before.profile(), "{path}");
        sim.wait(29_000);
        assert_eq!(sim.menu(), "Undo | Keep", "{path}");
        assert_eq!(sim.storage(), before.storage(), "{path}");
        sim.wait(20_000);
        assert_eq!((sim.profile(), sim.storage()), (before.profile(), before.storage()), "{path}");
        let transcript = sim.take_transcript();
        for words in ["voice: Choose Keep, or it will be undone.", "voice: The change was undone"] {
            assert!(transcript.contains(words), "{path}\n{transcript}");
        }
    }
}

#[test]
fn keep_comes_after_undo_and_a_blank_and_saves_the_change() {
    let mut sim = changed_by_switch(ONE_SWITCH, SCHEME);
    assert_eq!(sim.steps(3), "Undo | - | Keep");
    sim.start_afresh();
    sim.tap("Enter");
    assert_eq!(sim.heard(), "Kept | Auto Scan, Off — Two Switches");
    sim.wait(100_000);
    assert!(sim.stored("profile").unwrap().contains("two-switch"));
    assert_eq!(sim.view().mode, "Two Switches");
}

#[test]
fn undo_or_a_hold_ends_a_trial_at_once() {
    for millis in [80, 5000] {
        let mut sim = changed_by_switch(ONE_SWITCH, FASTER);
        sim.hold_for("Enter", millis);
        assert_eq!((sim.screen(), sim.profile().scan), ("settings", 2000));
    }
}

#[test]
fn a_slow_scan_gets_three_whole_passes() {
    let mut sim = changed_by_switch("scheme=one-switch&scan=20000", MUTE);
    sim.take_effects();
    while sim.screen() == "trial" {
        sim.advance();
    }
    let on_keep =
        |effect: &&Effect| matches!(effect, Effect::Highlight(Some(at)) if at.name == "Keep");
    assert!(sim.take_effects().iter().filter(on_keep).count() >= 3);
}

#[test]
fn a_safe_change_or_a_carers_click_needs_no_trial() {
    let slower = changed_by_switch(ONE_SWITCH, "settings curbcut:setting.scan curbcut:value.4000");
    assert_eq!((slower.screen(), slower.profile().scan), ("settings", 4000));
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.clicks(FASTER);
    assert_eq!((sim.screen(), sim.profile().scan), ("settings", 1000));
}

#[test]
fn a_change_from_another_tab_ends_the_trial_and_is_not_undone_with_it() {
    let mut sim = changed_by_switch(ONE_SWITCH, FASTER);
    sim.input(Input::Stored {
        key: "profile".into(),
        text: Some(r#"{"scheme": "one-switch", "scan": 4000}"#.into()),
    });
    assert_eq!(sim.screen(), "settings");
    sim.wait(60_000);
    assert_eq!(sim.profile().scan, 4000);
}

#[test]
fn a_press_that_misses_undoes_a_faster_scan() {
    let mut sim = open(fruit(), "scheme=one-switch&scan=4000");
    sim.scans_to("pause settings curbcut:setting.scan curbcut:value.1000");
    while sim.highlight().is_some() {
        sim.advance();
    }
    sim.tap("Enter");
    assert_eq!((sim.screen(), sim.profile().scan), ("settings", 4000));
}

//! A game that is placed in NARBE's hub, or comes after it.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::{Route, Scheme};
use curbcut::{About, Action, Game, Reply, Screen};

const SCAN: &str = "narbe-scan-settings";
const VOICE: &str = "narbe-voice-settings";

fn visit(stored: &[(&str, &str)]) -> Sim {
    Sim::visit(fruit().into(), "", stored.iter().map(|&(a, b)| (a.into(), b.into())).collect())
}

fn framed() -> Input {
    surroundings(|it| it.framed = true)
}

fn stored(sim: &Sim, key: &str) -> Option<String> {
    sim.storage().into_iter().find(|(each, _)| each == key).map(|(_, text)| text)
}

fn asks_how_to_play(sim: &Sim) -> bool {
    sim.view().screen == "curbcut:first-run"
}

#[test]
fn its_settings_are_taken_over_on_first_run() {
    let voice = r#"{"ttsEnabled": false, "voiceName": "Ann", "rate": 1.25, "volume": 0.6}"#;
    let sim = visit(&[(SCAN, r#"{"autoScan": true, "scanSpeedIndex": 2}"#), (VOICE, voice)]);
    assert!(!asks_how_to_play(&sim));

    let later = visit(&[("profile", &stored(&sim, "profile").unwrap())]);
    let it = later.profile();
    assert_eq!((it.scheme, it.scan, it.route()), (Scheme::OneSwitch, 3000, Route::Reader));
    assert_eq!((later.setting("rate"), later.setting("volume")), (125, 60));
    assert_eq!(it.to_record().text(&["voice"]), Some("Ann"));
    assert_eq!(visit(&[(SCAN, r#"{"autoScan": false}"#)]).profile().scheme, Scheme::TwoSwitch);
}

#[test]
fn settings_that_do_not_say_how_the_player_plays_leave_the_question() {
    for text in ["", "{", "[]", "null", r#"{"autoScan": "yes"}"#] {
        let mut sim = visit(&[(SCAN, text), (VOICE, r#"{"ttsEnabled": true}"#)]);
        sim.input(framed());
        assert!(asks_how_to_play(&sim), "{text}");
        assert_eq!(stored(&sim, SCAN).as_deref(), Some(text));
    }
}

#[test]
fn a_profile_follows_them_only_inside_a_frame() {
    let mut sim = visit(&[("profile", r#"{"scheme": "direct"}"#), (SCAN, r#"{"autoScan": true}"#)]);
    assert_eq!(sim.profile().scheme, Scheme::Direct);
    sim.input(framed());
    assert_eq!(sim.profile().scheme, Scheme::OneSwitch);

    let text = Some(r#"{"autoScan": false, "scanSpeedIndex": 0}"#.into());
    sim.input(Input::Stored { key: SCAN.into(), text });
    assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::TwoSwitch, 1000));
}

#[test]
fn settings_that_come_late_close_the_first_run_page() {
    let mut sim = visit(&[]);
    sim.input(framed());
    sim.tap("Enter");
    assert!(asks_how_to_play(&sim));
    sim.input(Input::Stored { key: SCAN.into(), text: Some(r#"{"autoScan": true}"#.into()) });
    assert!(!asks_how_to_play(&sim));
    assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::OneSwitch, 2000));
}

#[test]
fn what_they_cannot_say_is_kept() {
    let profile = r#"{"scheme": "inverse", "scan": 8000}"#;
    let mut sim =
        visit(&[("profile", profile), (SCAN, r#"{"autoScan": true, "scanSpeedIndex": 3}"#)]);
    sim.input(framed());
    assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::Inverse, 8000));
}

#[test]
fn a_change_is_written_back_among_their_other_fields() {
    let mut sim = visit(&[(SCAN, r#"{"autoScan":true,"scanSpeedIndex":1,"theirs":7}"#)]);
    sim.input(framed());
    sim.clicks("pause slower");
    assert_eq!(stored(&sim, SCAN).unwrap(), r#"{"autoScan":true,"scanSpeedIndex":2,"theirs":7}"#);
    assert_eq!(stored(&sim, VOICE), None);
}

#[derive(Clone)]
struct Alone(About);

impl Game for Alone {
    fn about(&self) -> About {
        self.0.clone()
    }

    fn screen(&self) -> Screen {
        fruit().title_screen()
    }

    fn act(&mut self, _: Action) -> Reply {
        Reply::new()
    }
}

#[test]
fn a_game_with_no_hub_offers_exit_inside_a_frame_unless_it_says_not_to() {
    let about = About::new("alone", "Alone");
    let mut sim = curbcut::testing::Sim::open(Alone(about.clone()), DIRECT);
    assert!(sim.node("exit").is_none());
    sim.input(framed());
    sim.click("exit");
    assert!(sim.take_effects().contains(&Effect::Exit(String::new())));

    let mut sim = curbcut::testing::Sim::open(Alone(about.without_exit()), DIRECT);
    sim.input(framed());
    assert!(sim.node("exit").is_none());
}

#[test]
fn its_slowest_speed_is_taken_up_and_is_not_made_faster_by_a_save() {
    let stored = r#"{"autoScan":true,"scanSpeedIndex":4}"#;
    let mut sim = visit(&[(SCAN, stored)]);
    assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::OneSwitch, 5000));
    sim.tap("m");
    assert_eq!(sim.stored(SCAN).unwrap(), stored);
}

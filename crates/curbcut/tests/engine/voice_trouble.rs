//! The voice keeps trying when the platform locks it, or a voice fails.

use crate::stage::*;
use crate::support::*;
use crate::voices::{ONLINE, voices};
use curbcut::host::{Effect, Input, Utterance};
use curbcut::{Millis, Reply};

/// Lets time pass on a platform that gives `answer` to each utterance, or else speaks it. Returns
/// what was spoken, after the voice's name, and what went to the screen reader.
fn listen(sim: &mut Sim, millis: Millis, answer: impl Fn(&Utterance) -> Option<Input>) -> String {
    let (mut heard, end) = (Vec::new(), sim.now() + millis);
    while sim.now() < end {
        let effects = sim.take_effects();
        if effects.is_empty() {
            sim.wait(10);
        }
        for effect in effects {
            match effect {
                Effect::Speak(it) => match answer(&it) {
                    Some(report) => _ = sim.input(report),
                    None => heard.push(format!("{}: {}", it.voice.unwrap_or_default(), it.text)),
                },
                Effect::Announce(_, text) => heard.push(format!("reader: {text}")),
                _ => {}
            }
        }
    }
    heard.join(" | ")
}

fn refuse(utterance: &Utterance) -> Option<Input> {
    Some(Input::SpeechBlocked(utterance.id))
}

fn fail(utterance: &Utterance) -> Option<Input> {
    Some(Input::SpeechFailed(utterance.id))
}

fn prompt(sim: &Sim) -> &str {
    sim.view().prompt.as_deref().unwrap_or_default()
}

#[test]
fn a_voice_that_stays_locked_costs_one_press_and_never_holds_the_scan() {
    let stage = Stage::new(fruit()).answering("apple", Reply::new().warn("Look out. ".repeat(9)));
    let mut sim = open(stage, ONE_SWITCH);
    listen(&mut sim, 500, refuse);
    assert!(prompt(&sim).starts_with("Press any key or switch"));
    for chosen in ["", "apple", "apple apple"] {
        sim.down("Enter");
        assert_ne!(prompt(&sim), "", "a try is not yet an unlocking");
        listen(&mut sim, 100, refuse);
        sim.up("Enter");
        listen(&mut sim, 700, refuse);
        assert_eq!(sim.chosen(), chosen);
        assert!(prompt(&sim).starts_with("Tap the screen once"));
    }
    listen(&mut sim, 2000, refuse);
    assert_eq!(sim.highlight(), Some("pear"));

    sim.input(Input::SpeechUnlocked);
    assert_eq!(prompt(&sim), "");
    assert_eq!(sim.heard().matches("Look out").count(), 9, "only the last warning is still news");
}

#[test]
fn a_gamepad_that_connects_is_another_try() {
    let mut sim = open(fruit(), VOICED);
    listen(&mut sim, 500, refuse);
    sim.input(gamepad(0, &[], [0.0; 2]));
    assert!(sim.heard().starts_with("Fruit"));
    assert_eq!(prompt(&sim), "");
}

#[test]
fn a_voice_that_fails_gives_way_to_one_on_the_device_with_a_notice_and_stays_the_choice() {
    let mut sim = open_stored(fruit(), VOICED, r#"{"voice": "Cloud"}"#);
    sim.take_effects();
    sim.input(Input::Voices(voices(&[ONLINE, ("Sky", "en", false), ("Ann", "en", true)])));
    let offline = |it: &Utterance| fail(it).filter(|_| it.voice.as_deref() == Some("Cloud"));
    assert_eq!(
        listen(&mut sim, 10_000, offline),
        "Ann: Fruit | Ann: The voice Cloud is not working, so another is speaking. | Ann: Apple"
    );
    sim.tap("ArrowDown");
    assert_eq!(listen(&mut sim, 5000, offline), "Ann: Pear");
    assert!(sim.stored("profile").unwrap().contains("Cloud"));
}

#[test]
fn when_every_voice_fails_the_reader_is_told_once_and_later_words_try_again() {
    let mut sim = open(fruit(), VOICED);
    let names: Vec<_> = (0..1000).map(|number| number.to_string()).collect();
    let all: Vec<_> = names.iter().map(|name| (name.as_str(), "en", true)).collect();
    sim.input(Input::Voices(voices(&all)));
    sim.start_afresh();
    let tries = std::cell::Cell::new(0);
    let fail = |it: &Utterance| fail(it).inspect(|_| tries.set(tries.get() + 1));
    for expected in ["reader: No voice is working on this device.", ""] {
        sim.down("ArrowDown");
        sim.up("ArrowDown");
        assert_eq!(listen(&mut sim, 5000, fail), expected);
        assert!((1..10).contains(&tries.take()), "only a few of the thousand are tried");
    }
    sim.tap("ArrowUp");
    assert_eq!(listen(&mut sim, 5000, |_| None), "0: Pear");
}

#[test]
fn a_screen_that_went_unspoken_for_want_of_voices_is_said_when_they_come() {
    let mut sim = open(fruit(), VOICED);
    assert_eq!(listen(&mut sim, 3000, fail), "reader: Fruit");
    sim.input(Input::Voices(voices(&[("Ann", "en", true)])));
    assert_eq!(sim.heard(), "Fruit | Apple");
}

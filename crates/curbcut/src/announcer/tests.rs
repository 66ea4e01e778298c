use super::Announcer;
use crate::context::Context;
use crate::profile::Scheme;
use crate::protocol::Effect;
use crate::reply::Message;
use crate::request::{Announcement, Tip};
use crate::{Prosody, Screen};

fn voiced() -> Context {
    Context::of(Scheme::OneSwitch, Screen::new("fruit", "Fruit"))
}

/// Ends the turn, and lets the voice say all that it has.
fn heard(announcer: &mut Announcer, context: &Context, mut label: Option<&str>) -> Vec<String> {
    let mut said = Vec::new();
    loop {
        let mut effects = Vec::new();
        announcer.finish(context, label.take(), &mut effects);
        let Some(Effect::Speak(utterance)) = effects.pop() else { return said };
        announcer.speech_ended(context, utterance.id);
        said.push(utterance.text);
    }
}

#[test]
fn the_outcome_comes_before_the_label() {
    let (mut announcer, context) = (Announcer::default(), voiced());
    announcer.announce(&context, Announcement::Answer("Two lit".into()));
    assert_eq!(heard(&mut announcer, &context, Some("Lamp 2")), ["Two lit", "Lamp 2"]);
}

#[test]
fn the_players_next_action_drops_an_answer_but_not_a_warning() {
    let (mut announcer, context) = (Announcer::default(), voiced());
    announcer.announce(&context, Announcement::Answer("Stale".into()));
    announcer.reply(&context, Message::Warning("Look out".into()), Prosody::default());
    announcer.announce(&context, Announcement::PlayerActed);
    assert_eq!(heard(&mut announcer, &context, None), ["Look out"]);
}

#[test]
fn a_tip_is_given_once() {
    let (mut announcer, context) = (Announcer::default(), voiced());
    for expected in [&["Press Enter"][..], &[]] {
        announcer.announce(&context, Announcement::Tip(Tip::NextLine, "Press Enter".into()));
        assert_eq!(heard(&mut announcer, &context, None), expected);
    }
}

#[test]
fn a_blocked_sentence_is_said_once_the_player_has_pressed_something() {
    let (mut announcer, context) = (Announcer::default(), voiced());
    announcer.announce(&context, Announcement::Answer("Hello".into()));
    announcer.finish(&context, None, &mut Vec::new());
    announcer.speech_blocked(1);
    assert_eq!(heard(&mut announcer, &context, None), [""; 0]);
    assert!(announcer.unlock());
    assert_eq!(heard(&mut announcer, &context, None), ["Hello"]);
}

//! Models of the synthesisers that `tts` 0.26 has on other systems, made from its source.

use super::platform::rate;
use super::{Backend, run};
use crate::output::Synthesiser;
use curbcut::host::{Effect, Input, Utterance, Voice};
use curbcut::testing::Sim;
use curbcut::{Action, Game, Reply, Screen};
use std::cell::{Cell, RefCell};

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
    /// The handle of the voice, and what it said.
    static SAID: RefCell<Vec<(&'static str, String)>> = const { RefCell::new(Vec::new()) };
}

/// A second instance fails, since each declares the same Objective-C class.
struct MacOs(&'static str);

impl Backend for MacOs {
    type Handle = &'static str;

    fn open() -> Result<Self, String> {
        if IS_OPEN.replace(true) { Err("Operation failed".into()) } else { Ok(Self("usual")) }
    }

    fn voices(&self) -> Option<Vec<(Voice, &'static str)>> {
        let voice = |(name, language, handle): (&str, &str, _)| {
            let (name, language) = (name.into(), language.into());
            (Voice { name, language, local: true, default: false }, handle)
        };
        Some([("Sam", "fi-FI", "sam.fi"), ("Sam", "en-GB", "sam.en")].map(voice).into())
    }

    fn set_voice(&mut self, voice: &&'static str) {
        self.0 = voice;
    }

    fn on_end(&mut self, _: impl FnMut() + 'static) {}

    fn speak(&mut self, utterance: &Utterance) -> bool {
        SAID.with_borrow_mut(|said| said.push((self.0, utterance.text.clone())));
        true
    }

    fn stop(&mut self) {}
}

#[derive(Clone)]
struct Hello;

impl Game for Hello {
    fn screen(&self) -> Screen {
        Screen::new("hello", "Hello")
    }

    fn act(&mut self, _: Action) -> Reply {
        Reply::new()
    }
}

#[test]
fn on_macos_the_only_instance_lists_the_voices_and_speaks_in_the_one_that_is_asked_for() {
    let spoken = |effect| if let Effect::Speak(it) = effect { Some(it) } else { None };
    let effects = Sim::open(Hello, "speech=voice").take_effects();
    let mut utterance = effects.into_iter().find_map(spoken).unwrap();
    (utterance.voice, utterance.language) = (Some("Sam".into()), "en-GB".into());

    let (synthesiser, mut speaker) = Synthesiser::with_speaker();
    // With its one order given and the channel closed, the thread's loop runs to its end here.
    let (order, orders) = std::sync::mpsc::channel();
    order.send(Some(utterance)).unwrap();
    drop(order);
    speaker.orders = orders;
    run::<MacOs>(&speaker);

    assert!(matches!(&synthesiser.news()[..], [Input::Voices(voices)] if voices.len() == 2));
    assert_eq!(SAID.take(), [("sam.en", "Hello.".into())]);
}

#[test]
fn a_rate_means_the_same_on_each_synthesisers_scale() {
    let rates = |scale| [50, 100, 150, 300, 1000].map(|percent| rate(percent, scale));
    assert_eq!(rates([0.5, 1.0, 6.0]), [0.5, 1.0, 1.5, 3.0, 6.0], "Windows");
    assert_eq!(rates([0.1, 0.5, 2.0]), [0.3, 0.5, 0.625, 1.0, 1.0], "macOS");
    assert_eq!(rates([-100.0, 0.0, 100.0]), [-50.0, 0.0, 25.0, 100.0, 100.0], "Linux");
}

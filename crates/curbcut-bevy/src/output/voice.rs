//! The game's own voice. The synthesiser has a thread, since its calls can block for seconds.

#[cfg(feature = "tts")]
use super::system_voice;
use bevy::prelude::*;
use curbcut::host::{Input, Utterance};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

#[derive(Resource)]
pub struct Synthesiser {
    orders: Sender<Option<Utterance>>,
    news: Mutex<Receiver<Input>>,
    is_working: Arc<AtomicBool>,
}

/// The synthesiser's own end.
pub struct Speaker {
    /// What to say; `None` is to hush.
    pub orders: Receiver<Option<Utterance>>,
    pub news: Sender<Input>,
    pub is_working: Arc<AtomicBool>,
}

impl Default for Synthesiser {
    fn default() -> Self {
        let (synthesiser, speaker) = Self::with_speaker();
        #[cfg(feature = "tts")]
        std::thread::spawn(move || system_voice::run::<system_voice::Platform>(&speaker));
        #[cfg(not(feature = "tts"))]
        speaker.stay_silent();
        synthesiser
    }
}

impl Synthesiser {
    pub fn with_speaker() -> (Self, Speaker) {
        let ((orders, ordered), (told, news)) = (mpsc::channel(), mpsc::channel());
        let is_working = Arc::new(AtomicBool::new(true));
        let speaker = Speaker { orders: ordered, news: told, is_working: is_working.clone() };
        (Self { orders, news: Mutex::new(news), is_working }, speaker)
    }

    /// Returns whether it is likely to be heard.
    pub fn speak(&self, utterance: Utterance) -> bool {
        self.orders.send(Some(utterance)).is_ok() && self.is_working.load(Ordering::Relaxed)
    }

    pub fn hush(&self) {
        _ = self.orders.send(None);
    }

    pub fn news(&self) -> Vec<Input> {
        self.news.lock().map(|news| news.try_iter().collect()).unwrap_or_default()
    }
}

impl Speaker {
    /// The engine then paces each sentence by its length.
    #[cfg(not(feature = "tts"))]
    fn stay_silent(self) {
        let Self { orders, news, is_working } = self;
        is_working.store(false, Ordering::Relaxed);
        drop((orders, news));
    }
}

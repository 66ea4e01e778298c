//! The synthesiser's thread: says what it is told to, lists the voices, and reconnects.

mod platform;
#[cfg(test)]
mod tests;

use super::voice::Speaker;
use bevy::prelude::*;
use curbcut::host::{Input, Utterance, Voice};
use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, OnceLock};

pub use platform::Platform;

/// One instance of the system's synthesiser. The tests have models of those that they cannot run.
pub trait Backend: Send + Sized + 'static {
    /// What it knows a voice by.
    type Handle: Send + Sync;

    fn open() -> Result<Self, String>;
    /// The one marked as the default speaks until another is set.
    fn voices(&self) -> Option<Vec<(Voice, Self::Handle)>>;
    fn set_voice(&mut self, voice: &Self::Handle);
    fn on_end(&mut self, ended: impl FnMut() + 'static);
    /// Returns whether it took the words.
    fn speak(&mut self, utterance: &Utterance) -> bool;
    fn stop(&mut self);
}

type Listed<B> = OnceLock<Vec<(Voice, <B as Backend>::Handle)>>;

struct Connection<B: Backend> {
    backend: B,
    voices: Arc<Listed<B>>,
    /// The place of the voice that was last set, since to set one may list them all again.
    chosen: Option<usize>,
    /// The id of the utterance under way.
    speaking: Arc<Mutex<Option<u32>>>,
}

pub fn run<B: Backend>(speaker: &Speaker) {
    let mut connection = Connection::<B>::open(speaker);
    while let Ok(order) = speaker.orders.recv() {
        _ = connection.as_mut().map(Connection::hush);
        // A synthesiser that has died may be back, and the player may have nobody to restart the game.
        if let Some(utterance) = speaker.orders.try_iter().last().unwrap_or(order)
            && connection.as_mut().is_none_or(|it| !it.speak(&utterance))
        {
            connection = Connection::open(speaker);
            if connection.as_mut().is_some_and(|it| !it.speak(&utterance)) {
                _ = speaker.news.send(Input::SpeechFailed(utterance.id));
            }
        }
    }
    _ = connection.as_mut().map(Connection::hush);
}

impl<B: Backend> Connection<B> {
    fn open(speaker: &Speaker) -> Option<Self> {
        let backend = B::open();
        speaker.is_working.store(backend.is_ok(), Ordering::Relaxed);
        let mut backend =
            backend.inspect_err(|cause| warn_once!("the game has no voice: {cause}")).ok()?;

        let voices = Arc::<Listed<B>>::default();
        let (listed, news) = (voices.clone(), speaker.news.clone());
        match B::open() {
            // eSpeak has over ten thousand, and the first words must not wait for the list.
            Ok(second) => _ = std::thread::spawn(move || list_voices(&second, &listed, &news)),
            // macOS allows only one instance.
            Err(_) => _ = list_voices(&backend, &listed, &news),
        }

        let speaking = Arc::<Mutex<Option<u32>>>::default();
        let (ended, news) = (speaking.clone(), speaker.news.clone());
        backend.on_end(move || _ = swap(&ended, None).map(|id| news.send(Input::SpeechEnded(id))));
        Some(Self { backend, voices, chosen: None, speaking })
    }

    fn hush(&mut self) {
        if swap(&self.speaking, None).is_some() {
            self.backend.stop();
        }
    }

    fn speak(&mut self, utterance: &Utterance) -> bool {
        let voices = self.voices.get().map_or(&[][..], |voices| voices);
        // macOS has voices of one name in several languages.
        let is_wanted = |voice: &Voice| {
            Some(&voice.name) == utterance.voice.as_ref() && voice.language == utterance.language
        };
        if let Some(wanted) = voices.iter().position(|(voice, _)| is_wanted(voice)) {
            let (voice, handle) = &voices[wanted];
            if self.chosen.replace(wanted).map_or(!voice.default, |chosen| chosen != wanted) {
                self.backend.set_voice(handle);
            }
        }
        swap(&self.speaking, Some(utterance.id));
        self.backend.speak(utterance)
    }
}

fn list_voices<B: Backend>(backend: &B, listed: &Listed<B>, news: &Sender<Input>) -> Option<()> {
    let all = backend.voices()?;
    let described = all.iter().map(|(voice, _)| voice.clone()).collect();
    listed.set(all).ok()?;
    news.send(Input::Voices(described)).ok()
}

fn swap(speaking: &Mutex<Option<u32>>, id: Option<u32>) -> Option<u32> {
    std::mem::replace(&mut *speaking.lock().ok()?, id)
}

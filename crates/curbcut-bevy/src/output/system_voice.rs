//! Speaks through the `tts` crate: Speech Dispatcher, WinRT or AVFoundation.

use super::voice::Speaker;
use bevy::prelude::*;
use curbcut::host::{Input, Utterance, Voice};
use std::mem::ManuallyDrop;
use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, OnceLock};
use tts::Tts;

struct Voices {
    all: Vec<tts::Voice>,
    /// The name of the one that speaks until another is chosen.
    usual: Option<String>,
}

struct Connection {
    /// Never dropped, since `tts` panics on a report that comes after that.
    tts: ManuallyDrop<Tts>,
    voices: Arc<OnceLock<Voices>>,
    /// The name of the voice that was last set, since to set one lists them all again.
    chosen: Option<String>,
    /// The id of the utterance under way.
    speaking: Arc<Mutex<Option<u32>>>,
}

pub fn run(speaker: &Speaker) {
    let mut connection = Connection::open(speaker);
    while let Ok(order) = speaker.orders.recv() {
        _ = connection.as_mut().map(Connection::hush);
        // A synthesiser that has died may be back, and the player may have nobody to restart the game.
        if let Some(utterance) = speaker.orders.try_iter().last().unwrap_or(order)
            && connection.as_mut().is_none_or(|it| it.speak(&utterance).is_err())
        {
            connection = Connection::open(speaker);
            _ = connection.as_mut().map(|it| it.speak(&utterance));
        }
    }
    _ = connection.as_mut().map(Connection::hush);
}

impl Connection {
    fn open(speaker: &Speaker) -> Option<Self> {
        let tts = Tts::default();
        speaker.is_working.store(tts.is_ok(), Ordering::Relaxed);
        let tts = tts.inspect_err(|cause| warn_once!("the game has no voice: {cause}")).ok()?;

        // eSpeak has over ten thousand, and the first words must not wait for the list.
        let voices = Arc::<OnceLock<Voices>>::default();
        let (listed, news) = (voices.clone(), speaker.news.clone());
        std::thread::spawn(move || list_voices(&listed, &news));

        let speaking = Arc::<Mutex<Option<u32>>>::default();
        let (ended, news) = (speaking.clone(), speaker.news.clone());
        _ = tts.on_utterance_end(Some(Box::new(move |_| {
            _ = swap(&ended, None).map(|id| news.send(Input::SpeechEnded(id)));
        })));
        Some(Self { tts: ManuallyDrop::new(tts), voices, chosen: None, speaking })
    }

    fn hush(&mut self) {
        if swap(&self.speaking, None).is_some() {
            _ = self.tts.stop();
        }
    }

    fn speak(&mut self, utterance: &Utterance) -> Result<(), tts::Error> {
        let tts = &mut self.tts;
        if let (Some(voices), Some(name)) = (self.voices.get(), &utterance.voice)
            && self.chosen.as_ref().or(voices.usual.as_ref()) != Some(name)
        {
            self.chosen = Some(name.clone());
            _ = voices.all.iter().find(|voice| voice.name() == *name).map(|it| tts.set_voice(it));
        }
        // Where one of these cannot be set, the words still matter.
        let rates = [tts.min_rate(), tts.normal_rate(), tts.max_rate()];
        _ = tts.set_rate(scaled(utterance.rate, rates, 300));
        let pitches = [tts.min_pitch(), tts.normal_pitch(), tts.max_pitch()];
        _ = tts.set_pitch(scaled(utterance.pitch, pitches, 200));
        let volumes = [tts.min_volume(), tts.normal_volume(), tts.normal_volume()];
        _ = tts.set_volume(scaled(utterance.volume, volumes, 200));
        swap(&self.speaking, Some(utterance.id));
        tts.speak(&utterance.text, false).map(drop)
    }
}

fn list_voices(listed: &OnceLock<Voices>, news: &Sender<Input>) -> Option<()> {
    let tts = ManuallyDrop::new(Tts::default().ok()?);
    let all = tts.voices().ok()?;
    // Speech Dispatcher does not say which is its usual one, so that is taken to be the locale's.
    let locale = sys_locale::get_locale().filter(|it| it.contains('-')).unwrap_or("en-US".into());
    let local = all.iter().find(|voice| voice.language().eq_ignore_ascii_case(&locale));
    let usual = tts.voice().ok().flatten().as_ref().or(local).map(tts::Voice::name);
    let describe = |voice: &tts::Voice| Voice {
        name: voice.name(),
        language: voice.language().into_inner(),
        local: true,
        default: Some(voice.name()) == usual,
    };
    let described = all.iter().map(describe).collect();
    listed.set(Voices { all, usual }).ok()?;
    news.send(Input::Voices(described)).ok()
}

fn swap(speaking: &Mutex<Option<u32>>, id: Option<u32>) -> Option<u32> {
    std::mem::replace(&mut *speaking.lock().ok()?, id)
}

/// A percentage of normal on a synthesiser's own scale, whose top is reached at `highest` percent.
fn scaled(percent: u32, [least, normal, most]: [f32; 3], highest: u32) -> f32 {
    match percent.checked_sub(100) {
        Some(over) => normal + (most - normal) * (over as f32 / (highest - 100) as f32).min(1.0),
        None => least + (normal - least) * percent as f32 / 100.0,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_percentage_stays_on_the_synthesisers_scale() {
        let scaled = [0, 50, 100, 200, 1000].map(|it| super::scaled(it, [-100.0, 0.0, 100.0], 300));
        assert_eq!(scaled, [-100.0, -50.0, 0.0, 50.0, 100.0]);
    }
}

//! Speech Dispatcher, WinRT or AVFoundation, through the `tts` crate.

use super::Backend;
use curbcut::host::{Utterance, Voice};
use std::mem::ManuallyDrop;
use tts::Tts;

/// A synthesiser's least, normal and greatest value of something.
type Scale = [f32; 3];

/// It is never dropped, since `tts` panics on a report that comes after that.
pub struct Platform(ManuallyDrop<Tts>);

impl Backend for Platform {
    type Handle = tts::Voice;

    fn open() -> Result<Self, String> {
        Tts::default().map(|tts| Self(ManuallyDrop::new(tts))).map_err(|cause| cause.to_string())
    }

    fn voices(&self) -> Option<Vec<(Voice, tts::Voice)>> {
        let all = self.0.voices().ok()?;
        // Speech Dispatcher does not say which is its usual one, so that is taken to be the locale's.
        // Nor does macOS, but the first of its locale may well be a joke voice.
        let locale = sys_locale::get_locale().filter(|it| it.contains('-'));
        let locale = locale.as_deref().unwrap_or("en-US");
        let guess = all.iter().find(|voice| voice.language().eq_ignore_ascii_case(locale));
        let guess = guess.filter(|_| !cfg!(target_vendor = "apple"));
        let usual = self.0.voice().ok().flatten().as_ref().or(guess).map(tts::Voice::id);
        let describe = |voice: tts::Voice| {
            let (name, language) = (voice.name(), voice.language().into_inner());
            (Voice { name, language, local: true, default: Some(voice.id()) == usual }, voice)
        };
        Some(all.into_iter().map(describe).collect())
    }

    fn set_voice(&mut self, voice: &tts::Voice) {
        _ = self.0.set_voice(voice);
    }

    fn on_end(&mut self, mut ended: impl FnMut() + 'static) {
        _ = self.0.on_utterance_end(Some(Box::new(move |_| ended())));
    }

    fn speak(&mut self, utterance: &Utterance) -> bool {
        let tts = &mut *self.0;
        // Where one of these cannot be set, the words still matter.
        let rates = [tts.min_rate(), tts.normal_rate(), tts.max_rate()];
        _ = tts.set_rate(rate(utterance.rate, rates));
        let pitches = [tts.min_pitch(), tts.normal_pitch(), tts.max_pitch()];
        _ = tts.set_pitch(scaled(utterance.pitch, pitches, 200));
        let volumes = [tts.min_volume(), tts.normal_volume(), tts.normal_volume()];
        _ = tts.set_volume(scaled(utterance.volume, volumes, 200));
        tts.speak(&utterance.text, false).is_ok()
    }

    fn stop(&mut self) {
        _ = self.0.stop();
    }
}

/// Each synthesiser means something else by its scale of rates, and is known by its normal one.
pub(super) fn rate(percent: u32, scale: Scale) -> f32 {
    match scale {
        // WinRT's is a multiple of normal speed, up to 6.
        [least, 1.0, most] => (percent as f32 / 100.0).clamp(least, most),
        // AVFoundation's ends at 1, though `tts` says 2.
        [least, 0.5, _] => scaled(percent, [least, 0.5, 1.0], 300),
        _ => scaled(percent, scale, 300),
    }
}

/// A percentage of normal on a scale whose top is reached at `highest` percent.
fn scaled(percent: u32, [least, normal, most]: Scale, highest: u32) -> f32 {
    match percent.checked_sub(100) {
        Some(over) => normal + (most - normal) * (over as f32 / (highest - 100) as f32).min(1.0),
        None => least + (normal - least) * percent as f32 / 100.0,
    }
}

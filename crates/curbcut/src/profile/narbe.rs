//! The profile in the terms of NARBE's hub, which keeps two records of settings.

use super::settings::{self, Setting};
use super::{Profile, Route, Scheme};
use crate::Record;

/// The keys that the two records are stored under.
pub(crate) const SCAN: &str = "narbe-scan-settings";
pub(crate) const VOICE: &str = "narbe-voice-settings";
/// Its scan speeds are one to five times this, and are stored by index.
const SPEED_STEP: u32 = 1000;
const LAST_SPEED: u32 = 4;
/// Its older versions stop at four seconds, so nothing slower is written for them to misread.
const LAST_SAFE_SPEED: u32 = 3;

/// Rate, pitch and volume have the same names there, and are fractions.
fn prosody() -> &'static [&'static Setting] {
    &settings::VOICE[1..]
}

impl Profile {
    fn speed_index(&self) -> u32 {
        (self.scan.saturating_sub(SPEED_STEP / 2) / SPEED_STEP).min(LAST_SPEED)
    }

    /// The record that is stored under this key.
    pub(crate) fn to_narbe(&self, key: &str) -> Record {
        let mut record = Record::default();
        if key == SCAN {
            record.set(&["autoScan"], self.is_timed());
            record.set(&["scanSpeedIndex"], self.speed_index().min(LAST_SAFE_SPEED));
            return record;
        }
        record.set(&["ttsEnabled"], self.route() == Route::Voice);
        if let Some(name) = &self.voice {
            record.set(&["voiceName"], name.as_str());
        }
        for setting in prosody() {
            record.set(&[setting.key], Record::hundredths(setting.get(self)));
        }
        record
    }

    /// Takes up the valid fields of either record. Those records are coarser than a profile, so a
    /// field that agrees with it changes nothing.
    pub(crate) fn follow_narbe(&mut self, record: &Record) {
        if let Some(is_on) = record.flag(&["autoScan"]).filter(|&on| on != self.is_timed()) {
            self.scheme = if is_on { Scheme::OneSwitch } else { Scheme::TwoSwitch };
        }
        if let Some(index) = record.number::<u32>(&["scanSpeedIndex"])
            && index <= LAST_SPEED
            && index != self.speed_index()
            && index != self.speed_index().min(LAST_SAFE_SPEED)
        {
            self.scan = (index + 1) * SPEED_STEP;
        }
        if let Some(is_on) = record.flag(&["ttsEnabled"])
            && is_on != (self.route() == Route::Voice)
        {
            self.speech = Some(if is_on { Route::Voice } else { Route::Reader });
        }
        if let Some(name) = record.text(&["voiceName"])
            && self.voice.as_deref() != Some(name)
        {
            (self.voice, self.voice_is_inherited) = (Some(name.into()), true);
        }
        for setting in prosody() {
            if let Some(fraction @ 0.0..10.0) = record.number::<f64>(&[setting.key]) {
                setting.set(self, (fraction * 100.0).round() as u32);
            }
        }
    }
}

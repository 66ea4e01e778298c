//! The voice, the sounds and the settings that a guest borrows from the hub.

use crate::context::Context;
use crate::profile::{Profile, narbe, settings};
use crate::request::{Announcement, Requests, Weight};
use crate::{Cue, Prosody, Record};

const LONGEST_TEXT: usize = 10_000;
/// The sounds that such games expect to be built in.
const SOUNDS: [(&str, Cue); 12] = [
    ("select", Cue::Select),
    ("hover", Cue::Tick),
    ("score", Cue::Score),
    ("bank", Cue::Target),
    ("bust", Cue::Refuse),
    ("fahtzee", Cue::Win),
    ("win", Cue::Win),
    ("lose", Cue::Lose),
    ("tick", Cue::Tick),
    ("pop", Cue::Step),
    ("chime", Cue::Target),
    ("nudge", Cue::Bump),
];

pub(super) fn settings(context: &Context) -> Record {
    let profile = &context.profile;
    let [mut scan, mut voice] = [narbe::SCAN, narbe::VOICE].map(|key| profile.to_narbe(key));
    scan.set(&["scanInterval"], profile.scan);
    let (names, current) = voice_names(context);
    let index = names.iter().position(|name| Some(name.as_str()) == current);
    voice.set(&["voiceIndex"], index.unwrap_or(0) as u32);
    if let Some(name) = current {
        voice.set(&["voiceName"], name);
    }
    let names = names.iter().map(|name| name.as_str().into());

    let mut settings = Record::default();
    settings.set(&["scan"], scan);
    settings.set(&["voice"], voice);
    settings.set(&["voices"], names.collect::<Vec<Record>>());
    settings.set(&["lockout"], profile.lockout);
    settings.set(&["sound"], profile.sound && !profile.muted && !context.is_shell_open());
    settings.set(&["sounds"], Vec::from(SOUNDS.map(|(name, _)| Record::from(name))));
    settings
}

pub(super) fn speak(text: &str, prosody: Prosody, requests: &mut Requests) {
    let text = text.trim().chars().take(LONGEST_TEXT).collect();
    requests.player_acted();
    requests.push(Announcement::Message(Weight::Outcome, text, prosody));
}

pub(super) fn play(name: &str, requests: &mut Requests) {
    if let Some((_, cue)) = SOUNDS.iter().find(|(each, _)| *each == name) {
        requests.play(*cue);
    }
}

/// Goes the way of a change in Settings, trial and lock included.
pub(super) fn change(context: &Context, wish: &Record, requests: &mut Requests) {
    let old = &context.profile;
    let mut new = old.clone();
    new.follow_narbe(wish);
    // Games hand back the whole record, in which the voice is named twice and may be a stand-in.
    let (names, current) = voice_names(context);
    let by_index = wish.number(&["voiceIndex"]).and_then(|at: usize| names.get(at));
    let is_other = |name: &&String| names.contains(name) && Some(name.as_str()) != current;
    let wished = [new.voice.as_ref(), by_index].into_iter().flatten().find(is_other);
    new.voice = wished.or(old.voice.as_ref()).cloned();
    new.voice_is_inherited = old.voice_is_inherited && new.voice == old.voice;
    new.muted &= new.speech == old.speech;
    if new == *old {
        return;
    }
    requests.player_acted();
    if old.settings_locked {
        // The guest is about to say something of its own, which must not cut this short.
        return requests.push(Announcement::Warning("lock.reason"));
    }
    let change = describe(context, &new);
    requests.change_profile(new, change, old.scans());
}

/// The voices that a guest may offer, since its own list would not mark those that are online; and
/// the current one.
fn voice_names(context: &Context) -> (Vec<String>, Option<&str>) {
    let Context { voices, profile, .. } = context;
    let names = voices.short_list(profile).iter().map(|voice| voice.name.clone()).collect();
    (names, voices.current(profile).map(|voice| voice.name.as_str()))
}

fn describe(context: &Context, new: &Profile) -> String {
    let words = &context.words;
    let mut text = String::new();
    for setting in settings::all().filter(|it| it.get(new) != it.get(&context.profile)) {
        words.append(&mut text, &setting.describe_change(setting.get(new), words));
    }
    if let Some(voice) = new.voice.as_ref().filter(|_| new.voice != context.profile.voice) {
        words.append(&mut text, &words.pair(words.get("voice"), voice));
    }
    text
}

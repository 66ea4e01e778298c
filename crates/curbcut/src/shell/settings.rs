//! What the items of Settings do to the profile.

use super::{Shell, pages};
use crate::context::Context;
use crate::operation::{Op, Page};
use crate::profile::settings::{
    DRIVING_SPEED, MUTED, PITCH, RATE, SCAN, SCHEME, SOUND, SPEECH, Setting, VOLUME,
};
use crate::profile::{Profile, Route, Scheme};
use crate::request::{Announcement, Navigation, Request, Requests};

impl Shell {
    /// Closes any list of values, and changes the setting.
    pub(super) fn set(
        &self,
        context: &Context,
        setting: &Setting,
        value: u32,
        by_switch: bool,
    ) -> Requests {
        let mut requests = Requests::new();
        // Mute has a key of its own, which works on any page and must not close it.
        let closes = |page: &&Page| {
            setting != MUTED
                && matches!(page, Page::Values(_) | Page::MoreSpeeds | Page::Proposal(_))
        };
        for _ in self.stack.iter().rev().map(|layer| &layer.page).take_while(closes) {
            requests.push(Request::CloseTop);
        }
        requests.append(change(context, setting, value, by_switch));
        requests
    }
}

fn change(context: &Context, setting: &Setting, value: u32, by_switch: bool) -> Requests {
    let mut profile = context.profile.clone();
    setting.set(&mut profile, value);
    profile.mechanics.has_chosen_driving_speed |= setting == DRIVING_SPEED;
    // Whoever asks for speech or sound wants to hear it.
    profile.muted &= !(setting == SPEECH && profile.route() == Route::Voice
        || setting == SOUND && profile.sound);
    let mut change = setting.describe_change(value, &context.words);
    context.words.append(&mut change, pages::why_overruled(context, setting).unwrap_or_default());
    let mut requests = changed(profile, change, by_switch);
    if [RATE, PITCH, VOLUME].contains(&setting) {
        requests.push(Announcement::VoiceSample);
    }
    requests
}

fn changed(profile: Profile, change: String, by_switch: bool) -> Requests {
    let mut requests = Requests::new();
    requests.change_profile(profile, change, by_switch);
    requests
}

/// A switch goes between the two main switch schemes, so that neither lies beyond No Switches.
pub(super) fn next_scheme(context: &Context, by_switch: bool) -> Requests {
    let scheme = match context.profile.scheme {
        Scheme::OneSwitch => Scheme::TwoSwitch,
        Scheme::TwoSwitch if !by_switch => Scheme::Direct,
        _ => Scheme::OneSwitch,
    };
    change(context, SCHEME, scheme as u32, by_switch)
}

pub(super) fn slower(context: &Context, by_switch: bool) -> Requests {
    let mut requests = Requests::new();
    match pages::slower_speed(context) {
        Some(scan) => requests = change(context, SCAN, scan, by_switch),
        None => requests.notice("slowest"),
    }
    requests.push(Navigation::First);
    requests
}

/// Goes through the short list. If that has no other voice, opens the full one.
pub(super) fn next_voice(context: &Context, by_switch: bool) -> Requests {
    let Context { voices, words, profile, .. } = context;
    if let Some(next) = voices.next(profile) {
        return set_voice(context, next.name.clone(), by_switch);
    }
    let mut requests = Requests::new();
    if voices.all().iter().any(|voice| Some(voice) != voices.current(profile)) {
        requests.push(Op::Open(Page::Voices));
    } else {
        requests.refuse(words.get("voice.only"));
    }
    requests
}

pub(super) fn set_voice(context: &Context, name: String, by_switch: bool) -> Requests {
    let Context { voices, words, profile, .. } = context;
    let profile = Profile { voice: Some(name), voice_is_inherited: false, ..profile.clone() };
    let change = words.pair(words.get("voice"), &voices.label(&profile, words));
    let mut requests = changed(profile, change, by_switch);
    requests.push(Announcement::VoiceSample);
    requests
}

pub(super) fn reset_keys(context: &Context, by_switch: bool) -> Requests {
    let mut profile = context.profile.clone();
    profile.bindings.own.clear();
    changed(profile, context.phrase("keys.were-reset"), by_switch)
}

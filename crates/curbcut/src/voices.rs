//! The voices of one language in order of merit, out of the thousands that a system may offer.
//!
//! An online voice sends what it says to its maker, so it speaks only if the player picked it from
//! the full list, which marks it. The short list, which Voice goes through, has only those on the device.

use crate::Catalogue;
use crate::profile::Profile;
use crate::protocol::Voice;
use crate::words::tags::{are_alike, region};
use rustc_hash::FxHashSet;
use std::sync::Arc;

const SHORT_LIST: usize = 6;
/// Apple's joke voices and its old robotic ones, which Safari lists among the rest.
const NOVELTIES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,\
    Good News,Grandma,Grandpa,Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Ralph,Reed,Rocko,\
    Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";

#[derive(Clone, Debug, Default)]
pub(crate) struct Voices {
    /// The best first. Each name is here once.
    list: Arc<Vec<Voice>>,
    /// All that the host listed, in any language.
    offered: Arc<[Voice]>,
    language: String,
    locale: String,
}

impl Voices {
    /// Those in `language`, or else a stand-in. `locale` is the device's language tag.
    pub fn new(all: Arc<[Voice]>, language: &str, locale: &str, profile: &Profile) -> Self {
        let fits = |voice: &&Voice| are_alike(&voice.language, language);
        let mut list: Vec<Voice> = all.iter().filter(fits).cloned().collect();
        // Safari marks every voice as the default, which says nothing of any.
        if list.iter().filter(|voice| voice.default).count() > 1 {
            list.iter_mut().for_each(|voice| voice.default = false);
        }
        // Given no voice by name, a browser may pick an online one. A foreign accent is better.
        if !list.iter().any(|voice| voice.local) && all.iter().any(|voice| !voice.local) {
            let local = all.iter().filter(|voice| voice.local);
            list.extend(local.min_by_key(|voice| rank(voice, locale)).cloned());
        }
        sort(&mut list, locale);
        // The player's own voice for another language would garble this one.
        if !list.iter().any(|voice| voice.local && fits(&voice)) {
            list.extend(all.iter().find(|voice| is_named(voice, profile)).cloned());
        }
        // With nothing to offer, one online voice still has to show that the default is not safe.
        if list.is_empty() {
            list.extend(all.iter().find(|voice| !voice.local).cloned());
        }
        let mut names = FxHashSet::default();
        let named = list.iter().filter(|it| !it.name.is_empty() && names.insert(it.name.as_str()));
        let list = Arc::new(named.cloned().collect());
        Self { list, offered: all, language: language.into(), locale: locale.into() }
    }

    /// The same voices, in order for a device whose language tag has just become known.
    pub fn for_locale(&self, locale: &str, profile: &Profile) -> Self {
        Self::new(self.offered.clone(), &self.language, locale, profile)
    }

    pub fn for_language(&self, language: &str, profile: &Profile) -> Self {
        Self::new(self.offered.clone(), language, &self.locale, profile)
    }

    /// Whether the device has listed its voices, and none of them is in this language.
    pub fn has_none_in(&self, language: &str) -> bool {
        !self.offered.is_empty() && !self.offered.iter().any(|it| are_alike(&it.language, language))
    }

    /// Whether the device has voices of its own, but the one that speaks is not in this language.
    pub fn lacks_language(&self, profile: &Profile) -> bool {
        !self.current(profile).is_some_and(|voice| are_alike(&voice.language, &self.language))
            && self.offered.iter().any(|voice| voice.local)
    }

    pub fn is_any_online(&self) -> bool {
        self.offered.iter().any(|voice| !voice.local)
    }

    pub fn all(&self) -> &[Voice] {
        &self.list
    }

    /// Those that may speak, in the order to try them: the chosen one, then those on the device.
    pub fn allowed<'a>(&'a self, profile: &Profile) -> impl Iterator<Item = &'a Voice> + use<'a> {
        let chosen = self.list.iter().find(|voice| is_chosen(voice, profile));
        let others = self.list.iter().filter(move |&voice| voice.local && Some(voice) != chosen);
        chosen.into_iter().chain(others)
    }

    pub fn current(&self, profile: &Profile) -> Option<&Voice> {
        self.allowed(profile).next()
    }

    /// Whether every voice is online, and the player has chosen none of them.
    pub fn none_allowed(&self, profile: &Profile) -> bool {
        !self.list.is_empty() && self.current(profile).is_none()
    }

    /// The best few on the device, and the chosen one wherever it ranks.
    pub fn short_list(&self, profile: &Profile) -> Vec<&Voice> {
        let local = self.list.iter().filter(|voice| voice.local).take(SHORT_LIST).enumerate();
        let serious = local.filter(|(place, voice)| *place == 0 || !is_novelty(voice));
        let mut short: Vec<&Voice> = serious.map(|(_, voice)| voice).collect();
        short.extend(self.current(profile).filter(|current| !short.contains(current)));
        short
    }

    /// The next in the short list, if it has another.
    pub fn next(&self, profile: &Profile) -> Option<&Voice> {
        let (short, current) = (self.short_list(profile), self.current(profile)?);
        let place = short.iter().position(|&voice| voice == current)?;
        Some(short[(place + 1) % short.len()]).filter(|&next| next != current)
    }

    /// What Settings calls the current voice.
    pub fn label(&self, profile: &Profile, words: &Catalogue) -> String {
        match self.current(profile) {
            Some(voice) => label(voice, words),
            None if self.list.is_empty() => words.get("voice.default").into(),
            None => words.get("voice.none").into(),
        }
    }
}

pub(crate) fn label(voice: &Voice, words: &Catalogue) -> String {
    match voice.local {
        true => voice.name.clone(),
        false => words.fill("voice.online", &[("name", &voice.name)]),
    }
}

fn is_named(voice: &Voice, profile: &Profile) -> bool {
    profile.voice.as_ref() == Some(&voice.name)
}

fn is_chosen(voice: &Voice, profile: &Profile) -> bool {
    is_named(voice, profile) && (voice.local || !profile.voice_is_inherited)
}

fn sort(voices: &mut [Voice], locale: &str) {
    voices.sort_by_key(|voice| rank(voice, locale));
}

/// The lowest is the best.
fn rank(voice: &Voice, locale: &str) -> [bool; 4] {
    let is_regional = region(locale).is_some_and(|own| {
        region(&voice.language).is_some_and(|region| region.eq_ignore_ascii_case(own))
    });
    [!voice.default && is_novelty(voice), !voice.local, !voice.default, !is_regional]
}

fn is_novelty(voice: &Voice) -> bool {
    // Some are listed as "Eddy (English (UK))".
    let name = voice.name.split(" (").next().unwrap_or_default();
    // eSpeak lists every voice again under each of a hundred variants, with a `+`.
    voice.name.contains('+') || NOVELTIES.split(',').any(|novelty| novelty == name)
}

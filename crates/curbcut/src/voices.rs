//! A short list of voices, out of the thousands that a system may offer.
//!
//! An online voice sends what it says to its maker, so it speaks only if the player chose it.

use crate::Catalogue;
use crate::protocol::Voice;

const MOST: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Voices {
    /// The best first, so any that is on the device comes before those that are online.
    list: Vec<Voice>,
}

impl Voices {
    /// The best few in `language`, and the player's own wherever it ranks.
    pub fn new(all: &[Voice], language: &str, chosen: Option<&str>) -> Self {
        fn primary(tag: &str) -> &str {
            tag.split(['-', '_']).next().unwrap_or_default()
        }
        // eSpeak lists every voice again under each of a hundred novelty variants, with a `+`.
        let rank = |voice: &&Voice| (!voice.local, voice.name.contains('+'), !voice.default);
        let fits =
            |voice: &&Voice| primary(&voice.language).eq_ignore_ascii_case(primary(language));
        let mut best: Vec<&Voice> = all.iter().filter(fits).collect();
        // Given no voice by name, a browser may pick an online one. A foreign accent is better.
        if !best.iter().any(|voice| voice.local) && all.iter().any(|voice| !voice.local) {
            best.extend(all.iter().filter(|voice| voice.local).min_by_key(rank));
        }
        best.sort_by_key(rank);
        let own = all.iter().find(|voice| Some(voice.name.as_str()) == chosen);

        let mut list: Vec<Voice> = Vec::new();
        for voice in best.into_iter().take(MOST).chain(own) {
            if !list.iter().any(|listed| listed.name == voice.name) {
                list.push(voice.clone());
            }
        }
        // With nothing to offer, one online voice still has to show that the default is not safe.
        if list.is_empty() {
            list.extend(all.iter().find(|voice| !voice.local).cloned());
        }
        Self { list }
    }

    /// The chosen voice if it is here. If not, the best on the device stands in.
    pub fn current(&self, chosen: Option<&str>) -> Option<&str> {
        self.index(chosen).map(|index| self.list[index].name.as_str())
    }

    /// Whether every voice is online, and the player has chosen none of them.
    pub fn none_allowed(&self, chosen: Option<&str>) -> bool {
        !self.list.is_empty() && self.index(chosen).is_none()
    }

    pub fn after(&self, chosen: Option<&str>) -> Option<&str> {
        let next = self.index(chosen).and_then(|index| self.list.get(index + 1));
        next.or(self.list.first()).map(|voice| voice.name.as_str())
    }

    /// What Settings calls the current voice.
    pub fn label(&self, chosen: Option<&str>, words: &Catalogue) -> String {
        match self.index(chosen).map(|index| &self.list[index]) {
            Some(Voice { name, local: true, .. }) => name.clone(),
            Some(Voice { name, .. }) => words.fill("voice.online", &[("name", name)]),
            None if self.list.is_empty() => words.get("voice.default").into(),
            None => words.get("voice.none").into(),
        }
    }

    /// The voices for a framed game, whose own list would not mark those that are online.
    pub fn allowed(&self, chosen: Option<&str>) -> Vec<String> {
        let is_allowed = |voice: &&Voice| voice.local || Some(voice.name.as_str()) == chosen;
        self.list.iter().filter(is_allowed).map(|voice| voice.name.clone()).collect()
    }

    fn index(&self, chosen: Option<&str>) -> Option<usize> {
        let own = self.list.iter().position(|voice| Some(voice.name.as_str()) == chosen);
        own.or_else(|| self.list.iter().position(|voice| voice.local))
    }
}

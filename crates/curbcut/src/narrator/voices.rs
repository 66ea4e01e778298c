//! A short list of voices, out of the thousands that a system may offer.

use crate::host::Voice;

const MOST: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Voices {
    names: Vec<String>,
}

impl Voices {
    /// The best few in `language`, and the player's own wherever it ranks.
    pub fn new(all: &[Voice], language: &str, chosen: Option<&str>) -> Self {
        fn primary(tag: &str) -> &str {
            tag.split(['-', '_']).next().unwrap_or_default()
        }
        let rank = |voice: &Voice| match voice {
            // eSpeak lists every voice again under each of a hundred novelty variants.
            _ if voice.name.contains('+') => 3,
            Voice { default: true, .. } => 0,
            Voice { local: true, .. } => 1,
            _ => 2,
        };
        let fits =
            |voice: &&Voice| primary(&voice.language).eq_ignore_ascii_case(primary(language));
        let best = (0..4)
            .flat_map(|wanted| all.iter().filter(fits).filter(move |voice| rank(voice) == wanted));
        let own = all.iter().find(|voice| Some(voice.name.as_str()) == chosen);

        let mut names: Vec<String> = Vec::new();
        for voice in best.take(MOST).chain(own) {
            if !names.contains(&voice.name) {
                names.push(voice.name.clone());
            }
        }
        Self { names }
    }

    /// The chosen voice if it is here. If not, the best stands in, and the choice is kept.
    pub fn current(&self, chosen: Option<&str>) -> Option<&str> {
        self.names.get(self.position(chosen)).map(String::as_str)
    }

    pub fn after(&self, chosen: Option<&str>) -> Option<&str> {
        self.names.get(self.position(chosen) + 1).or(self.names.first()).map(String::as_str)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn position(&self, chosen: Option<&str>) -> usize {
        self.names.iter().position(|name| Some(name.as_str()) == chosen).unwrap_or(0)
    }
}

//! Which voices have failed, and so which one is to speak.

use crate::context::Context;
use crate::protocol::Voice;
use crate::words::tags::are_alike;

/// If so many fail in a row, the fault is the synthesiser's, and it may have thousands more.
const MOST_TRIED: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Health {
    failed: Vec<String>,
    /// The voice whose failure the player is to hear of, once another has been seen to work.
    untold: Option<String>,
    /// Every voice has failed since one last worked.
    is_mute: bool,
}

/// What comes of a voice's failure.
pub(super) enum Failure {
    TryAnother,
    /// No voice is left for these words, though the next words start again from the first.
    NoneLeft {
        is_news: bool,
    },
}

impl Health {
    /// The voice for words in this language. If it has none, the player's own stands in.
    pub fn voice(&self, context: &Context, language: &str) -> Option<Voice> {
        let Context { voices, profile, .. } = context;
        let works = |voice: &&Voice| !self.failed.contains(&voice.name);
        let foreign = (!are_alike(language, &context.language))
            .then(|| voices.for_language(language, profile));
        let foreign = foreign.iter().flat_map(|voices| voices.allowed(profile));
        let fitting = foreign.filter(|voice| are_alike(&voice.language, language));
        fitting.chain(voices.allowed(profile)).find(works).cloned()
    }

    pub fn fail(&mut self, context: &Context, name: String) -> Failure {
        self.untold.get_or_insert_with(|| name.clone());
        self.failed.push(name);
        if self.failed.len() < MOST_TRIED && self.voice(context, &context.language).is_some() {
            return Failure::TryAnother;
        }
        let was_mute = self.is_mute;
        *self = Self { is_mute: true, ..Self::default() };
        Failure::NoneLeft { is_news: !was_mute }
    }

    /// A voice has said a whole sentence. Returns the one that it took over from, if that is news.
    pub fn succeed(&mut self) -> Option<String> {
        self.is_mute = false;
        self.untold.take()
    }
}

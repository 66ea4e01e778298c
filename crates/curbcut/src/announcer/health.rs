//! Which voices have failed, and so which one is to speak.

use crate::context::Context;
use crate::protocol::Voice;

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
    pub fn voice<'a>(&self, context: &'a Context) -> Option<&'a Voice> {
        context.voices.allowed(&context.profile).find(|voice| !self.failed.contains(&voice.name))
    }

    pub fn fail(&mut self, context: &Context, name: String) -> Failure {
        self.untold.get_or_insert_with(|| name.clone());
        self.failed.push(name);
        if self.failed.len() < MOST_TRIED && self.voice(context).is_some() {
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

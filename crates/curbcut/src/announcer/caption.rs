//! The caption: the last message, and then any sounds that the player has asked to see.

use crate::{Catalogue, Cue, Sound};

#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    message: String,
    /// What this turn has said, as it is to be shown. That may be no words at all.
    new_message: Option<String>,
    /// The captions of the latest sounds.
    sounds: Vec<String>,
    /// Those of this turn's sounds.
    new_sounds: Vec<String>,
    /// What a built-in cue of this turn means, in case nothing else tells.
    cue: Option<String>,
    /// What the host was last given.
    shown: String,
}

impl Caption {
    pub fn add_words(&mut self, words: &Catalogue, text: &str) {
        words.append(self.new_message.get_or_insert_default(), text);
    }

    pub fn set_words(&mut self, text: String) {
        self.new_message = Some(text).filter(|text| !text.is_empty());
    }

    pub fn clear_words(&mut self) {
        self.new_message = Some(String::new());
    }

    pub fn add_sound(&mut self, words: &Catalogue, sound: &Sound) {
        match &sound.caption {
            Some(caption) if self.new_sounds.contains(caption) => {}
            Some(caption) => self.new_sounds.push(caption.clone()),
            // A file's cue is only a stand-in, and says nothing of the file.
            None if sound.file.is_some() => {}
            None => {
                self.cue = meaning(sound.cue).map(|key| words.get(key).into()).or(self.cue.take())
            }
        }
    }

    /// The player has acted since, so those sounds are stale.
    pub fn forget_sounds(&mut self) {
        self.sounds.clear();
    }

    /// Ends a turn. Returns the caption, if it has changed.
    pub fn finish(&mut self, words: &Catalogue) -> Option<String> {
        let message = self.new_message.take();
        let cue = self.cue.take().filter(|_| message.is_none() && self.new_sounds.is_empty());
        self.new_sounds.extend(cue);
        if message.is_some() || !self.new_sounds.is_empty() {
            self.sounds = std::mem::take(&mut self.new_sounds);
        }
        if let Some(message) = message {
            self.message = message;
        }
        // A scan comes here at every step.
        if self.sounds.is_empty() && self.message == self.shown {
            return None;
        }
        let text = self.sounds.iter().fold(self.message.clone(), |before, sound| {
            words.fill("caption", &[("before", &before), ("sound", sound)]).trim().into()
        });
        (text != self.shown).then(|| {
            self.shown.clone_from(&text);
            text
        })
    }
}

/// The key of a cue's caption. The others only go with something that is seen, such as a step.
fn meaning(cue: Cue) -> Option<&'static str> {
    Some(match cue {
        Cue::Refuse => "caption.refuse",
        Cue::Short => "caption.short",
        Cue::Target => "caption.target",
        Cue::Bump => "caption.bump",
        Cue::Undo => "caption.undo",
        Cue::Score => "caption.score",
        Cue::Warn => "caption.warn",
        Cue::Win => "caption.win",
        Cue::Lose => "caption.lose",
        _ => return None,
    })
}

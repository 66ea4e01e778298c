//! The game's own phrases, in the player's language.

use super::{Host, Visit};
use crate::effects;
use crate::status::{Failure, Outcome, c_text};
use curbcut::{Action, Catalogue};
use curbcut_data::{check_tag, look_up};
use std::ffi::c_char;

impl Host {
    /// The engine settles the language as it starts, so it starts again.
    pub fn add_language(&mut self, language: &str, file: &str) -> Outcome {
        check_tag(language).map_err(|problem| Failure::argument(format!("language {problem}")))?;
        let Some(setup) = &self.setup else {
            return Err(Failure::order("give every language before any screen, reply or progress"));
        };
        let words = match self.visit.driver.game_words() {
            Some(words) => {
                let all = words.clone().with_translation(language, file.to_owned());
                all.translated(words.languages()[0])
            }
            None => Catalogue::new(language, file.to_owned()),
        };
        self.about = self.about.clone().words(&words);
        self.visit = Visit::start(&self.about, &self.languages, self.store.entries(), setup);
        self.warn_of_damage();
        Ok(())
    }

    pub fn phrase(&self, key: &str, blanks: Option<&str>) -> Outcome<String> {
        let no_files =
            || Failure::order("the game has no phrases; call curbcut_add_language first");
        let words = self.visit.driver.game_words().ok_or_else(no_files)?;
        look_up(words, key, blanks).map_err(|mistake| Failure::data("blanks", mistake))
    }

    /// Keeps a text until the next poll.
    pub fn lend(&mut self, text: &str) -> *const c_char {
        self.lent_texts.push(c_text(text).into_bytes_with_nul());
        self.lent_texts.last().map_or(c"".as_ptr(), |text| text.as_ptr().cast())
    }

    /// A new engine takes the game to be in its original language, and so would not tell it to go back.
    pub(super) fn tell_of_return_to_original(&mut self, before: Option<Catalogue>) {
        let now = self.visit.driver.game_words().filter(|&now| Some(now) != before.as_ref());
        let original = now.filter(|now| now.language() == now.languages()[0]).cloned();
        self.events.extend(original.map(Action::Language).and_then(effects::of_action));
    }
}

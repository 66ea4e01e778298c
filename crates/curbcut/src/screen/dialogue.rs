//! Lines of story, which the player goes through at their own pace.

use super::check_length;

/// Lines to show one at a time. Give it to [`Screen::dialogue`](super::Screen::dialogue).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Dialogue {
    pub(crate) done: String,
    pub(crate) lines: Vec<(String, String)>,
}

impl Dialogue {
    /// The game gets `done` as a chosen id once the player is past the last line, or has skipped.
    pub fn new(done: impl Into<String>) -> Self {
        Self { done: done.into(), lines: Vec::new() }
    }

    /// Adds a line, which is spoken after its speaker's name.
    pub fn line(mut self, speaker: impl Into<String>, text: impl Into<String>) -> Self {
        self.lines.push((speaker.into(), text.into()));
        self
    }

    /// Adds several, each a speaker and a text.
    pub fn lines(
        self,
        lines: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        lines.into_iter().fold(self, |dialogue, (speaker, text)| dialogue.line(speaker, text))
    }

    pub(super) fn find_mistake(&self) -> Result<(), String> {
        if self.lines.is_empty() || self.lines.iter().any(|(_, text)| text.trim().is_empty()) {
            return Err("its dialogue needs at least one line, and words in each".into());
        }
        self.lines
            .iter()
            .try_for_each(|(speaker, text)| check_length(speaker).and(check_length(text)))
    }
}

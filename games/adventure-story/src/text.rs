//! Finds the words for each part of the story, by its id.

use crate::{Beat, Chapter, Keepsake, Place, Sight, Speaker, Thing};
use curbcut::Catalogue;

/// One paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whose words they are.
    pub speaker: Speaker,
    beat: &'static str,
    /// Its place in the beat, from 1.
    number: usize,
}

impl Line {
    /// Its words, in quotation marks if they are said aloud.
    pub fn text(self, words: &Catalogue) -> String {
        let Self { speaker, beat, number } = self;
        speaker.quote(words, &words.phrase(&format!("beat-{beat}-{number}-{}", speaker.id())))
    }
}

impl Speaker {
    fn id(self) -> &'static str {
        match self {
            Self::Narrator => "narrator",
            Self::Ines => "ines",
            Self::Conductor => "conductor",
            Self::Porter => "porter",
            Self::Tomas => "tomas",
            Self::Marit => "marit",
        }
    }

    /// The name that they speak under.
    pub fn name(self, words: &Catalogue) -> String {
        let person = if self == Self::Narrator { Self::Ines } else { self };
        words.phrase(&format!("speaker-{}", person.id()))
    }

    /// Puts a text in quotation marks, unless it is only told.
    pub fn quote(self, words: &Catalogue, text: &str) -> String {
        match self {
            Self::Narrator => text.into(),
            _ => words.fill("quoted", &[("text", &text)]),
        }
    }

    /// A text after their name.
    pub fn says(self, words: &Catalogue, text: &str) -> String {
        words.fill("line", &[("speaker", &self.name(words)), ("text", &text)])
    }
}

impl Chapter {
    /// Its title.
    pub fn title(&self, words: &Catalogue) -> String {
        words.phrase(&format!("chapter-{}-title", self.id))
    }
}

impl Place {
    /// Its name.
    pub fn name(&self, words: &Catalogue) -> String {
        words.phrase(&format!("place-{}-name", self.id))
    }

    /// What a glance takes in.
    pub fn description(&self, words: &Catalogue) -> String {
        words.phrase(&format!("place-{}-description", self.id))
    }
}

impl Sight {
    /// Its name.
    pub fn name(&self, words: &Catalogue) -> String {
        words.phrase(&format!("sight-{}-name", self.key))
    }

    /// What is said of it.
    pub fn look(&self, words: &Catalogue) -> String {
        words.phrase(&format!("sight-{}-look", self.key))
    }
}

impl Thing {
    /// What using it is called.
    pub fn verb(&self, words: &Catalogue) -> String {
        words.phrase(&self.key_of("verb"))
    }

    /// Its name.
    pub fn name(&self, words: &Catalogue) -> String {
        words.phrase(&self.key_of("name"))
    }

    /// What a look finds.
    pub fn look(&self, words: &Catalogue) -> String {
        words.phrase(&self.key_of("look"))
    }

    /// What a look finds once its `later` beat has happened.
    pub fn later_look(&self, words: &Catalogue) -> String {
        words.phrase(&self.key_of("later"))
    }

    /// What using it comes to before its `noticed` beat.
    pub fn not_yet(&self, words: &Catalogue) -> String {
        words.phrase(&self.key_of("not-yet"))
    }

    /// What using it comes to when no beat does, which may be only a look; for a person, how they greet.
    pub fn idle(&self, words: &Catalogue) -> String {
        let key = self.key_of("idle");
        if words.has(&key) { words.phrase(&key) } else { self.look(words) }
    }

    fn key_of(&self, part: &str) -> String {
        format!("thing-{}-{part}", self.key)
    }
}

impl Keepsake {
    /// Its name.
    pub fn name(&self, words: &Catalogue) -> String {
        words.phrase(&format!("keepsake-{}-name", self.id))
    }

    /// What is said as it is taken in hand.
    pub fn look(&self, words: &Catalogue) -> String {
        words.phrase(&format!("keepsake-{}-look", self.id))
    }
}

impl Beat {
    /// What is told.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let beat = self.id;
        self.speakers.iter().zip(1..).map(move |(&speaker, number)| Line { speaker, beat, number })
    }

    /// A nudge towards it, if the hints ever lead there.
    pub fn hint(&self, words: &Catalogue) -> Option<String> {
        let key = format!("beat-{}-hint", self.id);
        words.has(&key).then(|| words.phrase(&key))
    }

    /// What is said if it is tried too soon, where it `has_reason`.
    pub fn too_soon(&self, words: &Catalogue) -> String {
        words.phrase(&format!("beat-{}-too-soon", self.id))
    }

    /// What a person is asked about, where that is its cause.
    pub fn topic(&self, words: &Catalogue) -> String {
        words.phrase(&format!("beat-{}-topic", self.id))
    }
}

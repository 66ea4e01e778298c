//! The named players of one device, and the carer's word.

use crate::words::is_same_word;
use crate::{Catalogue, Icon, Record};
use siphasher::sip::SipHasher13;

const VERSION: u32 = 1;
const FIRST: &str = "1";

/// What tells a player from the others without reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// The key of its name in the catalogue.
    pub key: &'static str,
    pub icon: Icon,
}

const fn picture(key: &'static str, icon: Icon) -> Picture {
    Picture { key, icon }
}

pub(crate) const PICTURES: [Picture; 18] = [
    picture("player.star", Icon::Star),
    picture("player.moon", Icon::Moon),
    picture("player.heart", Icon::Heart),
    picture("player.sun", Icon::Sun),
    picture("player.leaf", Icon::Leaf),
    picture("player.drop", Icon::Drop),
    picture("player.cat", Icon::Cat),
    picture("player.fish", Icon::Fish),
    picture("player.car", Icon::Car),
    picture("player.boat", Icon::Boat),
    picture("player.flower", Icon::Flower),
    picture("player.rocket", Icon::Rocket),
    picture("player.apple", Icon::Apple),
    picture("player.tree", Icon::Tree),
    picture("player.music", Icon::Music),
    picture("player.crown", Icon::Crown),
    picture("player.flag", Icon::Flag),
    picture("player.house", Icon::Home),
];
/// A player with no stored picture has one of the first few, by their number.
const UNCHOSEN_PICTURES: usize = 6;

impl Picture {
    /// As it is stored.
    pub fn name(self) -> &'static str {
        self.key.trim_start_matches("player.")
    }
}

/// The stored record itself: `current`, `word`, and by each player's number their name under `names`
/// and their picture under `pictures`.
#[derive(Clone, Debug)]
pub(crate) struct Players(pub Record);

impl Default for Players {
    fn default() -> Self {
        Self::from_record(Record::default())
    }
}

impl Players {
    /// A device always has a player.
    pub fn from_record(mut record: Record) -> Self {
        record.set(&["version"], VERSION);
        if record.get(&["names"]).is_none_or(|names| names.fields().is_empty()) {
            record.set(&["names", FIRST], "");
        }
        Self(record)
    }

    pub fn ids(&self) -> Vec<&str> {
        self.0
            .get(&["names"])
            .iter()
            .flat_map(|names| names.fields())
            .map(|(id, _)| id.as_str())
            .collect()
    }

    pub fn current(&self) -> &str {
        let ids = self.ids();
        let current = self.0.text(&["current"]).filter(|id| ids.contains(id));
        current.or(ids.first().copied()).unwrap_or(FIRST)
    }

    /// The first player's keys have no prefix, so someone who plays alone never meets any of this.
    pub fn prefix(&self) -> String {
        Self::prefix_of(self.current())
    }

    pub fn prefix_of(id: &str) -> String {
        if id == FIRST { String::new() } else { format!("player{id}.") }
    }

    pub fn is_first(&self) -> bool {
        self.current() == FIRST
    }

    pub fn name(&self, id: &str, words: &Catalogue) -> String {
        let name = self.0.text(&["names", id]).filter(|_| self.has_name(id));
        name.map_or_else(|| words.fill("player.unnamed", &[("number", &id)]), String::from)
    }

    pub fn has_name(&self, id: &str) -> bool {
        self.0.text(&["names", id]).is_some_and(|name| !name.trim().is_empty())
    }

    pub fn named(&self, name: &str, words: &Catalogue) -> Option<String> {
        // A link to an unnamed player was made in English, whatever language they have now.
        let is_called = |id: &&str| {
            [words, &words.original()].iter().any(|words| is_same_word(&self.name(id, words), name))
        };
        self.ids().into_iter().find(is_called).map(String::from)
    }

    /// Adds a player, with a picture that nobody has if there is one.
    pub fn add(&mut self, id: &str, name: &str) {
        let taken: Vec<_> = self.ids().into_iter().map(|id| self.picture(id)).collect();
        if let Some(free) = PICTURES.iter().find(|picture| !taken.contains(picture)) {
            self.0.set(&["pictures", id], free.name());
        }
        self.0.set(&["names", id], name);
    }

    pub fn without(mut self, id: &str) -> Self {
        self.0.remove(&["names", id]);
        self.0.remove(&["pictures", id]);
        let mut rest = Self::from_record(self.0);
        let current = rest.current().to_owned();
        rest.0.set(&["current"], current);
        rest
    }

    pub fn picture(&self, id: &str) -> Picture {
        let chosen = self.0.text(&["pictures", id]);
        let number = id.parse::<usize>().unwrap_or(1).saturating_sub(1);
        let chosen = PICTURES.into_iter().find(|picture| Some(picture.name()) == chosen);
        chosen.unwrap_or(PICTURES[number % UNCHOSEN_PICTURES])
    }

    pub fn has_word(&self) -> bool {
        self.0.text(&["word"]).is_some()
    }

    pub fn set_word(&mut self, word: &str) {
        self.0.set(&["word"], digest(&word.to_lowercase()));
    }

    /// Until a carer has chosen a word, it is the one in the manual.
    pub fn is_word(&self, text: &str, words: &Catalogue) -> bool {
        match self.0.text(&["word"]) {
            // A stored word may have kept its capitals outside A to Z.
            Some(word) => {
                [text.to_lowercase(), text.to_ascii_lowercase()].iter().any(|it| word == digest(it))
            }
            None => words.data("carers.word").any(|word| is_same_word(word, text)),
        }
    }
}

/// It keeps the word from a glance at storage, and no more. It is given in small letters, since the
/// grid of letters adds capitals of its own.
fn digest(word: &str) -> String {
    format!("{:016x}", SipHasher13::new().hash(word.as_bytes()))
}

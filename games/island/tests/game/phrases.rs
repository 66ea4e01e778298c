//! What a listener understands of a language: they know its phrases, and no wording is written here.

use curbcut::Catalogue;
use curbcut::host::plain;
use curbcut_island::{DESIGNS, Design};

/// More trees than the advice ever asks for.
const MOST_TREES: u32 = 20;

pub enum Advice {
    Cross,
    Build(&'static Design),
    Chop,
    Wait,
}

pub struct Phrases {
    pub game: Catalogue,
    pub engine: Catalogue,
}

impl Phrases {
    pub fn of(language: &str) -> Self {
        let game = curbcut::include_words!("en").translated(language);
        Self { game, engine: Catalogue::built_in().translated(language) }
    }

    pub fn advice_in(&self, heard: &str) -> Option<Advice> {
        let has = |phrase: String| contains(heard, &phrase);
        let advises = |design: &&Design| has(self.about("next-build", design));
        if has(self.game.phrase("how-to-cross")) {
            Some(Advice::Cross)
        } else if let Some(design) = DESIGNS.iter().find(advises) {
            let category = self.game.phrase(design.category);
            let how = self.game.fill("how-to-build", &[("category", &category)]);
            has(how).then_some(Advice::Build(design))
        } else if self.counts_trees(heard, "next-chop") {
            Some(Advice::Chop)
        } else {
            has(self.game.phrase("next-wait")).then_some(Advice::Wait)
        }
    }

    /// Whether the phrase with this key was heard, with any number of trees in it.
    pub fn counts_trees(&self, heard: &str, key: &str) -> bool {
        (1..=MOST_TREES).any(|count| contains(heard, &self.game.fill(key, &[("count", &count)])))
    }

    pub fn about(&self, key: &str, design: &Design) -> String {
        let id = design.id();
        let [name, noun] = ["name", "noun"].map(|form| self.game.phrase(&format!("{form}-{id}")));
        self.game.fill(key, &[("id", &id), ("name", &name), ("noun", &noun)])
    }
}

/// By letters and digits alone, since speech is cut into sentences and has no marks.
pub fn contains(heard: &str, phrase: &str) -> bool {
    let letters = |text: &str| plain(text).replace(|it: char| !it.is_alphanumeric(), "");
    letters(heard).contains(&letters(phrase))
}

/// Whether the sentence is this label, alone or with a value after it.
pub fn names(sentence: &str, label: &str) -> bool {
    let rest = sentence.strip_prefix(&*plain(label));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([',', '،', '、']))
}

//! All text comes from the language files, which are whole and have no mistakes.

use crate::check::choices::NAME;
use crate::check::examiner::Examiner;
use crate::check::finding::{BAD_PHRASE, MISSING_PHRASE, UNTRANSLATED};
use crate::host::Effect;
use crate::testing::{Sim, plain_texts};
use crate::words::{PSEUDO_LANGUAGE, tags};
use crate::{Catalogue, Game};

const MOST_KEYS_NAMED: usize = 10;

impl<G: Game + Clone> Examiner<'_, G> {
    /// A translation may be unfinished, unless its language is the one being checked.
    pub fn check_files(&mut self, sim: &Sim<G>) {
        let own = self.plan.game.about().words;
        for words in
            own.iter().flat_map(|all| all.languages().into_iter().map(|it| all.translated(it)))
        {
            let file = format!("{}.ftl", words.language());
            for mistake in words.mistakes() {
                let problem = format!("{file}, line {}: {}.", mistake.line(), mistake.problem());
                self.report(BAD_PHRASE, sim, ("", &problem), problem.clone());
            }
        }
        let Some(language) = self.plan.language.as_deref() else { return };
        let files = own.map(|words| ("The game", words));
        for (owner, words) in files.into_iter().chain([("The engine", Catalogue::built_in())]) {
            if let Some(lack) = lack(&words, language) {
                self.report(MISSING_PHRASE, sim, ("", owner), format!("{owner} {lack}."));
            }
        }
    }

    /// Every phrase of the made-up language is accented, so a plain word came from somewhere else.
    pub fn check_translated(&mut self, sim: &Sim<G>, effects: &[Effect]) {
        if sim.profile().language.as_deref() != Some(PSEUDO_LANGUAGE) {
            return;
        }
        for (word, text) in plain_texts(sim.view(), effects) {
            if !word.eq_ignore_ascii_case(NAME) {
                let problem = format!("\"{word}\" in \"{text}\" is from no language file.");
                self.report(UNTRANSLATED, sim, (&sim.engine().top_screen().id, ""), problem);
            }
        }
    }
}

fn lack(all: &Catalogue, language: &str) -> Option<String> {
    let words = all.translated(language);
    if !tags::are_alike(words.language(), language) {
        return Some(format!("has no file for \"{language}\""));
    }
    let missing = words.missing();
    let (named, others) = missing.split_at(missing.len().min(MOST_KEYS_NAMED));
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    (!named.is_empty())
        .then(|| format!("lacks, in {}.ftl: {}{more}", words.language(), named.join(", ")))
}

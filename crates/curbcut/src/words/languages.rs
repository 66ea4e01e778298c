//! The languages that a player can choose from, and which of them their device prefers.

use super::{Catalogue, pseudo, tags};
use crate::About;
use std::sync::Arc;

/// What a host knows of languages. A [`Catalogue`] of the engine's phrases converts to this, and
/// then offers each language that it has.
#[derive(Clone, Debug, Default)]
pub struct Languages {
    shell: Catalogue,
    /// The game's own phrases, with whatever has been fetched.
    game: Option<Catalogue>,
    /// The language of a game that has no files.
    stated: Option<String>,
    lists: Arc<Lists>,
    keeps_marks: bool,
}

#[derive(Clone, Debug, Default)]
struct Lists {
    /// Each tag and its name, for those that the host has yet to fetch.
    on_request: Vec<(String, String)>,
    /// The game's fetched files, until the game is known.
    game_files: Vec<(String, String)>,
    preferred: Vec<String>,
}

impl From<Catalogue> for Languages {
    fn from(shell: Catalogue) -> Self {
        Self { shell, ..Self::default() }
    }
}

impl Languages {
    /// Offers every translation that Curbcut has too. That adds them all to the program, so a web
    /// page should [`offer`](Self::offer) them instead.
    pub fn with_built_in(self) -> Self {
        let all = Catalogue::built_in().with_all_of(&self.shell);
        Self { shell: all.translated(self.shell.language()), ..self }
    }

    /// Offers a language, under its own name, whose files the host can
    /// [fetch](crate::host::Effect::FetchLanguage).
    pub fn offer(mut self, language: &str, name: &str) -> Self {
        if let Some(tag) = tags::tidied(language) {
            Arc::make_mut(&mut self.lists).on_request.push((tag, name.into()));
        }
        self
    }

    /// Takes the files of a language that was fetched: the engine's phrases, and the game's. A host
    /// that does this for the [`wanted`](crate::host::Driver::wanted_language) one before it starts
    /// spares the player a start in another language.
    pub fn fetched(mut self, language: &str, shell: Option<String>, game: Option<String>) -> Self {
        let lists = Arc::make_mut(&mut self.lists);
        lists.on_request.retain(|(tag, _)| !tag.eq_ignore_ascii_case(language));
        // The program's own translation stays.
        if let Some(text) = shell.filter(|_| self.shell.language() != language) {
            self.shell = self.shell.with_translation(language, text);
        }
        match (self.game.take(), game) {
            (Some(words), Some(text)) => self.game = Some(words.with_translation(language, text)),
            (None, Some(text)) => lists.game_files.push((language.into(), text)),
            (words, None) => self.game = words,
        }
        self
    }

    /// The device's language tags, the most wanted first. A player who has not chosen gets the
    /// first of them that is on offer.
    pub fn prefer(mut self, languages: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Arc::make_mut(&mut self.lists).preferred = languages.into_iter().map(Into::into).collect();
        self
    }

    /// Leaves in each text the marks of where its language changes, for a host that passes all of
    /// them through [`runs`](crate::host::runs) or [`plain`](crate::host::plain).
    pub fn keep_marks(self) -> Self {
        Self { keeps_marks: true, ..self }
    }

    pub(crate) fn keeps_marks(&self) -> bool {
        self.keeps_marks
    }

    pub(crate) fn for_game(mut self, about: &About) -> Self {
        let files = std::mem::take(&mut Arc::make_mut(&mut self.lists).game_files);
        let add = |words: Catalogue, (tag, text): (String, _)| words.with_translation(&tag, text);
        let game = about.words.clone().map(|words| files.into_iter().fold(words, add));
        Self { game, stated: about.language.clone(), ..self }
    }

    /// The tag of each language, in an order that is the same for everyone, with English first.
    pub(crate) fn tags(&self) -> Vec<&str> {
        let on_request = self.lists.on_request.iter().map(|(tag, _)| tag.as_str());
        let of_game = self.game.iter().flat_map(Catalogue::languages);
        let mut all: Vec<_> = self.shell.languages().into_iter().chain(of_game).collect();
        all.extend(on_request);
        all.sort_by_key(|&tag| (tag != "en", tag));
        all.dedup();
        all
    }

    /// What the language calls itself, marked as being in it.
    pub(crate) fn name(&self, language: &str) -> String {
        if language == pseudo::TAG {
            return pseudo::transform("Test").into();
        }
        let on_request = self.lists.on_request.iter().find(|(tag, _)| tag == language);
        let mut catalogues = std::iter::once(&self.shell).chain(&self.game);
        let own = catalogues.find(|words| words.languages().contains(&language));
        let name = on_request.map(|(_, name)| name.clone());
        let name = name.or_else(|| Some(own?.translated(language).name()));
        super::in_language(language, name.as_deref().unwrap_or(language))
    }

    /// The language on offer that is closest to this tag.
    pub(crate) fn closest(&self, language: &str) -> Option<&str> {
        let (all, language) = (self.tags(), language.trim());
        let exact = |tag: &&str| tag.eq_ignore_ascii_case(&language.replace('_', "-"));
        let alike = |tag: &&str| tags::are_alike(tag, language);
        let exact = all.iter().copied().chain([pseudo::TAG]).find(exact);
        exact.or_else(|| all.iter().copied().find(alike))
    }

    /// The language for a player who has made this choice, or none.
    pub(crate) fn wanted(&self, choice: Option<&str>) -> &str {
        // A program that brings its own translation is meant for those who speak it.
        let own = Some(self.shell.language()).filter(|own| *own != "en");
        let device = self.lists.preferred.iter().map(String::as_str);
        let of_game = self.game.as_ref().map(Catalogue::language).or(self.stated.as_deref());
        let mut wishes = choice.into_iter().chain(own).chain(device).chain(of_game);
        wishes.find_map(|wish| self.closest(wish)).unwrap_or("en")
    }

    pub(crate) fn may_lack_files(&self) -> bool {
        !self.lists.on_request.is_empty()
    }

    /// Whether its files are here.
    pub(crate) fn is_ready(&self, language: &str) -> bool {
        self.lists.on_request.iter().all(|(tag, _)| tag != language)
    }

    /// The language to start in, which needs no fetching.
    pub(crate) fn first(&self) -> &str {
        self.shell.language()
    }

    /// The engine's phrases in this language, and the game's if it has files.
    pub(crate) fn words(&self, language: &str) -> (Catalogue, Option<Catalogue>) {
        let game = self.game.as_ref().map(|words| words.translated(language));
        let of_game = game.as_ref().map(Catalogue::language).or(self.stated.as_deref());
        (self.shell.translated(language).among(of_game.unwrap_or(self.shell.language())), game)
    }
}

//! Puts the player's language in force in every part, once the host has its files.

use super::Engine;
use crate::facts::Arrival;
use crate::protocol::Effect;
use crate::request::Announcement;
use crate::words::tags;
use crate::{Action, Catalogue};

/// More would bury the console.
const MISTAKES_TOLD: usize = 20;

impl Engine {
    /// The profile's language, if its files are not here.
    pub fn lacking_language(&self) -> Option<&str> {
        let languages = &self.context.languages;
        let wanted = || languages.wanted(self.context.profile.language.as_deref());
        languages.may_lack_files().then(wanted).filter(|wanted| !languages.is_ready(wanted))
    }

    pub(super) fn fetch_language(&mut self) {
        let lacking = self.lacking_language().map(String::from);
        if lacking != self.fetching {
            self.effects.extend(lacking.clone().map(Effect::FetchLanguage));
            self.fetching = lacking;
        }
    }

    /// Returns whether that changed the language.
    pub(super) fn follow_language(&mut self) -> bool {
        let languages = &self.context.languages;
        let wanted = languages.wanted(self.context.profile.language.as_deref());
        let changes = wanted != self.context.language && languages.is_ready(wanted);
        if changes {
            self.use_language(wanted.to_owned());
        }
        changes
    }

    pub(super) fn use_language(&mut self, language: String) {
        let context = &mut self.context;
        let (words, game_words) = context.languages.words(&language);
        self.effects.extend([&words].into_iter().chain(&game_words).flat_map(faults_of));
        if let Some(new) = game_words.as_ref().filter(|_| game_words != context.game_words) {
            // It goes first, so that the game answers all else in the new language.
            self.actions.retain(|action| !matches!(action, Action::Language(_)));
            self.actions.push_front(Action::Language(new.clone()));
        }
        if let Some(title) = game_words.as_ref().and_then(|words| words.find("title")) {
            context.about.title = title.into();
        }
        context.voices = context.voices.for_language(&language, &context.profile);
        context.is_right_to_left = tags::is_right_to_left(&language);
        (context.language, context.words, context.game_words) = (language, words, game_words);
        self.announcer.follow_language(&self.context);
        self.widgets.follow_language(&self.context);
    }

    pub(super) fn take_language(
        &mut self,
        language: &str,
        shell: Option<String>,
        game: Option<String>,
    ) {
        let languages = std::mem::take(&mut self.context.languages);
        self.context.languages = languages.fetched(language, shell, game);
        if self.follow_language() {
            self.announce(Announcement::PlayerActed);
            self.rebuild();
            self.announce(Announcement::Arrived(Some(Arrival::New)));
        }
        let mut requests = self.address.settle_language(&self.context, false);
        requests.append(self.shell.language_arrived(&self.context, language));
        self.run(requests);
    }

    pub(super) fn give_up_language(&mut self) {
        self.shell.forget_awaited_language();
        let requests = self.address.settle_language(&self.context, true);
        self.run(requests);
        self.announce(Announcement::Warning("languages.failed"));
    }
}

fn faults_of(words: &Catalogue) -> impl Iterator<Item = Effect> {
    let language = words.language();
    let mistakes = words.mistakes().iter().take(MISTAKES_TOLD);
    mistakes.map(move |mistake| Effect::Fault(format!("language \"{language}\": {mistake}")))
}

//! Changes the language: the player's own, another player's, or that of a carer's pages.

use super::trial::Subject;
use super::{Shell, carers};
use crate::context::Context;
use crate::operation::Page;
use crate::profile::Profile;
use crate::protocol::Effect;
use crate::request::{Change, Request, Requests};

/// Another language's voice gets through Latin letters somehow, but passes over other scripts. A
/// player who listens could not find their way back.
fn would_be_silent(context: &Context, language: &str) -> bool {
    let is_latin = context.languages.name(language).contains(|it: char| it.is_ascii_alphabetic());
    context.profile.is_voiced() && context.voices.has_none_in(language) && !is_latin
}

impl Shell {
    /// Closes the list of languages, and takes this one up. If its files are not here, the list
    /// stays open until they are.
    pub(super) fn set_language(
        &mut self,
        context: &Context,
        language: String,
        by_switch: bool,
    ) -> Requests {
        self.awaited_language = None;
        if by_switch && !self.has_carer() && would_be_silent(context, &language) {
            let mut requests = Requests::new();
            requests.refuse(context.phrase("languages.voiceless"));
            return requests;
        }
        if !context.languages.is_ready(&language) {
            self.awaited_language = Some((language.clone(), by_switch));
            let mut requests = Requests::of(Effect::FetchLanguage(language));
            requests.notice("languages.loading");
            return requests;
        }
        let mut requests = Requests::of(Request::CloseTop);
        let language = Some(language);
        if self.subject().is_some() {
            requests
                .append(carers::save(Profile { language, ..context.subject_profile().clone() }));
        } else if self.has_carer() {
            self.set_carers_language(language);
        } else {
            let before = Box::new(context.profile.clone());
            let by_switch = by_switch && language.as_ref() != Some(&context.language);
            requests.apply(Profile { language, ..context.profile.clone() });
            requests.push(Request::ConfirmLanguage { before, by_switch });
        }
        requests
    }

    /// The new language is in force. A switch player must show that they understand it.
    pub fn confirm_language(
        &mut self,
        context: &Context,
        before: Profile,
        by_switch: bool,
    ) -> Requests {
        let name = context.languages.name(&context.language);
        let change = context.words.pair(context.words.get("languages"), &name);
        if by_switch {
            let (before, profile) = ((before, self.depth()), context.profile.clone());
            return self.start_trial_from(context, before, (profile, change), Subject::Language);
        }
        let mut requests = Requests::new();
        if !self.keep_language_for_first_run(context) {
            requests.push(Change::SaveProfile);
        }
        requests.push(Request::ReportChange(change));
        requests
    }

    /// Goes on with a choice that was waiting for these files, if the player still is.
    pub fn language_arrived(&mut self, context: &Context, language: &str) -> Requests {
        let awaited = self.awaited_language.take_if(|(awaited, _)| awaited == language);
        match awaited.filter(|_| self.top() == Some(&Page::Languages)) {
            Some((language, by_switch)) => {
                let mut requests = Requests::new();
                requests.player_acted();
                requests.append(self.set_language(context, language, by_switch));
                requests
            }
            None => Requests::new(),
        }
    }

    pub fn forget_awaited_language(&mut self) {
        self.awaited_language = None;
    }
}

//! The page's address: follows a set-up link, and keeps the game's own parameter up to date.

use crate::context::Context;
use crate::profile::Profile;
use crate::profile::settings::{SCAN, SCHEME, SPEECH};
use crate::protocol::Effect;
use crate::request::{Change, Request, Requests};
use crate::{Action, Screen};

const PLAYER: &str = "player";
const LANGUAGE: &str = "lang";

#[derive(Clone, Debug, Default)]
pub(crate) struct Address {
    /// The names of the parameters that went to the game.
    followed: Vec<String>,
    /// The player's own language, while the files of the link's have yet to come.
    replaced_language: Option<Option<String>>,
}

impl Address {
    /// The id of the player that the link names, if it names one.
    pub fn player(context: &Context, link: &[(String, String)]) -> (Option<String>, Requests) {
        let mut requests = Requests::new();
        let Some((name, value)) = link.iter().find(|(name, _)| name == PLAYER) else {
            return (None, requests);
        };
        requests.push(removal(name));
        let id = context.players.named(value, &context.words);
        if id.is_none() {
            requests.warn(complaint(context, name, value));
        }
        (id, requests)
    }

    /// The language that the link asks for, if it is on offer.
    pub fn language(context: &Context, link: &[(String, String)]) -> Option<String> {
        let (_, value) = link.iter().find(|(name, _)| name == LANGUAGE)?;
        context.languages.closest(value).map(String::from)
    }

    /// Puts the link's language in force, before anything is said.
    pub fn take_language(
        &mut self,
        context: &Context,
        link: &[(String, String)],
        has_profile: bool,
    ) -> Requests {
        let mut requests = Requests::new();
        if let Some(language) = Self::language(context, link) {
            if has_profile && !context.languages.is_ready(&language) {
                self.replaced_language = Some(context.profile.language.clone());
            }
            requests.apply(Profile { language: Some(language), ..context.profile.clone() });
        }
        requests
    }

    /// Takes the link's settings into the profile, and gives the game its other parameters.
    /// Returns whether it has named a scheme.
    pub fn follow(
        &mut self,
        context: &Context,
        link: &[(String, String)],
        is_newcomer: bool,
        is_scheme_unknown: bool,
    ) -> (bool, Requests) {
        let (mut requests, mut complaints) = (Requests::new(), String::new());
        let (old, mut profile) = (&context.profile, context.profile.clone());
        let (mut sets_up, mut names_scheme) = (false, false);
        for (name, value) in link.iter().filter(|(name, _)| name != PLAYER) {
            if name == LANGUAGE {
                requests.push(removal(name));
                match Self::language(context, link) {
                    Some(language) => (profile.language, sets_up) = (Some(language), true),
                    None => context.words.append(&mut complaints, &complaint(context, name, value)),
                }
                continue;
            }
            let Some(setting) = [SCHEME, SCAN, SPEECH].into_iter().find(|it| it.key == name) else {
                self.followed.push(name.clone());
                requests.push(Action::Link { name: name.clone(), value: value.clone() });
                continue;
            };
            requests.push(removal(name));
            if let Some(value) = setting.parse(value.trim()) {
                setting.set(&mut profile, value);
                sets_up = true;
                names_scheme |= setting == SCHEME;
            } else {
                context.words.append(&mut complaints, &complaint(context, name, value));
            }
        }

        if !is_newcomer && old.scans() && profile.scheme != old.scheme {
            let change = SCHEME.describe_change(SCHEME.get(&profile), &context.words);
            requests.change_profile(profile, change, true);
        } else if sets_up {
            profile.scheme_unknown = is_scheme_unknown && !names_scheme;
            requests.apply(profile);
            requests.push(Change::SaveProfile);
        }
        requests.warn(complaints);
        (names_scheme, requests)
    }

    /// A language's files have come, or failed to. A link to one that cannot be had must not cost
    /// the player the one that works.
    pub fn settle_language(&mut self, context: &Context, has_failed: bool) -> Requests {
        let mut requests = Requests::new();
        if let Some(language) = self.replaced_language.take().filter(|_| has_failed) {
            requests.apply(Profile { language, ..context.profile.clone() });
            requests.push(Change::SaveProfile);
        }
        requests
    }

    /// Keeps the address in step with the game's next screen.
    pub fn follow_screen(&mut self, context: &Context, screen: &Screen) -> Requests {
        let mut requests = Requests::new();
        let (old, new) = (&context.screen.link, &screen.link);
        // The parameters that led here give way to the screen's own.
        for name in self.followed.drain(..) {
            if new.as_ref().is_some_and(|(own, _)| *own != name) {
                requests.push(removal(&name));
            }
        }
        if old == new {
            return requests;
        }
        if let Some((name, _)) = old
            && new.as_ref().is_none_or(|(new, _)| new != name)
        {
            requests.push(removal(name));
        }
        if let Some((name, value)) = new.clone() {
            requests.push(Effect::Link { name, value: Some(value) });
        }
        requests
    }
}

fn removal(name: &str) -> Request {
    Effect::Link { name: name.into(), value: None }.into()
}

fn complaint(context: &Context, name: &str, value: &str) -> String {
    let value: String = value.chars().take(40).collect();
    context.words.fill("bad-link", &[("name", &name), ("value", &value)])
}

#[cfg(test)]
mod tests {
    use super::Address;
    use crate::context::Context;
    use crate::profile::Scheme;
    use crate::request::Change;
    use crate::{Action, Screen};

    fn follow(link: &[(&str, &str)]) -> (bool, crate::request::Requests) {
        let context = Context::of(Scheme::Direct, Screen::new("title", "Title"));
        let link: Vec<_> = link.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Address::default().follow(&context, &link, true, true)
    }

    #[test]
    fn settings_go_to_the_profile_and_the_rest_to_the_game() {
        let (is_set_up, requests) = follow(&[("scheme", "two-switch"), ("level", "3")]);
        assert!(is_set_up && requests.has(Change::SaveProfile));
        assert!(requests.has(Action::Link { name: "level".into(), value: "3".into() }));
    }

    #[test]
    fn a_misspelt_scheme_is_no_scheme_but_the_rest_is_saved() {
        let (names_scheme, requests) = follow(&[("scheme", "one-swich"), ("scan", "3000")]);
        assert!(!names_scheme && requests.has(Change::SaveProfile));
    }
}

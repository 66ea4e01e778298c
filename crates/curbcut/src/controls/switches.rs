//! The one filter that cleans every switch of bounce, double presses and overlap.

use super::Source;
use crate::Millis;
use crate::profile::Switch;

/// A gap shorter than this is contact chatter.
const CHATTER: Millis = 30;

/// One physical press, whether or not it counts.
#[derive(Clone, Debug)]
struct Contact {
    switch: Switch,
    sources: Vec<Source>,
    /// When the last source let go. The press is over only once the gap has outlasted chatter.
    opened: Option<Millis>,
    counts: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SwitchFilter {
    contacts: Vec<Contact>,
    ignored_until: Millis,
}

impl SwitchFilter {
    /// Returns whether a press that counts has begun.
    pub fn press(&mut self, now: Millis, source: Source, switch: Switch) -> bool {
        if let Some(contact) = self.contacts.iter_mut().find(|contact| contact.switch == switch) {
            contact.opened = None;
            contact.sources.push(source);
            return false;
        }
        let counts =
            now >= self.ignored_until && !self.contacts.iter().any(|contact| contact.counts);
        self.contacts.push(Contact { switch, sources: vec![source], opened: None, counts });
        counts
    }

    pub fn absorb(&mut self, source: Source, switch: Switch) {
        self.contacts = vec![Contact { switch, sources: vec![source], opened: None, counts: true }];
    }

    pub fn release(&mut self, now: Millis, source: &Source) {
        for contact in self.contacts.iter_mut().filter(|contact| contact.sources.contains(source)) {
            contact.sources.retain(|held| held != source);
            contact.opened = contact.sources.is_empty().then_some(now);
        }
    }

    /// Drops the presses that these sources hold. Returns whether one of them counted.
    pub fn cancel(&mut self, is_lost: impl Fn(&Source) -> bool) -> bool {
        let is_hit = |contact: &Contact| contact.sources.iter().any(&is_lost);
        let counted = self.contacts.iter().any(|contact| contact.counts && is_hit(contact));
        self.contacts.retain(|contact| !is_hit(contact));
        counted
    }

    /// Whether the press that counts is down at this very moment.
    pub fn is_down(&self) -> bool {
        self.contacts.iter().any(|contact| contact.counts && contact.opened.is_none())
    }

    pub fn ignored_until(&self) -> Millis {
        self.ignored_until
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.contacts
            .iter()
            .filter_map(|contact| contact.opened)
            .min()
            .map(|opened| opened + CHATTER)
    }

    /// Ends the presses whose gaps have outlasted chatter. Returns when the one that counted came up.
    pub fn settle(&mut self, now: Millis, lockout: Millis) -> Option<Millis> {
        let ended_at = |contact: &Contact| contact.opened.filter(|opened| opened + CHATTER <= now);
        let at = self.contacts.iter().filter(|contact| contact.counts).find_map(ended_at);
        self.contacts.retain(|contact| ended_at(contact).is_none());
        self.ignored_until = at? + lockout;
        at
    }
}

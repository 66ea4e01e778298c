//! A nudge at first, and the very step when it is asked for again.

use super::Adventure;
use curbcut::Reply;
use curbcut_adventure_story::{Beat, Cause, KEEPSAKES, Place, Thing};

impl Adventure {
    pub(super) fn hint(&mut self) -> Reply {
        let Some(beat) = self.progress.open().next() else { return Reply::new() };
        if beat.cause == Cause::Hint {
            return self.tell(beat);
        }
        let is_first = self.hinted.replace(beat.id) != Some(beat.id);
        let nudge = beat.hint(&self.words).filter(|_| is_first);
        let hint = nudge.or_else(|| self.next_step(beat));
        hint.map_or_else(Reply::new, |hint| Reply::new().hint(hint))
    }

    /// The thing that a beat is set off at, and where that is.
    fn site_of(&self, beat: &Beat) -> Option<(&'static Place, &'static Thing)> {
        self.progress.chapter().find(beat.cause.thing()?)
    }

    /// In the words of the buttons that it takes.
    fn next_step(&self, beat: &Beat) -> Option<String> {
        let (place, thing) = self.site_of(beat)?;
        let way = self.progress.place.things.iter().find(|it| it.leads_to == Some(place.id));
        let wanted = KEEPSAKES.iter().find(|it| beat.cause == Cause::With(it.id, thing.id));
        let step = |key: &str, thing: &Thing| {
            let (verb, name) = (self.verb_for(thing), thing.name(&self.words));
            self.words.fill(key, &[("verb", &verb), ("name", &name), ("thing", &thing.id)])
        };
        Some(match (way, wanted, beat.cause) {
            (Some(way), ..) => step("step-use", way),
            (_, _, Cause::Look(_)) => step("step-look", thing),
            (_, Some(it), _) if wanted != self.progress.hand => self.phrase_about("step-hold", it),
            (_, None, _) if self.progress.hand.is_some() => self.words.phrase("step-put-away"),
            _ => step("step-use", thing),
        })
    }

    /// Whether a thing has a part in what can happen next, or leads to one that has.
    pub(super) fn matters(&self, thing: &Thing) -> bool {
        let mut sites = self.progress.open().filter_map(|beat| self.site_of(beat));
        sites.any(|(place, it)| it.id == thing.id || thing.leads_to == Some(place.id))
    }

    pub(super) fn verb_for(&self, thing: &Thing) -> String {
        let Some(held) = self.progress.hand.filter(|_| thing.leads_to.is_none()) else {
            return thing.verb(&self.words);
        };
        let key = if thing.speaker.is_some() { "give-to" } else { "use-on" };
        self.words.fill(key, &[("keepsake", &held.id), ("thing", &thing.id)])
    }
}

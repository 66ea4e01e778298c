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
        match self.hinted.replace(beat.id) == Some(beat.id) {
            true => Reply::new().hint(self.next_step(beat)),
            false => Reply::new().hint(beat.hint),
        }
    }

    /// The thing that a beat is set off at, and where that is.
    fn site_of(&self, beat: &Beat) -> Option<(&'static Place, &'static Thing)> {
        self.progress.chapter().find(beat.cause.thing()?)
    }

    /// In the words of the buttons that it takes.
    fn next_step(&self, beat: &Beat) -> String {
        let Some((place, thing)) = self.site_of(beat) else { return beat.hint.into() };
        let way = self.progress.place.things.iter().find(|it| it.leads_to == Some(place.id));
        let wanted = KEEPSAKES.iter().find(|it| beat.cause == Cause::With(it.id, thing.id));
        match (way, wanted, beat.cause) {
            (Some(way), ..) => format!("{} {}.", way.verb, way.name),
            (_, _, Cause::Look(_)) => format!("Look at {}.", thing.name),
            (_, Some(it), _) if wanted != self.progress.hand => {
                format!("Choose Bag, then {}.", it.name)
            }
            (_, None, _) if self.progress.hand.is_some() => "Choose Put Away.".into(),
            _ => format!("{} {}.", self.verb_for(thing), thing.name),
        }
    }

    /// Whether a thing has a part in what can happen next, or leads to one that has.
    pub(super) fn matters(&self, thing: &Thing) -> bool {
        let mut sites = self.progress.open().filter_map(|beat| self.site_of(beat));
        sites.any(|(place, it)| it.id == thing.id || thing.leads_to == Some(place.id))
    }

    pub(super) fn verb_for(&self, thing: &Thing) -> &'static str {
        match self.progress.hand.filter(|_| thing.leads_to.is_none()) {
            Some(_) if thing.speaker.is_some() => "Give it to",
            Some(_) => "Use it on",
            None => thing.verb,
        }
    }
}

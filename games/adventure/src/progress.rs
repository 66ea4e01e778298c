//! How far the story has got.

use curbcut::Record;
use curbcut_adventure_story::{
    Beat, CHAPTERS, Cause, Chapter, KEEPSAKES, Keepsake, Place, Thing, beats,
};

/// One moment of the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// From 0.
    pub(crate) chapter: usize,
    pub(crate) place: &'static Place,
    /// This chapter's beats that have happened. Those of earlier chapters all have.
    pub(crate) done: Vec<&'static str>,
    pub(crate) hand: Option<&'static Keepsake>,
    /// The beat whose lines are on the screen.
    pub(crate) telling: Option<&'static Beat>,
}

impl Progress {
    pub(crate) fn start_of(chapter: usize) -> Self {
        let Chapter { places, beats, .. } = CHAPTERS[chapter];
        let (place, first) = (&places[0], &beats[0]);
        Self { chapter, place, done: vec![first.id], hand: None, telling: Some(first) }
    }

    pub(crate) fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    /// Whether the beat with this id has happened.
    pub fn has(&self, beat: &str) -> bool {
        let mut earlier = CHAPTERS[..self.chapter].iter().flat_map(|chapter| chapter.beats);
        self.done.contains(&beat) || earlier.any(|each| each.id == beat)
    }

    /// Whether a thing has come, and has not yet gone.
    pub fn shows(&self, thing: &Thing) -> bool {
        thing.after.is_none_or(|beat| self.has(beat)) && !thing.until.is_some_and(|it| self.has(it))
    }

    /// Whether the story has drawn attention to a thing.
    pub(crate) fn has_noticed(&self, thing: &Thing) -> bool {
        thing.noticed.is_none_or(|beat| self.is_past(beat))
    }

    /// Whether a beat has happened, or the player has done all that it would have led to.
    fn is_past(&self, id: &str) -> bool {
        let mut led_to =
            self.chapter().beats.iter().filter(|it| it.follows.contains(&id)).peekable();
        self.has(id) || led_to.peek().is_some() && led_to.all(|beat| self.has(beat.id))
    }

    /// How many beats the player has brought about in this chapter.
    pub(crate) fn steps(&self) -> usize {
        self.done.len() - 1
    }

    /// Whether nothing has been done yet in the whole story.
    pub(crate) fn is_at_start(&self) -> bool {
        self.chapter == 0 && self.steps() == 0
    }

    pub(crate) fn is_finished(&self) -> bool {
        let has_ended = self.chapter().beats.iter().any(|beat| beat.is_last && self.has(beat.id));
        has_ended && self.telling.is_none()
    }

    pub(crate) fn bag(&self) -> impl Iterator<Item = &'static Keepsake> {
        KEEPSAKES.iter().filter(|it| self.has(it.after) && !self.has(it.until))
    }

    pub(crate) fn is_ready(&self, beat: &Beat) -> bool {
        beat.needs.iter().all(|need| self.has(need))
    }

    /// The beats that have yet to happen, whether they are ready or not.
    pub(crate) fn to_come(&self) -> impl Iterator<Item = &'static Beat> {
        self.chapter().beats.iter().filter(|beat| !self.has(beat.id))
    }

    /// The beats that the story leads to next. A player may bring about others that are ready.
    pub(crate) fn open(&self) -> impl Iterator<Item = &'static Beat> {
        self.to_come().filter(|beat| {
            let is_next = !self.is_past(beat.id) && beat.follows.iter().all(|it| self.is_past(it));
            is_next && self.is_ready(beat) && !matches!(beat.cause, Cause::Ask(..))
        })
    }

    /// As a list of one, which is written whole, so that two tabs cannot mix two moments.
    pub(crate) fn to_record(&self) -> Record {
        let mut record = Record::default();
        record.set(&["place"], self.place.id);
        record.set(&["done"], self.done.iter().map(|&id| id.into()).collect::<Vec<Record>>());
        record.set(&["hand"], self.hand.map_or("", |it| it.id));
        record.set(&["telling"], self.telling.map_or("", |beat| beat.id));
        vec![record].into()
    }

    pub(crate) fn from_record(record: &Record) -> Result<Self, String> {
        let text = |name: &str| record.text(&[name]).unwrap_or_default();
        let mut places = CHAPTERS
            .iter()
            .enumerate()
            .flat_map(|(chapter, each)| each.places.iter().map(move |place| (chapter, place)));
        let (chapter, place) = places
            .find(|(_, place)| place.id == text("place"))
            .ok_or_else(|| format!("the story has no place \"{}\"", text("place")))?;

        let mut progress = Self { place, ..Self::start_of(chapter) };
        for id in record.list(&["done"]).iter().map(|id| id.text(&[]).unwrap_or_default()) {
            let beat = CHAPTERS[chapter].beats.iter().find(|beat| beat.id == id);
            let beat = beat.filter(|beat| progress.is_ready(beat));
            let beat = beat.ok_or_else(|| format!("\"{id}\" cannot have happened by then"))?;
            if !progress.has(id) {
                progress.done.push(beat.id);
            }
        }
        let hand = progress.bag().find(|it| it.id == text("hand"));
        progress.hand = hand;
        progress.telling =
            beats().find(|beat| beat.id == text("telling") && progress.done.contains(&beat.id));
        // A chapter that has ended has nothing left to do in it.
        if progress.is_finished() && chapter + 1 < CHAPTERS.len() {
            return Ok(Self::start_of(chapter + 1));
        }
        Ok(progress)
    }
}

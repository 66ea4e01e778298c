//! What a story is made of. Its words are in the language files, under keys made from these ids.

/// A part of the story that can be begun afresh.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Unique in the story.
    pub id: &'static str,
    /// Where it happens. It starts in the first.
    pub places: &'static [Place],
    /// What is in view, and has no part in the story.
    pub scenery: &'static [Sight],
    /// What can happen, in an order that it can happen in. The first happens by itself.
    pub beats: &'static [Beat],
}

/// What one shot of the camera shows.
#[derive(Debug, PartialEq, Eq)]
pub struct Place {
    /// Unique in the story.
    pub id: &'static str,
    /// What is there.
    pub things: &'static [Thing],
}

/// A piece of scenery.
#[derive(Debug, PartialEq, Eq)]
pub struct Sight {
    /// Unique in its chapter. The same object has the same id in every chapter.
    pub id: &'static str,
    /// The middle of its phrases' keys, which is unique in the story.
    pub(crate) key: &'static str,
}

/// An object, a person, or somewhere to walk to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    /// Unique in its chapter.
    pub id: &'static str,
    /// The middle of its phrases' keys, which is unique in the story.
    pub(crate) key: &'static str,
    /// The beat that changes what a look finds.
    pub later: Option<&'static str>,
    /// The beat that brings it, if it is not there from the start.
    pub after: Option<&'static str>,
    /// The beat that draws attention to it.
    pub noticed: Option<&'static str>,
    /// The beat that takes it away.
    pub until: Option<&'static str>,
    /// The place that it leads to.
    pub leads_to: Option<&'static str>,
    /// Who it is, if it is a person.
    pub speaker: Option<Speaker>,
}

/// Something that can be in the bag.
#[derive(Debug, PartialEq, Eq)]
pub struct Keepsake {
    /// Unique among them.
    pub id: &'static str,
    /// The beat that brings it.
    pub after: &'static str,
    /// The beat that takes it away.
    pub until: &'static str,
}

/// What sets a beat off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Its chapter begins.
    Start,
    /// This thing is used.
    Use(&'static str),
    /// This thing is looked at.
    Look(&'static str),
    /// This keepsake is used on this thing.
    With(&'static str, &'static str),
    /// This person is asked about the beat's topic. The story can be finished without it.
    Ask(&'static str),
    /// The player asks for a hint.
    Hint,
}

/// One step of the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// Unique in the story, and stored in saves, so it must never change.
    pub id: &'static str,
    /// What sets it off.
    pub cause: Cause,
    /// What else does.
    pub other_cause: Option<Cause>,
    /// The beats that come first, for a player who follows the story and its hints.
    pub follows: &'static [&'static str],
    /// The beats that must come first, even for a player who has worked it out.
    pub needs: &'static [&'static str],
    /// Whether Ines says why, if it is tried before those.
    pub has_reason: bool,
    /// Who has each of its lines.
    pub(crate) speakers: &'static [Speaker],
    /// Whether it ends its chapter. Where several do, the player chooses one.
    pub is_last: bool,
}

/// Whose words a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Speaker {
    /// Ines, as she tells the story. The others speak within it.
    Narrator,
    Ines,
    Conductor,
    Porter,
    Tomas,
    Marit,
}

pub(crate) const fn thing(id: &'static str) -> Thing {
    let (later, after, noticed, until, leads_to, speaker) = (None, None, None, None, None, None);
    Thing { id, key: id, later, after, noticed, until, leads_to, speaker }
}

pub(crate) const fn sight(id: &'static str) -> Sight {
    Sight { id, key: id }
}

impl Chapter {
    /// The thing with this id, and where it is.
    pub fn find(&self, id: &str) -> Option<(&'static Place, &'static Thing)> {
        self.places
            .iter()
            .find_map(|place| Some((place, place.things.iter().find(|it| it.id == id)?)))
    }
}

impl Cause {
    /// The id of the thing that is used, looked at or has something used on it.
    pub fn thing(self) -> Option<&'static str> {
        match self {
            Self::Use(id) | Self::Look(id) | Self::With(_, id) => Some(id),
            Self::Start | Self::Ask(..) | Self::Hint => None,
        }
    }
}

impl Sight {
    pub(crate) const fn key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }
}

impl Thing {
    pub(crate) const fn key(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    pub(crate) const fn later(self, beat: &'static str) -> Self {
        Self { later: Some(beat), ..self }
    }

    pub(crate) const fn after(self, beat: &'static str) -> Self {
        Self { after: Some(beat), ..self }
    }

    pub(crate) const fn noticed(self, beat: &'static str) -> Self {
        Self { noticed: Some(beat), ..self }
    }

    pub(crate) const fn until(self, beat: &'static str) -> Self {
        Self { until: Some(beat), ..self }
    }

    pub(crate) const fn leads_to(self, place: &'static str) -> Self {
        Self { leads_to: Some(place), ..self }
    }

    pub(crate) const fn speaks(self, speaker: Speaker) -> Self {
        Self { speaker: Some(speaker), ..self }
    }
}

pub(crate) const fn beat(id: &'static str, cause: Cause, speakers: &'static [Speaker]) -> Beat {
    let (follows, needs) = (&[], &[]);
    Beat {
        id,
        cause,
        other_cause: None,
        follows,
        needs,
        has_reason: false,
        speakers,
        is_last: false,
    }
}

impl Beat {
    pub(crate) const fn needs(self, needs: &'static [&'static str]) -> Self {
        Self { follows: needs, needs, ..self }
    }

    /// Call it after `needs`, where the story leads here by more than must come first.
    pub(crate) const fn follows(self, follows: &'static [&'static str]) -> Self {
        Self { follows, ..self }
    }

    pub(crate) const fn or(self, cause: Cause) -> Self {
        Self { other_cause: Some(cause), ..self }
    }

    pub(crate) const fn with_reason(self) -> Self {
        Self { has_reason: true, ..self }
    }

    pub(crate) const fn last(self) -> Self {
        Self { is_last: true, ..self }
    }
}

//! What comes of using, looking and asking.

use super::{Adventure, Move, Panel};
use crate::sets::Shot;
use crate::{Progress, sounds};
use curbcut::hotspots::{Intent, Target};
use curbcut::{Cue, Reply};
use curbcut_adventure_story::{Beat, CHAPTERS, Cause, Keepsake, Speaker, Thing};
use glam::Vec3;

const MILLIS_A_METRE: f32 = 380.0;
/// Nobody should wait long on a walk, so a far one is taken faster.
const LONGEST_WALK: u32 = 1300;
pub(super) const SHORTEST_WALK: u32 = 150;
const GLIDE: u32 = 1700;
/// Ines stands this far to one side of what she uses, so as not to hide it.
const ELBOW_ROOM: f32 = 0.45;
/// A tap this many metres from anywhere that she can stand is a tap on the view.
const OUT_OF_REACH: f32 = 2.0;

impl Adventure {
    fn narrate(&self, text: &str) -> Reply {
        Reply::new().say(Speaker::Narrator.says(&self.words, text))
    }

    fn describe_place(&self) -> Reply {
        self.narrate(&self.progress.place.description(&self.words))
    }

    pub(super) fn point(&mut self, intent: Intent, target: &Target) -> Reply {
        let chapter = self.progress.chapter();
        let (thing, sight) = match target.choice() {
            Some(Move::Thing(id)) => (chapter.find(&id).map(|(_, thing)| thing), None),
            Some(Move::Sight(id)) => (None, chapter.scenery.iter().find(|it| it.id == id)),
            _ => (None, None),
        };
        match (intent, thing, target) {
            (Intent::Hover | Intent::Leave, ..) => {
                self.hovered = thing.map(|thing| thing.id);
                Reply::new()
            }
            (Intent::Tap, Some(thing), _) => self.walk_to(thing),
            (Intent::Tap, None, &Target::Floor(point)) => self.stroll_to(point.into()),
            (Intent::Look, Some(thing), _) => self.look_at(thing),
            _ if let Some(sight) = sight => self.narrate(&sight.look(&self.words)),
            _ => self.describe_place(),
        }
    }

    /// Ground that belongs to the next place leads there.
    fn stroll_to(&mut self, point: Vec3) -> Reply {
        let gap = |shot: &Shot| shot.nearest_floor(point).distance(point);
        let leads_there = |way: &&Thing| {
            way.leads_to.is_some_and(|id| gap(Shot::of(id)) < gap(self.shot()).min(OUT_OF_REACH))
        };
        if let Some(way) = self.progress.place.things.iter().find(leads_there) {
            return self.walk_to(way);
        }
        if gap(self.shot()) > OUT_OF_REACH {
            return self.describe_place();
        }
        (self.position, self.attending) = (self.shot().nearest_floor(point), None);
        Reply::new().sound(sounds::FOOTSTEPS)
    }

    fn walk_to(&mut self, thing: &'static Thing) -> Reply {
        let millis = self.set_off(thing);
        if millis < SHORTEST_WALK {
            return self.use_thing(thing);
        }
        self.errand = Some((thing, millis));
        Reply::new().sound(sounds::FOOTSTEPS)
    }

    /// Sends Ines to a thing, and returns how many milliseconds the way takes.
    pub(super) fn set_off(&mut self, thing: &'static Thing) -> u32 {
        let (shot, from) = (Shot::of(self.destination(thing).id), self.position);
        let beside = |shot: &Shot, id: &str| {
            let mark = shot.mark(id)?;
            // Somewhere to walk to is flat, and is stood on.
            let aside = if mark.size.y > 0.25 || mark.centre.y > 0.25 {
                mark.size.x / 2.0 + ELBOW_ROOM
            } else {
                0.0
            };
            Some(shot.nearest_floor(mark.centre + Vec3::X * aside.copysign(from.x - mark.centre.x)))
        };
        let to = match thing.leads_to {
            Some(_) => shot.start.with_x(shot.nearest_floor(from).x.midpoint(shot.camera.target.x)),
            None => beside(shot, thing.id).unwrap_or(from),
        };
        let millis = match shot.id == self.shot().id {
            true => ((to.distance(from) * MILLIS_A_METRE) as u32).min(LONGEST_WALK),
            false => GLIDE,
        };
        (self.position, self.attending, self.hovered) = (to, Some(thing.id), None);
        millis
    }

    pub(super) fn use_thing(&mut self, thing: &'static Thing) -> Reply {
        self.progress.place = self.destination(thing);
        if thing.leads_to.is_some() {
            self.attending = None;
            return Reply::new();
        }
        if !self.progress.has_noticed(thing)
            && !self.beat_of(Cause::Use(thing.id)).is_some_and(|it| self.progress.is_ready(it))
        {
            return self.narrate(&thing.not_yet(&self.words));
        }
        if let Some(held) = self.progress.hand.take() {
            let cause = Cause::With(held.id, thing.id);
            let reply = self.attempt(cause).unwrap_or_else(|| self.no_use(held, thing));
            // If something else had to be told first, she is still holding it out.
            let is_put_off = self.progress.telling.is_some_and(|beat| beat.cause != cause);
            self.progress.hand = is_put_off.then_some(held);
            return reply;
        }
        self.attempt(Cause::Use(thing.id)).unwrap_or_else(|| match thing.speaker {
            Some(_) => {
                self.panel = Panel::Talk(thing);
                Reply::new()
            }
            None => self.narrate(&thing.idle(&self.words)),
        })
    }

    fn no_use(&self, held: &Keepsake, thing: &Thing) -> Reply {
        let (speaker, key) = match thing.speaker {
            Some(speaker) => (speaker, "no-use"),
            None => (Speaker::Narrator, "no-good"),
        };
        let text = self.words.fill(key, &[("keepsake", &held.id), ("thing", &thing.id)]);
        Reply::new().say(speaker.says(&self.words, &text)).sound(Cue::Bump)
    }

    /// A phrase about something from the bag.
    pub(super) fn phrase_about(&self, key: &str, keepsake: &Keepsake) -> String {
        self.words.fill(key, &[("name", &keepsake.name(&self.words)), ("keepsake", &keepsake.id)])
    }

    fn look_at(&mut self, thing: &'static Thing) -> Reply {
        self.attending = Some(thing.id);
        let look = match thing.later.is_some_and(|beat| self.progress.has(beat)) {
            true => thing.later_look(&self.words),
            false => thing.look(&self.words),
        };
        self.attempt(Cause::Look(thing.id)).unwrap_or_else(|| self.narrate(&look))
    }

    fn beat_of(&self, cause: Cause) -> Option<&'static Beat> {
        self.progress.to_come().find(|it| it.cause == cause || it.other_cause == Some(cause))
    }

    /// Tells the beat that this sets off, or why it is too soon; `None` if the story has nothing to say.
    fn attempt(&mut self, cause: Cause) -> Option<Reply> {
        let beat = self.beat_of(cause)?;
        if self.progress.is_ready(beat) {
            return Some(self.tell(beat));
        }
        let insists = self.put_off.replace(beat.id) == Some(beat.id);
        match self.step_before(beat).filter(|_| insists || !beat.has_reason) {
            Some(step) => Some(self.tell(step)),
            None if beat.has_reason => {
                Some(self.narrate(&beat.too_soon(&self.words)).sound(Cue::Bump))
            }
            None => None,
        }
    }

    /// A beat that this one waits for, which takes only a word with the same thing, or a look at it.
    fn step_before(&self, beat: &Beat) -> Option<&'static Beat> {
        let id = beat.cause.thing()?;
        let mut steps =
            [Cause::Use(id), Cause::Look(id)].into_iter().filter_map(|it| self.beat_of(it));
        steps.find(|step| beat.needs.contains(&step.id) && self.progress.is_ready(step))
    }

    pub(super) fn tell(&mut self, beat: &'static Beat) -> Reply {
        if !self.progress.has(beat.id) {
            self.progress.done.push(beat.id);
        }
        (self.progress.telling, self.panel, self.hovered) = (Some(beat), Panel::None, None);
        Reply::new().sound(sounds::of_beat(beat.id, &self.words))
    }

    fn finish_telling(&mut self) -> Reply {
        let (told, next) = (self.progress.telling.take(), self.progress.chapter + 1);
        if told.is_some_and(|beat| beat.is_last) && next < CHAPTERS.len() {
            self.take_up(Progress::start_of(next));
            return self.play();
        }
        // Whoever skipped the lines must still learn what they now have.
        let gained = self.progress.bag().find(|it| told.is_some_and(|beat| beat.id == it.after));
        gained.map_or_else(Reply::new, |it| Reply::new().say(self.phrase_about("gained", it)))
    }

    pub(super) fn choose_in_scene(&mut self, choice: Move) -> Reply {
        match choice {
            Move::Told => self.finish_telling(),
            _ if self.errand.is_some() => Reply::new().refuse(self.words.phrase("busy")),
            Move::Again => {
                let (beats, last) = (self.progress.chapter().beats, self.progress.done.last());
                let last = beats.iter().find(|beat| Some(&beat.id) == last);
                last.map_or_else(Reply::new, |beat| self.tell(beat))
            }
            Move::Hint => self.hint(),
            Move::Bag if self.progress.bag().next().is_none() => {
                Reply::new().refuse(self.words.phrase("empty-bag"))
            }
            Move::Bag => {
                self.panel = Panel::Bag;
                Reply::new()
            }
            Move::PutAway => {
                let id = self.progress.hand.take().map_or("", |it| it.id);
                let said = self.words.fill("was-put-away", &[("keepsake", &id)]);
                Reply::new().sound(Cue::Back).say(said)
            }
            Move::Hold(id) => {
                let held = self.progress.bag().find(|it| it.id == id);
                (self.progress.hand, self.panel) = (held, Panel::None);
                held.map_or_else(Reply::new, |it| {
                    let sentences = [self.phrase_about("in-hand", it), it.look(&self.words)];
                    Reply::new().say(self.words.sentences(sentences))
                })
            }
            Move::Ask(id) => {
                let topic = self.progress.chapter().beats.iter().find(|beat| beat.id == id);
                topic.map_or_else(Reply::new, |beat| self.tell(beat))
            }
            _ => Reply::new().refuse(self.words.phrase("not-now")),
        }
    }
}

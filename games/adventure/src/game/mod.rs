//! The game as Curbcut sees it: which panel is open, and what each choice does there.

mod acting;
mod hints;
mod links;
mod screens;

use crate::sets::{Camera, Shot};
use crate::{Progress, sounds};
use curbcut::{About, Action, Catalogue, Choice, Game, Icon, Item, Record, Reply, Screen};
use curbcut_adventure_story::{CHAPTERS, Place, Thing};
use glam::Vec3;

const VERSION: u32 = 1;

/// All that the player can choose. A `String` is an id in the story.
#[derive(Choice, Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    Play,
    Chapters,
    /// By its number, from 1.
    Chapter(usize),
    Earlier,
    Guided,
    Thing(String),
    Sight(String),
    Bag,
    Hold(String),
    PutAway,
    Ask(String),
    Goodbye,
    Hint,
    Again,
    /// The last line of a beat has been read.
    Told,
    Back,
    Restart,
    MainMenu,
}

/// What lies over the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Panel {
    Title,
    None,
    Bag,
    Chapters {
        from_title: bool,
    },
    /// Somebody is waiting to be asked something.
    Talk(&'static Thing),
}

/// What there is to draw.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// How far the story has got.
    pub progress: &'a Progress,
    /// The chapter, from 0. The picture cuts when it changes.
    pub chapter: usize,
    /// The shot that the camera is at, or is on its way to.
    pub shot: &'static Shot,
    /// Where Ines stands, or is on her way to.
    pub position: Vec3,
    /// How many milliseconds she and the camera have for the way, while the game waits for them.
    pub walk: Option<u32>,
    /// The id of the thing that she last attended to.
    pub attending: Option<&'static str>,
    /// The id of the thing under the pointer.
    pub hovered: Option<&'static str>,
    /// Whether this is the picture beside the main menu.
    pub is_title: bool,
}

impl Scene<'_> {
    /// The camera at rest, in a frame that is this many times as wide as it is high.
    pub fn camera(&self, aspect: f32) -> Camera {
        let closer = self.shot.upright.iter().find(|(until, _)| !self.progress.has(until));
        closer.filter(|_| aspect < 1.0).map_or(self.shot.camera, |&(_, camera)| camera)
    }
}

/// The whole game.
#[derive(Clone, Debug)]
pub struct Adventure {
    words: Catalogue,
    progress: Progress,
    has_begun: bool,
    /// Where the player was before they last began a chapter afresh.
    earlier: Option<Progress>,
    /// Whether only the things that matter now are offered.
    is_guided: bool,
    panel: Panel,
    position: Vec3,
    /// The thing that Ines is walking to, to use it, and how long that takes.
    errand: Option<(&'static Thing, u32)>,
    attending: Option<&'static str>,
    hovered: Option<&'static str>,
    /// The beat that the last hint was for.
    hinted: Option<&'static str>,
    /// The beat that was last tried too soon.
    put_off: Option<&'static str>,
}

impl Default for Adventure {
    fn default() -> Self {
        let progress = Progress::start_of(0);
        Self {
            words: curbcut_adventure_story::words(),
            position: Shot::of(progress.place.id).start,
            progress,
            has_begun: false,
            earlier: None,
            is_guided: false,
            panel: Panel::Title,
            errand: None,
            attending: None,
            hovered: None,
            hinted: None,
            put_off: None,
        }
    }
}

impl Adventure {
    /// What there is to draw.
    pub fn scene(&self) -> Scene<'_> {
        let place = self.errand.map_or(self.progress.place, |(thing, _)| self.destination(thing));
        Scene {
            progress: &self.progress,
            chapter: self.progress.chapter,
            shot: Shot::of(place.id),
            position: self.position,
            walk: self.errand.map(|(_, millis)| millis),
            attending: self.attending,
            hovered: self.hovered,
            is_title: matches!(self.panel, Panel::Title | Panel::Chapters { from_title: true }),
        }
    }

    /// The steps that have been taken, in this moment and in the one that is kept to come back to.
    #[cfg(feature = "check")]
    pub(crate) fn steps_kept(&self) -> usize {
        self.progress.steps() + self.earlier.as_ref().map_or(0, Progress::steps)
    }

    fn shot(&self) -> &'static Shot {
        Shot::of(self.progress.place.id)
    }

    fn is_here(&self, thing: &Thing) -> bool {
        self.progress.place.things.iter().any(|it| it.id == thing.id)
    }

    /// Where Ines is once she has used a thing.
    fn destination(&self, thing: &Thing) -> &'static Place {
        let is_there = |place: &&Place| match thing.leads_to {
            Some(id) => place.id == id,
            None => place.things.iter().any(|it| it.id == thing.id),
        };
        self.progress.chapter().places.iter().find(is_there).unwrap_or(self.progress.place)
    }

    fn take_up(&mut self, progress: Progress) {
        self.position = Shot::of(progress.place.id).start;
        (self.errand, self.attending, self.hovered, self.hinted) = (None, None, None, None);
        (self.progress, self.put_off) = (progress, None);
    }

    fn play(&mut self) -> Reply {
        (self.panel, self.has_begun) = (Panel::None, true);
        let sound = self.progress.telling.map(|beat| sounds::of_beat(beat.id, &self.words));
        sound.map_or_else(Reply::new, |sound| Reply::new().sound(sound))
    }

    /// Whether to begin a chapter now would push out a moment that was earned.
    fn would_forget(&self) -> bool {
        self.progress.steps() > 0 && self.earlier.as_ref().is_some_and(|it| it.steps() > 0)
    }

    /// Goes to another moment, and keeps this one to come back to unless it is only a beginning.
    fn jump_to(&mut self, progress: Progress) -> Reply {
        let is_worth_keeping =
            self.progress.steps() > 0 || self.earlier.is_none() && self.progress.chapter > 0;
        if is_worth_keeping {
            self.earlier = Some(self.progress.clone());
        }
        self.take_up(progress);
        self.play()
    }

    fn choose(&mut self, choice: Move) -> Reply {
        match (choice, self.panel) {
            (Move::Guided, _) => self.is_guided ^= true,
            (Move::MainMenu, _) | (Move::Back, Panel::Chapters { from_title: true }) => {
                self.panel = Panel::Title
            }
            (Move::Play, _) => return self.play(),
            (Move::Earlier, _) => {
                let earlier = self.earlier.take();
                return earlier.map_or_else(Reply::new, |earlier| self.jump_to(earlier));
            }
            (Move::Chapter(number), _) if (1..=CHAPTERS.len()).contains(&number) => {
                return self.jump_to(Progress::start_of(number - 1));
            }
            (Move::Restart, _) => return self.jump_to(Progress::start_of(self.progress.chapter)),
            (Move::Back, Panel::None) if self.progress.hand.is_some() => {
                return self.choose_in_scene(Move::PutAway);
            }
            (Move::Back, Panel::None) => self.panel = Panel::Chapters { from_title: false },
            (Move::Chapters, panel) => {
                self.panel = Panel::Chapters { from_title: panel == Panel::Title }
            }
            (Move::Back | Move::Goodbye, _) => self.panel = Panel::None,
            (choice, _) => return self.choose_in_scene(choice),
        }
        Reply::new()
    }
}

impl Game for Adventure {
    fn about(&self) -> About {
        About::new("adventure", self.words.phrase("title"))
            .words(&self.words)
            .hub("../?from=adventure")
            .without_pad()
    }

    fn screen(&self) -> Screen {
        let number = self.progress.chapter + 1;
        self.linked(self.top_screen())
            .plain_version(format!("read/?chapter={number}#chapter-{number}"))
            .help(self.words.phrase("help"))
            .option(
                Item::new(Move::Guided, self.words.phrase("guided"))
                    .icon(Icon::Target)
                    .description(self.words.phrase("guided-description"))
                    .toggle(self.is_guided),
            )
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => self.choose(choice),
            Action::Scene { intent, target } => self.point(intent, &target),
            Action::Tick => {
                self.errand.take().map_or_else(Reply::new, |(thing, _)| self.use_thing(thing))
            }
            Action::Link { name, value } => self.follow_link(&name, &value),
            Action::SavedElsewhere(saved) => {
                if self.load(&saved).is_ok() && matches!(self.panel, Panel::Bag | Panel::Talk(_)) {
                    self.panel = Panel::None;
                }
                Reply::new()
            }
            Action::Language(words) => {
                self.words = words;
                Reply::new()
            }
            Action::ResetProgress => {
                let (words, is_guided) = (self.words.clone(), self.is_guided);
                *self = Self { words, is_guided, ..Self::default() };
                Reply::new().say(self.words.phrase("progress-reset"))
            }
            _ => Reply::new(),
        }
    }

    fn save(&self) -> Option<Record> {
        let mut record = Record::new(VERSION);
        record.set(&["guided"], self.is_guided);
        if self.has_begun {
            record.set(&["now"], self.progress.to_record());
        }
        if let Some(earlier) = &self.earlier {
            record.set(&["earlier"], earlier.to_record());
        }
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        let moment = |name: &str| match saved.get(&[name]).map(|_| saved.list(&[name])) {
            None => Ok(None),
            Some([moment]) => Progress::from_record(moment).map(Some),
            Some(_) => Err(format!("\"{name}\" is not a list of one moment")),
        };
        let (now, earlier) = (moment("now")?, moment("earlier")?);
        (self.has_begun, self.earlier) = (now.is_some(), earlier);
        self.is_guided = saved.flag(&["guided"]).unwrap_or(false);
        self.take_up(now.unwrap_or_else(|| Progress::start_of(0)));
        Ok(())
    }
}

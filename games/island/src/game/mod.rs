//! The game as Curbcut sees it: where the player is, and which world they are in.

mod build_menu;
mod crafts;
mod guide;
mod news;
mod play;
mod survey;
mod title;

use crate::{Difficulty, Pictures, Subject, World};
use curbcut::{About, Action, Catalogue, Choice, Cue, Game, Record, Reply, Screen, TouchLayout};
use curbcut_sketch::mix;

const VERSION: u32 = 2;

/// What can be chosen in a menu. The map has [`play::Tool`] and the buildings.
#[derive(Choice)]
enum Move {
    Play,
    New,
    Previous,
    Difficulty,
    Crafts,
    Back,
    Undo,
    Restart,
    MainMenu,
}

/// The parameters of the address.
#[derive(Choice)]
enum Link {
    Continue,
    New,
    Seed,
}

/// The value of [`Link::Continue`] that leads to the ending.
const ENDING: &str = "ending";
/// And the one that leads to the choice of a craft.
const CRAFTS: &str = "crafts";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Title,
    Play,
    Crafts,
    Ending,
}

/// What there is to draw.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The game under way, or before there is one, the islands that it would be played on.
    pub world: &'a World,
    /// Whether the player is on the map, and not on the title screen or at the ending.
    pub in_play: bool,
    /// The game's phrases, in the player's language.
    pub words: &'a Catalogue,
}

/// The whole game.
#[derive(Clone, Debug)]
pub struct Island {
    words: Catalogue,
    world: World,
    /// Whether `world` is a game, and not just the title screen's backdrop.
    is_begun: bool,
    /// The game that a new one replaced.
    previous: Option<World>,
    next_seed: u32,
    /// For the next new game.
    difficulty: Difficulty,
    /// For each difficulty, the earliest day on which a game has been finished.
    bests: [Option<u32>; 3],
    place: Place,
    pictures: Pictures,
}

impl Island {
    /// Every new world is derived from `seed`, and the first is made from it as it is.
    pub fn new(seed: u32) -> Self {
        Self {
            words: curbcut::include_words!("en"),
            world: World::new(seed, Difficulty::default()),
            is_begun: false,
            previous: None,
            next_seed: seed,
            difficulty: Difficulty::default(),
            bests: [None; 3],
            place: Place::Title,
            pictures: Pictures::default(),
        }
    }

    /// Gives the menus and the stock their pictures, by address, and the map a minimap.
    #[must_use]
    pub fn illustrated(self, address_of: fn(Subject) -> String) -> Self {
        Self { pictures: Pictures(Some(address_of)), ..self }
    }

    fn finish(&mut self) {
        let best = &mut self.bests[self.world.difficulty() as usize];
        *best = best.iter().copied().chain(self.world.last_day()).min();
        self.place = Place::Ending;
    }

    /// What there is to draw.
    pub fn scene(&self) -> Scene<'_> {
        Scene { world: &self.world, in_play: self.place == Place::Play, words: &self.words }
    }

    /// The goals that have been met, in this game and in the one that is kept.
    #[cfg(feature = "check")]
    pub(crate) fn goals_kept(&self) -> usize {
        let met = |world: &World| world.goal().map_or(World::GOAL_COUNT, |goal| goal.number - 1);
        met(&self.world) + self.previous.as_ref().map_or(0, met)
    }

    fn begin(&mut self, seed: u32) {
        self.begin_in(World::new(seed, self.difficulty));
    }

    fn begin_in(&mut self, world: World) {
        let old = std::mem::replace(&mut self.world, world);
        // A stray press in a game that nobody asked for must not push out the real one.
        let is_slight = old.goal().is_some_and(|goal| goal.number == 1);
        if !old.is_untouched() && (self.previous.is_none() || !is_slight) {
            self.previous = Some(old);
        }
        (self.is_begun, self.place) = (true, Place::Play);
    }

    fn has_game_on(&self, seed: u32) -> bool {
        let current = Some(&self.world).filter(|_| self.is_begun);
        current.into_iter().chain(&self.previous).any(|kept| kept.seed() == seed)
    }

    /// Begins on islands that are neither of the two that are kept.
    fn begin_afresh(&mut self) {
        while self.has_game_on(self.next_seed) {
            self.next_seed = mix(self.next_seed, 0);
        }
        self.begin(self.next_seed);
    }

    fn resume(&mut self) {
        if self.is_begun { self.place = Place::Play } else { self.begin_afresh() }
    }

    fn swap_games(&mut self) {
        if let Some(previous) = self.previous.take() {
            let old = std::mem::replace(&mut self.world, previous);
            self.previous = Some(old).filter(|old| !old.is_untouched());
            (self.is_begun, self.place) = (true, Place::Play);
        }
    }

    fn follow_link(&mut self, link: Link, value: &str) -> Reply {
        let was_under_way = !self.world.is_untouched();
        let old_seed = self.world.seed();
        let is_full = self.world.has_work() && self.previous.is_some();
        match (link, value.trim().parse::<u32>()) {
            (Link::Continue, _) if value == ENDING && self.world.is_finished() => {
                self.place = Place::Ending;
            }
            (Link::Continue, _) if value == CRAFTS && self.world.offer().is_some() => {
                self.place = Place::Crafts;
            }
            (Link::Continue, _) => self.resume(),
            // In `seed=5&new`, the seed has already chosen the game.
            (Link::New, _) if self.place == Place::Play && old_seed == self.next_seed => {}
            // A link cannot ask first, so it never drops either of the two games that are kept.
            (Link::New, _) if is_full => return self.go_on_instead(),
            (Link::Seed, Ok(seed)) if is_full && !self.has_game_on(seed) => {
                return self.go_on_instead();
            }
            (Link::New, _) => self.begin_afresh(),
            (Link::Seed, Ok(seed)) => self.follow_seed(seed),
            (Link::Seed, Err(_)) => {
                let value: String = value.chars().take(20).collect();
                // As text, since a link takes no separators between thousands.
                let last = u32::MAX.to_string();
                let reason = self.words.fill("no-such-seed", &[("value", &value), ("last", &last)]);
                return Reply::new().refuse(reason);
            }
        }
        let is_kept = self.previous.as_ref().is_some_and(|kept| kept.seed() == old_seed);
        if was_under_way && is_kept && self.world.seed() != old_seed {
            return Reply::new().warn(self.words.phrase("link-kept"));
        }
        Reply::new()
    }

    fn go_on_instead(&mut self) -> Reply {
        if std::mem::replace(&mut self.place, Place::Play) == Place::Play {
            return Reply::new();
        }
        Reply::new().warn(self.words.phrase("link-full"))
    }

    /// A game on these islands is taken up, so that a shared or bookmarked link restarts nothing.
    fn follow_seed(&mut self, seed: u32) {
        self.next_seed = seed;
        if self.is_begun && self.world.seed() == seed {
            self.resume();
        } else if self.previous.as_ref().is_some_and(|kept| kept.seed() == seed) {
            self.swap_games();
        } else {
            self.begin(seed);
        }
    }

    fn restart_question(&self) -> &'static str {
        match self.previous {
            None => "restart-question",
            Some(_) => "restart-question-full",
        }
    }

    fn choose(&mut self, choice: Move) -> Reply {
        match choice {
            Move::Play | Move::Back => self.resume(),
            Move::Crafts if self.world.offer().is_some() => self.place = Place::Crafts,
            Move::Crafts => {}
            Move::New => self.begin_afresh(),
            Move::Previous => self.swap_games(),
            Move::Difficulty => self.difficulty = self.difficulty.next(),
            Move::Undo => return play::undo(&mut self.world, &self.words),
            Move::Restart => {
                self.begin_in(World::new(self.world.seed(), self.world.difficulty()));
                return Reply::new().sound(Cue::Undo).say(self.words.phrase("restarted"));
            }
            Move::MainMenu => self.place = Place::Title,
        }
        Reply::new()
    }
}

impl Game for Island {
    fn about(&self) -> About {
        About::new("island", self.words.phrase("title"))
            .words(&self.words)
            .hub("../?from=island")
            .touch_layout(TouchLayout::Handheld)
    }

    fn screen(&self) -> Screen {
        let screen = match self.place {
            Place::Title => self.title_screen(),
            Place::Play => {
                play::screen(&self.world, &self.words, self.restart_question(), self.pictures)
            }
            Place::Crafts => crafts::screen(&self.world, &self.words, self.pictures),
            Place::Ending => self.ending(),
        };
        screen.help(self.words.phrase("help"))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => self.choose(choice),
            Action::Choose(_) if let Some(craft) = action.choice() => {
                self.resume();
                crafts::learn(&mut self.world, &self.words, craft)
            }
            Action::Link { name, value } if let Some(link) = Link::from_id(&name) => {
                self.follow_link(link, &value)
            }
            Action::At { spot, .. } if self.place == Place::Play => {
                play::act(&mut self.world, &self.words, &action, spot)
            }
            Action::Tick if self.place == Place::Play => {
                let was_finished = self.world.is_finished();
                let reply = news::tick(&mut self.world, &self.words);
                if self.world.is_finished() && !was_finished {
                    self.finish();
                }
                reply
            }
            Action::Language(words) => {
                self.words = words;
                Reply::new()
            }
            Action::ResetProgress => {
                let (words, difficulty, pictures) =
                    (self.words.clone(), self.difficulty, self.pictures);
                *self = Self { words, difficulty, pictures, ..Self::new(mix(self.next_seed, 0)) };
                Reply::new().say(self.words.phrase("progress-reset"))
            }
            _ => Reply::new(),
        }
    }

    /// Each world is one field, which is written whole, so two tabs can never mix theirs.
    fn save(&self) -> Option<Record> {
        let mut record = Record::new(VERSION);
        record.set(&["difficulty"], self.difficulty as u32);
        if self.is_begun {
            record.set(&["game"], self.world.to_text());
        }
        if let Some(previous) = &self.previous {
            record.set(&["previous"], previous.to_text());
        }
        for (difficulty, best) in Difficulty::ALL.into_iter().zip(self.bests) {
            if let Some(day) = best {
                record.set(&["bests", difficulty.id()], day);
            }
        }
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        if saved.version() == 0 {
            return Err("it has no version".into());
        }
        let read = |field: &str| {
            let text = saved.get(&[field]).map(|_| saved.text(&[field]).unwrap_or_default());
            let world = text.map(World::from_text).transpose();
            world.map_err(|cause| format!("\"{field}\" is damaged: {cause}"))
        };
        let (world, previous) = (read("game")?, read("previous")?);
        let difficulty =
            saved.number(&["difficulty"]).and_then(|index: usize| Difficulty::ALL.get(index));
        self.difficulty = difficulty.copied().unwrap_or_default();
        self.bests =
            Difficulty::ALL.map(|it| saved.number(&["bests", it.id()]).filter(|&day| day > 0));
        self.previous = previous;
        self.is_begun = world.is_some();
        match world {
            Some(world) => self.world = world,
            // Progress was reset in another tab.
            None => self.place = Place::Title,
        }
        // The craft was chosen in another tab.
        if self.place == Place::Crafts && self.world.offer().is_none() {
            self.place = Place::Play;
        }
        Ok(())
    }
}

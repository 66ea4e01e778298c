//! Makes a JavaScript game one that can be cloned, as the checker needs.
//!
//! A closure cannot be copied. But the same actions give the same game, so a clone is only a place
//! in the tree of all the actions tried so far, and a real game is led there when a new one is tried.

use curbcut::{About, Game, Record, Reply, Screen};
use curbcut_js::{Foreign, Rules, json_of};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use wasm_bindgen::prelude::*;

/// How many real games are kept where they were left, to go on from.
const KEPT_GAMES: usize = 32;
const STRAYED: &str = "the same actions gave another screen the second time; keep all of the \
    game's state inside the function that makes it, and read no clock";

#[wasm_bindgen]
extern "C" {
    /// The class of `js/src/testing/maker.js`.
    #[derive(Clone)]
    pub type Maker;

    #[wasm_bindgen(method, catch)]
    fn make(this: &Maker) -> Result<Rules, JsValue>;
    /// Gives a game actions that it has been seen to take, one on each line.
    #[wasm_bindgen(method)]
    fn repeat(this: &Maker, rules: &Rules, actions: &str);
    #[wasm_bindgen(method)]
    fn key(this: &Maker, rules: &Rules) -> Option<String>;
    #[wasm_bindgen(method)]
    fn kept(this: &Maker, rules: &Rules) -> Option<f64>;
    #[wasm_bindgen(method, js_name = noFail)]
    fn no_fail(this: &Maker, rules: &Rules) -> Option<bool>;
    /// Asks the guide with this number which of the offered ids, as JSON, to choose.
    #[wasm_bindgen(method)]
    pub fn guide(this: &Maker, number: usize, rules: &Rules, offered: &str) -> Option<String>;
}

#[derive(Clone, PartialEq)]
enum Step {
    Act(String),
    Load(Record),
}

/// What the author's own measures say of a state.
#[derive(Clone)]
pub struct Measures {
    pub key: Option<String>,
    pub kept: Option<f64>,
    pub no_fail: Option<bool>,
}

struct Moment {
    /// The moment before, and what led here from it.
    from: Option<(usize, Step)>,
    answer: Result<Reply, String>,
    screen: Arc<Screen>,
    saved: Option<Record>,
    measures: Measures,
    next: Vec<usize>,
}

struct Timeline {
    maker: Maker,
    about: About,
    moments: Vec<Moment>,
    /// Each with the moment that it is at, the latest last.
    games: Vec<(usize, Foreign)>,
}

impl Timeline {
    fn note(&mut self, game: Foreign, from: Option<(usize, Step)>, answer: Result<Reply, String>) {
        let (saved, screen, rules) = (game.save(), game.screen(), game.rules());
        let before = from.as_ref().map(|(before, _)| &self.moments[*before].screen);
        // Most ticks change nothing that is on the screen.
        let screen = before.filter(|it| ***it == screen).cloned().unwrap_or(Arc::new(screen));
        let Self { maker, moments, .. } = self;
        let measures = Measures {
            key: maker.key(rules),
            kept: maker.kept(rules),
            no_fail: maker.no_fail(rules),
        };
        moments.push(Moment { from, answer, screen, saved, measures, next: Vec::new() });
        self.keep(self.moments.len() - 1, game);
    }

    fn keep(&mut self, moment: usize, game: Foreign) {
        if self.games.len() == KEPT_GAMES {
            self.games.remove(0);
        }
        self.games.push((moment, game));
    }

    /// A real game at this moment, and whether it got there as it did the first time.
    fn game_at(&mut self, goal: usize) -> (Foreign, bool) {
        let (mut moment, mut steps) = (goal, Vec::new());
        let mut game = loop {
            if let Some(index) = self.games.iter().rposition(|(at, _)| *at == moment) {
                break self.games.remove(index).1;
            }
            let Some((before, step)) = &self.moments[moment].from else {
                break new_game(&self.maker).unwrap_or_else(|it| wasm_bindgen::throw_str(&it));
            };
            steps.push(step);
            moment = *before;
        };
        let is_repeated = !steps.is_empty() || goal == 0;
        let mut actions = String::new();
        for step in steps.into_iter().rev() {
            match step {
                Step::Act(action) => actions.extend([action, "\n"]),
                Step::Load(saved) => {
                    self.maker.repeat(game.rules(), &std::mem::take(&mut actions));
                    let _ = game.load(saved);
                }
            }
        }
        self.maker.repeat(game.rules(), &actions);
        // A screen that was refused is equal to none, not even itself.
        let first = &*self.moments[goal].screen;
        let is_same = !is_repeated || *first != first.clone() || game.screen() == *first;
        (game, is_same)
    }

    fn after(&mut self, moment: usize, step: Step) -> usize {
        let is_it =
            |&&next: &&usize| self.moments[next].from.as_ref().is_some_and(|it| it.1 == step);
        if let Some(&known) = self.moments[moment].next.iter().find(is_it) {
            return known;
        }
        let (mut game, is_same) = self.game_at(moment);
        let answer = match &step {
            Step::Act(action) => Ok(game.act_on(action)),
            Step::Load(saved) => game.load(saved).map(|()| Reply::new()),
        };
        let next = self.moments.len();
        self.note(game, Some((moment, step)), answer);
        if !is_same {
            self.moments[next].screen = Arc::new(Screen::unreadable("", STRAYED));
        }
        self.moments[moment].next.push(next);
        next
    }
}

fn new_game(maker: &Maker) -> Result<Foreign, String> {
    Foreign::new(maker.make().map_err(|thrown| thrown.as_string().unwrap_or_default())?)
}

/// A JavaScript game at one moment.
#[derive(Clone)]
pub struct Cloneable {
    timeline: Arc<Mutex<Timeline>>,
    moment: usize,
}

impl Cloneable {
    pub fn new(maker: Maker) -> Result<Self, String> {
        let game = new_game(&maker)?;
        let (about, moments, games) = (game.about(), Vec::new(), Vec::new());
        let mut timeline = Timeline { maker, about, moments, games };
        timeline.note(game, None, Ok(Reply::new()));
        Ok(Self { timeline: Arc::new(Mutex::new(timeline)), moment: 0 })
    }

    fn timeline(&self) -> MutexGuard<'_, Timeline> {
        self.timeline.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn measures(&self) -> Measures {
        self.timeline().moments[self.moment].measures.clone()
    }

    /// Asks something of the real game, which must leave it as it is.
    pub fn ask<T>(&self, question: impl FnOnce(&Maker, &Rules) -> T) -> T {
        let mut timeline = self.timeline();
        let (game, _) = timeline.game_at(self.moment);
        let answer = question(&timeline.maker, game.rules());
        timeline.keep(self.moment, game);
        answer
    }

    fn take(&mut self, step: Step) -> Result<Reply, String> {
        let next = self.timeline().after(self.moment, step);
        self.moment = next;
        self.timeline().moments[next].answer.clone()
    }
}

impl Game for Cloneable {
    fn about(&self) -> About {
        self.timeline().about.clone()
    }

    fn screen(&self) -> Screen {
        Screen::clone(&self.timeline().moments[self.moment].screen)
    }

    fn act(&mut self, action: curbcut::Action) -> Reply {
        let step = json_of(action).map(Step::Act);
        step.and_then(|step| self.take(step).ok()).unwrap_or_default()
    }

    fn save(&self) -> Option<Record> {
        self.timeline().moments[self.moment].saved.clone()
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.take(Step::Load(saved.clone())).map(drop)
    }
}

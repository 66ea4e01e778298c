//! A player who has nothing but the voice. They do what Goal says, and know no more of the game.

use crate::phrases::{Advice, Phrases, contains, names};
use crate::support::Sim;
use curbcut::host::Effect;
use curbcut::testing::Player;
use curbcut_island::{Design, Island};
use std::collections::VecDeque;

/// More turns than any game needs.
const PATIENCE: usize = 400;
/// How long the switch player takes to press, once they have heard the word that they want.
const REACTION: u64 = 600;

/// Keys in, words out. The game and the view are out of reach behind it.
pub struct Ears {
    sim: Sim,
    unheard: VecDeque<String>,
    pub presses: u32,
    /// Under the made-up language, they notice any word that has bypassed the files.
    is_strict: bool,
}

impl Ears {
    pub fn into_sim(self) -> Sim {
        self.sim
    }

    fn tap(&mut self, key: &str) {
        self.catch_up();
        self.unheard.clear();
        self.presses += 1;
        self.sim.tap(key);
    }

    fn catch_up(&mut self) {
        if self.is_strict && !self.sim.effects().is_empty() {
            assert_eq!(self.sim.plain_words(), [""; 0]);
        }
        for effect in self.sim.take_effects() {
            match effect {
                Effect::Speak(utterance) => self.unheard.push_back(utterance.text),
                Effect::Fault(fault) => panic!("{fault}"),
                _ => {}
            }
        }
    }

    /// The next sentence, as it begins; `None` if there is this long a silence first.
    fn sentence(&mut self, silence: u64) -> Option<String> {
        loop {
            self.catch_up();
            if let Some(sentence) = self.unheard.pop_front() {
                return Some(sentence);
            }
            let end = self.sim.now() + silence;
            if self.sim.is_speaking() {
                self.sim.advance();
                continue;
            }
            while !self.sim.is_speaking() && self.sim.deadline().is_some_and(|at| at <= end) {
                self.sim.advance();
            }
            if !self.sim.is_speaking() {
                self.sim.wait(end - self.sim.now());
                return None;
            }
        }
    }

    /// All that is said up to the next pause. The end of it may name the highlight, so it stays in
    /// the ear.
    fn listen(&mut self) -> String {
        let sentences: Vec<_> = std::iter::from_fn(|| self.sentence(300)).collect();
        self.unheard.extend(sentences.last().cloned());
        sentences.join(" ")
    }
}

pub struct Listener {
    pub ears: Ears,
    pub phrases: Phrases,
    player: Player,
    /// What they have heard since they last asked for the goal.
    heard: String,
}

impl Listener {
    /// At the title screen.
    pub fn new(player: Player, seed: u32, language: &str) -> Self {
        let link = format!("{}&speech=voice&lang={language}", player.link());
        let (sim, is_strict) = (Sim::open(Island::new(seed), &link), language == "en-XA");
        let ears = Ears { sim, unheard: VecDeque::new(), presses: 0, is_strict };
        Self { ears, phrases: Phrases::of(language), player, heard: String::new() }
    }

    /// From the title screen to the ending.
    pub fn play(&mut self) {
        self.play_until(&self.own("ending-story"));
    }

    /// From the title screen, until they hear these words.
    pub fn play_until(&mut self, words: &str) {
        self.choose(&self.own("new-game"));
        for _ in 0..PATIENCE {
            if contains(&std::mem::take(&mut self.heard), words) {
                return;
            }
            let goal = self.command(&self.own("goal"), "o");
            match self.phrases.advice_in(&goal) {
                _ if contains(&goal, words) => return,
                Some(Advice::Cross) => {
                    self.open(&self.engine("map-menu"), "Enter");
                    self.choose(&self.engine("map-next-region"));
                }
                Some(Advice::Build(design)) => self.build(design),
                Some(Advice::Chop) => self.chop(),
                Some(Advice::Wait) => self.wait(),
                None => panic!("the step makes no sense: {goal}"),
            }
        }
        panic!("the game goes on for ever");
    }

    fn own(&self, key: &str) -> String {
        self.phrases.game.phrase(key)
    }

    fn engine(&self, key: &str) -> String {
        self.phrases.engine.phrase(key)
    }

    fn chop(&mut self) {
        self.open(&self.engine("map-find"), "/");
        let mut tree = self.choose(&self.own("name-tree"));
        for _ in 0..PATIENCE {
            if !contains(&tree, &self.own("name-marked")) {
                let answer = self.command(&self.own("chop"), "c");
                if !self.phrases.counts_trees(&answer, "marked-more") {
                    return;
                }
            }
            tree = self.command(&self.engine("map-next-match"), "w");
        }
    }

    /// On the nearest site, however poor.
    fn build(&mut self, design: &Design) {
        self.open(&self.engine("map-build"), "b");
        self.select(&self.own(design.category));
        let name = self.own(&format!("name-{}", design.id()));
        if !contains(&self.choose(&name), &self.engine("map-fits")) {
            self.command(&self.engine("map-next-site"), "q");
        }
        let answer = self.command(&self.engine("map-place"), "Enter");
        let is_ordered = contains(&answer, &self.phrases.about("ordered", design));
        assert!(is_ordered, "{name} was advised, but: {answer}");
        if self.player == Player::OneSwitch {
            self.choose(&self.engine("map-done"));
        } else {
            (0..3).for_each(|_| self.ears.tap("Escape"));
        }
    }

    /// The scan speaks again when a wait is over. With keys, only silence shows that it is.
    fn wait(&mut self) {
        let (label, ending) = (self.engine("map-wait"), self.own("ending-story"));
        self.open(&label, "t");
        let silence = if self.player == Player::OneSwitch { 10_000 } else { 8000 };
        while let Some(sentence) = self.ears.sentence(silence) {
            self.heard += &sentence;
            if names(&sentence, &label) || contains(&self.heard, &ending) {
                return;
            }
        }
    }

    /// By its key, or else by its name in the scan.
    fn command(&mut self, label: &str, key: &str) -> String {
        if self.player == Player::OneSwitch {
            return self.choose(label);
        }
        self.ears.tap(key);
        self.hear()
    }

    /// Opens a menu, whose first label must not be talked past.
    fn open(&mut self, label: &str, key: &str) {
        if self.player == Player::OneSwitch { self.select(label) } else { self.ears.tap(key) }
    }

    fn choose(&mut self, label: &str) -> String {
        self.select(label);
        self.hear()
    }

    /// Presses Enter once the label is spoken.
    fn select(&mut self, label: &str) {
        let mut passed = Vec::new();
        while passed.len() < 60 {
            let scans = self.player == Player::OneSwitch;
            match self.ears.sentence(if scans { 10_000 } else { 300 }) {
                Some(sentence) if names(&sentence, label) => {
                    self.ears.sim.wait(if scans { REACTION } else { 0 });
                    return self.ears.tap("Enter");
                }
                Some(sentence) => passed.push(sentence),
                None => {
                    assert!(!scans, "the scan has stopped, after {passed:?}");
                    self.ears.tap("ArrowDown");
                    passed.push(String::new());
                }
            }
        }
        panic!("\"{label}\" never came, only {passed:?}");
    }

    fn hear(&mut self) -> String {
        let heard = self.ears.listen();
        self.heard += &heard;
        heard
    }
}

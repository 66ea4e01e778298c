//! Players who know the story, and one who knows only what is said.

use curbcut::testing::{Effort, Player};
use curbcut_adventure::Adventure;
use curbcut_adventure_story::{Beat, CHAPTERS, Cause};

pub type Sim = curbcut::testing::Sim<Adventure>;

pub fn open(player: Player) -> Sim {
    Sim::open(Adventure::default(), &format!("{}&speech=voice&new", player.link()))
}

/// Waits until the voice is done, and returns what it said.
pub fn heard(sim: &mut Sim) -> String {
    while sim.is_speaking() {
        sim.advance();
    }
    sim.take_spoken().join(" ")
}

pub fn is_telling(sim: &Sim) -> bool {
    sim.view().screen.starts_with("beat:")
}

pub fn has(sim: &Sim, beat: &str) -> bool {
    sim.game().scene().progress.has(beat)
}

/// A player, and what the story has cost them so far.
pub struct Reader {
    pub sim: Sim,
    pub player: Player,
    pub effort: Effort,
}

impl Reader {
    pub fn new(player: Player) -> Self {
        let mut reader = Self { sim: open(player), player, effort: Effort::default() };
        reader.listen();
        reader
    }

    /// Hears out whatever is being told.
    pub fn listen(&mut self) {
        while self.sim.game().scene().walk.is_some() {
            assert!(self.sim.advance(), "the walk never ends");
        }
        while is_telling(&self.sim) {
            while self.sim.is_speaking() {
                self.sim.advance();
            }
            match self.player {
                Player::Clicks => self.sim.click("curbcut:next"),
                player => player.press(&mut self.sim, curbcut::Button::A),
            }
            self.effort.presses += 1;
        }
    }

    pub fn choose(&mut self, id: &str) {
        let effort = self.player.choose(&mut self.sim, id);
        self.effort +=
            effort.unwrap_or_else(|error| panic!("{error}\n{}", self.sim.take_transcript()));
    }

    fn scans(&self) -> bool {
        matches!(self.player, Player::OneSwitch | Player::TwoSwitch)
    }

    pub fn use_thing(&mut self, id: &str) {
        self.choose(&format!("thing:{id}"));
        if self.scans() {
            self.choose("curbcut:use");
        }
        self.listen();
    }

    pub fn look_at(&mut self, id: &str) {
        if self.scans() {
            self.choose(&format!("thing:{id}"));
            self.choose("curbcut:look");
        } else {
            self.choose("curbcut:look");
            self.choose(&format!("curbcut:look.thing:{id}"));
        }
        self.listen();
    }

    fn go_to(&mut self, id: &str) {
        let scene = self.sim.game().scene();
        let here = CHAPTERS[scene.chapter].places.iter().find(|it| it.id == scene.shot.id).unwrap();
        if here.things.iter().all(|thing| thing.id != id) {
            self.use_thing(here.things.iter().find(|it| it.leads_to.is_some()).unwrap().id);
        }
    }

    pub fn bring_about(&mut self, beat: &Beat) {
        match beat.cause {
            Cause::Start => {}
            Cause::Hint => self.choose("hint"),
            Cause::Use(id) => {
                self.go_to(id);
                self.use_thing(id);
            }
            Cause::Look(id) => {
                self.go_to(id);
                self.look_at(id);
            }
            Cause::With(keepsake, id) => {
                self.go_to(id);
                self.choose("bag");
                self.choose(&format!("hold:{keepsake}"));
                self.use_thing(id);
            }
            Cause::Ask(id) => {
                self.go_to(id);
                self.use_thing(id);
                self.choose(&format!("ask:{}", beat.id));
            }
        }
        self.listen();
        assert!(
            has(&self.sim, beat.id),
            "{} did not happen\n{}",
            beat.id,
            self.sim.take_transcript()
        );
    }

    /// Plays every beat up to this one, which is left to do.
    pub fn play_until(&mut self, stop: &str) {
        for beat in curbcut_adventure_story::beats().take_while(|beat| beat.id != stop) {
            self.bring_about(beat);
        }
    }
}

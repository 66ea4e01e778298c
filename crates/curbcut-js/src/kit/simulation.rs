//! A JavaScript game in the simulated host.

use curbcut::Button;
use curbcut::host::{Effect, Languages};
use curbcut::testing::{Hand, Player, Sim};
use curbcut_data::{NoTiles, named, read, readable, write};
use curbcut_js::{Foreign, Marker, Rules, words_of};
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, PartialEq)]
struct Who(Player);

named! {
    /// A way of playing.
    Player: Who {
        "keyboard" => Who(Player::Keyboard), "gamepad" => Who(Player::Gamepad),
        "touch" => Who(Player::Touch), "clicks" => Who(Player::Clicks),
        "one-switch" => Who(Player::OneSwitch), "two-switch" => Who(Player::TwoSwitch),
        "step-and-wait" => Who(Player::StepAndWait), "inverse" => Who(Player::Inverse),
    }
}

struct Options {
    hand: Hand,
    link: String,
    words: Option<String>,
}

readable! {
    /// Who plays, and how they come.
    Options: Options = |reader| {
        player: Option<Who>,
        link: Option<String>,
        words: Option<String>,
        seed: Option<u64>,
        late: Option<u64>,
        unsteady: Option<u64>,
        bounces: Option<u32>,
        slips: Option<u32>,
    } {
        let Who(player) = player.unwrap_or(Who(Player::Keyboard));
        let hand = Hand::new(player).seed(seed.unwrap_or(0)).unsteady(unsteady.unwrap_or(0));
        let hand = hand.bounces(bounces.unwrap_or(0)).slips(slips.unwrap_or(0));
        let hand = late.into_iter().fold(hand, Hand::late);
        let link = link.unwrap_or_default();
        Options { hand, link: [player.link(), link.trim_start_matches('?')].join("&"), words }
    }
}

/// The class `Sim` of `js/src/testing/sim.js` documents these methods.
#[wasm_bindgen]
pub struct Simulation {
    sim: Sim<Foreign>,
    hand: Hand,
}

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: Rules, options: &str) -> Result<Self, String> {
        let options = read(options, &mut NoTiles).map_err(|it| format!("options: {it}"));
        let Options { hand, link, words } = options?;
        let languages = Languages::from(words_of(words)?).with_built_in();
        Ok(Self { sim: Sim::with_words(Foreign::new(rules)?, &link, languages), hand })
    }

    /// Answers with the presses and the stops passed.
    pub fn choose(&mut self, id: &str) -> Result<Vec<u32>, String> {
        let effort = self.hand.choose(&mut self.sim, id).map_err(|cause| cause.to_string())?;
        Ok(vec![effort.presses, effort.stops_passed])
    }

    pub fn tap(&mut self, key: &str) {
        self.hand.tap(&mut self.sim, key);
    }

    pub fn down(&mut self, key: &str) {
        self.sim.down(key);
    }

    pub fn up(&mut self, key: &str) {
        self.sim.up(key);
    }

    pub fn hold(&mut self, key: &str, millis: u32) {
        self.sim.hold_for(key, millis.into());
    }

    pub fn gamepad(&mut self, button: usize) {
        self.sim.tap_gamepad(button);
    }

    pub fn touch(&mut self, button: &str) -> Result<(), String> {
        let button: Button = read(button, &mut NoTiles).map_err(|it| format!("button: {it}"))?;
        self.sim.touch(button);
        Ok(())
    }

    pub fn click(&mut self, id: &str) {
        self.sim.click(id);
    }

    pub fn enter(&mut self, text: &str) {
        self.sim.type_text(text);
    }

    pub fn wait(&mut self, millis: u32) {
        self.sim.wait(millis.into());
    }

    pub fn update(&mut self, reply: &str) -> Result<(), String> {
        self.sim.update(Foreign::reply(reply)?);
        Ok(())
    }

    pub fn reload(&mut self, rules: Rules) -> Result<(), String> {
        self.sim.reload(Foreign::new(rules)?);
        Ok(())
    }

    pub fn profile(&mut self, json: &str) {
        self.sim.store_profile(json);
    }

    pub fn find(&self, label: &str) -> Option<String> {
        self.sim.find(label)
    }

    pub fn now(&self) -> f64 {
        self.sim.now() as f64
    }

    pub fn screen(&self) -> String {
        self.sim.view().screen.clone()
    }

    pub fn highlight(&self) -> Option<String> {
        self.sim.highlight().map(String::from)
    }

    pub fn caption(&self) -> String {
        self.sim.caption().into()
    }

    pub fn marker(&self) -> String {
        write(&self.sim.marker().and_then(Marker::of))
    }

    pub fn transcript(&mut self) -> String {
        self.sim.take_transcript()
    }

    pub fn steps(&self) -> String {
        self.sim.script_steps()
    }

    /// The first of the game's mistakes since the last call.
    pub fn fault(&mut self) -> Option<String> {
        let fault = |effect| if let Effect::Fault(message) = effect { Some(message) } else { None };
        self.sim.take_effects().into_iter().find_map(fault)
    }
}

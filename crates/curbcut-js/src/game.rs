//! A JavaScript game, as a Rust one.

use crate::tiles::TileCache;
use crate::words::handle_of;
use curbcut::{About, Game, Record, Reply, Screen};
use curbcut_data::{Action, Facts, NoTiles, Object, read, write};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class of `js/src/rules.js`, which speaks JSON for a game. What it throws is text.
    #[derive(Clone)]
    pub type Rules;

    #[wasm_bindgen(method, catch)]
    fn about(this: &Rules) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn screen(this: &Rules) -> Result<String, JsValue>;
    #[wasm_bindgen(method, getter, js_name = screenId)]
    fn screen_id(this: &Rules) -> String;
    #[wasm_bindgen(method, catch)]
    fn act(this: &Rules, action: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn save(this: &Rules) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn load(this: &Rules, saved: &str) -> Result<(), JsValue>;

    /// Gives the game its phrases in the original, by their handle.
    #[wasm_bindgen(method, js_name = useWords)]
    fn use_words(this: &Rules, handle: usize, language: &str);

    /// Has the game draw a frame, and answers with what it says of it.
    #[wasm_bindgen(method)]
    pub fn draw(this: &Rules, frame: &str, canvas: &JsValue) -> String;

    #[wasm_bindgen(method, js_name = tilePlan)]
    pub(crate) fn tile_plan(this: &Rules, handle: u32) -> Option<String>;
    #[wasm_bindgen(method, js_name = changedRows)]
    pub(crate) fn changed_rows(this: &Rules, handle: u32, is_new: bool) -> Vec<u32>;
    #[wasm_bindgen(method, js_name = tileRow)]
    pub(crate) fn tile_row(this: &Rules, handle: u32, y: u32) -> Vec<u16>;
}

/// A game whose rules are in JavaScript.
///
/// Whatever it gets wrong, or throws, becomes a screen that the engine refuses. The player is told,
/// the screen before stays, and the host gets the cause.
pub struct Foreign {
    rules: Rules,
    about: About,
    tiles: RefCell<TileCache>,
    mistake: RefCell<Option<String>>,
}

impl Foreign {
    /// Takes up a game.
    ///
    /// # Errors
    /// A mistake in what it says about itself.
    pub fn new(rules: Rules) -> Result<Self, String> {
        let about = rules.about().map_err(text_of).and_then(|json| read(&json, &mut NoTiles));
        let Facts { about, words } = about.map_err(|mistake| format!("about: {mistake}"))?;
        rules.use_words(handle_of(&words), words.language());
        let tiles = RefCell::new(TileCache::new(rules.clone()));
        Ok(Self { rules, about, tiles, mistake: RefCell::default() })
    }

    /// For a game that states no language: the one that its text is in.
    pub fn written_in(self, language: &str) -> Self {
        Self { about: self.about.language(language), ..self }
    }

    /// The object that speaks for it.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Gives it an action that is already JSON.
    pub fn act_on(&mut self, action: &str) -> Reply {
        let reply = self.rules.act(action).map_err(text_of).and_then(|json| Self::reply(&json));
        reply.unwrap_or_else(|mistake| {
            self.mistake.replace(Some(mistake));
            Reply::new()
        })
    }

    /// Reads a reply.
    ///
    /// # Errors
    /// A mistake in it.
    pub fn reply(json: &str) -> Result<Reply, String> {
        read(json, &mut NoTiles).map_err(|mistake| format!("in the reply, {mistake}"))
    }
}

impl Game for Foreign {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn screen(&self) -> Screen {
        let json = self.mistake.take().map_or_else(|| self.rules.screen().map_err(text_of), Err);
        json.and_then(|json| read(&json, &mut *self.tiles.borrow_mut()))
            .unwrap_or_else(|mistake| Screen::unreadable(self.rules.screen_id(), mistake))
    }

    fn act(&mut self, action: curbcut::Action) -> Reply {
        json_of(action).map_or_else(Reply::new, |action| self.act_on(&action))
    }

    fn save(&self) -> Option<Record> {
        let parse = |json: String| json.parse().map_err(|cause| format!("in save(), {cause}"));
        let saved = self.rules.save().map_err(text_of).and_then(|it| it.map(parse).transpose());
        saved.map_err(|mistake| self.mistake.replace(Some(mistake))).ok().flatten()
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.rules.load(&saved.to_string()).map_err(text_of)
    }
}

fn text_of(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

/// An action as `js/src/rules.js` takes it. A change of language has the handle of its phrases too.
pub fn json_of(action: curbcut::Action) -> Option<String> {
    let curbcut::Action::Language(words) = &action else {
        return Action::of(action).map(|action| write(&action));
    };
    let (kind, language) = (Object::tag("Language"), words.language().to_owned());
    Some(write(&Object(&[("type", &kind), ("language", &language), ("handle", &handle_of(words))])))
}

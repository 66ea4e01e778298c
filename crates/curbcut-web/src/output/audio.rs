//! Sounds, through audio elements: an `AudioContext` can crash an Electron renderer.

use crate::{boot, dom, events};
use curbcut::Sound;
use js_sys::{Array, Function, Uint8Array};
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlAudioElement, HtmlElement, Url};

/// Enough for every built-in cue, a marker's ticks and a game's own tunes.
const SPARES: usize = 96;
const REVOKE_AFTER_MS: i32 = 60_000;

#[derive(Default)]
pub(crate) struct Audio {
    players: RefCell<Vec<(Sound, HtmlAudioElement)>>,
    /// Elements that were loaded during a gesture, and so may play at any time.
    spares: RefCell<Vec<HtmlElement>>,
    unlocked: Cell<bool>,
    on_refusal: OnceCell<Function>,
}

impl Audio {
    pub fn new() -> &'static Self {
        Box::leak(Box::default())
    }

    /// Safari lets an element play only if it was first used inside the player's own event.
    pub fn unlock(&self) {
        if self.unlocked.replace(true) || !dom::is_safari() {
            return;
        }
        self.players.borrow_mut().clear();
        self.spares.borrow_mut().clear();
        for _ in 0..SPARES {
            let spare = dom::create("audio");
            dom::call(&spare, "load", &[]);
            self.spares.borrow_mut().push(spare);
        }
    }

    pub fn play(&'static self, sound: Sound) {
        let known = self
            .players
            .borrow()
            .iter()
            .find(|(each, _)| *each == sound)
            .map(|(_, player)| player.clone());
        let player = known.unwrap_or_else(|| self.load(sound));
        player.set_current_time(0.0);
        // The event that was to unlock it may not have counted, as a touch that slides does not.
        let on_refusal = self.on_refusal.get_or_init(|| {
            dom::callback(move |error| {
                if dom::get(&error, "name") == "NotAllowedError" {
                    self.unlocked.set(false);
                }
            })
        });
        dom::call(&player, "play", &[]).map(|played| dom::call(&played, "catch", &[on_refusal]));
    }

    fn load(&'static self, sound: Sound) -> HtmlAudioElement {
        let spare = self.spares.borrow_mut().pop();
        let player: HtmlAudioElement =
            spare.unwrap_or_else(|| dom::create("audio")).unchecked_into();
        if let Some(file) = sound.file.clone() {
            player.set_src(&file);
            player.set_volume(f64::from(sound.volume()) / 100.0);
            let (failing, sound) = (player.clone(), sound.clone());
            let fall_back = move |event: Event| {
                // A file that has begun to play may stall and go on.
                let is_lost = event.type_() == "error" || failing.ready_state() == 0;
                if is_lost && !failing.src().starts_with("blob:") {
                    dom::warn(&format!(
                        "the sound \"{file}\" did not load, so its built-in cue plays instead"
                    ));
                    failing.set_src(&address_of(&sound));
                    // The cue has the volume in its samples.
                    failing.set_volume(1.0);
                    self.play(sound.clone());
                }
            };
            events::listen(&player, "stalled", fall_back.clone());
            events::listen(&player, "error", fall_back);
        } else {
            player.set_src(&address_of(&sound));
        }
        self.players.borrow_mut().push((sound, player.clone()));
        player
    }
}

fn address_of(sound: &Sound) -> String {
    let kind = BlobPropertyBag::new();
    kind.set_type("audio/wav");
    let blob = Blob::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(&sound.wav()[..])),
        &kind,
    );
    let address = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default();
    // Freed a while after the game is left, since the sound that plays on leaving has yet to load.
    let revoke = dom::get(&dom::get(&dom::window(), "URL"), "revokeObjectURL");
    let later = [&revoke, &REVOKE_AFTER_MS.into(), &address.as_str().into()];
    boot::when_left(&dom::window(), "setTimeout", &later);
    address
}

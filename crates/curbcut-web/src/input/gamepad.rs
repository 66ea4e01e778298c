//! Polls gamepads once an animation frame, and only while there is one.

use crate::dom::{self, window};
use crate::events;
use crate::inbox::Inbox;
use curbcut::host::{GamepadState, Input};
use js_sys::{Array, Function};
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::JsValue;

#[derive(Default)]
struct Poller {
    last: RefCell<Vec<GamepadState>>,
    frame_requested: Cell<bool>,
    on_frame: OnceCell<Function>,
}

pub(crate) fn attach(inbox: &'static Inbox) {
    let poller: &'static Poller = Box::leak(Box::default());
    for kind in ["gamepadconnected", "gamepaddisconnected"] {
        events::listen(&window(), kind, move |_| poller.poll(inbox));
    }
    poller.poll(inbox);
}

impl Poller {
    fn poll(&'static self, inbox: &'static Inbox) {
        // It throws where a permissions policy forbids it, and has a null for each pad that has gone.
        let pads = dom::call(&dom::natives().navigator(), "getGamepads", &[]).unwrap_or_default();
        let now: Vec<GamepadState> = list(&pads).iter().filter_map(|pad| read(&pad)).collect();
        let last = self.last.replace(now.clone());
        for gone in last.iter().filter(|old| now.iter().all(|pad| pad.index != old.index)) {
            inbox.input(Input::GamepadGone(gone.index));
        }
        if !now.is_empty() && !self.frame_requested.replace(true) {
            let _ = dom::natives().request_animation_frame(self.on_frame.get_or_init(|| {
                dom::callback(move |_| {
                    self.frame_requested.set(false);
                    self.poll(inbox);
                })
            }));
        }
        for pad in now.into_iter().filter(|pad| !last.contains(pad)) {
            inbox.input(Input::Gamepad(pad));
        }
    }
}

fn list(value: &JsValue) -> Array {
    if value.is_object() { Array::from(value) } else { Array::new() }
}

fn read(pad: &JsValue) -> Option<GamepadState> {
    let index = dom::get(pad.is_object().then_some(pad)?, "index").as_f64()?;
    (dom::get(pad, "connected").as_bool() != Some(false)).then(|| GamepadState {
        index: index as u32,
        standard: dom::get(pad, "mapping").as_string().as_deref() == Some("standard"),
        buttons: list(&dom::get(pad, "buttons"))
            .iter()
            .map(|button| dom::get(&button, "pressed").is_truthy())
            .collect(),
        axes: list(&dom::get(pad, "axes"))
            .iter()
            .map(|axis| axis.as_f64().unwrap_or(0.0) as f32)
            .collect(),
    })
}

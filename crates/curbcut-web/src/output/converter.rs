//! Passes a picked file through a second module, in a worker. Both ends of that are here, and the
//! site builder's `worker.js` lies between them.

use crate::{boot, dom};
use js_sys::{Array, Object, Reflect, Uint8Array};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A download that has stalled gives no error. The conversion itself may take as long as it needs.
const LONGEST_LOAD_MS: i32 = 20_000;

/// The whole `main` of a [file converter](crate::Page::file_converter). `convert` gets the picked
/// file's bytes, and returns those that the game will get.
///
/// ```no_run
/// curbcut_web::convert_file(|bytes| bytes.to_ascii_uppercase());
/// ```
pub fn convert_file(convert: impl FnOnce(&[u8]) -> Vec<u8>) {
    dom::report_panics();
    let worker = js_sys::global();
    let file = Uint8Array::new(&dom::get(&worker, "pickedFile")).to_vec();
    let answer = Uint8Array::from(&convert(&file)[..]).buffer();
    dom::call(&worker, "postMessage", &[&answer, &Array::of1(&answer)]);
}

/// Calls `done` with the converted `ArrayBuffer`, or with `None` if the worker fails or stalls.
/// Returns `None` if it cannot even be started.
pub(super) fn convert(
    binary: &str,
    file: &JsValue,
    done: impl Fn(Option<JsValue>) + 'static,
) -> Option<()> {
    let options = Object::new();
    dom::set(&options, "type", &"module".into());
    let page = dom::get(&dom::document(), "documentElement");
    dom::set(&options, "name", &dom::get(&dom::get(&page, "dataset"), "version"));
    let arguments = Array::of2(&format!("{binary}/worker.js").into(), &options);
    let class = dom::get(&dom::window(), "Worker");
    let worker = Reflect::construct(class.unchecked_ref::<js_sys::Function>(), &arguments).ok()?;

    boot::when_left(&worker, "terminate", &[]);

    let finished = worker.clone();
    let timer = Rc::new(Cell::new(None));
    let pending = timer.clone();
    let on_end = dom::callback(move |event| {
        dom::call(&dom::natives(), "clearTimeout", &[&pending.take().unwrap_or_default()]);
        let has_loaded = dom::get(&event, "data") == JsValue::TRUE;
        if has_loaded {
            return;
        }
        dom::set(&finished, "onmessage", &JsValue::NULL);
        // A worker's memory never shrinks, so each file gets a new one.
        dom::call(&finished, "terminate", &[]);
        done(Some(dom::get(&event, "data")).filter(JsValue::is_object));
    });
    let no_answer: [&JsValue; 3] = [&on_end, &LONGEST_LOAD_MS.into(), &Object::new()];
    timer.set(dom::call(&dom::natives(), "setTimeout", &no_answer));
    dom::set(&worker, "onmessage", &on_end);
    dom::set(&worker, "onerror", &on_end);
    dom::call(&worker, "postMessage", &[file]).map(drop)
}

//! Keeps a guest from opening the browser's pickers, which no sandbox flag covers and no switch can leave.

use crate::dom;
use js_sys::{Array, Function, Object, Promise, Proxy, Reflect};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};

const INPUTS: &str = "input[type=file], input[type=color]";
const OF_INPUTS: [&str; 2] = ["click", "showPicker"];
const OF_WINDOWS: [&str; 3] = ["showOpenFilePicker", "showSaveFilePicker", "showDirectoryPicker"];
/// Marks a window whose functions have been replaced.
const GUARDED: &str = "curbcut-guarded";

pub(super) struct Pickers {
    for_inputs: Object,
    for_windows: Object,
    on_click: Function,
}

impl Pickers {
    /// `refuses` is asked whenever a picker is about to open.
    pub fn new(refuses: impl Fn() -> bool + Copy + 'static) -> Self {
        let stops = move |element: &JsValue| dom::matches(element, INPUTS) && refuses();
        let rejection = || Promise::reject(&js_sys::Error::new("The player uses a switch")).into();
        Self {
            for_inputs: handler(move |input| stops(input).then_some(JsValue::UNDEFINED)),
            for_windows: handler(move |_| refuses().then(rejection)),
            // A click on its label opens a picker too.
            on_click: dom::callback(move |event| {
                if stops(&dom::get(&event, "target")) {
                    dom::call(&event, "preventDefault", &[]);
                }
            }),
        }
    }

    /// It is safe to call again.
    pub fn guard(&self, window: &JsValue) {
        dom::call(window, "addEventListener", &[&"click".into(), &self.on_click, &true.into()]);
        if dom::get(window, GUARDED).is_truthy() {
            return;
        }
        dom::set(window, GUARDED, &true.into());
        // An input that is not in the page sends its click to no listener of ours.
        let inputs = dom::get(&dom::get(window, "HTMLInputElement"), "prototype");
        let owners = OF_INPUTS.map(|name| (&inputs, name, &self.for_inputs)).into_iter();
        for (owner, name, handler) in
            owners.chain(OF_WINDOWS.map(|it| (window, it, &self.for_windows)))
        {
            let own = dom::get(owner, name);
            if own.is_function() {
                dom::set(owner, name, &Proxy::new(&own, handler));
            }
        }
    }
}

/// For a proxy of a function. `instead` gets its `this`, and may answer in the function's place.
fn handler(instead: impl Fn(&JsValue) -> Option<JsValue> + 'static) -> Object {
    let apply = move |own: Function, this: JsValue, arguments: Array| {
        instead(&this).map_or_else(|| Reflect::apply(&own, &this, &arguments), Ok)
    };
    let apply = Closure::<dyn Fn(Function, JsValue, Array) -> Result<JsValue, JsValue>>::new(apply);
    let handler = Object::new();
    dom::set(&handler, "apply", apply.into_js_value().unchecked_ref());
    handler
}

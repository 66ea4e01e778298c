//! Small helpers over the DOM. Each write is skipped if it would change nothing.

use crate::embedder::embedder;
use curbcut::host::{plain, runs};
use js_sys::{Function, JSON, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Window};

/// The property in which an element keeps its text.
const TEXT: &str = "curbcutText";

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

/// Where to get timers, the clock and gamepads. A retrofit replaces the window's own with fakes
/// that it can pause, and its embedder keeps the real ones.
pub(crate) fn natives() -> Window {
    embedder().map_or_else(window, |embedder| embedder.natives().unchecked_into())
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

pub(crate) fn add_style(css: &str) {
    let style = create("style");
    style.set_text_content(Some(css));
    let _ = document().head().map(|head| head.append_child(&style));
}

/// An element that this crate's own markup is known to have.
pub(crate) fn find(within: &Element, selector: &str) -> HtmlElement {
    within.query_selector(selector).ok().flatten().unwrap_throw().unchecked_into()
}

pub(crate) fn find_all(within: &Element, selector: &str) -> Vec<HtmlElement> {
    let found = call(within, "querySelectorAll", &[&selector.into()]).unwrap_or_default();
    js_sys::Array::from(&found).iter().map(JsCast::unchecked_into).collect()
}

pub(crate) fn computed(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

/// A computed length, or 0 if it is none.
pub(crate) fn pixels(element: &Element, property: &str) -> f64 {
    js_sys::parse_float(&computed(element, property)).max(0.0)
}

pub(crate) fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        let _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

pub(crate) fn set_flag(element: &Element, name: &str, on: bool) {
    set_attribute(element, name, on.then_some(""));
}

/// Each part that is in another language than the page's gets that language's `lang`.
pub(crate) fn set_text(element: &Element, text: &str) {
    if text_of(element) == text {
        return;
    }
    set(element, TEXT, &text.into());
    let runs = runs(text);
    if let [] | [_] = &runs[..] {
        set_attribute(element, "lang", runs.first().and_then(|run| run.language.as_deref()));
        return element.set_text_content(Some(&plain(text)));
    }
    set_attribute(element, "lang", None);
    element.set_text_content(None);
    for (index, run) in runs.into_iter().enumerate() {
        // The first gives the whole text its direction, which one that is isolated could not.
        let part = create(if index == 0 { "span" } else { "bdi" });
        set_attribute(&part, "lang", run.language.as_deref());
        part.set_text_content(Some(&run.text));
        let _ = element.append_child(&part);
    }
}

/// What [`set_text`] was last given for it, with the marks of its languages.
pub(crate) fn text_of(element: &Element) -> String {
    text(element, TEXT)
}

/// An attribute has no parts, so it is all taken to be in the language that it starts in.
pub(crate) fn set_label(element: &Element, label: &str) {
    set_attribute(element, "aria-label", Some(&plain(label)));
    set_attribute(element, "lang", runs(label).first().and_then(|run| run.language.as_deref()));
}

/// Sets a CSS custom property to a whole number.
pub(crate) fn set_number(element: &HtmlElement, name: &str, value: i32) {
    let (style, value) = (element.style(), value.to_string());
    if style.get_property_value(name).ok().as_ref() != Some(&value) {
        let _ = style.set_property(name, &value);
    }
}

/// Makes these the element's children. One that is in place is not moved, which would blur it.
pub(crate) fn set_children(parent: &Element, children: &[HtmlElement]) {
    let wanted = js_sys::Set::new(&JsValue::UNDEFINED);
    for child in children {
        wanted.add(child);
    }
    let mut next = parent.first_element_child();
    while let Some(old) = next {
        next = old.next_element_sibling();
        if !wanted.has(&old) {
            old.remove();
        }
    }
    let mut next = parent.first_element_child();
    for child in children {
        if next.as_ref() == Some(child) {
            next = child.next_element_sibling();
        } else {
            let _ = parent.insert_before(child, next.as_deref());
        }
    }
}

/// A property, or `undefined`: for what some browsers lack.
pub(crate) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A property as text, or else empty. web-sys's getters trap on an event that a script made without it.
pub(crate) fn text(object: &JsValue, name: &str) -> String {
    get(object, name).as_string().unwrap_or_default()
}

/// An entry of a map whose keys and values are both text.
pub(crate) fn text_pair(entry: JsValue) -> Option<(String, String)> {
    Some((get(&entry, "0").as_string()?, get(&entry, "1").as_string()?))
}

pub(crate) fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// Calls a method that may be missing or may throw; `None` if so.
pub(crate) fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let method = get(object, method);
    let arguments = arguments.iter().collect();
    Reflect::apply(
        method.is_function().then(|| method.unchecked_ref::<Function>())?,
        object,
        &arguments,
    )
    .ok()
}

/// A JavaScript function that is never freed. It does nothing once the game has been left.
pub(crate) fn callback(run: impl Fn(JsValue) + 'static) -> Function {
    Closure::<dyn Fn(JsValue)>::new(run).into_js_value().unchecked_into()
}

/// Whether it is an element that matches the selector. It may belong to another window.
pub(crate) fn matches(element: &JsValue, selector: &str) -> bool {
    call(element, "matches", &[&selector.into()]).is_some_and(|it| it.is_truthy())
}

/// `JSON.parse`, or `undefined` for text that is not JSON.
pub(crate) fn from_json(text: &str) -> JsValue {
    JSON::parse(text).unwrap_or_default()
}

/// `JSON.stringify`, or `None` for a value that has no JSON form.
pub(crate) fn to_json(value: &JsValue) -> Option<String> {
    JSON::stringify(value).ok()?.as_string()
}

/// Keeps a refusal, such as of sound before any gesture, from becoming an uncaught error.
pub(crate) fn ignore_rejection(promise: Option<JsValue>) {
    thread_local!(static NOTHING: Function = callback(drop));
    NOTHING.with(|nothing| promise.and_then(|promise| call(&promise, "catch", &[nothing])));
}

pub(crate) fn is_safari() -> bool {
    get(&window().navigator(), "vendor") == "Apple Computer, Inc."
}

pub(crate) fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

pub(crate) fn warn(message: &str) {
    web_sys::console::warn_1(&format!("Curbcut: {message}").into());
}

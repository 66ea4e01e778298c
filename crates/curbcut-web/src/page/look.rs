//! Applies the player's choices of appearance. They are inline, so they win over a game's theme.

use super::HIGH_CONTRAST;
use crate::dom::{self, set_flag};
use crate::embedder::embedder;
use crate::events;
use curbcut::host::{Look, Theme};
use js_sys::parse_float;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub(super) fn apply(root: &HtmlElement, old: &Look, new: &Look) {
    let style = root.style();
    for (name, _) in &old.colours {
        let _ = style.remove_property(&format!("--cc-{name}"));
    }
    for (name, colour) in &new.colours {
        let _ = style.set_property(&format!("--cc-{name}"), colour);
    }
    complete_theme(root);
    set_flag(root, "data-outline", !new.full_cell);
    if let Some(page) = dom::document().document_element().filter(|_| embedder().is_none()) {
        dom::set_number(page.unchecked_ref(), "--cc-size", new.size as i32);
    }
}

/// A theme's colours may change with the system's, or come in a style sheet that loads late.
pub(super) fn follow_theme(root: &HtmlElement) {
    for query in [HIGH_CONTRAST, "(prefers-color-scheme: dark)"] {
        let root = root.clone();
        events::watch_media(query, move || complete_theme(&root));
    }
    let root = root.clone();
    events::listen(&dom::window(), "load", move |_| complete_theme(&root));
}

/// Has the engine work out the colours that the game's theme leaves out.
fn complete_theme(root: &HtmlElement) {
    /// Stands in for a derived colour, and so shows through wherever nothing else sets that colour.
    const UNSET: &str = "none";
    let Ok(Some(computed)) = dom::window().get_computed_style(root) else { return };
    // In another's page, the colours are declared on the box around the root.
    let holder = root.parent_element().filter(|_| embedder().is_some());
    let holder = holder.map_or_else(|| root.clone(), JsCast::unchecked_into::<HtmlElement>);
    let (style, derived) = (holder.style(), |name: &str| format!("--cc-derived-{name}"));
    for name in Theme::NAMES {
        let _ = style.set_property(&derived(name), UNSET);
    }
    let theme = Theme::of(|name| {
        let colour = computed.get_property_value(&format!("--cc-{name}")).ok()?;
        Some(colour.trim()).filter(|it| !["", UNSET].contains(it)).and_then(red_green_blue)
    });
    for name in Theme::NAMES {
        let _ = style.remove_property(&derived(name));
    }
    for (name, colour) in theme.missing() {
        let _ = style.set_property(&derived(name), &colour);
    }
    set_flag(root, "data-light", theme.is_light());
}

/// `None` for a colour that is mostly see-through, or is no colour.
fn red_green_blue(colour: &str) -> Option<[u8; 3]> {
    let hex = colour.strip_prefix('#').filter(|digits| digits.len() == 6);
    if let Some(packed) = hex.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
        let [_, rgb @ ..] = packed.to_be_bytes();
        return Some(rgb);
    }
    // Only the browser knows every way to write a colour. An old one ignores the mix, which turns
    // the newer ways into `color(srgb …)`.
    let probe = dom::create("span");
    for value in [colour, &format!("color-mix(in srgb, {colour}, {colour})")] {
        let _ = probe.style().set_property("background-color", value);
    }
    dom::document().body()?.append_child(&probe).ok()?;
    let computed = dom::computed(&probe, "background-color");
    probe.remove();
    let (scale, parts) = match computed.strip_prefix("color(srgb ") {
        Some(parts) => (255.0, parts),
        None => (1.0, computed.strip_prefix("rgb")?.trim_start_matches(['a', '('])),
    };
    let mut parts = parts.split([' ', ',', '/']).filter(|it| !it.is_empty()).map(parse_float);
    let rgb = [parts.next()?, parts.next()?, parts.next()?].map(|it| (it * scale).round() as u8);
    (parts.next().unwrap_or(1.0) > 0.5).then_some(rgb)
}

//! The page's address.

use crate::dom::{self, window};
use crate::{boot, narbe};
use js_sys::Array;
use web_sys::Url;

fn current() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

/// The page's path, the same whether it was opened as `/x`, `/x/` or `/x/index.html`.
pub(crate) fn path() -> String {
    let path = window().location().pathname().unwrap_or_default();
    let folder = ["/", "/index.html", "/index.htm"].iter().find_map(|end| path.strip_suffix(end));
    format!("{}/", folder.unwrap_or(&path))
}

pub(crate) fn parameters() -> Vec<(String, String)> {
    current()
        .map(|url| Array::from(&url.search_params()).iter().filter_map(dom::text_pair).collect())
        .unwrap_or_default()
}

pub(crate) fn set_parameter(name: &str, value: Option<&str>) {
    let (Some(url), Ok(history)) = (current(), window().history()) else { return };
    match value {
        Some(value) => url.search_params().set(name, value),
        None => url.search_params().delete(name),
    }
    let _ = history.replace_state_with_url(&dom::get(&history, "state"), "", Some(&url.href()));
}

pub(crate) fn open(address: &str) {
    let location = window().location();
    let Ok(url) = location.href().and_then(|here| Url::new_with_base(address, &here)) else {
        return dom::warn(&format!("\"{address}\" is not an address"));
    };
    if boot::go(&url.href(), "push").is_none() {
        let _ = location.assign(address);
    }
}

/// In a frame, the page around it is the hub, whoever made it.
pub(crate) fn exit(hub: &str) {
    let Some(parent) = narbe::parent() else { return open(hub) };
    let message = js_sys::Object::new();
    dom::set(&message, "action", &narbe::LEAVE.into());
    dom::call(&parent, "postMessage", &[&message, &"*".into()]);
}

pub(crate) fn restart() {
    if current().and_then(|url| boot::go(&url.href(), "replace")).is_none() {
        let _ = window().location().reload();
    }
}

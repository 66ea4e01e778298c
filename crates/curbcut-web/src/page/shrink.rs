//! Makes text smaller, where it would otherwise be cut off or broken in the middle of a word.

use super::measure::is_too_wide;
use crate::dom::{self, set_attribute};
use web_sys::HtmlElement;

const SHRUNK: &str = "data-shrunk";
/// In pixels. A word that is too wide even at this size is broken after all.
const SMALLEST: f64 = 10.0;

pub(super) fn restore(root: &HtmlElement) {
    for element in dom::find_all(root, "[data-shrunk]") {
        set_attribute(&element, SHRUNK, None);
        let _ = element.style().remove_property("font-size");
    }
}

/// Returns whether it was still larger than `smallest`.
pub(super) fn by_a_step(element: &HtmlElement, smallest: f64) -> bool {
    let size = dom::pixels(element, "font-size");
    if size > smallest {
        resize(element, (size * 0.88).max(smallest));
    }
    size > smallest
}

/// Reads them all before it changes any, so that the browser lays the page out only once a round.
pub(super) fn wide_words(elements: &[HtmlElement]) {
    let mut elements: Vec<_> = elements.iter().collect();
    while !elements.is_empty() {
        elements.retain(|element| is_too_wide(element) && element.client_width() > 1);
        let fitting = |element: &&HtmlElement| {
            let share = f64::from(element.client_width()) / f64::from(element.scroll_width());
            dom::pixels(element, "font-size") * share.min(0.97)
        };
        let mut sizes = elements.iter().map(fitting).collect::<Vec<_>>().into_iter();
        elements.retain(|element| {
            let size = sizes.next().unwrap_or_default();
            resize(element, size.max(SMALLEST));
            set_attribute(element, SHRUNK, Some(if size < SMALLEST { "broken" } else { "" }));
            size >= SMALLEST
        });
    }
}

fn resize(element: &HtmlElement, pixels: f64) {
    set_attribute(element, SHRUNK, Some(""));
    // A retrofit's own rules are all important.
    let size = format!("{}px", pixels as i32);
    let _ = element.style().set_property_with_priority("font-size", &size, "important");
}

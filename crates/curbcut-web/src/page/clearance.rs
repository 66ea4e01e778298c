//! Lays a question out so that its dangerous answer is not under the pointer.

use crate::dom::set_attribute;
use curbcut::host::Clearance;
use web_sys::{Element, HtmlElement};

/// What `panel.css` can do, the least noticeable first.
const ARRANGEMENTS: [&str; 10] = [
    "",
    "top",
    "bottom",
    "top first",
    "bottom first",
    "left",
    "right",
    "top first left",
    "top first right",
    "first",
];

/// Takes the first arrangement that keeps the button clear of the position, or else the best.
pub(super) fn arrange(scrim: &Element, wanted: Option<(HtmlElement, (f32, f32))>) {
    let Some((button, at)) = wanted else { return set_attribute(scrim, "data-clear", None) };
    let mut best = (-1.0, "");
    for arrangement in ARRANGEMENTS {
        set_attribute(scrim, "data-clear", Some(arrangement));
        let gap = gap(&button, at);
        if gap > f64::from(Clearance::PIXELS) {
            return;
        } else if gap > best.0 {
            best = (gap, arrangement);
        }
    }
    set_attribute(scrim, "data-clear", Some(best.1));
}

fn gap(button: &Element, (x, y): (f32, f32)) -> f64 {
    let (bounds, x, y) = (button.get_bounding_client_rect(), f64::from(x), f64::from(y));
    let across = (bounds.x() - x).max(x - bounds.x() - bounds.width());
    let down = (bounds.y() - y).max(y - bounds.y() - bounds.height());
    across.max(down).max(0.0)
}

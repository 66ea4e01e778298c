//! Measures the page as the browser has laid it out.

use super::skeleton::Skeleton;
use crate::dom::{self, set_flag};
use curbcut::host::{Measures, PanelMeasures, View};
use web_sys::{Element, HtmlElement};

const IN_FLOW: &str = ".cc-button:not([data-kind=leave], [data-kind=tucked])";
const HEADER: [&str; 4] = ["title", "status", "stock", "top"];
const CONTROLS: [&str; 4] = ["commands", "pause", "cross", "foot"];

pub(super) fn size(element: &HtmlElement) -> (f32, f32) {
    (element.offset_width() as f32, element.offset_height() as f32)
}

/// Whether some of it has to be scrolled to.
pub(super) fn is_cut(element: &Element) -> bool {
    element.scroll_height() > element.client_height() + 1
}

/// Whether its contents are too wide for it. What is kept one pixel wide is for screen readers.
pub(super) fn is_too_wide(element: &Element) -> bool {
    element.client_width() != 1 && element.scroll_width() > element.client_width() + 1
}

pub(super) fn page(skeleton: &Skeleton, view: &View) -> Measures {
    let [status, stock] = ["status", "stock"].map(|name| skeleton.part(name));
    let (status, lines) = if view.stock.is_empty() { (status, 2.5) } else { (stock, 1.9) };
    let is_squeezed = f64::from(status.offset_height())
        > dom::pixels(&status, "line-height") * lines
        && size(&status).0 < size(&skeleton.root).0 * 0.7;
    let root = &skeleton.root;
    let floor = root.get_bounding_client_rect().bottom() - dom::pixels(root, "padding-bottom");
    let is_crowded = |part: &HtmlElement| {
        let place = part.get_bounding_client_rect();
        let sticks_out = |button: &HtmlElement| {
            let it = button.get_bounding_client_rect();
            (place.left() - it.left()).max(it.right() - place.right()) > 1.0
                || (place.top() - it.top()).max(it.bottom() - place.bottom()) > 1.0
        };
        place.bottom() > floor + 1.0 || dom::find_all(part, IN_FLOW).iter().any(sticks_out)
    };
    Measures {
        is_header_crowded: is_squeezed
            || HEADER.iter().any(|name| is_too_wide(&skeleton.part(name))),
        are_controls_crowded: CONTROLS.map(|name| skeleton.part(name)).iter().any(is_crowded),
        is_caption_long: false,
        main: main_area(skeleton),
        panel: view.panel.as_ref().map(|_| panel(skeleton)),
    }
}

/// Where the shell is only a bar at one side of a page, the rest of that page is the game's world.
fn main_area(skeleton: &Skeleton) -> (f32, f32) {
    let [window, main] = ["window", "main"].map(|name| size(&skeleton.part(name)));
    let root = size(&skeleton.root);
    match () {
        _ if root.1 < window.1 - 1.0 => (window.0, window.1 - root.1 + main.1),
        _ if root.0 < window.0 - 1.0 => (window.0 - root.0, window.1),
        _ => main,
    }
}

fn panel(skeleton: &Skeleton) -> PanelMeasures {
    let [scrim, panel, body, text, list] =
        ["scrim", "panel", "body", "text", "list"].map(|name| skeleton.part(name));
    let (buttons, gap) = (dom::find_all(&list, IN_FLOW), dom::pixels(&list, "column-gap") as f32);
    let most = |side: fn(&HtmlElement) -> i32| buttons.iter().map(side).max().unwrap_or(1) as f32;
    let around_list = size(&panel).0 - size(&list).0;
    let excess = |part: &HtmlElement| part.scroll_height() - part.client_height() - 1;
    let measures = PanelMeasures {
        excess: excess(&body).max(0).saturating_add(excess(&panel).max(0)) as f32,
        text: text.scroll_height() as f32,
        is_text_cut: is_cut(&text),
        width: size(&scrim).0 - around_list + gap,
        row: most(HtmlElement::offset_height) + gap,
        column: 0.0,
    };
    set_flag(&list, "data-measuring", true);
    let column = most(HtmlElement::offset_width) + gap;
    set_flag(&list, "data-measuring", false);
    PanelMeasures { column, ..measures }
}

/// How far the caption and the prompt reach above the foot of their place.
fn caption_height(skeleton: &Skeleton) -> f64 {
    let foot = skeleton.part("messages").get_bounding_client_rect().bottom();
    let shown = dom::find_all(&skeleton.part("messages"), ":scope > :not([hidden], [data-echo])");
    shown.iter().map(|part| foot - part.get_bounding_client_rect().top()).fold(0.0, f64::max)
}

/// Whether they take more than the room that is kept for them.
pub(super) fn is_caption_long(skeleton: &Skeleton) -> bool {
    caption_height(skeleton) > dom::pixels(&skeleton.part("messages"), "min-height") + 1.0
}

/// Whether they have risen over more than a third of a map or a scene.
pub(super) fn is_world_covered(skeleton: &Skeleton) -> bool {
    let rise = caption_height(skeleton) - f64::from(skeleton.part("messages").offset_height());
    rise > f64::from(skeleton.part("main").offset_height()) / 3.0
}

//! The caption, the live regions and the legend.

use super::measure::is_too_wide;
use super::skeleton::Skeleton;
use crate::dom::{self, set_flag, set_text};
use curbcut::host::{Hint, Panel, Region};
use web_sys::HtmlElement;

pub(super) fn hide_echo(skeleton: &Skeleton, panel: Option<&Panel>) {
    let caption = skeleton.part("caption");
    let said = dom::text_of(&caption);
    set_flag(&caption, "data-echo", panel.is_some_and(|panel| panel.is_echoed_by(&said)));
}

pub(super) fn announce(skeleton: &Skeleton, region: Region, text: &str) {
    let element =
        skeleton.part(if region == Region::Mode { "live[data-region=mode]" } else { "live" });
    // A screen reader ignores a repeat of the same text, so a repeat gets an unseen difference.
    let padding = if dom::text_of(&element) == text { "\u{a0}" } else { "" };
    set_text(&element, &[text, padding].concat());
}

/// Shows the highlight's whole name, or else only its label, or nothing where even that has no room.
pub(super) fn show_name(skeleton: &Skeleton, name: &str, label: &str) {
    let element = skeleton.part("name");
    for text in [name, label, ""] {
        set_text(&element, text);
        if text.is_empty() || element.scroll_width() <= element.client_width() {
            return;
        }
    }
}

/// Where the footer has one line, hides the hints that have no room on it.
pub(super) fn trim_hints(skeleton: &Skeleton) {
    let legend = skeleton.part("hints");
    let hints = dom::find_all(&legend, ":scope > *");
    hints.iter().for_each(|hint| set_flag(hint, "hidden", false));
    if dom::computed(&skeleton.part("foot"), "flex-wrap") != "nowrap" {
        return;
    }
    let line = hints.first().map(HtmlElement::offset_top);
    let has_room = |hint: &HtmlElement| Some(hint.offset_top()) == line && !is_too_wide(hint);
    let shown = hints.iter().take_while(|hint| has_room(hint)).count();
    hints[shown..].iter().for_each(|hint| set_flag(hint, "hidden", true));
}

pub(super) fn show_hints(skeleton: &Skeleton, hints: &[Hint]) {
    let entry = |hint: &Hint| {
        let [entry, control, does] = ["span", "kbd", "bdi"].map(dom::create);
        set_text(&control, &hint.control);
        set_text(&does, &format!(" {} ", hint.does));
        dom::set_children(&entry, &[control, does]);
        entry
    };
    dom::set_children(&skeleton.part("hints"), &hints.iter().map(entry).collect::<Vec<_>>());
}

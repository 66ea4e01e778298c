//! The menu or dialog, and its text box.

use super::measure;
use super::skeleton::Skeleton;
use crate::dom::{self, set_attribute, set_flag, set_number, set_text};
use curbcut::host::{Arrangement, ListStyle, Node, NodeKind, Panel};
use web_sys::HtmlElement;

pub(super) fn show(skeleton: &Skeleton, panel: Option<&Panel>) {
    set_flag(&skeleton.part("scrim"), "hidden", panel.is_none());
    let Some(panel) = panel else { return };
    let element = skeleton.part("panel");
    set_attribute(&element, "role", Some(if panel.dialog { "dialog" } else { "group" }));
    let (heading, text) = panel.words();
    set_text(&skeleton.part("heading"), heading);
    let holder = skeleton.part("text");
    if holder.first_element_child().is_none_or(|old| dom::text_of(&old) != text) {
        // A new element, so that the typing starts again.
        let span = dom::create("span");
        set_text(&span, text);
        let typing = panel.line.as_ref().and_then(|line| line.typing);
        set_number(&span, "--typing", typing.unwrap_or(0) as i32);
        dom::set_children(&holder, &[span]);
        holder.set_scroll_top(0);
    }
    let input = skeleton.part("field");
    set_flag(&input, "hidden", panel.field.is_none());
    if let Some(field) = &panel.field {
        set_attribute(&input, "maxlength", Some(&field.most.to_string()));
        set_attribute(&input, "type", Some(if field.is_secret { "password" } else { "text" }));
        set_flag(&input, "data-selected", field.is_selected);
        // Writing the same value would end a composition and move the caret.
        if dom::get(&input, "value") != field.text {
            dom::set(&input, "value", &field.text.as_str().into());
        }
    }
    set_text(&skeleton.part("page"), panel.paging.as_ref().map_or("", |paging| &paging.label));
    let Arrangement { columns, rows, by_rows, style, is_whole, .. } = panel.arrangement;
    let style = match style {
        ListStyle::Menu => "menu",
        ListStyle::Gallery => "gallery",
        ListStyle::Tiles => "tiles",
    };
    set_attribute(&element, "data-style", Some(style));
    let any = |test: fn(&Node) -> bool| any_of(&panel.nodes, test);
    for (name, on) in [
        ("data-by-rows", by_rows),
        ("data-whole", is_whole),
        ("data-paged", panel.paging.is_some()),
        ("data-sections", any(|node| node.kind == NodeKind::Section)),
        ("data-described", any(|node| !node.description.is_empty())),
        ("data-no-text", text.is_empty()),
    ] {
        set_flag(&element, name, on);
    }
    set_number(&element, "--columns", columns as i32);
    set_number(&element, "--rows", rows as i32);
}

fn any_of(nodes: &[Node], test: fn(&Node) -> bool) -> bool {
    nodes.iter().any(|node| test(node) || any_of(&node.children, test))
}

/// A text that is in parts shows whole lines only.
pub(super) fn trim_text(text: &HtmlElement) {
    let is_cut = measure::is_cut(text);
    // What scrolls must be within a keyboard's reach.
    set_attribute(text, "tabindex", is_cut.then_some("0"));
    if is_cut {
        let height = format!("{}px", whole_lines(text).ceil() as i32);
        let _ = text.style().set_property_with_priority("max-height", &height, "important");
    }
}

pub(super) fn show_more_text(skeleton: &Skeleton) {
    let text = skeleton.part("text");
    let top = text.scroll_top();
    let is_at_end = top + text.client_height() >= text.scroll_height() - 1;
    text.set_scroll_top(if is_at_end { 0 } else { top + whole_lines(&text).round() as i32 });
}

/// The height of all the whole lines that it has room for.
fn whole_lines(text: &HtmlElement) -> f64 {
    let line = dom::pixels(text, "line-height").max(1.0);
    ((f64::from(text.client_height()) + 1.0) / line).floor().max(1.0) * line
}

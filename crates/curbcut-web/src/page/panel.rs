//! The menu or dialog, and its text box.

use super::skeleton::Skeleton;
use crate::dom::{self, set_attribute, set_flag, set_number, set_text};
use curbcut::host::{Arrangement, ListStyle, Node, NodeKind, Panel};

pub(super) fn show(skeleton: &Skeleton, panel: Option<&Panel>) {
    set_flag(&skeleton.part("scrim"), "hidden", panel.is_none());
    let Some(panel) = panel else { return };
    let element = skeleton.part("panel");
    set_attribute(&element, "role", Some(if panel.dialog { "dialog" } else { "group" }));
    let (heading, text) = panel.words();
    set_text(&skeleton.part("heading"), heading);
    let holder = skeleton.part("text");
    if holder.text_content().as_deref() != Some(text) {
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

/// Each part overlaps the last, so that no line is only ever seen in halves.
pub(super) fn show_more_text(skeleton: &Skeleton) {
    let text = skeleton.part("text");
    let (top, seen) = (text.scroll_top(), text.client_height());
    let is_at_end = top + seen >= text.scroll_height() - 1;
    text.set_scroll_top(if is_at_end { 0 } else { top + seen * 3 / 4 });
}

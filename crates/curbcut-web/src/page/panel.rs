//! The menu or dialog, and its text box.

use super::skeleton::Skeleton;
use crate::dom::{self, set_attribute, set_flag, set_number, set_text};
use curbcut::host::{Flow, Panel};

pub(super) fn show(skeleton: &Skeleton, panel: Option<&Panel>) {
    set_flag(&skeleton.part("scrim"), "hidden", panel.is_none());
    let Some(panel) = panel else { return };
    let (element, list) = (skeleton.part("panel"), skeleton.part("list"));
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
    let (flow, run) = match panel.flow {
        Flow::Rows(columns) => ("rows", columns),
        Flow::Columns(rows) => ("columns", rows),
        _ => ("columns", panel.nodes.len()),
    };
    set_attribute(&list, "data-flow", Some(flow));
    set_flag(&list, "data-tiles", flow == "rows" && run > 2);
    set_number(&list, "--run", run as i32);
}

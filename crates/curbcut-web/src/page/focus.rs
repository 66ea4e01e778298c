//! Keeps the browser's focus on the highlight.

use super::skeleton::Skeleton;
use crate::dom::{self, document, set_attribute};
use crate::embedder::embedder;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

const LINGER_MS: i32 = 400;

pub(super) struct Focus {
    skeleton: Skeleton,
    highlighted: RefCell<Option<HtmlElement>>,
}

impl Focus {
    pub fn new(skeleton: Skeleton) -> Self {
        Self { skeleton, highlighted: RefCell::default() }
    }

    pub fn highlighted(&self) -> Option<HtmlElement> {
        self.highlighted.borrow().clone()
    }

    /// Moves `aria-current` to this element.
    pub fn mark(&self, new: Option<HtmlElement>) {
        let old = self.highlighted.replace(new.clone()).filter(|old| Some(old) != new.as_ref());
        old.inspect(|old| set_attribute(old, "aria-current", None));
        new.inspect(|new| set_attribute(new, "aria-current", Some("true")));
    }

    /// Whether the focus should follow the highlight from where it is now.
    pub fn may_move(&self, is_scanning: bool, is_typing: bool) -> bool {
        let active = document().active_element().filter(|active| active.tag_name() != "BODY");
        let Some(active) = active else { return true };
        // On a blank step the focus stays, since moving it would have a screen reader speak.
        // A guest's iframe keeps it too.
        let rests = self.highlighted.borrow().is_none()
            && (is_scanning || active.tag_name() == "IFRAME")
            && self.can_hold(&active);
        // A player who has gone elsewhere in the page must not be dragged back.
        self.is_ours(&active) && !is_typing && !rests
    }

    /// Puts the focus on the highlight, or else on whatever stands for the screen as a whole.
    pub fn take(&self, has_panel: bool, has_list: bool) {
        let stand_in = if has_list {
            // It is a toolbar, which is what makes Orca pass the arrow keys on.
            "list"
        } else if self.skeleton.root.has_attribute("data-line") {
            "answers button"
        } else if has_panel {
            "panel"
        } else {
            "world"
        };
        let element = self.highlighted().unwrap_or_else(|| self.skeleton.part(stand_in));
        if document().active_element().as_ref() != Some(&element) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = element.focus_with_options(&options);
            if has_panel {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    }

    /// Orca 43 says nothing of a new focus if the old one is removed in the same frame. So a focused
    /// button that the view no longer has stays a moment longer, out of sight.
    pub fn let_linger(&self, button: &Element) {
        if button.tag_name() != "BUTTON" || self.can_hold(button) {
            return;
        }
        if button.is_connected() {
            let _ = button
                .clone_node_with_deep(true)
                .map(|stand_in| button.before_with_node_1(&stand_in));
        }
        for name in [
            "data-curbcut-id",
            "data-curbcut-button",
            "aria-current",
            "data-pulse",
            "class",
            "hidden",
        ] {
            set_attribute(button, name, None);
        }
        set_attribute(button, "tabindex", Some("-1"));
        let _ = self.skeleton.part("lingering").append_child(button);
        let remove = dom::call(&dom::get(button, "remove"), "bind", &[button]).unwrap_or_default();
        let _ = dom::natives().set_timeout_with_callback_and_timeout_and_arguments_0(
            remove.unchecked_ref(),
            LINGER_MS,
        );
    }

    pub fn can_hold(&self, element: &Element) -> bool {
        self.is_ours(element) && element.closest("[inert], [hidden]") == Ok(None)
    }

    fn is_ours(&self, element: &Element) -> bool {
        self.skeleton.root.contains(Some(element)) || embedder().is_some_and(|it| it.owns(element))
    }
}

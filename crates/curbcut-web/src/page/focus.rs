//! Keeps the browser's focus on the highlight.

use super::Layout;
use crate::dom::{self, document, set_attribute, set_text};
use crate::embed::embedder;
use curbcut::host::Highlight;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, ScrollIntoViewOptions, ScrollLogicalPosition};

const LINGER_MS: i32 = 400;

impl Layout {
    pub fn highlight(&self, highlight: Option<&Highlight>) {
        let new = highlight.and_then(|highlight| self.nodes.element(&highlight.id));
        if let Some(old) = self.current.replace(new.clone()).filter(|old| Some(old) != new.as_ref())
        {
            set_attribute(&old, "aria-current", None);
        }
        set_text(&self.part("name"), highlight.map_or("", |highlight| &highlight.name));
        if let Some(new) = &new {
            set_attribute(new, "aria-current", Some("true"));
        }
        self.fit_labels();

        let active = document().active_element().filter(|active| active.tag_name() != "BODY");
        match active {
            // The player has gone elsewhere in the page, and must not be dragged back.
            Some(active) if !self.holds(&active) => {}
            Some(_) if self.field_accepts().is_some() => {}
            // On a blank step the focus stays, since moving it would have a screen reader speak.
            // A guest's frame keeps it too.
            Some(active)
                if new.is_none()
                    && (self.view.borrow().scanning || active.tag_name() == "IFRAME")
                    && self.can_hold_focus(&active) => {}
            _ => self.take_focus(),
        }
    }

    /// Puts the focus on the highlight, or else on whatever stands for the screen as a whole.
    pub fn take_focus(&self) {
        let current = self.current.borrow().clone();
        let has_panel = self.view.borrow().panel.is_some();
        // On the list itself, since a toolbar is what makes Orca pass the arrows on.
        let has_list =
            self.view.borrow().panel.as_ref().is_some_and(|panel| !panel.nodes.is_empty());
        let stand_in = if has_list {
            "list"
        } else if self.root.has_attribute("data-line") {
            "answers button"
        } else if has_panel {
            "panel"
        } else {
            "world"
        };
        let element = current.unwrap_or_else(|| self.part(stand_in));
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

    /// Orca 43 says nothing of a new focus if the old one goes in the same frame, so a focused
    /// button that has had its day stays a moment longer, out of sight.
    pub(super) fn let_linger(&self, button: &Element) {
        if button.tag_name() != "BUTTON" || self.can_hold_focus(button) {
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
        let _ = self.part("lingering").append_child(button);
        let remove = dom::call(&dom::get(button, "remove"), "bind", &[button]).unwrap_or_default();
        let _ = dom::natives().set_timeout_with_callback_and_timeout_and_arguments_0(
            remove.unchecked_ref(),
            LINGER_MS,
        );
    }

    pub(super) fn can_hold_focus(&self, element: &Element) -> bool {
        self.holds(element) && element.closest("[inert], [hidden]") == Ok(None)
    }

    fn holds(&self, element: &Element) -> bool {
        self.root.contains(Some(element)) || embedder().is_some_and(|it| it.owns(element))
    }
}

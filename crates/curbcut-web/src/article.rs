//! A text that stands where a game's drawing would.

use crate::dom::{self, document, set_attribute, set_flag};
use crate::frame::Frame;
use std::cell::RefCell;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

pub(crate) struct Article {
    element: Element,
    current: RefCell<Option<Element>>,
    /// The part that the page's own copy was scrolled to while the game loaded.
    reached: Option<Element>,
}

impl Article {
    /// Takes the article that came with the page. After a swap from another game there is none.
    pub fn take_or_make(html: &str) -> Self {
        let made = || {
            let holder = dom::create("div");
            holder.set_inner_html(html);
            holder.first_element_child().unwrap_or(holder.into())
        };
        let element =
            document().query_selector("body > article").ok().flatten().unwrap_or_else(made);
        let style = dom::create("style");
        dom::set_text(&style, crate::include_css!("article.css"));
        let _ = element.append_child(&style);
        // So that a keyboard can scroll it.
        set_attribute(&element, "tabindex", Some("0"));
        let is_scrolled = element.get_bounding_client_rect().y() < 0.0;
        let first = element.first_element_child().filter(|_| is_scrolled);
        let reached = std::iter::successors(first, Element::next_element_sibling)
            .find(|part| part.get_bounding_client_rect().bottom() > 0.0);
        Self { element, current: RefCell::default(), reached }
    }

    pub fn show(&self, frame: &Frame<'_>, id: &str) {
        let is_first = self.current.borrow().is_none();
        if let Some(stage) = frame.canvas.parent_element().filter(|_| is_first) {
            let _ = stage.before_with_node_1(&self.element);
            // A screen reader's own keys for reading a text do not work inside an application.
            if let Ok(Some(application)) = stage.closest(".cc-app") {
                set_attribute(&application, "role", None);
                set_attribute(&application, "aria-labelledby", None);
            }
        }
        let Some(part) = document().get_element_by_id(id) else { return };
        let old = self.current.replace(Some(part.clone()));
        if old.as_ref() == Some(&part) {
            return;
        }
        old.inspect(|old| set_flag(old, "data-current", false));
        set_flag(&part, "data-current", true);
        if let Some(reached) = self.reached.as_ref().filter(|_| is_first) {
            return reached.scroll_into_view();
        }
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

//! A text that stands where a game's drawing would.

use crate::dom::{self, document, set_attribute, set_flag};
use crate::frame::Frame;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

pub(crate) struct Article {
    element: Element,
    /// Whether it has been moved to the stage's place.
    is_placed: bool,
    current: Option<Element>,
    /// The index of the part that the page's own copy was scrolled to while the game loaded.
    reached: Option<usize>,
}

impl Article {
    /// Takes the article that came with the page. After a swap from another game there is none.
    pub fn take_or_make(html: &str) -> Self {
        let own = document().query_selector("body > article").ok().flatten();
        let element = own.unwrap_or_else(|| parse(html));
        prepare(&element);
        let is_scrolled = element.get_bounding_client_rect().y() < 0.0;
        let is_in_view = |part: Element| part.get_bounding_client_rect().bottom() > 0.0;
        let reached = parts_of(&element).position(is_in_view).filter(|_| is_scrolled);
        Self { element, is_placed: false, current: None, reached }
    }

    /// Puts another text in its place. The next [`show`](Self::show) finds the current part in that.
    pub fn rewrite(&mut self, html: &str) {
        let element = parse(html);
        prepare(&element);
        let _ = self.element.replace_with_with_node_1(&element);
        self.element = element;
    }

    pub fn show(&mut self, frame: &Frame<'_>, id: &str) {
        if let Some(stage) = frame.canvas.parent_element().filter(|_| !self.is_placed) {
            self.is_placed = true;
            let _ = stage.before_with_node_1(&self.element);
            // A screen reader's own keys for reading a text do not work inside an application.
            if let Ok(Some(application)) = stage.closest(".cc-app") {
                set_attribute(&application, "role", None);
                set_attribute(&application, "aria-labelledby", None);
            }
        }
        let Some(part) = document().get_element_by_id(id) else { return };
        let old = self.current.replace(part.clone());
        if old.as_ref() == Some(&part) {
            return;
        }
        old.inspect(|old| set_flag(old, "data-current", false));
        set_flag(&part, "data-current", true);
        if let Some(reached) = self.reached.take().and_then(|it| parts_of(&self.element).nth(it)) {
            return reached.scroll_into_view();
        }
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn parse(html: &str) -> Element {
    let holder = dom::create("div");
    holder.set_inner_html(html);
    holder.first_element_child().unwrap_or(holder.into())
}

fn prepare(article: &Element) {
    let style = dom::create("style");
    dom::set_text(&style, crate::include_css!("article.css"));
    let _ = article.append_child(&style);
    // So that a keyboard can scroll it.
    set_attribute(article, "tabindex", Some("0"));
}

fn parts_of(article: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(article.first_element_child(), Element::next_element_sibling)
}

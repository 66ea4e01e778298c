//! Keeps a real element for each of the view's nodes, for as long as its id lasts.

use super::hotspots;
use crate::dom::{self, find, set_attribute, set_flag, set_number, set_text};
use crate::embedder::embedder;
use curbcut::host::{Node, NodeKind, Sample, View, icon_path, runs};
use curbcut::in_language;
use js_sys::Map;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

const ID: &str = "data-curbcut-id";
const BUTTON: &str = "<svg viewBox='0 0 24 24' aria-hidden='true'><path/></svg><img alt='' hidden>\
    <span class='cc-words'><span class='cc-label'></span> <span class='cc-detail'></span>\
    <span class='cc-description' aria-hidden='true'></span></span>\
    <span class='cc-pulse'></span>";
/// Bounds go to CSS as whole numbers of this fraction.
const PRECISION: f32 = 1000.0;

/// The id of the button that this element is part of.
pub(crate) fn id_at(element: &Element) -> Option<String> {
    // Not `className`, which is no string on the SVG of an icon.
    if element.get_attribute("class").as_deref() == Some("cc-world") {
        return Some(View::WORLD.into());
    }
    element.closest("button, a").ok()?.unwrap_or_else(|| element.clone()).get_attribute(ID)
}

#[derive(Default)]
pub(super) struct Nodes {
    elements: RefCell<Map>,
}

/// One pass over a view, which takes over the elements of the pass before.
struct Pass {
    old: Map,
    new: Map,
    list_size: usize,
    columns: usize,
    /// That of any text with no mark.
    language: String,
}

impl Nodes {
    pub fn element(&self, id: &str) -> Option<HtmlElement> {
        let element = self.elements.borrow().get(&id.into());
        element.is_object().then(|| element.unchecked_into()).or_else(|| embedder()?.element(id))
    }

    /// Fills each part with its nodes, which are from this view.
    pub fn show(&self, parts: &[(HtmlElement, &[Node])], view: &View) {
        let (panel, language) = (view.panel.as_ref(), view.language.clone());
        let (list_size, columns) = panel.map_or((0, 1), |it| (it.size, it.arrangement.columns));
        let pass =
            Pass { old: self.elements.take(), new: Map::new(), list_size, columns, language };
        for (part, nodes) in parts {
            dom::set_children(part, &pass.elements(nodes));
        }
        self.elements.replace(pass.new);
    }
}

impl Pass {
    /// The element that was kept under this key, or else a new one.
    fn reuse(&self, key: &str, tag: &str, inner_html: &str) -> HtmlElement {
        let key = JsValue::from(key);
        let old = self.old.get(&key);
        let old = old
            .is_object()
            .then(|| old.unchecked_into::<HtmlElement>())
            .filter(|old| old.local_name() == tag);
        let element = old.unwrap_or_else(|| {
            let new = dom::create(tag);
            new.set_inner_html(inner_html);
            new
        });
        self.new.set(&key, &element);
        element
    }

    fn elements(&self, nodes: &[Node]) -> Vec<HtmlElement> {
        let mut elements = Vec::new();
        for run in nodes.chunk_by(|one, next| one.position.is_some() == next.position.is_some()) {
            match run[0].position {
                Some(_) => elements.push(self.list(run)),
                None => elements.extend(run.iter().map(|node| self.element(node))),
            }
        }
        elements
    }

    /// A button cannot state its own place in a list, so a list item around it does.
    fn list(&self, nodes: &[Node]) -> HtmlElement {
        let item = |node: &Node| {
            let item = self.reuse(&format!("curbcut:item:{}", node.id), "div", "");
            set_attribute(&item, "role", Some("listitem"));
            set_attribute(
                &item,
                "aria-posinset",
                node.position.map(|position| position.to_string()).as_deref(),
            );
            set_attribute(&item, "aria-setsize", Some(&self.list_size.to_string()));
            dom::set_children(&item, &[self.element(node)]);
            item
        };
        let list = self.reuse(&format!("curbcut:list:{}", nodes[0].id), "div", "");
        set_attribute(&list, "role", Some("list"));
        dom::set_children(&list, &nodes.iter().map(item).collect::<Vec<_>>());
        list
    }

    fn element(&self, node: &Node) -> HtmlElement {
        let element = if node.children.is_empty() { self.button(node) } else { self.group(node) };
        set_attribute(&element, ID, Some(&node.id));
        element
    }

    fn group(&self, node: &Node) -> HtmlElement {
        let group = self.reuse(&node.id, "div", "");
        set_attribute(
            &group,
            "class",
            Some(if node.kind == NodeKind::Section { "cc-group cc-section" } else { "cc-group" }),
        );
        set_attribute(&group, "role", Some("group"));
        dom::set_label(&group, &node.label);
        set_attribute(&group, "tabindex", Some("-1"));
        // Its buttons line up with the list's own, if it spans just the cells that they would take.
        let buttons = count_buttons(node).max(1);
        let across =
            if node.kind == NodeKind::Section { self.columns } else { buttons.min(self.columns) };
        set_number(&group, "--group-columns", across as i32);
        set_number(&group, "--group-rows", buttons.div_ceil(across) as i32);
        dom::set_children(&group, &self.elements(&node.children));
        group
    }

    fn button(&self, node: &Node) -> HtmlElement {
        let is_link = node.kind == NodeKind::Link;
        let button = self.reuse(&node.id, if is_link { "a" } else { "button" }, BUTTON);
        let kind = match node.kind {
            NodeKind::Toggle(true) => Some("on"),
            NodeKind::Toggle(false) => Some("off"),
            NodeKind::Tucked => Some("tucked"),
            NodeKind::Hotspot => Some("hotspot"),
            NodeKind::Leave => Some("leave"),
            _ => None,
        };
        set_attribute(&button, "class", Some("cc-button"));
        set_attribute(&button, "type", (!is_link).then_some("button"));
        set_attribute(&button, "href", node.address.as_deref().filter(|_| is_link));
        // Safari skips a button that has no tabindex of its own.
        set_attribute(&button, "tabindex", Some("0"));
        set_attribute(&button, "data-kind", kind);
        // A screen reader takes a name's language from its button. The group's label may have another.
        let language = runs(&node.label).into_iter().next().and_then(|run| run.language);
        set_attribute(&button, "lang", Some(language.as_ref().unwrap_or(&self.language)));
        set_attribute(&button, "aria-disabled", node.locked.then_some("true"));
        let parts = [(".cc-label", &node.label), (".cc-detail", &node.detail)];
        for (part, text) in parts.into_iter().chain([(".cc-description", &node.description)]) {
            let marked = language.as_ref().map(|_| in_language(&self.language, text));
            set_text(&find(&button, part), marked.as_ref().unwrap_or(text));
        }
        describe(&button, node);
        show_sample(&button, node.sample.as_ref());

        set_flag(&button, "data-icon", node.icon.is_some());
        set_attribute(&find(&button, "path"), "d", node.icon.map(icon_path));
        let picture = find(&button, "img");
        set_attribute(&picture, "src", node.picture.as_deref());
        set_flag(&picture, "hidden", node.picture.is_none());
        set_flag(&button, "data-picture", node.picture.is_some());
        if let Some(bounds) = node.bounds.filter(|_| node.kind == NodeKind::Hotspot) {
            hotspots::place(&button, bounds.centre());
        } else if let Some(bounds) = node.bounds {
            let (x, y) = bounds.centre();
            for (name, value) in
                [("--x", x), ("--y", y), ("--w", bounds.width), ("--h", bounds.height)]
            {
                set_number(&button, name, (value * PRECISION) as i32);
            }
        }
        button
    }
}

fn count_buttons(node: &Node) -> usize {
    match node.children.is_empty() {
        true => usize::from(node.kind != NodeKind::Leave),
        false => node.children.iter().map(count_buttons).sum(),
    }
}

/// A screen reader says it after the name, of which it is no part.
fn describe(button: &HtmlElement, node: &Node) {
    let element = find(button, ".cc-description");
    let id = (!node.description.is_empty())
        .then(|| format!("cc-about-{}", node.id.replace(char::is_whitespace, "_")));
    set_attribute(&element, "id", id.as_deref());
    set_attribute(button, "aria-describedby", id.as_deref());
}

fn show_sample(button: &HtmlElement, sample: Option<&Sample>) {
    let kind = match sample {
        Some(Sample::Colour(colour)) => {
            let _ = button.style().set_property("--swatch", colour);
            Some("colour")
        }
        Some(Sample::Size(percent)) => {
            set_number(button, "--sample-size", *percent as i32);
            Some("size")
        }
        Some(Sample::PlainFont(true)) => Some("plain-font"),
        Some(Sample::PlainFont(false)) => Some("usual-font"),
        _ => None,
    };
    set_attribute(button, "data-sample", kind);
}

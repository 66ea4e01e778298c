//! The page's fixed parts, and which of the view's nodes go in each.
//!
//! Every button lies in a `role="toolbar"`, because that is what makes Orca pass on arrows and
//! letters. A dialog is a plain `role="dialog"` with the rest made inert: `showModal()` is silent
//! in Orca 43, and mutes the live regions.

use super::hotspots::Hotspots;
use super::nodes::Nodes;
use super::pad::Pad;
use crate::dom::{self, document, find, set_attribute, set_flag, set_number, set_text};
use crate::embed::embedder;
use curbcut::host::View;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

const SKELETON: &str = include_str!(concat!(env!("OUT_DIR"), "/skeleton.html"));

pub(crate) struct Layout {
    pub root: HtmlElement,
    pub pad: Pad,
    pub(super) nodes: Nodes,
    pub(super) view: RefCell<View>,
    pub(super) current: RefCell<Option<HtmlElement>>,
    pub(super) hotspots: Hotspots,
}

impl Layout {
    pub fn mount(draws: bool) -> Self {
        let root = embedder()
            .map(|embedder| embedder.root())
            .or_else(|| document().get_element_by_id("curbcut").map(JsCast::unchecked_into))
            .unwrap_or_else(|| {
                let root = dom::create("main");
                let _ = document().body().map(|body| body.append_child(&root));
                root
            });
        root.set_inner_html(SKELETON);
        set_flag(&root, "data-curbcut", true);
        set_flag(&root, "data-draws", draws);
        dom::listen(&root, "animationend", |event| {
            let ring = event.target().map(JsCast::unchecked_into::<HtmlElement>);
            if let Some(button) = ring.and_then(|ring| ring.parent_element()) {
                set_flag(&button, "data-pulse", false);
            }
        });
        Self {
            pad: Pad::new(&root),
            root,
            nodes: Nodes::default(),
            view: RefCell::default(),
            current: RefCell::default(),
            hotspots: Hotspots::default(),
        }
    }

    pub(super) fn part(&self, name: &str) -> HtmlElement {
        find(&self.root, &format!(".cc-{name}"))
    }

    pub fn is_tap_only(&self) -> bool {
        self.view.borrow().tap_only
    }

    pub fn hides_placed(&self) -> bool {
        !self.view.borrow().placed_shown
    }

    pub fn has_scene(&self) -> bool {
        self.view.borrow().scene
    }

    pub fn dwells(&self) -> bool {
        self.view.borrow().dwells
    }

    pub fn show(&self, view: View) {
        let focused = document().active_element().filter(|active| self.root.contains(Some(active)));
        let dialog = view.panel.as_ref().is_some_and(|panel| panel.dialog);
        let line = view.panel.as_ref().and_then(|panel| panel.line.as_ref());
        set_attribute(&self.root, "lang", Some(&view.language));
        for (name, on) in [
            ("data-title-screen", view.title_screen),
            ("data-handheld", view.handheld),
            ("data-menu", view.beside_menu),
            ("data-dialog", dialog),
            ("data-paused", view.paused),
            ("data-no-header", !view.has_header),
            ("data-no-footer", !view.has_footer),
            ("data-scanning", view.scanning),
            ("data-tap-only", view.tap_only),
            ("data-placed-shown", view.placed_shown),
            ("data-scene", view.scene || line.is_some()),
            ("data-no-picture", view.picture_lost),
            ("data-line", line.is_some()),
            ("data-typing", line.is_some_and(|line| line.typing.is_some())),
            ("data-board", view.board.is_some()),
            ("data-map", view.board.is_some_and(|board| !board.is_whole())),
        ] {
            set_flag(&self.root, name, on);
        }
        for (name, text) in [
            ("title", &view.title),
            ("status", &view.status),
            ("world", &view.world),
            ("mode", &view.mode),
            ("prompt", &view.prompt.clone().unwrap_or_default()),
        ] {
            set_text(&self.part(name), text);
        }
        for name in ["top", "stage"] {
            set_flag(&self.part(name), "inert", dialog);
        }
        set_flag(&self.part("world"), "hidden", view.panel.is_some());
        set_attribute(&self.part("commands"), "aria-label", Some(&view.commands_label));
        if view.look != self.view.borrow().look {
            super::look::apply(&self.root, &self.view.borrow().look, &view.look);
        }
        self.show_hints(&view.hints);
        self.pad.show(&self.root, view.pad.as_ref());

        let (commands, pause) = (&view.commands[..], view.pause.as_slice());
        let answers = if dialog { [commands, pause].concat() } else { Vec::new() };
        let paging = view.panel.as_ref().and_then(|panel| panel.paging.as_ref());
        let parts = [
            ("lead", view.lead.as_slice()),
            ("header", &view.header[..]),
            ("list", view.panel.as_ref().map_or(&[][..], |panel| &panel.nodes)),
            ("turns", paging.map_or(&[][..], |paging| &paging.buttons)),
            ("answers", &answers),
            ("placed", &view.placed),
            ("commands", if dialog { &[] } else { commands }),
            ("pause", if dialog { &[] } else { pause }),
        ];
        if view.screen != self.view.borrow().screen {
            // Orca takes any button that leaves a list for the focused one, and moves on in silence.
            let list = self.part("list");
            let _ = list.clone_node().map(|empty| list.replace_with_with_node_1(&empty));
        }
        self.show_panel(view.panel.as_ref());
        self.nodes.show(
            &parts.map(|(name, nodes)| (self.part(name), nodes)),
            paging.map_or(0, |paging| paging.size),
        );
        self.hotspots.forget_elements();
        self.view.replace(view);
        self.hide_echo();
        if let Some(focused) = focused {
            self.let_linger(&focused);
        }
    }

    pub fn pulse(&self, id: &str) {
        // An animation costs frames even if nobody can see it.
        let is_seen = |button: &HtmlElement| {
            button.matches("[data-kind=tucked]:not([aria-current])") != Ok(true)
        };
        if let Some(button) = self.nodes.element(id).filter(is_seen) {
            set_flag(&button, "data-pulse", true);
        }
    }

    pub fn hold(&self, percent: Option<u8>) {
        let ring = self.part("ring");
        set_flag(&ring, "hidden", percent.is_none());
        set_number(&ring, "--held", percent.unwrap_or(0).into());
    }

    pub fn countdown(&self, percent: Option<u8>) {
        set_flag(&self.root, "data-counting", percent.is_some());
        set_number(&self.root, "--counted", percent.unwrap_or(0).into());
    }
}

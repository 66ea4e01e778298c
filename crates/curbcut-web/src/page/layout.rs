//! Lays the engine's view out in the skeleton, and passes each change to the part that draws it.
//!
//! Every button lies in a `role="toolbar"`, because that is what makes Orca pass on arrows and
//! letters. A dialog is a plain `role="dialog"` with the rest made inert: `showModal()` is silent
//! in Orca 43, and mutes the live regions. All of it lies in a `role="application"`, outside which
//! NVDA keeps Escape for itself, and from then on the letters too.

use super::fitter::{Fitter, Outcome};
use super::focus::Focus;
use super::hotspots::Hotspots;
use super::nodes::Nodes;
use super::pad::Pad;
use super::skeleton::Skeleton;
use super::{clearance, look, messages, panel, stock};
use crate::dom::{self, document, set_attribute, set_flag, set_number, set_text};
use crate::inbox::Inbox;
use crate::{boot, events};
use curbcut::Button;
use curbcut::host::{Highlight, Input, Region, View, plain};
use std::cell::{Ref, RefCell};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

pub(crate) struct Layout {
    inbox: &'static Inbox,
    /// Whether the game has a world to draw.
    draws: bool,
    skeleton: Skeleton,
    view: RefCell<View>,
    nodes: Nodes,
    focus: Focus,
    fitter: Fitter,
    /// The highlight's.
    name: RefCell<String>,
    pad: Pad,
    hotspots: Hotspots,
}

impl Layout {
    pub fn mount(inbox: &'static Inbox, draws: bool) -> &'static Self {
        let skeleton = Skeleton::mount();
        look::follow_theme(&skeleton.root);
        events::listen(&skeleton.root, "animationend", |event| {
            let ring = event.target().map(JsCast::unchecked_into::<HtmlElement>);
            if let Some(button) = ring.and_then(|ring| ring.parent_element()) {
                set_flag(&button, "data-pulse", false);
            }
        });
        let layout = &*Box::leak(Box::new(Self {
            inbox,
            draws,
            fitter: Fitter::new(skeleton.clone()),
            name: RefCell::default(),
            view: RefCell::default(),
            nodes: Nodes::default(),
            focus: Focus::new(skeleton.clone()),
            pad: Pad::new(&skeleton.root),
            hotspots: Hotspots::default(),
            skeleton,
        }));
        layout.fitter.watch_window(|| layout.fit());
        layout
    }

    pub fn root(&self) -> &HtmlElement {
        &self.skeleton.root
    }

    fn part(&self, name: &str) -> HtmlElement {
        self.skeleton.part(name)
    }

    /// What is shown now. Let go of it before sending an input, which may replace it.
    pub fn view(&self) -> Ref<'_, View> {
        self.view.borrow()
    }

    pub fn show(&self, view: View) {
        let focused =
            document().active_element().filter(|active| self.root().contains(Some(active)));
        let dialog = view.panel.as_ref().is_some_and(|panel| panel.dialog);
        let line = view.panel.as_ref().and_then(|panel| panel.line.as_ref());
        set_attribute(self.root(), "lang", Some(&view.language));
        set_attribute(self.root(), "dir", Some(if view.right_to_left { "rtl" } else { "ltr" }));
        // The document starts with a title of its own, which the boot script has translated.
        if !["", &view.language].contains(&self.view.borrow().language.as_str()) {
            boot::show_title(&plain(&view.title), &view.language);
        }
        let place = self.place_of_panel(&view);
        set_attribute(self.root(), "data-panel", place);
        // A title screen that has buttons in its header has its title there too, to save a row.
        let is_named_above = view.title_screen
            && place == Some("alone")
            && view.has_header
            && !view.header.is_empty()
            && view.panel.as_ref().is_some_and(|panel| panel.title == view.title);
        for (name, on) in [
            ("data-title-screen", view.title_screen),
            ("data-named-above", is_named_above),
            ("data-handheld", view.handheld),
            ("data-spatial", view.right_to_left && !view.mirrored),
            ("data-dialog", dialog),
            ("data-plain-font", view.look.plain_font),
            ("data-has-pause", view.pause.is_some()),
            ("data-only-art", view.board.is_none() && view.placed.is_empty() && !view.scene),
            ("data-paused", view.paused),
            ("data-no-header", !view.has_header),
            ("data-no-footer", !view.has_footer),
            ("data-scanning", view.scanning),
            ("data-tap-only", view.tap_only),
            ("data-placed-shown", view.placed_shown),
            ("data-scene", view.scene || line.is_some()),
            ("data-marks", view.marks_shown),
            ("data-no-picture", view.picture_lost),
            ("data-line", line.is_some()),
            ("data-typing", line.is_some_and(|line| line.typing.is_some())),
            ("data-stock", !view.stock.is_empty()),
            ("data-board", view.board.is_some()),
            ("data-map", view.board.is_some_and(|board| !board.is_whole())),
        ] {
            set_flag(self.root(), name, on);
        }
        for (name, text) in [
            ("title", &view.title),
            ("status", &view.status),
            ("world", &view.world),
            ("mode", &view.mode),
            ("prompt-text", &view.prompt.clone().unwrap_or_default()),
        ] {
            set_text(&self.part(name), text);
        }
        for name in ["top", "stage"] {
            set_flag(&self.part(name), "inert", dialog);
        }
        set_flag(&self.part("prompt"), "hidden", view.prompt.is_none());
        set_flag(&self.part("world"), "hidden", view.panel.is_some());
        dom::set_label(&self.part("commands"), &view.commands_label);
        if view.look != self.view.borrow().look {
            look::apply(self.root(), &self.view.borrow().look, &view.look);
        }
        if view.hints != self.view.borrow().hints {
            messages::show_hints(&self.skeleton, &view.hints);
        }
        if view.stock != self.view.borrow().stock {
            stock::show(&self.part("stock"), &view.stock);
        }
        self.pad.show(self.root(), view.pad.as_ref());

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
            // A new list for a new screen. If buttons are removed from the old one, Orca takes that
            // for the loss of its focus, and moves on without speaking.
            let list = self.part("list");
            let _ = list.clone_node().map(|empty| list.replace_with_with_node_1(&empty));
        }
        panel::show(&self.skeleton, view.panel.as_ref());
        self.nodes.show(&parts.map(|(name, nodes)| (self.part(name), nodes)), &view);
        self.hotspots.forget_elements();
        messages::hide_echo(&self.skeleton, view.panel.as_ref());
        self.view.replace(view);
        self.fitter.invalidate();
        if let Some(focused) = focused {
            self.focus.let_linger(&focused);
        }
    }

    fn place_of_panel(&self, view: &View) -> Option<&'static str> {
        let panel = view.panel.as_ref()?;
        Some(match () {
            _ if panel.line.is_some() => "line",
            // A game's own dialog is about its board, and leaves that in view.
            _ if view.paused || panel.dialog && view.board.is_none() => "over",
            _ if self.draws || !view.placed.is_empty() => "beside",
            _ => "alone",
        })
    }

    /// Fits the page to its window, if anything has changed. Call it after the effects of an output.
    pub fn fit(&self) {
        let outcome = self.fitter.run(&self.view());
        match outcome {
            Outcome::Report(room) => return self.inbox.input(Input::Room(room)),
            Outcome::Fitted => {
                self.keep_clear();
                self.fitter.finish(&self.view());
            }
            Outcome::Unchanged => {}
        }
        self.show_name();
    }

    /// Whether it waits for the engine's answer to a report of its room.
    pub fn is_fitting(&self) -> bool {
        self.fitter.is_stale()
    }

    /// It comes last, since it depends on the room that is left.
    fn show_name(&self) {
        let label = self.focus.highlighted().and_then(|it| match it.get_attribute("aria-label") {
            None => Some(dom::text_of(&it.query_selector(".cc-label").ok()??)),
            label => label,
        });
        messages::show_name(&self.skeleton, &self.name.borrow(), &label.unwrap_or_default());
    }

    fn keep_clear(&self) {
        let view = self.view();
        let wanted = view.panel.as_ref().and_then(|panel| panel.clearance.as_ref());
        let wanted = wanted.and_then(|it| Some((self.nodes.element(&it.id)?, it.at)));
        clearance::arrange(&self.part("scrim"), wanted);
    }

    pub fn show_more_text(&self) {
        panel::show_more_text(&self.skeleton);
    }

    pub fn highlight(&self, highlight: Option<&Highlight>) {
        self.focus.mark(highlight.and_then(|highlight| self.nodes.element(&highlight.id)));
        self.name.replace(highlight.map(|it| it.name.clone()).unwrap_or_default());
        self.hotspots.fit_labels(self.focus.highlighted());
        let is_scanning = self.view().scanning;
        if self.focus.may_move(is_scanning, self.text_box_accepts().is_some()) {
            self.take_focus();
        }
    }

    /// Puts the browser's focus on the highlight, or else on the screen as a whole.
    pub fn take_focus(&self) {
        let length = self.view().panel.as_ref().map(|panel| panel.nodes.len());
        self.focus.take(length.is_some(), length > Some(0));
    }

    /// Puts the browser's focus on the link that leads the page. Returns whether there is one.
    pub fn focus_lead(&self) -> bool {
        let link = self.view().lead.as_ref().and_then(|lead| self.nodes.element(&lead.id));
        link.is_some_and(|link| link.focus().is_ok())
    }

    pub fn text_box(&self) -> HtmlElement {
        self.part("field")
    }

    /// Returns whether this key is to be typed in a text box. Not while scanning, as a letter may
    /// be a switch.
    pub fn focus_text_box(&self, code: &str, printed: &str) -> bool {
        let (text_box, view) = (self.text_box(), self.view());
        let field = view.panel.as_ref().and_then(|panel| panel.field.as_ref());
        let is_offered = !view.scanning
            && field.is_some_and(|field| field.is_started_by(code, printed))
            && self.focus.can_hold(&text_box);
        drop(view);
        is_offered && text_box.focus().is_ok()
    }

    /// The id that Enter selects, if the text box has the focus.
    pub fn text_box_accepts(&self) -> Option<String> {
        let accept = self.view().panel.as_ref()?.field.as_ref()?.accept.clone();
        (document().active_element()?.tag_name() == "INPUT").then_some(accept)
    }

    pub fn place(&self, hotspots: &[(String, (f32, f32))]) {
        self.hotspots.place(hotspots, |id| self.nodes.element(id));
        self.hotspots.fit_labels(self.focus.highlighted());
    }

    pub fn hover(&self, id: Option<&str>) {
        self.hotspots.hover(id.and_then(|id| self.nodes.element(id)));
        self.hotspots.fit_labels(self.focus.highlighted());
    }

    pub fn caption(&self, text: &str) {
        set_text(&self.part("caption"), text);
        messages::hide_echo(&self.skeleton, self.view().panel.as_ref());
        self.fitter.invalidate();
    }

    pub fn announce(&self, region: Region, text: &str) {
        messages::announce(&self.skeleton, region, text);
    }

    pub fn light(&self, buttons: &[Button]) {
        self.pad.light(buttons);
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
        set_flag(self.root(), "data-counting", percent.is_some());
        set_number(self.root(), "--counted", percent.unwrap_or(0).into());
    }
}

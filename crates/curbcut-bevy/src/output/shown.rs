//! What the engine has last asked to be shown.

use bevy::prelude::*;
use curbcut::host::{Effect, Highlight, Node, NodeKind, View};
use curbcut::map::Cursor;
use curbcut::mechanics::Marker;
use curbcut::{Button, Millis};

#[derive(Resource, Default)]
pub struct Shown {
    pub view: View,
    /// Counts the changes to the view and the caption, after each of which the page is fitted.
    pub revision: u64,
    /// How many times more of the panel's text has been asked for.
    pub text_part: usize,
    pub highlight: Option<Highlight>,
    pub cursor: Option<Cursor>,
    pub marker: Option<Marker>,
    pub caption: String,
    /// The hotspot that a pointer is over.
    pub hovered: Option<String>,
    /// The node that was selected last, and when.
    pub pulse: Option<(String, Millis)>,
    pub hold: Option<u8>,
    pub countdown: Option<u8>,
    pub lit: Vec<Button>,
    /// When the line of dialogue began to appear.
    pub line_began: Millis,
    /// What the screen reader has yet to be told.
    pub announcements: Vec<String>,
}

impl Shown {
    /// Hands back an effect that is not about what is shown.
    pub fn take(&mut self, now: Millis, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Show(view) => {
                let line = |view: &View| view.panel.as_ref().and_then(|panel| panel.line.clone());
                if line(&view) != line(&self.view) {
                    self.line_began = now;
                }
                if (&view.screen, text_of(&view)) != (&self.view.screen, text_of(&self.view)) {
                    self.text_part = 0;
                }
                (self.view, self.revision) = (*view, self.revision + 1);
            }
            Effect::Highlight(highlight) => self.highlight = highlight,
            Effect::Cursor(cursor) => self.cursor = cursor,
            Effect::Marker(marker) => self.marker = marker,
            Effect::Place(moved) => place(&mut self.view.placed, &moved),
            Effect::Hover(id) => self.hovered = id,
            Effect::Pulse(id) => self.pulse = Some((id, now)),
            Effect::Hold(percent) => self.hold = percent,
            Effect::Countdown(percent) => self.countdown = percent,
            Effect::Lit(buttons) => self.lit = buttons,
            Effect::Caption(text) => (self.caption, self.revision) = (text, self.revision + 1),
            Effect::MoreText => self.text_part += 1,
            Effect::Announce(_, text) => self.announcements.push(text),
            other => return Some(other),
        }
        None
    }

    pub fn is_highlighted(&self, id: &str) -> bool {
        self.highlight.as_ref().is_some_and(|highlight| highlight.id == id)
    }

    pub fn is_dialog(&self) -> bool {
        self.view.panel.as_ref().is_some_and(|panel| panel.dialog)
    }

    /// The id of the button that Tab goes to; `None` for the game's world, which follows the last.
    pub fn after_highlight(&self, backwards: bool) -> Option<String> {
        let (view, mut stops) = (&self.view, Vec::new());
        if !self.is_dialog() {
            add_buttons(&mut stops, view.lead.iter().chain(&view.header).chain(&view.placed));
        }
        if let Some(panel) = &view.panel {
            add_buttons(&mut stops, &panel.nodes);
            add_buttons(&mut stops, panel.paging.iter().flat_map(|paging| &paging.buttons));
        }
        add_buttons(&mut stops, view.commands.iter().chain(&view.pause));
        if backwards {
            stops.reverse();
        }
        let next = stops.iter().position(|id| self.is_highlighted(id)).map_or(0, |place| place + 1);
        let first = stops.first().filter(|_| view.panel.is_some() || view.board.is_none());
        stops.get(next).or(first).map(|&id| id.into())
    }
}

fn text_of(view: &View) -> Option<&str> {
    view.panel.as_ref().map(|panel| panel.words().1)
}

fn add_buttons<'a>(ids: &mut Vec<&'a str>, nodes: impl IntoIterator<Item = &'a Node>) {
    for node in nodes {
        if node.children.is_empty() && node.kind != NodeKind::Leave {
            ids.push(&node.id);
        }
        add_buttons(ids, &node.children);
    }
}

fn place(nodes: &mut [Node], moved: &[(String, (f32, f32))]) {
    for node in nodes {
        if let Some(&(_, (x, y))) = moved.iter().find(|(id, _)| *id == node.id) {
            node.bounds = Some(curbcut::Rect::around(x, y, 0.0));
        }
        place(&mut node.children, moved);
    }
}

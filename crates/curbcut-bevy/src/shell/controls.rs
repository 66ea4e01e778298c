//! Where the commands and the pad go. They have room of their own, and so never cover the world.

use super::Scene;
use super::button::Shape;
use super::piece::{Part, Piece};
use bevy::prelude::*;
use curbcut::TouchLayout;
use curbcut::host::{self, NodeKind, Saving};

impl Scene<'_> {
    /// What goes left of the world, right of it, and beneath it.
    pub(super) fn controls(&self) -> [Piece; 3] {
        let (buttons, nothing) = (self.buttons(), Piece::nothing);
        let Some(pad) = &self.shown.view.pad else {
            return match self.are_controls_aside() {
                true => [nothing(), buttons, nothing()],
                false => [nothing(), nothing(), buttons],
            };
        };
        let mut sides = [buttons, self.cross()];
        if (pad.layout == TouchLayout::Handheld) != pad.mirrored {
            sides.reverse();
        }
        let [left, right] = sides;
        if self.are_controls_aside() {
            let [left, right] = [left, right].map(|side| {
                let layout = Node { flex_shrink: 0.0, min_height: px(0), ..default() };
                Piece::new(layout).part(Part::Controls).with([side])
            });
            return [left, right, nothing()];
        }
        let strip = Node {
            flex_shrink: 0.0,
            align_items: AlignItems::End,
            justify_content: JustifyContent::SpaceBetween,
            ..self.theme.row()
        };
        [
            nothing(),
            nothing(),
            Piece::new(strip).part(Part::Controls).with([left, right]).mirrored(false),
        ]
    }

    fn are_controls_aside(&self) -> bool {
        let (theme, view) = (&self.theme, &self.shown.view);
        let is_saved = theme.saves(Saving::ControlsAside) && !view.commands.is_empty();
        theme.layout.fit.is_wide() && (view.pad.is_some() || is_saved)
    }

    /// Whether Pause stands with the commands, and not in the header.
    pub(super) fn is_pause_with_controls(&self) -> bool {
        self.shown.view.pad.is_some() || self.are_controls_aside()
    }

    /// The commands, above the pad's A and B.
    fn buttons(&self) -> Piece {
        let (theme, view, is_dialog) = (&self.theme, &self.shown.view, self.shown.is_dialog());
        let is_aside = self.are_controls_aside();
        let (gap, justify_content) = (px(6), JustifyContent::End);
        let row = Node { column_gap: gap, flex_shrink: 0.0, justify_content, ..default() };
        let faces = self.faces();
        let faces = Piece::new(row).only_if(!faces.is_empty()).with(faces);
        let mut layout = Node {
            row_gap: px(6),
            min_width: px(0),
            min_height: px(0),
            flex_shrink: 0.0,
            justify_content: JustifyContent::End,
            ..theme.column()
        };
        if is_aside {
            (layout.width, layout.max_width) = (self.width_aside(), px(theme.window.x * 0.45));
        } else if view.pad.is_some() {
            layout = Node { max_width: px(theme.em * 24.0), ..super::page::grown(layout) };
        }
        let parts = [self.commands().only_if(!is_dialog), faces];
        Piece::new(layout)
            .part(Part::Controls)
            .with(parts)
            .only_if(!is_dialog || view.pad.is_some())
    }

    /// Commands that are only icons, or a map's keys, stand in rows. Others stand one above another.
    fn width_aside(&self) -> Val {
        let theme = &self.theme;
        let across = if self.is_map() { 3.0 } else { 2.0 };
        match () {
            _ if self.shown.is_dialog() => auto(),
            _ if theme.saves(Saving::CommandIcons) => px((theme.sign_width() + 12.0) * across),
            _ if self.is_map() => px(theme.ems(10.4, 12.0)),
            _ => auto(),
        }
    }

    fn shape_of_commands(&self) -> Shape {
        if self.is_map() { Shape::Key } else { Shape::Command }
    }

    /// Their row is kept while there are none, so that the world holds still from screen to screen.
    fn commands(&self) -> Piece {
        let (theme, is_aside) = (&self.theme, self.are_controls_aside());
        let is_tight = self.is_map() || self.is_pause_with_controls();
        let gap = px(if is_tight { theme.between(4.0, 8.0).round() } else { theme.gap });
        let mut layout = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            align_content: AlignContent::End,
            column_gap: gap,
            row_gap: gap,
            ..default()
        };
        let mut grow = if is_tight { 1.0 } else { theme.between(1.0, 0.0) };
        if is_aside && self.width_aside() == auto() {
            (layout.flex_direction, layout.flex_wrap, grow) =
                (FlexDirection::Column, default(), 0.0);
        }
        let view = &self.shown.view;
        let pause = view.pause.iter().filter(|_| self.is_pause_with_controls());
        let buttons =
            self.strip(view.commands.iter().chain(pause), self.shape_of_commands(), &layout, grow);
        let least =
            if is_aside { 0.0 } else { theme.target.max(theme.layout.steady(Part::Commands)) };
        let layout = Node { min_height: px(least), flex_shrink: 0.0, ..layout };
        Piece::new(layout).part(Part::Commands).with(buttons).mirrored(view.mirrored)
    }

    /// Buttons for a holder with this layout, which their groups have too.
    pub(super) fn strip<'a>(
        &self,
        nodes: impl IntoIterator<Item = &'a host::Node>,
        shape: Shape,
        layout: &Node,
        grow: f32,
    ) -> Vec<Piece> {
        let piece = |node: &host::Node| {
            let mut piece = match node.kind {
                _ if !node.children.is_empty() => {
                    let buttons = self.strip(&node.children, shape, layout, grow);
                    self.group(node, Node { min_width: px(0), ..layout.clone() }, buttons)
                }
                NodeKind::Tucked | NodeKind::Leave => self.button(node, Shape::Command),
                _ => self.button(node, shape),
            };
            piece.node.flex_grow = grow;
            piece
        };
        nodes.into_iter().map(piece).collect()
    }
}

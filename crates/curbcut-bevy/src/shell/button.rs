//! Buttons and groups, and the highlight on them.

use super::piece::{Content, Piece};
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::host::{self, NodeKind};
use curbcut::{Icon, Millis};

const PULSE: Millis = 220;
const STILL_PULSE: Millis = 50;

/// Where a button is, which decides its shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Row,
    Tile,
    Command,
    /// In the header, where it needs no ground of its own.
    Bare,
}

impl Scene<'_> {
    pub(super) fn button(&self, node: &host::Node, shape: Shape) -> Piece {
        let (theme, colours, view) = (&self.theme, &self.theme.colours, &self.shown.view);
        let is_current = self.shown.is_highlighted(&node.id);
        let is_filled = is_current && view.look.full_cell;
        let is_on = node.kind == NodeKind::Toggle(true);
        let (fill, ink, lesser) = match () {
            _ if is_filled => (colours.highlight, colours.on_highlight, colours.on_highlight),
            _ if node.locked || shape == Shape::Bare => (Color::NONE, colours.text, colours.quiet),
            _ => (colours.button, colours.text, if is_on { colours.good } else { colours.quiet }),
        };
        let edge = match shape {
            _ if is_current => colours.highlight,
            Shape::Bare => Color::NONE,
            _ if is_on => colours.good,
            _ => colours.edge,
        };

        let is_centred = shape != Shape::Row;
        let is_cramped = shape == Shape::Tile && node.icon.is_some();
        let (size, gap) = if is_cramped { (0.8, 2.0) } else { (1.0, theme.gap) };
        let words = [theme.bold(&node.label, size, ink), theme.text(&node.detail, 0.8, lesser)];
        let words = Piece::new(Node {
            flex_direction: FlexDirection::Column,
            min_width: px(0),
            ..default()
        })
        .with(words.map(|line| if is_centred { line.centred() } else { line }));
        let icon = if node.locked { Some(Icon::Lock) } else { node.icon };
        let icon = if view.handheld && is_current { Some(Icon::Play) } else { icon };
        let picture = node.picture.clone().map(|path| {
            let node = Node { height: px(theme.target), flex_shrink: 0.0, ..default() };
            Piece::new(node).showing(Content::Picture(path))
        });

        let side = theme.em * if shape == Shape::Tile { 0.2 } else { 0.85 };
        let button = Piece::new(Node {
            min_width: px(44),
            min_height: px(theme.target),
            padding: UiRect::axes(px(side), px(2)),
            column_gap: px(gap),
            border_radius: theme.radius,
            justify_content: if is_centred {
                JustifyContent::Center
            } else {
                JustifyContent::Start
            },
            ..theme.row()
        })
        .filled(fill)
        .edged(1.0, edge)
        .with(icon.map(|icon| theme.icon(icon, 1.35 * size, ink)))
        .with(picture)
        .with([words]);
        self.marked(self.tucked_away(button, node), &node.id).target(Target::Node(node.id.clone()))
    }

    /// Some buttons are seen only while they are highlighted, and then over their neighbours.
    fn tucked_away(&self, button: Piece, node: &host::Node) -> Piece {
        let is_current = self.shown.is_highlighted(&node.id);
        let button = match node.kind {
            NodeKind::Tucked => button.styled(|it| it.bottom = percent(120)),
            NodeKind::Leave => button.styled(|it| (it.right, it.top) = (px(0), px(0))),
            _ => return button,
        };
        let button = match self.shown.view.look.full_cell {
            true => button,
            false => button.filled(self.theme.colours.button),
        };
        button.styled(|it| it.position_type = PositionType::Absolute).only_if(is_current).layer(2)
    }

    /// The highlight differs in colour and in thickness, and a selection sends a ring out from it.
    pub(super) fn marked(&self, piece: Piece, id: &str) -> Piece {
        let (colour, is_current) = (self.theme.colours.highlight, self.shown.is_highlighted(id));
        let length = if self.frame.reduced_motion { STILL_PULSE } else { PULSE };
        let pulse =
            self.shown.pulse.as_ref().filter(|(each, at)| each == id && self.now < at + length);
        let age = pulse.map(|(_, at)| self.now.saturating_sub(*at) as f32 / length as f32);
        let countdown = self.shown.countdown.filter(|_| is_current).map(|percentage| {
            let node = Node {
                position_type: PositionType::Absolute,
                left: percent(8),
                right: percent(8),
                bottom: px(2),
                height: px(14),
                ..default()
            };
            self.theme.meter(node, percentage)
        });
        match (is_current, age) {
            (true, age) => piece.outlined(3.0 + 4.0 * (1.0 - age.unwrap_or(1.0)), 2.0, colour),
            (false, Some(age)) => {
                piece.outlined(2.0 + 8.0 * age, 0.0, colour.with_alpha(1.0 - age))
            }
            (false, None) => piece,
        }
        .with(countdown)
    }

    pub(super) fn group(&self, node: &host::Node, layout: Node, children: Vec<Piece>) -> Piece {
        let group = Piece::new(Node { border_radius: self.theme.radius, ..layout }).with(children);
        self.marked(group, &node.id).target(Target::Group(node.id.clone()))
    }

    /// Buttons side by side, as commands are.
    pub(super) fn strip(&self, nodes: &[host::Node], shape: Shape) -> Vec<Piece> {
        let piece = |node: &host::Node| match node.children.is_empty() {
            true => self.button(node, shape),
            false => self.group(node, self.wrapping(), self.strip(&node.children, shape)),
        };
        nodes.iter().map(piece).collect()
    }

    pub(super) fn wrapping(&self) -> Node {
        let justify_content = JustifyContent::Center;
        Node { flex_wrap: FlexWrap::Wrap, justify_content, ..self.theme.row() }
    }
}

//! The highlight on a button or a group.

use super::piece::Piece;
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::Millis;
use curbcut::host::{self, NodeKind};

const PULSE: Millis = 220;
const STILL_PULSE: Millis = 50;

impl Scene<'_> {
    /// Some buttons are seen only while they are highlighted, and then over their neighbours.
    pub(super) fn tucked_away(&self, button: Piece, node: &host::Node) -> Piece {
        let button = match node.kind {
            NodeKind::Tucked => button.styled(|it| it.bottom = percent(120)),
            NodeKind::Leave => button.styled(|it| (it.right, it.top) = (px(0), px(0))),
            _ => return button,
        };
        self.floating(button, node)
    }

    /// It takes no room, so that nothing moves as the highlight comes to it.
    pub(super) fn floating(&self, mut button: Piece, node: &host::Node) -> Piece {
        button.part = None;
        if !self.shown.view.look.full_cell {
            button = button.filled(self.theme.colours.button);
        }
        let button = button.styled(|it| it.position_type = PositionType::Absolute);
        button.layer(2).only_if(self.shown.is_highlighted(&node.id))
    }

    /// The highlight differs in colour and in thickness, and a selection sends a ring out from it.
    pub(super) fn marked(&self, piece: Piece, id: &str) -> Piece {
        let (colour, is_current) = (self.theme.colours.outline, self.shown.is_highlighted(id));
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
}

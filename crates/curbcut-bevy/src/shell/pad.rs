//! The on-screen pad. Start is left out, since the Pause button stands for it.

use super::piece::Piece;
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::host::TouchPad;
use curbcut::{Button, Direction, Icon, TouchLayout};

impl Scene<'_> {
    /// What goes on the left, and what on the right.
    pub(super) fn pad(&self) -> [Piece; 2] {
        let mut sides = match &self.shown.view.pad {
            Some(TouchPad { layout: TouchLayout::Handheld, .. }) => {
                [vec![self.cross()], vec![self.faces()]]
            }
            Some(_) => [Vec::new(), vec![self.faces(), self.cross()]],
            None => default(),
        };
        if self.shown.view.pad.as_ref().is_some_and(|pad| pad.mirrored) {
            sides.reverse();
        }
        sides.map(|parts| {
            let (align_items, justify_content) = (AlignItems::Center, JustifyContent::End);
            let side =
                Node { align_items, justify_content, flex_shrink: 0.0, ..self.theme.column() };
            Piece::new(side).only_if(!parts.is_empty()).with(parts).layer(1)
        })
    }

    /// It keeps its room where the whole screen is the A button.
    fn cross(&self) -> Piece {
        let (theme, side) = (&self.theme, self.theme.target.max(56.0));
        let cell = |column: i32, row: i32| Node {
            position_type: PositionType::Absolute,
            left: px(side * (column + 1) as f32),
            top: px(side * (row + 1) as f32),
            width: px(side),
            height: px(side),
            ..default()
        };
        let arm = |direction: Direction| {
            let (column, row) = direction.offset();
            let corner = |x, y| px(if x == column || y == row { theme.em * 0.65 } else { 0.0 });
            let border_radius =
                BorderRadius::new(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
            let node = Node { border_radius, ..cell(column, row) };
            self.key(direction.into(), node, |ink| theme.icon(Icon::Arrow(direction), 1.5, ink))
        };
        let middle = Piece::new(cell(0, 0)).filled(theme.colours.button).target(Target::Cover);
        let parts = Direction::ALL.map(arm).into_iter().chain([middle]);
        Piece::new(Node { width: px(3.0 * side), height: px(3.0 * side), ..default() })
            .with(parts.map(|part| part.only_if(!self.shown.view.tap_only)))
    }

    fn faces(&self) -> Piece {
        let (theme, side) = (&self.theme, self.theme.target.max(56.0) * 1.2);
        let face = |(button, lift): (Button, f32)| {
            let margin = UiRect::bottom(px(side * lift));
            let node = Node {
                width: px(side),
                height: px(side),
                margin,
                border_radius: BorderRadius::MAX,
                ..default()
            };
            self.key(button, node, |ink| theme.bold(&button.id().to_uppercase(), 1.4, ink))
        };
        Piece::new(Node { align_items: AlignItems::End, ..theme.row() })
            .with([(Button::B, 0.3), (Button::A, 0.9)].map(face))
    }

    fn key(&self, button: Button, node: Node, sign: impl FnOnce(Color) -> Piece) -> Piece {
        let colours = &self.theme.colours;
        let (fill, ink) = match self.shown.lit.contains(&button) {
            true => (colours.highlight, colours.on_highlight),
            false => (colours.button, colours.text),
        };
        Piece::new(Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..node
        })
        .filled(fill)
        .edged(1.0, colours.edge)
        .target(Target::Pad(button))
        .with([sign(ink)])
    }
}

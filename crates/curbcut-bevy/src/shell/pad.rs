//! The on-screen pad. Start is left out, since the Pause button stands for it.

use super::piece::Piece;
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::host::TouchPad;
use curbcut::{Button, Direction, Icon, TouchLayout};

impl Scene<'_> {
    /// It keeps its room where the whole screen is the A button.
    pub(super) fn cross(&self) -> Piece {
        let (theme, side) = (&self.theme, self.key_side());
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
            let corner = |x, y| px(if x == column || y == row { 12.0 } else { 0.0 });
            let border_radius =
                BorderRadius::new(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
            let node = Node { border_radius, ..cell(column, row) };
            self.key(direction.into(), node, |ink| {
                theme.icon(Icon::Arrow(direction), side * 0.5 / theme.em, ink)
            })
        };
        let middle = Piece::new(cell(0, 0)).filled(theme.colours.button).target(Target::Cover);
        let parts = Direction::ALL.map(arm).into_iter().chain([middle]);
        let (width, align_self) = (px(3.0 * side), AlignSelf::End);
        Piece::new(Node { width, height: width, flex_shrink: 0.0, align_self, ..default() })
            .with(parts.map(|part| part.only_if(!self.shown.view.tap_only)))
    }

    pub(super) fn faces(&self) -> Vec<Piece> {
        let (theme, side, view) = (&self.theme, self.key_side(), &self.shown.view);
        let buttons: &[Button] = match &view.pad {
            Some(TouchPad { layout: TouchLayout::Handheld, .. }) => &[Button::B, Button::A],
            // One thumb has the screen's commands for B.
            Some(TouchPad { selects: true, .. }) => &[Button::A],
            _ => &[],
        };
        let face = |&button: &Button| {
            let node = Node {
                width: px(side),
                height: px(side),
                flex_shrink: 0.0,
                border_radius: BorderRadius::MAX,
                ..default()
            };
            let name = button.id().to_uppercase();
            self.key(button, node, |ink| theme.bold(&name, side * 0.38 / theme.em, ink))
        };
        buttons.iter().map(face).collect()
    }

    fn key_side(&self) -> f32 {
        self.theme.target + 6.0
    }

    fn key(&self, button: Button, node: Node, sign: impl FnOnce(Color) -> Piece) -> Piece {
        let colours = &self.theme.colours;
        let (fill, ink) = match self.shown.lit.contains(&button) {
            true => (colours.fill, colours.on_highlight),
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

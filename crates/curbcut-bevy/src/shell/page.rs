//! Where the shell's parts go in the window.

use super::Scene;
use super::button::Shape;
use super::piece::Piece;
use bevy::prelude::*;

impl Scene<'_> {
    pub(super) fn page(&self) -> Piece {
        let theme = &self.theme;
        let grown = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            min_height: px(0),
            ..theme.column()
        };
        let (body, [left, right]) = (Piece::new(grown.clone()).with(self.body()), self.pad());
        let middle = match theme.is_upright() {
            true => {
                let spacer = Piece::new(Node { flex_grow: 1.0, ..default() });
                let pad = Piece::new(Node { align_items: AlignItems::End, ..theme.row() });
                Piece::new(grown).with([
                    body,
                    pad.with([left, spacer, right]).only_if(self.shown.view.pad.is_some()),
                ])
            }
            false => Piece::new(Node { flex_direction: FlexDirection::Row, ..grown })
                .with([left, body, right]),
        };
        let padding = UiRect::all(px(theme.gap));
        let page = Node {
            width: percent(100),
            height: percent(100),
            padding,
            row_gap: px(2),
            ..theme.column()
        };
        Piece::new(page)
            .filled(if self.has_stage() && self.has_world {
                Color::NONE
            } else {
                theme.colours.background
            })
            .with([middle, self.caption(), self.footer(), self.hold()])
    }

    fn has_stage(&self) -> bool {
        let view = &self.shown.view;
        self.has_world || !view.placed.is_empty() || view.lead.is_some()
    }

    /// What a dialog covers. The stage is drawn first, since its outline is the background.
    fn body(&self) -> Vec<Piece> {
        let (theme, view, is_dialog) = (&self.theme, &self.shown.view, self.shown.is_dialog());
        let menu = view.panel.as_ref().filter(|_| !is_dialog).map(|panel| self.menu(panel));
        let main = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(0),
            flex_direction: if theme.is_upright() {
                FlexDirection::ColumnReverse
            } else {
                FlexDirection::Row
            },
            justify_content: JustifyContent::Center,
            ..theme.column()
        };
        let menu = menu.unwrap_or_else(|| Piece::default().only_if(false));
        let main = Piece::new(main).with([menu, self.stage().only_if(self.has_stage())]);
        let commands = self.strip(if is_dialog { &[] } else { &view.commands }, Shape::Command);
        let commands =
            Piece::new(Node { min_height: px(theme.target), ..self.wrapping() }).with(commands);
        let dialog = view.panel.as_ref().filter(|_| is_dialog).map(|panel| self.dialog(panel));
        [self.header().layer(1), main, commands.layer(2)].into_iter().chain(dialog).collect()
    }

    /// How far a hold has got.
    fn hold(&self) -> Piece {
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(35),
            top: percent(45),
            width: percent(30),
            height: px(self.theme.em * 1.8),
            ..default()
        };
        self.theme.meter(node, self.shown.hold.unwrap_or(0)).only_if(self.shown.hold.is_some())
    }
}

//! The header, the caption and the footer.

use super::Scene;
use super::button::Shape;
use super::piece::Piece;
use bevy::prelude::*;
use curbcut::host::{Hint, Panel};

/// In a window that is narrower than this many ems, Pause stands for the header's buttons.
const WIDE: f32 = 56.0;
/// About what the on-screen pad takes of that.
const PAD: f32 = 20.0;

impl Scene<'_> {
    pub(super) fn header(&self) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let is_wide =
            theme.window.x >= theme.em * (WIDE + if view.pad.is_some() { PAD } else { 0.0 });
        let title = theme
            .heading(&view.title, 1.35)
            .only_if(view.has_header && !view.title_screen && is_wide);
        let status = theme.text(&view.status, 0.95, theme.colours.quiet).only_if(view.has_header);
        let words =
            Node { flex_grow: 1.0, min_width: px(0), column_gap: px(theme.em), ..theme.row() };
        let buttons = view.header.iter().map(|node| {
            let is_needed = is_wide || view.title_screen || self.shown.is_highlighted(&node.id);
            self.button(node, Shape::Bare).only_if(view.has_header && is_needed)
        });
        let pause = view.pause.iter().filter(|_| !self.shown.is_dialog());
        let buttons = buttons.chain(pause.map(|node| self.button(node, Shape::Command)));
        let height = (theme.target * 0.8).max(44.0);
        let padding = UiRect::left(px(theme.gap));
        Piece::new(Node { min_height: px(height), padding, ..theme.row() })
            .with([Piece::new(words).with([title.styled(|it| it.flex_shrink = 0.0), status])])
            .with(buttons.map(|button| {
                button.styled(|it| (it.min_height, it.flex_shrink) = (px(height), 0.0))
            }))
    }

    /// It keeps its height, so that the stage does not jump.
    pub(super) fn caption(&self) -> Piece {
        let (theme, said) = (&self.theme, &self.shown.caption);
        let echoes = |panel: &Panel| match &panel.line {
            Some(line) => said.ends_with(&line.text),
            None => *said == panel.title,
        };
        let is_echo = self.shown.view.panel.as_ref().is_some_and(echoes);
        // Two lines of it, or three smaller ones, fill the same height. A letter is about half an em.
        let is_long = said.chars().count() as f32 * 0.58 * theme.em > 2.0 * theme.window.x;
        let text = theme.text(said, if is_long { 2.0 / 3.0 } else { 1.0 }, theme.colours.text);
        // Margins centre it only if it fits, so that what is too long still begins at its start.
        let text = text.centred().styled(|it| it.margin = UiRect::vertical(Val::Auto));
        let node = Node {
            height: px(theme.em * 2.4),
            flex_shrink: 0.0,
            align_items: AlignItems::Start,
            justify_content: JustifyContent::Center,
            overflow: Overflow::clip(),
            ..theme.row()
        };
        Piece::new(node).with([text.only_if(!is_echo)])
    }

    pub(super) fn footer(&self) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let name = self.shown.highlight.as_ref().map_or("", |highlight| &highlight.name);
        let line = px(theme.em * 1.3);
        let holder = Node {
            flex_grow: 1.0,
            flex_basis: px(theme.em * 8.0),
            min_width: px(0),
            height: line,
            overflow: Overflow::clip(),
            ..theme.row()
        };
        let name = theme.bold(name, 0.8, theme.colours.highlight).styled(|it| it.flex_shrink = 0.0);
        let hint = |hint: &Hint| {
            let padding = UiRect::axes(px(theme.em * 0.35), px(1));
            let key =
                Piece::new(Node { padding, border_radius: BorderRadius::all(px(5)), ..default() })
                    .filled(theme.colours.button)
                    .with([theme.text(&hint.control, 0.8, theme.colours.text)]);
            Piece::new(Node { column_gap: px(theme.em * 0.3), ..theme.row() })
                .with([key, theme.text(&hint.does, 0.8, theme.colours.quiet)])
        };
        let padding = UiRect::horizontal(px(theme.gap));
        Piece::new(Node { padding, row_gap: px(2), column_gap: px(theme.em), ..self.wrapping() })
            .with([
                theme.text(&view.mode, 0.8, theme.colours.quiet),
                Piece::new(holder).with([name]),
            ])
            .with(view.hints.iter().map(hint))
            .only_if(view.has_footer)
    }
}

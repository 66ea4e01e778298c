//! The menu or dialog.

use super::button::Shape;
use super::page::Place;
use super::piece::{Content, Part, Piece};
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::host::{ListStyle, Panel, Saving, TextField, plain};

/// Room for the highlight around a list, which would otherwise be clipped.
const HALO: f32 = 6.0;

impl Scene<'_> {
    pub(super) fn panel(&self, panel: &Panel, place: Place) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let is_aside = theme.layout.fit.is_wide()
            && view.pad.is_none()
            && (place == Place::Line
                || place != Place::Beside && theme.saves(Saving::ControlsAside));
        let (beside, beneath) = match is_aside {
            true => (self.after(panel), Piece::nothing()),
            false => (Piece::nothing(), self.after(panel).styled(|it| it.flex_shrink = 0.0)),
        };
        let heading = theme.heading(panel.words().0, self.heading_size(panel)).styled(|it| {
            (it.flex_grow, it.flex_basis) = (1.0, px(0));
            it.overflow = if is_aside { Overflow::visible() } else { it.overflow };
        });
        let head = Piece::new(Node { flex_shrink: 0.0, ..theme.row() }).with([heading, beside]);

        let wanted = self.column_width(panel) * panel.arrangement.columns as f32;
        let width = match place {
            Place::Line => px(theme.em * 62.0),
            _ if is_aside => percent(100),
            _ => px(wanted.clamp(theme.em * 26.0, theme.em * 80.0).round()),
        };
        let mut card = Piece::new(Node {
            width,
            min_width: px(0),
            max_height: percent(100),
            row_gap: px(theme.gap - HALO),
            ..theme.column()
        });
        if panel.paging.is_some() {
            // Its buttons for turning pages stay in one place.
            card =
                card.styled(|it| (it.height, it.max_height) = (percent(100), px(theme.em * 52.0)));
        }
        if panel.dialog {
            let is_tight = theme.saves(Saving::SmallestButtons);
            let padding = px(if is_tight { 7.0 } else { theme.between(7.0, 20.0).round() }).all();
            card = card
                .styled(|it| (it.padding, it.border_radius) = (padding, theme.radius))
                .filled(theme.colours.surface)
                .edged(1.0, theme.colours.edge);
        }
        card.part(Part::Card).with([head, self.body(panel), beneath])
    }

    /// In ems.
    fn heading_size(&self, panel: &Panel) -> f32 {
        let theme = &self.theme;
        match () {
            _ if panel.line.is_some() || theme.saves(Saving::SmallestButtons) => 1.05,
            _ if theme.saves(Saving::SmallerButtons) => 1.25,
            _ if !self.shown.view.title_screen || panel.dialog => theme.between(1.3, 1.75),
            _ if panel.arrangement.style == ListStyle::Gallery => theme.between(1.6, 2.4),
            _ => ((theme.window.min_element() * 0.09).min(80.0) / theme.em).max(1.6),
        }
    }

    /// It scrolls only where nothing more could be given up.
    fn body(&self, panel: &Panel) -> Piece {
        let field = panel.field.as_ref().map_or_else(Piece::nothing, |field| self.field(field));
        let layout = Node {
            flex_grow: 1.0,
            min_height: px(0),
            margin: UiRect::horizontal(px(-HALO)),
            padding: px(HALO).all(),
            overflow: Overflow::scroll_y(),
            ..self.theme.column()
        };
        let parts = [self.text(panel), field, self.list(panel), self.thumb()];
        Piece::new(layout).part(Part::Body).target(Target::Panel).with(parts)
    }

    /// A text that is in parts shows whole lines, and each part begins with the last one's end.
    fn text(&self, panel: &Panel) -> Piece {
        let (theme, whole) = (&self.theme, &*plain(panel.words().1));
        let ink = if panel.line.is_some() { theme.colours.text } else { theme.colours.quiet };
        let ems = if panel.line.is_some() { 1.0 } else { theme.between(0.9, 1.0) };
        let mut text = theme.text(whole, ems, ink).part(Part::Text);
        let Content::Text(words) = &mut text.content else { return Piece::nothing() };
        let line = words.line();
        let mut room = Node { flex_shrink: 0.0, overflow: Overflow::clip_y(), ..theme.column() };
        match theme.layout.text {
            None if theme.saves(Saving::TextInParts) => {
                (room.flex_shrink, room.min_height) = (1.0, px(line * 2.0));
            }
            None => {}
            Some((height, seen)) if seen + 1.0 >= height => {
                room.height = px(height);
                words.text = self.typed_so_far(panel, whole).into();
            }
            Some((height, seen)) => {
                let seen = ((seen + 1.0) / line).floor().max(1.0);
                let (unseen, step) = ((height / line).round() - seen, (seen - 1.0).max(1.0));
                let part = self.shown.text_part % (1 + (unseen / step).ceil() as usize);
                room.height = px(seen * line);
                text.node.top = px(-(part as f32 * step).min(unseen) * line);
            }
        }
        Piece::new(room).part(Part::TextRoom).with([text.styled(|it| it.flex_shrink = 0.0)])
    }

    fn field(&self, field: &TextField) -> Piece {
        let theme = &self.theme;
        let node = Node {
            min_height: px(theme.target),
            flex_shrink: 0.0,
            padding: UiRect::horizontal(px(theme.gap)),
            border_radius: theme.radius,
            ..theme.row()
        };
        Piece::new(node)
            .filled(theme.colours.background)
            .edged(2.0, theme.colours.edge)
            .target(Target::Field)
            .with([theme.text(&field.shown(), 1.15, theme.colours.text)])
    }

    /// The buttons that turn its pages, and a dialog's commands.
    fn after(&self, panel: &Panel) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let paging = panel.paging.as_ref().map(|paging| {
            let turn =
                |node| self.button(node, Shape::Sign).styled(|it| it.width = px(theme.target));
            let mut parts: Vec<_> = paging.buttons.iter().map(turn).collect();
            let label = theme.text(&paging.label, 0.85, theme.colours.quiet).centred();
            parts.insert(parts.len().min(1), label.styled(|it| it.flex_grow = 1.0));
            let row = Node { flex_grow: 1.0, min_width: px(0), column_gap: px(4), ..theme.row() };
            Piece::new(row).with(parts)
        });
        let layout = Node { flex_wrap: FlexWrap::Wrap, min_width: px(0), ..theme.row() };
        let layout = Node { align_items: AlignItems::Stretch, ..layout };
        let answers = view.commands.iter().chain(&view.pause).filter(|_| panel.dialog);
        let answers = self.strip(answers, Shape::Command, &layout, 1.0);
        let has_any = paging.is_some() || !answers.is_empty();
        Piece::new(layout).with(paging).with(answers).mirrored(view.mirrored).only_if(has_any)
    }

    fn thumb(&self) -> Piece {
        let (top, length) = self.thumb.unwrap_or_default();
        let node = Node {
            position_type: PositionType::Absolute,
            top: px(top),
            right: px(0),
            width: px(6),
            height: px(length),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let thumb = Piece::new(node).filled(self.theme.colours.quiet).target(Target::Thumb);
        thumb.only_if(self.thumb.is_some())
    }

    fn typed_so_far<'a>(&self, panel: &Panel, text: &'a str) -> &'a str {
        let Some(length) = panel.line.as_ref().and_then(|line| line.typing) else { return text };
        let share = self.now.saturating_sub(self.shown.line_began) as f32 / length.max(1) as f32;
        &text[..text.ceil_char_boundary(1 + (text.len() as f32 * share.min(1.0)) as usize)]
    }
}

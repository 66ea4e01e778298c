//! The header, the caption and the footer.

use super::Scene;
use super::button::Shape;
use super::fitter::CaptionRoom;
use super::page::Place;
use super::piece::{Part, Piece};
use bevy::prelude::*;
use curbcut::host::{self, Hint, Saving, View, plain};

/// The size of the footer's text, in ems.
const FOOTER: f32 = 0.78;

impl Scene<'_> {
    pub(super) fn header(&self) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let (is_over, is_saved) =
            (self.place() == Some(Place::Over), theme.saves(Saving::NoHeader));
        // A map's menus spend what its status counts, so that stays in view.
        let has_status = !is_over || self.is_map() && !theme.saves(Saving::ShortCaption);
        let has_title = view.has_header && !view.title_screen && !is_over && !is_saved;
        let title = theme.heading(&view.title, 1.35).styled(|it| it.overflow = Overflow::visible());
        let status = theme.text(&view.status, 1.0, theme.colours.quiet).part(Part::Status);
        let status = status.only_if(view.has_header && has_status);
        let spacer = Piece::new(Node { flex_grow: 1.0, ..default() });
        let (beside, beneath) = match theme.saves(Saving::StatusBelow) && !is_saved {
            false if status.node.display != Display::None => {
                (status.styled(|it| (it.flex_grow, it.flex_basis) = (1.0, px(0))), Piece::nothing())
            }
            _ => (spacer, status),
        };

        let buttons = view.header.iter().filter(|_| view.has_header && !is_over);
        let buttons = buttons.map(|node| self.header_button(node));
        let pause = view.pause.as_ref();
        let pause = pause.filter(|_| !self.shown.is_dialog() && !self.is_pause_with_controls());
        let is_sign = is_saved && theme.saves(Saving::HeaderIcons);
        let pause =
            pause.map(|it| self.button(it, if is_sign { Shape::Sign } else { Shape::Command }));
        let buttons = buttons.chain(pause).map(|button| button.styled(|it| it.flex_shrink = 0.0));
        let title = title.styled(|it| it.margin = UiRect::right(px(theme.gap))).only_if(has_title);
        let row = Node { column_gap: px(4), flex_shrink: 0.0, ..theme.row() };
        let min_height = px(theme.layout.steady(Part::Header));
        Piece::new(Node { min_height, row_gap: px(0), flex_shrink: 0.0, ..theme.column() })
            .part(Part::Header)
            .with([Piece::new(row).with([title, beside]).with(buttons), beneath])
    }

    /// One that Pause stands for is still seen when Tab comes to it.
    fn header_button(&self, node: &host::Node) -> Piece {
        let is_in_pause = self.shown.view.pause.is_some() && node.id != View::PLAYERS;
        match self.theme.saves(Saving::NoHeader) && is_in_pause {
            true => {
                self.floating(self.button(node, Shape::Command), node).styled(|it| it.top = px(0))
            }
            false => self.button(node, Shape::Bare),
        }
    }

    /// Room is kept for it, so that the stage does not jump.
    pub(super) fn caption(&self) -> Piece {
        let (theme, view, said) = (&self.theme, &self.shown.view, &self.shown.caption);
        let is_echo = view.panel.as_ref().is_some_and(|panel| panel.is_echoed_by(said));
        let text = theme.text(said, theme.between(0.875, 1.0), theme.colours.text).centred();
        let caption = Node {
            min_height: px(theme.caption_room()),
            flex_shrink: 0.0,
            padding: UiRect::vertical(px(3)),
            justify_content: JustifyContent::Center,
            ..theme.column()
        };
        let caption = Piece::new(caption).filled(theme.colours.background).part(Part::Caption);
        // A map or a scene keeps its size, and a long caption rises over its foot.
        let rises = view.panel.is_none() && (self.is_map() || view.scene);
        let height = match theme.layout.caption {
            CaptionRoom::Spare if !rises => auto(),
            CaptionRoom::Lent => auto(),
            _ => px(theme.caption_room()),
        };
        let justify_content = JustifyContent::End;
        Piece::new(Node { height, justify_content, flex_shrink: 0.0, ..theme.column() })
            .with([caption.with([text.only_if(!is_echo)])])
    }

    pub(super) fn footer(&self) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let hint = |hint: &Hint| {
            let key = Node {
                min_width: px(0),
                padding: UiRect::horizontal(px(theme.ems(0.3, 0.3))),
                border_radius: BorderRadius::all(px(5)),
                ..default()
            };
            let key = Piece::new(key).filled(theme.colours.button);
            Piece::new(Node {
                min_width: px(0),
                column_gap: px(theme.ems(0.3, 0.3)),
                ..theme.row()
            })
            .with([key.with([theme.text(&hint.control, FOOTER, theme.colours.text)])])
            .with([theme.text(&hint.does, FOOTER, theme.colours.quiet)])
        };
        let layout = Node {
            min_height: px(theme.layout.steady(Part::Footer)),
            flex_wrap: FlexWrap::Wrap,
            flex_shrink: 0.0,
            row_gap: px(2),
            column_gap: px(theme.ems(FOOTER, FOOTER)),
            ..theme.row()
        };
        Piece::new(layout)
            .part(Part::Footer)
            .with([theme.text(&view.mode, FOOTER, theme.colours.quiet), self.name()])
            .with(view.hints.iter().filter(|_| !theme.saves(Saving::NoLegend)).map(hint))
            .only_if(view.has_footer && !theme.saves(Saving::NoFooter))
    }

    /// The highlight's name. Each clause that has no room wraps out of sight, so none is cut.
    fn name(&self) -> Piece {
        let theme = &self.theme;
        let name = self.shown.highlight.as_ref().map_or("", |highlight| &highlight.name);
        let name = plain(name);
        let comma = [", ", "، ", "、"].into_iter().filter_map(|comma| name.find(comma)).min();
        let (label, rest) = name.split_at(comma.unwrap_or(name.len()));
        let line = px(super::type_set::line_height(theme.ems(FOOTER, FOOTER)));
        let holder = Node {
            flex_grow: 1.0,
            flex_basis: px(theme.em * 6.0),
            min_width: px(0),
            height: line,
            flex_wrap: FlexWrap::Wrap,
            align_content: AlignContent::Start,
            row_gap: line,
            overflow: Overflow::clip(),
            ..default()
        };
        let clause = |clause| {
            theme.bold(clause, FOOTER, theme.colours.outline).styled(|it| it.flex_shrink = 0.0)
        };
        // It holds the first line open.
        let strut = Piece::new(Node { width: px(1), height: line, ..default() });
        Piece::new(holder).with([strut]).with([label, rest].map(clause))
    }
}

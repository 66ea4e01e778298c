//! Buttons, in the shape that suits their place.

use super::piece::{Content, Part, Piece};
use super::theme::Theme;
use super::type_set::Style;
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::Icon;
use curbcut::host::{self, NodeKind, Sample, Saving};

/// Where a button is, which decides its shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// In a menu.
    Row,
    /// In a gallery, with the height of its picture.
    Card(f32),
    Tile,
    Command,
    /// One of a map's many commands, with its icon above its label.
    Key,
    /// In the header, where it needs no ground of its own.
    Bare,
    /// Only its icon.
    Sign,
}

/// A button's colours for its label, and for its other words.
type Inks = (Color, Color);

impl Scene<'_> {
    pub(super) fn button(&self, node: &host::Node, shape: Shape) -> Piece {
        let (theme, colours) = (&self.theme, &self.theme.colours);
        let is_current = self.shown.is_highlighted(&node.id);
        let is_on = node.kind == NodeKind::Toggle(true);
        let (fill, inks) = match () {
            _ if is_current && theme.look.full_cell => {
                (colours.fill, (colours.on_highlight, colours.on_highlight))
            }
            _ if node.locked || shape == Shape::Bare => {
                (Color::NONE, (colours.text, colours.quiet))
            }
            _ => (colours.button, (colours.text, colours.quiet)),
        };
        let edge = match shape {
            _ if is_current => colours.outline,
            Shape::Bare => Color::NONE,
            _ if is_on => colours.good,
            _ => colours.edge,
        };
        let has_words = self.has_words(node, shape);
        let parts = match node.icon {
            Some(icon) if !has_words => vec![theme.icon(icon, self.icon_size(), inks.0)],
            _ => {
                let [sign, picture] = self.signs(node, shape, inks.0);
                vec![sign, picture, self.words(node, shape, inks)]
            }
        };
        let layout =
            self.frame_of(if has_words || shape == Shape::Tile { shape } else { Shape::Sign });
        let button =
            Piece::new(layout).filled(fill).edged(1.0, edge).part(Part::Button).with(parts);
        let button = self.marked(button, &node.id).target(Target::Node(node.id.clone()));
        self.tucked_away(button, node)
    }

    fn has_words(&self, node: &host::Node, shape: Shape) -> bool {
        let is_saved = match shape {
            Shape::Sign => true,
            Shape::Bare => self.theme.saves(Saving::HeaderIcons),
            Shape::Command | Shape::Key => self.theme.saves(Saving::CommandIcons),
            // A keyboard's keys have no room for both.
            Shape::Tile => self.shown.view.panel.as_ref().is_some_and(|it| it.field.is_some()),
            Shape::Row | Shape::Card(_) => false,
        };
        !is_saved || node.icon.is_none() || node.kind == NodeKind::Tucked
    }

    fn frame_of(&self, shape: Shape) -> Node {
        let theme = &self.theme;
        let end = if theme.saves(Saving::SmallestButtons) { 2.0 } else { theme.ems(0.25, 0.25) };
        let button = Node {
            min_width: px(Theme::FINGERTIP),
            min_height: px(theme.target),
            padding: UiRect::all(px(2)),
            border_radius: theme.radius,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        };
        let beside = |side: f32, gap: f32| Node {
            padding: UiRect::axes(px(side), px(end)),
            column_gap: px(gap),
            ..button.clone()
        };
        let above = Node { flex_direction: FlexDirection::Column, ..button.clone() };
        match shape {
            Shape::Row => Node {
                justify_content: JustifyContent::Start,
                ..beside(theme.ems(0.55, 0.9), theme.ems(0.45, 0.65))
            },
            Shape::Command | Shape::Bare => beside(theme.ems(0.5, 0.7), theme.ems(0.4, 0.4)),
            Shape::Card(_) => {
                let padding = UiRect::all(px(theme.between(4.0, 8.0).round()));
                Node { padding, row_gap: px(theme.ems(0.3, 0.3)), ..above }
            }
            Shape::Tile => above,
            Shape::Key => Node {
                padding: UiRect::axes(px(4), px(2)),
                min_width: px(theme.least_target),
                max_width: px(theme.em * 9.0),
                ..above
            },
            Shape::Sign => Node { min_width: px(theme.sign_width()), flex_shrink: 0.0, ..button },
        }
    }

    /// Its icon or swatch, and its picture.
    fn signs(&self, node: &host::Node, shape: Shape, ink: Color) -> [Piece; 2] {
        let (theme, view) = (&self.theme, &self.shown.view);
        let (mut icon, mut ink) = (if node.locked { Some(Icon::Lock) } else { node.icon }, ink);
        if view.handheld && shape == Shape::Row {
            // Every row keeps room for the pointer, so that no label moves as it comes.
            let pointer = Some(if view.mirrored { Icon::Back } else { Icon::Play });
            match self.shown.is_highlighted(&node.id) {
                true => icon = pointer,
                false if icon.is_none() => (icon, ink) = (pointer, Color::NONE),
                false => {}
            }
        }
        let in_corner = |sign: Piece, inset: f32| {
            let (position_type, top, right) = (PositionType::Absolute, px(inset), px(inset));
            Piece::new(Node { position_type, top, right, ..default() }).with([sign]).layer(1)
        };
        let sign = match (&node.sample, icon, shape) {
            (Some(Sample::Colour(hex)), ..) => self.swatch(hex, ink),
            (_, None, _) => Piece::nothing(),

            (_, Some(icon), Shape::Tile) => in_corner(theme.icon(icon, 0.7, ink), 3.0),
            (_, Some(icon), Shape::Card(_)) if node.picture.is_some() => {
                in_corner(theme.icon(icon, 1.35, theme.colours.text), 10.0)
                    .styled(|it| (it.padding, it.border_radius) = (px(4).all(), theme.radius))
                    .filled(theme.colours.background)
            }
            (_, Some(icon), Shape::Card(height)) => {
                theme.icon(icon, (height / theme.em).clamp(2.0, 4.0), ink)
            }
            _ if node.picture.is_some() && !node.locked => Piece::nothing(),
            (_, Some(icon), _) => theme.icon(icon, self.icon_size(), ink),
        };
        [sign, node.picture.as_ref().map_or_else(Piece::nothing, |it| self.picture(it, shape))]
    }

    /// In ems.
    fn icon_size(&self) -> f32 {
        if self.theme.saves(Saving::SmallestButtons) { 1.05 } else { 1.35 }
    }

    fn swatch(&self, hex: &str, ink: Color) -> Piece {
        let (width, border_radius) = (px(self.theme.ems(1.6, 1.6)), BorderRadius::MAX);
        Piece::new(Node { width, height: width, flex_shrink: 0.0, border_radius, ..default() })
            .filled(Srgba::hex(hex).unwrap_or_default().into())
            .edged(2.0, ink)
    }

    /// Its room does not depend on the image, which may load later.
    fn picture(&self, path: &str, shape: Shape) -> Piece {
        let side = px(self.theme.ems(2.4, 2.4));
        let (width, height, flex_grow) = match shape {
            Shape::Card(height) => (percent(100), px(height), 1.0),
            _ => (side, side, 0.0),
        };
        let (position_type, whole) = (PositionType::Absolute, percent(100));
        let image = Piece::new(Node { position_type, width: whole, height: whole, ..default() });
        Piece::new(Node { width, height, flex_grow, flex_shrink: 0.0, ..default() })
            .with([image.showing(Content::Picture(path.into()), Color::WHITE)])
    }

    fn words(&self, node: &host::Node, shape: Shape, (ink, lesser): Inks) -> Piece {
        let theme = &self.theme;
        let size = match shape {
            Shape::Key => theme.between(0.75, 0.85),
            Shape::Bare => 0.9,
            _ => 1.0,
        };
        let (scale, is_plain) = match node.sample {
            Some(Sample::Size(percent)) => {
                (percent as f32 / theme.look.size.max(100) as f32, theme.look.plain_font)
            }
            Some(Sample::PlainFont(is_plain)) => (1.0, is_plain),
            _ => (1.0, theme.look.plain_font),
        };
        let is_saved = node.picture.is_some() && theme.saves(Saving::NoDetails)
            || matches!(shape, Shape::Card(_)) && theme.saves(Saving::NoDescriptions);
        let has_detail = !is_saved || matches!(node.kind, NodeKind::Toggle(_));
        let is_filled = theme.look.full_cell && self.shown.is_highlighted(&node.id);
        let detail = match node.kind {
            NodeKind::Toggle(true) => theme.bold(
                &node.detail,
                size * 0.8,
                if is_filled { ink } else { theme.colours.good },
            ),
            _ if node.description.is_empty() => theme.text(&node.detail, size * 0.8, lesser),
            _ => theme.bold(&node.detail, size * 0.8, ink),
        };
        let has_description = !theme.saves(Saving::NoDescriptions);
        let lines = [
            theme.type_set(&node.label, size * scale, ink, Style::Bold, is_plain),
            detail.only_if(has_detail),
            theme.text(&node.description, size * 0.78, lesser).only_if(has_description),
        ];
        let words = Node { flex_direction: FlexDirection::Column, min_width: px(0), ..default() };
        let words = match shape {
            Shape::Row => Node { flex_grow: 1.0, flex_basis: px(0), ..words },
            Shape::Card(_) | Shape::Tile | Shape::Key => {
                Node { align_self: AlignSelf::Stretch, flex_shrink: 0.0, ..words }
            }
            _ => words,
        };
        let lines = lines.map(|line| if shape == Shape::Row { line } else { line.centred() });
        Piece::new(words).part(Part::Words).with(lines).mirrored(self.shown.view.right_to_left)
    }
}

//! The opening onto the game's world, and what lies over it.

use super::button::Shape;
use super::piece::Piece;
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::Icon;
use curbcut::host::{self, NodeKind};

/// The side of a hotspot's ring, in ems.
const RING: f32 = 2.6;

impl Scene<'_> {
    /// Its outline is the shell's background, and covers the game everywhere else.
    pub(super) fn stage(&self) -> Piece {
        let (theme, mut placed) = (&self.theme, Vec::new());
        self.add_placed(&self.shown.view.placed, false, &mut placed);
        let clipped = Node { flex_grow: 1.0, overflow: Overflow::clip(), ..default() };
        let lead = self.shown.view.lead.iter().map(|lead| {
            self.button(lead, Shape::Command).styled(|it| it.position_type = PositionType::Absolute)
        });
        Piece::new(Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            min_height: px(0),
            border_radius: theme.radius,
            ..default()
        })
        .outlined(theme.window.max_element() * 1.5, 0.0, theme.colours.background)
        .target(Target::Stage)
        .mirrored(false)
        .with([Piece::new(clipped).with([self.cursor()]).with(placed).with(lead)])
    }

    fn cursor(&self) -> Piece {
        let colours = &self.theme.colours;
        let Some(cursor) = &self.frame.cursor else { return Piece::nothing() };
        let cell = curbcut::Rect {
            x: cursor.spot.x as f32,
            y: cursor.spot.y as f32,
            width: 1.0,
            height: 1.0,
        };
        let is_blocked = matches!(cursor.placing, Some((_, false)));
        let cross = self.theme.icon(Icon::Cancel, 2.0, colours.highlight).only_if(is_blocked);
        Piece::new(self.over(cell, 0.0))
            .edged(4.0, colours.highlight)
            .outlined(2.0, 0.0, colours.background)
            .with([cross])
    }

    /// A group has no place of its own, so its members show its highlight.
    fn add_placed(&self, nodes: &[host::Node], is_in_highlight: bool, pieces: &mut Vec<Piece>) {
        for node in nodes {
            let is_current = self.shown.is_highlighted(&node.id);
            match node.bounds {
                _ if !node.children.is_empty() => {
                    self.add_placed(&node.children, is_in_highlight || is_current, pieces);
                }
                Some(bounds) => pieces.extend(self.placed(node, bounds, is_in_highlight)),
                None => pieces.push(self.button(node, Shape::Command)),
            }
        }
    }

    /// Its mark, and its name.
    fn placed(
        &self,
        node: &host::Node,
        bounds: curbcut::Rect,
        is_in_highlight: bool,
    ) -> [Piece; 2] {
        let (theme, colours, view) = (&self.theme, &self.theme.colours, &self.shown.view);
        let is_hotspot = node.kind == NodeKind::Hotspot;
        let is_current = self.shown.is_highlighted(&node.id);
        let is_named = is_current || self.shown.hovered.as_ref() == Some(&node.id);
        let (x, y) = bounds.centre();
        let layout = match is_hotspot {
            true => Node {
                border_radius: BorderRadius::MAX,
                ..self.over(curbcut::Rect::around(x, y, 0.0), theme.em * RING)
            },
            false => self.over(bounds, 0.0),
        };
        // On a board the game draws only the cells, so the choices need marks of their own.
        let is_offered = view.placed_shown && !is_hotspot;
        let has_mark =
            self.frame.board.is_some() && (is_offered || is_current) || !theme.canvas.has_world;
        let mut piece = Piece::new(layout);
        if has_mark {
            let icon = node.icon.map(|icon| theme.icon(icon, 1.35, colours.text));
            let name = theme
                .bold(&node.label, 0.9, colours.text)
                .centred()
                .only_if(!theme.canvas.has_world);
            piece = piece
                .filled(colours.button.with_alpha(0.85))
                .edged(2.0, colours.text)
                .with(icon)
                .with([name]);
        }
        if is_in_highlight || is_current && !is_hotspot {
            piece =
                piece.edged(3.0, if is_current { colours.background } else { colours.highlight });
        } else if is_hotspot && is_current {
            piece = piece.edged(4.0, colours.ring);
        } else if is_hotspot && (view.marks_shown || node.icon.is_some()) {
            piece = piece.edged(2.0, colours.text);
        }
        let has_tag = is_named && (is_hotspot || has_mark);
        let tag = if has_tag { self.tag(node, bounds) } else { Piece::nothing() };
        let piece = self.marked(piece, &node.id);
        // The engine picks a hotspot by its box, so that one lets the pointer through.
        let target = if is_offered { Target::Node } else { Target::Group };
        [piece.layer(is_named.into()).target(target(node.id.clone())), tag.layer(2)]
    }

    /// Under its node, unless that is low on the stage, and never past the stage's sides.
    fn tag(&self, node: &host::Node, bounds: curbcut::Rect) -> Piece {
        let (theme, (x, y)) = (&self.theme, bounds.centre());
        let (reach, ring) = match node.kind {
            NodeKind::Hotspot => (0.0, theme.em * RING / 2.0),
            _ => (bounds.height / 2.0, 0.0),
        };
        let [top, bottom] = [y - reach, y + reach].map(|y| self.on_stage(vec2(x, y)));
        let is_low = top.y + bottom.y > 100.0;
        let name = theme.bold(&node.label, 0.9, theme.colours.text).centred();
        let padding = UiRect::axes(px(theme.gap), px(4));
        let card = Node { padding, min_width: px(0), border_radius: theme.radius, ..default() };
        let card = Piece::new(card).filled(theme.colours.background).with([name]);
        let holder = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            top: if is_low { auto() } else { percent(bottom.y) },
            bottom: if is_low { percent(100.0 - top.y) } else { auto() },
            margin: UiRect::vertical(px(ring + theme.gap)),
            ..default()
        };
        let [before, after] = [top.x, 100.0 - top.x]
            .map(|share| Piece::new(Node { flex_grow: share.clamp(0.0, 100.0), ..default() }));
        Piece::new(holder).with([before, card, after])
    }

    /// Over these bounds, and `extra` pixels wider and higher.
    fn over(&self, bounds: curbcut::Rect, extra: f32) -> Node {
        let corner = self.on_stage(vec2(bounds.x, bounds.y));
        let size = self.on_stage(vec2(bounds.x + bounds.width, bounds.y + bounds.height)) - corner;
        Node {
            position_type: PositionType::Absolute,
            left: percent(corner.x),
            top: percent(corner.y),
            width: percent(size.x),
            height: percent(size.y),
            min_width: px(extra),
            min_height: px(extra),
            margin: UiRect::new(px(-extra / 2.0), auto(), px(-extra / 2.0), auto()),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::all(px(self.theme.em * 0.45)),
            ..default()
        }
    }

    /// From a board's cells, or else from fractions, to percentages of the stage.
    fn on_stage(&self, point: Vec2) -> Vec2 {
        let size = self.frame.area.size().max(Vec2::ONE);
        100.0 * self.frame.board.map_or(point, |it| (vec2(it.x, it.y) + point * it.tile) / size)
    }
}

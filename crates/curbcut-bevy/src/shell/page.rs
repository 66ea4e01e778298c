//! Where the shell's parts go in the window.

use super::piece::{Part, Piece};
use super::{Scene, Target};
use bevy::prelude::*;
use curbcut::host::{Panel, Saving};

/// Where a panel stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// At the foot of the scene that its story is told over.
    Line,
    /// Over the world, which is veiled.
    Over,
    /// Beside the world, or under it.
    Beside,
    Alone,
}

impl Scene<'_> {
    /// The stage's outline is the background, so all that comes before it has a higher layer.
    pub(super) fn page(&self) -> Piece {
        let (theme, view) = (&self.theme, &self.shown.view);
        let centre = Node { row_gap: px(0), ..grown(theme.column()) };
        let centre =
            Piece::new(centre).with([self.main(), self.caption()]).mirrored(view.right_to_left);
        let [left, right, beneath] = self.controls();
        let middle = Node { align_items: AlignItems::Stretch, ..grown(theme.row()) };
        let middle = Piece::new(middle).with([left.layer(1), centre, right]);
        // The pad keeps the sides that the player chose for it.
        let middle = middle.mirrored(view.right_to_left && view.pad.is_none());
        let page = Node {
            width: percent(100),
            height: percent(100),
            padding: px(theme.gap).all(),
            row_gap: px(6),
            ..theme.column()
        };
        let is_open = self.has_stage() && theme.canvas.has_world;
        Piece::new(page)
            .filled(if is_open { Color::NONE } else { theme.colours.background })
            .with([self.header().layer(1), middle, beneath, self.footer(), self.hold()])
            .directed(view.right_to_left)
    }

    pub(super) fn place(&self) -> Option<Place> {
        let view = &self.shown.view;
        view.panel.as_ref().map(|panel| match () {
            _ if panel.line.is_some() => Place::Line,
            // A game's own dialog is about its board, and leaves that in view.
            _ if view.paused || panel.dialog && view.board.is_none() => Place::Over,
            _ if !self.has_anything_to_stage() => Place::Alone,
            _ if self.is_only_art() && self.theme.saves(Saving::NoArt) => Place::Alone,
            _ => Place::Beside,
        })
    }

    fn has_anything_to_stage(&self) -> bool {
        let view = &self.shown.view;
        self.theme.canvas.has_world || !view.placed.is_empty() || view.lead.is_some()
    }

    fn has_stage(&self) -> bool {
        self.has_anything_to_stage() && self.place() != Some(Place::Alone)
    }

    fn is_only_art(&self) -> bool {
        let view = &self.shown.view;
        view.board.is_none() && view.placed.is_empty() && view.lead.is_none() && !view.scene
    }

    pub(super) fn is_map(&self) -> bool {
        self.shown.view.board.is_some_and(|board| !board.is_whole())
    }

    /// The world and the panel.
    fn main(&self) -> Piece {
        let (theme, place) = (&self.theme, self.place());
        let mut stage = self.stage();
        let mut layout = Node { align_items: AlignItems::Stretch, ..grown(theme.row()) };
        if place == Some(Place::Beside) && theme.layout.fit.is_stacked() {
            layout.flex_direction = FlexDirection::ColumnReverse;
            stage.node.min_height = percent(if self.is_only_art() { 24 } else { 38 });
        }
        layout.column_gap = px(theme.gap * 2.0);
        let panel = self.shown.view.panel.as_ref().zip(place);
        let scrim = panel.map_or_else(Piece::nothing, |(panel, place)| self.scrim(panel, place));
        Piece::new(layout).part(Part::Main).with([scrim, stage.only_if(self.has_stage())])
    }

    fn scrim(&self, panel: &Panel, place: Place) -> Piece {
        let theme = &self.theme;
        // A row, since in a column Bevy finds the panel's height before it has narrowed it to fit.
        let room = Node {
            min_width: px(0),
            min_height: px(0),
            justify_content: JustifyContent::Center,
            ..theme.row()
        };
        let (position_type, whole) = (PositionType::Absolute, percent(100));
        let over = Node { position_type, width: whole, height: whole, ..room.clone() };
        let scrim = match place {
            Place::Line => Piece::new(Node { align_items: AlignItems::End, ..over }),
            Place::Over => Piece::new(over).filled(theme.colours.background.with_alpha(0.93)),
            Place::Beside if theme.layout.fit.is_stacked() => Piece::new(room),
            Place::Beside => {
                Piece::new(Node { width: px(theme.em * 30.0), max_width: percent(56), ..room })
            }
            Place::Alone => Piece::new(grown(room)),
        };
        let scrim = if panel.dialog { scrim.target(Target::Cover) } else { scrim };
        scrim.part(Part::Scrim).layer(1).with([self.panel(panel, place)])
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

/// It takes the room that its siblings leave, whatever it holds.
pub fn grown(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

//! Sizes, from the player's choices and from what fitting has decided.

use super::fitter::Layout;
use super::piece::{Content, Piece};
use super::{Canvas, Palette};
use bevy::prelude::*;
use curbcut::Icon;
use curbcut::host::{Look, Panel, Saving};

/// Lengths are in UI pixels.
pub struct Theme<'a> {
    pub colours: Palette,
    pub window: Vec2,
    /// The size of ordinary text.
    pub em: f32,
    pub gap: f32,
    /// A button's least height.
    pub target: f32,
    /// What that comes down to when room is short.
    pub least_target: f32,
    pub radius: BorderRadius,
    pub look: &'a Look,
    pub canvas: &'a Canvas,
    pub layout: &'a Layout,
}

impl<'a> Theme<'a> {
    /// No control is narrower or lower than this.
    pub const FINGERTIP: f32 = 44.0;

    pub fn new(look: &'a Look, canvas: &'a Canvas, layout: &'a Layout) -> Self {
        let (fit, roominess) = (&layout.fit, layout.fit.roominess());
        let unit = 16.0 * fit.size().max(100) as f32 / 100.0;
        let least_target = Self::FINGERTIP.lerp(64.0, roominess).ceil();
        let target = match () {
            _ if fit.savings().contains(&Saving::SmallestButtons) => 0.0,
            _ if fit.savings().contains(&Saving::SmallerButtons) => unit * 2.75,
            _ => unit * 2.75_f32.lerp(4.0, roominess),
        };
        Self {
            colours: Palette::of(look),
            window: canvas.size,
            em: unit * 1_f32.lerp(1.125, roominess),
            gap: 8_f32.lerp(12.0, roominess).round(),
            target: target.round().max(least_target),
            least_target,
            radius: BorderRadius::all(px(12)),
            look,
            canvas,
            layout,
        }
    }

    pub fn saves(&self, saving: Saving) -> bool {
        self.layout.fit.savings().contains(&saving)
    }

    /// The first on a phone, the second on a tablet or larger, and in proportion between them.
    pub fn between(&self, tight: f32, roomy: f32) -> f32 {
        tight.lerp(roomy, self.layout.fit.roominess())
    }

    /// The same for a length in ems, as whole pixels.
    pub fn ems(&self, tight: f32, roomy: f32) -> f32 {
        (self.em * self.between(tight, roomy)).round()
    }

    /// Of a button that is only an icon.
    pub fn sign_width(&self) -> f32 {
        (self.ems(1.0, 1.0) + 8.0).max(self.least_target)
    }

    /// Between the buttons of its list.
    pub fn gap_in(&self, panel: &Panel) -> f32 {
        if panel.arrangement.is_whole { self.between(4.0, 10.0).round() } else { self.gap }
    }

    /// The height that is kept free for the caption.
    pub fn caption_room(&self) -> f32 {
        let lines = if self.saves(Saving::ShortCaption) { 1.0 } else { 2.0 };
        super::type_set::line_height(self.ems(0.875, 1.0)) * lines + 6.0
    }

    pub fn icon(&self, icon: Icon, ems: f32, colour: Color) -> Piece {
        let side = (self.em * ems).round();
        Piece::new(Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() })
            .showing(Content::Icon(icon, (side * self.canvas.scale).ceil() as u32), colour)
    }

    pub fn row(&self) -> Node {
        let gap = px(self.gap);
        Node { align_items: AlignItems::Center, column_gap: gap, row_gap: gap, ..default() }
    }

    pub fn column(&self) -> Node {
        Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            ..self.row()
        }
    }

    /// A track that is filled from the left.
    pub fn meter(&self, node: Node, percentage: u8) -> Piece {
        let done =
            Node { width: percent(percentage), border_radius: BorderRadius::MAX, ..default() };
        Piece::new(Node { padding: UiRect::all(px(2)), border_radius: BorderRadius::MAX, ..node })
            .filled(self.colours.background)
            .edged(2.0, self.colours.text)
            .with([Piece::new(done).filled(self.colours.text)])
    }
}

//! Reads where a piece and its words came to lie.

use super::area_of;
use super::piece::{Built, Content, Part};
use super::type_set::Words;
use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use bevy::ui::InlineDirection;

/// A piece that has been laid out. Lengths are in UI pixels.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    built: &'a Built,
    world: &'a World,
}

impl<'a> Drawn<'a> {
    pub fn new(built: &'a Built, world: &'a World) -> Self {
        Self { built, world }
    }

    fn node(self) -> ComputedNode {
        self.world.get(self.built.entity).copied().unwrap_or_default()
    }

    pub fn area(self) -> Rect {
        let (node, place) = (self.node(), self.world.get(self.built.entity));
        place.map_or(Rect::default(), |it| area_of(&node, it, node.inverse_scale_factor.recip()))
    }

    /// Within its border and padding.
    pub fn inner_area(self) -> Rect {
        let (area, node) = (self.area(), self.node());
        let (inset, scale) = (node.border + node.padding, node.inverse_scale_factor);
        Rect { min: area.min + inset.min_inset * scale, max: area.max - inset.max_inset * scale }
    }

    pub fn is_mirrored(self) -> bool {
        self.built.piece.node.direction == InlineDirection::Rtl
    }

    /// Those that are shown, and take room.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let takes_room = |it: &&Built| {
            let node = &it.piece.node;
            node.display != Display::None && node.position_type == PositionType::Relative
        };
        self.built.children.iter().filter(takes_room).map(move |built| Self { built, ..self })
    }

    /// Itself and all that is shown within it.
    pub fn all(self) -> Vec<Self> {
        let (mut all, mut next) = (vec![self], 0);
        while let Some(parent) = all.get(next) {
            let children = parent.built.children.iter();
            let shown = children.filter(|it| it.piece.node.display != Display::None);
            all.extend(shown.map(|built| Self { built, ..self }));
            next += 1;
        }
        all
    }

    pub fn each(self, part: Part) -> impl Iterator<Item = Self> {
        self.all().into_iter().filter(move |it| it.built.piece.part == Some(part))
    }

    pub fn find(self, part: Part) -> Option<Self> {
        self.each(part).next()
    }

    /// Nothing, for a part that is not shown.
    pub fn size_of(self, part: Part) -> Vec2 {
        self.find(part).map_or(Vec2::ZERO, |it| it.area().size())
    }

    /// How far its children reach past the foot of the room that it has for them.
    pub fn excess(self) -> f32 {
        let foot = self.inner_area().max.y;
        // A pixel may come of rounding.
        self.children().map(|it| it.area().max.y - foot - 1.0).fold(0.0, f32::max)
    }

    pub fn words(self) -> Option<&'a Words> {
        if let Content::Text(words) = &self.built.piece.content { Some(words) } else { None }
    }

    /// The width of its longest word, and of its longest line if none were wrapped.
    pub fn text_widths(self) -> (f32, f32) {
        let Some(text) = self.world.get::<ComputedTextBlock>(self.built.entity) else {
            return (0.0, 0.0);
        };
        let (widths, scale) =
            (text.buffer().calculate_content_widths(), self.node().inverse_scale_factor);
        (widths.min * scale, widths.max * scale)
    }

    pub fn has_wide_word(self) -> bool {
        self.text_widths().0 > self.area().width() + 0.5
    }
}

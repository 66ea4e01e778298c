//! The shell as plain data, and the entities that are kept in step with it.
//!
//! Each frame describes all of it, and only what differs is touched, so Bevy lays out nothing twice.

use super::type_set::Words;
use super::{Target, icons};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::ui::InlineDirection;
use curbcut::Icon;
use std::mem::{discriminant, swap};

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Text(Words),
    /// With its side in physical pixels.
    Icon(Icon, u32),
    /// The path of an image asset.
    Picture(String),
}

/// What a piece is to those who measure it.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Header,
    Status,
    /// The room of the world and the panel together.
    Main,
    /// All the room that the panel may have.
    Scrim,
    Card,
    /// The panel's text, field and list.
    Body,
    TextRoom,
    Text,
    Button,
    /// A button's label, detail and description.
    Words,
    Caption,
    /// The commands with the pad.
    Controls,
    Commands,
    Footer,
}

#[derive(Default)]
pub struct Piece {
    pub node: Node,
    paint: Paint,
    pub content: Content,
    pub part: Option<Part>,
    target: Option<Target>,
    /// Whether its contents run from right to left, if that is not up to its parent.
    is_mirrored: Option<bool>,
    children: Vec<Piece>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Paint {
    fill: BackgroundColor,
    edge: BorderColor,
    outline: Option<Outline>,
    layer: ZIndex,
    ink: Color,
}

impl Piece {
    pub fn new(node: Node) -> Self {
        Self { node, ..default() }
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn showing(mut self, content: Content, ink: Color) -> Self {
        self.paint.ink = ink;
        Self { content, ..self }
    }

    pub fn part(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// It keeps a place among its siblings, so that they need not change.
    pub fn nothing() -> Self {
        Self::new(Node { display: Display::None, ..default() })
    }

    pub fn only_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { Self::nothing() }
    }

    /// With only what decides its layout. Every image has a size of its own making.
    pub fn unpainted(self) -> Self {
        let is_text = matches!(self.content, Content::Text(_));
        let content = if is_text { self.content } else { Content::Nothing };
        let children = self.children.into_iter().map(Self::unpainted).collect();
        Self { content, children, node: self.node, part: self.part, ..default() }
    }

    pub fn filled(mut self, colour: Color) -> Self {
        self.paint.fill = colour.into();
        self
    }

    pub fn edged(mut self, width: f32, colour: Color) -> Self {
        (self.node.border, self.paint.edge) = (UiRect::all(px(width)), BorderColor::all(colour));
        self
    }

    pub fn outlined(mut self, width: f32, offset: f32, colour: Color) -> Self {
        self.paint.outline = Some(Outline::new(px(width), px(offset), colour));
        self
    }

    pub fn layer(mut self, layer: i32) -> Self {
        self.paint.layer = ZIndex(layer);
        self
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored: Some(is_mirrored), ..self }
    }

    /// Passes the direction down, since a Bevy node does not inherit it. Pieces are written from left
    /// to right, so one whose parent is mirrored has its own sides swapped too.
    pub fn directed(mut self, is_parent_mirrored: bool) -> Self {
        let (node, is_mirrored) = (&mut self.node, self.is_mirrored.unwrap_or(is_parent_mirrored));
        if is_parent_mirrored {
            swap(&mut node.left, &mut node.right);
            swap(&mut node.margin.left, &mut node.margin.right);
        }
        if is_mirrored {
            node.direction = InlineDirection::Rtl;
            if let Content::Text(words) = &mut self.content
                && words.justify == Justify::Left
            {
                words.justify = Justify::Right;
            }
        }
        let children = self.children.into_iter().map(|it| it.directed(is_mirrored)).collect();
        Self { children, ..self }
    }

    pub fn centred(mut self) -> Self {
        if let Content::Text(words) = &mut self.content {
            words.justify = Justify::Center;
        }
        self
    }
}

/// A piece as it stands in the world.
pub struct Built {
    pub entity: Entity,
    pub piece: Piece,
    pub children: Vec<Built>,
}

impl Built {
    pub fn new(world: &mut World) -> Self {
        let (entity, piece) = (world.spawn_empty().id(), Piece::default());
        piece.apply(None, entity, world);
        Self { entity, piece, children: Vec::new() }
    }

    pub fn update(&mut self, mut piece: Piece, world: &mut World) {
        let is_alike = matches!(self.piece.content, Content::Nothing) && self.children.is_empty()
            || discriminant(&self.piece.content) == discriminant(&piece.content);
        // A game may despawn everything between its levels.
        if !is_alike || world.get_entity(self.entity).is_err() {
            _ = world.try_despawn(self.entity);
            *self = Self::new(world);
        }
        piece.apply(Some(&self.piece), self.entity, world);

        let children = std::mem::take(&mut piece.children);
        let kept = children.len().min(self.children.len());
        self.children.drain(kept..).for_each(|gone| _ = world.try_despawn(gone.entity));
        self.children.resize_with(children.len(), || Self::new(world));
        for (built, child) in self.children.iter_mut().zip(children) {
            built.update(child, world);
        }
        let entities: Vec<_> = self.children.iter().map(|child| child.entity).collect();
        if world.get::<Children>(self.entity).map_or(&[][..], |old| old) != entities {
            world.entity_mut(self.entity).detach_all_children().add_children(&entities);
        }
        self.piece = piece;
    }
}

impl Piece {
    fn apply(&self, was: Option<&Self>, entity: Entity, world: &mut World) {
        if was.is_none_or(|was| was.node != self.node) {
            world.entity_mut(entity).insert(self.node.clone());
        }
        if was.is_none_or(|was| was.paint != self.paint) {
            let Paint { fill, edge, outline, layer, .. } = self.paint;
            let outline = outline.unwrap_or(Outline::new(px(0), px(0), Color::NONE));
            world.entity_mut(entity).insert((fill, edge, outline, layer));
        }
        if was.is_none_or(|was| was.target != self.target) {
            match self.target.clone() {
                Some(target) => world.entity_mut(entity).insert(target),
                None => world.entity_mut(entity).remove::<Target>(),
            };
        }
        if was.is_none_or(|was| was.content != self.content) {
            self.show_content(entity, world);
        }
        // Apart from the text, which would otherwise be shaped again as the highlight passes.
        let mut entity = world.entity_mut(entity);
        _ = entity.get_mut().map(|mut ink: Mut<TextColor>| ink.set_if_neq(self.paint.ink.into()));
        if let Some(mut image) = entity.get_mut::<ImageNode>()
            && image.color != self.paint.ink
        {
            image.color = self.paint.ink;
        }
    }

    fn show_content(&self, entity: Entity, world: &mut World) {
        let image = match &self.content {
            Content::Nothing => return,
            Content::Text(words) => {
                world.entity_mut(entity).insert(words.bundle());
                return;
            }
            &Content::Icon(icon, side) => ImageNode::new(icons::image(world, icon, side)),
            // In Bevy's usual mode, an image is drawn whole within its node.
            Content::Picture(path) => ImageNode::new(world.load_asset(path.clone())),
        };
        // Bevy would offer each to screen readers, as an image with no name.
        let mut unspoken = accesskit::Node::default();
        unspoken.set_hidden();
        world.entity_mut(entity).insert((image, AccessibilityNode(unspoken)));
    }
}

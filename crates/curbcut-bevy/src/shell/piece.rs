//! The shell as plain data, and the entities that are kept in step with it.
//!
//! Each frame describes all of it, and only what differs is touched, so Bevy lays out nothing twice.

use super::{Target, icons};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use curbcut::Icon;
use std::mem::discriminant;

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Text(String, TextFont, Color),
    /// With its side in physical pixels.
    Icon(Icon, u32, Color),
    /// The path of an image asset.
    Picture(String),
}

#[derive(Default)]
pub struct Piece {
    pub node: Node,
    paint: Paint,
    content: Content,
    target: Option<Target>,
    children: Vec<Piece>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Paint {
    fill: BackgroundColor,
    edge: BorderColor,
    outline: Option<Outline>,
    layer: ZIndex,
    justify: Justify,
}

impl Piece {
    pub fn new(node: Node) -> Self {
        Self { node, ..default() }
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn showing(self, content: Content) -> Self {
        Self { content, ..self }
    }

    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// It keeps its place among its siblings, so that they need not change.
    pub fn only_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { self.styled(|node| node.display = Display::None) }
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

    pub fn centred(mut self) -> Self {
        self.paint.justify = Justify::Center;
        self
    }
}

/// A piece as it stands in the world.
pub struct Built {
    pub entity: Entity,
    piece: Piece,
    children: Vec<Built>,
}

impl Built {
    pub fn update(old: Option<Self>, mut piece: Piece, world: &mut World) -> Self {
        let is_alike =
            |old: &Self| discriminant(&old.piece.content) == discriminant(&piece.content);
        let (entity, was, mut old_children) = match old {
            // A game may despawn everything between its levels.
            Some(old) if is_alike(&old) && world.get_entity(old.entity).is_ok() => {
                (old.entity, Some(old.piece), old.children.into_iter())
            }
            old => {
                _ = old.map(|old| world.try_despawn(old.entity));
                (world.spawn_empty().id(), None, Vec::new().into_iter())
            }
        };
        piece.apply(was.as_ref(), entity, world);

        let children: Vec<_> = std::mem::take(&mut piece.children)
            .into_iter()
            .map(|child| Self::update(old_children.next(), child, world))
            .collect();
        old_children.for_each(|gone| _ = world.try_despawn(gone.entity));
        let entities: Vec<_> = children.iter().map(|child| child.entity).collect();
        if world.get::<Children>(entity).map_or(&[][..], |old| old) != entities {
            world.entity_mut(entity).detach_all_children().add_children(&entities);
        }
        Self { entity, piece, children }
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
        if was.is_none_or(|was| {
            was.content != self.content || was.paint.justify != self.paint.justify
        }) {
            self.show_content(entity, world);
        }
    }

    fn show_content(&self, entity: Entity, world: &mut World) {
        let image = match &self.content {
            Content::Nothing => return,
            Content::Text(text, font, colour) => {
                let layout = TextLayout::new(self.paint.justify, LineBreak::WordOrCharacter);
                let text = (Text::new(text), font.clone(), TextColor(*colour), layout);
                world.entity_mut(entity).insert(text);
                return;
            }
            &Content::Icon(icon, side, colour) => {
                ImageNode::new(icons::image(world, icon, side)).with_color(colour)
            }
            Content::Picture(path) => ImageNode::new(world.load_asset(path.clone())),
        };
        // Bevy would offer each to screen readers, as an image with no name.
        let mut unspoken = accesskit::Node::default();
        unspoken.set_hidden();
        world.entity_mut(entity).insert((image, AccessibilityNode(unspoken)));
    }
}

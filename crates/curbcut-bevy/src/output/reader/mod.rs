//! Mirrors the view for screen readers, through AccessKit, and takes their requests.
//!
//! The mirror has entities of its own, since AccessKit's tree ends at any node that is only layout.

mod tree;

use super::Shown;
use crate::host;
use crate::shell::{self, Target};
use accesskit::{Action, ActionData, ActionRequest};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::UiGlobalTransform;
use curbcut::host::{Input, View};
use std::collections::BTreeMap;
use std::time::Duration;
use tree::Branch;

/// Orca 43 ignores AccessKit's live regions, but says the focus's description as it changes.
const ANNOUNCES_BY_DESCRIPTION: bool = cfg!(all(unix, not(target_vendor = "apple")));
/// A description that changes while Orca is still reading a new focus is spoken twice.
const SETTLING: Duration = Duration::from_millis(500);

#[derive(Component)]
struct StandsFor(Target);

#[derive(Default)]
pub struct Mirror {
    entities: BTreeMap<String, Entity>,
    focus: String,
    /// The highlight's.
    name: Option<String>,
    /// Of the frame after the focus moved, since the one that moved it may have been long.
    moved_at: Option<Duration>,
    announced: String,
}

/// What one frame's mirror is made with.
struct Pass<'a> {
    world: &'a mut World,
    old: BTreeMap<String, Entity>,
    mirror: &'a mut Mirror,
    areas: Vec<(Target, Rect)>,
}

pub fn mirror(world: &mut World, mut mirror: Local<Mirror>) {
    let is_wanted = world.get_resource::<AccessibilityRequested>().is_some_and(|it| it.get());
    let now = world.resource::<Time<Real>>().elapsed();
    let mut shown = world.resource_mut::<Shown>();
    if !is_wanted {
        // A reader attaches a moment after the window opens, and should still hear where it is.
        let stale = shown.announcements.len().saturating_sub(1);
        shown.announcements.drain(..stale);
        return;
    }
    mirror.follow(&mut shown, now);
    let announced = if ANNOUNCES_BY_DESCRIPTION { "" } else { &mirror.announced };
    let root = tree::of(world.resource(), host::words(world), announced);

    let mut targets = world.query::<(&Target, &ComputedNode, &UiGlobalTransform)>();
    let area = |(target, node, at): (&Target, _, _)| match target.clone() {
        Target::Group(id) => (Target::Node(id), shell::area_of(node, at, 1.0)),
        target => (target, shell::area_of(node, at, 1.0)),
    };
    let (areas, old) =
        (targets.iter(world).map(area).collect(), std::mem::take(&mut mirror.entities));
    let mut pass = Pass { world, old, mirror: &mut mirror, areas };
    pass.keep(root);
    for gone in pass.old.into_values() {
        _ = world.try_despawn(gone);
    }

    if !mirror.entities.contains_key(&mirror.focus) {
        mirror.focus = tree::stand_in(world.resource());
    }
    let Some(&focus) = mirror.entities.get(&mirror.focus) else { return };
    if let Some(mut node) = world.get_mut::<AccessibilityNode>(focus)
        && ANNOUNCES_BY_DESCRIPTION
        && !mirror.announced.is_empty()
    {
        node.set_description(tree::unmarked(&mirror.announced));
    }
    let mut input_focus = world.get_resource_or_init::<InputFocus>();
    if input_focus.get() != Some(focus) {
        input_focus.set(focus, FocusCause::Navigated);
    }
}

impl Mirror {
    /// Moves the focus, and takes whatever news is ready to be told.
    fn follow(&mut self, shown: &mut Shown, now: Duration) {
        let focus = match &shown.highlight {
            Some(highlight) => tree::key_of(&highlight.id),
            // On a blank step the focus stays, since moving it would have the reader speak.
            None if shown.view.scanning => self.focus.clone(),
            None => tree::stand_in(shown),
        };
        let name = shown.highlight.as_ref().map(|highlight| highlight.name.clone());
        let has_moved = std::mem::replace(&mut self.focus, focus) != self.focus;
        let is_renamed = std::mem::replace(&mut self.name, name) != self.name;
        if ANNOUNCES_BY_DESCRIPTION && has_moved {
            (self.moved_at, self.announced) = (None, String::new());
        } else if ANNOUNCES_BY_DESCRIPTION {
            // Orca says the focus's new name by itself.
            shown.announcements.retain(|news| !is_renamed || Some(news) != self.name.as_ref());
            if now < *self.moved_at.get_or_insert(now) + SETTLING {
                return;
            }
        }
        let news = std::mem::take(&mut shown.announcements).join("\n");
        if !news.is_empty() {
            // The same text twice is spoken once, unless something about it differs.
            self.announced = if news == self.announced { news + "\u{a0}" } else { news };
        }
    }
}

impl Pass<'_> {
    fn keep(&mut self, Branch { key, mut node, target, children }: Branch) -> Entity {
        let children: Vec<_> = children.into_iter().map(|child| self.keep(child)).collect();
        if let Some((_, area)) = self.areas.iter().find(|(each, _)| Some(each) == target.as_ref()) {
            let [x0, y0, x1, y1] = [area.min.x, area.min.y, area.max.x, area.max.y].map(f64::from);
            node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        }
        let old = self.old.remove(&key).filter(|&it| self.world.get_entity(it).is_ok());
        let mut entity = match old {
            Some(old) => self.world.entity_mut(old),
            None => self.world.spawn_empty(),
        };
        if old.is_none() {
            _ = target.map(|target| entity.insert(StandsFor(target)));
        }
        if entity.get::<AccessibilityNode>().is_none_or(|old| old.0 != node) {
            entity.insert(AccessibilityNode(node));
        }
        if entity.get::<Children>().map_or(&[][..], |old| old) != children {
            entity.detach_all_children().add_children(&children);
        }
        self.mirror.entities.insert(key, entity.id());
        entity.id()
    }
}

/// `None` for a request that is about another part of the app, or about a node that has gone.
pub fn input_of(world: &World, request: &ActionRequest) -> Option<Input> {
    let StandsFor(target) = world.get(Entity::try_from_bits(request.target_node.0)?)?;
    Some(match (request.action, target.clone(), &request.data) {
        (Action::Click, Target::Node(id), _) => Input::Activate(id),
        (Action::Click, Target::Pad(button), _) => Input::PadClick(button),
        (Action::Click, Target::Stage, _) => Input::Activate(View::WORLD.into()),
        (Action::Focus, Target::Node(id), _) => Input::Focus(Some(id)),
        (Action::Focus, Target::Stage | Target::Panel, _) => Input::Focus(None),
        (Action::ShowContextMenu, Target::Node(id), _) => Input::ContextMenu(id),
        (Action::SetValue, Target::Field, Some(ActionData::Value(text))) => {
            Input::Typed(text.to_string())
        }
        _ => return None,
    })
}

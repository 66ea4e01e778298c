//! Scrolls a panel that is still too high when there is nothing left to give up.

use super::{Target, area_of};
use crate::output::Shown;
use bevy::prelude::*;
use bevy::ui::UiGlobalTransform;

/// The room to leave around a highlight that is scrolled into view, in pixels.
const MARGIN: f32 = 6.0;

/// It lies in what scrolls, and so is placed from the top of that.
pub fn thumb(world: &mut World) -> Option<(f32, f32)> {
    let mut nodes = world.query::<(&Target, &ComputedNode)>();
    let (_, panel) = nodes.iter(world).find(|(it, _)| **it == Target::Panel)?;
    let [seen, whole, passed] = [panel.size.y, panel.content_size.y, panel.scroll_position.y]
        .map(|pixels| pixels * panel.inverse_scale_factor);
    // Short of the very end, or it would keep up the height that it was measured from.
    let track = seen - 2.0 * MARGIN;
    let top = passed + MARGIN + track * passed / whole;
    (whole > seen + 2.0 && track > 0.0).then_some((top.round(), (track * seen / whole).round()))
}

pub fn scroll_by(world: &mut World, pixels: f32) {
    let mut panels = world.query::<(&Target, &ComputedNode, &mut ScrollPosition)>();
    for (_, node, mut scroll) in panels.iter_mut(world).filter(|(it, ..)| **it == Target::Panel) {
        scroll.y = (node.scroll_position.y * node.inverse_scale_factor + pixels).max(0.0);
    }
}

/// Once for each move, so that the wheel can scroll away from it.
pub fn scroll_to_highlight(
    shown: Res<Shown>,
    mut targets: Query<(Entity, &Target, &ComputedNode, &UiGlobalTransform, &mut ScrollPosition)>,
    parents: Query<&ChildOf>,
    mut followed: Local<(String, Option<String>)>,
) {
    let place = (shown.view.screen.clone(), shown.highlight.as_ref().map(|it| it.id.clone()));
    if *followed == place {
        return;
    }
    let is_new_screen = std::mem::replace(&mut *followed, place).0 != shown.view.screen;
    let highlight = targets.iter().find_map(|(entity, target, node, transform, _)| match target {
        Target::Node(id) | Target::Group(id) if shown.is_highlighted(id) => {
            Some((entity, area_of(node, transform, 1.0).inflate(MARGIN)))
        }
        _ => None,
    });
    for (panel, target, node, transform, mut scroll) in &mut targets {
        if *target != Target::Panel {
            continue;
        }
        let (area, old) = (area_of(node, transform, 1.0), node.scroll_position.y);
        let mut new = if is_new_screen { 0.0 } else { old };
        if let Some((_, wanted)) =
            highlight.filter(|(it, _)| parents.iter_ancestors(*it).any(|it| it == panel))
        {
            new = new.max(old + wanted.max.y - area.max.y).min(old + wanted.min.y - area.min.y);
        }
        scroll.y = new.max(0.0) * node.inverse_scale_factor;
    }
}

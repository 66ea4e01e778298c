//! Entities as items and as hotspots.

use super::desk::{DIRECT, Desk, ONE_SWITCH};
use super::games::*;
use crate::shell::Target;
use crate::{Choice, Frame, Hotspot, OnStage};
use bevy::prelude::*;
use bevy::render::sync_world::SyncWorldPlugin;
use curbcut::hotspots::Intent;
use curbcut::{Action, Item, Screen};

fn empty(parameters: &[&str]) -> Desk {
    bare(Screen::new("room", "Room"), parameters, |_| {})
}

fn choice(id: &str) -> Choice {
    Choice(Item::new(id, id.to_uppercase()))
}

fn listed(desk: &mut Desk) -> String {
    desk.frames(2, 0);
    desk.view().panel.iter().flat_map(|panel| &panel.nodes).map(|node| node.id.as_str()).collect()
}

fn last(desk: &mut Desk) -> (Option<Entity>, Action) {
    let played = desk.world().resource::<Log>().0.last().unwrap();
    (played.entity, played.action.clone())
}

#[test]
fn choices_keep_the_order_that_they_were_spawned_in_and_go_when_hidden_or_despawned() {
    let mut desk = empty(&DIRECT);
    let [z, y, x] = ["z", "y", "x"].map(|id| desk.world().spawn(choice(id)).id());
    desk.world().entity_mut(z).insert((Name::new("Another archetype"), choice("z")));
    assert_eq!(listed(&mut desk), "zyx");
    let parent = desk.world().spawn(Visibility::Hidden).add_child(y).id();
    desk.world().despawn(x);
    desk.world().spawn(choice("w"));
    assert_eq!(listed(&mut desk), "zw");
    desk.world().entity_mut(parent).insert(Visibility::Inherited);
    assert_eq!(listed(&mut desk), "zyw");
    desk.choose(&["Y"]);
    assert_eq!(last(&mut desk), (Some(y), Action::Choose("y".into())));
}

#[test]
fn a_screen_with_a_mistake_is_reported_once_and_the_last_one_stays() {
    let mut desk = empty(&DIRECT);
    desk.world().spawn(choice("a"));
    desk.rest();
    desk.world().spawn(choice("a"));
    desk.rest();
    let faults =
        desk.effects.iter().filter(|it| matches!(it, curbcut::host::Effect::Fault(_))).count();
    assert_eq!((faults, listed(&mut desk)), (1, "a".into()));
}

#[test]
fn a_games_own_ui_node_gets_the_highlight_and_the_click() {
    let mut desk = empty(&DIRECT);
    let node = Node { left: px(100), top: px(50), width: px(200), height: px(80), ..default() };
    let root = desk.world().spawn((OnStage, Node::default())).id();
    let own = desk.world().spawn((choice("own"), node, ChildOf(root))).id();
    desk.frames(6, 0);
    let corner = desk.world().resource::<Frame>().area.min + vec2(100.0, 50.0);
    let drawn = desk.area(&Target::Node("own".into())).unwrap();
    assert!(
        drawn.min.abs_diff_eq(corner, 1.0) && drawn.size().abs_diff_eq(vec2(200.0, 80.0), 1.0),
        "{drawn:?}"
    );
    desk.click_at(drawn.center(), MouseButton::Left);
    assert_eq!(last(&mut desk).0, Some(own));
}

/// A gate on the left, and a cat in front of a wall on the right.
fn garden(parameters: &[&str]) -> (Desk, [Entity; 3]) {
    let mut desk = empty(parameters);
    desk.world().spawn((Camera2d, OnStage));
    let things =
        [("cat", 200.0, 2.0, 50.0), ("wall", 220.0, 1.0, 200.0), ("gate", -300.0, 0.0, 80.0)];
    let entities = things.map(|(id, x, z, side)| {
        let hotspot = Hotspot::new(id, "Touch", id, vec3(side, side, 0.0));
        desk.world().spawn((hotspot, Transform::from_xyz(x, 100.0, z))).id()
    });
    desk.frames(6, 0);
    (desk, entities)
}

fn in_garden(desk: &mut Desk, x: f32) -> Vec2 {
    desk.world().resource::<Frame>().area.center() + vec2(x, -100.0)
}

#[test]
fn the_mouse_uses_and_looks_at_the_nearest_hotspot_under_it() {
    let (mut desk, [cat, wall, _]) = garden(&DIRECT);
    let clicks =
        [(200.0, MouseButton::Left), (290.0, MouseButton::Right), (0.0, MouseButton::Left)];
    let outcomes = clicks.map(|(x, button)| {
        let position = in_garden(&mut desk, x);
        desk.click_at(position, button);
        let (entity, Action::Scene { intent, .. }) = last(&mut desk) else { panic!() };
        (entity, intent)
    });
    assert_eq!(
        outcomes,
        [(Some(cat), Intent::Tap), (Some(wall), Intent::Look), (None, Intent::Tap)]
    );
}

#[test]
fn hotspots_are_scanned_from_the_left_and_the_ring_follows_one_that_moves() {
    let (mut desk, [.., gate]) = garden(&ONE_SWITCH);
    let mut order = Vec::new();
    for step in 0..80 {
        desk.world().get_mut::<Transform>(gate).unwrap().translation.x = step as f32 - 300.0;
        desk.frame(100);
        order.extend(desk.highlight().map(String::from));
    }
    order.dedup();
    order.retain(|id| ["gate", "cat", "wall"].contains(&id.as_str()));
    assert_eq!(order[..3], ["gate", "cat", "wall"]);
    let ring = desk.area(&Target::Group("gate".into())).unwrap().center();
    assert!(ring.abs_diff_eq(in_garden(&mut desk, -221.0), 1.5), "{ring}");
}

#[test]
fn the_shell_comes_back_after_a_game_despawns_every_node_and_camera() {
    let screen = Screen::new("s", "S").item(Item::new("b", "B"));
    // Without a renderer, Bevy lacks this for despawning a camera.
    let mut desk = bare(screen, &DIRECT, |app| _ = app.add_plugins(SyncWorldPlugin));
    let mut roots =
        desk.world().query_filtered::<Entity, (Or<(With<Node>, With<Camera>)>, Without<ChildOf>)>();
    for root in roots.iter(desk.world()).collect::<Vec<_>>() {
        desk.world().despawn(root);
    }
    desk.frames(3, 0);
    let b = desk.middle_of("b");
    desk.click_at(b, MouseButton::Left);
    assert_eq!(desk.chosen(), "b");
}

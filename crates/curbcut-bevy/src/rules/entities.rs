//! Puts the game's screen together from its entities.

use crate::{Frame, OnStage, shell};
use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use bevy::ui::{ComputedUiTargetCamera, UiGlobalTransform};
use curbcut::hotspots::{self, Hotspots};
use curbcut::{Item, Screen};
use std::collections::BTreeMap;

/// The screen that the player is on: its title, its commands, and any items that are not entities.
/// Replace it to go to another.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct CurrentScreen(pub Screen);

/// Makes an entity an item of the [`CurrentScreen`], unless it is hidden.
///
/// Items come in the order in which they were spawned. On a UI `Node`, the item is that node, which
/// gets the highlight. Otherwise the plugin draws a button for it in a menu.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(on_add = number)]
#[require(Order)]
pub struct Choice(pub Item);

/// Makes an entity something to use and look at, unless it is hidden. It follows the entity's
/// `Transform`, as the camera that is [`OnStage`] sees it.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(on_add = number)]
#[require(Order, Transform)]
pub struct Hotspot {
    id: String,
    verb: String,
    name: String,
    size: Vec3,
}

impl Hotspot {
    /// Its button is named by the verb and then the name: "Open Garden gate". `size` is that of its
    /// box, around the entity's origin; a sprite's has no depth.
    pub fn new(
        id: impl Into<String>,
        verb: impl Into<String>,
        name: impl Into<String>,
        size: Vec3,
    ) -> Self {
        Self { id: id.into(), verb: verb.into(), name: name.into(), size }
    }

    fn placed(&self, transform: GlobalTransform) -> hotspots::Hotspot {
        let affine = transform.affine();
        let reach = affine.matrix3.abs() * Vec3A::from(self.size.abs() / 2.0);
        let middle = affine.translation;
        hotspots::Hotspot::new(&self.id, &self.verb, &self.name)
            .bounds((middle - reach).into(), (middle + reach).into())
            .position(middle.into())
    }
}

/// A query's own order changes as components come and go, and a scan's must not.
#[derive(Component, Default)]
struct Order(u64);

#[derive(Resource, Default)]
struct Spawned(u64);

fn number(mut world: DeferredWorld, context: HookContext) {
    world.commands().queue(move |world: &mut World| {
        let mut spawned = world.get_resource_or_init::<Spawned>();
        spawned.0 += 1;
        let order = Order(spawned.0);
        if let Ok(mut entity) = world.get_entity_mut(context.entity) {
            entity.insert(order);
        }
    });
}

#[derive(PartialEq)]
pub struct Description {
    pub screen: Screen,
    pub entities: BTreeMap<String, Entity>,
}

/// `None` while a new node has yet to be laid out, and so has no place.
pub fn describe(world: &mut World) -> Option<Description> {
    world.run_system_cached(gather).ok().flatten()
}

type Layout =
    (Ref<'static, ComputedNode>, &'static UiGlobalTransform, &'static ComputedUiTargetCamera);

#[expect(clippy::too_many_arguments, reason = "a system's arguments are its queries")]
fn gather(
    current: Res<CurrentScreen>,
    frame: Res<Frame>,
    choices: Query<(Entity, &Choice, &Order, Option<Layout>)>,
    hotspots: Query<(Entity, &Hotspot, &Order)>,
    cameras: Query<(Entity, &Camera, Has<OnStage>)>,
    visibilities: Query<(Option<&Visibility>, Option<&ChildOf>)>,
    transforms: TransformHelper,
    mut has_waited: Local<bool>,
) -> Option<Description> {
    // `InheritedVisibility` is worked out later in the frame.
    let is_shown = |mut entity| loop {
        match visibilities.get(entity) {
            Ok((Some(Visibility::Hidden), _)) => return false,
            Ok((None | Some(Visibility::Inherited), Some(parent))) => entity = parent.parent(),
            _ => return true,
        }
    };
    // Only for one frame, or a game that spawns a node in each would never be heard from.
    let is_new = |layout: &Option<_>| matches!(layout, Some((node, _, _)) if Ref::is_added(node));
    *has_waited = !*has_waited && choices.iter().any(|(.., layout)| is_new(&layout));
    if *has_waited {
        return None;
    }

    let (mut screen, mut entities) = (current.0.clone(), BTreeMap::new());
    let mut shown: Vec<_> = choices.iter().filter(|(entity, ..)| is_shown(*entity)).collect();
    shown.sort_by_key(|(_, _, order, _)| order.0);
    for (entity, Choice(item), _, layout) in shown {
        entities.insert(item.id().to_owned(), entity);
        screen = match layout {
            None => screen.item(item.clone()),
            Some((node, ..)) if node.is_empty() => screen,
            Some((node, transform, target)) => {
                let camera = target.get().and_then(|it| cameras.get(it).ok());
                let place =
                    camera.and_then(|(_, camera, _)| place(&frame, &node, transform, camera));
                screen.item(place.into_iter().fold(item.clone(), Item::at))
            }
        };
    }

    if !hotspots.is_empty() {
        let mut all: Vec<_> = hotspots.iter().collect();
        all.sort_by_key(|(.., order)| order.0);
        let scene = Hotspots::new(all.into_iter().filter_map(|(entity, hotspot, _)| {
            entities.insert(hotspot.id.clone(), entity);
            let transform = transforms.compute_global_transform(entity).ok()?;
            Some(hotspot.placed(transform).hidden(!is_shown(entity)))
        }));
        let on_stage = cameras.iter().find(|(_, camera, on_stage)| *on_stage && camera.is_active);
        let matrix = on_stage.and_then(|(entity, camera, _)| {
            let view = transforms.compute_global_transform(entity).ok()?.to_matrix().inverse();
            // Bevy's depth grows towards the camera, and the engine picks the least.
            Some(Mat4::from_scale(vec3(1.0, 1.0, -1.0)) * camera.clip_from_view() * view)
        });
        match matrix {
            Some(matrix) => screen = screen.hotspots(scene.camera(matrix.to_cols_array())),
            None => warn_once!("hotspots are left out until an active camera has `OnStage`"),
        }
    }
    Some(Description { screen, entities })
}

/// In fractions of the stage.
fn place(
    frame: &Frame,
    node: &ComputedNode,
    transform: &UiGlobalTransform,
    camera: &Camera,
) -> Option<curbcut::Rect> {
    let viewport = camera.logical_viewport_rect()?;
    let stage = if frame.area.is_empty() { viewport } else { frame.area };
    let own = shell::area_of(node, transform, camera.target_scaling_factor()?);
    let (corner, size) = (own.min + viewport.min - stage.min, own.size());
    let (corner, size) = (corner / stage.size(), size / stage.size());
    Some(curbcut::Rect { x: corner.x, y: corner.y, width: size.x, height: size.y })
}

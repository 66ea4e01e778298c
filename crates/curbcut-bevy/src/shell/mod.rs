//! Draws the shell in Bevy UI, over the game and through a camera of its own.

mod bars;
mod button;
mod icons;
mod pad;
mod page;
mod panel;
mod piece;
mod stage;
mod theme;

pub use theme::Palette;

use crate::output::Shown;
use crate::{Frame, OnStage, host};
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, MsaaWriteback, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::text::FontCx;
use bevy::ui::{CalculatedClip, UiGlobalTransform, UiStack};
use bevy::window::{PrimaryWindow, WindowRef};
use curbcut::Millis;
use piece::Built;
use theme::Theme;

/// Above a game's cameras and its UI, with room for whatever must be higher still.
const ABOVE: i32 = 1_000_000;
/// The room to leave around a highlight that is scrolled into view, in pixels.
const SCROLL_MARGIN: f32 = 16.0;

/// What a part of the shell is to a pointer.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// A button, by its id.
    Node(String),
    /// A group or a hotspot, which lets the pointer through.
    Group(String),
    Pad(curbcut::Button),
    Stage,
    /// The part of a menu that scrolls.
    Panel,
    /// Shows that there is more of it.
    Thumb,
    Field,
    /// It keeps a pointer from what lies behind.
    Cover,
}

#[derive(Component)]
pub(crate) struct ShellCamera;

type Others2d = (With<Camera2d>, Without<ShellCamera>);

/// All that a frame of the shell is drawn from.
struct Scene<'a> {
    shown: &'a Shown,
    frame: &'a Frame,
    theme: Theme,
    now: Millis,
    /// Whether the game shows anything of its own.
    has_world: bool,
    /// The top and the length of the panel's thumb, if it scrolls.
    thumb: Option<(f32, f32)>,
}

pub(crate) fn spawn_camera(world: &mut World) {
    camera(world);
}

/// Made afresh if the game has despawned it, since the player has no other way out.
fn camera(world: &mut World) -> Entity {
    if let Some(camera) = world.query_filtered::<Entity, With<ShellCamera>>().iter(world).next() {
        return camera;
    }
    let camera = Camera {
        order: ABOVE as isize,
        clear_color: ClearColorConfig::Custom(Color::NONE),
        msaa_writeback: MsaaWriteback::Off,
        output_mode: CameraOutputMode::Write {
            blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            clear_color: ClearColorConfig::Default,
        },
        ..default()
    };
    let name = Name::new("Curbcut's camera");
    world.spawn((ShellCamera, name, Camera2d, camera, Msaa::Off, RenderLayers::none())).id()
}

/// Bevy gives all of a window's 2D cameras one depth texture, and quits if their samples differ.
pub(crate) fn match_samples(
    mut own: Single<&mut Msaa, With<ShellCamera>>,
    others: Query<(&Camera, &RenderTarget, &Msaa), Others2d>,
) {
    let shares_window = |(camera, target, _): &(&Camera, &RenderTarget, _)| {
        camera.is_active && matches!(target, RenderTarget::Window(WindowRef::Primary))
    };
    own.set_if_neq(others.iter().find(shares_window).map_or(Msaa::Off, |(.., msaa)| *msaa));
}

pub(crate) fn draw(world: &mut World, mut built: Local<Option<Built>>) {
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let Ok((size, scale)) = windows.single(world).map(|it| (it.size(), it.scale_factor())) else {
        return;
    };
    let camera = camera(world);
    let mut others =
        world.query_filtered::<(), (Or<(With<Camera>, With<OnStage>)>, Without<ShellCamera>)>();
    let has_world = others.iter(world).next().is_some();
    let has_fonts = world.resource_mut::<FontCx>().get_family(&FontSource::SansSerif).is_some();

    let thumb = thumb(world);

    let (shown, ui_scale) = (world.resource::<Shown>(), world.resource::<UiScale>().0);
    let theme = Theme::new(&shown.view.look, size / ui_scale, scale * ui_scale, has_fonts);
    let scene =
        Scene { shown, frame: world.resource(), theme, now: host::now(world), has_world, thumb };
    let page = scene.page();
    let root = Built::update(built.take(), page, world);
    if world.get::<UiTargetCamera>(root.entity).is_none_or(|target| target.0 != camera) {
        let name = Name::new("Curbcut's shell");
        world.entity_mut(root.entity).insert((name, UiTargetCamera(camera), GlobalZIndex(ABOVE)));
    }
    *built = Some(root);
}

/// In physical pixels over `scale`, from its camera's top left.
pub(crate) fn area_of(node: &ComputedNode, transform: &UiGlobalTransform, scale: f32) -> Rect {
    Rect::from_center_size(transform.translation / scale, node.size / scale)
}

/// The topmost, as it was last drawn. `position` is in logical pixels.
pub(crate) fn target_at(world: &mut World, position: Vec2) -> Option<Target> {
    let mut windows = world.query_filtered::<&Window, With<PrimaryWindow>>();
    let point = position * windows.single(world).ok()?.scale_factor();
    world.resource::<UiStack>().uinodes.iter().rev().find_map(|&entity| {
        let entity = world.get_entity(entity).ok()?;
        let target =
            entity.get::<Target>().filter(|it| !matches!(it, Target::Group(_) | Target::Thumb))?;
        let is_under = area_of(entity.get()?, entity.get()?, 1.0).contains(point)
            && entity.get::<CalculatedClip>().is_none_or(|clip| clip.clip.contains(point));
        is_under.then(|| target.clone())
    })
}

/// It lies in what scrolls, and so is placed from the top of that.
fn thumb(world: &mut World) -> Option<(f32, f32)> {
    let mut nodes = world.query::<(&Target, &ComputedNode)>();
    let (_, panel) = nodes.iter(world).find(|(it, _)| **it == Target::Panel)?;
    let [seen, whole, passed] = [panel.size.y, panel.content_size.y, panel.scroll_position.y]
        .map(|pixels| pixels * panel.inverse_scale_factor);
    // Short of the very end, or it would keep up the height that it was measured from.
    let track = seen - 2.0 * SCROLL_MARGIN;
    let top = passed + SCROLL_MARGIN + track * passed / whole;
    (whole > seen + 2.0 && track > 0.0).then_some((top.round(), (track * seen / whole).round()))
}

pub(crate) fn scroll_by(world: &mut World, pixels: f32) {
    let mut panels = world.query::<(&Target, &ComputedNode, &mut ScrollPosition)>();
    for (_, node, mut scroll) in panels.iter_mut(world).filter(|(it, ..)| **it == Target::Panel) {
        scroll.y = (node.scroll_position.y * node.inverse_scale_factor + pixels).max(0.0);
    }
}

/// Once for each move, so that the wheel can scroll away from it.
pub(crate) fn scroll_to_highlight(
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
            Some((entity, area_of(node, transform, 1.0).inflate(SCROLL_MARGIN)))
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

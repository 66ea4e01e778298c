//! Draws the shell in Bevy UI, over the game and through a camera of its own.

mod bars;
mod button;
mod controls;
mod draft;
mod drawn;
mod fitter;
mod highlight;
mod icons;
mod list;
mod measure;
mod pad;
mod page;
mod palette;
mod panel;
mod piece;
mod scroll;
mod stage;
mod theme;
mod type_set;

pub(crate) use fitter::Fitter;
pub use palette::Palette;
pub(crate) use scroll::{scroll_by, scroll_to_highlight};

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
use fitter::Layout;
use piece::Built;
use theme::Theme;
use type_set::Fonts;

/// Above a game's cameras and its UI, with room for whatever must be higher still.
const ABOVE: i32 = 1_000_000;

/// What a part of the shell is to a pointer.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// A button, by its id.
    Node(String),
    /// A group or a hotspot, which lets the pointer through.
    Group(String),
    Pad(curbcut::Button),
    Stage,
    /// The part of a menu that scrolls, as a last resort.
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

/// What the shell is drawn on.
#[derive(Clone, PartialEq)]
pub(crate) struct Canvas {
    camera: Entity,
    /// In UI pixels.
    size: Vec2,
    /// Physical pixels to one of those.
    scale: f32,
    fonts: Fonts,
    /// Whether the game shows anything of its own.
    has_world: bool,
}

impl Canvas {
    /// `None` while there is no window, or it has no size.
    fn of(world: &mut World) -> Option<Self> {
        let camera = camera(world);
        let mut others =
            world.query_filtered::<(), (Or<(With<Camera>, With<OnStage>)>, Without<ShellCamera>)>();
        let has_world = others.iter(world).next().is_some();
        let target = world.get::<Camera>(camera)?;
        let scale = target.target_scaling_factor()? * world.resource::<UiScale>().0;
        let size = target.physical_viewport_size().filter(|size| size.min_element() > 0)?;
        let fonts = Fonts::of(world.resource_mut::<FontCx>().into_inner());
        Some(Self { camera, size: size.as_vec2() / scale, scale, fonts, has_world })
    }
}

/// All that a frame of the shell is drawn from.
struct Scene<'a> {
    shown: &'a Shown,
    frame: &'a Frame,
    theme: Theme<'a>,
    now: Millis,
    /// The top and the length of the panel's thumb, if it scrolls.
    thumb: Option<(f32, f32)>,
}

impl<'a> Scene<'a> {
    fn new(world: &'a World, canvas: &'a Canvas, layout: &'a Layout) -> Self {
        let shown = world.resource::<Shown>();
        let theme = Theme::new(&shown.view.look, canvas, layout);
        Self { shown, frame: world.resource(), theme, now: host::now(world), thumb: None }
    }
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
    let Some(canvas) = Canvas::of(world) else { return };
    let thumb = scroll::thumb(world);
    let page = world.resource_scope(|world, mut fitter: Mut<Fitter>| {
        let layout = fitter.fit(world, &canvas)?;
        Some(Scene { thumb, ..Scene::new(world, &canvas, layout) }.page())
    });
    // Until there is a page that fits, the last one stays.
    let Some(page) = page else { return };
    let (root, camera) = (built.get_or_insert_with(|| Built::new(world)), canvas.camera);
    root.update(page, world);
    if world.get::<UiTargetCamera>(root.entity).is_none_or(|target| target.0 != camera) {
        let name = Name::new("Curbcut's shell");
        world.entity_mut(root.entity).insert((name, UiTargetCamera(camera), GlobalZIndex(ABOVE)));
    }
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

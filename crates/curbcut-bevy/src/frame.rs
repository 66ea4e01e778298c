//! What a game is given to draw its world with.

use crate::Palette;
use crate::output::Shown;
use crate::shell::{self, Target};
use bevy::camera::Viewport;
use bevy::prelude::*;
use bevy::ui::UiGlobalTransform;
use bevy::window::PrimaryWindow;
use curbcut::Placement;
use curbcut::map::Cursor;
use curbcut::mechanics::Marker;

/// How long a map takes to cover most of the way to where it belongs, in seconds.
const GLIDE: f32 = 0.06;

/// The stage, which is the part of the window that the shell leaves to the game's world.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Where it is, in logical pixels from the window's top left. Empty until it is laid out, and
    /// while a menu needs all the room.
    pub area: Rect,
    /// Where the screen's board goes, from the stage's top left, if it has one.
    pub board: Option<Placement>,
    /// The cursor on the screen's map, which the plugin itself draws.
    pub cursor: Option<Cursor>,
    /// The aim, power, armed side or count to draw, if the screen has one.
    pub marker: Option<Marker>,
    /// The id of the highlighted item.
    pub highlight: Option<String>,
    /// The shell's colours.
    pub palette: Palette,
    /// Whether the shell is open.
    pub paused: bool,
    /// Whether the player asked for less motion.
    pub reduced_motion: bool,
}

/// Fits a camera's viewport, or a root UI node, to the stage, so that the shell covers none of it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct OnStage;

pub fn update(
    mut frame: ResMut<Frame>,
    shown: Res<Shown>,
    time: Res<Time<Real>>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    targets: Query<(&Target, &ComputedNode, &UiGlobalTransform)>,
    mut goal: Local<Option<Placement>>,
) {
    let stage = targets.iter().find(|(target, ..)| **target == Target::Stage);
    let area = stage.zip(window).map_or(Rect::default(), |((_, node, transform), window)| {
        shell::area_of(node, transform, window.scale_factor())
    });
    let (view, highlight) = (&shown.view, shown.highlight.as_ref());
    let reduced_motion = view.look.reduced_motion == Some(true);
    let is_same_area = area == frame.area;

    let board = shown.cursor.as_ref().map(|cursor| cursor.board).or(view.board);
    let (bounds, before) = (highlight.and_then(|it| it.bounds), goal.filter(|_| is_same_area));
    *goal = board.map(|board| board.place(area.width(), area.height(), bounds, before));
    let glides = is_same_area && shown.cursor.is_some() && !reduced_motion;
    let board = match (frame.board, *goal) {
        (Some(from), Some(to)) if glides && from.tile == to.tile => {
            Some(glide(from, to, time.delta_secs()))
        }
        (_, to) => to,
    };
    frame.set_if_neq(Frame {
        area,
        board,
        cursor: shown.cursor.clone(),
        marker: shown.marker,
        highlight: highlight.map(|highlight| highlight.id.clone()),
        palette: Palette::of(&view.look),
        paused: view.paused,
        reduced_motion,
    });
}

/// By whole pixels, so that the tiles stay sharp.
fn glide(from: Placement, mut to: Placement, seconds: f32) -> Placement {
    let left = ops::exp(-seconds / GLIDE);
    to.x += ((from.x - to.x) * left).trunc();
    to.y += ((from.y - to.y) * left).trunc();
    to
}

pub fn fit_to_stage(
    frame: Res<Frame>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut cameras: Query<&mut Camera, With<OnStage>>,
    mut nodes: Query<&mut Node, With<OnStage>>,
) {
    // The window may have shrunk since the stage was laid out.
    let area = frame.area.intersect(Rect::from_corners(Vec2::ZERO, window.size()));
    let physical = |point: Vec2| (point * window.scale_factor()).round().as_uvec2();
    let corner = physical(area.min);
    let size = physical(area.max).min(window.physical_size()).saturating_sub(corner);
    if size.min_element() == 0 {
        return;
    }
    for mut camera in &mut cameras {
        let old = camera.viewport.as_ref().map(|it| (it.physical_position, it.physical_size));
        if old != Some((corner, size)) {
            camera.viewport =
                Some(Viewport { physical_position: corner, physical_size: size, ..default() });
        }
    }
    let (corner, size) = (100.0 * area.min / window.size(), 100.0 * area.size() / window.size());
    for mut node in &mut nodes {
        let fitted = Node {
            position_type: PositionType::Absolute,
            left: percent(corner.x),
            top: percent(corner.y),
            width: percent(size.x),
            height: percent(size.y),
            ..node.clone()
        };
        node.set_if_neq(fitted);
    }
}

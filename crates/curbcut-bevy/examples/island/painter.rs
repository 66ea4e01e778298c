//! Draws the part of the map that is on the stage, with one sprite for each thing and square.

use crate::chart::Chart;
use crate::easel::{Easel, Look, SQUARE};
use crate::things::{self, Thing};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use curbcut::map::{Spot, TileMap};
use curbcut_bevy::{Frame, OnStage, Playing};
use curbcut_island::Island;
use curbcut_island::art::motion::Motion;
use std::f32::consts::TAU;

/// In logical pixels. Under this, tiles are seen from afar.
const CLOSE_TILE: f32 = 20.0;
/// Keeps things of one depth in the order that they were listed in.
const NUDGE: f32 = 0.000_05;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Camera2d, Msaa::Off, OnStage));
    app.add_systems(Update, list_sprites.pipe(show_sprites));
}

/// What can be used again in the next frame.
#[derive(Default)]
struct Kept {
    /// With the seed of the world that it shows.
    chart: Option<(u32, Chart)>,
    easel: Option<Easel>,
    motion: Motion,
}

/// Where the map lies on the stage, in logical pixels.
struct View {
    corner: Vec2,
    tile: f32,
    size: Vec2,
}

impl View {
    /// Beside a menu there is no board, and the whole archipelago is the picture.
    fn new(frame: &Frame, tiles: &TileMap) -> Self {
        let (size, side) = (frame.area.size(), tiles.width() as f32);
        let whole = size.min_element() / side;
        let (corner, tile) = match frame.board {
            Some(board) => (vec2(board.x, board.y), board.tile),
            None => (((size - whole * side) / 2.0).round(), whole),
        };
        Self { corner, tile, size }
    }

    /// From pixels on the map to Bevy's world, whose camera looks at the middle of the stage.
    fn to_world(&self, pixel: Vec2) -> Vec2 {
        (self.corner + pixel - self.size / 2.0) * vec2(1.0, -1.0)
    }

    /// The cells of this side that are on the stage, and `margin` more all round.
    fn cells(&self, side: f32, margin: i32) -> impl Iterator<Item = IVec2> + use<> {
        let first = (-self.corner / side).floor().as_ivec2() - margin;
        let last = ((self.size - self.corner) / side).floor().as_ivec2() + margin;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
    }
}

fn list_sprites(
    (game, frame, time): (Res<Playing<Island>>, Res<Frame>, Res<Time>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut images: ResMut<Assets<Image>>,
    mut kept: Local<Kept>,
) -> Option<Vec<(Sprite, Transform)>> {
    let (world, scale) = (game.scene().world, window.scale_factor());
    let (tiles, view) = (world.tiles(), View::new(&frame, world.tiles()));
    (!frame.area.is_empty()).then_some(())?;
    if kept.chart.as_ref().is_none_or(|(seed, _)| *seed != world.seed()) {
        *kept = Kept { chart: Some((world.seed(), Chart::new(tiles)?)), ..default() };
    }
    let Kept { chart, easel, motion } = &mut *kept;
    let is_close = view.tile >= CLOSE_TILE;
    let painted = (!is_close).then(|| tiles.clone());
    let look = Look { tile: view.tile * scale, palette: frame.palette, painted };
    easel.take_if(|easel| easel.look != look);
    let (easel, (_, chart)) = (easel.get_or_insert_with(|| Easel::new(look)), chart.as_ref()?);
    motion.follow(world, time.elapsed().as_millis() as u64, frame.reduced_motion);

    let (mut sprites, side) = (Vec::new(), SQUARE / scale);
    for place in view.cells(side, 0) {
        let image = easel.square(&mut images, chart, tiles, place)?;
        let middle = view.to_world((place.as_vec2() + 0.5) * side).extend(-1.0);
        let square = Sprite { image, custom_size: Some(Vec2::splat(side)), ..default() };
        sprites.push((square, Transform::from_translation(middle)));
    }

    let mut things: Vec<Thing> = Vec::new();
    if frame.board.is_none() {
        things.extend(things::ornaments());
    } else if is_close {
        let clock = if frame.reduced_motion { 0.0 } else { motion.clock };
        for cell in view.cells(view.tile, 1).filter_map(|cell| UVec2::try_from(cell).ok()) {
            let spot = Spot::new(cell.x, cell.y);
            things.extend(
                tiles.get(spot).iter().flat_map(|&it| things::on_tile(world, spot, it, clock)),
            );
        }
        things.extend(things::workers(world, motion));
        things.extend(things::gains(motion, frame.reduced_motion));
        things.extend(frame.cursor.iter().filter_map(|it| things::placing(world, it)).flatten());
    }
    for (index, thing) in things.into_iter().enumerate() {
        let Some(image) = easel.stamp(&mut images, thing.sprite, thing.size) else { continue };
        let middle =
            view.to_world(thing.middle * view.tile).extend(thing.depth + NUDGE * index as f32);
        let transform = Transform::from_translation(middle)
            .with_rotation(Quat::from_rotation_z(-thing.turns * TAU))
            .with_scale(Vec2::splat(thing.zoom / scale).extend(1.0));
        let color = Color::WHITE.with_alpha(thing.opacity);
        sprites.push((Sprite { image, color, flip_x: thing.mirrored, ..default() }, transform));
    }
    Some(sprites)
}

fn show_sprites(
    In(sprites): In<Option<Vec<(Sprite, Transform)>>>,
    mut commands: Commands,
    mut shown: Query<(Entity, &mut Sprite, &mut Transform)>,
) {
    let mut sprites = sprites.into_iter().flatten();
    for (entity, mut sprite, mut transform) in &mut shown {
        match sprites.next() {
            Some(next) => (*sprite, *transform) = next,
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(sprites.collect::<Vec<_>>());
}

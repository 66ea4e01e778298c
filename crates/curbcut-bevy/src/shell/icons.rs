//! The standard pictures, drawn in white at the size that they are needed.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use curbcut::Icon;
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use tiny_skia::{LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke};

#[derive(Resource, Default)]
struct Icons(Vec<((Icon, u32), Handle<Image>)>);

pub fn image(world: &mut World, icon: Icon, side: u32) -> Handle<Image> {
    let icons = world.get_resource_or_init::<Icons>();
    if let Some((_, image)) = icons.0.iter().find(|(each, _)| *each == (icon, side)) {
        return image.clone();
    }
    let image = draw(icon, side).map(|image| world.add_asset(image)).unwrap_or_default();
    world.resource_mut::<Icons>().0.push(((icon, side), image.clone()));
    image
}

fn draw(icon: Icon, side: u32) -> Option<Image> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(curbcut::host::icon_path(icon)) {
        match segment.ok()? {
            Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            Segment::ClosePath => path.close(),
        }
    }
    let stroke =
        Stroke { width: 2.0, line_cap: LineCap::Round, line_join: LineJoin::Round, ..default() };
    let (mut pixels, scale) = (Pixmap::new(side, side)?, side as f32 / 24.0);
    let to_pixels = tiny_skia::Transform::from_scale(scale, scale);
    pixels.stroke_path(&path.finish()?, &Paint::default(), &stroke, to_pixels, None);
    Some(Image::new(
        Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixels.pixels().iter().flat_map(|pixel| [255, 255, 255, pixel.alpha()]).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    ))
}

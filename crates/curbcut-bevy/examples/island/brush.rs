//! Turns Island's paths into pixels.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::{Color, ColorToPacked, Image, Srgba};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use curbcut_bevy::Palette;
use curbcut_island::art::paint::{Paint, Sprite};
use curbcut_sketch::{CELL, Style};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Pixmap, Stroke, Transform};

/// How far a sprite may reach beyond its tile, in tiles.
const OVERHANG: f32 = 0.5;

pub struct Brush {
    pub pixels: Pixmap,
    /// From a path's units to pixels.
    pub transform: Transform,
    pub clip: Option<Mask>,
    pub palette: Palette,
}

impl Brush {
    pub fn new(side: u32, transform: Transform, palette: Palette) -> Option<Self> {
        Some(Self { pixels: Pixmap::new(side, side)?, transform, clip: None, palette })
    }

    /// A sprite in the middle of a sheet that is two tiles wide.
    pub fn sheet(sprite: Sprite, tile: f32, palette: Palette) -> Option<Pixmap> {
        let unit = tile / CELL as f32;
        let transform =
            Transform::from_scale(unit, unit).post_translate(tile * OVERHANG, tile * OVERHANG);
        let mut brush =
            Self::new((tile * (1.0 + 2.0 * OVERHANG)).ceil() as u32, transform, palette)?;
        let layers: Vec<_> = sprite.iter().filter_map(|it| Some((it, parse(it.path)?))).collect();
        for (_, path) in layers.iter().filter(|(layer, _)| layer.style == Style::Body) {
            brush.stroke(path, Paint::Ink, &round(2.0 * Paint::OUTLINE as f32));
        }
        for (layer, path) in &layers {
            match layer.style {
                Style::Line(width) => brush.stroke(path, layer.paint, &round(width.into())),
                Style::Body | Style::Fill => brush.fill(path, layer.paint),
            }
        }
        Some(brush.pixels)
    }

    pub fn fill(&mut self, path: &Path, paint: Paint) {
        let paint = self.paint(paint);
        self.pixels.fill_path(path, &paint, FillRule::Winding, self.transform, self.clip.as_ref());
    }

    pub fn stroke(&mut self, path: &Path, paint: Paint, stroke: &Stroke) {
        let paint = self.paint(paint);
        self.pixels.stroke_path(path, &paint, stroke, self.transform, self.clip.as_ref());
    }

    pub fn within(&mut self, path: &Path, draw: impl FnOnce(&mut Self)) {
        self.clip = Mask::new(self.pixels.width(), self.pixels.height());
        self.clip
            .iter_mut()
            .for_each(|clip| clip.fill_path(path, FillRule::Winding, true, self.transform));
        draw(self);
        self.clip = None;
    }

    fn paint(&self, paint: Paint) -> tiny_skia::Paint<'static> {
        let [red, green, blue, alpha] = colour(paint, &self.palette).to_srgba().to_u8_array();
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        paint
    }
}

pub fn colour(paint: Paint, palette: &Palette) -> Color {
    match (paint.hex(), paint) {
        (Some(hex), _) => Srgba::hex(hex).unwrap_or_default().into(),
        (None, Paint::Page) => palette.background,
        (None, Paint::Highlight) => palette.highlight,
        (None, _) => palette.text,
    }
}

pub fn round(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

pub fn image(pixels: Pixmap) -> Image {
    let size =
        Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let mut bytes = pixels.take();
    // Bevy wants colours that have not been multiplied by their alpha.
    for [red, green, blue, alpha] in bytes.as_chunks_mut().0 {
        if *alpha != 0 && *alpha != u8::MAX {
            for part in [red, green, blue] {
                *part = (u32::from(*part) * 255 / u32::from(*alpha)) as u8;
            }
        }
    }
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn parse(text: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(text) {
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
    path.finish()
}

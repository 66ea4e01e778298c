//! Draws each frame. It never asks for another: the game's ticks and the marker bring them.

use crate::paint::Paint;
use crate::pen::{Pen, view_of};
use crate::{card, ground, shot, title};
use curbcut_golf::{Golf, Layout, Scene};
use curbcut_sketch::{Stamps, View, blank, context_of, spare_canvas};
use curbcut_web::{Drawn, Frame, Palette};
use web_sys::HtmlCanvasElement;

/// A menu that leaves less than this, in CSS pixels, is better with no picture.
const SMALLEST_FRAME: f32 = 64.0;

/// All that a backdrop depends on. With no hole, it is the title's picture.
#[derive(PartialEq)]
struct Subject {
    hole: Option<Layout>,
    view: View,
    size: (u32, u32),
    palette: Palette,
    high_contrast: bool,
}

#[derive(Default)]
pub struct Painter {
    backdrop: Option<(Subject, HtmlCanvasElement)>,
    stamps: Stamps<Paint>,
}

impl Painter {
    pub fn draw(&mut self, game: &Golf, frame: &Frame<'_>) -> Drawn {
        self.draw_scene(&game.scene(frame.highlight, frame.marker), frame);
        Drawn::Still
    }

    fn draw_scene(&mut self, scene: &Scene<'_>, frame: &Frame<'_>) -> Option<()> {
        let hole = match scene {
            Scene::Title => None,
            Scene::Preview(layout) | Scene::Editor(layout) | Scene::Card(layout, _) => {
                Some(*layout)
            }
            Scene::Play(play) => Some(play.layout),
        };
        if frame.width.min(frame.height) < SMALLEST_FRAME {
            return blank(frame.canvas, frame.canvas.width().into(), frame.canvas.height().into())
                .map(drop);
        }
        let pen = self.draw_backdrop(hole, frame)?;
        match scene {
            Scene::Title => {}
            Scene::Preview(layout) => shot::flag(&pen, layout),
            Scene::Editor(layout) => {
                ground::grid(&pen);
                shot::flag(&pen, layout);
            }
            Scene::Play(play) => shot::draw(&pen, play),
            Scene::Card(_, scores) => card::draw(&pen, scores),
        }
        Some(())
    }

    /// Returns the pen to go on with.
    fn draw_backdrop<'a>(
        &'a mut self,
        hole: Option<&Layout>,
        frame: &'a Frame<'a>,
    ) -> Option<Pen<'a>> {
        let (view, size) = (view_of(frame), (frame.canvas.width(), frame.canvas.height()));
        let (palette, high_contrast) = (frame.palette.clone(), frame.high_contrast);
        let subject = Subject { hole: hole.cloned(), view, size, palette, high_contrast };
        let canvas = match self.backdrop.take() {
            Some((drawn, canvas)) if drawn == subject => canvas,
            stale => {
                let canvas = stale.map(|(_, canvas)| canvas).or_else(|| spare_canvas(frame))?;
                let pen = Pen {
                    context: blank(&canvas, size.0.into(), size.1.into())?,
                    frame,
                    view,
                    stamps: &self.stamps,
                };
                hole.map_or_else(|| title::draw(&pen), |layout| ground::draw(&pen, layout));
                canvas
            }
        };
        let context = context_of(frame.canvas)?;
        _ = context.reset_transform();
        context.clear_rect(0.0, 0.0, size.0.into(), size.1.into());
        _ = context.draw_image_with_html_canvas_element(&canvas, 0.0, 0.0);
        self.backdrop = Some((subject, canvas));
        let pen = Pen { context, frame, view, stamps: &self.stamps };
        pen.in_tiles();
        Some(pen)
    }
}

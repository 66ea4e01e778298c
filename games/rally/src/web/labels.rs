//! Draws a picture's words with the browser's fonts, which know every script.
//!
//! Each is drawn small, reduced to hard dots and then enlarged, so that it is pixel art too. Its
//! dots are finer than the picture's, since seven rows cannot hold Arabic or Japanese.

use curbcut_rally::art::{Align, Label};
use curbcut_sketch::{Font, blank, snap, spare_canvas};
use curbcut_web::Frame;
use web_sys::wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

const FONT: Font = Font { weight: 700, family: "system-ui, sans-serif" };
/// The height of a capital, as a share of the font's size.
const CAPITAL: f64 = 0.72;
/// The smallest font, in dots, at which bold kanji stay open.
const LEAST_DOTS: f64 = 20.0;
/// How far a headline leans, for each step up.
const LEAN: f64 = 0.22;

/// The labels of the last frame. They seldom change, and drawing one is slow.
#[derive(Default)]
pub struct Labels {
    /// How many of the canvas's pixels there were to one of the picture's.
    scale: f64,
    stamps: Vec<(Label, Stamp)>,
}

/// A label in dots.
struct Stamp {
    canvas: HtmlCanvasElement,
    /// The side of a dot, in the pixels of the page's canvas.
    dot: f64,
    /// The dots that lie round the label's room, for its edge and its lean.
    margin: f64,
}

impl Labels {
    /// Draws them over a picture whose top left corner is at `corner`.
    pub fn draw(
        &mut self,
        page: &CanvasRenderingContext2d,
        frame: &Frame<'_>,
        labels: &[Label],
        language: &str,
        corner: (f64, f64),
        scale: f64,
    ) -> Option<()> {
        let is_same_scale = std::mem::replace(&mut self.scale, scale) == scale;
        self.stamps.retain(|(label, _)| is_same_scale && labels.contains(label));
        for label in labels {
            if self.stamps.iter().all(|(drawn, _)| drawn != label) {
                self.stamps.push((label.clone(), Stamp::new(label, frame, language, scale)?));
            }
            let (_, Stamp { canvas, dot, margin }) =
                self.stamps.iter().find(|it| it.0 == *label)?;
            let [x, y] = [label.x, label.y].map(|it| snap(f64::from(it) * scale) - margin * dot);
            let [width, height] = [canvas.width(), canvas.height()].map(|it| f64::from(it) * dot);
            let (x, y) = (corner.0 + x, corner.1 + y);
            page.draw_image_with_html_canvas_element_and_dw_and_dh(canvas, x, y, width, height)
                .ok()?;
        }
        Some(())
    }
}

impl Stamp {
    fn new(label: &Label, frame: &Frame<'_>, language: &str, scale: f64) -> Option<Self> {
        let size = f64::from(label.capitals) / CAPITAL * scale;
        let dot = (size / LEAST_DOTS).floor().max(1.0);
        let dots = |pixels: i32| snap(f64::from(pixels) * scale / dot);
        let (width, height) = (dots(label.width), dots(label.height));
        let (edge, depth) = (dots(label.edge).max(1.0), dots(label.depth));
        let lean = if label.depth > 0 { LEAN } else { 0.0 };
        let margin = edge + depth + (lean * height).ceil() + 1.0;
        let (across, down) = (width + 2.0 * margin, height + 2.0 * margin);

        let canvas = spare_canvas(frame)?;
        // Japanese and Chinese draw the same characters differently.
        canvas.set_lang(language);
        let context = blank(&canvas, across, down)?;
        let fit = FONT.fit(&context, &label.text, size / dot, width, height);
        let (align, x) = match label.align {
            Align::Left => ("left", margin),
            Align::Centre => ("center", snap(across / 2.0)),
            Align::Right => ("right", margin + width),
        };
        context.set_text_align(align);
        // Scripts sit at different heights on their baseline, so it is the ink that is centred.
        let baseline = snap((down + fit.ascent - fit.descent) / 2.0);
        context.set_transform(1.0, 0.0, -lean, 1.0, lean * down / 2.0, 0.0).ok()?;
        context.set_line_join("round");
        context.set_line_width(2.0 * edge);
        for drop in [depth, 0.0] {
            context.stroke_text_with_max_width(&label.text, x, baseline + drop, width).ok()?;
        }
        context.set_fill_style_str("#fff");
        context.fill_text_with_max_width(&label.text, x, baseline, width).ok()?;

        let mut bytes = context.get_image_data(0.0, 0.0, across, down).ok()?.data().0;
        let ink = (baseline - fit.ascent) as usize..(baseline + fit.descent) as usize;
        label.colour(&mut bytes, across as usize, ink);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&bytes), across as u32).ok()?;
        context.put_image_data(&image, 0.0, 0.0).ok()?;
        Some(Self { canvas, dot, margin })
    }
}

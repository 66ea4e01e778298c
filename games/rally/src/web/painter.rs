//! Puts a picture on the page, with its pixels square and sharp.

use crate::labels::Labels;
use curbcut::mechanics::Marker;
use curbcut_rally::Rally;
use curbcut_rally::art::{self, HEIGHT, Look, WIDTHS};
use curbcut_sketch::{blank, context_of, spare_canvas};
use curbcut_web::{Frame, Palette};
use web_sys::wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};

/// The most of its size that the picture gives up to be scaled by a whole number.
const MOST_WASTE: f64 = 0.13;

#[derive(Default)]
pub struct Painter {
    spare: Option<HtmlCanvasElement>,
    labels: Labels,
    /// The page's colours, and the four that were made of them.
    contrast: Option<(Palette, [u32; 4])>,
}

impl Painter {
    pub fn draw(&mut self, game: &Rally, frame: &Frame<'_>) -> Option<()> {
        let (across, down) = (f64::from(frame.canvas.width()), f64::from(frame.canvas.height()));
        let scene = game.scene(frame.highlight);
        let (focus, least) = (art::focus(scene.subject), across / f64::from(*WIDTHS.end()));
        let whole = (across / f64::from(*WIDTHS.start())).min(down / f64::from(HEIGHT));
        // Beside a menu, a strip of the picture is better than all of it too small to read.
        let fit = if focus.is_some() { whole.max(least) } else { whole };
        let scale = if fit.floor() >= fit * (1.0 - MOST_WASTE) { fit.floor() } else { fit };
        let spare = self.spare.take().or_else(|| spare_canvas(frame))?;
        let look = Look {
            width: (across / scale) as i32,
            reduced_motion: frame.reduced_motion,
            four_colours: frame.high_contrast.then(|| self.four_colours(&spare, frame)).flatten(),
            armed: match frame.marker {
                Some(Marker::Armed { side, turning }) => Some((side, turning)),
                _ => None,
            },
            count: match frame.marker {
                Some(Marker::Count(count)) => Some(count),
                _ => None,
            },
            rows: Some((down / scale) as i32),
        };
        let picture = art::draw(scene, look);
        let (width, height) = (f64::from(picture.width()), f64::from(HEIGHT));
        // The image is only a view of these bytes, so they must outlive it.
        let bytes = picture.rgba();
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(&bytes), width as u32);
        let is_sized = (spare.width(), spare.height()) == (width as u32, HEIGHT as u32);
        let small = if is_sized { context_of(&spare) } else { blank(&spare, width, height) };
        small?.put_image_data(&pixels.ok()?, 0.0, 0.0).ok()?;

        let page = context_of(frame.canvas)?;
        let (width, height) = ((width * scale).floor(), (height * scale).floor());
        let top = match focus.filter(|_| height > down) {
            Some(row) => (down / 2.0 - f64::from(row) * scale).min(0.0).max(down - height),
            None => (down - height) / 2.0,
        };
        let (left, top) = (((across - width) / 2.0).floor(), top.floor());
        page.clear_rect(0.0, 0.0, across, down);
        page.set_image_smoothing_enabled(false);
        let spare = self.spare.insert(spare);
        page.draw_image_with_html_canvas_element_and_dw_and_dh(spare, left, top, width, height)
            .ok()?;
        self.labels.draw(&page, frame, picture.labels(), scene.words.language(), (left, top), scale)
    }

    /// Under forced colours the page's are names such as `Canvas`, which only painting resolves.
    fn four_colours(&mut self, spare: &HtmlCanvasElement, frame: &Frame<'_>) -> Option<[u32; 4]> {
        if self.contrast.as_ref().is_none_or(|(palette, _)| palette != frame.palette) {
            let Palette { background, text, highlight, .. } = frame.palette;
            let context = blank(spare, 3.0, 1.0)?;
            for (colour, x) in [(background, 0.0), (text, 1.0), (highlight, 2.0)] {
                context.set_fill_style_str(colour);
                context.fill_rect(x, 0.0, 1.0, 1.0);
            }
            let bytes = context.get_image_data(0.0, 0.0, 3.0, 1.0).ok()?.data();
            let [paper, lines, prize] = [0, 4, 8]
                .map(|at| u32::from_be_bytes([0, bytes[at], bytes[at + 1], bytes[at + 2]]));
            let car = if bytes[1] < 128 { 0x2ee6ff } else { 0xc8102e };
            self.contrast = Some((frame.palette.clone(), [paper, lines, prize, car]));
        }
        self.contrast.as_ref().map(|(_, colours)| *colours)
    }
}

//! Puts soft colour on a canvas.

use crate::art::washes::{Pixels, SHELF};
use crate::pen::Pen;
use curbcut_sketch::{blank, spare_canvas};
use curbcut_web::Frame;
use web_sys::js_sys::Reflect;
use web_sys::wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};

pub struct Wash(HtmlCanvasElement);

impl Wash {
    pub fn new(Pixels { width, height, rgba }: Pixels, frame: &Frame<'_>) -> Option<Self> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(&rgba), width).ok()?;
        let canvas = spare_canvas(frame)?;
        blank(&canvas, width.into(), height.into())?.put_image_data(&image, 0.0, 0.0).ok()?;
        Some(Self(canvas))
    }

    /// The pen must be drawing in tiles.
    pub fn draw(&self, pen: &Pen<'_>) {
        if !pen.frame.high_contrast {
            // The default leaves a trace of the pixels' squares. web-sys has no setter for it.
            _ = Reflect::set(&pen.context, &"imageSmoothingQuality".into(), &"high".into());
            pen.copy(&self.0, -f64::from(SHELF), -f64::from(SHELF));
        }
    }
}

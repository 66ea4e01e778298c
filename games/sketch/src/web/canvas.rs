//! Canvases and their pixels.

use curbcut_web::Frame;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A canvas that is not on the page.
pub fn spare_canvas(frame: &Frame<'_>) -> Option<HtmlCanvasElement> {
    Some(frame.canvas.clone_node().ok()?.unchecked_into())
}

/// Sizes a canvas, which also wipes it.
pub fn blank(
    canvas: &HtmlCanvasElement,
    width: f64,
    height: f64,
) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    context_of(canvas)
}

/// What a canvas is drawn on with.
pub fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// The nearest whole pixel.
pub fn snap(pixels: f64) -> f64 {
    (pixels + 0.5).floor()
}

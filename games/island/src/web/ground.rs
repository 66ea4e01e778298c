//! Keeps the drawn chart in squares, so that a frame copies it and a pan draws only what is new.

use crate::chart::Chart;
use crate::pen::Pen;
use curbcut_sketch::{View, blank, spare_canvas};
use web_sys::HtmlCanvasElement;

/// The side of a square, in the canvas's pixels.
const SIDE: f64 = 384.0;
/// How many squares are kept that are out of view.
const SPARE: usize = 16;

/// The squares hold for one size of tile and one set of colours. The last was used last.
#[derive(Default)]
pub struct Ground(Vec<((i32, i32), HtmlCanvasElement)>);

impl Ground {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn draw(&mut self, pen: &Pen<'_>, chart: &Chart) -> Option<()> {
        let View { left, top, width, height, .. } = pen.view;
        let span = |origin: f64, extent: f64| {
            (-origin / SIDE).floor() as i32..((extent - origin) / SIDE).ceil() as i32
        };
        let (columns, rows) = (span(left, width), span(top, height));
        let most = columns.len() * rows.len() + SPARE;
        pen.in_pixels();
        for place in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let (x, y) = (f64::from(place.0) * SIDE, f64::from(place.1) * SIDE);
            let canvas = match self.0.iter().position(|(each, _)| *each == place) {
                Some(index) => self.0.remove(index).1,
                None => {
                    let oldest = (self.0.len() >= most).then(|| self.0.remove(0).1);
                    let canvas = oldest.or_else(|| spare_canvas(pen.frame))?;
                    chart.draw(&Pen {
                        context: blank(&canvas, SIDE, SIDE)?,
                        view: View { left: -x, top: -y, width: SIDE, height: SIDE, ..pen.view },
                        frame: pen.frame,
                        stamps: pen.stamps,
                    });
                    canvas
                }
            };
            pen.copy(&canvas, left + x, top + y);
            self.0.push((place, canvas));
        }
        Some(())
    }
}

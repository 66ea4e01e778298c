//! The pen, in Golf's colours and a hole's own squares.

use crate::paint::Paint;
use curbcut_golf::{COLUMNS, MARGIN, ROWS};
use curbcut_sketch::{Font, Paint as _, View};
use curbcut_web::Frame;
use glam::Vec2;

pub type Pen<'a> = curbcut_sketch::Pen<'a, Paint>;
pub type Sprite = curbcut_sketch::Sprite<Paint>;

const FONT: Font = Font { weight: 600, family: "ui-serif, Charter, Georgia, serif" };

/// Where a hole lies: on the screen's board, or where it has none, in the middle.
pub fn view_of(frame: &Frame<'_>) -> View {
    let centred = || {
        let (across, down) = (COLUMNS as f32 + 2.0 * MARGIN, ROWS as f32 + 2.0 * MARGIN);
        let tile = (frame.width / across).min(frame.height / down);
        ((frame.width - across * tile) / 2.0, (frame.height - down * tile) / 2.0, tile)
    };
    let (x, y, tile) = frame.board.map_or_else(centred, |board| (board.x, board.y, board.tile));
    View::new(frame, x + MARGIN * tile, y + MARGIN * tile, tile)
}

/// Writes centred on a point, `size` squares high, and no wider than `room`.
pub fn write(pen: &Pen<'_>, text: &str, at: Vec2, size: f32, room: f32, paint: Paint) {
    // Browsers will not set a font that is under a pixel high, so it is scaled down instead.
    let scale = f64::from(size) / 20.0;
    let context = &pen.shifted(at.x.into(), at.y.into()).context;
    _ = context.scale(scale, scale);
    let width = f64::from(room) / scale;
    let fit = FONT.fit(context, text, 20.0, width, 32.0);
    context.set_text_align("center");
    context.set_fill_style_str(paint.css(pen.frame).unwrap_or_default());
    _ = context.fill_text_with_max_width(text, 0.0, 0.35 * fit.size, width);
    pen.in_tiles();
}

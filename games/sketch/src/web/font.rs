//! Fits a line of text, in any script, into the room that a picture has for it.

use web_sys::CanvasRenderingContext2d;
use web_sys::js_sys::Reflect;

/// A text that is too wide shrinks to this share of its size. Past that it is squeezed, which reads better.
const LEAST_SHARE: f64 = 0.75;

/// A typeface. The browser takes any letters that it lacks from another.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    /// As in CSS, such as 700.
    pub weight: u16,
    /// As in CSS.
    pub family: &'static str,
}

/// How a text was fitted.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The size of the font.
    pub size: f64,
    /// How far the ink reaches above the baseline.
    pub ascent: f64,
    /// How far it reaches below.
    pub descent: f64,
}

impl Font {
    /// Sets a canvas's font and direction for this text, at `size` or as much smaller as its room
    /// needs. Draw it with `width` as the maximum width, since a very long one is left too wide.
    pub fn fit(
        self,
        context: &CanvasRenderingContext2d,
        text: &str,
        size: f64,
        width: f64,
        height: f64,
    ) -> Fit {
        // A board is never mirrored, so the direction that the canvas inherits would put an Arabic
        // text's "!" at its start. web-sys has no setter for it.
        let direction = if is_right_to_left(text) { "rtl" } else { "ltr" };
        _ = Reflect::set(context, &"direction".into(), &direction.into());
        let measure = |size: f64| {
            context.set_font(&format!("{} {size}px {}", self.weight, self.family));
            let (wide, ascent, descent) =
                context.measure_text(text).map_or((0.0, size, 0.0), |it| {
                    (it.width(), it.actual_bounding_box_ascent(), it.actual_bounding_box_descent())
                });
            (wide, Fit { size, ascent, descent })
        };
        let (wide, whole) = measure(size);
        let share = (width / wide).max(LEAST_SHARE).min(height / (whole.ascent + whole.descent));
        if share > 0.0 && share < 1.0 { measure(size * share).1 } else { whole }
    }
}

/// Whether its first letter is in Hebrew, Arabic or one of the scripts in Unicode's blocks between.
fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|it| it.is_alphabetic());
    matches!(first, Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
}

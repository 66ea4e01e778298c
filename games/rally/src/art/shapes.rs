//! Things made of a few lit shapes. Each is drawn afresh at its size, so that it stays crisp and
//! keeps a one-pixel outline however near it comes.

use super::inks::OUTLINE;
use super::picture::Picture;

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    Slab,
    Ball,
    /// The top half of a ball.
    Dome,
    /// The bottom half.
    Bowl,
    /// Pointing up.
    Peak,
    /// A peak with its top cut off.
    Tower,
    /// Pointing right.
    Pennant,
}

/// A form; its middle, its foot above the ground, its width and its height; and its inks. Three
/// inks are lit, middle and shaded. One is flat. A leading `_` leaves out the outline.
pub(super) type Part = (Form, i8, i8, u8, u8, &'static str);
/// From the back to the front.
pub(super) type Prop = &'static [Part];

impl Form {
    /// Its left and right edges, from -1 to 1, this far down it from 0 to 1.
    fn edges(self, down: f32) -> (f32, f32) {
        let round = |from_middle: f32| (1.0 - from_middle * from_middle).sqrt();
        let half = match self {
            Self::Slab => 1.0,
            Self::Ball => round(2.0 * down - 1.0),
            Self::Dome => round(1.0 - down),
            Self::Bowl => round(down),
            Self::Peak => down,
            Self::Tower => 0.6 + 0.4 * down,
            Self::Pennant => return (-1.0, 1.0 - 2.0 * (2.0 * down - 1.0).abs()),
        };
        (-half, half)
    }

    /// Where the light ends and the shade begins, as fractions of a row. The sun is up on the left.
    fn lighting(self, down: f32) -> (f32, f32) {
        match self {
            Self::Ball | Self::Dome => (0.85 - 1.5 * down, 1.9 - 1.9 * down),
            _ => (0.25, 0.68),
        }
    }
}

fn pixel(value: f32) -> i32 {
    (value + 0.5).floor() as i32
}

impl Picture {
    /// Stands a prop on the point `x`, `y`. A negative `scale` mirrors it.
    pub(super) fn stand(&mut self, prop: Prop, x: i32, y: i32, scale: f32) {
        // An outline would swallow something that is far away.
        let line = if scale.abs() < 0.16 { self.outline_width() - 1 } else { self.outline_width() };
        for &(form, middle, foot, width, height, inks) in prop {
            let (middle, size) = (x as f32 + f32::from(middle) * scale, scale.abs());
            let rows = pixel(f32::from(height) * size).max(1);
            let top = y - pixel((f32::from(foot) + f32::from(height)) * size);
            let half = f32::from(width) * size / 2.0;
            let row = |index: i32| {
                let down = (index as f32 + 0.5) / rows as f32;
                let (left, right) = form.edges(down);
                let left = pixel(middle + left * half);
                (top + index, left, pixel(middle + right * half).max(left + 1), down)
            };
            let bare = inks.strip_prefix('_');
            for (y, left, right, _) in (0..rows).map(row).filter(|_| bare.is_none() && line > 0) {
                self.span(y, left - line, right + line, OUTLINE);
                self.fill(left, y - line, right - left, 2 * line + 1, OUTLINE);
            }
            for (y, left, right, down) in (0..rows).map(row) {
                self.light(bare.unwrap_or(inks).as_bytes(), y, (left, right), form.lighting(down));
            }
        }
    }

    fn light(&mut self, inks: &[u8], y: i32, (left, right): (i32, i32), lighting: (f32, f32)) {
        self.span(y, left, right, inks[inks.len() / 2]);
        let (&[lit, _, shaded], false) = (inks, self.is_stark()) else { return };
        let at = |fraction: f32| left + pixel((right - left) as f32 * fraction.clamp(0.0, 1.0));
        self.dither(y, left, at(lighting.0 + 0.1), lit);
        self.span(y, left, at(lighting.0), lit);
        self.dither(y, at(lighting.1 - 0.1), right, shaded);
        self.span(y, at(lighting.1), right, shaded);
    }

    /// An oval shadow on the ground.
    pub(super) fn shadow(&mut self, x: i32, y: i32, half_width: i32) {
        let depth = half_width / 6 + 1;
        for row in -depth..=depth {
            let half = half_width - half_width * row * row / (2 * depth * depth);
            self.darken(y + row, x - half, x + half);
        }
    }
}

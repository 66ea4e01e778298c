//! Draws the shore at dusk, in a picture 120 units wide and 90 high.

use curbcut::{Choice, Millis};
use curbcut_web::{Drawn, Frame};
use web_sys::CanvasRenderingContext2d as Pen;
use web_sys::wasm_bindgen::JsCast;

use my_game::rules::{GOAL, MOST, Stones};
use my_game::{MyGame, Pick};

const GROUND: f64 = 80.0;
const THICKNESS: f64 = 8.0;
const HOP_MILLIS: f64 = 450.0;
const STONE_COLOURS: [&str; MOST] = ["#fbf1dc", "#f4c98b", "#e9a08b", "#a9cbc0", "#a3aed8"];
/// The top of each band, and its colour.
const SKY: [(f64, &str); 4] =
    [(0.0, "#2b2d5c"), (22.0, "#4b3b72"), (34.0, "#86507c"), (43.0, "#cf7a76")];
const SEA_AND_SAND: [(f64, &str); 2] = [(50.0, "#27446b"), (68.0, "#3b3347")];

/// Remembers the last picture, so that a stone can hop from where it was.
#[derive(Default)]
pub struct Painter {
    shown: Vec<(f64, f64)>,
    before: Vec<(f64, f64)>,
    moved_at: Millis,
}

impl Painter {
    pub fn paint(&mut self, game: &MyGame, frame: &Frame<'_>) -> Drawn {
        let Ok(Some(pen)) = frame.canvas.get_context("2d") else { return Drawn::Failed };
        let pen: Pen = pen.unchecked_into();
        fit(&pen, frame);
        shore(&pen, frame);

        let spots = spots(&game.stones);
        if spots != self.shown {
            self.before = std::mem::replace(&mut self.shown, spots);
            self.moved_at = frame.time;
        }
        let hops = !frame.reduced_motion && self.before.len() == self.shown.len();
        let elapsed = frame.time.saturating_sub(self.moved_at) as f64;
        let done = if hops { (elapsed / HOP_MILLIS).min(1.0) } else { 1.0 };
        for (number, &(x, y)) in self.shown.iter().enumerate().rev() {
            let (old_x, old_y) = self.before.get(number).copied().unwrap_or((x, y));
            let lift = if old_x == x { 0.0 } else { 90.0 * done * (1.0 - done) };
            let spot = (old_x + (x - old_x) * done, old_y + (y - old_y) * done - lift);
            stone(&pen, frame, number, spot);
        }

        // Shows where the highlighted choice would put its stone.
        if let Some(chosen) = frame.highlight.and_then(|id| game.move_for(Pick::from_id(id)?)) {
            let mut after = game.stones.clone();
            after.make(chosen);
            outline(&pen, chosen.stone, self::spots(&after)[chosen.stone]);
            pen.set_stroke_style_str(&frame.palette.highlight);
            pen.stroke();
        }
        if done < 1.0 { Drawn::Moving } else { Drawn::Still }
    }
}

/// The middle of each stone.
fn spots(stones: &Stones) -> Vec<(f64, f64)> {
    let spot = |(stone, &place)| {
        let below = stones.pile(place).filter(|&other| other > stone).count();
        (across(place), GROUND - THICKNESS * (below as f64 + 0.5))
    };
    stones.places().iter().enumerate().map(spot).collect()
}

fn across(place: usize) -> f64 {
    22.0 + 36.0 * place as f64
}

/// Clears the canvas, and centres the picture in it.
fn fit(pen: &Pen, frame: &Frame<'_>) {
    let (width, height) = (f64::from(frame.canvas.width()), f64::from(frame.canvas.height()));
    let unit = (width / 120.0).min(height / 90.0);
    let _ = pen.reset_transform();
    pen.clear_rect(0.0, 0.0, width, height);
    let _ = pen.translate(width / 2.0 - 60.0 * unit, height / 2.0 - 45.0 * unit);
    let _ = pen.scale(unit, unit);
}

/// In high contrast there is only what matters to play, in the player's own colours.
fn shore(pen: &Pen, frame: &Frame<'_>) {
    let band = |(top, colour)| {
        pen.set_fill_style_str(colour);
        pen.fill_rect(0.0, top, 120.0, 90.0 - top);
    };
    if !frame.high_contrast {
        SKY.into_iter().for_each(band);
        pen.set_fill_style_str("#ffd9a0");
        pen.begin_path();
        let _ = pen.arc(40.0, 49.0, 8.0, 0.0, std::f64::consts::TAU);
        pen.fill();
        SEA_AND_SAND.into_iter().for_each(band);
    }
    pen.set_fill_style_str(if frame.high_contrast { &frame.palette.text } else { "#d8cfe0" });
    for place in 0..=GOAL {
        pen.fill_rect(across(place) - 16.0, GROUND, 32.0, 1.5);
    }
    let pole = across(GOAL) + 19.0;
    pen.fill_rect(pole, 30.0, 1.0, GROUND + 1.5 - 30.0);
    pen.begin_path();
    for (x, y) in [(pole, 30.0), (pole - 13.0, 34.5), (pole, 39.0)] {
        pen.line_to(x, y);
    }
    pen.fill();
}

fn stone(pen: &Pen, frame: &Frame<'_>, number: usize, (x, y): (f64, f64)) {
    let (colour, ink) = match frame.high_contrast {
        true => (frame.palette.text.as_str(), frame.palette.background.as_str()),
        false => (STONE_COLOURS[number], "#221c2e"),
    };
    outline(pen, number, (x, y));
    pen.set_fill_style_str(colour);
    pen.fill();
    pen.set_stroke_style_str(ink);
    pen.stroke();
    pen.set_fill_style_str(ink);
    pen.set_font("bold 5px system-ui, sans-serif");
    pen.set_text_align("center");
    let _ = pen.fill_text(&(number + 1).to_string(), x, y + 1.8);
}

fn outline(pen: &Pen, number: usize, (x, y): (f64, f64)) {
    let reach = 7.0 + 2.4 * number as f64;
    pen.set_line_width(0.8);
    pen.begin_path();
    let _ = pen.ellipse(x, y, reach, THICKNESS / 2.0, 0.0, 0.0, std::f64::consts::TAU);
}

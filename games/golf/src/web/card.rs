//! The score card, as it is on paper: a ring for under par, and a box for over.

use crate::garden;
use crate::paint::Paint;
use crate::pen::{Pen, write};
use curbcut_golf::Card;
use curbcut_sketch::Shape;
use glam::Vec2;

const HOLES_ACROSS: usize = 9;
const WIDTH: f32 = 11.6;
/// The width of the rows' names, and of the total.
const NAMES: f32 = 1.5;
const TOTAL: f32 = 1.35;
const CELL: f32 = (WIDTH - NAMES - TOTAL) / HOLES_ACROSS as f32;
const HEADING: f32 = 1.1;

pub fn draw(pen: &Pen<'_>, card: &Card<'_>) {
    let (corner, size) = pen.bounds();
    let halves = card.holes.len().div_ceil(HOLES_ACROSS);
    let row = if halves == 1 { 1.0 } else { 0.9 };
    let height = HEADING + 3.0 * row * halves as f32;
    let origin = corner + (size - Vec2::new(WIDTH, height)) * 0.5;
    let paper = Shape::new().rectangle(origin, Vec2::new(WIDTH, height), 0.2);
    pen.in_tiles().fill(&garden::frame(pen), Paint::Shadow);
    pen.shifted(0.1, 0.18).fill(&paper, Paint::Shadow).in_tiles().fill(&paper, Paint::Paper);
    let band = Shape::new().rounded(origin, Vec2::new(WIDTH, HEADING), [0.2, 0.0, 0.0, 0.2]);
    pen.fill(&band, Paint::PaperBand).outline(&paper, Paint::Rule, 0.04);
    write(
        pen,
        &card.name,
        origin + Vec2::new(WIDTH, HEADING) * 0.5,
        0.66,
        WIDTH - 1.0,
        Paint::White,
    );
    for half in 0..halves {
        nine(
            pen,
            card,
            half * HOLES_ACROSS,
            origin + Vec2::new(0.0, HEADING + 3.0 * row * half as f32),
            row,
        );
    }
}

/// The three rows for the holes from `first` on. Their totals run from the first hole of all.
fn nine(pen: &Pen<'_>, card: &Card<'_>, first: usize, origin: Vec2, row: f32) {
    let at = |x: f32, rows: f32| origin + Vec2::new(x, rows * row);
    let mut rules = Shape::new();
    for rows in [0.0, 1.0, 2.0] {
        rules = rules.line(&[at(0.0, rows), at(WIDTH, rows)]);
    }
    for x in (0..=HOLES_ACROSS).map(|column| NAMES + CELL * column as f32) {
        rules = rules.line(&[at(x, 0.0), at(x, 3.0)]);
    }
    pen.outline(&rules, Paint::Rule, 0.02);
    let column = |x: f32, room: f32, texts: [String; 3]| {
        for (text, rows) in texts.iter().zip([0.5, 1.5, 2.5]) {
            write(pen, text, at(x, rows), 0.52, room - 0.2, Paint::Writing);
        }
    };
    column(NAMES / 2.0, NAMES, card.rows.clone());
    let (end, mut par_so_far) = (card.holes.len().min(first + HOLES_ACROSS), 0);
    for (index, hole) in card.holes[..end].iter().enumerate() {
        let (par, score) = (hole.par.unwrap_or_default(), card.scores.get(index).copied());
        par_so_far += par;
        let Some(place) = index.checked_sub(first) else { continue };
        let x = NAMES + CELL * (place as f32 + 0.5);
        let written = score.map(|score| score.to_string()).unwrap_or_default();
        column(x, CELL, [(index + 1).to_string(), par.to_string(), written]);
        let (middle, half) = (at(x, 2.5), Vec2::new(0.34, 0.34));
        match score {
            Some(score) if score < par => {
                pen.outline(&Shape::new().circle(middle, 0.37), Paint::Red, 0.06)
            }
            Some(score) if score > par => pen.outline(
                &Shape::new().rectangle(middle - half, half * 2.0, 0.0),
                Paint::Writing,
                0.04,
            ),
            _ => pen,
        };
    }
    let total: u32 = card.scores.iter().take(end).sum();
    let total = if card.scores.len() > first { total.to_string() } else { String::new() };
    column(WIDTH - TOTAL / 2.0, TOTAL, [card.total.clone(), par_so_far.to_string(), total]);
}

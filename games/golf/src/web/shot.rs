//! What moves in play: the ball, the putter, the coming path and the gauge.

use crate::art;
use crate::paint::Paint;
use crate::pen::Pen;
use curbcut_golf::{BALL_RADIUS, Ending, GAUGE, Layout, Play, compass};
use curbcut_sketch::Shape;
use glam::Vec2;

const DOT_SPACING: f32 = 0.3;

pub fn draw(pen: &Pen<'_>, play: &Play<'_>) {
    pen.in_tiles();
    for &angle in &play.lines {
        let way = compass::heading(angle);
        let spoke = Shape::new().line(&[play.ball + way * 0.5, play.ball + way * 0.85]);
        pen.outline(&spoke, Paint::Chevron, 0.05);
    }
    path(pen, play);
    if let Some(angle) = play.angle {
        let power = play.gauge.as_ref().map_or(0.0, |(power, _)| *power);
        if play.is_pulled {
            band(pen, play.ball, angle, power);
        }
        putter(pen, play.ball, angle, power * if play.is_pulled { 0.014 } else { 0.005 });
    }
    // The flag is lifted for a ball that is near, and so never hides it.
    let is_near = (play.ball - play.layout.cup()).length() < 1.3;
    if !is_near || play.ending.is_some_and(|(ending, _)| ending == Ending::Holed) {
        flag(pen, play.layout);
    }
    ball(pen, play);
    if let Some((power, marks)) = &play.gauge {
        gauge(pen, *power, marks);
    }
}

pub fn flag(pen: &Pen<'_>, layout: &Layout) {
    pen.sketch_around(art::FLAG, layout.cup(), 1.0);
}

/// With a dark edge, to show on turf, sand and water alike.
fn outlined(pen: &Pen<'_>, shape: &Shape, paint: Paint, width: f32) {
    let width = width.max(pen.tiles(2.0));
    pen.outline(shape, Paint::Ink, width + pen.tiles(2.5)).outline(shape, paint, width);
}

fn path(pen: &Pen<'_>, play: &Play<'_>) {
    let (mut dots, mut until_dot) = (Shape::new(), 1.5 * DOT_SPACING);
    for &[from, to] in play.path.iter().flat_map(|stretch| stretch.array_windows()) {
        let length = (to - from).length();
        while until_dot < length {
            dots = dots.circle(from + (to - from) * (until_dot / length), pen.tiles(1.6).max(0.05));
            until_dot += DOT_SPACING;
        }
        until_dot -= length;
    }
    pen.outline(&dots, Paint::Ink, pen.tiles(2.0)).fill(&dots, Paint::Highlight);
    let Some(&end) = play.path.last().and_then(|stretch| stretch.last()) else { return };
    let mark = match play.outcome {
        None => return,
        Some(Ending::Stopped) => Shape::new().circle(end, BALL_RADIUS),
        Some(Ending::Holed) => Shape::new().circle(play.layout.cup(), 0.42),
        Some(Ending::Sunk) => [Vec2::new(0.2, 0.2), Vec2::new(0.2, -0.2)]
            .into_iter()
            .fold(Shape::new(), |cross, arm| cross.line(&[end - arm, end + arm])),
    };
    outlined(pen, &mark, Paint::Highlight, 0.06);
}

/// A wedge behind the ball, and an arrow ahead that shows even where a finger hides the rest.
fn band(pen: &Pen<'_>, ball: Vec2, angle: f32, power: f32) {
    let (ahead, aside) = (compass::heading(angle), compass::heading(angle + 90.0));
    let (back, tip) = (ball - ahead * (0.3 + power * 0.014), ball + ahead * (0.6 + power * 0.01));
    let wedge = Shape::new().line(&[ball, back + aside * 0.2, back - aside * 0.2]);
    pen.faded(0.6, || _ = pen.fill(&wedge, Paint::Highlight));
    let barbs = [tip - (ahead - aside) * 0.22, tip, tip - (ahead + aside) * 0.22];
    outlined(pen, &Shape::new().line(&[ball, tip]).line(&barbs), Paint::White, 0.08);
}

fn putter(pen: &Pen<'_>, ball: Vec2, angle: f32, drawn_back: f32) {
    let (ahead, aside) = (compass::heading(angle), compass::heading(angle + 90.0));
    let head = ball - ahead * (0.3 + drawn_back);
    let (heel, hands) = (head - aside * 0.2, head - aside * 1.15 - ahead * 0.12);
    let (blade, shaft) =
        (Shape::new().line(&[heel, head + aside * 0.2]), Shape::new().line(&[heel, hands]));
    pen.shifted(0.05, 0.08).outline(&blade, Paint::Shadow, 0.16).outline(
        &shaft,
        Paint::Shadow,
        0.07,
    );
    outlined(pen.in_tiles(), &shaft, Paint::Steel, 0.03);
    outlined(pen, &Shape::new().line(&[hands, hands + (heel - hands) * 0.3]), Paint::Red, 0.08);
    outlined(pen, &blade, Paint::Steel, 0.12);
}

fn ball(pen: &Pen<'_>, play: &Play<'_>) {
    let size = 2.0 * BALL_RADIUS.max(pen.tiles(5.0));
    let is_still = pen.frame.reduced_motion;
    match play.ending {
        None | Some((Ending::Stopped, _)) => pen.sketch_around(art::BALL, play.ball, size),
        Some((Ending::Holed, settled)) => {
            let fallen = if is_still { 1.0 } else { (settled * 3.0).min(1.0) };
            let at = play.ball + (play.layout.cup() - play.ball) * fallen;
            pen.sketch_around(art::BALL, at, size * (1.0 - 0.35 * fallen));
            rings(pen, play.layout.cup(), settled, Paint::Highlight);
        }
        Some((Ending::Sunk, settled)) => rings(pen, play.ball, settled, Paint::White),
    }
}

fn rings(pen: &Pen<'_>, centre: Vec2, settled: f32, paint: Paint) {
    let spread = if pen.frame.reduced_motion { 0.4 } else { settled };
    let rings = Shape::new().circle(centre, 0.3 + 0.6 * spread).circle(centre, 0.1 + 0.4 * spread);
    pen.faded(1.2 - spread, || _ = pen.outline(&rings, paint, 0.06));
}

fn gauge(pen: &Pen<'_>, power: f32, marks: &[f32]) {
    let [empty, full] = GAUGE;
    let at = |percent: f32, aside: f32| empty.lerp(full, percent / 100.0) + Vec2::X * aside;
    let case =
        Shape::new().rectangle(at(104.0, -0.36), Vec2::new(0.72, (empty.y - full.y) * 1.08), 0.3);
    pen.fill(&case, Paint::Ink).outline(&case, Paint::Timber, 0.07);
    // A wedge, so that more power is wider as well as higher.
    let wedge = |top: f32| {
        let half = 0.06 + 0.18 * top / 100.0;
        Shape::new().line(&[at(0.0, -0.06), at(top, -half), at(top, half), at(0.0, 0.06)])
    };
    pen.fill(&wedge(100.0), Paint::Mat).fill(&wedge(power), Paint::Highlight);
    for &mark in marks {
        pen.outline(&Shape::new().line(&[at(mark, -0.26), at(mark, 0.26)]), Paint::White, 0.035);
    }
    outlined(pen, &Shape::new().line(&[at(power, -0.44), at(power, 0.44)]), Paint::Highlight, 0.13);
}

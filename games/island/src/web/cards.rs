//! The goal and the small map, which lie over the top corners.

use crate::chart::Chart;
use crate::paint::Paint;
use crate::pen::{Pen, Stamps};
use crate::point::point_of;
use crate::signs::{self, Patch};
use curbcut::Catalogue;
use curbcut::map::Spot;
use curbcut_island::{Goal, Scene, World};
use curbcut_sketch::{View, blank, snap, spare_canvas};
use web_sys::HtmlCanvasElement;

/// All in CSS pixels.
const MARGIN: f64 = 8.0;
const RADIUS: f64 = 10.0;
/// The least width and height of a frame that has room for more than a line about the goal.
const ROOMY: (f32, f32) = (560.0, 380.0);
/// The goal is left out where it would hide more than this share of the frame's height.
const MOST_HIDDEN: f64 = 0.22;
/// The size of the goal's number, as a share of its text's.
const SMALL_TYPE: f64 = 0.75;

#[derive(Default)]
pub struct Cards {
    /// It holds for one world and one set of colours.
    minimap: Option<HtmlCanvasElement>,
}

impl Cards {
    pub fn draw(&mut self, pen: &Pen<'_>, scene: Scene<'_>, chart: &Chart, cursor: Spot) {
        let is_roomy = pen.frame.width >= ROOMY.0 && pen.frame.height >= ROOMY.1;
        let minimap = pen.frame.board.and_then(|board| board.minimap).map(|it| {
            let [x, y, width, height] =
                [it.x, it.y, it.width, it.height].map(|length| snap(pen.pixels(length.into())));
            Patch { x, y, width, height }
        });
        if let Some(goal) = scene.world.goal() {
            let edge = minimap.map_or(pen.view.width, |minimap| minimap.x);
            draw_goal(pen, &goal, scene.words, cursor, edge, is_roomy);
        }
        if let Some(card) = minimap {
            self.draw_minimap(pen, scene.world, chart, cursor, card);
        }
    }

    fn draw_minimap(
        &mut self,
        pen: &Pen<'_>,
        world: &World,
        chart: &Chart,
        cursor: Spot,
        card: Patch,
    ) -> Option<()> {
        let side = card.width;
        let tile = side / f64::from(world.tiles().width());
        let small = View { left: 0.0, top: 0.0, tile, width: side, height: side };
        if self.minimap.as_ref().is_none_or(|drawn| f64::from(drawn.width()) != side) {
            let canvas = spare_canvas(pen.frame)?;
            let (context, stamps) = (blank(&canvas, side, side)?, &Stamps::default());
            chart.draw(&Pen { context, frame: pen.frame, view: small, stamps });
            self.minimap = Some(canvas);
        }
        let (minimap, view) = (self.minimap.as_ref()?, pen.view);
        let shrunk = |x: f64, y: f64, width: f64, height: f64| Patch {
            x: card.x + x * tile,
            y: card.y + y * tile,
            width: width * tile,
            height: height * tile,
        };
        let [x, y, width, height] =
            [-view.left, -view.top, view.width, view.height].map(|pixels| pixels / view.tile);
        let seen = shrunk(x, y, width, height).rounded(pen.pixels(2.0));
        let dot = point_of(cursor);
        let dot = shrunk(dot.x - 1.0, dot.y - 1.0, 3.0, 3.0).rounded(side);
        let edge = card.rounded(pen.pixels(RADIUS));
        pen.in_pixels();
        pen.stroke(&edge, Paint::Page, pen.pixels(6.0));
        pen.within(&edge, || {
            pen.copy(minimap, card.x, card.y);
            for (path, paint) in [(&seen, Paint::Text), (&dot, Paint::Highlight)] {
                pen.stroke(path, Paint::Page, pen.pixels(3.0));
                pen.stroke(path, paint, pen.pixels(1.5));
            }
            pen.fill(&dot, Paint::Highlight);
        });
        Some(())
    }
}

/// It keeps to the left of `edge`.
fn draw_goal(
    pen: &Pen<'_>,
    goal: &Goal,
    words: &Catalogue,
    cursor: Spot,
    edge: f64,
    is_roomy: bool,
) {
    let size = if is_roomy { 16.0 } else { 13.0 };
    signs::set_type(pen, size);
    let (line, margin) = (signs::leading(pen), pen.pixels(MARGIN));
    let (inset, heading) = if is_roomy { (line * 0.6, line * 0.85) } else { (line * 0.45, 0.0) };
    let room = edge - 2.0 * (margin + inset);
    let (text, stage) = (goal.text(words), goal.stage(words));
    let longest = signs::measure(pen, &text).max(signs::measure(pen, &stage) * SMALL_TYPE);
    let width = longest.max(line * 6.0).min(room);
    let height = heading + line * 1.3 + inset * 1.8;
    if height > pen.view.height * MOST_HIDDEN {
        return;
    }
    let card = place(pen, margin, width + 2.0 * inset, height, cursor);

    signs::card(pen, card, pen.pixels(RADIUS));
    let (x, y) = (card.x + inset, card.y + inset * 0.8);
    signs::write(pen, &text, x, y + heading + line * 0.45, width);
    let track = Patch { x, y: y + heading + line * 1.1, width, height: line * 0.26 };
    signs::bar(pen, track, goal.progress.into());
    if is_roomy {
        signs::set_type(pen, size * SMALL_TYPE);
        signs::write(pen, &stage, x, y + line * 0.35, width);
    }
}

/// At the top, unless the cursor is there.
fn place(pen: &Pen<'_>, x: f64, width: f64, height: f64, cursor: Spot) -> Patch {
    let card = Patch { x, y: snap(pen.pixels(MARGIN)), width, height };
    // A glide can carry the cursor under a card for a moment, which must not make it jump.
    let is_at_edge = pen.view.top > -pen.view.tile;
    match is_at_edge && card.touches(Patch::of(pen, point_of(cursor), 1.0, 1.0)) {
        true => Patch { y: snap(pen.view.height - height - card.y), ..card },
        false => card,
    }
}

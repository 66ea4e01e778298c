//! Draws each frame, and keeps what can be used again in the next.

use crate::animation::Pose;
use crate::art::marks;
use crate::grid::{covered, fitted, point_of};
use crate::hint::Hint;
use crate::sprite::{Pen, Stamps};
use crate::{pieces, scenery};
use curbcut::{Direction, Millis};
use curbcut_sketch::{View, blank, context_of, spare_canvas};
use curbcut_sokoban::{Level, Round, Scene, Sokoban};
use curbcut_web::{Drawn, Frame, Palette};
use web_sys::HtmlCanvasElement;

/// The picture beside the menus, which is a small level.
const VIGNETTE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/vignette.pack"));

#[derive(Default)]
pub struct Painter {
    canvases: Canvases,
    turn: Turn,
    hint: Hint,
}

/// The last turn that was seen.
#[derive(Default)]
struct Turn {
    changes: u32,
    began: Millis,
    facing: Option<Direction>,
    scrolled: bool,
}

/// Pictures that are kept, and what they were drawn for.
#[derive(Default)]
struct Canvases {
    stamps: Stamps,
    scenery: Option<HtmlCanvasElement>,
    lamplight: Option<HtmlCanvasElement>,
    level: Option<Level>,
    view: View,
    palette: Palette,
    high_contrast: bool,
}

impl Painter {
    pub fn draw(&mut self, game: &Sokoban, frame: &Frame<'_>) -> Drawn {
        if let Some(context) = context_of(frame.canvas) {
            _ = context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
            context.clear_rect(0.0, 0.0, frame.canvas.width().into(), frame.canvas.height().into());
        }
        let drawn = match game.scene(frame.highlight) {
            Scene::Round(round) => self.draw_round(game, round, frame),
            Scene::Preview(level) => self.draw_still(level.clone(), Direction::Down, frame),
            Scene::Title => {
                vignette().and_then(|level| self.draw_still(level, Direction::Right, frame))
            }
        };
        drawn.unwrap_or(Drawn::Still)
    }

    fn draw_round(&mut self, game: &Sokoban, round: &Round, frame: &Frame<'_>) -> Option<Drawn> {
        let (view, turn) = (View::placed(frame)?, &mut self.turn);
        if turn.changes != game.changes() {
            // An undo has no direction, and the keeper should not spin round for it.
            let facing = round.motion().facing.or(turn.facing.filter(|_| round.moves() > 0));
            let scrolled = view != self.canvases.view;
            *turn = Turn { changes: game.changes(), began: frame.time, facing, scrolled };
        }
        let elapsed = match frame.reduced_motion {
            true => f64::INFINITY,
            false => frame.time.saturating_sub(turn.began) as f64,
        };
        let pose = Pose::new(round, turn.facing.unwrap_or(Direction::Down), elapsed, turn.scrolled);

        let pen = self.canvases.draw_scenery(round.level(), view, &pose, frame)?;
        pieces::draw(&pen, round, &pose);
        pieces::draw_out_of_view(&pen, round);
        if game.warns() && pose.slid >= 1.0 {
            round.stuck_boxes().for_each(|cell| pen.stamp(marks::WARNING, point_of(cell)));
        }
        if let Some(id) = frame.highlight.filter(|_| pose.slid >= 1.0) {
            self.hint.update(round, game.changes(), id);
            self.hint.draw(&pen, game.warns());
        }
        Some(if pose.is_moving() { Drawn::Moving } else { Drawn::Still })
    }

    fn draw_still(&mut self, level: Level, facing: Direction, frame: &Frame<'_>) -> Option<Drawn> {
        let (view, round) = (fitted(frame, &level)?, Round::new(level));
        let pose = Pose::new(&round, facing, f64::INFINITY, false);
        let pen = self.canvases.draw_scenery(round.level(), view, &pose, frame)?;
        pieces::draw(&pen, &round, &pose);
        Some(Drawn::Still)
    }
}

impl Canvases {
    /// Returns the pen to go on with.
    fn draw_scenery<'a>(
        &'a mut self,
        level: &Level,
        view: View,
        pose: &Pose,
        frame: &'a Frame<'a>,
    ) -> Option<Pen<'a>> {
        if view.tile < 1.0 || view.width * view.height == 0.0 {
            return None;
        }
        let recoloured =
            self.palette != *frame.palette || self.high_contrast != frame.high_contrast;
        if recoloured || self.view.tile != view.tile {
            self.stamps.clear();
            self.lamplight = pieces::lamplight(frame, view.tile).filter(|_| !frame.high_contrast);
            (self.palette, self.high_contrast) = (frame.palette.clone(), frame.high_contrast);
        }
        let canvas = self.scenery.take().or_else(|| spare_canvas(frame))?;
        let (canvas, stamps) = (self.scenery.insert(canvas), &self.stamps);
        if recoloured || self.view != view || self.level.as_ref() != Some(level) {
            let context = blank(canvas, view.width, view.height)?;
            scenery::draw(&Pen { context, frame, view, stamps }, level)?;
            (self.view, self.level) = (view, Some(level.clone()));
        }
        let context = context_of(frame.canvas)?;
        let [x, y, width, height] = covered(view, level);
        _ = context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            canvas, x, y, width, height, x, y, width, height,
        );
        let pen = Pen { context, frame, view, stamps };
        if let Some(light) = &self.lamplight {
            pieces::draw_lamplight(&pen, light, pose);
        }
        Some(pen)
    }
}

fn vignette() -> Option<Level> {
    curbcut_sokoban_levels::unpack(VIGNETTE).ok()?.levels.pop()
}

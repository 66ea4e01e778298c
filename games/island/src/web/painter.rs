//! Draws each frame, and keeps what can be used again in the next.

use crate::cards::Cards;
use crate::chart::Chart;
use crate::ground::Ground;
use crate::motion::Motion;
use crate::pen::{Pen, Stamps, is_close};
use crate::placing::{self, Sites};
use crate::{picture, things, workers};
use curbcut_island::{Scene, World};
use curbcut_sketch::{View, context_of};
use curbcut_web::{Drawn, Frame, Palette};

/// In play no tile is smaller, in CSS pixels. Go To's are, and its frames need the whole map.
const PLAYING_TILE: f32 = 44.0;

#[derive(Default)]
pub struct Painter {
    /// With the seed of the world that it shows.
    chart: Option<(u32, Chart)>,
    /// What the stamps and the ground were drawn for.
    look: Look,
    stamps: Stamps,
    ground: Ground,
    cards: Cards,
    sites: Sites,
    motion: Motion,
}

#[derive(Default, PartialEq)]
struct Look {
    tile: f64,
    scale: f32,
    palette: Palette,
    high_contrast: bool,
}

impl Painter {
    pub fn draw(&mut self, scene: Scene<'_>, frame: &Frame<'_>) -> Drawn {
        match self.draw_world(scene, frame) {
            Some(true) if !frame.reduced_motion => Drawn::Moving,
            _ => Drawn::Still,
        }
    }

    /// Returns whether anything in view is moving.
    fn draw_world(&mut self, scene: Scene<'_>, frame: &Frame<'_>) -> Option<bool> {
        let world = scene.world;
        let context = context_of(frame.canvas)?;
        let Some(view) = View::placed(frame).or_else(|| picture::view(frame, world)) else {
            frame.canvas.set_width(frame.canvas.width());
            return None;
        };
        self.forget_what_is_stale(world, view, frame)?;
        self.motion.follow(world, frame.time, frame.reduced_motion);

        let (_, chart) = self.chart.as_ref()?;
        let pen = &Pen { context, frame, view, stamps: &self.stamps };
        self.ground.draw(pen, chart);
        self.sites.draw(pen, world);
        let is_lively = things::draw(pen, world, &self.motion);
        let Some((cursor, board)) = frame.cursor.zip(frame.board) else {
            picture::decorate(pen, world, scene.words);
            return Some(false);
        };
        placing::draw_ghost(pen, world, cursor);
        let has_gains = is_close(pen) && workers::draw_gains(pen, &self.motion);
        if board.tile >= PLAYING_TILE {
            self.cards.draw(pen, scene, chart, cursor.spot);
        }
        Some(has_gains || is_lively && self.motion.is_running())
    }

    fn forget_what_is_stale(&mut self, world: &World, view: View, frame: &Frame<'_>) -> Option<()> {
        if self.chart.as_ref().is_none_or(|(seed, _)| *seed != world.seed()) {
            let chart = Some((world.seed(), Chart::new(world.tiles(), frame)?));
            *self = Self { chart, ..Self::default() };
        }
        let Frame { scale, high_contrast, .. } = *frame;
        let look = Look { tile: view.tile, scale, palette: frame.palette.clone(), high_contrast };
        if self.look != look {
            self.stamps.clear();
            self.ground.clear();
            (self.look, self.cards) = (look, Cards::default());
        }
        Some(())
    }
}

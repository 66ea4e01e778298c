//! Decides, on each call from the host, whether there is anything new to draw.

use crate::art::{self, Set};
use crate::canvas;
use crate::director::Director;
use crate::gl::{Gl, Renderer};
use crate::lighting::{Lighting, Swarm};
use crate::motion::Stance;
use crate::pace::Pace;
use crate::picture::{Picture, View};
use curbcut::{Choice, Millis};
use curbcut_adventure::sets::{ASPECT, Mark, POSTER};
use curbcut_adventure::{Adventure, Move, Scene};
use curbcut_adventure_story::beats;
use curbcut_web::{Drawn, Frame, Palette};
use glam::{Mat4, Vec2, Vec3, Vec4};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

/// Idle animation starts again after this long, before its seconds grow too coarse for an `f32`.
const IDLE_LOOP: Millis = 3_600_000;

#[derive(Default)]
pub struct Painter {
    gl: Option<Gl>,
    /// The context may be lost and restored between two frames, so asking it is not enough.
    was_lost: Rc<Cell<bool>>,
    studio: Option<Studio>,
}

impl Painter {
    pub fn draw(&mut self, game: &Adventure, frame: &Frame<'_>) -> Drawn {
        self.try_to_draw(&or_poster(game.scene()), frame).unwrap_or(Drawn::Failed)
    }

    fn try_to_draw(&mut self, scene: &Scene<'_>, frame: &Frame<'_>) -> Option<Drawn> {
        if self.gl.is_none() {
            self.gl = Some(canvas::context(frame.canvas)?);
            let was_lost = Rc::clone(&self.was_lost);
            let note = Closure::<dyn Fn()>::new(move || was_lost.set(true)).into_js_value();
            frame
                .canvas
                .add_event_listener_with_callback("webglcontextlost", note.unchecked_ref())
                .ok()?;
        }
        if self.was_lost.take() {
            self.studio = None;
        }
        let gl = self.gl.as_ref().filter(|gl| !gl.is_context_lost())?;
        if self.studio.is_none() {
            self.studio = Some(Studio::new(gl, scene)?);
        }
        self.studio.as_mut()?.draw(gl, scene, frame)
    }
}

/// What a frame was drawn from, other than the time.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    view: View,
    ines: Stance,
    exposure: f32,
    spot: Option<Vec4>,
    inks: Option<[Vec3; 4]>,
    size: [i32; 2],
    is_draft: bool,
}

/// Everything that goes with one context.
struct Studio {
    renderer: Renderer,
    pace: Pace,
    director: Director,
    /// The chapter that the set was built for, and which beats had happened.
    built: Option<(usize, Vec<bool>)>,
    lighting: Lighting,
    swarms: Vec<Swarm>,
    inks: Option<(Palette, [Vec3; 4])>,
    shown: Option<Shown>,
}

impl Studio {
    fn new(gl: &Gl, scene: &Scene<'_>) -> Option<Self> {
        Some(Self {
            renderer: Renderer::new(gl)?,
            pace: Pace::default(),
            director: Director::cut_to(scene, ASPECT, Lighting::NIGHT),
            built: None,
            lighting: Lighting::NIGHT,
            swarms: Vec::new(),
            inks: None,
            shown: None,
        })
    }

    /// Builds the set again whenever the story has moved on.
    fn dress(&mut self, scene: &Scene<'_>, aspect: f32, now: Millis) {
        let moment = (scene.chapter, beats().map(|beat| scene.progress.has(beat.id)).collect());
        if self.built.as_ref() == Some(&moment) {
            return;
        }
        let Set { model, lighting, swarms } = art::build(scene.chapter, scene.progress);
        self.renderer.load(model);
        (self.lighting, self.swarms, self.shown) = (lighting, swarms, None);
        let earlier = self.built.replace(moment).map(|(chapter, _)| chapter);
        if earlier != Some(scene.chapter) {
            self.director = Director::cut_to(scene, aspect, lighting);
            if earlier.is_some() {
                self.director.fade_in(now);
            }
        }
    }

    fn inks(&mut self, frame: &Frame<'_>) -> [Vec3; 4] {
        self.inks.take_if(|(palette, _)| palette != frame.palette);
        let resolve = || (frame.palette.clone(), canvas::inks(frame.canvas, frame.palette));
        self.inks.get_or_insert_with(resolve).1
    }

    fn draw(&mut self, gl: &Gl, scene: &Scene<'_>, frame: &Frame<'_>) -> Option<Drawn> {
        let (now, aspect) = (frame.time, frame.width / frame.height);
        self.pace.poll(gl, now);
        self.dress(scene, aspect, now);
        match frame.reduced_motion {
            true => self.director = Director::cut_to(scene, aspect, self.lighting),
            false => self.director.follow(scene, aspect, self.lighting, now),
        }
        let is_moving = self.director.is_moving(now);
        let idles = !frame.reduced_motion && !frame.high_contrast;

        let (size, was_cleared) = canvas::fit(frame);
        let view = self.director.view(now, aspect);
        let last = self.shown.filter(|last| !was_cleared && last.size == size);
        let wanted = Shown {
            view,
            ines: self.director.ines(now),
            exposure: self.director.exposure(now),
            spot: lifted(scene, frame).map(|mark| spot(mark, view.matrix)),
            inks: frame.high_contrast.then(|| self.inks(frame)),
            size,
            is_draft: idles && self.director.is_view_changing(now) && self.pace.is_slow(),
        };
        let is_due = match last {
            None => true,
            // Frames that queue up would make the picture lag behind the game.
            Some(_) if is_moving => !self.pace.is_busy(),
            // The host may have cleared the canvas, and without idle frames nothing would mend that.
            Some(last) => last != wanted || !idles || self.pace.is_idle_frame_due(now),
        };
        if is_due {
            let Shown { ines, exposure, spot, inks, is_draft, .. } = wanted;
            let seconds = if idles { (now % IDLE_LOOP) as f32 / 1000.0 } else { 0.0 };
            let (swarms, css_pixel) = (&self.swarms[..], size[0] as f32 / frame.width);
            let picture = Picture {
                view,
                ines,
                swarms,
                seconds,
                exposure,
                spot,
                inks,
                size,
                css_pixel,
                is_draft,
            };
            let effort = self.renderer.draw(&picture)?;
            self.pace.sent(gl, now, effort);
            self.shown = Some(wanted);
        }
        frame.pose(self.shown?.view.matrix.to_cols_array());
        if is_moving || idles {
            return Some(Drawn::Moving);
        }
        self.pace.rest(gl);
        Some(Drawn::Still)
    }
}

/// Beside the main menu, the halt stands in for the story, which begins in the dark.
fn or_poster(scene: Scene<'_>) -> Scene<'_> {
    let poster = Scene {
        chapter: 1,
        shot: &POSTER,
        position: POSTER.start,
        walk: None,
        attending: Some("tower"),
        ..scene
    };
    if scene.is_title { poster } else { scene }
}

/// The thing under the pointer, or else the highlighted one.
fn lifted(scene: &Scene<'_>, frame: &Frame<'_>) -> Option<&'static Mark> {
    match (scene.hovered, frame.highlight.and_then(Move::from_id)) {
        (Some(id), _) => scene.shot.mark(id),
        (None, Some(Move::Thing(id))) => scene.shot.mark(&id),
        _ => None,
    }
}

/// A patch of the frame that covers a mark with room to spare.
fn spot(mark: &Mark, matrix: Mat4) -> Vec4 {
    let seen = |point| matrix.project_point3(point).truncate() * 0.5 + 0.5;
    let middle = seen(mark.centre);
    let reach = |axis: Vec3| (seen(mark.centre + axis * (mark.size * 0.6 + 0.25)) - middle).abs();
    let radii: Vec2 = Vec3::AXES.map(reach).into_iter().sum();
    Vec4::new(middle.x, middle.y, radii.x, radii.y)
}

//! Fits the shell to its window before it is drawn: measures drafts, as the engine's `Fit` says.

use super::draft::Draft;
use super::drawn::Drawn;
use super::piece::Part;
use super::theme::Theme;
use super::type_set::Shrunk;
use super::{Canvas, Scene, measure};
use crate::host;
use crate::output::Shown;
use bevy::prelude::*;
use curbcut::host::{Fit, Input, Step};

/// A long caption or line of dialogue shrinks no further than this, in pixels.
const SMALLEST_PROSE: f32 = 14.0;
/// Far more than a fit takes. It is there so that a frame always ends.
const MOST_DRAFTS: usize = 200;

/// What fitting has decided.
#[derive(Default)]
pub struct Layout {
    pub fit: Fit,
    pub shrunk: Shrunk,
    /// The greatest heights that parts have had on this screen, so that its world holds still.
    steady: Vec<(Part, f32)>,
    /// The height of the panel's whole text, and how much of it is seen at once. `None` in a draft.
    pub text: Option<(f32, f32)>,
    /// The height that the panel leaves unused, into which its pictures may grow.
    pub spare: f32,
}

impl Layout {
    pub fn steady(&self, part: Part) -> f32 {
        self.steady.iter().find(|(each, _)| *each == part).map_or(0.0, |(_, height)| *height)
    }
}

#[derive(Resource, Default)]
pub struct Fitter {
    draft: Draft,
    layout: Layout,
    canvas: Option<Canvas>,
    /// The revision of what is shown that the layout is for.
    fitted: Option<u64>,
    /// A long caption that room was given up for, which is taken back when that goes.
    lent_to: Option<String>,
    /// Whether the engine has been asked for a button that shows more of the text.
    has_more_text: bool,
}

impl Fitter {
    /// `None` while the engine waits for the game, and so cannot rearrange a list.
    pub(super) fn fit(&mut self, world: &mut World, canvas: &Canvas) -> Option<&Layout> {
        if self.canvas.as_ref() != Some(canvas) {
            (self.canvas, self.fitted) = (Some(canvas.clone()), None);
            self.restart(world);
        }
        if self.fitted != Some(world.resource::<Shown>().revision) {
            let layout = &mut self.layout;
            (layout.shrunk, layout.text, layout.spare) = default();
            for _ in 0..MOST_DRAFTS {
                if !host::is_settled(world) {
                    return None;
                } else if self.step(world, canvas) {
                    break;
                }
            }
            self.finish(world, canvas);
            self.fitted = Some(world.resource::<Shown>().revision);
        }
        Some(&self.layout)
    }

    fn restart(&mut self, world: &World) {
        let Layout { fit, steady, .. } = &mut self.layout;
        let window = self.canvas.as_ref().map_or(Vec2::ZERO, |canvas| canvas.size);
        fit.follow(&world.resource::<Shown>().view, window.into());
        fit.restart();
        steady.clear();
        self.lent_to = None;
    }

    /// Returns whether there is no more to do.
    fn step(&mut self, world: &mut World, canvas: &Canvas) -> bool {
        let shown = world.resource::<Shown>();
        let is_repaid = self.lent_to.as_ref().is_some_and(|caption| *caption != shown.caption);
        if self.layout.fit.follow(&shown.view, canvas.size.into()) || is_repaid {
            self.restart(world);
        }
        let page = Scene::new(world, canvas, &self.layout).page();
        let page = self.draft.lay_out(page, world, canvas.camera);
        let shown = world.resource::<Shown>();
        let (view, theme) = (&shown.view, Theme::new(&shown.view.look, canvas, &self.layout));
        let measures = measure::page(page, view, &theme);
        let is_caption_long = measure::is_caption_long(page, &theme);
        let Layout { fit, shrunk, steady, .. } = &mut self.layout;
        // A caption shrinks before a button moves or the world grows too small.
        if is_caption_long
            && (fit.is_short_of_room(view, &measures) || measure::is_world_covered(page))
        {
            let caption = page.find(Part::Caption).and_then(|it| it.children().next()?.words());
            if caption.is_some_and(|words| shrunk.by_a_step(words, SMALLEST_PROSE)) {
                return false;
            }
            self.lent_to = Some(shown.caption.clone());
        }
        match fit.step(view, &measures) {
            Step::Redraw => steady.clear(),
            Step::Report(room) => {
                self.has_more_text = room.has_more_text;
                // At the time of the last input, since presses from before now may still be queued.
                host::input(world, 0, Input::Room(room));
            }
            Step::Done => return true,
        }
        false
    }

    /// Shrinks any word that is still too wide, once everything has its place.
    fn finish(&mut self, world: &mut World, canvas: &Canvas) {
        let panel = world.resource::<Shown>().view.panel.as_ref();
        let is_in_parts = self.has_more_text && panel.is_some_and(|panel| panel.can_part_text);
        let layout = &mut self.layout;
        let mut page = self.draft.last();
        while let Some(last) = page
            && shrink(last, is_in_parts, &mut layout.shrunk)
        {
            let next = Scene::new(world, canvas, layout).page();
            page = Some(self.draft.lay_out(next, world, canvas.camera));
        }
        let Some(page) = page else { return };
        let height = |part| page.size_of(part).y;
        let whole = height(Part::Text);
        layout.text = Some((whole, if is_in_parts { height(Part::TextRoom) } else { whole }));
        layout.spare = (height(Part::Scrim) - height(Part::Card) - 2.0).max(0.0);
        layout.steady =
            [Part::Header, Part::Commands, Part::Footer].map(|part| (part, height(part))).into();
    }
}

/// Returns whether anything has shrunk.
fn shrink(page: Drawn, is_in_parts: bool, shrunk: &mut Shrunk) -> bool {
    let mut has_shrunk = false;
    for text in page.all().into_iter().filter(|text| text.has_wide_word()) {
        let share = text.area().width() / text.text_widths().0;
        has_shrunk |= text.words().is_some_and(|words| shrunk.shrink_to(words, share));
    }
    let cut = page.find(Part::Text).filter(|_| !is_in_parts && measure::is_text_cut(page));
    has_shrunk || cut.and_then(Drawn::words).is_some_and(|it| shrunk.by_a_step(it, SMALLEST_PROSE))
}

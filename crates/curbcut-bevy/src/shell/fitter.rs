//! Fits the shell to its window before it is drawn: measures drafts, as the engine's `Fit` says.

use super::draft::Draft;
use super::drawn::Drawn;
use super::piece::Part;
use super::type_set::Shrunk;
use super::{Canvas, Scene, measure};
use crate::host;
use crate::output::Shown;
use bevy::prelude::*;
use curbcut::host::{Fit, Input, Measures, Step};

/// A long caption or line of dialogue shrinks no further than this, in pixels.
const SMALLEST_PROSE: f32 = 14.0;
/// Far more than a fit takes. It is there so that a frame always ends.
const MOST_DRAFTS: usize = 200;

/// How much room the caption may take.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum CaptionRoom {
    /// Only what is kept for it.
    #[default]
    Kept,
    /// Also what the rest of the page can spare.
    Spare,
    /// All that it needs, for which the rest gives way.
    Lent,
}

/// What fitting has decided.
#[derive(Default)]
pub struct Layout {
    pub fit: Fit,
    pub shrunk: Shrunk,
    pub caption: CaptionRoom,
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
        let shown = world.resource::<Shown>();
        let is_new_canvas = self.canvas.replace(canvas.clone()).as_ref() != Some(canvas);
        if self.fitted == Some(shown.revision) && !is_new_canvas {
            return Some(&self.layout);
        }
        let (layout, said) = (&mut self.layout, shown.caption.clone());
        let is_repaid = self.lent_to.as_ref().is_some_and(|caption| *caption != said);
        if layout.fit.follow(&shown.view, canvas.size.into()) || is_new_canvas || is_repaid {
            layout.fit.restart();
            (layout.steady, self.lent_to) = default();
        }
        (layout.shrunk, layout.text, layout.spare, self.fitted) = default();

        if self.lent_to.is_none() {
            self.settle(world, canvas, CaptionRoom::Kept)?;
            self.lent_to = (!self.shrink_caption(world, canvas)).then_some(said);
        }
        if self.lent_to.is_some() {
            self.settle(world, canvas, CaptionRoom::Lent)?;
        }
        self.finish(world, canvas);
        self.fitted = Some(world.resource::<Shown>().revision);
        Some(&self.layout)
    }

    fn redraft(&mut self, world: &mut World, canvas: &Canvas) {
        let page = Scene::new(world, canvas, &self.layout).page();
        self.draft.lay_out(page, world, canvas.camera);
    }

    /// Of the last draft.
    fn measures(&self, world: &World, canvas: &Canvas) -> Measures {
        let Scene { shown, theme, .. } = Scene::new(world, canvas, &self.layout);
        measure::page(self.draft.page(), &shown.view, &theme)
    }

    /// Takes steps until the page fits. `None` if the engine cannot answer yet.
    fn settle(&mut self, world: &mut World, canvas: &Canvas, caption: CaptionRoom) -> Option<()> {
        self.layout.caption = caption;
        for _ in 0..MOST_DRAFTS {
            host::is_settled(world).then_some(())?;
            self.redraft(world, canvas);
            if caption == CaptionRoom::Lent && self.shrink_caption_a_step() {
                continue;
            }
            let measures = self.measures(world, canvas);
            match self.layout.fit.step(&world.resource::<Shown>().view, &measures) {
                Step::Redraw => self.layout.steady.clear(),
                Step::Report(room) => {
                    self.has_more_text = room.has_more_text;
                    // At the time of the last input, since presses from before now may be queued.
                    host::input(world, 0, Input::Room(room));
                }
                Step::Done => break,
            }
        }
        Some(())
    }

    /// A long caption shrinks before a list loses rows or the world grows too small. Returns
    /// whether that was enough.
    fn shrink_caption(&mut self, world: &mut World, canvas: &Canvas) -> bool {
        let room = Scene::new(world, canvas, &self.layout).theme.caption_room();
        while self.draft.page().size_of(Part::Caption).y > room + 1.0 {
            if self.layout.caption == CaptionRoom::Spare {
                let (view, measures) =
                    (&world.resource::<Shown>().view, self.measures(world, canvas));
                if !self.layout.fit.is_short_of_room(view, &measures)
                    && !measure::is_world_covered(self.draft.page())
                {
                    break;
                } else if !self.shrink_caption_a_step() {
                    return false;
                }
            }
            self.layout.caption = CaptionRoom::Spare;
            self.redraft(world, canvas);
        }
        true
    }

    fn shrink_caption_a_step(&mut self) -> bool {
        let caption = self.draft.page().find(Part::Caption);
        let words = caption.and_then(|caption| caption.children().next()?.words());
        words.is_some_and(|words| self.layout.shrunk.by_a_step(words, SMALLEST_PROSE))
    }

    /// Shrinks any word that is still too wide, once everything has its place.
    fn finish(&mut self, world: &mut World, canvas: &Canvas) {
        let panel = world.resource::<Shown>().view.panel.as_ref();
        let is_in_parts = self.has_more_text && panel.is_some_and(|panel| panel.can_part_text);
        while shrink(self.draft.page(), is_in_parts, &mut self.layout.shrunk) {
            self.redraft(world, canvas);
        }
        let (layout, page) = (&mut self.layout, self.draft.page());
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

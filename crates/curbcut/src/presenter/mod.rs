//! The presenter: tells the host what to draw, and only when that has changed.

#[cfg(test)]
mod tests;
mod view;

use crate::context::Context;
use crate::facts::{Keys, Layout};
use crate::map::Cursor;
use crate::mechanics::Marker;
use crate::operation::Page;
use crate::protocol::{Effect, Highlight, View};
use crate::{Button, Device};

/// All that the view is made from.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub context: &'a Context,
    pub layout: Layout<'a>,
    pub keys: Keys<'a>,
    /// The shell's top page.
    pub page: Option<&'a Page>,
    /// Where the pointer was as the top page opened, if that asks to confirm something.
    pub keep_clear_of: Option<(f32, f32)>,
    pub is_picture_lost: bool,
    /// The key of a phrase to show because it cannot be spoken.
    pub prompt: Option<&'static str>,
}

/// What the host draws over the view. Each changes often, so each has a small effect of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overlays {
    pub cursor: Option<Cursor>,
    pub marker: Option<Marker>,
    pub hold: Option<u8>,
    pub countdown: Option<u8>,
    pub lit: Vec<Button>,
}

/// What can change the view while the screen stays laid out as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Variant {
    page: usize,
    /// The hint for A depends on this.
    has_cursor: bool,
    device: Device,
    is_picture_lost: bool,
    prompt: Option<&'static str>,
}

/// What the host was last told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Presenter {
    view: Option<View>,
    /// What that view was made for; `None` if the screen has been laid out again since.
    variant: Option<Variant>,
    /// Its id is empty while nothing is highlighted.
    highlight: Highlight,
    overlays: Overlays,
}

impl Presenter {
    /// The screen has been laid out again, so the view may be out of date.
    pub fn invalidate(&mut self) {
        self.variant = None;
    }

    fn show_overlays(&mut self, new: &Overlays, effects: &mut Vec<Effect>) {
        let old = &self.overlays;
        if new == old {
            return;
        }
        effects.extend((new.cursor != old.cursor).then(|| Effect::Cursor(new.cursor.clone())));
        effects.extend((new.marker != old.marker).then_some(Effect::Marker(new.marker)));
        effects.extend((new.hold != old.hold).then_some(Effect::Hold(new.hold)));
        effects
            .extend((new.countdown != old.countdown).then_some(Effect::Countdown(new.countdown)));
        effects.extend((new.lit != old.lit).then(|| Effect::Lit(new.lit.clone())));
        self.overlays.clone_from(new);
    }

    /// Shows the view and the highlight. Returns the highlight's name if it should be spoken:
    /// because it has moved, or because `wants_label`.
    pub fn show(
        &mut self,
        subject: &Subject<'_>,
        overlays: &Overlays,
        wants_label: bool,
        effects: &mut Vec<Effect>,
    ) -> Option<&str> {
        let is_redrawn = self.redraw(subject, effects);
        let entry = subject.layout.focused().filter(|entry| !entry.is_blank());
        let id = entry.map_or("", |entry| &entry.item.id);
        let has_moved = id != self.highlight.id;
        if has_moved || is_redrawn || wants_label {
            let name = entry.map(|entry| entry.name(&subject.context.words)).unwrap_or_default();
            let (bounds, told) = (entry.and_then(|entry| entry.item.bounds), &mut self.highlight);
            // A new view may have new elements, which need the highlight and the focus again.
            if has_moved || is_redrawn || name != told.name || bounds != told.bounds {
                // A scan comes here at every step, so this keeps the strings' memory.
                id.clone_into(&mut told.id);
                told.name.clone_from(&name);
                told.bounds = bounds;
                effects.push(Effect::Highlight(entry.map(|_| Highlight {
                    id: id.into(),
                    name,
                    bounds,
                })));
            }
        }
        self.show_overlays(overlays, effects);
        entry.filter(|_| has_moved || wants_label).map(|_| self.highlight.name.as_str())
    }

    /// Returns whether anything changed.
    fn redraw(&mut self, subject: &Subject<'_>, effects: &mut Vec<Effect>) -> bool {
        let variant = Variant {
            page: subject.layout.page,
            has_cursor: subject.is_a_the_cursors(),
            device: subject.keys.device,
            is_picture_lost: subject.is_picture_lost,
            prompt: subject.prompt,
        };
        if self.variant.replace(variant) == Some(variant) {
            return false;
        }
        let view = subject.view();
        let has_changed = self.view.as_ref() != Some(&view);
        if has_changed {
            effects.push(Effect::Show(Box::new(view.clone())));
            self.view = Some(view);
        }
        has_changed
    }
}

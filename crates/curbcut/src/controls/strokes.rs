//! Gathers keys that arrive together, since some switch interfaces type several for one press.

use super::{Down, Source};
use crate::Millis;
use crate::facts::Stroke;

/// A key that comes this soon after the last key event was typed by the same machine.
const TOGETHER: Millis = 50;
/// No interface sends more, so this only bounds what a flood of keys can cost.
const MOST_KEYS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Strokes {
    /// What has gone down since the last pause, in order.
    downs: Vec<Down>,
    /// When it is too late for another key to join them.
    ends: Millis,
    /// Whether somebody wants the stroke once it is whole.
    is_awaited: bool,
}

impl Strokes {
    /// Whether this belongs to the stroke that is under way.
    pub fn is_continued_by(&self, now: Millis, source: &Source) -> bool {
        let joins = |first: &Down| {
            first.source == *source
                || matches!((&first.source, source), (Source::Key(_), Source::Key(_)))
        };
        now < self.ends && self.downs.len() < MOST_KEYS && self.downs.first().is_some_and(joins)
    }

    pub fn press(&mut self, now: Millis, down: &Down) {
        if !self.is_continued_by(now, &down.source) {
            self.downs.clear();
            self.is_awaited = false;
        }
        self.downs.retain(|earlier| earlier.source != down.source);
        self.downs.push(down.clone());
        self.ends = now + TOGETHER;
    }

    pub fn release(&mut self, now: Millis, source: &Source) {
        if now < self.ends && self.sources().any(|each| each == source) {
            self.ends = now + TOGETHER;
        }
    }

    /// The latest stroke, or as much of it as has come.
    pub fn latest(&self) -> Option<Stroke> {
        let (last, leaders) = self.downs.split_last()?;
        let has_meaning = |down: &&Down| down.target.is_some();
        let leaders = leaders.iter().filter(has_meaning).map(|down| down.control().into());
        Some(Stroke { control: last.control().into(), leaders: leaders.collect() })
    }

    pub fn first(&self) -> Option<&Down> {
        self.downs.first()
    }

    pub fn last(&self) -> Option<&Down> {
        self.downs.last()
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.downs.iter().map(|down| &down.source)
    }

    pub fn set_awaited(&mut self, is_awaited: bool) {
        self.is_awaited = is_awaited;
    }

    /// When the stroke that somebody wants will be whole.
    pub fn deadline(&self) -> Option<Millis> {
        self.is_awaited.then_some(self.ends)
    }
}

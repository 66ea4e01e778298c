//! The script of all that a [`Sim`](super::Sim) has been given.

use crate::Millis;
use std::sync::{Arc, Mutex};

#[derive(Debug)]
struct Line {
    before: Option<Arc<Line>>,
    text: String,
}

/// One by one, or a long script would overflow the stack.
impl Drop for Line {
    fn drop(&mut self) {
        while let Some(mut line) = self.before.take().and_then(Arc::into_inner) {
            self.before = line.before.take();
        }
    }
}

/// Clones share their past, so that thousands of them cost little.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    last: Option<Arc<Line>>,
    /// The time that its lines take.
    length: Millis,
}

impl Recording {
    /// Adds a step that begins `now` and takes `length`, after any wait that came before it.
    pub fn add(&mut self, now: Millis, text: String, length: Millis) {
        let wait = (now > self.length).then(|| format!("wait {}", now - self.length));
        for text in wait.into_iter().chain([text]) {
            self.last = Some(Arc::new(Line { before: self.last.take(), text }));
        }
        self.length = now.saturating_add(length);
    }

    /// A reload starts the clock again.
    pub fn restart(&mut self) {
        self.length = 0;
    }

    /// Its steps, one on a line, up to `now`.
    pub fn steps(&self, now: Millis) -> String {
        let lines = std::iter::successors(self.last.as_deref(), |line| line.before.as_deref());
        let mut lines: Vec<String> = lines.map(|line| format!("{}\n", line.text)).collect();
        lines.reverse();
        lines.extend((now > self.length).then(|| format!("wait {}\n", now - self.length)));
        lines.concat()
    }
}

/// Holds the script of the input in hand, for when the game never comes back from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Witness(Arc<Mutex<Sighting>>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Sighting {
    pub link: Arc<str>,
    pub recording: Recording,
    pub now: Millis,
    /// The id of the game's screen; empty before there is one.
    pub screen: String,
    /// How many inputs there have been.
    pub count: u64,
}

impl Witness {
    pub fn see(&self, link: &Arc<str>, recording: &Recording, now: Millis, screen: &str) {
        if let Ok(mut last) = self.0.lock() {
            (last.link, last.recording) = (link.clone(), recording.clone());
            (last.now, last.count) = (now, last.count + 1);
            screen.clone_into(&mut last.screen);
        }
    }

    pub fn last(&self) -> Sighting {
        self.0.lock().map(|last| last.clone()).unwrap_or_default()
    }
}

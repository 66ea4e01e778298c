//! Renders each sound once, and numbers it.

use crate::event::{CURBCUT_EVENT_SOUND, Event};
use curbcut::{Cue, Sound};
use std::collections::VecDeque;
use std::sync::Arc;

/// Enough for every built-in cue and a game's own, though not for every pan of each.
const MOST_KEPT: usize = 128;

#[derive(Default)]
pub(crate) struct Sounds {
    /// In the order of their numbers.
    kept: VecDeque<(Sound, u32, Arc<[u8]>)>,
}

impl Sounds {
    pub fn event(&mut self, sound: Sound) -> Event {
        let place = self.kept.iter().position(|(each, ..)| *each == sound).unwrap_or_else(|| {
            let number = self.kept.back().map_or(1, |(_, last, _)| last.wrapping_add(1));
            if self.kept.len() == MOST_KEPT {
                self.kept.pop_front();
            }
            self.kept.push_back((sound.clone(), number, sound.wav().into()));
            self.kept.len() - 1
        });
        let (_, number, wav) = &self.kept[place];
        Event {
            number: *number,
            name: name_of(sound.cue),
            volume: sound.volume(),
            text: sound.file.unwrap_or_default(),
            wav: Arc::clone(wav),
            ..Event::of(CURBCUT_EVENT_SOUND)
        }
    }
}

fn name_of(cue: Cue) -> String {
    match cue {
        Cue::Hold(step) => format!("hold-{step}"),
        Cue::Marker(step) => format!("marker-{step}"),
        Cue::Tune(_) => "tune".into(),
        _ => curbcut_data::write(&cue).trim_matches('"').into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_never_comes_to_mean_another_sound() {
        let mut sounds = Sounds::default();
        let mut number = |pan| sounds.event(Sound::from(Cue::Tick).pan(pan)).number;
        assert!((-100..=100).map(&mut number).eq(1..=201));
        assert_eq!([number(100), number(-100)], [201, 202]);
        assert_eq!(sounds.kept.len(), MOST_KEPT);
    }
}

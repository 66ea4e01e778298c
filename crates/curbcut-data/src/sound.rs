//! Sounds.

use crate::{Declarations, Read, Reader, Typed, readable};
use curbcut::{Cue, Note, Record, Sound, Timbre, Tune};
use std::cell::RefCell;
use std::mem::ManuallyDrop;

/// Each tune is kept for good, and so is its rendering.
const MOST_TUNES: usize = 1000;
const MOST_NOTES: usize = 256;

struct OneNote(Note);

readable! {
    /// A note for the synthesiser. The built-in cues are in C major.
    Note: OneNote = |reader| {
        /// In semitones from middle C.
        pitch: i8,
        /// "bar" unless given.
        timbre: Option<Timbre>,
        /// In milliseconds; 0 unless given.
        start: Option<u16>,
        /// In milliseconds; 300 unless given.
        length: Option<u16>,
        /// A percentage; 60 unless given.
        loudness: Option<u8>,
    } {
        let (timbre, loudness) = (timbre.unwrap_or(Timbre::Bar), loudness.unwrap_or(60).min(100));
        OneNote((timbre, pitch, start.unwrap_or(0), length.unwrap_or(300), loudness))
    }
}

/// The engine's tunes are constants, so each different one is leaked once.
fn tune_of(notes: Vec<Note>) -> Option<&'static Tune> {
    type Known = (&'static [Note], &'static Tune);
    // The list is never dropped either, or a leak checker would report its tunes at exit.
    type List = RefCell<ManuallyDrop<Vec<Known>>>;
    thread_local!(static TUNES: List = const { RefCell::new(ManuallyDrop::new(Vec::new())) });
    TUNES.with_borrow_mut(|tunes| {
        if let Some((_, tune)) = tunes.iter().find(|(known, _)| *known == notes) {
            return Some(*tune);
        }
        (tunes.len() < MOST_TUNES && notes.len() <= MOST_NOTES).then(|| {
            let notes = &*notes.leak();
            let tune = &*Box::leak(Box::new(Tune::new("tune", notes)));
            tunes.push((notes, tune));
            tune
        })
    })
}

struct OwnSound(Sound);

readable! {
    /// A sound file, or a few notes for the synthesiser.
    OwnSound: OwnSound = |reader| {
        /// The address of a sound file.
        file: Option<String>,
        /// What plays if there is no file, or it fails to load.
        notes: Vec<OneNote>,
        /// What plays if there are no notes either; "select" unless given.
        cue: Option<Cue>,
        /// From the left ear, at -100, to the right, at 100. Each place is rendered apart: use a few.
        pan: Option<i8>,
        /// A word or two on what it tells, which is shown to a player who has turned on Sound Captions.
        caption: Option<String>,
    } {
        let mut cue = cue.unwrap_or(Cue::Select);
        if !notes.is_empty() {
            match tune_of(notes.into_iter().map(|note| note.0).collect()) {
                Some(tune) => cue = Cue::Tune(tune),
                None => reader.fail("is past the limit of 256 notes, or of 1,000 different tunes"),
            }
        }
        let sound = file.map_or(cue.into(), |file| Sound::file(file, cue));
        OwnSound(sound.pan(pan.unwrap_or(0)).caption(caption.unwrap_or_default()))
    }
}

impl Read for Sound {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        match value.and_then(|value| value.text(&[])) {
            Some(_) => Cue::read(value, reader).into(),
            None => OwnSound::read(value, reader).0,
        }
    }
}

impl Typed for Sound {
    fn spell(all: &mut Declarations) -> String {
        all.declare(&[" A sound to play."], "Sound", &|all| {
            format!("= {} | {};", Cue::spell(all), OwnSound::spell(all))
        })
    }
}

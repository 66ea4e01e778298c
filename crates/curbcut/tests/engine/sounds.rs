//! The synthesised cues.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::{Cue, Reply, Sound};

fn cues() -> Vec<Cue> {
    use Cue::*;
    let plain =
        [Tick, Blank, Select, Back, Refuse, Short, Step, Slide, Bump, Undo, Score, Warn, Win, Lose];
    plain.into_iter().chain((0..8).map(Hold)).collect()
}

/// From -1 to 1.
fn samples(cue: Cue) -> Vec<f32> {
    let sample = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32_768.0;
    curbcut::Sound::from(cue).wav()[44..].chunks(2).map(sample).collect()
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[test]
fn every_cue_is_a_mono_16_bit_wav_whose_sizes_add_up() {
    for cue in cues().into_iter().chain([Cue::Hold(255)]) {
        let wav = curbcut::Sound::from(cue).wav();
        let word = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!([&wav[..4], &wav[8..16], &wav[36..40]].concat(), b"RIFFWAVEfmt data");
        assert_eq!([word(4) + 8, word(40) + 44], [wav.len(); 2]);
        assert_eq!(
            (word(16), &wav[20..24], &wav[32..36]),
            (16, &[1, 0, 1, 0][..], &[2, 0, 16, 0][..])
        );
        assert_eq!(word(28), 2 * word(24));
    }
}

#[test]
fn every_cue_is_audible_is_not_clipped_and_starts_and_ends_without_a_click() {
    for cue in cues() {
        let samples = samples(cue);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        let loudness = (dot(&samples, &samples) / samples.len() as f32).sqrt();
        assert!((0.1..0.9).contains(&peak) && loudness > 0.02, "{cue:?}: {peak}, {loudness}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{cue:?}");
    }
}

#[test]
fn no_two_cues_have_nearly_the_same_wave() {
    let all: Vec<_> = cues().into_iter().map(|cue| (cue, samples(cue))).collect();
    for (index, (cue, one)) in all.iter().enumerate() {
        for (earlier, other) in &all[..index] {
            let likeness = dot(one, other) / (dot(one, one) * dot(other, other)).sqrt();
            assert!(likeness.abs() < 0.85, "{cue:?} and {earlier:?}: {likeness}");
        }
    }
}

#[test]
fn the_hold_beep_rises_at_every_step() {
    let crossings = |step| {
        let samples = samples(Cue::Hold(step));
        samples[..4000].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert!((1..8).all(|step| crossings(step) > crossings(step - 1)));
}

#[test]
fn a_sound_file_reaches_the_host_with_its_fallback_and_replaces_the_usual_cue() {
    let sound = Sound::file("crunch.ogg", Cue::Score);
    let mut sim =
        open(Stage::new(fruit()).answering("apple", Reply::new().sound(sound.clone())), DIRECT);
    sim.tap("Enter");
    assert_eq!(sim.clone().cues(), [Cue::Score]);
    assert!(sim.take_effects().contains(&Effect::Play(sound)));
}

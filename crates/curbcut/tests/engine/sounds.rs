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

/// What the host is given to play when a game asks for this sound, and the caption then.
fn played(profile: &str, reply: Reply) -> (Option<Sound>, String, String) {
    let mut sim = open_stored(Stage::new(fruit()).answering("apple", reply), VOICED, profile);
    sim.start_afresh();
    sim.tap("Enter");
    let (caption, heard) = (sim.caption().into(), sim.clone().heard());
    let sound = |effect| if let Effect::Play(sound) = effect { Some(sound) } else { None };
    (sim.take_effects().into_iter().find_map(sound), caption, heard)
}

#[test]
fn effects_have_a_volume_of_their_own_and_can_be_mono() {
    let heard =
        |profile| played(profile, Reply::new().sound(Sound::from(Cue::Win).pan(80))).0.unwrap();
    let peak = |sound: Sound| {
        let wav = sound.wav();
        let samples = wav[44..].chunks(2).map(|it| i16::from_le_bytes([it[0], it[1]]));
        f32::from(samples.max().unwrap())
    };
    let (full, quiet) = (heard("{}"), heard(r#"{"effects-volume": 40}"#));
    assert_eq!(heard(r#"{"volume": 20}"#), full);
    assert_eq!((full.wav()[22], heard(r#"{"mono": true}"#).wav()[22]), (2, 1));
    assert_eq!(quiet.volume(), 40);
    assert!((peak(quiet) / peak(full) - 0.4).abs() < 0.01);
}

#[test]
fn a_sounds_caption_is_shown_on_request_even_in_silence_and_is_never_spoken() {
    let reply = || Reply::new().sound(Sound::from(Cue::Slide).caption("Splash")).say("Gone");
    assert_eq!(played("{}", reply()).1, "Gone");
    let (sound, caption, heard) = played(r#"{"sound-captions": true, "sound": false}"#, reply());
    assert_eq!((sound, &*caption, &*heard), (None, "Gone [Splash]", "Gone"));
}

#[test]
fn a_built_in_cue_is_captioned_where_no_words_tell_and_the_last_message_stays() {
    let captions = r#"{"sound-captions": true}"#;
    assert_eq!(played(captions, Reply::new().refuse("No")).1, "No");

    let mut sim = two_switches_with(fruit(), r#""sound-captions": true, "min-press": 500"#);
    sim.hold_for("Space", 600);
    sim.wait(1000);
    sim.hold_for("Enter", 100);
    sim.wait(1000);
    assert_eq!(sim.caption(), "Fruit [That press did not count]");
    sim.hold_for("Enter", 600);
    sim.wait(100);
    assert_eq!(sim.caption(), "Apple selected");
}

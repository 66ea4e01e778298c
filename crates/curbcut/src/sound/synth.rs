//! Renders the built-in cues: struck wood and bells in one key, so that any two sound well together.

use super::{Cue, Note, Timbre};
use core::f32::consts::TAU;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::io::Cursor;

const SAMPLE_RATE: u32 = 24_000;
/// Leaves room for a cue to ring on under the next one.
const HEADROOM: f32 = 0.7;

fn score(cue: Cue) -> Vec<Note> {
    use Timbre::{Bar, Bell, Scrape, Thud};
    let notes: &[Note] = match cue {
        Cue::Tune(tune) => tune.notes,
        Cue::Tick => &[(Bar, 19, 0, 70, 22)],
        Cue::Blank => &[(Bar, 5, 0, 220, 40)],
        Cue::Select => &[(Bar, 12, 0, 140, 40), (Bar, 19, 55, 220, 45)],
        Cue::Back => &[(Bar, 12, 0, 120, 35), (Bar, 7, 55, 200, 35)],
        Cue::Refuse => &[(Thud, -3, 0, 110, 55), (Thud, -5, 95, 150, 55)],
        Cue::Short => &[(Thud, 4, 0, 70, 22)],
        Cue::Hold(step) => {
            &[(Bell, [0, 2, 4, 7, 9, 12, 14, 16][usize::from(step.min(7))], 0, 220, 30)]
        }
        Cue::Marker(step) => {
            // Three octaves of the five-note scale.
            let step = step.min(Cue::HIGHEST_MARKER) as i8;
            &[(Bar, step / 5 * 12 + [-5, -3, 0, 2, 4][step as usize % 5], 0, 90, 30)]
        }
        Cue::Target => &[(Bell, 19, 0, 260, 30), (Bell, 24, 60, 320, 26)],
        Cue::Step => &[(Thud, -5, 0, 60, 24), (Scrape, 24, 0, 45, 10)],
        Cue::Slide => &[(Thud, -10, 0, 110, 45), (Scrape, 7, 10, 190, 60), (Thud, -5, 130, 90, 30)],
        Cue::Bump => &[(Thud, -12, 0, 150, 75), (Scrape, 0, 0, 50, 30)],
        Cue::Undo => &[(Bar, 9, 0, 90, 28), (Bar, 4, 45, 90, 28), (Bar, 0, 90, 150, 28)],
        Cue::Score => &[(Thud, -10, 0, 110, 40), (Bell, 16, 50, 450, 30), (Bell, 19, 130, 650, 32)],
        Cue::Warn => &[(Bell, 8, 0, 300, 35), (Bell, 5, 170, 520, 35)],
        Cue::Win => &[
            (Bar, 0, 0, 400, 35),
            (Bar, 7, 100, 400, 35),
            (Bar, 12, 200, 400, 35),
            (Bar, 16, 300, 400, 35),
            (Bar, -12, 440, 1200, 30),
            (Bell, 14, 440, 1200, 16),
            (Bell, 19, 455, 1300, 20),
            (Bell, 24, 470, 1400, 22),
        ],
        Cue::Lose => &[(Bar, 7, 0, 350, 40), (Bar, 3, 170, 350, 40), (Bar, 0, 340, 700, 40)],
    };
    notes.into()
}

fn samples_in(millis: u16) -> usize {
    usize::from(millis) * (SAMPLE_RATE as usize / 1000)
}

/// The sine of an angle that is given in whole turns.
fn sine(turns: f32) -> f32 {
    libm::sinf(TAU * turns.fract())
}

fn render((timbre, pitch, start_ms, length_ms, percent): Note, mix: &mut [f32]) {
    let hertz = 261.63 * libm::exp2f(f32::from(pitch) / 12.0);
    let length = samples_in(length_ms);
    let (mut seed, mut filtered) = (0x2545_f491_u32, 0.0);
    for (index, out) in mix[samples_in(start_ms)..][..length].iter_mut().enumerate() {
        let seconds = index as f32 / SAMPLE_RATE as f32;
        let left = 1.0 - index as f32 / length as f32;
        let fade = left * left * left;
        let turns = hertz * seconds;
        let sample = match timbre {
            Timbre::Bar => (sine(turns) + 0.3 * fade * fade * sine(4.0 * turns)) * fade,
            Timbre::Bell => {
                (sine(turns) + 0.35 * left * sine(2.0 * turns) + 0.15 * fade * sine(3.01 * turns))
                    * fade
            }
            Timbre::Thud => {
                let falling = turns * (1.0 + 0.5 * left);
                (sine(falling) + 0.35 * fade * sine(2.7 * falling)) * fade
            }
            Timbre::Chip => (4.0 * sine(turns)).clamp(-1.0, 1.0) * 0.5 * (3.0 * left).min(1.0),
            Timbre::Scrape => {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let noise = (seed >> 16) as f32 / 32_768.0 - 1.0;
                filtered += (noise - filtered) * (TAU * hertz / SAMPLE_RATE as f32).min(1.0);
                filtered * 2.0 * left
            }
        };
        // A 3 ms attack, or the note would start with a click.
        *out += sample * (seconds / 0.003).min(1.0) * f32::from(percent) / 100.0;
    }
}

pub(super) fn wav(cue: Cue, pan: i8, volume: u32) -> Vec<u8> {
    let notes = score(cue);
    let ends = notes.iter().map(|&(_, _, start, length, _)| samples_in(start) + samples_in(length));
    let mut mix = vec![0.0; ends.max().unwrap_or(0)];
    for note in notes {
        render(note, &mut mix);
    }

    // The far ear keeps a fifth, for a player who has one speaker or one good ear.
    let gains = [-pan, pan].map(|towards| 1.0 + 0.008 * f32::from(towards.min(0)));
    // It is in the samples, since iOS ignores an audio element's volume.
    let gains = gains.map(|gain| gain * (volume as f32 / 100.0));
    let gains = &gains[..1 + usize::from(pan != 0)];
    let samples = mix.iter().flat_map(|sample| gains.iter().map(move |gain| sample * gain));
    encode(gains.len() as u16, samples).expect("a Vec takes every write")
}

fn encode(channels: u16, samples: impl Iterator<Item = f32>) -> hound::Result<Vec<u8>> {
    let (sample_rate, sample_format) = (SAMPLE_RATE, SampleFormat::Int);
    let spec = WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec)?;
    for sample in samples {
        writer.write_sample((sample * HEADROOM * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}

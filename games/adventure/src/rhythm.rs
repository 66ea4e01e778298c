//! Everything in the picture that repeats, as functions of the time in seconds. None may change a
//! pixel's brightness more than three times a second.

use std::f32::consts::TAU;

/// How many seconds a flake of snow takes to appear and fade, once.
pub const SNOW_LIFE: f32 = 8.0;
/// The same, for steam.
pub const STEAM_LIFE: f32 = 6.0;
/// The same, for sparks.
pub const SPARK_LIFE: f32 = 5.0;

/// In metres a second.
const TRAIN_SPEED: f32 = 2.2;
/// The least distance between two things of a row that passes the train.
pub const PASSING_GAP: f32 = 1.2;
/// A row repeats after this many metres.
pub const PASSING_SPAN: f32 = PASSING_GAP * 12.0;

/// In cycles a second. Where waves are added up, this is the fastest.
const FLICKER_RATE: f32 = 1.9;
const GRAIN_RATE: f32 = 1.5;
const FLAME_RATE: f32 = 1.7;
const BREATH_RATE: f32 = 0.22;
const STRIDE_RATE: f32 = 1.4;
const PENDULUM_RATE: f32 = 0.5;

/// How many times a second each effect can brighten a pixel. What swings past one does so twice.
pub const RATES: [(&str, f32); 10] = [
    ("firelight", FLICKER_RATE),
    ("film grain", GRAIN_RATE),
    ("flames", FLAME_RATE),
    ("breathing", 2.0 * BREATH_RATE),
    ("walking", 2.0 * STRIDE_RATE),
    ("pendulum and wheels", 2.0 * PENDULUM_RATE),
    ("passing pines", TRAIN_SPEED / PASSING_GAP),
    ("snow", 1.0 / SNOW_LIFE),
    ("steam", 1.0 / STEAM_LIFE),
    ("sparks", 1.0 / SPARK_LIFE),
];

fn wave(hertz: f32, seconds: f32) -> f32 {
    libm::sinf(TAU * (hertz * seconds).fract())
}

/// What to add to the brightness of whatever flames light, as a share of it.
pub fn flicker(seconds: f32) -> f32 {
    0.03 * wave(0.43, seconds) + 0.018 * wave(1.13, seconds) + 0.008 * wave(FLICKER_RATE, seconds)
}

/// Each speck of grain brightens and dims once while this goes from 0 to 1.
pub fn grain_phase(seconds: f32) -> f32 {
    (seconds * GRAIN_RATE).fract()
}

/// How far a tongue of flame is stretched, from -1 to 1.
pub fn flame(seconds: f32) -> f32 {
    0.6 * wave(0.9, seconds) + 0.4 * wave(FLAME_RATE, seconds)
}

/// How far a chest has risen, from -1 to 1.
pub fn breath(seconds: f32) -> f32 {
    wave(BREATH_RATE, seconds)
}

/// How far forward the left leg is, from -1 to 1. The legs pass each other twice in each cycle.
pub fn stride(seconds: f32) -> f32 {
    wave(STRIDE_RATE, seconds)
}

/// From -1 to 1. It starts at one end, so that even a still picture shows it swinging.
pub fn pendulum(seconds: f32) -> f32 {
    wave(PENDULUM_RATE, seconds + 0.5)
}

/// How many teeth the clock's wheels have moved on by: one at each beat, and then a rest.
pub fn teeth(seconds: f32) -> f32 {
    let step = (seconds.fract() * 2.0).min(1.0);
    seconds.floor() + step * step * (3.0 - 2.0 * step)
}

/// How many metres the country has slid by.
pub fn passed(seconds: f32) -> f32 {
    seconds * TRAIN_SPEED % PASSING_SPAN
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLES_A_SECOND: usize = 240;
    /// A change this small is noise in an `f32`, and far less than one step of a screen.
    const ROUNDING: f32 = 1e-4;

    /// The most peaks that a signal has in any one second of ten minutes.
    fn flashes(signal: &dyn Fn(f32) -> f32) -> usize {
        let at = |sample| signal(sample as f32 / SAMPLES_A_SECOND as f32);
        let (mut peaks, mut was_rising, mut last) = (Vec::new(), false, at(0));
        for sample in 1..600 * SAMPLES_A_SECOND {
            let change = at(sample) - last;
            if change.abs() > ROUNDING {
                if change < 0.0 && was_rising {
                    peaks.push(sample);
                }
                (was_rising, last) = (change > 0.0, at(sample));
            }
        }
        let from = |first: usize| {
            peaks[first..].partition_point(|it| it - peaks[first] < SAMPLES_A_SECOND)
        };
        (0..peaks.len()).map(from).max().unwrap_or(0)
    }

    #[test]
    fn the_measure_catches_a_fast_flash() {
        assert!(flashes(&|time| wave(3.2, time)) > 3);
        assert!(flashes(&|time| wave(0.2, time) + 0.1 * wave(8.0, time)) > 3);
    }

    #[test]
    fn nothing_flashes_more_than_three_times_a_second() {
        // What swings past a pixel does so on the way there and on the way back.
        let effects: [(&str, &dyn Fn(f32) -> f32); 11] = [
            ("flicker", &flicker),
            ("grain", &grain_phase),
            ("flame", &flame),
            ("breath", &|time| breath(time).abs()),
            ("stride", &|time| stride(time).abs()),
            ("pendulum", &|time| pendulum(time).abs()),
            ("teeth", &|time| teeth(time).fract()),
            ("pines", &|time| passed(time) % PASSING_GAP),
            ("snow", &|time| time % SNOW_LIFE),
            ("steam", &|time| time % STEAM_LIFE),
            ("sparks", &|time| time % SPARK_LIFE),
        ];
        for (name, signal) in effects {
            let count = flashes(signal);
            assert!((1..=3).contains(&count), "{name} peaks {count} times in a second");
        }
    }
}

//! Plays the engine's cues, and a game's sound files.

use crate::host::Told;
use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;
use curbcut::Sound;
use curbcut::host::Effect;
use std::sync::Arc;
use std::time::Duration;

const WAV_HEADER: usize = 44;
/// With no output device nothing is ever played, and so Bevy despawns nothing.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// A cue's samples, which need none of Bevy's decoders.
#[derive(Asset, TypePath, Clone)]
pub struct Clip {
    channels: ChannelCount,
    rate: SampleRate,
    samples: Arc<[f32]>,
    played: usize,
}

impl Clip {
    fn of(sound: &Sound) -> Option<Self> {
        let wav = sound.wav();
        let (header, data) = wav.split_first_chunk::<WAV_HEADER>()?;
        let channels = ChannelCount::new(header[22].into())?;
        let rate = SampleRate::new(u32::from_le_bytes(*header[24..].first_chunk()?))?;
        let sample = |&bytes| f32::from(i16::from_le_bytes(bytes)) / 32_768.0;
        Some(Self {
            channels,
            rate,
            samples: data.as_chunks().0.iter().map(sample).collect(),
            played: 0,
        })
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

/// When a sound was asked for.
#[derive(Component)]
pub struct Since(Duration);

#[derive(Default)]
pub struct Sounds {
    clips: Vec<(Sound, Handle<Clip>)>,
    /// Held, so that each is loaded once.
    files: Vec<Handle<AudioSource>>,
    /// Those whose file is still loading.
    waiting: Vec<Sound>,
}

pub fn add_to(app: &mut App) {
    match app.is_plugin_added::<AudioPlugin>() {
        true => app.add_audio_source::<Clip>(),
        false => app.init_asset::<Clip>(),
    };
}

pub fn play(
    mut commands: Commands,
    mut told: MessageReader<Told>,
    mut sounds: Local<Sounds>,
    mut clips: ResMut<Assets<Clip>>,
    (server, files): (Res<AssetServer>, Option<Res<Assets<AudioSource>>>),
    time: Res<Time<Real>>,
    unplayed: Query<(Entity, &Since), Without<AudioSink>>,
) {
    for (entity, _) in unplayed.iter().filter(|(_, since)| time.elapsed() > since.0 + LONGEST_WAIT)
    {
        commands.entity(entity).try_despawn();
    }
    let new = told.read().filter_map(|Told(effect)| match effect {
        Effect::Play(sound) => Some(sound.clone()),
        _ => None,
    });
    for sound in std::mem::take(&mut sounds.waiting).into_iter().chain(new) {
        let once = (PlaybackSettings::DESPAWN, Since(time.elapsed()));
        // Without any of Bevy's audio formats, there is no such asset.
        let file =
            sound.file.as_ref().filter(|_| files.is_some()).map(|it| sounds.file(&server, it));
        match file {
            Some(file) if server.is_loaded(&file) => {
                let (settings, since) = once;
                let volume = Volume::Linear(sound.volume() as f32 / 100.0);
                commands.spawn((AudioPlayer(file), settings.with_volume(volume), since));
            }
            Some(file) if server.load_state(&file).is_loading() => sounds.waiting.push(sound),
            _ => {
                _ = sounds.clip(&mut clips, sound).map(|it| commands.spawn((AudioPlayer(it), once)))
            }
        }
    }
}

impl Sounds {
    /// Asking the server again for one that failed would start it loading again.
    fn file(&mut self, server: &AssetServer, path: &str) -> Handle<AudioSource> {
        let known = server.get_handle(path.to_owned()).filter(|it| self.files.contains(it));
        known.unwrap_or_else(|| self.files.push_mut(server.load(path.to_owned())).clone())
    }

    fn clip(&mut self, clips: &mut Assets<Clip>, sound: Sound) -> Option<Handle<Clip>> {
        if let Some((_, clip)) = self.clips.iter().find(|(each, _)| *each == sound) {
            return Some(clip.clone());
        }
        let clip = clips.add(Clip::of(&sound)?);
        self.clips.push((sound, clip.clone()));
        Some(clip)
    }
}

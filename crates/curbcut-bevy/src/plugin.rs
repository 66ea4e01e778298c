//! The plugin, and the order of its systems in a frame.

use crate::host::{self, Host};
use crate::output::{Files, Shown, Storage, Synthesiser, reader, sound};
use crate::rules::{Described, Rules, Saving, Whole};
use crate::{Answer, CurrentScreen, Frame, Played, Progress, frame, input, shell};
use bevy::a11y::{AccessibilitySystems, ActionRequest};
use bevy::camera::CameraUpdateSystems;
use bevy::input::InputSystems;
use bevy::input_focus::InputFocusSystems;
use bevy::prelude::*;
use bevy::text::load_font_assets_into_font_collection;
use bevy::ui::UiSystems;
use bevy::window::ExitSystems;
use curbcut::{About, Catalogue, Game, Screen};
use std::path::PathBuf;
use std::sync::Arc;

/// Makes a game playable by every means. Add it after `DefaultPlugins`.
///
/// It pauses `Time<Virtual>` while the shell is open or the window is out of sight.
#[must_use]
pub struct CurbcutPlugin {
    source: Source,
    saving: Option<Saving>,
    words: Catalogue,
    parameters: Vec<(String, String)>,
    folder: Option<PathBuf>,
}

enum Source {
    Entities(Box<About>, Box<Screen>),
    Game(Arc<dyn Rules>),
}

impl CurbcutPlugin {
    /// For a game that is made of entities and systems. `screen` is its first [`CurrentScreen`].
    pub fn new(about: About, screen: Screen) -> Self {
        Self::of(Source::Entities(Box::new(about), Box::new(screen)))
    }

    /// For a [`Game`], which is then the resource [`Playing`](crate::Playing). `make` is called at the
    /// start, and again for a change of player or a loaded backup.
    pub fn game<G: Game + Send + Sync + 'static>(
        make: impl Fn() -> G + Send + Sync + 'static,
    ) -> Self {
        Self::of(Source::Game(Arc::new(Whole(Box::new(make)))))
    }

    fn of(source: Source) -> Self {
        let words = Catalogue::default();
        Self { source, saving: None, words, parameters: Vec::new(), folder: None }
    }

    /// Keeps this resource between visits, for each player. A [`Game`] saves by itself instead.
    pub fn saving<P: Progress>(self) -> Self {
        Self { saving: Some(Saving::of::<P>()), ..self }
    }

    /// Gives the engine's phrases in a language of one's own, from [`Catalogue::parse`]. It is then the
    /// language of any player who has not chosen another, in place of the system's.
    pub fn words(self, words: Catalogue) -> Self {
        Self { words, ..self }
    }

    /// Takes what a link would have, each as `name=value` or `name`, such as a program's arguments.
    /// `scheme`, `scan`, `speech`, `lang` and `player` set up the profile, and the rest go to the game.
    pub fn parameters(self, parameters: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let split = |parameter: &str| {
            let parameter = parameter.trim_start_matches('-');
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            (name.to_owned(), value.to_owned())
        };
        Self { parameters: parameters.into_iter().map(|it| split(it.as_ref())).collect(), ..self }
    }

    /// Keeps profiles and progress here, and not in the folder that all Curbcut games share.
    pub fn stored_in(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }
}

impl Plugin for CurbcutPlugin {
    fn build(&self, app: &mut App) {
        let rules = match &self.source {
            Source::Game(rules) => rules.clone(),
            Source::Entities(about, screen) => {
                app.insert_resource(CurrentScreen((**screen).clone()));
                Arc::new(Described { about: (**about).clone(), saving: self.saving })
            }
        };
        let shared_folder = || Some(dirs::config_dir()?.join("curbcut"));
        sound::add_to(app);
        app.insert_resource(Host::new(rules, self.words.clone(), self.parameters.clone()))
            .insert_resource(Storage::open(self.folder.clone().or_else(shared_folder)))
            .init_resource::<Files>()
            .init_resource::<Frame>()
            .init_resource::<input::Queue>()
            .init_resource::<Shown>()
            .init_resource::<Synthesiser>()
            .add_message::<ActionRequest>()
            .add_message::<Answer>()
            .add_message::<host::Told>()
            .add_message::<Played>()
            .add_systems(PreStartup, (shell::spawn_camera, host::start))
            .add_systems(FixedLast, host::note_fixed_tick)
            .add_systems(
                PreUpdate,
                (
                    input::collect,
                    input::deliver,
                    frame::update,
                    frame::fit_to_stage,
                    host::keep_time,
                )
                    .chain()
                    .after(InputSystems),
            )
            .add_systems(
                PostUpdate,
                (host::take_answers, shell::draw, sound::play, host::keep_time)
                    .chain()
                    .after(CameraUpdateSystems)
                    .after(load_font_assets_into_font_collection)
                    .before(UiSystems::Prepare)
                    .before(UiSystems::Stack),
            )
            .add_systems(
                PostUpdate,
                (shell::scroll_to_highlight, reader::mirror)
                    .after(UiSystems::PostLayout)
                    .before(InputFocusSystems::FocusChangeEvents)
                    .before(AccessibilitySystems::Update),
            )
            .add_systems(Last, (host::stay_awake, shell::match_samples))
            .add_systems(Last, host::leave.run_if(on_message::<AppExit>).after(ExitSystems));
    }
}

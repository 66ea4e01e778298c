//! A resource that is kept between visits.

use bevy::prelude::*;
use curbcut::Record;

/// The player's progress. Name it in [`CurbcutPlugin::saving`](crate::CurbcutPlugin::saving).
///
/// The plugin adds it before `Startup`, and stores it whenever it changes. It is added anew for Reset
/// Progress, a change of player or a loaded backup, so build from it what depends on it in a system
/// that runs if `resource_added`.
pub trait Progress: Resource + Default {
    /// Itself, as a record.
    fn save(&self) -> Record;

    /// Takes up what [`save`](Self::save) returned on an earlier visit.
    ///
    /// # Errors
    /// The cause, if the record cannot be used. It is then set aside, not erased.
    fn load(saved: &Record) -> Result<Self, String>;
}

/// What is done with a [`Progress`], whichever type it has.
#[derive(Clone, Copy)]
pub struct Saving {
    pub load: fn(&mut World, &Record) -> Result<(), String>,
    pub reset: fn(&mut World),
    pub save: fn(&World) -> Option<Record>,
    pub has_changed: fn(&World) -> bool,
}

impl Saving {
    pub fn of<P: Progress>() -> Self {
        Self {
            load: |world, record| P::load(record).map(|loaded| add_anew(world, loaded)),
            reset: |world| add_anew(world, P::default()),
            save: |world| world.get_resource::<P>().map(P::save),
            has_changed: World::is_resource_changed::<P>,
        }
    }
}

fn add_anew<P: Progress>(world: &mut World, progress: P) {
    world.remove_resource::<P>();
    world.insert_resource(progress);
}

//! Files to and from the player, with no picker, which a switch could not work: they go to the
//! downloads folder, and come from there or by being dropped on the window.

use super::{Storage, folder};
use crate::host;
use crate::input::{Event, Queue};
use bevy::prelude::*;
use curbcut::host::{Input, MOST_BACKUP_BYTES, Notice};
use curbcut::{About, Action, Millis};
use std::path::{Path, PathBuf};
use time::OffsetDateTime;

/// How a backup's name starts. The player's name and the date come next.
const BACKUP: &str = "curbcut-backup";

#[derive(Resource)]
pub struct Files {
    pub downloads: Option<PathBuf>,
    /// Whose the kept files are.
    pub game: Option<About>,
    /// The most bytes of the file that the game has asked for.
    wanted: Option<u32>,
}

impl Default for Files {
    fn default() -> Self {
        let downloads = dirs::download_dir().or_else(|| Some(dirs::home_dir()?.join("Downloads")));
        Self { downloads, game: None, wanted: None }
    }
}

pub fn download(world: &mut World, name: &str, text: &str) {
    let path = world.resource::<Files>().downloads.as_ref().and_then(|it| unused_path(it, name));
    if path.is_none_or(|path| folder::write(&path, text.as_bytes()).is_err()) {
        world.resource_mut::<Queue>().add(Event::Notice(Notice::NotWritten));
    }
}

pub fn gather_backup(world: &mut World) {
    let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
    let (date, files) = (now.date().to_string(), world.resource::<Storage>().all_kept_files());
    world.resource_mut::<Queue>().add(Event::Engine(Input::Gathered { date, files }));
}

/// Offers the newest. The engine asks before it changes anything.
pub fn pick_backup(world: &mut World) {
    let mut files = world.resource_mut::<Files>();
    files.wanted = None;
    let is_backup = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with(BACKUP) && name.ends_with(".json") && path.is_file()
    };
    // Where times are coarse, the one with the higher number is the later.
    let age = |path: &PathBuf| {
        let modified = path.metadata().and_then(|it| it.modified()).ok();
        (modified, path.as_os_str().len(), path.clone())
    };
    let paths = files.downloads.iter().flat_map(|downloads| folder::paths_in(downloads));
    let event = match paths.filter(is_backup).max_by_key(age) {
        Some(path) => Event::Engine(backup_in(&path)),
        None => Event::Notice(Notice::NoBackup),
    };
    world.resource_mut::<Queue>().add(event);
}

pub fn ask_for_drop(world: &mut World, max_bytes: u32) {
    world.resource_mut::<Files>().wanted = Some(max_bytes);
    world.resource_mut::<Queue>().add(Event::Notice(Notice::DropFile));
}

/// It is the game's if the game has asked for one, and otherwise a backup.
pub fn take_dropped(world: &mut World, at: Millis, path: &Path) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match world.resource_mut::<Files>().wanted.take().map(|most| folder::read(path, most)) {
        Some(Ok(bytes)) => host::send(world, at, Action::File { name, bytes }),
        Some(Err(_)) => _ = host::input(world, at, Input::FileUnreadable),
        None => _ = host::input(world, at, backup_in(path)),
    }
}

fn backup_in(path: &Path) -> Input {
    let bytes = folder::read(path, MOST_BACKUP_BYTES);
    bytes.map_or(Input::FileUnreadable, |bytes| Input::Backup(folder::decode(&bytes)))
}

/// An earlier file is never replaced.
fn unused_path(downloads: &Path, name: &str) -> Option<PathBuf> {
    let name = Path::new(name).file_name()?.to_str()?;
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = (1..).map(|number| format!("{stem} ({number}){ending}"));
    [name.into()]
        .into_iter()
        .chain(numbered)
        .map(|name| downloads.join(name))
        .find(|it| !it.exists())
}

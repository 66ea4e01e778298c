//! `curbcut dev`: serves the game in this folder, and builds it again when it changes.

mod respond;
mod watch;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use axum::Router;
use axum::routing::get;
use curbcut_site::{Build, Error, Page, Workspace};

use crate::serve;
use watch::Watcher;

/// What the builder tells the server.
#[derive(Default)]
struct Latest {
    /// The last that worked.
    build: Option<Build>,
    /// The address of its first page.
    front: String,
    /// Why the one after it did not.
    error: Option<String>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Latest>>);

impl Shared {
    fn get(&self) -> MutexGuard<'_, Latest> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn run(host: &str, port: u16, names: Vec<String>) -> Result<(), String> {
    // Anything else can be put right by editing a file, while the server waits.
    if let Err(error @ (Error::NoGame(_) | Error::SeveralSites(_) | Error::NoPage { .. })) =
        Workspace::open(".").and_then(|workspace| workspace.pages(&names))
    {
        return Err(error.to_string());
    }
    let latest = Shared::default();
    let router = Router::new().fallback(get(respond::respond)).with_state(latest.clone());
    serve::listen(host, port, router, |url| {
        println!("Your game is at {url}");
        // Cargo stays in our process group, so Ctrl+C stops it too.
        thread::spawn(move || keep_building(&latest, &names));
    })
}

fn keep_building(latest: &Shared, names: &[String]) {
    let mut watcher = Watcher::default();
    // Cargo can tell of nothing else while a manifest is broken.
    let here = std::env::current_dir().unwrap_or_default();
    watcher.watch(here.ancestors().map(|folder| folder.join("Cargo.toml")));
    loop {
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| build(&mut watcher, names)));
        match outcome {
            Ok(Ok((build, front))) => {
                *latest.get() = Latest { build: Some(build), front, error: None };
                println!("Built. Watching for changes.");
            }
            Ok(Err(error)) => {
                eprintln!("curbcut: {error}");
                report(latest, explain(error));
            }
            Err(_) => report(latest, "The builder crashed; the terminal says where.".into()),
        }
        watcher.wait_for_change();
        println!("Building…");
    }
}

fn build(watcher: &mut Watcher, names: &[String]) -> Result<(Build, String), Error> {
    let workspace = Workspace::open(".")?;
    watcher.watch(workspace.usual_sources());
    let pages = workspace.pages(names)?;
    let build = workspace.build(&pages, workspace.build_folder())?;
    watcher.watch(build.inputs.iter().cloned());
    Ok((build, pages.first().map(Page::address).unwrap_or_default()))
}

fn explain(error: Error) -> String {
    match error {
        Error::Command { messages, .. } if !messages.is_empty() => messages,
        other => other.to_string(),
    }
}

fn report(latest: &Shared, error: String) {
    latest.get().error = Some(error);
    println!("The build failed. Still serving, and watching for the fix.");
}

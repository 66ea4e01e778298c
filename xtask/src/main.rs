//! Builds, serves and tests this workspace: `cargo xtask help`.

mod api;
mod bench;
mod bevy;
mod browser;
mod c;
mod cache;
mod check;
mod debian;
mod folders;
mod installs;
mod js;
mod log;
mod node;
mod once;
mod outcome;
mod process;
mod rust;
mod site;
mod steps;

use std::error;
use std::process::{Command, ExitCode};

use clap::Parser;

use crate::cache::Entry;
use crate::rust::Scope;
use crate::steps::Step;

type Result<T = ()> = std::result::Result<T, Box<dyn error::Error>>;

/// Builds, serves and tests Curbcut.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build everything and serve the hub
    Play {
        /// The address to listen on; 0.0.0.0 lets other devices in
        #[arg(long)]
        host: Option<String>,
        /// The port to listen on; 0 takes any free one
        #[arg(long)]
        port: Option<u16>,
    },
    /// Build the site into target/site/www, and check its size
    Site {
        /// Build only these pages, such as `hub` or `golf`
        pages: Vec<String>,
    },
    /// Build the npm package in js/, and its examples into target/site/examples
    Js,
    /// Play the Bevy example in a window under Xvfb, with Enter alone and then with Orca
    Desktop,
    /// Measure speed, size and effort; the machine should be otherwise idle
    Bench {
        /// Measure only these
        parts: Vec<bench::Part>,
        /// Arguments for Playwright
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Rewrite the snapshot in api/ to list what is public now
    Api,
    /// Make the crates in target/package, with the built site inside the program's
    Package,
    /// Install from git and from those crates, follow the README, and play each result
    Installs,
    /// Run the whole check, installing what it lacks
    Test {
        /// Run only these steps
        steps: Vec<Step>,
        /// Run only fmt, clippy and rust, on the libraries and games, with fewer random steps
        #[arg(long)]
        quick: bool,
        /// Arguments for Playwright
        #[arg(last = true)]
        playwright: Vec<String>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result {
    folders::enter_checkout()?;
    Entry::workspace().restore();
    Entry::site().restore();
    match task {
        Task::Play { host, port } => play(host, port),
        Task::Site { pages } => site::build_and_guard_size(&pages),
        Task::Desktop => bevy::play_on_a_desktop(),
        Task::Js => js::build_pages("examples"),
        Task::Bench { parts, playwright } => bench::measure(&parts, &playwright),
        Task::Api => api::record(),
        Task::Package => installs::package().map(drop),
        Task::Installs => installs::try_all(),
        Task::Test { steps, quick, playwright } => {
            check::run(&steps, if quick { Scope::Quick } else { Scope::Whole }, playwright)
        }
    }
}

fn play(host: Option<String>, port: Option<u16>) -> Result {
    let mut serve = Command::new(site::build_program()?);
    serve.arg("serve");
    serve.args(host.map(|host| format!("--host={host}")));
    serve.args(port.map(|port| format!("--port={port}")));
    process::run(&mut serve)
}

//! Builds, serves and tests this workspace: `cargo xtask help`.

mod api;
mod bench;
mod bevy;
mod browser;
mod c;
mod debian;
mod installs;
mod js;
mod node;
mod process;
mod rust;
mod site;
mod steps;

use std::process::ExitCode;
use std::{env, error};

use clap::Parser;
use curbcut_site::Workspace;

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
    /// Build the site into target/site/www, and hold it to its size budget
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
    /// Add what is newly public to the snapshot in api/
    Api,
    /// Make the crates in target/package, with the built site inside the program's
    Package,
    /// Install from git and from those crates, follow the README, and play each result
    Installs,
    /// Run the whole check, installing what it lacks
    Test {
        /// Run only these steps
        steps: Vec<Step>,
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
    let workspace = Workspace::open(".")?;
    env::set_current_dir(workspace.root())?;
    match task {
        Task::Play { host, port } => play(&workspace, host, port),
        Task::Site { pages } => site::build_within_budget(&workspace, &pages),
        Task::Desktop => bevy::play_on_a_desktop(),
        Task::Js => js::build_pages(&workspace, "examples"),
        Task::Bench { parts, playwright } => bench::measure(&workspace, &parts, &playwright),
        Task::Api => api::compare(&workspace, api::Additions::Record),
        Task::Package => installs::package(&workspace).map(drop),
        Task::Installs => installs::try_all(&workspace),
        Task::Test { steps, playwright } => steps::run(&workspace, &steps, &playwright),
    }
}

fn play(workspace: &Workspace, host: Option<String>, port: Option<u16>) -> Result {
    // The program's build script would do this too, but with its progress and sizes hidden.
    site::build(workspace, &[])?;
    let mut serve = process::cargo("run --package curbcut-cli -- serve");
    serve.args(host.map(|host| format!("--host={host}")));
    serve.args(port.map(|port| format!("--port={port}")));
    process::run(&mut serve)
}

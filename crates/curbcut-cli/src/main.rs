//! The curbcut program, with the game hub inside it.

mod build;
mod check;
mod dev;
mod export;
mod games;
mod languages;
mod levels;
mod new;
mod other_hub;
mod pin;
mod replay;
mod respond;
mod serve;
mod site;
mod source;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::source::SourceOptions;

/// Games that anyone can play: by keyboard, gamepad, touch, switches or screen reader.
#[derive(Parser)]
#[command(name = "curbcut", version)]
enum Command {
    /// Serve the game hub, and print its address
    Serve {
        /// The address to listen on; 0.0.0.0 lets other devices in
        #[arg(long, value_name = "H", default_value = "127.0.0.1")]
        host: String,
        /// The port to listen on; 0 takes any free one
        // The default is fixed because browsers keep saved games by address.
        #[arg(long, value_name = "N", default_value_t = 8642)]
        port: u16,
        /// Also list the games in this games.json, and serve the folder of the hub that it is in
        #[arg(long, value_name = "FILE")]
        games: Option<PathBuf>,
    },
    /// Write the game hub as static files that work under any base path
    Export {
        /// The folder to write into; other files in it are kept
        dir: PathBuf,
        /// Where players are to report a problem: an https:// or a mailto: address
        #[arg(long, value_name = "ADDRESS")]
        report: Option<String>,
    },
    /// Make a crate with a small game, its tests and a GitHub Pages workflow
    New {
        /// A new or empty folder, which gives the game its name
        dir: PathBuf,
        #[command(flatten)]
        source: SourceOptions,
    },
    /// Serve the game in this folder, and rebuild and reload it when a file changes
    Dev {
        /// The address to listen on; 0.0.0.0 lets other devices in
        #[arg(long, value_name = "H", default_value = "127.0.0.1")]
        host: String,
        /// The port to listen on; 0 takes any free one
        // Not that of `serve`, whose hub a browser keeps for offline play.
        #[arg(long, value_name = "N", default_value_t = 8643)]
        port: u16,
        /// In a site of several games, build only these
        pages: Vec<String>,
    },
    /// Write the game in this folder as a static site that installs and plays offline
    Build {
        /// The folder to write into; files that no build wrote are kept
        #[arg(long, value_name = "DIR", default_value = "dist")]
        out: PathBuf,
    },
    /// Point the game in this folder, and its workflow, at a source of Curbcut
    Pin(SourceOptions),
    /// Explore the hub and its games as a player would, and say where they strand one
    Check {
        /// Check only this one
        #[arg(value_parser = games::GAMES.map(|game| game.id))]
        game: Option<String>,
        /// Play in this language; en-XA finds text that bypasses the language files
        #[arg(long, value_name = "TAG")]
        lang: Option<String>,
        /// Print a JSON list, with an entry for each game
        #[arg(long)]
        json: bool,
        /// Also write a report with the graph of screens and what each item costs
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// List what each translation lacks, and its mistakes
    Languages {
        /// Look for language files in this folder, and in those inside it
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// The language that the game is written in
        #[arg(long, value_name = "TAG", default_value = "en")]
        from: String,
    },
    /// Print a Sokoban collection as plain XSB, and its faults on standard error
    Levels {
        /// An XSB, SOK, TXT or SLC file
        file: PathBuf,
    },
    /// Replay a recorded input script, and print what the player would see and hear
    Replay {
        /// The script: `open /sokoban/?level=1`, then a step such as `tap Enter` on each line
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Serve { host, port, games } => report(serve::run(&host, port, games.as_deref())),
        Command::Export { dir, report: address } => report(export::run(&dir, address.as_deref())),
        Command::New { dir, source } => report(source.choose().and_then(|it| new::run(&dir, &it))),
        Command::Dev { host, port, pages } => report(dev::run(&host, port, pages)),
        Command::Build { out } => report(build::run(&out)),
        Command::Pin(source) => report(source.choose().and_then(|it| pin::run(&it))),
        Command::Check { game, lang, json, html } => {
            report(check::run(game.as_deref(), lang.as_deref(), json, html.as_deref()))
        }
        Command::Languages { dir, from } => report(languages::run(&dir, &from)),
        Command::Levels { file } => levels::run(&file),
        Command::Replay { file } => report(replay::run(&file)),
    }
}

fn report(outcome: Result<(), String>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("curbcut: {message}");
            ExitCode::FAILURE
        }
    }
}

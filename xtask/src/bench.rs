//! `cargo xtask bench`: every measurement of speed, size and effort.

use clap::ValueEnum;

use crate::process::{cargo, run};
use crate::{Result, browser, folders, js, node, site};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Part {
    /// What a task costs a player with one switch
    Effort,
    /// What an input costs the engine
    Input,
    /// Each limit on size, at it and past it, under caps on time and memory
    Limits,
    /// A tile map's commands
    Map,
    /// The checker, on each game
    Check,
    /// The size of each page and of the npm package; and in Chromium, the peers, latency and hotspots
    Browser,
}

/// Runs the `chosen` parts, or all if there are none.
pub fn measure(chosen: &[Part], playwright: &[String]) -> Result {
    let is_chosen = |part: &&Part| chosen.is_empty() || chosen.contains(part);
    for part in Part::value_variants().iter().filter(is_chosen) {
        eprintln!("\n== {part:?} ==");
        match part {
            Part::Effort => run(&mut cargo("run --package curbcut-bench"))?,
            Part::Input => run(&mut cargo("bench --package curbcut-bench --bench input"))?,
            Part::Limits => run(&mut cargo("bench --package curbcut-bench --bench limits"))?,
            Part::Map => run(&mut cargo("bench --package curbcut --bench map"))?,
            Part::Check => run(&mut cargo("bench --package curbcut-cli --bench check"))?,
            Part::Browser => {
                browser::ensure_chromium()?;
                site::build()?;
                site::build_fixtures()?;
                js::build_pages("bench")?;
                run(node::playwright()?
                    .args(["test", "--config=e2e/bench/playwright.config.ts"])
                    .args(playwright)
                    .env("CARGO_TARGET_DIR", folders::target()))?;
            }
        }
    }
    Ok(())
}

//! Builds the site, and the pages that only tests use, under `target/site`.

use std::path::PathBuf;

use curbcut_site::{Build, Page, Workspace};

use crate::Result;
use crate::rust::ensure_wasm_target;

const FIXTURES_PACKAGE: &str = "curbcut-fixtures";

/// Builds the pages with these names, or else all.
pub fn build(workspace: &Workspace, names: &[String]) -> Result<Build> {
    let build = build_into(workspace, &workspace.pages(names)?, "www")?;
    for first_load in &build.first_loads {
        println!("{first_load}");
    }
    println!("The site is in {}", folder(workspace).join("www").display());
    Ok(build)
}

pub fn build_within_budget(workspace: &Workspace, names: &[String]) -> Result {
    let first_loads = build(workspace, names)?.first_loads;
    Ok(first_loads.iter().try_for_each(|first_load| first_load.check_budget())?)
}

/// Gives each binary of the fixtures package a page, in a folder of the same name.
pub fn build_fixtures(workspace: &Workspace) -> Result {
    let names = workspace.binaries(FIXTURES_PACKAGE).unwrap_or_default();
    let page = |name| Page::new(FIXTURES_PACKAGE, name, name).folder(name).keep_panic_messages();
    let pages: Vec<_> = names.into_iter().map(page).collect();
    build_into(workspace, &pages, "fixtures").map(drop)
}

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target_folder().join("site")
}

fn build_into(workspace: &Workspace, pages: &[Page], name: &str) -> Result<Build> {
    ensure_wasm_target(workspace)?;
    // The build script of curbcut-cli compiles in the same folder, so the work is done once.
    let build = workspace.build(pages, workspace.build_folder())?;
    build.site.replace_folder(folder(workspace).join(name))?;
    Ok(build)
}

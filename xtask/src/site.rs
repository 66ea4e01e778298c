//! Builds the site, and the pages that only tests use, under `target/site`.

use std::path::PathBuf;

use curbcut_site::{Build, Page, Workspace};

use crate::Result;
use crate::rust::ensure_wasm_target;

const FIXTURES_PACKAGE: &str = "curbcut-fixtures";

/// Builds the pages with these names, or else all.
pub fn build(workspace: &Workspace, names: &[String]) -> Result<Build> {
    let mut build = compile(workspace, &workspace.pages(names)?)?;
    if names.is_empty() {
        workspace.add_retrofit(&mut build, workspace.build_folder())?;
    }
    build.site.replace_folder(folder(workspace).join("www"))?;
    for first_load in &build.first_loads {
        println!("{first_load}");
    }
    println!("Stored for offline play: {} bytes", build.offline_bytes);
    println!("The site is in {}", folder(workspace).join("www").display());
    Ok(build)
}

pub fn build_within_budget(workspace: &Workspace, names: &[String]) -> Result {
    Ok(build(workspace, names)?.check_size_guards()?)
}

/// Gives each binary of the fixtures package a page, in a folder of the same name.
pub fn build_fixtures(workspace: &Workspace) -> Result {
    let names = workspace.binaries(FIXTURES_PACKAGE).unwrap_or_default();
    let page = |name| Page::new(FIXTURES_PACKAGE, name, name).folder(name);
    let pages: Vec<_> = names.into_iter().map(page).collect();
    Ok(compile(workspace, &pages)?.site.replace_folder(folder(workspace).join("fixtures"))?)
}

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target_folder().join("site")
}

fn compile(workspace: &Workspace, pages: &[Page]) -> Result<Build> {
    ensure_wasm_target(workspace)?;
    // The build script of curbcut-cli compiles in the same folder, so the work is done once.
    Ok(workspace.build(pages, workspace.build_folder())?)
}

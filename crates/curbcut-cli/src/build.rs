//! `curbcut build`: writes the game in this folder as a static site.

use std::error::Error;
use std::path::Path;

use curbcut_site::{Workspace, is_inside};

pub fn run(out: &Path) -> Result<(), String> {
    build(out).map_err(|error| error.to_string())
}

fn build(out: &Path) -> Result<(), Box<dyn Error>> {
    let workspace = Workspace::open(".")?;
    let pages = workspace.pages(&[])?;
    if let Some(source) = workspace.usual_sources().iter().find(|each| is_inside(out, each)) {
        let source = source.display();
        return Err(format!("the site is built from {source}; choose an --out outside it").into());
    }

    let build = workspace.build(&pages, workspace.build_folder())?;
    for first_load in &build.first_loads {
        println!("{first_load}");
        first_load.check_budget()?;
    }
    build.site.update_folder(out)?;
    println!("The site is in {}. It works on any static host, under any path.", out.display());
    Ok(())
}

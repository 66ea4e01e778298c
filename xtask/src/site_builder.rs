//! The part of `cargo xtask` that needs `curbcut-site`. It is a program of its own because that
//! crate's dependencies take minutes to compile, and `cargo xtask` should start at once.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use curbcut_site::{
    OLD_BROWSERS, OLD_BROWSERS_PATH, Page, ScriptModule, Workspace, package_languages,
};

type Result = std::result::Result<(), Box<dyn Error>>;

const FIXTURES_PACKAGE: &str = "curbcut-fixtures";

#[derive(Parser)]
enum Task {
    /// Build these pages, or else the whole site
    Site {
        out: PathBuf,
        pages: Vec<String>,
        /// Fail if the site is too large
        #[arg(long)]
        guard_size: bool,
    },
    /// Give each binary of the fixtures package a page, in a folder of the same name
    Fixtures { out: PathBuf },
    /// Write the npm package's modules and scripts
    Npm,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result {
    let workspace = Workspace::open(".")?;
    match task {
        Task::Site { out, pages, guard_size } => site(&workspace, &out, &pages, guard_size),
        Task::Fixtures { out } => fixtures(&workspace, &out),
        Task::Npm => npm(&workspace),
    }
}

fn site(workspace: &Workspace, out: &Path, names: &[String], guard_size: bool) -> Result {
    let mut build = workspace.build(&workspace.pages(names)?, workspace.build_folder())?;
    if names.is_empty() {
        workspace.add_retrofit(&mut build, workspace.build_folder())?;
    }
    build.site.replace_folder(out)?;
    for first_load in &build.first_loads {
        println!("{first_load}");
    }
    println!("Stored for offline play: {} bytes", build.offline_bytes);
    println!("The site is in {}", out.display());
    if guard_size {
        build.check_size_guards()?;
    }
    Ok(())
}

fn fixtures(workspace: &Workspace, out: &Path) -> Result {
    let names = workspace.binaries(FIXTURES_PACKAGE).unwrap_or_default();
    let page = |name| Page::new(FIXTURES_PACKAGE, name, name).folder(name);
    let pages: Vec<_> = names.into_iter().map(page).collect();
    Ok(workspace.build(&pages, workspace.build_folder())?.site.replace_folder(out)?)
}

fn npm(workspace: &Workspace) -> Result {
    let module = |module| workspace.script_module(module, workspace.build_folder());
    let engine = module(ScriptModule::Engine)?;
    let script = workspace.classic_script(&engine)?;
    write(ScriptModule::Engine.path(), &engine)?;
    write(ScriptModule::Kit.path(), &module(ScriptModule::Kit)?)?;
    write(OLD_BROWSERS_PATH, OLD_BROWSERS)?;
    for (path, bytes) in package_languages()?.files() {
        write(path, bytes)?;
    }
    write("js/dist/curbcut.js", &script)?;
    write("js/dist/retrofit.js", &script)
}

fn write(path: &str, text: impl AsRef<[u8]>) -> Result {
    Path::new(path).parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, text).map_err(|cause| format!("cannot write {path}: {cause}"))?)
}

//! Builds and tests the npm package, in `js`.

use std::fs;
use std::path::Path;

use curbcut_site::{ScriptModule, Workspace};

use crate::node::{self, Packages};
use crate::process::{cargo, output, run};
use crate::rust::ensure_wasm_target;
use crate::{Result, site};

/// Writes all that the package has besides its source: its modules, its types and its scripts.
pub fn build(workspace: &Workspace) -> Result {
    ensure_wasm_target(workspace)?;
    let module = |module| workspace.script_module(module, workspace.build_folder());
    let engine = module(ScriptModule::Engine)?;
    let script = workspace.classic_script(&engine)?;
    write(ScriptModule::Engine.path(), &engine)?;
    write(ScriptModule::Kit.path(), &module(ScriptModule::Kit)?)?;
    write("js/dist/curbcut.js", &script)?;
    write("js/dist/retrofit.js", &script)?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        write(&format!("js/{licence}"), &fs::read_to_string(licence)?)?;
    }
    declare_types()
}

/// This also checks the types of the package's source.
pub fn declare_types() -> Result {
    for name in ["data", "view"] {
        let types = output(cargo("run --quiet --package curbcut-js --bin js-types").arg(name))?;
        write(&format!("js/src/built/{name}.ts"), &types)?;
    }
    run(node::tool(Packages::Js, "typescript/bin/tsc")?.args(["--project", "js"]))
}

/// The tests that need no browser.
pub fn test(workspace: &Workspace) -> Result {
    build(workspace)?;
    let mut files = Vec::new();
    for entry in fs::read_dir("js/tests")? {
        files.push(entry?.path());
    }
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    run(node::node(Packages::Js)?.args(["--test", "--test-reporter=spec"]).args(files))
}

/// Builds the pages in this folder of `js`, into one of the same name in `target/site`.
pub fn build_pages(workspace: &Workspace, folder: &str) -> Result {
    build(workspace)?;
    let mut vite = node::tool(Packages::Js, "vite/bin/vite.js")?;
    vite.args(["build", &format!("js/{folder}"), "--emptyOutDir", "--logLevel=error", "--outDir"]);
    run(vite.arg(site::folder(workspace).join(folder)))
}

fn write(path: &str, text: &str) -> Result {
    fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(".")))?;
    Ok(fs::write(path, text).map_err(|cause| format!("cannot write {path}: {cause}"))?)
}

//! Builds and tests the npm package, in `js`.

use std::fs;
use std::process::Command;

use crate::node::{self, Packages};
use crate::once::Once;
use crate::process::{output, run};
use crate::{Result, folders, rust, site};

/// Writes all that the package has besides its source: its modules, its types and its scripts.
fn build() -> Result {
    static DONE: Once = Once::new();
    DONE.run(|| {
        run(site::builder()?.arg("npm"))?;
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            fs::copy(licence, format!("js/{licence}"))?;
        }
        declare_types()
    })
}

/// This also checks the types of the package's source.
pub fn declare_types() -> Result {
    static DONE: Once = Once::new();
    DONE.run(|| {
        run(rust::build_like_the_tests().arg("--bin=js-types"))?;
        for name in ["data", "view"] {
            let types = output(Command::new(folders::target().join("debug/js-types")).arg(name))?;
            fs::write(format!("js/src/built/{name}.ts"), types)?;
        }
        run(node::tool(Packages::Js, "typescript/bin/tsc")?.args(["--project", "js"]))
    })
}

/// The tests that need no browser.
pub fn test() -> Result {
    build()?;
    let mut files = Vec::new();
    for entry in fs::read_dir("js/tests")? {
        files.push(entry?.path());
    }
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    run(node::node(Packages::Js)?.args(["--test", "--test-reporter=spec"]).args(files))
}

/// Builds the pages in this folder of `js`, into one of the same name in `target/site`.
pub fn build_pages(folder: &str) -> Result {
    build()?;
    let mut vite = node::tool(Packages::Js, "vite/bin/vite.js")?;
    vite.args(["build", &format!("js/{folder}"), "--emptyOutDir", "--logLevel=error", "--outDir"]);
    run(vite.arg(folders::site().join(folder)))
}

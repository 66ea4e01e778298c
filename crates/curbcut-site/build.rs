//! Bundles the scripts that every site has, so that the `curbcut` program needs no bundler.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SCRIPTS: &str = "src/page";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SCRIPTS}");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?);
    for name in ["boot.js", "service-worker.js"] {
        let script = curbcut_bundler::bundle(&Path::new(SCRIPTS).join(name), &[])?;
        fs::write(out.join(name), script.code)?;
    }
    let fallbacks = Path::new(SCRIPTS).join("old-browsers").join("index.js");
    fs::write(out.join("old-browsers.js"), curbcut_bundler::bundle_module(&fallbacks, &[])?.code)?;
    Ok(())
}

//! Packs the built-in levels, so that the game starts without the level reader.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use curbcut_sokoban_levels::{MICROBAN, pack, unpack};

/// The picture beside the menus, which is a small level.
const VIGNETTE: &str = "
  #####
###  *#
# @$ .#
#*  ###
#####
";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?);
    for (name, file) in [("microban.pack", MICROBAN), ("vignette.pack", VIGNETTE)] {
        let packed = pack(file.as_bytes());
        if let Some(refusal) = unpack(&packed)?.refusals.first() {
            return Err(format!("{name}: {refusal}").into());
        }
        fs::write(out.join(name), packed)?;
    }
    Ok(())
}

//! Where the checkout is, and where what is built goes.

use std::env;
use std::path::PathBuf;

use crate::Result;

/// Makes the top of the checkout the current folder.
pub fn enter_checkout() -> Result {
    let package = env::var_os("CARGO_MANIFEST_DIR").ok_or("run this as `cargo xtask`")?;
    Ok(env::set_current_dir(PathBuf::from(package).join(".."))?)
}

/// Cargo's target folder, in which this program is `xtask/xtask`.
pub fn target() -> PathBuf {
    let program = env::current_exe().expect("the system knows where this program is");
    program.ancestors().nth(2).expect("cargo put it in a target folder").to_owned()
}

pub fn site() -> PathBuf {
    target().join("site")
}

//! Writes the article that the site builder puts in the page, where it reads with scripts off.
//! That copy is in English.

use curbcut_adventure_story::{prose, words};
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    fs::write(out.join("article.html"), prose::html(&words()))
}

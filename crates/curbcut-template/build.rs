//! Has `include_words!` look beside the template's sources, and not beside this manifest.

fn main() {
    let template = concat!(env!("CARGO_MANIFEST_DIR"), "/../curbcut-cli/template");
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={template}");
    println!("cargo::rerun-if-changed=build.rs");
}

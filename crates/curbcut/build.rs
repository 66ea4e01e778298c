//! Has cargo notice a new language file, which `language_files!` cannot tell it of.

fn main() {
    println!("cargo::rerun-if-changed=languages");
}

//! Has no code. Cargo chooses features separately for build scripts and for programs, and compiles
//! a library for each if any crate below it differs. The manifest asks for the same features on
//! both sides, so that a `--workspace` command compiles the site builder's large libraries once.

//! Builds, serves and tests this workspace.

fn main() {}

//! The header is committed, so that it can be read and copied without a build.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_header_is_what_the_source_generates() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut generated = Vec::new();
    builder.generate().unwrap().write(&mut generated);

    let path = root.join("include/curbcut.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed.as_bytes() == generated, "run `UPDATE_HEADER=1 cargo test -p curbcut-c`");
}

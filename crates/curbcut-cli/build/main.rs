//! Embeds the site: the folder that `CURBCUT_SITE` names, or else the `site` folder that a packaged
//! crate carries, or else a fresh build of the games in this workspace.

mod origin;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use curbcut_site::{Site, Workspace, gzip};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    for (name, value) in origin::variables(&package) {
        println!("cargo::rustc-env={name}={value}");
    }
    match find_site(&package, &out).and_then(|site| embed(&site, &out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The site could not be embedded: {error}");
            ExitCode::FAILURE
        }
    }
}

fn find_site(package: &Path, out: &Path) -> Result<Site> {
    println!("cargo::rerun-if-env-changed=CURBCUT_SITE");
    let packaged = package.join("site");
    match env::var_os("CURBCUT_SITE").filter(|folder| !folder.is_empty()).map(PathBuf::from) {
        // Cargo does not tell a build script where it was called from.
        Some(folder) if folder.is_relative() => {
            Err(format!("CURBCUT_SITE must be an absolute path, not {}", folder.display()).into())
        }
        Some(folder) => read_site(&folder),
        None if packaged.is_dir() => read_site(&packaged),
        None => build_site(package, out),
    }
}

fn read_site(folder: &Path) -> Result<Site> {
    watch(folder);
    if !folder.join("index.html").is_file() {
        return Err(format!("{} has no index.html", folder.display()).into());
    }
    Ok(Site::read(folder)?)
}

fn build_site(package: &Path, out: &Path) -> Result<Site> {
    // `out` differs between check, clippy and test builds. Above the profile's folder, which cargo
    // marks with its lock, they and `cargo xtask` can share one compilation.
    let profile = out.ancestors().find(|folder| folder.join(".cargo-lock").exists());
    let target = profile.and_then(Path::parent).unwrap_or(out);
    let workspace = Workspace::open(package)?;
    let folder = target.join("site").join("build");
    let mut build = workspace.build(&workspace.pages(&[])?, &folder)?;
    workspace.add_retrofit(&mut build, &folder)?;
    build.sources.iter().for_each(|source| watch(source));
    build.first_loads.iter().for_each(|first_load| eprintln!("{first_load}"));
    Ok(build.site)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// Writes the table that `src/site.rs` includes.
fn embed(site: &Site, out: &Path) -> Result<()> {
    let mut table = String::from("&[\n");
    for (index, (path, bytes)) in site.files().enumerate() {
        fs::write(out.join(format!("{index}.plain")), bytes)?;
        fs::write(out.join(format!("{index}.gz")), gzip(bytes))?;
        writeln!(
            table,
            r#"File {{
                path: {path:?},
                bytes: include_bytes!("{index}.plain"),
                gzipped: include_bytes!("{index}.gz"),
            }},"#
        )?;
    }
    Ok(fs::write(out.join("site.rs"), table + "]\n")?)
}

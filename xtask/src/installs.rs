//! Packages the crates, and tries each way to install Curbcut, outside the checkout.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::process::{cargo, command, run};
use crate::{Result, browser, folders, node, site};

/// Git ignores it. It would stand in for every later build of the games, so it must not stay.
const PACKAGED_SITE: &str = "crates/curbcut-cli/site";
const UNPUBLISHED: [&str; 7] = [
    "curbcut-bench",
    "curbcut-fixtures",
    "curbcut-fuzz",
    "curbcut-js",
    "my-game",
    "workspace-hack",
    "xtask",
];

/// Answers with the folder that holds the `.crate` files. The program's has the built site in it.
pub fn package() -> Result<PathBuf> {
    run(site::builder()?.args(["site", PACKAGED_SITE]))?;
    let outcome = run(cargo("package --workspace --no-verify --allow-dirty")
        .args(UNPUBLISHED.map(|name| format!("--exclude={name}"))));
    fs::remove_dir_all(PACKAGED_SITE)?;
    outcome.map(|()| folders::target().join("package"))
}

/// The ways from git take what is committed.
pub fn try_all() -> Result {
    let scratch = tempfile::tempdir()?;
    let (folder, url) = (scratch.path(), format!("file://{}", env::current_dir()?.display()));

    let program = install(folder, "git", &["--git", &url, "--locked", "curbcut-cli"])?;
    follow_readme(folder, &url, &program)?;

    let sources = unpack(&package()?, folder)?;
    let path = sources.join(format!("curbcut-cli-{}", env!("CARGO_PKG_VERSION")));
    install(folder, "crates", &["--path", &path.to_string_lossy()])?;

    browser::ensure_chromium()?;
    run(node::playwright()?
        .args(["test", "--config=e2e/installs/playwright.config.ts"])
        .env("CURBCUT_INSTALLS", folder))
}

/// Installs the program, and has it export its site as `NAME-site`.
fn install(folder: &Path, name: &str, source: &[&str]) -> Result<PathBuf> {
    let mut install = cargo("install --debug --target-dir target --root");
    run(apart(install.arg(name).args(source), folder))?;
    let program = folder.join(name).join("bin/curbcut");
    run(apart(Command::new(&program).args(["export", &format!("{name}-site")]), folder))?;
    Ok(program)
}

fn follow_readme(folder: &Path, url: &str, program: &Path) -> Result {
    let readme = fs::read_to_string("README.md")?;
    let sample = |language: &str| {
        let (_, rest) = readme.split_once(&format!("```{language}\n"))?;
        Some(rest.split_once("```")?.0.replace("CURBCUT_URL", url))
    };
    let (manifest, main) = sample("toml").zip(sample("rust")).ok_or("the README lacks a sample")?;
    let game = folder.join("lamps");
    fs::create_dir_all(game.join("src"))?;
    fs::write(game.join("Cargo.toml"), manifest)?;
    fs::write(game.join("src/main.rs"), main)?;
    run(apart(Command::new(program).arg("build"), &game))
}

/// Unpacks every crate, and has cargo take each from there in place of a registry.
fn unpack(crates: &Path, folder: &Path) -> Result<PathBuf> {
    let sources = folder.join("sources");
    fs::create_dir_all(sources.join(".cargo"))?;
    let ending = format!("-{}.crate", env!("CARGO_PKG_VERSION"));
    let mut patches = String::from("[patch.crates-io]\n");
    for file in fs::read_dir(crates)? {
        let file = file?;
        let file_name = file.file_name().to_string_lossy().into_owned();
        let Some(name) = file_name.strip_suffix(&ending) else { continue };
        run(command("tar", "-xzf").arg(file.path()).current_dir(&sources))?;
        writeln!(patches, "{name}.path = {:?}", file_name.trim_end_matches(".crate"))?;
    }
    fs::write(sources.join(".cargo/config.toml"), patches)?;
    Ok(sources)
}

/// With nothing of this checkout's build.
fn apart<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    command.current_dir(folder).env_remove("CARGO_TARGET_DIR").env_remove("CURBCUT_SITE")
}

//! Compiles games to WebAssembly, all in one call to cargo.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::bindings::GENERATOR_VERSION;
use crate::workspace::{package_folder, text};
use crate::{Error, Page, Workspace, cargo};

/// The Rust target that games are compiled for.
pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Safari 15 and early 16 are reported to trap on wasm-bindgen's use of them (its issue 4227).
const NO_REFERENCE_TYPES: &str = "-Ctarget-feature=-reference-types";
const FLAG_SEPARATOR: &str = "\x1f";

const PROFILE: &str = "web";
/// For a workspace that has no such profile of its own.
const USUAL_PROFILE: [&str; 5] =
    ["inherits='release'", "opt-level='z'", "lto=true", "codegen-units=1", "panic='abort'"];

#[derive(Default)]
pub(crate) struct Compiled {
    output_folder: PathBuf,
    /// The folders of the packages that went in, other than downloaded ones.
    pub local_packages: BTreeSet<PathBuf>,
    /// Where each package's build script wrote, by the package's id.
    pub script_outputs: BTreeMap<String, PathBuf>,
}

impl Compiled {
    pub fn module(&self, binary: &str) -> PathBuf {
        self.output_folder.join(format!("{binary}.wasm"))
    }

    /// The local files that the compiler read for a module, from cargo's list of them.
    pub fn inputs(&self, binary: &str) -> Vec<PathBuf> {
        let rule = fs::read_to_string(self.module(binary).with_extension("d")).unwrap_or_default();
        let files = rule.split_once(": ").map_or("", |(_, files)| files).replace("\\ ", "\0");
        files.split_whitespace().map(|file| file.replace('\0', " ").into()).collect()
    }

    fn note(&mut self, message: &Value) -> Result<(), Error> {
        let id = text(&message["package_id"]);
        if message["reason"] == "build-script-executed" {
            self.script_outputs.insert(id, text(&message["out_dir"]).into());
        } else if message["reason"] == "compiler-artifact" {
            if id.starts_with("path+") {
                self.local_packages.insert(package_folder(message));
            }
            let version = id.rsplit(['@', '#']).next().unwrap_or_default();
            if message["target"]["name"] == "wasm_bindgen" && version != GENERATOR_VERSION {
                return Err(Error::OtherBindgen(version.to_owned()));
            }
        }
        Ok(())
    }
}

pub(crate) fn compile(
    workspace: &Workspace,
    pages: &[Page],
    target_folder: &Path,
) -> Result<Compiled, Error> {
    let mut flags = path_remapping_flags(workspace, target_folder)?;
    flags.push(NO_REFERENCE_TYPES.into());
    let mut command = cargo::command(&workspace.root, "build");
    command
        .args(["--target", WASM_TARGET, "--profile", PROFILE])
        .arg("--message-format=json-render-diagnostics")
        // An outer build may hold the lock on either of the usual folders.
        .env("CARGO_TARGET_DIR", target_folder)
        .env("CARGO_BUILD_BUILD_DIR", target_folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join(FLAG_SEPARATOR.as_ref()));
    if !has_own_profile(&workspace.root) {
        command.args(USUAL_PROFILE.map(|setting| format!("--config=profile.{PROFILE}.{setting}")));
    }
    let binaries = || pages.iter().flat_map(|page| page.binaries().map(move |name| (page, name)));
    for (page, name) in binaries() {
        if binaries().any(|(other, its_name)| its_name == name && other.package != page.package) {
            return Err(Error::SameBinaryName(name.clone()));
        }
        let binary = workspace.package(&page.package)?.binary(name)?;
        command.args(["--package", &page.package, "--bin", &binary.name]);
        for feature in &binary.required_features {
            command.arg(format!("--features={}/{feature}", page.package));
        }
    }
    if !workspace.has_wasm_target()? {
        return Err(Error::NoWasmTarget);
    }

    let output_folder = target_folder.join(WASM_TARGET).join(PROFILE);
    let mut compiled = Compiled { output_folder, ..Compiled::default() };
    cargo::output(&mut command, "cargo build")?
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .try_for_each(|message| compiled.note(&message))?;
    Ok(compiled)
}

/// Cargo's metadata does not say.
fn has_own_profile(root: &Path) -> bool {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    let heading = format!("[profile.{PROFILE}]");
    manifest.lines().any(|line| line.replace([' ', '\t', '\u{feff}'], "").starts_with(&heading))
}

/// Panic messages name source files, which would publish the builder's folders and user name.
fn path_remapping_flags(
    workspace: &Workspace,
    target_folder: &Path,
) -> Result<Vec<OsString>, Error> {
    // Cargo names the workspace's own files relatively, but those of a checkout outside it in full.
    let sources = workspace.checkout().unwrap_or(&workspace.root);
    // The last match wins, so a folder comes before those that may lie inside it.
    let mut renames = vec![(sources.to_owned(), ""), (cargo::sysroot(&workspace.root)?, "rust")];
    if let Some(home) = cargo::home() {
        let registries = home.join("registry").join("src").read_dir().into_iter().flatten();
        let registries: BTreeSet<_> = registries.flatten().map(|entry| entry.path()).collect();
        renames.push((home, "cargo"));
        renames.extend(registries.into_iter().map(|registry| (registry, "")));
    }
    renames.push((target_folder.to_owned(), "target"));

    let mut flags = Vec::new();
    for (folder, name) in renames {
        let mut flag = OsString::from("--remap-path-prefix=");
        flag.push(folder);
        flag.push(format!("={name}"));
        flags.push(flag);
    }
    Ok(flags)
}

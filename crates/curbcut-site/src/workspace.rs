//! What cargo knows about the packages that hold the games.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{Error, WASM_TARGET, cargo};

/// A cargo workspace with games in it.
#[derive(Debug)]
pub struct Workspace {
    pub(crate) root: PathBuf,
    target_folder: PathBuf,
    packages: Vec<Package>,
}

#[derive(Debug)]
pub(crate) struct Package {
    pub name: String,
    pub folder: PathBuf,
    binaries: Vec<Binary>,
}

#[derive(Debug)]
pub(crate) struct Binary {
    pub name: String,
    pub required_features: Vec<String>,
}

impl Workspace {
    /// Reads the workspace that `folder` belongs to.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        // Otherwise a missing folder is reported as a missing cargo.
        folder.read_dir().map_err(Error::at(folder))?;
        let mut command = cargo::command(folder, "metadata");
        command.args(["--no-deps", "--format-version=1"]);
        let metadata: Value = serde_json::from_str(&cargo::output(&mut command, "cargo metadata")?)
            .map_err(|cause| Error::at("cargo metadata")(cause.into()))?;
        Ok(Self {
            root: text(&metadata["workspace_root"]).into(),
            target_folder: text(&metadata["target_directory"]).into(),
            packages: list(&metadata["packages"]).map(Package::read).collect(),
        })
    }

    /// The folder with the workspace's own `Cargo.toml`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where cargo puts what it builds.
    pub fn target_folder(&self) -> &Path {
        &self.target_folder
    }

    /// The names of a package's binaries, or `None` if the workspace has no such package.
    pub fn binaries(&self, package: &str) -> Option<Vec<&str>> {
        let binaries = &self.package(package).ok()?.binaries;
        Some(binaries.iter().map(|binary| binary.name.as_str()).collect())
    }

    /// Whether the toolchain in force here has the [`WASM_TARGET`].
    pub fn has_wasm_target(&self) -> Result<bool, Error> {
        Ok(cargo::sysroot(&self.root)?.join("lib/rustlib").join(WASM_TARGET).join("lib").is_dir())
    }

    pub(crate) fn package(&self, name: &str) -> Result<&Package, Error> {
        let found = self.packages.iter().find(|package| package.name == name);
        found.ok_or_else(|| Error::NoPackage(name.to_owned()))
    }
}

impl Package {
    fn read(package: &Value) -> Self {
        let binaries = list(&package["targets"])
            .filter(|target| list(&target["kind"]).any(|kind| kind == "bin"))
            .map(|target| Binary {
                name: text(&target["name"]),
                required_features: list(&target["required-features"]).map(text).collect(),
            });
        Self {
            name: text(&package["name"]),
            folder: package_folder(package),
            binaries: binaries.collect(),
        }
    }

    pub fn binary(&self, name: &str) -> Result<&Binary, Error> {
        let found = self.binaries.iter().find(|binary| binary.name == name);
        found.ok_or_else(|| Error::NoBinary { package: self.name.clone(), binary: name.to_owned() })
    }
}

/// The folder of the package that one of cargo's JSON objects is about.
pub(crate) fn package_folder(object: &Value) -> PathBuf {
    let mut path = PathBuf::from(text(&object["manifest_path"]));
    path.pop();
    path
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

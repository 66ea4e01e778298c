//! What cargo knows about the packages that hold the games.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{Error, WASM_TARGET, cargo};

const HOST_PACKAGE: &str = "curbcut-web";

/// A cargo workspace with games in it.
#[derive(Debug)]
pub struct Workspace {
    pub(crate) root: PathBuf,
    /// The folder that it was opened at.
    pub(crate) opened: PathBuf,
    target_folder: PathBuf,
    pub(crate) packages: Vec<Package>,
}

#[derive(Debug)]
pub(crate) struct Package {
    pub id: String,
    pub name: String,
    pub folder: PathBuf,
    pub description: Option<String>,
    pub binaries: Vec<Binary>,
    /// Its `[package.metadata.curbcut]`, or null.
    pub table: Value,
    /// Each dependency's name, and its folder if it is a local one.
    dependencies: Vec<(String, Option<PathBuf>)>,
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
        let opened = folder.canonicalize().map_err(Error::at(folder))?;
        if !opened.ancestors().any(|folder| folder.join("Cargo.toml").is_file()) {
            return Err(Error::NoGame(opened));
        }
        let mut command = cargo::command(folder, "metadata");
        command.args(["--no-deps", "--format-version=1"]);
        let metadata: Value = serde_json::from_str(&cargo::output(&mut command, "cargo metadata")?)
            .map_err(|cause| Error::at("cargo metadata")(cause.into()))?;
        Ok(Self {
            root: text(&metadata["workspace_root"]).into(),
            opened,
            target_folder: text(&metadata["target_directory"]).into(),
            packages: list(&metadata["packages"]).map(Package::read).collect(),
        })
    }

    /// Where games are compiled. It has flags of its own, so it is apart from cargo's other work.
    pub fn build_folder(&self) -> PathBuf {
        self.target_folder.join("site").join("build")
    }

    /// Where the code and assets of its packages, and of their local dependencies, usually are.
    /// Not all of these need exist. A [`Build`](crate::Build) knows of more, but may fail.
    pub fn usual_sources(&self) -> Vec<PathBuf> {
        let local = self.dependencies().filter_map(|(_, folder)| folder.as_ref());
        let folders = self.packages.iter().map(|package| &package.folder).chain(local);
        let names = ["Cargo.toml", "build.rs", "src", "assets"];
        folders.chain([&self.root]).flat_map(|folder| names.map(|name| folder.join(name))).collect()
    }

    /// The names of a package's binaries, or `None` if the workspace has no such package.
    pub fn binaries(&self, package: &str) -> Option<Vec<&str>> {
        let binaries = &self.package(package).ok()?.binaries;
        Some(binaries.iter().map(|binary| binary.name.as_str()).collect())
    }

    /// Whether the toolchain in force here has the [`WASM_TARGET`].
    pub(crate) fn has_wasm_target(&self) -> Result<bool, Error> {
        Ok(cargo::sysroot(&self.root)?.join("lib/rustlib").join(WASM_TARGET).join("lib").is_dir())
    }

    /// The checkout of Curbcut that its games depend on, if they do so by path.
    pub(crate) fn checkout(&self) -> Option<&Path> {
        let (_, folder) = self.dependencies().find(|(name, _)| name == HOST_PACKAGE)?;
        folder.as_ref()?.ancestors().nth(2)
    }

    fn dependencies(&self) -> impl Iterator<Item = &(String, Option<PathBuf>)> {
        self.packages.iter().flat_map(|package| &package.dependencies)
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
        let dependency =
            |each: &Value| (text(&each["name"]), each["path"].as_str().map(Into::into));
        Self {
            id: text(&package["id"]),
            name: text(&package["name"]),
            folder: package_folder(package),
            description: package["description"].as_str().map(str::to_owned),
            binaries: binaries.collect(),
            table: package["metadata"]["curbcut"].clone(),
            dependencies: list(&package["dependencies"]).map(dependency).collect(),
        }
    }

    pub fn is_described(&self) -> bool {
        !self.table.is_null()
    }

    pub fn is_game(&self) -> bool {
        self.is_described() || self.dependencies.iter().any(|(name, _)| name == HOST_PACKAGE)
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

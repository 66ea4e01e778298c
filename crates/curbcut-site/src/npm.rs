//! Builds the WebAssembly parts of Curbcut's own npm package, and `retrofit.js`.

use std::fs;
use std::path::{self, Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use curbcut_bundler::{Script, bundle};

use crate::compile::compile;
use crate::{Build, Error, OLD_BROWSERS, Page, Workspace, bindings, gzip};

const PACKAGE: &str = "curbcut-js";
/// Where the package imports [`OLD_BROWSERS`] from, below the top of the workspace.
pub const OLD_BROWSERS_PATH: &str = "js/src/built/old-browsers.js";

/// A binary of `curbcut-js`, as an ES module that needs no other file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptModule {
    /// Runs a game in a page.
    Engine,
    /// The testing kit and the checker.
    Kit,
}

impl ScriptModule {
    /// Where the package imports it from, below the top of the workspace.
    pub fn path(self) -> &'static str {
        match self {
            Self::Engine => "js/src/built/engine.js",
            Self::Kit => "js/src/built/kit.js",
        }
    }
}

impl Workspace {
    /// The module's source. It exports `packed`, the WebAssembly gzipped and in base64, which no
    /// bundler can lose and no content security policy can keep from being fetched; and
    /// `instantiate(module, guard)`, which answers with the functions of a new instance.
    pub fn script_module(
        &self,
        module: ScriptModule,
        target_folder: impl AsRef<Path>,
    ) -> Result<String, Error> {
        self.compile_script(module, target_folder.as_ref(), &mut Build::default())
    }

    /// Adds `retrofit.js` to a built site. Players do not need it, so it is not stored offline.
    pub fn add_retrofit(
        &self,
        build: &mut Build,
        target_folder: impl AsRef<Path>,
    ) -> Result<(), Error> {
        let engine = self.compile_script(ScriptModule::Engine, target_folder.as_ref(), build)?;
        let Script { code, files } = self.bundle_with(&engine)?;
        build.sources.extend(files);
        build.site.add("retrofit.js", code)
    }

    /// The package as one classic script, given the source of its [`ScriptModule::Engine`].
    pub fn classic_script(&self, engine: &str) -> Result<String, Error> {
        Ok(self.bundle_with(engine)?.code)
    }

    fn bundle_with(&self, engine: &str) -> Result<Script, Error> {
        let generated = [(ScriptModule::Engine.path(), engine), (OLD_BROWSERS_PATH, OLD_BROWSERS)]
            .map(|(path, source)| (self.root.join(path), source));
        bundle(&self.root.join("js/src/classic.js"), &generated)
            .map_err(|cause| Error::Bundle(format!("{cause:#}")))
    }

    fn compile_script(
        &self,
        module: ScriptModule,
        target_folder: &Path,
        build: &mut Build,
    ) -> Result<String, Error> {
        let binary = if module == ScriptModule::Kit { "js-kit" } else { "js-engine" };
        let target_folder = path::absolute(target_folder).map_err(Error::at(target_folder))?;
        let compiled = compile(self, &[Page::new(PACKAGE, binary, binary)], &target_folder)?;
        let path = compiled.module(binary);
        build.sources.extend(compiled.local_packages);

        let wasm = fs::read(&path).map_err(Error::at(&path))?;
        let bound = bindings::bind(binary, wasm)?;
        let glue = bindings::without_loader(binary, &bound.glue)?;
        let exports = glue.lines().filter_map(exported_name);
        let exports = exports.collect::<Vec<_>>().join(", ");
        let body: Vec<_> = glue.lines().map(|line| line.trim_start_matches("export ")).collect();
        Ok(format!(
            "export const packed = \"{}\";\n\
             export async function instantiate(module, guard) {{\n{}\n{}\n\
             __wbg_finalize_init({{ exports }}, module);\nreturn {{ {exports} }};\n}}\n",
            BASE64_STANDARD.encode(gzip(&bound.wasm)),
            body.join("\n"),
            bindings::GUARDED_EXPORTS,
        ))
    }
}

/// The function or class that a line of wasm-bindgen's glue exports.
fn exported_name(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("export function ").or(line.strip_prefix("export class "))?;
    rest.split(['(', ' ']).next()
}

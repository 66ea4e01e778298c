//! Builds the WebAssembly parts of Curbcut's own npm package, and `retrofit.js`.

use std::fs;
use std::path::{self, Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use curbcut::Catalogue;
use curbcut_bundler::{Script, bundle};
use serde_json::json;

use crate::compile::compile;
use crate::languages::translations;
use crate::{Build, Error, OLD_BROWSERS, Page, Site, Workspace, bindings, gzip};

const PACKAGE: &str = "curbcut-js";
/// Where the package imports [`OLD_BROWSERS`] from, below the top of the workspace.
pub const OLD_BROWSERS_PATH: &str = "js/src/built/old-browsers.js";

/// Lists the engine's translations, each with a function that fetches it.
const LANGUAGES_PATH: &str = "js/src/built/languages.js";
/// Beside the classic script, which `js/src/language-scripts.js` knows too.
const SCRIPTS_FOLDER: &str = "curbcut-languages";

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

    /// Adds `retrofit.js` and its languages to a built site. Players do not need them, so they are
    /// not stored offline.
    pub fn add_retrofit(
        &self,
        build: &mut Build,
        target_folder: impl AsRef<Path>,
    ) -> Result<(), Error> {
        let engine = self.compile_script(ScriptModule::Engine, target_folder.as_ref(), build)?;
        let Script { code, files } = self.bundle_with(&engine)?;
        build.sources.extend(files);
        build.site.mount(SCRIPTS_FOLDER, language_scripts()?)?;
        build.site.add("retrofit.js", code)
    }

    /// The package as one classic script, given the source of its [`ScriptModule::Engine`].
    pub fn classic_script(&self, engine: &str) -> Result<String, Error> {
        Ok(self.bundle_with(engine)?.code)
    }

    fn bundle_with(&self, engine: &str) -> Result<Script, Error> {
        let languages = format!(
            "import {{ loadScript }} from \"../language-scripts.js\";\n{}",
            language_list(|tag| format!("loadScript(\"{tag}\")")),
        );
        let generated = [
            (ScriptModule::Engine.path(), engine),
            (OLD_BROWSERS_PATH, OLD_BROWSERS),
            (LANGUAGES_PATH, &languages),
        ];
        let generated = generated.map(|(path, source)| (self.root.join(path), source));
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

/// The package's language files, by their paths below the top of the workspace: a module for each
/// translation, which any bundler splits off; the same for the classic script; and the template.
pub fn package_languages() -> Result<Site, Error> {
    let (words, mut files) = (Catalogue::built_in(), Site::default());
    files.add(LANGUAGES_PATH, language_list(|tag| format!("import(\"./language-{tag}.js\")")))?;
    for tag in translations(&words) {
        let text = json!(words.translated(tag).source());
        files
            .add(format!("js/src/built/language-{tag}.js"), format!("export default {text};\n"))?;
    }
    files.mount(&format!("js/dist/{SCRIPTS_FOLDER}"), language_scripts()?)?;
    files.add("js/dist/en.ftl", Catalogue::ENGLISH)?;
    Ok(files)
}

/// `load` gives the expression that fetches a language.
fn language_list(load: impl Fn(&str) -> String) -> String {
    let words = Catalogue::built_in();
    let entry = |tag| {
        let name = json!(words.translated(tag).name());
        format!("  \"{tag}\": {{ name: {name}, file: () => {} }},\n", load(tag))
    };
    let entries: String = translations(&words).into_iter().map(entry).collect();
    format!("export const translations = {{\n{entries}}};\n")
}

fn language_scripts() -> Result<Site, Error> {
    let (words, mut files) = (Catalogue::built_in(), Site::default());
    for tag in translations(&words) {
        let text = json!(words.translated(tag).source());
        // Without the byte-order mark, a classic script is read in the encoding of its page.
        files.add(
            format!("{tag}.js"),
            format!("\u{feff}document.currentScript.words = {text};\n"),
        )?;
    }
    Ok(files)
}

/// The function or class that a line of wasm-bindgen's glue exports.
fn exported_name(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("export function ").or(line.strip_prefix("export class "))?;
    rest.split(['(', ' ']).next()
}

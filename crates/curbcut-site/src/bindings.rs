//! Turns a compiled module into the files that a browser can load.

use walrus::{Module, ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;

use crate::version::PLACEHOLDER;
use crate::{Error, Site};

/// A module must be compiled with the same version of wasm-bindgen.
pub(crate) const GENERATOR_VERSION: &str = "0.2.130";

/// Makes `exports`, from `module`, with every call from the browser passing through `guard`.
pub(crate) const GUARDED_EXPORTS: &str = r#"const exports = { ...(await WebAssembly.instantiate(module, __wbg_get_imports())).exports };
for (const [name, value] of Object.entries(exports)) {
if (typeof value === "function" && !name.startsWith("__")) exports[name] = guard(value);
}"#;

pub(crate) struct Bound {
    pub wasm: Vec<u8>,
    pub glue: String,
    /// Any JavaScript that the module's crates bring along.
    snippets: Site,
}

pub(crate) fn bind(binary: &str, module: Vec<u8>) -> Result<Bound, Error> {
    let failed = |cause| Error::Bindings { binary: binary.into(), cause: format!("{cause:#}") };
    let mut module = ModuleConfig::new()
        .strict_validate(false)
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse(&module)
        .map_err(failed)?;
    hide_features(&mut module);
    let mut output = Bindgen::new()
        .input_module("game", module)
        .out_name("game")
        .typescript(false)
        .omit_default_module_path(true)
        .web(true)
        .and_then(Bindgen::generate_output)
        .map_err(failed)?;

    let glue = shorten_imports(output.js().to_owned(), output.wasm_mut());
    let wasm = output.wasm_mut().emit_wasm();
    let mut snippets = Site::default();
    for (package, scripts) in output.snippets() {
        for (index, script) in scripts.iter().enumerate() {
            snippets.add(format!("snippets/{package}/inline{index}.js"), script.as_str())?;
        }
    }
    for (path, script) in output.local_modules() {
        snippets.add(format!("snippets/{path}"), script.as_str())?;
    }
    Ok(Bound { wasm, glue, snippets })
}

/// Games are compiled without reference types, but the ready-built standard library still lists
/// them among the module's features, and wasm-bindgen would then use them.
fn hide_features(module: &mut Module) {
    const NAME: &str = "target_features";
    module.customs.remove_raw(NAME);
    // A list of length 0.
    module.customs.add(RawCustomSection { name: NAME.into(), data: vec![0] });
}

/// Each import's name ends in a hash, in both the module and the glue, and hashes do not compress.
/// A number takes its place.
fn shorten_imports(mut glue: String, module: &mut Module) -> String {
    let generated = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in generated.enumerate() {
        let Some((name, _hash)) = import.name.rsplit_once('_') else { continue };
        let short = format!("{name}_{number}");
        let key = format!("{}:", import.name);
        // What comes from another script is named there, and must stay as it is.
        if glue.contains(&key) {
            glue = glue.replace(&key, &format!("{short}:"));
            import.name = short;
        }
    }
    glue
}

/// The module, its JavaScript glue, and its snippets.
pub(crate) fn generate(binary: &str, module: Vec<u8>) -> Result<Site, Error> {
    let Bound { wasm, glue, snippets: mut files } = bind(binary, module)?;
    files.add("game.wasm", wasm)?;
    files.add("game.js", as_factory(&without_loader(binary, &glue)?))?;
    Ok(files)
}

pub(crate) fn without_loader(binary: &str, glue: &str) -> Result<String, Error> {
    let cause = "its glue has an unknown shape".into();
    let (glue, _loader) = glue
        .split_once("async function __wbg_load")
        .ok_or(Error::Bindings { binary: binary.into(), cause })?;
    // Its indentation is haphazard, and only adds bytes.
    Ok(glue.lines().map(str::trim_start).collect::<Vec<_>>().join("\n"))
}

/// wasm-bindgen's glue serves one instance, and a document never unloads a script. Inside a
/// function it serves a new instance on each call, which is collected once its game is left.
///
/// The function answers with another that starts the game, or with nothing if `module`, the glue
/// and `version` do not agree. Every call from the browser into the game passes through `guard`.
fn as_factory(glue: &str) -> String {
    let (imports, body): (Vec<_>, Vec<_>) =
        glue.lines().partition(|line| line.starts_with("import "));
    let body: Vec<_> = body.iter().map(|line| line.trim_start_matches("export ")).collect();
    let (imports, body) = (imports.join("\n"), body.join("\n"));
    format!(
        r#"{imports}
export default async function (module, version, guard) {{
if (version !== "{PLACEHOLDER}" || !WebAssembly.Module.customSections(module, version).length) return;
{body}
{GUARDED_EXPORTS}
return () => __wbg_finalize_init({{ exports }}, module);
}}
"#
    )
}

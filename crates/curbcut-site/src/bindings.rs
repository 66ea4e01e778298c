//! Turns a compiled module into the files that a browser can load.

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
    let mut output = Bindgen::new()
        .input_bytes("game", module)
        .out_name("game")
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .web(true)
        .and_then(Bindgen::generate_output)
        .map_err(|cause| Error::Bindings { binary: binary.into(), cause: format!("{cause:#}") })?;

    let glue = output.js().to_owned();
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

/// The module, its JavaScript glue, and its snippets.
pub(crate) fn generate(binary: &str, module: Vec<u8>) -> Result<Site, Error> {
    let Bound { wasm, glue, snippets: mut files } = bind(binary, module)?;
    files.add("game.wasm", wasm)?;
    files.add("game.js", as_factory(without_loader(binary, &glue)?))?;
    Ok(files)
}

pub(crate) fn without_loader<'a>(binary: &str, glue: &'a str) -> Result<&'a str, Error> {
    let cause = "its glue has an unknown shape".into();
    let (glue, _loader) = glue
        .split_once("async function __wbg_load")
        .ok_or(Error::Bindings { binary: binary.into(), cause })?;
    Ok(glue)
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

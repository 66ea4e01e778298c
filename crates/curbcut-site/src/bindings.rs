//! Turns a compiled module into the files that a browser can load.

use wasm_bindgen_cli_support::Bindgen;

use crate::script::compact;
use crate::short_names::shorten;
use crate::version::PLACEHOLDER;
use crate::{Error, Site};

/// A module must be compiled with the same version of wasm-bindgen.
pub(crate) const GENERATOR_VERSION: &str = "0.2.130";
/// What the module calls its glue. Imports from anywhere else keep their names.
const GLUE_MODULE: &str = "./game_bg.js";
/// How the exports that call closures start. The others have no hash, and compress well.
const HASHED_EXPORT: &str = "wasm_bindgen_";

/// The module, its JavaScript glue, and any JavaScript that its crates bring along.
pub(crate) fn generate(binary: &str, module: Vec<u8>) -> Result<Site, Error> {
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

    let glue = compact(output.js());
    let wasm = output.wasm_mut();
    let imports = wasm.imports.iter_mut().filter(|import| import.module == GLUE_MODULE);
    let exports = wasm.exports.iter_mut().filter(|export| export.name.starts_with(HASHED_EXPORT));
    let glue = shorten(
        &glue,
        imports.map(|import| &mut import.name).collect(),
        exports.map(|export| &mut export.name).collect(),
    );

    let glue = as_factory(&glue).ok_or_else(|| Error::Bindings {
        binary: binary.into(),
        cause: "its glue has an unknown shape".into(),
    })?;

    let mut files = Site::default();
    files.add("game.wasm", wasm.emit_wasm())?;
    files.add("game.js", glue)?;
    for (package, scripts) in output.snippets() {
        for (index, script) in scripts.iter().enumerate() {
            files.add(format!("snippets/{package}/inline{index}.js"), script.as_str())?;
        }
    }
    for (path, script) in output.local_modules() {
        files.add(format!("snippets/{path}"), script.as_str())?;
    }
    Ok(files)
}

/// wasm-bindgen's glue serves one instance, and a document never unloads a script. Inside a
/// function it serves a new instance on each call, which is collected once its game is left.
///
/// The function answers with another that starts the game, or with nothing if `module`, the glue
/// and `version` do not agree. Every call from the browser into the game passes through `guard`.
fn as_factory(glue: &str) -> Option<String> {
    let (glue, _loader) = glue.split_once("async function __wbg_load")?;
    let (imports, body): (Vec<_>, Vec<_>) =
        glue.lines().partition(|line| line.starts_with("import "));
    let body: Vec<_> = body.iter().map(|line| line.trim_start_matches("export ")).collect();
    let (imports, body) = (imports.join("\n"), body.join("\n"));
    Some(format!(
        r#"{imports}
export default async function (module, version, guard) {{
if (version !== "{PLACEHOLDER}" || !WebAssembly.Module.customSections(module, version).length) return;
{body}
const exports = {{ ...(await WebAssembly.instantiate(module, __wbg_get_imports())).exports }};
for (const [name, value] of Object.entries(exports)) {{
if (typeof value === "function" && !name.startsWith("__")) exports[name] = guard(value);
}}
return () => __wbg_finalize_init({{ exports }}, module);
}}
"#
    ))
}

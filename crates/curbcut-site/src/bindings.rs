//! Turns a compiled module into the files that a browser can load.

use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

use crate::short_names::shorten;
use crate::{Error, Site};

/// What the module calls its glue. Imports from anywhere else keep their names.
const GLUE_MODULE: &str = "./game_bg.js";
/// How the exports that call closures start. The others have no hash, and compress well.
const HASHED_EXPORT: &str = "wasm_bindgen_";

/// The module, its JavaScript glue, and any JavaScript that its crates bring along.
pub(crate) fn generate(binary: &str, module: &Path) -> Result<Site, Error> {
    let mut output = Bindgen::new()
        .input_path(module)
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

/// Drops indentation and whole-line comments. Line breaks stay, since they can end statements.
/// Gives up where a string may span lines, because telling for sure would take a parser.
fn compact(script: &str) -> String {
    let mut compacted = String::new();
    let mut in_comment = false;
    for mut line in script.lines().map(str::trim) {
        if let Some(comment) = if in_comment { Some(line) } else { line.strip_prefix("/*") } {
            let code = comment.split_once("*/").map(|(_, code)| code.trim());
            in_comment = code.is_none();
            line = code.unwrap_or_default();
        }
        if line.is_empty() || line.starts_with("//") {
            continue;
        }
        let opens_comment = line.rfind("/*") > line.rfind("*/");
        if opens_comment || line.matches('`').count() % 2 == 1 || line.ends_with('\\') {
            return script.to_owned();
        }
        compacted.push_str(line);
        compacted.push('\n');
    }
    compacted
}

#[cfg(test)]
mod tests {
    use super::compact;

    #[test]
    fn comments_and_indentation_go() {
        let script = "/**\n * A `tick.\n */\nfunction f() {\n\n    // why\n    /* so */ g();\n}\n";
        assert_eq!(compact(script), "function f() {\ng();\n}\n");
    }

    #[test]
    fn slashes_inside_strings_stay() {
        assert_eq!(compact("  open(`a//b`, '/* c */');\n"), "open(`a//b`, '/* c */');\n");
    }

    #[test]
    fn a_script_is_left_alone_if_a_string_or_trailing_comment_spans_lines() {
        for script in ["f(`\n  // text\n`);", "f('a\\\n  b');", "f(); /* a\n  // b */\ng();"] {
            assert_eq!(compact(script), script);
        }
    }
}

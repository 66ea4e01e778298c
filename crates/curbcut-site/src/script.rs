//! Makes JavaScript ready to ship.

/// Joins modules that import only from each other, and share no names, into one.
pub(crate) fn join(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.lines());
    let code = lines.filter(|line| !line.starts_with("import "));
    compact(&code.map(|line| line.trim_start_matches("export ")).collect::<Vec<_>>().join("\n"))
}

/// Drops indentation and whole-line comments. Line breaks stay, since they can end statements.
/// Gives up where a string may span lines, because telling for sure would take a parser.
pub(crate) fn compact(script: &str) -> String {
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

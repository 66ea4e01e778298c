//! Shortens the names by which a module and its glue know each other.
//!
//! wasm-bindgen ends each one with a hash, which gzip cannot shrink and which both files carry.

use std::collections::BTreeMap;

/// Renames `imports` and `exports`, and returns the glue to match.
///
/// Changes nothing unless the glue defines each import as a property and uses each export as one.
pub(crate) fn shorten(glue: &str, imports: Vec<&mut String>, exports: Vec<&mut String>) -> String {
    let is_defined = |name: &&mut String| glue.contains(&format!("\n{name}: "));
    let is_used = |name: &&mut String| glue.contains(&format!("wasm.{name}"));
    let is_like_ours = |word: &str| word.strip_prefix('$').is_some_and(starts_with_digit);
    if !imports.iter().all(is_defined)
        || !exports.iter().all(is_used)
        || words(glue).any(is_like_ours)
    {
        return glue.to_owned();
    }

    let mut short_names = BTreeMap::new();
    for name in imports.into_iter().chain(exports) {
        let unused = format!("${}", short_names.len());
        *name = short_names.entry(name.clone()).or_insert(unused).clone();
    }
    words(glue).map(|word| short_names.get(word).map_or(word, String::as_str)).collect()
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The whole script, cut wherever an identifier starts or ends.
fn words(mut script: &str) -> impl Iterator<Item = &str> {
    let is_in_identifier = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    std::iter::from_fn(move || {
        let first = is_in_identifier(script.chars().next()?);
        let end = script.find(|c| is_in_identifier(c) != first).unwrap_or(script.len());
        let (word, rest) = script.split_at(end);
        script = rest;
        Some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::shorten;

    const GLUE: &str = "{\nget_1f: f,\nget_1f2: g,\n}\nfunction call_9c() { wasm.call_9c(`${é}`) }";
    const NAMES: [&str; 3] = ["get_1f", "get_1f2", "call_9c"];

    fn shortened(glue: &str) -> (String, [String; 3]) {
        let mut names = NAMES.map(String::from);
        let [first, second, export] = &mut names;
        (shorten(glue, vec![first, second], vec![export]), names)
    }

    #[test]
    fn whole_names_change_alike_in_the_module_and_the_glue() {
        let (glue, names) = shortened(GLUE);
        assert_eq!(glue, "{\n$0: f,\n$1: g,\n}\nfunction $2() { wasm.$2(`${é}`) }");
        assert_eq!(names, ["$0", "$1", "$2"]);
    }

    #[test]
    fn unfamiliar_glue_keeps_every_name() {
        for glue in [
            GLUE.replace("get_1f2: g", "['get_' + '1f2']: g"),
            GLUE.replace("wasm.call_9c", "wasm[name]"),
            format!("{GLUE}\nlet $1;"),
        ] {
            assert_eq!(shortened(&glue), (glue.clone(), NAMES.map(String::from)));
        }
    }
}

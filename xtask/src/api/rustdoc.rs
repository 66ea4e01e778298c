//! Reads a crate's API out of rustdoc's pages, since its JSON needs a nightly compiler.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Lines, on_one_line, pattern};
use crate::Result;

type Pattern = LazyLock<Regex>;

static LINK: Pattern = LazyLock::new(|| pattern(r#"<li><a href="([^"]+\.html)">([^<]+)</a>"#));
static DECLARATION: Pattern = LazyLock::new(|| pattern(r#"(?s)item-decl">(.*?)</pre>"#));
static SIGNATURE: Pattern =
    LazyLock::new(|| pattern(r#"(?s)<h([34]) class="code-header">(.*?)</h"#));
static MARKUP: Pattern = LazyLock::new(|| pattern(r"(?s)<summary.*?</summary>|<[^>]*>|ⓘ"));
/// A parameter's name, or that of the private constant which gives a public one its value.
static INCIDENTAL: Pattern = LazyLock::new(|| pattern(r"\b[a-z_0-9]+: | = [A-Z_]+$"));
static ATTRIBUTE: Pattern = LazyLock::new(|| pattern(r"#\[[^\]]*\]|\bpub "));

pub fn items(docs: &Path, name: &str) -> Result<Lines> {
    let read = |page: &str| {
        let path = docs.join(name).join(page);
        fs::read_to_string(&path).map_err(|cause| format!("{}: {cause}", path.display()))
    };
    let mut lines = Lines::new();
    for link in LINK.captures_iter(&read("all.html")?) {
        let page = read(&link[1])?;
        let declaration = DECLARATION.captures(&page).ok_or("rustdoc's pages have changed")?;
        let facts = [parts(&text_of(&declaration[1])), implementations(&page)].concat();
        // A `const fn` is also a function, so that becoming one takes no line away.
        let plain = facts.iter().filter_map(|fact| fact.strip_prefix("const fn "));
        let facts = plain.map(|rest| format!("fn {rest}")).chain(facts.iter().cloned());
        lines.extend(facts.map(|fact| format!("{name}::{}: {fact}", &link[2])));
    }
    Ok(lines)
}

fn text_of(html: &str) -> String {
    let text = MARKUP.replace_all(&html.replace("<div", " <div"), "").into_owned();
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&#39;", "'"), ("&quot;", "\""), ("&amp;", "&")];
    entities.iter().fold(text, |text, (entity, character)| text.replace(entity, character))
}

fn signature(text: &str) -> String {
    on_one_line(&INCIDENTAL.replace_all(&ATTRIBUTE.replace_all(text, ""), ""))
}

/// What may grow is listed part by part. What may not is one line, so that growing changes it.
fn parts(declaration: &str) -> Vec<String> {
    let is_open = declaration.trim_start().starts_with("#[non_exhaustive]")
        || declaration.contains("/* private fields */");
    // On a variant it forbids building one, so there it is a fact.
    let marked = declaration.trim_start().trim_start_matches("#[non_exhaustive]");
    let marked = marked.replace("#[non_exhaustive]", "non_exhaustive ");
    let bare = ATTRIBUTE.replace_all(&marked, "").replace("/* private fields */", "");
    let whole = on_one_line(&bare);
    match whole.split_once(" {") {
        _ if whole.starts_with("fn ") || whole.starts_with("const fn ") => vec![signature(&whole)],
        Some((head, _)) if head.starts_with("trait ") => of_trait(head, &bare),
        Some((head, body)) if is_open => {
            members(body.trim_end_matches('}')).into_iter().chain([head.into()]).collect()
        }
        _ if is_open => vec![whole.trim_end_matches("();").into()],
        _ => vec![whole],
    }
}

fn of_trait(head: &str, declaration: &str) -> Vec<String> {
    let code: String = declaration.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let body = code.split_once('{').map_or("", |(_, body)| body);
    let (required, provided) = body.rsplit_once(';').unwrap_or(("", body));
    let provided = provided.split("{ ... }").filter(|method| method.contains("fn "));
    provided
        .map(signature)
        .chain([format!("{head} requires {{ {} }}", signature(required))])
        .collect()
}

/// Splits at the commas that no bracket holds.
fn members(body: &str) -> Vec<String> {
    let (mut depth, mut last) = (0, ' ');
    let is_divider = |character: char| {
        match character {
            '(' | '[' | '{' | '<' => depth += 1,
            '>' if last == '-' => {}
            ')' | ']' | '}' | '>' => depth -= 1,
            _ => {}
        }
        last = character;
        character == ',' && depth == 0
    };
    body.split(is_divider).map(on_one_line).filter(|member| !member.is_empty()).collect()
}

/// Its own methods and constants, and the traits that it has.
fn implementations(page: &str) -> Vec<String> {
    let mut facts = Vec::new();
    for section in page.split("<h2 id=\"") {
        let name = section.split('"').next().unwrap_or_default();
        for found in SIGNATURE.captures_iter(section) {
            let (is_header, text) = (&found[1] == "3", signature(&text_of(&found[2])));
            let is_promised = match name {
                "trait-implementations" => is_header && !text.contains("StructuralPartialEq"),
                "synthetic-implementations" => text.contains(" Send ") || text.contains(" Sync "),
                "implementations" => !is_header,
                _ => false,
            };
            facts.extend(is_promised.then_some(text));
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    use super::parts;

    #[test]
    fn only_what_may_grow_is_listed_part_by_part() {
        let body = "pub enum Side {\n Left(u8, u8),\n Right { by: fn() -> u8, },\n}";
        assert_eq!(parts(body), ["enum Side { Left(u8, u8), Right { by: fn() -> u8 } }"]);
        assert_eq!(
            parts(&format!("#[non_exhaustive]{body}")),
            ["Left(u8, u8)", "Right { by: fn() -> u8 }", "enum Side"]
        );
        assert_eq!(
            parts("#[non_exhaustive]pub enum Up {\n #[non_exhaustive]By { x: u8, },\n}"),
            ["non_exhaustive By { x: u8 }", "enum Up"]
        );
        assert_eq!(
            parts("pub struct At {\n pub x: f32,\n /* private fields */\n}"),
            ["x: f32", "struct At"]
        );
    }

    #[test]
    fn a_traits_required_methods_are_one_line() {
        let declaration = "pub trait Game {\n // Required methods\n fn a(&self);\n \
                           fn b(x: u8);\n\n // Provided method\n fn c(y: u8) { ... }\n}";
        assert_eq!(
            parts(declaration),
            ["fn c(u8)", "trait Game requires { fn a(&self); fn b(u8) }"]
        );
    }
}

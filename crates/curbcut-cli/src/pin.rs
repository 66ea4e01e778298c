//! `curbcut pin`: points a game and its workflow at one source of Curbcut.

use std::path::Path;
use std::{env, fs};

use crate::source::Source;

pub const WORKFLOW: &str = ".github/workflows/pages.yml";
const INSTALL: &str = "cargo install curbcut-cli --locked --root ~/curbcut";
const PACKAGES: [&str; 2] = ["curbcut", "curbcut-web"];
const SOURCE_KEYS: [&str; 7] = ["branch", "git", "path", "registry", "rev", "tag", "version"];

pub fn run(source: &Source) -> Result<(), String> {
    let here = env::current_dir().map_err(|cause| format!("cannot find this folder: {cause}"))?;
    let folder = here.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    let folder = folder.ok_or("there is no Cargo.toml here; go to a game's folder")?;
    let (manifest, workflow) = (folder.join("Cargo.toml"), folder.join(WORKFLOW));

    let mut edits = vec![(edited(&manifest, |text| in_manifest(text, source))?, manifest)];
    if workflow.exists() {
        edits.push((edited(&workflow, |text| in_workflow(text, source))?, workflow));
    }
    for (text, file) in edits {
        fs::write(&file, text)
            .map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
        println!("Updated {}", file.display());
    }
    source.warning().inspect(|warning| println!("\n{warning}"));
    Ok(())
}

fn edited(file: &Path, edit: impl Fn(&str) -> Result<String, String>) -> Result<String, String> {
    let text = fs::read_to_string(file).map_err(|cause| cause.to_string());
    text.and_then(|text| edit(&text))
        .map_err(|cause| format!("nothing was changed, because of {}: {cause}", file.display()))
}

/// Changes only the dependencies' sources, so that features, comments and layout stay.
pub fn in_manifest(manifest: &str, source: &Source) -> Result<String, String> {
    let form = |package| format!("write `{package} = {{ ... }}` on one line, with its own source");
    let mut missing = PACKAGES.to_vec();
    let mut pinned = String::new();
    for line in manifest.split_inclusive('\n') {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        let names = |package: &&str| {
            let key = key.trim();
            key.split('.').next() == Some(package)
                || key.ends_with(&format!("dependencies.{package}]"))
        };
        let Some(package) = PACKAGES.into_iter().find(names) else {
            pinned += line;
            continue;
        };
        let (pairs, rest) = inline_table(value).ok_or_else(|| form(package))?;
        let key_of = |pair: &str| pair.split('=').next().unwrap_or_default().trim().to_owned();
        if pairs.iter().any(|pair| key_of(pair) == "workspace") {
            return Err(form(package));
        }
        let kept = pairs.into_iter().filter(|pair| !SOURCE_KEYS.contains(&key_of(pair).as_str()));
        let kept: String = kept.map(|pair| format!(", {pair}")).collect();
        pinned += &format!("{key}= {{ {}{kept} }}{rest}", source.dependency(package));
        missing.retain(|&each| each != package);
    }
    missing.first().map_or(Ok(pinned), |package| Err(format!("it does not depend on `{package}`")))
}

/// The pairs of a table that ends on this line, and what follows it.
fn inline_table(value: &str) -> Option<(Vec<&str>, &str)> {
    let text = value.trim_start().strip_prefix('{')?;
    let (mut pairs, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        match (quote, letter) {
            (Some('"'), '\\') => drop(letters.next()),
            (Some(open), _) => quote = (letter != open).then_some(open),
            (None, '"' | '\'') => quote = Some(letter),
            (None, '[') => depth += 1,
            (None, ']') => depth -= 1,
            (None, ',' | '}') if depth == 0 => {
                pairs.extend(Some(text[start..at].trim()).filter(|pair| !pair.is_empty()));
                start = at + 1;
                if letter == '}' {
                    return Some((pairs, &text[start..]));
                }
            }
            _ => {}
        }
    }
    None
}

pub fn in_workflow(workflow: &str, source: &Source) -> Result<String, String> {
    let (before, after) =
        workflow.split_once(INSTALL).ok_or_else(|| format!("no line of it has `{INSTALL}`"))?;
    let rest = &after[after.find(['\r', '\n']).unwrap_or(after.len())..];
    Ok(format!("{before}{INSTALL} {}{rest}", source.install_options()))
}

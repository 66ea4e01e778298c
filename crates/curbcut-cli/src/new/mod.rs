//! `curbcut new`: makes a crate with a small game in it.

mod name;
mod template;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::Command;

use curbcut_site::title_from;
use serde_json::Value;

use crate::source::Source;
use template::Template;

/// What `git init` or a file manager leaves in a folder that is otherwise empty.
const NOT_CONTENTS: [&str; 2] = [".git", ".DS_Store"];

pub fn run(folder: &Path, source: &Source) -> Result<(), String> {
    let failed = |cause| format!("cannot make a game in {}: {cause}", folder.display());
    if let Some(name) = first_entry(folder).map_err(failed)? {
        return Err(format!(
            "{} already has {name} in it; choose a new or empty folder",
            folder.display()
        ));
    }
    fs::create_dir_all(folder).map_err(failed)?;
    let full_path = folder.canonicalize().map_err(failed)?;
    let name = full_path.file_name().unwrap_or_default().to_string_lossy();
    let package = name::package_name(&name);
    let title = Some(title_from(&name)).filter(|title| !title.is_empty());
    let template =
        Template { title: title.unwrap_or_else(|| title_from(&package)), package, source };

    let mut files = template.files()?;
    files.push(("Cargo.toml", template.manifest(true)?));
    files.iter().try_for_each(|(path, text)| create(&folder.join(path), text)).map_err(failed)?;
    let is_member = is_claimed_by_workspace(&full_path);
    if !is_member {
        fs::write(folder.join("Cargo.toml"), template.manifest(false)?).map_err(failed)?;
    }

    println!(
        "Made {} in {}, as the crate `{}`.",
        template.title,
        folder.display(),
        template.package
    );
    if is_member {
        println!(
            "It is a member of the workspace around it. GitHub runs its workflow only from the"
        );
        println!("top of a repository, so move .github there, and adjust its folders, to publish.");
    }
    println!("\n  cd {}", for_shell(&folder.display().to_string()));
    println!("  curbcut dev      # play it; the page reloads when you save a file");
    println!("  cargo test       # the rules, and the checker");
    println!("  curbcut build    # a static site in dist/");
    println!("\nIts README says how to publish it with GitHub Pages.");
    source.warning().inspect(|warning| println!("{warning}"));
    Ok(())
}

fn first_entry(folder: &Path) -> io::Result<Option<String>> {
    let entries = match folder.read_dir() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        entries => entries?.collect::<io::Result<Vec<_>>>()?,
    };
    let names = entries.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
    Ok(names.filter(|name| !NOT_CONTENTS.contains(&name.as_str())).min())
}

fn create(file: &Path, text: &str) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(file)?.write_all(text.as_bytes())
}

/// A workspace whose `members` match the folder would be broken by a second root inside it.
fn is_claimed_by_workspace(folder: &Path) -> bool {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args(["metadata", "--no-deps", "--format-version=1"]);
    // This fails inside a workspace that does not list the package.
    let Ok(output) = cargo.output() else { return false };
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let root = metadata["workspace_root"].as_str().and_then(|root| fs::canonicalize(root).ok());
    root.is_some_and(|root| root != folder)
}

fn for_shell(path: &str) -> String {
    if path.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        path.to_owned()
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

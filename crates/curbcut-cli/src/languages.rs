//! `curbcut languages`: lists what each translation lacks, and its mistakes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use curbcut::Catalogue;
use curbcut_site::read_languages;
use walkdir::{DirEntry, WalkDir};

use crate::replay::print;

/// They hold what was built or downloaded.
const SKIPPED: [&str; 3] = ["target", "node_modules", "dist"];

/// The files of one game, or of the engine.
struct Folder {
    path: PathBuf,
    words: Catalogue,
    is_shell: bool,
}

pub fn run(root: &Path, original: &str) -> Result<(), String> {
    let folders = find(root, original)?;
    let languages: BTreeSet<_> = folders.iter().flat_map(Folder::translations).collect();
    let mut faults = 0;
    for language in [original].into_iter().chain(languages.into_iter().filter(|it| *it != original))
    {
        let mut lines: Vec<_> = folders.iter().flat_map(|it| it.faults(language)).collect();
        if !has_shell(&folders, language) {
            lines.push(format!(
                "the engine's own pages lack it; add languages/shell/{language}.ftl"
            ));
        }
        faults += lines.len();
        let verdict = if lines.is_empty() { " complete" } else { "" };
        let lines: String = lines.iter().map(|line| format!("  {line}\n")).collect();
        print(&format!("{language}:{verdict}\n{lines}"))?;
    }
    if faults == 0 { Ok(()) } else { Err("some phrases are missing or mistaken".into()) }
}

fn find(root: &Path, original: &str) -> Result<Vec<Folder>, String> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_source = !name.starts_with('.') && !SKIPPED.contains(&&*name);
        entry.depth() == 0 || entry.file_type().is_dir() && is_source
    };
    let mut folders = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_searched) {
        let path = entry.map_err(|error| error.to_string())?.into_path();
        folders.extend(Folder::read(path, original)?);
    }
    if folders.is_empty() {
        return Err(format!(
            "{} is no folder with language files, such as {original}.ftl",
            root.display()
        ));
    }
    Ok(folders)
}

fn has_shell(folders: &[Folder], language: &str) -> bool {
    let built_in = Catalogue::built_in();
    let shells = folders.iter().filter(|it| it.is_shell).map(|it| &it.words).chain([&built_in]);
    shells.into_iter().any(|words| serves(words, language))
}

/// A player of `es-MX` gets `es` where there is no file of their own.
fn serves(words: &Catalogue, language: &str) -> bool {
    words.translated(language).language().split('-').next() == language.split('-').next()
}

impl Folder {
    fn read(path: PathBuf, original: &str) -> Result<Option<Self>, String> {
        let mut files = read_languages(&path).map_err(|error| error.to_string())?;
        if files.is_empty() {
            return Ok(None);
        }
        let first = match files.remove(original) {
            text if path.ends_with("shell") => {
                files.extend(text.map(|text| (original.into(), text)));
                Catalogue::default()
            }
            Some(text) => Catalogue::new(original, text),
            None => {
                let folder = path.display();
                return Err(format!(
                    "{folder} has no {original}.ftl; name the original with --from"
                ));
            }
        };
        let is_shell = first.has("languages.voiceless");
        let words =
            files.into_iter().fold(first, |all, (tag, text)| all.with_translation(&tag, text));
        Ok(Some(Self { path, words, is_shell }))
    }

    fn translations(&self) -> Vec<&str> {
        self.words.languages().split_off(1)
    }

    fn faults(&self, language: &str) -> Vec<String> {
        let file = self.path.join(format!("{language}.ftl"));
        let file = file.strip_prefix(".").unwrap_or(&file).display();
        let words = self.words.translated(language);
        if words.language() != language {
            // A game with no translation at all is not meant to have this one.
            let is_wanted = !self.is_shell && !self.translations().is_empty();
            let lacks = is_wanted && !serves(&self.words, language);
            return Vec::from_iter(lacks.then(|| format!("{file}: there is no such file")));
        }
        let mistakes = words.mistakes().iter();
        let mistakes = mistakes.map(|it| format!("{file}:{}: {}", it.line(), it.problem()));
        let missing = words.missing().into_iter().map(|key| format!("{file}: lacks {key}"));
        let is_copy = self.is_shell && language != "en" && words.name() == "English";
        let copy = is_copy.then(|| format!("{file}: its language-name is still English"));
        copy.into_iter().chain(mistakes).chain(missing).collect()
    }
}

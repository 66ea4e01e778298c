//! The language files of a site: the engine's, and each game's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use curbcut::Catalogue;
use curbcut::host::plain;
use serde_json::{Value, json};

use crate::{Error, Page, Site, Workspace};

const FOLDER: &str = "languages";
/// Within that, the engine's phrases. A site's front page may add to ours, or replace them.
const SHELL: &str = "shell";
const PAGE_PHRASES: &str = "page-load-";

impl Workspace {
    /// The engine's phrases, with Curbcut's translations and any that this front page has.
    pub fn shell_words(&self, front: &Page) -> Result<Catalogue, Error> {
        let files = read_languages(&self.languages_folder(front)?.join(SHELL))?;
        let add =
            |words: Catalogue, (tag, text): (String, String)| words.with_translation(&tag, text);
        Ok(files.into_iter().fold(Catalogue::built_in(), add))
    }

    /// The phrases of a page's game, with their translations, if it has language files.
    pub fn words_of(&self, page: &Page) -> Result<Option<Catalogue>, Error> {
        let folder = self.languages_folder(page)?;
        let mut files = read_languages(&folder)?;
        if files.is_empty() {
            return Ok(None);
        }
        let Some(original) = files.remove(&page.language) else {
            return Err(Error::NoOriginal(folder.join(format!("{}.ftl", page.language))));
        };
        let add =
            |words: Catalogue, (tag, text): (String, String)| words.with_translation(&tag, text);
        Ok(Some(files.into_iter().fold(Catalogue::new(&page.language, original), add)))
    }

    /// Where a page's language files are, or would be.
    pub fn languages_folder(&self, page: &Page) -> Result<PathBuf, Error> {
        Ok(self.package(&page.package)?.folder.join(page.languages.as_deref().unwrap_or(FOLDER)))
    }
}

/// The text of each language file in a folder, by its tag.
pub fn read_languages(folder: &Path) -> Result<BTreeMap<String, String>, Error> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry.map_err(Error::at(folder))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Notepad adds an ending of its own, and such a file must not be passed over in silence.
        let is_meant = name.to_lowercase().trim_end_matches(".txt").ends_with(".ftl");
        if !is_meant || name.starts_with('.') {
            continue;
        }
        let tag = name.strip_suffix(".ftl").unwrap_or_default();
        if !Catalogue::new(tag, "").language().eq_ignore_ascii_case(&tag.replace('_', "-")) {
            return Err(Error::BadLanguageName(path));
        }
        let bytes = fs::read(&path).map_err(Error::at(&path))?;
        files.insert(tag.to_owned(), curbcut::text_of(&bytes));
    }
    Ok(files)
}

/// The tags of those that a page has to fetch. The original is in its program.
pub(crate) fn translations(words: &Catalogue) -> Vec<&str> {
    words.languages().split_off(1)
}

pub(crate) fn shell_files(shell: &Catalogue) -> Result<Site, Error> {
    files_in(&format!("{FOLDER}/{SHELL}"), shell)
}

pub(crate) fn game_files(page: &Page) -> Result<Site, Error> {
    page.words.as_ref().map_or(Ok(Site::default()), |words| files_in(FOLDER, words))
}

fn files_in(folder: &str, words: &Catalogue) -> Result<Site, Error> {
    let mut files = Site::default();
    for tag in translations(words) {
        files.add(format!("{folder}/{tag}.ftl"), words.translated(tag).source())?;
    }
    Ok(files)
}

/// The language of the file at this path in a site, if it is a language file.
pub(crate) fn language_at(path: &str) -> Option<&str> {
    let (folder, name) = path.rsplit_once('/')?;
    let folder = folder.strip_suffix(&format!("/{SHELL}")).unwrap_or(folder);
    name.strip_suffix(".ftl").filter(|_| folder.rsplit('/').next() == Some(FOLDER))
}

/// The phrase with this key in each translation that has it.
pub(crate) fn in_each<'a>(words: Option<&'a Catalogue>, key: &str) -> BTreeMap<&'a str, String> {
    let Some(words) = words else { return BTreeMap::new() };
    let phrase = |tag| {
        let words = words.translated(tag);
        (words.has(key) && !words.missing().contains(&key)).then(|| (tag, words.phrase(key)))
    };
    translations(words).into_iter().filter_map(phrase).collect()
}

/// What a page says while there is no engine to speak for it, in this language. `{title}` is a blank.
pub(crate) fn page_phrases(words: &Catalogue) -> BTreeMap<&str, String> {
    let phrase = |key| {
        let text = words.fill(key, &[("title", &"{title}")]);
        Some((key.strip_prefix(PAGE_PHRASES)?, plain(&text).into()))
    };
    words
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(PAGE_PHRASES))
        .filter_map(phrase)
        .collect()
}

/// For the boot script: each language's name, whether the engine has a file for it, and its page
/// phrases if it has them all.
pub(crate) fn describe(shell: &Catalogue, pages: &[Page]) -> Value {
    let mut all = BTreeMap::new();
    for words in pages.iter().filter_map(|page| page.words.as_ref()) {
        for tag in words.languages() {
            all.insert(tag, json!({ "name": words.translated(tag).name() }));
        }
    }
    for tag in shell.languages() {
        let words = shell.translated(tag);
        let is_whole = !words.missing().iter().any(|key| key.starts_with(PAGE_PHRASES));
        all.insert(
            tag,
            json!({
                "name": words.name(),
                "hasShell": translations(shell).contains(&tag),
                "phrases": is_whole.then(|| page_phrases(&words)),
            }),
        );
    }
    json!(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_scripts_use_every_phrase() {
        let english = Catalogue::default();
        let document = Page::new("p", "b", "T").document(&[], &english);
        let (_, scripts) = document.split_once("<script").unwrap();
        let keys = page_phrases(&english).into_keys();
        let unused: Vec<_> = keys.filter(|key| !scripts.contains(&format!("\"{key}\""))).collect();
        assert_eq!(unused, [""; 0]);
    }

    #[test]
    fn only_a_file_in_a_languages_folder_is_a_language_file() {
        let paths =
            ["languages/es.ftl", "a/b/languages/shell/pt-BR.ftl", "assets/es.ftl", "es.ftl"];
        assert_eq!(paths.map(language_at), [Some("es"), Some("pt-BR"), None, None]);
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_and_must_be_named_by_a_tag() {
        let folder = tempfile::tempdir().unwrap();
        let utf16: Vec<u8> =
            "\u{feff}a = Niño\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(folder.path().join("es.ftl"), utf16).unwrap();
        fs::write(folder.path().join("es_MX.ftl"), b"a = Ni\xf1o\n").unwrap();
        fs::write(folder.path().join("._es.ftl"), "").unwrap();
        let texts: Vec<_> = read_languages(folder.path()).unwrap().into_values().collect();
        assert_eq!(texts, ["a = Niño\n"; 2]);

        for name in ["Spanish copy.ftl", "pt.ftl.txt", "pt.FTL"] {
            fs::write(folder.path().join(name), "").unwrap();
            let message = read_languages(folder.path()).unwrap_err().to_string();
            assert!(
                message.contains(&format!("{name} is not named by a language tag")),
                "{message}"
            );
            fs::remove_file(folder.path().join(name)).unwrap();
        }
    }
}

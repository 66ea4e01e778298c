//! A game's page: what it is built from, and the document that loads it.

use curbcut::Catalogue;
use serde_json::{Value, json};

use crate::Error;
use crate::game_list::Listing;
use crate::languages::{self, in_each, translations};
use crate::version::PLACEHOLDER;

const DOCUMENT: &str = include_str!("page/index.html");
const LOADING: &str = "<main id=\"curbcut\">{link}<h1>{title}</h1><p role=\"status\">{loading}</p></main>\n\
    <noscript><p>{title} needs JavaScript, which is turned off in this browser.{or_read}</p></noscript>";
/// It goes inside the document, so that the two cannot be of different versions.
const BOOT_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/boot.js"));

/// One game in a site. If its package has an `assets` folder, that is copied beside the page.
///
/// [`Workspace::pages`](crate::Workspace::pages) reads these from each game's `Cargo.toml`.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) package: String,
    pub(crate) binary: String,
    pub(crate) title: String,
    pub(crate) folder: String,
    pub(crate) budget: Option<usize>,
    pub(crate) file_converter: Option<String>,
    pub(crate) description: String,
    pub(crate) listing: Option<Listing>,
    pub(crate) article: Option<String>,
    /// Where the article will be, once the package is compiled.
    pub(crate) article_file: Option<String>,
    pub(crate) plain_version: Option<String>,
    pub(crate) data: Option<String>,
    /// The tag of the language that its game is written in.
    pub(crate) language: String,
    /// The folder of its language files, if that is not the usual one.
    pub(crate) languages: Option<String>,
    /// Those files, once they have been read.
    pub(crate) words: Option<Catalogue>,
}

impl Page {
    /// The site's front page, which runs `binary` of `package` with the features that it requires.
    pub fn new(package: &str, binary: &str, title: &str) -> Self {
        Self {
            package: package.to_owned(),
            binary: binary.to_owned(),
            title: title.to_owned(),
            folder: String::new(),
            budget: None,
            file_converter: None,
            description: title.to_owned(),
            listing: None,
            article: None,
            article_file: None,
            plain_version: None,
            data: None,
            language: "en".into(),
            languages: None,
            words: None,
        }
    }

    /// Puts the page in a folder, such as `golf` or `adventure/read`.
    pub fn folder(self, folder: &str) -> Self {
        Self { folder: folder.to_owned(), ..self }
    }

    /// Makes it a page of prose, which reads with scripts off. `html` is the `article` element that
    /// its game gives to `curbcut_web::Page::article`. The build fails if it could draw anything.
    pub fn article(self, html: &str) -> Self {
        Self { article: Some(html.to_owned()), ..self }
    }

    /// The name of the binary that it runs.
    pub fn name(&self) -> &str {
        &self.binary
    }

    pub(crate) fn binaries(&self) -> impl Iterator<Item = &String> {
        [&self.binary].into_iter().chain(&self.file_converter)
    }

    pub(crate) fn check_folder(&self) -> Result<(), Error> {
        let is_name = |part: &str| {
            !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        if self.folder.is_empty() || self.folder.split('/').all(is_name) {
            Ok(())
        } else {
            Err(Error::BadFolder(self.folder.clone()))
        }
    }

    /// Its address, relative to the top of the site.
    pub fn address(&self) -> String {
        if self.folder.is_empty() { String::new() } else { format!("{}/", self.folder) }
    }

    /// `pages` are all the site's, any of which this document can swap to. `shell` is the engine's phrases.
    pub(crate) fn document(&self, pages: &[Self], shell: &Catalogue) -> String {
        let home = match self.folder.as_str() {
            "" => "./".to_owned(),
            folder => "../".repeat(folder.split('/').count()),
        };
        let entry = |page: &Self| {
            json!({
                "folder": page.address(),
                "title": page.title,
                "data": page.data,
                "language": page.language,
                "titles": in_each(page.words.as_ref(), "title"),
                "languages": page.words.as_ref().map(translations).unwrap_or_default(),
            })
        };
        let languages = languages::describe(shell, pages);
        let pages: Value = pages.iter().map(entry).collect();
        let link = |address: &String| format!("<a href=\"{}\">Read Instead</a>", escape(address));
        let body = match &self.article {
            Some(_) => "{article}\n<main id=\"curbcut\"></main>".into(),
            None => {
                LOADING.replace("{link}", &self.plain_version.iter().map(link).collect::<String>())
            }
        };
        DOCUMENT
            .replace("{body}", &body)
            .replace("{loading}", &escape(&shell.phrase("page-load-loading")))
            .replace("{languages}", &escape(&languages.to_string()))
            .replace("{language}", &escape(&self.language))
            .replace(
                "{or_read}",
                self.plain_version.as_ref().map_or("", |_| " Read Instead does not."),
            )
            .replace("{home}", &home)
            .replace("{folder}", &self.address())
            .replace("{version}", PLACEHOLDER)
            .replace("{pages}", &escape(&pages.to_string()))
            .replace("{title}", &escape(&self.title))
            .replace("{description}", &escape(&self.description))
            .replace("{script}", BOOT_SCRIPT)
            .replacen("{article}", self.article.as_deref().unwrap_or_default(), 1)
    }
}

/// Braces too, so that a title is never taken for a placeholder.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('{', "&#123;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page_in(folder: &str) -> Page {
        Page::new("package", "binary", "Title").folder(folder)
    }

    #[test]
    fn the_way_home_is_relative_at_any_depth() {
        for (folder, home) in [("", "./"), ("golf", "../"), ("adventure/read", "../../")] {
            assert!(
                page_in(folder)
                    .document(&[], &Catalogue::default())
                    .contains(&format!(r#"rel="home" href="{home}""#))
            );
        }
    }

    #[test]
    fn titles_and_descriptions_stay_text() {
        let page = Page::new("p", "b", "<b> & {description}");
        let html =
            Page { description: "\"Hi\"".into(), ..page }.document(&[], &Catalogue::default());
        assert!(html.contains("<h1>&lt;b> &amp; &#123;description}</h1>"), "{html}");
        assert!(html.contains(r#"content="&quot;Hi&quot;""#), "{html}");
    }

    #[test]
    fn a_folder_must_be_inside_the_site() {
        assert!(page_in("adventure/read").check_folder().is_ok());
        for folder in ["..", "/golf", "golf/", "a/../b", "a\\b"] {
            assert!(page_in(folder).check_folder().is_err(), "{folder}");
        }
    }
}

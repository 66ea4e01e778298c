//! A game's page: what it is built from, and the document that loads it.

use crate::{Error, Site};

const DOCUMENT: &str = include_str!("page/index.html");
const BOOT_SCRIPT: &str = include_str!("page/boot.js");

/// One game in a site. If its package has an `assets` folder, that is copied beside the page.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) package: String,
    pub(crate) binary: String,
    pub(crate) title: String,
    pub(crate) folder: String,
    pub(crate) budget: Option<usize>,
    pub(crate) file_converter: Option<String>,
    description: String,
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
        }
    }

    /// Puts the page in a folder, such as `golf` or `adventure/read`.
    pub fn folder(self, folder: &str) -> Self {
        Self { folder: folder.to_owned(), ..self }
    }

    /// Sets the sentence that search engines and link previews show.
    pub fn description(self, description: &str) -> Self {
        Self { description: description.to_owned(), ..self }
    }

    /// Sets the most bytes that the page's [`FirstLoad`](crate::FirstLoad) may have.
    pub fn budget(self, bytes: usize) -> Self {
        Self { budget: Some(bytes), ..self }
    }

    /// Also builds `binary`, of the same package, for `curbcut_web::Page::file_converter`.
    ///
    /// It goes in a folder of its own name beside the page, and is no part of the first load.
    pub fn file_converter(self, binary: &str) -> Self {
        Self { file_converter: Some(binary.to_owned()), ..self }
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

    pub(crate) fn files(&self) -> Result<Site, Error> {
        let mut files = Site::default();
        files.add("index.html", self.document())?;
        files.add("boot.js", BOOT_SCRIPT)?;
        Ok(files)
    }

    fn document(&self) -> String {
        let home = match self.folder.as_str() {
            "" => "./".to_owned(),
            folder => "../".repeat(folder.split('/').count()),
        };
        DOCUMENT
            .replace("{home}", &home)
            .replace("{title}", &escape(&self.title))
            .replace("{description}", &escape(&self.description))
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
            assert!(page_in(folder).document().contains(&format!(r#"rel="home" href="{home}""#)));
        }
    }

    #[test]
    fn titles_and_descriptions_stay_text() {
        let html = Page::new("p", "b", "<b> & {description}").description("\"Hi\"").document();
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

//! Reads a package's `[package.metadata.curbcut]` table into a page.

use serde_json::Value;

use crate::game_list::Listing;
use crate::workspace::Package;
use crate::{Error, Page};

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Texts,
    Flag,
    Bytes,
}

const KEYS: [(&str, Kind); 16] = [
    ("title", Kind::Text),
    ("description", Kind::Text),
    ("binary", Kind::Text),
    ("budget", Kind::Bytes),
    ("data", Kind::Text),
    ("file-converter", Kind::Text),
    ("article", Kind::Text),
    ("plain-version", Kind::Text),
    ("language", Kind::Text),
    ("languages", Kind::Text),
    ("pages", Kind::Texts),
    ("folder", Kind::Text),
    ("listed", Kind::Flag),
    ("summary", Kind::Text),
    ("image", Kind::Text),
    ("genres", Kind::Texts),
];

impl Kind {
    fn admits(self, value: &Value) -> bool {
        match self {
            Self::Text => value.as_str().is_some_and(|text| !text.trim().is_empty()),
            Self::Texts => {
                value.as_array().is_some_and(|all| all.iter().all(|each| Self::Text.admits(each)))
            }
            Self::Flag => value.is_boolean(),
            Self::Bytes => value.is_u64(),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Text => "a string that is not empty",
            Self::Texts => "a list of strings that are not empty",
            Self::Flag => "true or false",
            Self::Bytes => "a whole number of bytes",
        }
    }
}

/// A table whose every key is known, and of the right kind. A missing one reads as empty.
pub(crate) struct Table<'a>(&'a Package);

impl<'a> Table<'a> {
    pub fn of(package: &'a Package) -> Result<Self, Error> {
        let table = Self(package);
        if !package.table.is_null() && !package.table.is_object() {
            return Err(table.fault("it must be a table"));
        }
        for (key, value) in package.table.as_object().into_iter().flatten() {
            let Some((_, kind)) = KEYS.iter().find(|(known, _)| known == key) else {
                let keys = KEYS.map(|(known, _)| known).join(", ");
                return Err(table.fault(format!("there is no key `{key}`; the keys are {keys}")));
            };
            if !kind.admits(value) {
                return Err(table.fault(format!("`{key}` must be {}, not {value}", kind.name())));
            }
        }
        Ok(table)
    }

    /// The packages of the site's other pages.
    pub fn pages(&self) -> Vec<String> {
        self.texts("pages")
    }

    pub fn front_page(&self) -> Result<Page, Error> {
        if self.text("folder").is_some() {
            return Err(self.fault(
                "a site's front page has no `folder`; remove it, \
                 or name this package in another's `pages`",
            ));
        }
        self.page()
    }

    pub fn inner_page(&self) -> Result<Page, Error> {
        if !self.pages().is_empty() {
            return Err(self.fault("only a site's front page can have `pages`"));
        }
        let mut page = self.page()?;
        page.folder = self.text("folder").unwrap_or_else(|| page.binary.clone());
        page.check_folder().map_err(|error| self.fault(error.to_string()))?;
        page.listing = (self.0.table["listed"] != false).then(|| Listing {
            summary: self.text("summary").unwrap_or_else(|| page.description.clone()),
            image: self.text("image"),
            genres: self.texts("genres"),
        });
        Ok(page)
    }

    pub fn fault(&self, cause: impl Into<String>) -> Error {
        Error::BadTable { manifest: self.0.folder.join("Cargo.toml"), cause: cause.into() }
    }

    fn page(&self) -> Result<Page, Error> {
        let binary = self.binary()?;
        let title = self.text("title").unwrap_or_else(|| title_from(&binary));
        let mut page = Page::new(&self.0.name, &binary, &title);
        page.description = self.text("description").or(self.0.description.clone()).unwrap_or(title);
        page.budget = self.0.table["budget"].as_u64().map(|bytes| bytes as usize);
        page.language = self.text("language").unwrap_or(page.language);
        page.languages = self.text("languages");
        page.data = self.text("data");
        page.file_converter = self.text("file-converter");
        page.article_file = self.text("article");
        page.plain_version = self.text("plain-version");
        Ok(page)
    }

    fn binary(&self) -> Result<String, Error> {
        if let Some(binary) = self.text("binary") {
            return Ok(binary);
        }
        let converter = self.text("file-converter");
        let names = self.0.binaries.iter().map(|binary| binary.name.as_str());
        let names: Vec<_> = names.filter(|&name| Some(name) != converter.as_deref()).collect();
        match names[..] {
            [only] => Ok(only.to_owned()),
            [] => Err(self.fault("add a src/main.rs that calls `curbcut_web::start`")),
            _ => Err(self.fault(format!("set `binary` to one of {}", names.join(", ")))),
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.0.table[key].as_str().map(str::to_owned)
    }

    fn texts(&self, key: &str) -> Vec<String> {
        let values = self.0.table[key].as_array().into_iter().flatten();
        values.filter_map(Value::as_str).map(str::to_owned).collect()
    }
}

/// The title that goes with a name: `my-game` gives `My Game`.
pub fn title_from(name: &str) -> String {
    let capitalized = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let words = name.split(|c: char| c == '-' || c == '_' || c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).map(capitalized).collect::<Vec<_>>().join(" ")
}

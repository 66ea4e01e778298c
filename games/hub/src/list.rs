//! Reads `games.json`.

use crate::Move;
use crate::fault::Fault;
use crate::text::{Text, known_genre, marked};
use curbcut::{Catalogue, Choice, Record};
use std::collections::BTreeMap;

pub(crate) const LONGEST_TEXT: usize = 300;
pub(crate) const MOST_GAMES: usize = 2000;
const MOST_GENRES: usize = 20;
const MOST_TRANSLATIONS: usize = 200;
/// What a browser puts in place of bytes that are not UTF-8.
const GARBLE: char = char::REPLACEMENT_CHARACTER;

/// How the hub goes into a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// A Curbcut game, which is a folder of this site.
    Page,
    /// Any other game on this host.
    Frame,
    /// Nothing says that a switch can leave another host.
    Door,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub id: String,
    /// The language tag of its own text.
    pub language: String,
    pub title: Text,
    pub description: Text,
    pub path: String,
    pub opening: Opening,
    pub image: Option<String>,
    pub genres: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    pub games: Vec<Entry>,
    /// Where to report a problem, if whoever published the site has said.
    pub report: Option<String>,
    pub faults: Vec<Fault>,
}

impl List {
    pub fn read(json: &str) -> Self {
        let mut list = Self::default();
        list.add(json, |_| true);
        list
    }

    /// Adds the entries of another file. `admit` may change each, or leave it out without a word.
    pub fn add(&mut self, json: &str, admit: impl Fn(&mut Entry) -> bool) {
        let is_garbled = json.contains(GARBLE);
        self.faults.extend(is_garbled.then_some(Fault::Encoding));
        // `text_of` turns a line separator inside a string into a newline, which JSON forbids.
        let record = json.parse().or_else(|cause| json.replace('\n', " ").parse().or(Err(cause)));
        let record: Record = match record {
            Ok(record) if has_games(&record) => record,
            Ok(_) => return self.faults.push(Fault::NoGames),
            Err(cause) => return self.faults.push(Fault::Unreadable(cause.to_string())),
        };
        self.faults.extend(faults_in(&record));
        match legible(&record, &["report"]).filter(|_| self.report.is_none()) {
            Some(address) if is_report_address(address) => self.report = Some(address.into()),
            Some(_) => self.faults.push(Fault::Report),
            None => {}
        }
        let (entries, room) = (record.list(&["games"]), MOST_GAMES - self.games.len());
        if entries.len() > room {
            self.faults.push(Fault::TooMany);
        }
        for (number, record) in (1..).zip(entries.iter().take(room)) {
            let mut entry = Entry::read(record, number, is_garbled);
            let is_usable =
                |entry: &Entry| !entry.id.contains(GARBLE) && !entry.path.contains(GARBLE);
            if entry.as_mut().is_ok_and(|entry| !is_usable(entry) || !admit(entry)) {
                continue;
            }
            match entry {
                Ok(entry) if self.find(&entry.id).is_some() => {
                    self.faults.push(Fault::Repeated(number))
                }
                Ok(entry) => self.games.push(entry),
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    /// A genre with no phrase is in the language of the first game that has it.
    pub fn genre_name(&self, words: &Catalogue, genre: &str) -> String {
        if let Some(known) = known_genre(genre) {
            return words.phrase(&format!("genre-{known}"));
        }
        let game = self.games.iter().find(|game| game.genres.iter().any(|it| it == genre));
        game.map_or_else(|| genre.into(), |game| marked(words, &game.language, genre))
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.games.iter().find(|game| game.id == id)
    }
}

/// Each genre of these games, in the order of the alphabet, with its count of them.
pub(crate) fn genres_of<'a>(games: &[&'a Entry]) -> BTreeMap<&'a str, usize> {
    let mut genres = BTreeMap::new();
    for genre in games.iter().flat_map(|game| &game.genres) {
        *genres.entry(genre.as_str()).or_default() += 1;
    }
    genres
}

/// Whether a page can link to it for reporting a problem.
pub fn is_report_address(address: &str) -> bool {
    let has_rest = |scheme: &&str| address.strip_prefix(*scheme).is_some_and(|it| !it.is_empty());
    ["https://", "http://", "mailto:"].iter().any(has_rest)
        && address.chars().count() <= LONGEST_TEXT
        && !address.contains(|letter: char| letter.is_control() || letter == ' ')
}

fn has_games(record: &Record) -> bool {
    let is_empty_list = record.get(&["games"]) == Some(&Vec::new().into());
    is_empty_list || !record.list(&["games"]).is_empty()
}

/// A list that was joined has an id for each of its `faults`, by which that is translated.
fn faults_in(record: &Record) -> impl Iterator<Item = Fault> {
    let ids = record.list(&["fault-ids"]);
    record.list(&["faults"]).iter().enumerate().filter_map(move |(index, sentence)| {
        let id = ids.get(index).and_then(|id| legible(id, &[]));
        let known = id.and_then(|id| Fault::from_id(&shortened(id)));
        known.or_else(|| Some(Fault::Told(shortened(legible(sentence, &[])?))))
    })
}

fn legible<'a>(record: &'a Record, path: &[&str]) -> Option<&'a str> {
    record.text(path).map(str::trim).filter(|text| !text.contains(GARBLE))
}

fn translations(entry: &Record, name: &str, is_garbled: bool) -> Vec<(String, String)> {
    let fields = entry.get(&[name]).map(Record::fields).unwrap_or_default();
    let translation = |(tag, text): &(String, Record)| {
        let text = legible(text, &[]).filter(|text| !text.is_empty())?;
        // A Windows encoding saves each letter of another script as a question mark.
        let is_lost = is_garbled && text.contains("??");
        (!is_lost && !tag.contains(GARBLE)).then(|| (shortened(tag), shortened(text)))
    };
    fields.iter().take(MOST_TRANSLATIONS).filter_map(translation).collect()
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(LONGEST_TEXT).collect()
}

impl Entry {
    /// `is_garbled` is whether any of the file is.
    fn read(record: &Record, number: usize, is_garbled: bool) -> Result<Self, Fault> {
        let text = |name: &str| record.text(&[name]).map(str::trim).filter(|text| !text.is_empty());
        let required = |name: &str| match text(name) {
            Some(text) if text.chars().count() <= LONGEST_TEXT => Ok(text.to_owned()),
            Some(_) => Err(Fault::TooLong(number, name.into())),
            None if record.number::<i64>(&[name]).is_some() => {
                Err(Fault::Unquoted(number, name.into()))
            }
            None => Err(Fault::Missing(number, name.into())),
        };
        let optional = |name: &str| required(name).ok().filter(|text| !text.contains(GARBLE));
        let (id, title, path) = (required("id")?, required("title")?, required("path")?);
        if !is_on_this_host(&path) && !path.starts_with("https://") && !path.starts_with("http://")
        {
            return Err(Fault::Path(number));
        }
        let opening = match page_of(&path) {
            _ if !is_on_this_host(&path) => Opening::Door,
            page if page.ends_with('/') && record.flag(&["frame"]) != Some(true) => Opening::Page,
            _ => Opening::Frame,
        };
        let mut genres = Vec::new();
        for genre in record.list(&["genres"]).iter().take(MOST_GENRES) {
            let genre = shortened(legible(genre, &[]).unwrap_or_default());
            if !genre.is_empty() && !genres.contains(&genre) {
                genres.push(genre);
            }
        }
        let translated = |original: String, name: &str| Text {
            original,
            translations: translations(record, name, is_garbled),
        };
        // Under its id, the game can still be played.
        let title = if title.contains(GARBLE) { id.clone() } else { title };
        let description = shortened(legible(record, &["description"]).unwrap_or_default());
        Ok(Self {
            id,
            language: optional("language").unwrap_or_else(|| "en".into()),
            title: translated(title, "titles"),
            description: translated(description, "descriptions"),
            path,
            opening,
            // A picture from elsewhere would tell that host who is playing.
            image: optional("image").filter(|image| is_on_this_host(image)),
            genres,
        })
    }

    pub fn title(&self, words: &Catalogue) -> String {
        self.title.closest(words, &self.language)
    }

    pub fn description(&self, words: &Catalogue) -> String {
        self.description.closest(words, &self.language)
    }

    pub fn choice(&self) -> Move {
        Move::Game(self.id.clone())
    }
}

/// An address without its parameters.
pub(crate) fn page_of(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// Browsers drop tabs and line breaks from an address, and take a backslash for a slash.
fn is_on_this_host(address: &str) -> bool {
    let first_part = address.split(['/', '?', '#']).next().unwrap_or_default();
    !address.starts_with("//")
        && !first_part.contains(':')
        && !address.contains(|letter: char| letter.is_control() || letter == '\\')
}

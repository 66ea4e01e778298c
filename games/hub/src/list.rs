//! Reads `games.json`.

use crate::Move;
use curbcut::Record;
use std::collections::BTreeMap;

const LONGEST_TEXT: usize = 300;
const MOST_GAMES: usize = 2000;
const MOST_GENRES: usize = 20;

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
    pub title: String,
    pub description: String,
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
    /// A sentence for each thing that was left out.
    pub faults: Vec<String>,
}

impl List {
    pub fn read(json: &str) -> Self {
        let mut list = Self::default();
        list.add(json, |_| true);
        list
    }

    /// Adds the entries of another file. `admit` may change each, or leave it out without a word.
    pub fn add(&mut self, json: &str, admit: impl Fn(&mut Entry) -> bool) {
        let record = json.trim_start_matches('\u{feff}').parse::<Record>();
        let record = match record.map_err(|cause| cause.to_string()).and_then(with_games) {
            Ok(record) => record,
            Err(cause) => {
                return self.faults.push(format!("The list of games could not be read: {cause}."));
            }
        };
        let told = record.list(&["faults"]).iter().filter_map(|fault| fault.text(&[]));
        self.faults.extend(told.map(shortened));
        match record.text(&["report"]).map(str::trim).filter(|_| self.report.is_none()) {
            Some(address) if is_report_address(address) => self.report = Some(address.into()),
            Some(_) => {
                self.faults.push("The address for reports is not a web or mail address.".into())
            }
            None => {}
        }
        let (entries, room) = (record.list(&["games"]), MOST_GAMES - self.games.len());
        if entries.len() > room {
            self.faults.push(format!("Entries past the limit of {MOST_GAMES} were skipped."));
        }
        for (number, record) in (1..).zip(entries.iter().take(room)) {
            let mut entry = Entry::read(record);
            if entry.as_mut().is_ok_and(|entry| !admit(entry)) {
                continue;
            }
            if entry.as_ref().is_ok_and(|entry| self.find(&entry.id).is_some()) {
                entry = Err("an earlier entry has its id".into());
            }
            match entry {
                Ok(entry) => self.games.push(entry),
                Err(cause) => self.faults.push(format!("Entry {number} was skipped: {cause}.")),
            }
        }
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

fn with_games(record: Record) -> Result<Record, String> {
    let is_empty_list = record.get(&["games"]) == Some(&Vec::new().into());
    let has_games = is_empty_list || !record.list(&["games"]).is_empty();
    has_games.then_some(record).ok_or_else(|| "it has no list named \"games\"".into())
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(LONGEST_TEXT).collect()
}

impl Entry {
    fn read(record: &Record) -> Result<Self, String> {
        let text = |name: &str| record.text(&[name]).map(str::trim).filter(|text| !text.is_empty());
        let required = |name: &str| match text(name) {
            Some(text) if text.chars().count() <= LONGEST_TEXT => Ok(text.to_owned()),
            Some(_) => Err(format!("its {name} is past the limit of {LONGEST_TEXT} characters")),
            None if record.number::<i64>(&[name]).is_some() => {
                Err(format!("its {name} is not in quotes"))
            }
            None => Err(format!("it has no {name}")),
        };
        let (id, title, path) = (required("id")?, required("title")?, required("path")?);
        if !is_on_this_host(&path) && !path.starts_with("https://") && !path.starts_with("http://")
        {
            return Err("its path is not a web address".into());
        }
        let opening = match page_of(&path) {
            _ if !is_on_this_host(&path) => Opening::Door,
            page if page.ends_with('/') && record.flag(&["frame"]) != Some(true) => Opening::Page,
            _ => Opening::Frame,
        };
        let mut genres = Vec::new();
        for genre in record.list(&["genres"]).iter().take(MOST_GENRES) {
            let genre = shortened(genre.text(&[]).unwrap_or_default());
            if !genre.is_empty() && !genres.contains(&genre) {
                genres.push(genre);
            }
        }
        Ok(Self {
            id,
            title,
            description: shortened(text("description").unwrap_or_default()),
            path,
            opening,
            // A picture from elsewhere would tell that host who is playing.
            image: required("image").ok().filter(|image| is_on_this_host(image)),
            genres,
        })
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

//! Reads `games.json`.

use curbcut::Record;

const LONGEST_TEXT: usize = 300;
const MOST_GAMES: usize = 2000;
const MOST_GENRES: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub id: String,
    pub title: String,
    pub description: String,
    pub path: String,
    pub image: Option<String>,
    pub genres: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    pub games: Vec<Entry>,
    /// A sentence for each thing that was left out.
    pub faults: Vec<String>,
}

impl List {
    pub fn read(json: &str) -> Self {
        let mut list = Self::default();
        let record = match json.trim_start_matches('\u{feff}').parse::<Record>() {
            Ok(record) => record,
            Err(cause) => {
                list.faults.push(format!("The list of games could not be read: {cause}."));
                return list;
            }
        };
        let entries = record.list(&["games"]);
        if entries.len() > MOST_GAMES {
            list.faults.push(format!("Entries past the limit of {MOST_GAMES} were skipped."));
        }
        for (number, record) in (1..).zip(entries.iter().take(MOST_GAMES)) {
            match list.entry(record) {
                Ok(entry) => list.games.push(entry),
                Err(cause) => list.faults.push(format!("Entry {number} was skipped: {cause}.")),
            }
        }
        list
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Each genre present, in the order of the alphabet, with its count of games.
    pub fn genres(&self) -> Vec<(&str, usize)> {
        let mut genres: Vec<(&str, usize)> = Vec::new();
        for genre in self.games.iter().flat_map(|game| &game.genres) {
            match genres.binary_search_by(|(each, _)| each.cmp(&genre.as_str())) {
                Ok(at) => genres[at].1 += 1,
                Err(at) => genres.insert(at, (genre, 1)),
            }
        }
        genres
    }

    fn entry(&self, record: &Record) -> Result<Entry, String> {
        let text = |name: &str| record.text(&[name]).map(str::trim).filter(|text| !text.is_empty());
        let required = |name: &str| match text(name) {
            Some(text) if text.chars().count() <= LONGEST_TEXT => Ok(text.to_owned()),
            Some(_) => Err(format!("its {name} is past the limit of {LONGEST_TEXT} characters")),
            None => Err(format!("it has no {name}")),
        };
        let (id, title, path) = (required("id")?, required("title")?, required("path")?);
        if self.find(&id).is_some() {
            return Err("an earlier entry has its id".into());
        }
        if !is_on_this_host(&path) && !path.starts_with("https://") && !path.starts_with("http://")
        {
            return Err("its path is not a web address".into());
        }
        let shortened = |text: &str| text.trim().chars().take(LONGEST_TEXT).collect::<String>();
        let mut genres = Vec::new();
        for genre in record.list(&["genres"]).iter().take(MOST_GENRES) {
            let genre = shortened(genre.text(&[]).unwrap_or_default());
            if !genre.is_empty() && !genres.contains(&genre) {
                genres.push(genre);
            }
        }
        Ok(Entry {
            id,
            title,
            description: shortened(text("description").unwrap_or_default()),
            path,
            // A picture from elsewhere would tell that host who is playing.
            image: required("image").ok().filter(|image| is_on_this_host(image)),
            genres,
        })
    }
}

impl Entry {
    pub fn item_id(&self) -> String {
        format!("game:{}", self.id)
    }

    /// A Curbcut game is a folder of this site. Nothing says that a switch can leave anything else.
    pub fn is_foreign(&self) -> bool {
        let page = self.path.split(['?', '#']).next().unwrap_or_default();
        !is_on_this_host(page) || !page.ends_with('/')
    }
}

/// Browsers drop tabs and line breaks from an address, and take a backslash for a slash.
fn is_on_this_host(address: &str) -> bool {
    let first_part = address.split(['/', '?', '#']).next().unwrap_or_default();
    !address.starts_with("//")
        && !first_part.contains(':')
        && !address.contains(|letter: char| letter.is_control() || letter == '\\')
}

//! Measures what a player downloads, and holds it to its limits.

use std::fmt;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Build, Error, Page, Site};

/// The most that a first load in Curbcut's own site may be, in bytes gzipped.
const FIRST_LOAD_GUARD: usize = 650_000;
/// The most that Curbcut's own site may store for offline play, in bytes.
pub(crate) const OFFLINE_GUARD: usize = 11_000_000;

impl Build {
    /// Fails if Curbcut's own site has grown by accident. Other sites set their own budgets.
    pub fn check_size_guards(&self) -> Result<(), Error> {
        for first_load in &self.first_loads {
            first_load.check_budget()?;
            first_load.check(FIRST_LOAD_GUARD)?;
        }
        if self.offline_bytes > OFFLINE_GUARD {
            return Err(Error::OfflineOverBudget(self.offline_bytes));
        }
        Ok(())
    }
}

/// The size of a page's files, each gzipped. Any asset may be needed before play, so all count.
#[derive(Debug)]
pub struct FirstLoad {
    title: String,
    bytes: usize,
    budget: Option<usize>,
}

impl FirstLoad {
    pub(crate) fn measure(page: &Page, files: &Site) -> Self {
        let bytes = files.files().map(|(_, bytes)| gzip(bytes).len()).sum();
        Self { title: page.title.clone(), bytes, budget: page.budget }
    }

    /// Fails if the page has a budget and is over it.
    pub fn check_budget(&self) -> Result<(), Error> {
        self.budget.map_or(Ok(()), |budget| self.check(budget))
    }

    fn check(&self, budget: usize) -> Result<(), Error> {
        if self.bytes > budget {
            return Err(Error::OverBudget { title: self.title.clone(), bytes: self.bytes, budget });
        }
        Ok(())
    }
}

impl fmt::Display for FirstLoad {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "First load of {}: {} bytes gzipped", self.title, self.bytes)?;
        self.budget.map_or(Ok(()), |budget| write!(out, " (budget {budget})"))
    }
}

/// Compresses at level 9, which is how a first load is measured.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes every write")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_covers_every_file_to_the_byte() {
        let mut files = Site::default();
        files.add("index.html", "page").unwrap();
        files.add("assets/art.svg", "art").unwrap();
        let size = gzip(b"page").len() + gzip(b"art").len();
        let check = |budget| {
            let page = Page { budget: Some(budget), ..Page::new("p", "b", "Golf") };
            FirstLoad::measure(&page, &files).check_budget()
        };

        assert!(check(size).is_ok());
        let message = check(size - 1).unwrap_err().to_string();
        assert!(message.contains(&format!("Golf is {size} bytes")), "{message}");
    }

    #[test]
    fn the_guards_refuse_one_byte_too_many_in_any_page_or_the_whole_site() {
        let check = |last_page, offline_bytes| {
            let page = |bytes| FirstLoad { title: "Golf".into(), bytes, budget: None };
            let first_loads = vec![page(1), page(last_page)];
            let build = Build { first_loads, offline_bytes, ..Build::default() };
            build.check_size_guards().map_err(|error| error.to_string())
        };

        assert_eq!(check(650_000, 11_000_000), Ok(()));
        assert!(check(650_001, 0).unwrap_err().contains("Golf is 650001 bytes"));
        assert!(check(0, 11_000_001).unwrap_err().contains("offline site is 11000001 bytes"));
    }
}

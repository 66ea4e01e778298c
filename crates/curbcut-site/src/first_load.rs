//! How much a player downloads before play.

use std::fmt;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Error, Page, Site};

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
        match self.budget {
            Some(budget) if self.bytes > budget => {
                Err(Error::OverBudget { title: self.title.clone(), bytes: self.bytes, budget })
            }
            _ => Ok(()),
        }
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
}

//! Writes `games.json`, from which the hub lists a site's games.

use std::env;

use serde_json::json;

use crate::Page;
use crate::languages::in_each;

pub(crate) const GAME_LIST: &str = "games.json";

/// How the hub shows a page.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub summary: String,
    pub image: Option<String>,
    pub genres: Vec<String>,
}

/// Where whoever publishes the site wants problems to be reported.
pub(crate) fn report_address() -> Option<String> {
    env::var("CURBCUT_REPORT").ok().filter(|address| !address.is_empty())
}

/// `None` if no page is listed.
pub(crate) fn write(pages: &[Page], report: Option<String>) -> Option<String> {
    let entry = |page: &Page| {
        let listing = page.listing.as_ref()?;
        Some(json!({
            "id": page.folder,
            "title": page.title,
            "description": listing.summary,
            "path": page.address(),
            "image": listing.image,
            "genres": listing.genres,
            "language": page.language,
            "titles": in_each(page.words.as_ref(), "title"),
            "descriptions": in_each(page.words.as_ref(), "summary"),
        }))
    };
    let games: Vec<_> = pages.iter().filter_map(entry).collect();
    let mut list = json!({ "games": games });
    if let Some(address) = report {
        list["report"] = address.into();
    }
    (!games.is_empty()).then(|| format!("{list:#}\n"))
}

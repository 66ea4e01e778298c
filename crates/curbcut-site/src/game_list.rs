//! Writes `games.json`, from which the hub lists a site's games.

use serde_json::json;

use crate::Page;

pub(crate) const GAME_LIST: &str = "games.json";

/// How the hub shows a page.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub summary: String,
    pub image: Option<String>,
    pub genres: Vec<String>,
}

/// `None` if no page is listed.
pub(crate) fn write(pages: &[Page]) -> Option<String> {
    let entry = |page: &Page| {
        let listing = page.listing.as_ref()?;
        Some(json!({
            "id": page.folder,
            "title": page.title,
            "description": listing.summary,
            "path": page.address(),
            "image": listing.image,
            "genres": listing.genres,
        }))
    };
    let games: Vec<_> = pages.iter().filter_map(entry).collect();
    (!games.is_empty()).then(|| format!("{:#}\n", json!({ "games": games })))
}

//! What lets a site be installed, and played offline: manifest, icons and service worker.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::languages::language_at;
use crate::version::integrity;
use crate::{Error, GAME_LIST, Page, Site, icon};

const SERVICE_WORKER: &str = include_str!(concat!(env!("OUT_DIR"), "/service-worker.js"));
const THEME_COLOUR: &str = "#14161f";
/// Each icon's name, side and purpose.
const ICONS: [(&str, u32, &str); 3] = [
    ("icon-192.png", 192, "any"),
    ("icon-512.png", 512, "any"),
    ("icon-maskable.png", 512, "maskable"),
];

/// The manifest and its icons, for an app that opens at `front`.
pub(crate) fn app_files(front: &Page) -> Result<Site, Error> {
    let mut files = Site::default();
    let mut icons = Vec::new();
    for (name, side, purpose) in ICONS {
        files.add(name, icon::png(side, purpose == "maskable"))?;
        let sizes = format!("{side}x{side}");
        icons.push(json!({ "src": name, "sizes": sizes, "type": "image/png", "purpose": purpose }));
    }
    let manifest = json!({
        "name": front.title,
        "description": front.description,
        "start_url": format!("./{}", front.address()),
        "scope": "./",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    });
    files.add("manifest.json", manifest.to_string())?;
    Ok(files)
}

/// The worker before it knows of any files. A change to it makes a new version too.
pub(crate) fn worker_source() -> Result<Site, Error> {
    let mut files = Site::default();
    files.add("service-worker.js", SERVICE_WORKER)?;
    Ok(files)
}

/// The size of what the worker keeps for a player of the site's largest language.
pub(crate) fn stored_bytes(site: &Site) -> usize {
    let mut sizes = BTreeMap::<Option<&str>, usize>::new();
    for (path, bytes) in site.files() {
        *sizes.entry(language_at(path)).or_default() += bytes.len();
    }
    sizes.remove(&None).unwrap_or(0) + sizes.into_values().max().unwrap_or(0)
}

/// Adds the worker that keeps every file now in `site`.
pub(crate) fn add_service_worker(site: &mut Site, version: &str) -> Result<(), Error> {
    let entry = |(path, bytes): (&str, &[u8])| {
        // Some hosts redirect `index.html`, and a redirected answer cannot serve a navigation.
        let folder = path.strip_suffix("index.html").filter(|f| f.is_empty() || f.ends_with('/'));
        let digest = if path == GAME_LIST { String::new() } else { integrity(bytes) };
        (folder.unwrap_or(path).to_owned(), Value::from(digest))
    };
    // Hosts refuse to serve hidden files, and one refusal would fail the install.
    let is_served = |path: &str| !path.split('/').any(|part| part.starts_with('.'));
    let files: Map<_, _> = site.files().filter(|(path, _)| is_served(path)).map(entry).collect();
    let of_language = |path: &String| Some((path.clone(), Value::from(language_at(path)?)));
    let languages = Value::from(files.keys().filter_map(of_language).collect::<Map<_, _>>());
    let files = Value::from(files);
    site.add(
        "service-worker.js",
        format!("const version = \"{version}\";\nconst files = {files};\nconst languages = {languages};\n{SERVICE_WORKER}"),
    )
}

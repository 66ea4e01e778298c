//! `curbcut serve --games`: another hub's games, beside the site's own.

mod folder;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use curbcut_hub::{Joined, join_lists};

use crate::respond::{Found, find, respond};
use crate::site::{self, GAME_LIST};
use folder::Folder;

macro_rules! shared_script {
    ($name:literal) => {
        (
            concat!("/shared/", $name),
            concat!(
                "(() => {\n\"use strict\";\n",
                include_str!("shared/hub.js"),
                include_str!(concat!("shared/", $name)),
                "})();\n"
            ),
        )
    };
}

/// Served in place of that hub's own, wherever its games look for them.
const SHARED_SCRIPTS: [(&str, &str); 4] = [
    shared_script!("scan-manager.js"),
    shared_script!("voice-manager.js"),
    shared_script!("safe-audio.js"),
    shared_script!("ios-audio-fix.js"),
];

pub struct OtherHub {
    list: PathBuf,
    folder: Folder,
}

impl OtherHub {
    pub fn open(list: &Path) -> Result<Self, String> {
        let refusal = |cause| format!("cannot read {}: {cause}", list.display());
        fs::read(list).map_err(refusal)?;
        Ok(Self { list: list.into(), folder: Folder::around(list).map_err(refusal)? })
    }

    /// What whoever starts the server should know.
    pub fn notes(&self) -> Vec<String> {
        let faults = self.games().faults.into_iter();
        let faults = faults.map(|fault| format!("{}: {fault}", self.list.display()));
        faults.chain([format!("serving the files in {}", self.folder.path().display())]).collect()
    }

    pub fn router(self) -> Router {
        let hub = Arc::new(self);
        Router::new().fallback_service(get(move |uri, headers| hub.respond(uri, headers)))
    }

    /// Read afresh each time, so that a mended file needs no restart.
    fn games(&self) -> Joined {
        let bytes = fs::read(&self.list).map_err(|cause| cause.to_string());
        let text = bytes.map(|bytes| curbcut::text_of(&bytes));
        join_lists(&site::game_list(), text.as_deref().map_err(String::as_str))
    }

    async fn respond(self: Arc<Self>, uri: Uri, headers: HeaderMap) -> Response {
        if uri.path().strip_prefix('/') == Some(GAME_LIST) {
            return send(GAME_LIST, self.games().json);
        }
        let own = respond(uri.clone(), headers.clone()).await;
        // A worker of theirs could answer for our pages, and would outlast this server.
        if own.status() != StatusCode::NOT_FOUND || headers.contains_key("service-worker") {
            return own;
        }
        if let Some((name, script)) = SHARED_SCRIPTS.iter().find(|it| uri.path().ends_with(it.0)) {
            return send(name, *script);
        }
        tokio::task::spawn_blocking(move || self.send_file(&uri))
            .await
            .ok()
            .flatten()
            .unwrap_or(own)
    }

    fn send_file(&self, uri: &Uri) -> Option<Response> {
        Some(match find(uri, |path| Some((path.to_owned(), self.folder.file(path)?))) {
            Found::File((path, file)) => send(&path, fs::read(file).ok()?),
            Found::Instead(response) => response,
        })
    }
}

fn send(path: &str, body: impl IntoResponse) -> Response {
    let headers = [
        (CONTENT_TYPE, site::media_type(path)),
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, body).into_response()
}

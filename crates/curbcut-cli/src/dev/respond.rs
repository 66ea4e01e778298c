//! Answers a request from the last build that worked, with a script in each page that follows ours.

use axum::extract::State;
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use serde_json::json;

use super::Shared;
use crate::respond::{Found, find};
use crate::site::media_type;

const WAITING_PAGE: &str = include_str!("waiting.html");
const SCRIPT_TAG: &str = "<script src=\"/.curbcut/follow.js\"></script></head>";

pub(super) async fn respond(State(latest): State<Shared>, uri: Uri) -> Response {
    let latest = latest.get();
    match uri.path() {
        "/.curbcut/follow.js" => return send(".js", include_str!("follow.js")),
        "/service-worker.js" => return send(".js", include_str!("service-worker.js")),
        "/.curbcut/status" => {
            let version = latest.build.as_ref().map(|build| &build.version);
            return send(".json", json!({ "version": version, "error": latest.error }).to_string());
        }
        "/" if !latest.front.is_empty() => {
            return Redirect::temporary(&format!("/{}", latest.front)).into_response();
        }
        _ => {}
    }
    let Some(build) = &latest.build else { return send_page(WAITING_PAGE) };
    match find(&uri, |path| Some((path.to_owned(), build.site.file(path)?))) {
        Found::File((path, bytes)) if path.rsplit('/').next() == Some("index.html") => {
            send_page(&String::from_utf8_lossy(bytes))
        }
        Found::File((path, bytes)) => send(&path, bytes.to_vec()),
        Found::Instead(response) => response,
    }
}

fn send_page(html: &str) -> Response {
    send(".html", html.replacen("</head>", SCRIPT_TAG, 1))
}

fn send(name: &str, body: impl IntoResponse) -> Response {
    ([(CONTENT_TYPE, media_type(name)), (CACHE_CONTROL, "no-store")], body).into_response()
}

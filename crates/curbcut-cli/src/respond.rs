//! Answers a request from the embedded site. No request reaches the disk.

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;

use crate::site::{self, File};

pub enum Found<T> {
    File(T),
    Instead(Response),
}

pub async fn respond(uri: Uri, headers: HeaderMap) -> Response {
    match find(&uri, site::find) {
        Found::File(file) => send(file, accepts_gzip(&headers)),
        Found::Instead(response) => response,
    }
}

/// `file_at` looks up a path in the site.
pub fn find<T>(uri: &Uri, file_at: impl Fn(&str) -> Option<T>) -> Found<T> {
    let decoded = percent_decode_str(uri.path()).decode_utf8_lossy();
    let path = decoded.strip_prefix('/').unwrap_or(&decoded);
    let index = if uri.path().ends_with('/') { "index.html" } else { "" };

    if let Some(file) = file_at(&format!("{path}{index}")) {
        Found::File(file)
    } else if file_at(&format!("{path}/index.html")).is_some() {
        // Without the slash, the page's relative links would point one folder too high.
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        Found::Instead(Redirect::temporary(&format!("{}/{query}", uri.path())).into_response())
    } else {
        Found::Instead((StatusCode::NOT_FOUND, "Not found\n").into_response())
    }
}

fn send(file: &'static File, gzip_accepted: bool) -> Response {
    let headers = [
        (CONTENT_TYPE, site::media_type(file.path)),
        // File names stay the same between versions, and a page must not mix two.
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if gzip_accepted && file.gzipped.len() < file.bytes.len() {
        (headers, [(CONTENT_ENCODING, "gzip")], file.gzipped).into_response()
    } else {
        (headers, file.bytes).into_response()
    }
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok());
        coding.trim().eq_ignore_ascii_case("gzip") && weight.is_some_and(|q: f32| q > 0.0)
    })
}

//! The site that the build script embedded.

pub struct File {
    /// Relative to the top of the site, with `/` between its parts.
    pub path: &'static str,
    pub bytes: &'static [u8],
    pub gzipped: &'static [u8],
}

pub const GAME_LIST: &str = "games.json";

pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub fn find(path: &str) -> Option<&'static File> {
    FILES.iter().find(|file| file.path == path)
}

pub fn game_list() -> String {
    String::from_utf8_lossy(find(GAME_LIST).map_or(&[][..], |file| file.bytes)).into_owned()
}

pub fn media_type(path: &str) -> &'static str {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    match extension.to_ascii_lowercase().as_str() {
        "css" => "text/css; charset=utf-8",
        "htm" | "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" | "xsb" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "gif" => "image/gif",
        "jpeg" | "jpg" => "image/jpeg",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "webp" => "image/webp",
        "m4a" => "audio/mp4",
        "mp3" => "audio/mpeg",
        "ogg" | "opus" => "audio/ogg",
        "wav" => "audio/wav",
        "mp4" => "video/mp4",
        "webm" => "video/webm",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}

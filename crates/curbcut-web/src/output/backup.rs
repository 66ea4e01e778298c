//! Hands the player a file, and takes a backup from them.

use crate::app::App;
use crate::dom;
use curbcut::host::Input;
use js_sys::Array;
use web_sys::{Blob, Url};

/// One byte past the engine's limit, so that the engine can refuse it.
const MOST_BYTES: u32 = 32 * 1024 * 1024 + 1;

pub(crate) fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = dom::create("a");
    dom::set_attribute(&link, "href", Some(&address));
    dom::set_attribute(&link, "download", Some(name));
    link.click();
}

pub(crate) fn pick(app: &'static App) {
    app.files.choose(MOST_BYTES, move |_, file| {
        // A FileReader follows a byte-order mark, which Blob.text() does not.
        let Ok(reader) = web_sys::FileReader::new() else { return };
        dom::listen(&reader, "loadend", move |event| {
            let text = dom::get(&dom::get(&event, "target"), "result").as_string();
            app.input(text.map_or(Input::FileUnreadable, Input::Backup));
        });
        dom::call(&reader, "readAsText", &[&file]);
    });
}

//! Effects that are one call to the browser.

use crate::dom::{self, document, window};
use js_sys::Array;
use web_sys::{Blob, Url};

pub(crate) fn vibrate(millis: u32) {
    dom::call(&window().navigator(), "vibrate", &[&millis.into()]);
}

pub(crate) fn set_fullscreen(is_on: bool) {
    dom::ignore_rejection(match is_on {
        true => dom::call(&dom::get(&document(), "documentElement"), "requestFullscreen", &[]),
        false => dom::call(&document(), "exitFullscreen", &[]),
    });
}

pub(crate) fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = dom::create("a");
    dom::set_attribute(&link, "href", Some(&address));
    dom::set_attribute(&link, "download", Some(name));
    link.click();
}

//! The hub in a browser.

fn main() {
    curbcut_web::start(curbcut_hub::Hub::new(&curbcut_web::page_data().unwrap_or_default()));
}

//! The hub in a browser.

fn main() {
    let hub = curbcut_hub::Hub::new(&curbcut_web::page_data().unwrap_or_default());
    curbcut_web::Page::new(hub).start_with_guests();
}

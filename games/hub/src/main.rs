//! The hub in a browser.

fn main() {
    let hub = curbcut_hub::Hub::new(&curbcut_web::page_data().unwrap_or_default());
    curbcut_web::Page::new(hub).style(curbcut_web::include_css!("style.css")).start_with_guests();
}

//! The hub in a browser.

fn main() {
    curbcut_web::start(curbcut_hub::Hub);
}

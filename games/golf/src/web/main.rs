//! Golf in a browser.

fn main() {
    curbcut_web::start(curbcut_golf::Golf::default());
}

//! Rally in a browser.

fn main() {
    curbcut_web::start(curbcut_rally::Rally::default());
}

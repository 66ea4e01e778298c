//! The level reader, which the page fetches and runs in a worker once a file has been picked.

fn main() {
    curbcut_web::convert_file(curbcut_sokoban_levels::pack);
}

//! The prose page's scanner.

use curbcut_adventure_read::Reading;
use curbcut_adventure_story::prose;
use curbcut_web::Page;

fn main() {
    Page::new(Reading::default())
        .translated_article(Reading::words, prose::html, Reading::current_id)
        .start();
}

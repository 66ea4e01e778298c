//! A page of prose loads no renderer.

use curbcut_site::{Page, Workspace};

#[test]
fn a_renderer_that_is_put_into_prose_fails_the_build() {
    let workspace = Workspace::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    let planted = Page::new("curbcut-adventure", "adventure", "Prose").folder("planted");
    // With the site's own pages and in its folder, so that nothing is compiled a second time.
    let pages =
        [vec![planted.article("<article></article>")], workspace.pages(&[]).unwrap()].concat();
    let built = workspace.build(&pages, workspace.build_folder());
    assert_eq!(
        built.unwrap_err().to_string(),
        "the prose at `planted/` must load no renderer, but game.js calls getContext"
    );
}

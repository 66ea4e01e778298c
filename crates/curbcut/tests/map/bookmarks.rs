//! Setting, naming and going to bookmarks.

use crate::support::*;

#[test]
fn a_digit_goes_to_where_it_was_set_on_this_island() {
    open(VOICED).assert_plays(
        "1         => Bookmark 1 is empty
         e; Ctrl+1 => Tree, 4, 3 | Bookmark 1 set, 4, 3
         f; Ctrl+0 => Grass, 5, 3 | Bookmark 0 set, 5, 3
         1         => Tree, 4, 3
         0         => Grass, 5, 3
         n; 1      => Sandbank, Sand, 17, 2 | Bookmark 1 is empty
         Ctrl+1    => Bookmark 1 set, 17, 2
         Shift+n   => Home, Keep, 4, 4
         1         => Tree, 4, 3",
    );
}

#[test]
fn naming_speaks_each_step_and_the_name_leads_the_tile() {
    open(VOICED).assert_plays(
        "k                              => There is no bookmark to name
         e; Ctrl+2                      => Tree, 4, 3 | Bookmark 2 set, 4, 3
         k                              => Name which bookmark? | Bookmark 2, Tree, 4, 3
         2                              => Name for bookmark 2 | A
         Enter                          => A
         type Oak, old; click curbcut:done => Bookmark 2 is now Oak, old
         f; 2                           => Grass, 5, 3 | Oak, old, Tree, 4, 3
         Ctrl+2; 2                      => Bookmark 2 set, 4, 3 | Oak, old, Tree, 4, 3
         f; Ctrl+2; 2                   => Grass, 5, 3 | Bookmark 2 set, 5, 3 | Grass, 5, 3",
    );
}

#[test]
fn a_layout_that_moves_with_k_keeps_it_and_names_a_bookmark_with_shift() {
    open_with_profile(r#""preset": "ijkl""#).assert_plays(
        "k; l; i; j => Grass, 4, 5 | Grass, 5, 5 | Grass, 5, 4 | Keep, 4, 4
         Shift+k    => There is no bookmark to name",
    );
}

#[test]
fn leaving_a_step_of_naming_returns_to_the_step_before() {
    let mut sim = open(VOICED);
    sim.does("Ctrl+1; click .bookmarks; click .name-bookmark; 1");
    for (step, screen) in
        [("click cancel", "map.which-bookmark"), ("Escape", "map.bookmarks"), ("Escape", "play")]
    {
        sim.does(step);
        assert_eq!(sim.screen(), screen);
    }
}

#[test]
fn a_bookmark_whose_tile_has_gone_is_empty() {
    open(VOICED).assert_plays(
        "f; Ctrl+1; s      => Grass, 5, 4 | Bookmark 1 set, 5, 4 | Keep, 4, 4
         game flood 4 3; 1 => Bookmark 1 is empty",
    );
}

#[test]
fn the_list_of_slots_starts_on_a_free_one() {
    open(VOICED).assert_plays(
        "Ctrl+1; f           => Bookmark 1 set, 4, 4 | Grass, 5, 4
         click .bookmarks    => Bookmarks | Bookmark 1, Keep, 4, 4
         click .set-bookmark => Set a Bookmark | Bookmark 2, Empty
         Enter               => Bookmark 2 set, 5, 4",
    );
}

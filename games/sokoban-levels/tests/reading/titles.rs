//! Which text names which board.

use crate::{assert_reads_back, collection, playable, titles};

#[test]
fn titles_attach_from_above_or_below() {
    for text in [
        "; A\n<1>\n\n; Z\n<2>",
        "A\n\n<1>\n\nZ\n\n<2>",
        "A\n<1>\nZ\n<2>",
        "# A\n<1>\n# Z\n<2>",
        "A\n-----\n<1>\n\nZ\n=====\n<2>",
        "; A\n; Go right.\n<1>\n; Well done.\n\n; Z\n; Again.\n<2>\n\nThe end",
        "<1>\n; A\n\n<2>\n; Z",
        "<1>\n\nA\n\n<2>\n\nZ",
        "<1>\nA\n<2>\nZ",
        "My set\n\n<1>\nA\n\n<2>\nZ",
        "My set\n\n<1>\nA\n<2>\nZ",
        "My set\n\n<1>\n\n; 1 A\n\n<2>\n\n; 2 Z",
        "; 1 A\n\n<1>\n; 2 Z\n\n<2>",
        "Title: A\nAuthor: Me\n<1>\n\nTitle: Z\n<2>",
        "Title: A\n\n<1>\n\nTitle: Z\n\n<2>",
        "Title: A\n<1>\nTitle: Z\n<2>",
        "Title: My set\n\n<1>\n\ntitle : A\n\n<2>\n\n;TITLE:Z",
        ";one.xsb\n<1>\nAuthor: Me\nTitle: A\n;two.xsb\n<2>\nTitle: Z",
        "<1>\nTitle: A\n\nTitle: Z\n<2>",
        "; 1\n'A'\n\n<1>\n\nLevel 2\n'Z'\n\n<2>",
        "; My set\n; 1\n; A\n<1>\n\n2. Z\n<2>",
    ] {
        assert_eq!(titles(text), ["A", "Z"], "{text}");
    }
}

#[test]
fn an_untitled_board_borrows_no_title() {
    assert_eq!(titles("<1>\nTitle: A\n\n<2>"), ["A", ""]);
    assert_eq!(titles("<1>\n\n; Z\n<2>\n\nThe end"), ["", "Z"]);
    assert_eq!(titles("; A\n<1>\nAuthor: Me\nDate: 2020\n\n<2>"), ["A", ""]);
    assert_eq!(titles("My set\n\n<1>\n\n<2>"), ["", ""]);
}

#[test]
fn comments_and_solutions_of_a_sok_file_are_not_titles() {
    let text = ":: Notes on the format ::\n\nCollection: Pair\n\nDull\n\n<1>\n\nComment:\n\
        Title: no\n\nNor this\nComment-End:\n\nSolution 1/1\nR\n\n<2>\n\nSaved game\nr2(lr)*R";
    assert_eq!(collection(text).title, "Pair");
    assert_eq!(titles(&text.replace("\n\n<1>", "\n<1>")), ["Dull", ""]);
}

#[test]
fn the_header_names_the_collection() {
    for (text, title) in [
        ("; Pair\n; by me\n\n; 1\n<1>", "Pair"),
        ("Title: Pair\n\n; A\n<1>", "Pair"),
        ("Title: Pair\n<1>\nTitle: A", "Pair"),
        ("Hello\nSet: Pair\n\n<1>", "Pair"),
        ("; A\n\n<1>", ""),
    ] {
        assert_eq!(collection(text).title, title, "{text}");
    }
}

#[test]
fn a_number_is_left_out_of_a_title_only_when_it_counts_the_levels() {
    assert_eq!(titles("; 1\n<1>\n\n; 02\n<2>"), ["", ""]);
    assert_eq!(titles("; 3 A\n<1>\n\n; 7 2 boxes\n<2>"), ["A", "2 boxes"]);
    assert_eq!(titles("; A\n<1>\n\n; 7 dwarfs\n<2>"), ["A", "7 dwarfs"]);
    assert_eq!(titles("; 1984\n<1>\n\n; 2001 nights\n<2>"), ["1984", "2001 nights"]);
}

#[test]
fn titles_stay_text_and_read_back() {
    for title in ["<b>&amp;</b>", "#####", "5#|#@$.#|5#", "1", "'x'", "Author: me", "; x", "RRud"] {
        let levels = playable(&format!("<1>\nTitle: {title}"));
        assert_eq!(levels[0].title(), title);
        assert_reads_back(&levels);
    }
    assert_eq!(titles("<b>Bold</b>\n<1>"), ["<b>Bold</b>"]);
    assert_eq!(titles("Part one: the start\n<1>"), ["Part one: the start"]);
}

#[test]
fn control_characters_in_a_title_become_spaces() {
    assert_eq!(titles("; a\u{1b}[2Jb\tc\u{7}\n<1>"), ["a [2Jb c"]);
}

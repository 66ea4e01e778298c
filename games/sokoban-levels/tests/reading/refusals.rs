//! Levels that cannot be played, and what the player is told.

use curbcut_sokoban_levels::{Cause, FileError, Refusal, read};

use crate::{cause, collection};

#[test]
fn a_refused_level_keeps_its_number_and_title_and_the_others_load() {
    let read = collection("; A\n<1>\n\n; B\n#####\n# $.#\n#####\n\n; C\n<2>");
    let levels: Vec<_> = read.levels.iter().map(|level| (level.number(), level.title())).collect();
    assert_eq!(levels, [(1, "A"), (3, "C")]);
    assert_eq!(read.refused, [Refusal { number: 2, line: 7, cause: Cause::NoPlayer }]);
    assert_eq!(
        read.refused[0].to_string(),
        "Level 2, at line 7, cannot be played: it has no player."
    );
}

#[test]
fn each_fault_is_named() {
    for (text, words) in [
        ("#####\n#   #\n#####", "it has no player"),
        ("6#|#@$+-#|6#", "it has 2 players, and needs just one"),
        ("<1>\n<2>", "it has 2 players, and needs just one"),
        ("3#|#@#|3#", "it has no boxes in the player's area"),
        ("6#|#@$$.#|6#", "it has 2 boxes but 1 goal in the player's area"),
        ("6#|#@$#.#|6#", "it has 1 box but 0 goals in the player's area"),
        ("## ##\n#@$.#\n#####", "its wall is open near row 1, column 3"),
        ("#####\n#@$.\n#####", "its wall is open near row 2, column 4"),
        ("#####\n#@$.#\n###", "its wall is open near row 2, column 4"),
        ("#####\n*@$.#\n#####", "its wall is open near row 2, column 1"),
        ("@$.", "its wall is open near row 1, column 1"),
        ("######\n#@x$.#\n######", "row 2 has \"x\", which is not a Sokoban symbol"),
        ("6#|#@\u{1b}$.#|6#", "row 2 has a control character, which is not a Sokoban symbol"),
        ("######\n#@\t$.#\n######", "row 2 has a tab, where it needs spaces"),
        ("\t###\n#@$.#\n ###", "row 1 has a tab, where it needs spaces"),
        ("5#|#@$.#|5(#", "row 3 has a run-length count or bracket that is out of place"),
    ] {
        assert_eq!(cause(text).to_string(), words, "{text}");
    }
}

#[test]
fn a_mistyped_row_refuses_its_whole_board() {
    for (text, row, symbol) in [
        ("##x##\n#@$.#\n#####", 1, 'x'),
        ("#####\nx@$.#\n#####", 2, 'x'),
        ("#####\n#PXO#\n#####", 2, 'X'),
        ("#####\n#@$.# <- start here\n#####", 2, '<'),
        ("#######\n#@$.  #\n# oops#\n#  $. #\n#######", 3, 'o'),
        ("#######\n#@$.  #\n#  é  #\n#  $. #\n#######", 3, 'é'),
    ] {
        assert_eq!(cause(text), Cause::UnknownSymbol { row, symbol }, "{text}");
    }
}

#[test]
fn misplaced_counts_and_brackets_are_refused() {
    for row in ["#@0-$.#", "#@$.#)", "#@$.(#2)"] {
        assert_eq!(cause(&format!("5#\n{row}\n5#")), Cause::BadRunLength { row: 2 }, "{row}");
    }
    assert_eq!(cause("5#|#@$.#|5#3"), Cause::BadRunLength { row: 3 });
}

#[test]
fn a_board_without_a_player_is_not_taken_for_its_neighbours_decoration() {
    for text in ["<1>\n-----\n#####\n# $.#\n#####", "5#|#@$.#|5#\n5#|#-$.#|5#"] {
        let read = collection(text);
        assert_eq!((read.levels[0].height(), &read.refused[0].cause), (3, &Cause::NoPlayer));
    }
}

#[test]
fn a_file_without_a_board_is_an_error() {
    for bytes in [&b""[..], b"\n\n", b"Dear diary", b"\x89PNG\r\n\x1a\n\0\0", b"<SokobanLevels/>"] {
        assert_eq!(read(bytes), Err(FileError::NoLevels));
    }
}

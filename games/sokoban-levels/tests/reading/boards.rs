//! How boards may be spelled, and where they start and end.

use curbcut_sokoban_levels::Tile::{Floor, Goal, Outside, Wall};
use curbcut_sokoban_levels::{FileError, read};

use crate::{ONE, TWO, assert_reads_back, boards, playable};

#[test]
fn a_player_or_a_box_on_a_goal_counts_as_both() {
    let level = &playable("#######\n#*+$  #\n#######")[0];
    assert_eq!((level.player(), level.boxes()), ((2, 1), &[(1, 1), (3, 1)][..]));
    assert_eq!([0, 1, 2, 3].map(|x| level.tile(x, 1)), [Wall, Goal, Goal, Floor]);
}

#[test]
fn dashes_underscores_and_letters_print_as_plain_xsb() {
    assert_eq!(boards("-#######-\n_#p-b_.#\n-#######"), ["#######\n#@ $ .#\n#######\n"]);
    assert_eq!(boards("######\n#PbB-#\n######"), ["######\n#+$* #\n######\n"]);
}

#[test]
fn run_length_rows_unpack() {
    for text in ["5#|#@$.#|5#", "5#|#pb.#|5#|", "5#\n#@$.#\n5#", "5#|\n#@$.#|5#", "2[2#]#|#@$.#|5#"]
    {
        assert_eq!(boards(text), [ONE], "{text}");
    }
    assert_eq!(
        boards("12#|#@9-#|2(#2(2-$.)2 #|)12#"),
        ["############\n#@         #\n#  $.  $.  #\n#  $.  $.  #\n############\n"]
    );
}

#[test]
fn each_line_may_be_a_whole_run_length_level() {
    assert_eq!(boards("5#|#@$.#|5#\n6#|#@-$.#|6#\n5#|#@$.#|5#"), [ONE, TWO, ONE]);
}

#[test]
fn one_run_length_level_may_be_wrapped_over_lines() {
    let wrapped = boards("5#|#@$.#|#3-#|\n#3-#|#-$.#|5#");
    assert_eq!(wrapped, ["#####\n#@$.#\n#   #\n#   #\n# $.#\n#####\n"]);
}

#[test]
fn positions_leave_out_only_the_common_indent() {
    for indent in ["", "    ", "\t", " \t "] {
        let rows = ["  ###", " #@$.#  ", "  ###", "#"].map(|row| format!("{indent}{row}"));
        let level = &playable(&rows.join("\n"))[0];
        assert_eq!((level.width(), level.height(), level.player()), (6, 4, (2, 1)));
        let outside = [(0, 0), (5, 0), (6, 1), (0, 4), (usize::MAX, usize::MAX)];
        assert_eq!(outside.map(|(x, y)| level.tile(x, y)), [Outside; 5]);
    }
}

#[test]
fn decoration_is_printed_but_not_in_play() {
    let text = " * $\n#######\n#@$.#$# .\n#######\n-\n#$ .##\n . .\n";
    let levels = playable(text);
    assert_eq!(boards(text), [text]);
    assert_eq!(levels[0].boxes(), [(2, 2)]);
    assert_eq!([(1, 0), (5, 2), (8, 2)].map(|(x, y)| levels[0].tile(x, y)), [Outside; 3]);
    assert_reads_back(&levels);
}

#[test]
fn any_line_that_is_not_a_row_parts_two_boards() {
    for between in ["", "  ", "; 2", "2", "2.", "B", "Next", "-----", "#2", "# Two #", "### 2 ###"]
    {
        assert_eq!(boards(&format!("<1>\n{between}\n<2>")), [ONE, TWO], "{between}");
    }
}

#[test]
fn prose_is_not_a_board() {
    for prose in [
        "# A heading",
        "# wall\n@ player\n$ box\n. goal",
        "##########",
        "##############\n# me@home.pb #\n##############",
        "#############\n#           #\n# Big Boxes #\n#############",
        "Puzzle #1 costs $5. Mail me @ home about #2.",
        "...",
        "* * *",
        "+---+---+",
        "; #####\n; #@$.#\n; #####",
        "Comment:\n<2>\nComment-End:",
    ] {
        assert_eq!(boards(&format!("{prose}\n\n<1>\n\n{prose}")), [ONE], "{prose}");
        let alone = prose.replace("<2>", TWO);
        assert_eq!(read(alone.as_bytes()), Err(FileError::NoLevels), "{prose}");
    }
}

#[test]
fn prose_that_touches_a_board_stays_out_of_it() {
    for prose in ["# Level one", "#1", "## 1", "-----", "=====", "Level #1", "1-1", "* 1 *", "+--+"]
    {
        assert_eq!(boards(&format!("{prose}\n<1>\n{prose}")), [ONE], "{prose}");
    }
}

#[test]
fn a_comment_that_is_never_closed_swallows_no_level() {
    assert_eq!(boards("<1>\nComment:\nFun.\n\n<2>\nComment:\nMore.\nComment-End:"), [ONE, TWO]);
}

//! Each limit, at it and past it.

use curbcut_sokoban_levels::{Cause, MAX_FILE_BYTES, MAX_LEVELS, MAX_TITLE_CHARS, Tile, read};

use crate::{ONE, assert_reads_back, boards, cause, playable, titles};

/// A run-length room of that size, with the player in the last corner.
fn room(width: usize, height: usize) -> String {
    let (inner, rows, rest) = (width - 2, height - 3, width - 5);
    format!("{width}#|{rows}(#{inner}-#|)#{rest}-.$@#|{width}#\n\n")
}

fn error(text: &str) -> String {
    read(text.as_bytes()).map(|read| read.levels.len()).unwrap_err().to_string()
}

#[test]
fn a_file_may_be_16_mb() {
    let text = format!("{ONE};{}", "x".repeat(MAX_FILE_BYTES - ONE.len() - 1));
    assert_eq!(boards(&text), [ONE]);
    assert_eq!(error(&(text + "x")), "The file is larger than the limit of 16 MB.");
}

#[test]
fn a_file_may_have_50_000_levels() {
    let xml = "<Level><L>5#|#@$.#|5#</L></Level>";
    for (start, level, end) in [("", "5#|#@$.#|5#\n\n", ""), ("<a>", xml, "</a>")] {
        let file = |count| format!("{start}{}{end}", level.repeat(count));
        assert_eq!(playable(&file(MAX_LEVELS)).last().unwrap().number(), 50_000);
        let past = error(&file(MAX_LEVELS + 1));
        assert_eq!(past, "The file has more than the limit of 50,000 levels.");
    }
}

#[test]
fn a_board_may_be_255_by_255() {
    let levels = playable(&room(255, 255));
    let level = &levels[0];
    assert_eq!((level.width(), level.height(), level.player()), (255, 255, (253, 253)));
    assert_eq!(level.tile(254, 254), Tile::Wall);
    assert_reads_back(&levels);
    let indented: Vec<_> = level.to_string().lines().map(|row| format!("    {row}--")).collect();
    assert_eq!(playable(&indented.join("\n")), levels);
    assert_eq!(cause(&room(256, 4)), Cause::TooLarge);
    assert_eq!(cause(&room(6, 256)).to_string(), "it is larger than the limit of 255 by 255");
}

#[test]
fn a_run_length_bomb_is_refused_without_being_unpacked() {
    for bomb in ["99999999999999999999999#", "999(999(999(999(#))))", "#999999999|#"] {
        assert_eq!(cause(&format!("{bomb}|#@$.#|5#")), Cause::TooLarge, "{bomb}");
    }
    let deep = format!("{}#{}|#@$.#|5#", "(".repeat(100_000), ")".repeat(100_000));
    assert_eq!(cause(&deep), Cause::BadRunLength { row: 1 });
    assert_eq!(boards("99999999999999(99999999999999())5#|#@$.#|5#"), [ONE]);
}

#[test]
fn boards_may_unpack_to_16_mb_in_all() {
    let fitting = MAX_FILE_BYTES / (256 * 255 - 1);
    assert_eq!(playable(&room(255, 255).repeat(fitting)).len(), fitting);
    let words = "The file's boards unpack to more than the limit of 16 MB.";
    assert_eq!(error(&room(255, 255).repeat(fitting + 1)), words);
    assert_eq!(error(&room(256, 256).repeat(1000)), words);
}

#[test]
fn a_title_past_its_limit_ends_in_an_ellipsis() {
    let longest = "é".repeat(MAX_TITLE_CHARS);
    assert_eq!(titles(&format!("{longest}\n<1>")), [longest.as_str()]);
    let cut = "é".repeat(MAX_TITLE_CHARS - 1) + "…";
    assert_eq!(titles(&format!("{longest}é\n<1>")), [cut]);
}

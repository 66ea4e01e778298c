//! The same file, as different programs save it.

use curbcut_sokoban_levels::read;

use crate::{ONE, TWO, boards};

const TEXT: &str = "; Café – 5 €\n#####\n#@$.#\n#####\n\n#####\n# $.#\n#####\n";

#[track_caller]
fn assert_reads_like_text(bytes: &[u8]) {
    let collection = read(bytes).unwrap();
    assert_eq!(collection.levels[0].title(), "Café – 5 €");
    assert_eq!(collection.refused[0].line, 6);
    assert_eq!(Ok(collection), read(TEXT.as_bytes()));
}

#[test]
fn any_line_ending_reads_the_same() {
    for ending in ["\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}"] {
        assert_reads_like_text(TEXT.replace('\n', ending).as_bytes());
    }
    assert_reads_like_text(TEXT.replacen('\n', "\r\n", 2).replacen("#\n", "#\r", 1).as_bytes());
}

#[test]
fn utf16_reads_in_either_byte_order() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{TEXT}");
        assert_reads_like_text(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
    }
}

#[test]
fn utf16_with_no_mark_keeps_its_boards_and_plain_titles() {
    let text = TEXT.replace("– 5 €", "Noir").replace('\n', "\r\n");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let collection = read(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()).unwrap();
        assert_eq!(collection.levels[0].title(), "Café Noir");
        assert_eq!(Ok(collection), read(text.as_bytes()));
    }
}

#[test]
fn what_is_not_utf8_reads_as_windows_1252() {
    let (_, rest) = TEXT.split_once('€').unwrap();
    assert_reads_like_text(&[b"; Caf\xe9 \x96 5 \x80", rest.as_bytes()].concat());
}

#[test]
fn marks_at_the_ends_of_joined_files_are_no_part_of_a_board() {
    assert_eq!(boards("\u{feff}<1>\n\n\u{feff}<2>\u{1a}"), [ONE, TWO]);
}

#[test]
fn no_break_spaces_are_floor() {
    assert_eq!(boards(&TWO.replace(' ', "\u{a0}")), [TWO]);
}

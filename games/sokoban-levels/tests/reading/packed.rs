//! The packed form, which players keep between visits.

use curbcut_sokoban_levels::{MAX_LEVELS, MICROBAN, UnpackError, pack, read, unpack};

const FILE: &str = "; Café\n5#|#@$.#|5#\n\n5#|#-$.#|5#\n\n5#|#.$@#|5#\n";
const PACKED: &str = "sokoban-pack 2
file\t2bf4656c770ff5b9
level\t1\tCafé\t#####|#@$.#|#####
level\t3\t\t#####|#.$@#|#####
refused\t2\t4\tno-player
end
";

#[track_caller]
pub fn assert_survives_packing(file: &[u8]) {
    let direct = read(file).map(|collection| (collection.levels, collection.refused));
    let (direct, unpacked) = (direct.map_err(UnpackError::File), unpack(&pack(file)));
    assert_eq!(unpacked.map(|unpacked| (unpacked.levels, unpacked.refusals)), direct);
}

#[track_caller]
fn assert_damaged(packed: &[u8]) {
    assert_eq!(unpack(packed), Err(UnpackError::Damaged));
}

#[test]
fn the_form_and_the_fingerprint_stay_as_they_are() {
    assert_eq!(String::from_utf8(pack(FILE.as_bytes())).unwrap(), PACKED);
}

#[test]
fn a_pack_of_version_1_keeps_its_levels_and_its_fingerprint() {
    let sentence = "Level 2, at line 4, cannot be played: it has no player.";
    let old = PACKED.replace("pack 2", "pack 1").replace("2\t4\tno-player", sentence);
    let (old, new) = (unpack(old.as_bytes()).unwrap(), unpack(PACKED.as_bytes()).unwrap());
    assert_eq!((old.fingerprint, old.levels), (new.fingerprint, new.levels));
}

#[test]
fn levels_refusals_and_a_files_error_all_come_through() {
    let largest = format!("255#|#@$.250-#|{}255#", "#253-#|".repeat(252));
    assert_eq!(read(largest.as_bytes()).unwrap().levels[0].height(), 255);
    for file in [MICROBAN, FILE, &largest, "Dear diary", "<SokobanLevels><Level>"] {
        assert_survives_packing(file.as_bytes());
    }
}

#[test]
fn a_pack_that_is_cut_short_anywhere_is_refused() {
    (0..PACKED.len()).for_each(|length| assert_damaged(&PACKED.as_bytes()[..length]));
}

#[test]
fn a_pack_that_breaks_a_rule_is_refused() {
    for (good, bad) in [
        ("pack 2", "pack 3"),
        ("pack 2", "pack 20"),
        ("no-player", "no-player\t1"),
        ("no-player", "symbol\t1\t55296"),
        ("file\t", "file\t0"),
        ("level\t1", "level\t0"),
        ("level\t3", "level\t1"),
        ("level\t3", "level\t50001"),
        ("level\t3", "board\t3"),
        ("Café", "\u{1b}[2J"),
        ("Café", &"é".repeat(1001)),
        ("#@$.#", "#@$.#x"),
        ("#@$.#", "#@$. "),
        ("#@$.#", "#@$$#"),
        ("#@$.#", &format!("#@$.{}", "#".repeat(252))),
        ("#@$.#", &format!("#@$.#{}", "|#####".repeat(253))),
        ("end\n", &format!("{}end\n", "refused\t4\t9\tsize\n".repeat(MAX_LEVELS))),
    ] {
        assert_damaged(PACKED.replace(good, bad).as_bytes());
    }
}

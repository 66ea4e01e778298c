//! Course files, good and bad.

use crate::support::*;
use curbcut_golf::{Course, words};

const PONDS: &str = include_str!("../samples/ponds.txt");

#[test]
fn an_exported_course_reads_back_the_same() {
    let course = Course::built_in().copy(&words());
    assert_eq!(Course::read("any", course.export(&words()).as_bytes()), Ok(course));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = Course::read("ponds.txt", PONDS.as_bytes()).unwrap();
    assert_eq!((clean.name.as_str(), clean.holes[1].par), ("Zoé’s Ponds", Some(4)));
    let marked = format!("\u{feff}{PONDS}");
    let windows_1252 = PONDS.chars().map(|each| if each == '’' { 0x92 } else { each as u8 });
    let forms: [Vec<u8>; 13] = [
        marked.clone().into(),
        PONDS.replace('\n', "\r\n").into(),
        PONDS.replace('\n', "\r").into(),
        PONDS.replace('\n', " \t\n  ").into(),
        PONDS.trim_end().into(),
        PONDS.replace(':', "").into(),
        PONDS.replace(':', " =").into(),
        PONDS.replace('O', "0").into(),
        PONDS.replace("...", "…").into(),
        PONDS.replace("Hole", "HOLE").replace(".T.~.O.", ". t . ~ . o .").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows_1252.collect(),
    ];
    for (index, bytes) in forms.iter().enumerate() {
        assert_eq!(Course::read("ponds.txt", bytes).as_ref(), Ok(&clean), "form {index}");
    }
}

#[test]
fn a_hole_s_heading_is_read_however_it_is_written() {
    for (heading, name, par) in [
        ("Hole 2\nPar 3", "Hole 1", 3),
        ("HOLE2\npar3", "Hole 1", 3),
        ("Hole 1, par 4", "Hole 1", 4),
        ("Hole #1 - The Pond", "The Pond", 2),
        ("Hole 1. Par Excellence", "Par Excellence", 2),
        ("Hole 19th", "19th", 2),
        ("Hole 3: 19 Steps", "19 Steps", 2),
        ("Hole: Par 3", "Par 3", 2),
        ("Hole: - A -", "- A -", 2),
    ] {
        let course = Course::read("a", format!("{heading}\nT.0").as_bytes()).unwrap();
        assert_eq!((&*course.holes[0].name, course.holes[0].par), (name, Some(par)), "{heading}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause_and_changes_nothing() {
    let mut sim = clicking();
    import(&mut sim, "ponds.txt", PONDS);
    let before: Vec<Course> = sim.game().courses().cloned().collect();
    for (file, cause) in [
        ("", "It has no holes."),
        ("T.O", "Line 1: A hole must start with a line such as"),
        ("Hole: A\nT.x.O", "Line 2: \"x\", in column 3, is not a square."),
        ("Hole: A\nT.O\n\nHole: B\n..O", "Line 4: B has no tee. Mark it T."),
        ("Hole: A\nT..", "Line 1: A has no cup. Mark it O."),
        ("Hole: A\nT.O\n..O", "Line 3: A hole can have only one cup."),
        ("Hole: A\nT@@@O", "Line 2: A hole can have only two tunnel ends."),
        ("Hole: A\nT@O", "Line 1: A cannot be played. The tunnel needs a second end."),
        ("Hole: A\nPar: 2\nT~O", "Line 1: A cannot be played. There is no dry way"),
        (
            "Hole: A\nTssssssssss\n##########s\nsssssssssss\ns##########\nssssssssssO",
            "in 8 strokes",
        ),
        ("Hole: A\nT.O\n..", "Line 3: The row is 2 wide, but the one above is 3."),
        ("Hole: A\nT..........O", "Line 2: The row is past the limit of 11 squares."),
        ("Hole: A\nT\n.\n.\n.\n.\n.\n.\nO", "Line 9: A is past the limit of 7 rows."),
        ("Hole: A\nPar: two\nT.O", "Line 2: Par must be a whole number from 1 to 12."),
        ("Hole: A\nColour: red", "Line 2: Only Course, Hole, Par or About"),
        ("Course: A\nCourse: B", "Line 2: A file holds only one course."),
        (&format!("Hole: {}", "a".repeat(25)), "Line 1: The name is past the limit of 24"),
        (&"Hole:\nT.O\n".repeat(19), "Line 37: The course is past the limit of 18 holes."),
        (&" ".repeat(100_001), "It is past the limit of 100 KB."),
    ] {
        import(&mut sim, "bad.txt", file);
        assert!(text(&sim).contains(cause), "{cause} is not in: {}", text(&sim));
        assert!(reload(&mut sim.clone()).game().courses().eq(&before));
        click(&mut sim, &["close"]);
    }
}

#[test]
fn any_damage_to_a_file_is_refused_or_read_and_never_a_crash() {
    let (mut dice, mut refused) = (Dice(6), 0);
    for _ in 0..300 {
        let mut bytes = PONDS.as_bytes().to_vec();
        for _ in 0..3 {
            bytes[dice.below(PONDS.len())] = dice.below(256) as u8;
        }
        match Course::read("damaged", &bytes) {
            Ok(course) => {
                assert_eq!(Course::read("again", course.export(&words()).as_bytes()), Ok(course))
            }
            Err(_) => refused += 1,
        }
    }
    assert!((1..300).contains(&refused));
}

#[test]
fn a_clash_of_names_keeps_both_courses() {
    let mut sim = clicking();
    import(&mut sim, "a.txt", "Course: The Garden\nHole:\nT.O");
    import(&mut sim, "The Garden.txt", "Hole:\nT..O");
    assert_eq!(sim.caption(), "Imported 1 hole, as The Garden 3");
    let sim = reload(&mut sim);
    let names: Vec<&str> = sim.game().courses().skip(1).map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["The Garden 2", "The Garden 3"]);
}

#[test]
fn the_manual_s_example_can_be_imported() {
    let example = include_str!("../../../../docs/golf.md").split("```").nth(1).unwrap();
    let course = Course::read("example", example.trim_start_matches("text").as_bytes()).unwrap();
    assert_eq!(course.holes.len(), 2);
}

#[test]
fn a_locked_player_can_neither_delete_a_course_or_its_holes_nor_import_one() {
    for ids in [&["delete-course"][..], &["holes", "hole:1", "delete-hole"], &["back", "import"]] {
        let mut sim = clicking();
        import(&mut sim, "ponds.txt", PONDS);
        sim.store_profile(r#"{"version":1,"settings-locked":true}"#);
        click(&mut sim, ids);
        assert_eq!(screen(&sim), "curbcut:typing");
    }
}

//! The readers. Whatever one accepts is also used, since that is where a bad value does its harm.

use curbcut::host::Input;
use curbcut::testing::{Script, Sim};
use curbcut::{Catalogue, Game, Screen};
use curbcut_adventure::Adventure;
use curbcut_data::NoTiles;
use curbcut_golf::{Course, Golf};
use curbcut_island::Island;
use curbcut_rally::Rally;
use curbcut_sokoban::Sokoban;
use curbcut_sokoban_levels as levels;

/// Something that reads a file of ours.
pub struct Reader {
    /// What it reads.
    pub name: &'static str,
    /// Files that it accepts.
    pub samples: &'static [&'static str],
    /// Answers whether it accepted a file, and panics at a fault of its own.
    pub read: fn(&[u8]) -> bool,
}

macro_rules! samples {
    ($($path:literal),+) => { &[$(include_str!(concat!("../../", $path))),+] };
}

/// All of them.
pub const READERS: [Reader; 12] = [
    Reader {
        name: "levels",
        samples: samples!["fuzz/samples/levels.sok", "fuzz/samples/levels.slc"],
        read: |file| {
            let collection = levels::read(file);
            collection.is_ok_and(|it| !it.levels.is_empty() && it.refused.is_empty())
        },
    },
    Reader {
        name: "course",
        samples: samples!["games/golf/tests/samples/ponds.txt", "games/golf/courses/blank.txt"],
        read: course,
    },
    Reader {
        name: "profile",
        samples: samples!["crates/curbcut/tests/samples/profile-1.json"],
        read: |file| stored(Sokoban::default(), "profile", file),
    },
    Reader {
        name: "backup",
        samples: samples![
            "crates/curbcut/tests/samples/backup-1.json",
            "crates/curbcut/tests/samples/backup-2.json"
        ],
        read: backup,
    },
    Reader {
        name: "catalogue",
        samples: samples!["fuzz/samples/catalogue.ftl"],
        read: |file| {
            let words = Catalogue::parse(&String::from_utf8_lossy(file));
            words.is_ok_and(|words| {
                let is_whole = words.mistakes().is_empty();
                play(Sim::with_words(Sokoban::default(), "scheme=one-switch", words));
                is_whole
            })
        },
    },
    Reader { name: "script", samples: samples!["fuzz/samples/script.txt"], read: script },
    Reader { name: "screen", samples: samples!["fuzz/samples/screen.json"], read: screen },
    Reader {
        name: "sokoban",
        samples: samples!["games/sokoban/tests/samples/progress-1.json"],
        read: |file| stored(Sokoban::default(), "progress.sokoban", file),
    },
    Reader {
        name: "island",
        samples: samples![
            "games/island/tests/samples/progress-1.json",
            "games/island/tests/samples/progress-2.json"
        ],
        read: |file| stored(Island::new(1), "progress.island", file),
    },
    Reader {
        name: "adventure",
        samples: samples!["games/adventure/tests/samples/progress-1.json"],
        read: |file| stored(Adventure::default(), "progress.adventure", file),
    },
    Reader {
        name: "golf",
        samples: samples!["games/golf/tests/samples/progress-1.json"],
        read: |file| stored(Golf::default(), "progress.golf", file),
    },
    Reader {
        name: "rally",
        samples: samples!["games/rally/tests/samples/progress-1.json"],
        read: |file| stored(Rally::default(), "progress.rally", file),
    },
];

fn play<G: Game>(mut sim: Sim<G>) {
    for key in ["Enter", "Enter", "ArrowRight", "Enter", "Space", "Enter", "u", "?", "Escape"] {
        sim.tap(key);
        sim.wait(700);
    }
}

fn stored<G: Game>(game: G, key: &str, file: &[u8]) -> bool {
    let storage = vec![(key.into(), String::from_utf8_lossy(file).into())];
    let sim = Sim::with_storage(game, "continue", storage);
    let is_set_aside = sim.storage().iter().any(|(key, _)| key.ends_with(".damaged"));
    play(sim);
    !is_set_aside
}

fn course(file: &[u8]) -> bool {
    let Ok(course) = Course::read("name", file) else { return false };
    let export = |course: &Course| course.export(&curbcut_golf::words());
    let again = Course::read("name", export(&course).as_bytes()).expect("an export can be read");
    assert_eq!(export(&again), export(&course));
    true
}

fn backup(file: &[u8]) -> bool {
    let mut sim = Sim::open(Sokoban::default(), "");
    let before = sim.storage();
    sim.input(Input::Backup(String::from_utf8_lossy(file).into()));
    assert_eq!(sim.storage(), before, "nothing changes before the player agrees");
    let is_offered = sim.view().paused;
    sim.click("continue");
    play(Sim::visit(Sokoban::default(), "", sim.storage()));
    is_offered
}

fn script(file: &[u8]) -> bool {
    let script = Script::parse(&String::from_utf8_lossy(file));
    script.map(|script| script.replay(Sokoban::default())).is_ok()
}

fn screen(file: &[u8]) -> bool {
    struct Showing(Screen);
    impl Game for Showing {
        fn screen(&self) -> Screen {
            self.0.clone()
        }

        fn act(&mut self, _: curbcut::Action) -> curbcut::Reply {
            curbcut::Reply::new()
        }
    }
    let screen = curbcut_data::read(&String::from_utf8_lossy(file), &mut NoTiles);
    screen.map(|screen| play(Sim::open(Showing(screen), "scheme=one-switch"))).is_ok()
}

//! No damaged file makes a reader panic. `CURBCUT_FILES` says how many each reader gets.

use std::panic::catch_unwind;

use curbcut_fuzz::{Damage, READERS};

fn fuzz(name: &str) {
    let reader = READERS.iter().find(|reader| reader.name == name).unwrap();
    assert!(reader.samples.iter().all(|it| (reader.read)(it.as_bytes())), "a sample is refused");
    let files = std::env::var("CURBCUT_FILES").map_or(500, |files| files.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..files {
        let file = Damage(seed).done_to(reader.samples);
        let Ok(is_accepted) = catch_unwind(|| (reader.read)(&file)) else {
            panic!("at the seed {seed}, this file:\n{}", String::from_utf8_lossy(&file));
        };
        accepted += u64::from(is_accepted);
    }
    println!("{name}: {accepted} of {files} accepted");
    assert!((files / 50..files).contains(&accepted), "the damage is too heavy, or too light");
}

macro_rules! tests {
    ($($name:ident)+) => {$(
        #[test]
        fn $name() {
            fuzz(stringify!($name));
        }
    )+};
}

tests!(levels course profile backup catalogue script screen sokoban island adventure golf rally);

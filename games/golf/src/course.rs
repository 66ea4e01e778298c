//! Holes, and the courses that they make up.

use crate::{Layout, Square, caddie, file};
use std::sync::{Arc, LazyLock};

/// The most holes in a course.
pub const MOST_HOLES: usize = 18;
/// The most characters in a course's or a hole's name.
pub const LONGEST_NAME: usize = 24;

/// One hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole {
    /// Its name.
    pub name: String,
    /// What is said of it on the tee, if its maker wrote anything.
    pub about: String,
    /// `None` if it cannot be played.
    pub par: Option<u32>,
    /// Its squares.
    pub layout: Layout,
}

impl Hole {
    /// Why it cannot be played, if so.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        self.par.is_none().then(|| caddie::par(&self.layout).err()).flatten()
    }
}

/// One to eighteen holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// Its name.
    pub name: String,
    /// In the order of play.
    pub holes: Vec<Hole>,
}

fn bundled(text: &str) -> Course {
    file::parse(text, "").map(|(course, _)| course).expect("a bundled course is well formed")
}

impl Course {
    /// The nine holes that come with the game.
    pub fn built_in() -> Arc<Self> {
        static COURSE: LazyLock<Arc<Course>> =
            LazyLock::new(|| Arc::new(bundled(include_str!("../courses/garden.txt"))));
        COURSE.clone()
    }

    /// One plain hole, to start editing from.
    pub(crate) fn blank() -> Self {
        bundled(include_str!("../courses/blank.txt"))
    }
}

/// A name for these holes that changes when a square does, to keep a best score under.
pub(crate) fn fingerprint(holes: &[Hole]) -> String {
    let mut hash = 0_u64;
    for hole in holes {
        for symbol in Square::all().map(|square| hole.layout.tile(square).symbol()) {
            hash = (hash.rotate_left(5) ^ u64::from(symbol)).wrapping_mul(0x517c_c1b7_2722_0a95);
        }
    }
    format!("{hash:x}")
}

/// `wanted`, or else that with the lowest number after it that is free.
pub(crate) fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem: String = wanted.chars().take(LONGEST_NAME - 3).collect();
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    [wanted.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// Text on one line, with single spaces.
pub(crate) fn tidy(text: &str) -> String {
    let words = text.split(|each: char| each.is_whitespace() || each.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

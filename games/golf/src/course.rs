//! Holes, and the courses that they make up.

use crate::caddie::{self, Fault};
use crate::{Layout, Square, file};
use curbcut::Catalogue;
use std::sync::{Arc, LazyLock};

/// The most courses, besides the one that is built in.
pub const MOST_COURSES: usize = 12;
/// The most holes in a course.
pub const MOST_HOLES: usize = 18;
/// The most characters in a course's or a hole's name.
pub const LONGEST_NAME: usize = 24;
/// The most characters in what is said of a hole.
pub const LONGEST_ABOUT: usize = 200;

/// One hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole {
    /// As its maker wrote it, or its id if it is built in.
    pub name: String,
    /// Whether it comes with the game, and so has its words in the language files.
    pub is_built_in: bool,
    /// What is said of it on the tee, if its maker wrote anything.
    pub about: String,
    /// `None` if it cannot be played.
    pub par: Option<u32>,
    /// Its squares.
    pub layout: Layout,
}

impl Hole {
    /// Its name, for the player.
    pub(crate) fn title(&self, words: &Catalogue) -> String {
        match self.is_built_in {
            true => words.phrase(&format!("hole-{}", self.name)),
            false => self.name.clone(),
        }
    }

    /// What is said of it on the tee, which may be nothing.
    pub(crate) fn description(&self, words: &Catalogue) -> String {
        match self.is_built_in {
            true => words.phrase(&format!("hole-{}-about", self.name)),
            false => self.about.clone(),
        }
    }

    /// A plain hole, to start editing from.
    pub(crate) fn blank(words: &Catalogue) -> Self {
        let hole = bundled(include_str!("../courses/blank.txt")).holes.remove(0);
        Self { name: own_name(&words.phrase("name-new-hole")), ..hole }
    }

    /// Why it cannot be played, if so.
    pub(crate) fn fault(&self) -> Option<Fault> {
        self.par.is_none().then(|| caddie::par(&self.layout).err()).flatten()
    }
}

/// One to eighteen holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// As its maker wrote it, or its id if it is built in.
    pub name: String,
    /// Whether it comes with the game, and so has its words in the language files.
    pub is_built_in: bool,
    /// In the order of play.
    pub holes: Vec<Hole>,
}

fn bundled(text: &str) -> Course {
    file::parse(&crate::words(), text, "").expect("a bundled course is well formed").0
}

impl Course {
    /// The nine holes that come with the game.
    pub fn built_in() -> Arc<Self> {
        static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
            let mut course = bundled(include_str!("../courses/garden.txt"));
            course.holes.iter_mut().for_each(|hole| hole.is_built_in = true);
            Arc::new(Course { is_built_in: true, ..course })
        });
        COURSE.clone()
    }

    /// One plain hole, to start editing from.
    pub(crate) fn blank(words: &Catalogue) -> Self {
        let name = own_name(&words.phrase("name-new-course"));
        Self { name, is_built_in: false, holes: vec![Hole::blank(words)] }
    }

    /// A copy for the player to edit. Its words are theirs from then on, and stay in this language.
    pub fn copy(&self, words: &Catalogue) -> Self {
        let copy = |hole: &Hole| Hole {
            name: own_name(&hole.title(words)),
            about: own_text(&hole.description(words), LONGEST_ABOUT),
            is_built_in: false,
            ..hole.clone()
        };
        let name = own_name(&words.phrase("name-copy"));
        Self { name, is_built_in: false, holes: self.holes.iter().map(copy).collect() }
    }

    /// One of its holes, by itself.
    pub(crate) fn only(&self, hole: usize) -> Self {
        Self { name: self.name.clone(), holes: vec![self.holes[hole].clone()], ..*self }
    }

    /// Its name, for the player.
    pub(crate) fn title(&self, words: &Catalogue) -> String {
        match self.is_built_in {
            true => words.phrase(&format!("course-{}", self.name)),
            false => self.name.clone(),
        }
    }

    /// Whether they are one course, before and after an edit. No two of the player's share a name.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.is_built_in, &self.name) == (other.is_built_in, &other.name)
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

/// A name that a course file can hold. One that was too long would make the whole save unreadable.
pub(crate) fn own_name(text: &str) -> String {
    own_text(text, LONGEST_NAME)
}

fn own_text(text: &str, most: usize) -> String {
    tidy(&curbcut::host::plain(text).chars().take(most).collect::<String>())
}

/// Text on one line, with single spaces.
pub(crate) fn tidy(text: &str) -> String {
    let words = text.split(|each: char| each.is_whitespace() || each.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

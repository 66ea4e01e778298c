//! The course file: plain text that a person can read and edit.

use crate::course::{LONGEST_ABOUT, LONGEST_NAME, MOST_HOLES, own_name, tidy};
use crate::refusal::{Cause, Refusal};
use crate::{COLUMNS, Course, Hole, Layout, ROWS, Square, Tile, caddie};
use curbcut::Catalogue;
use std::fmt::{self, Write};

/// The largest file that is read.
pub const MOST_BYTES: u32 = 100_000;
pub(crate) const HIGHEST_PAR: u32 = 12;

/// Turns a file's bytes into text.
pub(crate) type Decode = fn(&[u8]) -> String;

impl Course {
    /// Reads a file, plays every hole to see that it can be done, and fills in any missing par.
    /// What has no name gets an English one.
    ///
    /// # Errors
    /// The first fault, with its line.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        Self::read_with(&crate::words(), curbcut::text_of, file_name, bytes)
    }

    pub(crate) fn read_with(
        words: &Catalogue,
        decode: Decode,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<Self, Refusal> {
        if bytes.len() > MOST_BYTES as usize {
            return Err(Cause::TooLarge.into());
        }
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let (mut course, lines) = parse(words, &decode(bytes), &own_name(stem))?;
        for (hole, line) in course.holes.iter_mut().zip(lines) {
            let unplayable = |fault| Cause::Unplayable(fault, hole.name.clone()).on_line(line);
            hole.par = hole.par.or(Some(caddie::par(&hole.layout).map_err(unplayable)?));
        }
        Ok(course)
    }

    /// The text of its file, with a key to the squares.
    pub fn export(&self, words: &Catalogue) -> String {
        let key = words.phrase("file-key");
        let key: String =
            curbcut::host::plain(&key).lines().map(|it| format!("; {it}\n")).collect();
        format!("{key}\n{self}")
    }
}

/// The text of its file.
impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Course: {}", self.name)?;
        self.holes.iter().try_for_each(|hole| write!(f, "\n{hole}"))
    }
}

/// Its part of a file.
impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Hole: {}", self.name)?;
        self.par.map_or(Ok(()), |par| writeln!(f, "Par: {par}"))?;
        if !self.about.is_empty() {
            writeln!(f, "About: {}", self.about)?;
        }
        Square::all().try_for_each(|square| {
            f.write_char(self.layout.tile(square).symbol())?;
            f.write_str(if square.0 == COLUMNS - 1 { "\n" } else { "" })
        })
    }
}

/// A hole whose lines are still being read.
struct Draft {
    line: u32,
    hole: Hole,
    rows: i32,
    width: i32,
}

/// The course as it is written, and the line that each hole starts on.
pub(crate) fn parse(
    words: &Catalogue,
    text: &str,
    unnamed: &str,
) -> Result<(Course, Vec<u32>), Refusal> {
    let (mut name, mut drafts) = (None, Vec::new());
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with(';') {
            read_line(words, line, number, &mut name, &mut drafts)
                .map_err(|it| it.on_line(number))?;
        }
    }
    if drafts.is_empty() {
        return Err(Cause::NoHoles.into());
    }
    for Draft { line, hole, .. } in &drafts {
        let lacks = |tile| hole.layout.squares_of(tile).next().is_none();
        if lacks(Tile::Tee) {
            return Err(Cause::NoTee(hole.name.clone()).on_line(*line));
        }
        if lacks(Tile::Cup) {
            return Err(Cause::NoCup(hole.name.clone()).on_line(*line));
        }
    }
    let name = [name.as_deref().unwrap_or(""), unnamed].into_iter().find(|it| !it.is_empty());
    let name = name.map_or_else(|| own_name(&words.phrase("name-unnamed-course")), String::from);
    let (lines, holes) = drafts.into_iter().map(|draft| (draft.line, draft.hole)).unzip();
    Ok((Course { name, is_built_in: false, holes }, lines))
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Course,
    Hole,
    Par,
    About,
}

/// A line's field and its value. The colon may be left out, since no row starts with such a word.
fn split_field(line: &str) -> Option<(Field, &str)> {
    let (word, rest) =
        line.split_at(line.find(|it: char| !it.is_alphabetic()).unwrap_or(line.len()));
    let field = match word.to_ascii_lowercase().as_str() {
        "course" => Field::Course,
        "hole" => Field::Hole,
        "par" => Field::Par,
        "about" => Field::About,
        _ => return None,
    };
    // People number their holes, as in "Hole 3: The Pond".
    let unnumbered =
        rest.trim_start().trim_start_matches(|it: char| it.is_ascii_digit() || it == '#');
    let value = match unnumbered.trim_start().strip_prefix(':') {
        Some(value) => value,
        None if field == Field::Hole && !unnumbered.starts_with(char::is_alphabetic) => {
            unnumbered.trim_start_matches([' ', '\t', '-', '–', '—', '=', ',', '.'])
        }
        None => rest.trim_start().trim_start_matches('='),
    };
    Some((field, value.trim()))
}

fn read_line(
    words: &Catalogue,
    line: &str,
    number: u32,
    course_name: &mut Option<String>,
    drafts: &mut Vec<Draft>,
) -> Result<(), Cause> {
    let Some((field, value)) = split_field(line) else {
        return match line.contains(':') {
            true => Err(Cause::UnknownField),
            false => drafts.last_mut().ok_or(Cause::NoHeading)?.add_row(line),
        };
    };
    let value = tidy(value);
    let within = |most: usize, cause: Cause| match value.chars().count() > most {
        true => Err(cause),
        false => Ok(value.clone()),
    };
    match field {
        Field::Course if course_name.is_some() => {
            return Err(Cause::SecondCourse);
        }
        Field::Course => *course_name = Some(within(LONGEST_NAME, Cause::LongName)?),
        Field::Hole if drafts.len() == MOST_HOLES => {
            return Err(Cause::ManyHoles);
        }
        // As on a score card: "Hole 2, par 3".
        Field::Hole
            if !line.contains(':')
                && let Some((Field::Par, par)) = split_field(&value)
                && par.parse::<u32>().is_ok() =>
        {
            read_line(words, "Hole", number, course_name, drafts)?;
            read_line(words, &value, number, course_name, drafts)?;
        }
        Field::Hole => {
            let name = Some(within(LONGEST_NAME, Cause::LongName)?).filter(|name| !name.is_empty());
            let unnamed = || words.fill("name-unnamed-hole", &[("number", &(drafts.len() + 1))]);
            let name = name.unwrap_or_else(|| own_name(&unnamed()));
            let hole = Hole {
                name,
                is_built_in: false,
                about: String::new(),
                par: None,
                layout: Layout::WALLS,
            };
            drafts.push(Draft { line: number, hole, rows: 0, width: 0 });
        }
        Field::About => {
            drafts.last_mut().ok_or(Cause::NoHeading)?.hole.about =
                within(LONGEST_ABOUT, Cause::LongText)?
        }
        Field::Par => {
            let par = value.parse().ok().filter(|par| (1..=HIGHEST_PAR).contains(par));
            drafts.last_mut().ok_or(Cause::NoHeading)?.hole.par = Some(par.ok_or(Cause::BadPar)?);
        }
    }
    Ok(())
}

impl Draft {
    fn add_row(&mut self, line: &str) -> Result<(), Cause> {
        if self.rows == ROWS {
            return Err(Cause::ManyRows(self.hole.name.clone()));
        }
        // A word processor turns three full stops into one character.
        let line = line.replace('…', "...");
        let (layout, mut width) = (&mut self.hole.layout, 0);
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            let tile = Tile::from_symbol(symbol).ok_or(Cause::NotASquare(width + 1, symbol))?;
            let most = match tile {
                Tile::Tee => Some((1, Cause::SecondTee)),
                Tile::Cup => Some((1, Cause::SecondCup)),
                Tile::Tunnel => Some((2, Cause::ThirdTunnelEnd)),
                _ => None,
            };
            if let Some((_, cause)) = most.filter(|it| layout.squares_of(tile).count() == it.0) {
                return Err(cause);
            }
            if width == COLUMNS {
                return Err(Cause::LongRow);
            }
            layout.set(Square(width, self.rows), tile);
            width += 1;
        }
        if self.rows > 0 && width != self.width {
            return Err(Cause::UnevenRow(width, self.width));
        }
        (self.rows, self.width) = (self.rows + 1, width);
        Ok(())
    }
}

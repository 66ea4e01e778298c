//! The course file: plain text that a person can read and edit.

use crate::course::{LONGEST_NAME, MOST_HOLES, tidy};
use crate::{COLUMNS, Course, Hole, Layout, ROWS, Square, Tile, caddie};
use std::fmt::{self, Write};

/// The largest file that is read.
pub const MOST_BYTES: u32 = 100_000;
const LONGEST_ABOUT: usize = 200;
const HIGHEST_PAR: u32 = 12;
const KEY: &str = "\
; A course for Curbcut Golf. A hole is up to 11 squares wide and 7 high.
; T tee   O cup   . green   # wall   s sand   ~ water   * bumper
; / \\ banks   ^ > v < slopes, pointing downhill   @ each end of a tunnel
";

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    line: Option<usize>,
    cause: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "Line {line}: "))?;
        f.write_str(&self.cause)
    }
}

/// Turns a file's bytes into text.
pub(crate) type Decode = fn(&[u8]) -> String;

fn on_line(line: usize) -> impl Fn(String) -> Refusal {
    move |cause| Refusal { line: Some(line), cause }
}

impl Course {
    /// Reads a file, plays every hole to see that it can be done, and fills in any missing par.
    ///
    /// # Errors
    /// The first fault, with its line.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        Self::read_with(curbcut::text_of, file_name, bytes)
    }

    pub(crate) fn read_with(
        decode: Decode,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<Self, Refusal> {
        if bytes.len() > MOST_BYTES as usize {
            return Err(Refusal { line: None, cause: "It is past the limit of 100 KB.".into() });
        }
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let stem: String = stem.chars().take(LONGEST_NAME).collect();
        let (mut course, lines) = parse(&decode(bytes), &tidy(&stem))?;
        for (hole, line) in course.holes.iter_mut().zip(lines) {
            let unplayable = |why| on_line(line)(format!("{} cannot be played. {why}", hole.name));
            hole.par = hole.par.or(Some(caddie::par(&hole.layout).map_err(unplayable)?));
        }
        Ok(course)
    }

    /// The text of its file, with a key to the squares.
    pub fn export(&self) -> String {
        format!("{KEY}\n{self}")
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
    line: usize,
    hole: Hole,
    rows: i32,
    width: i32,
}

/// The course as it is written, and the line that each hole starts on.
pub(crate) fn parse(text: &str, unnamed: &str) -> Result<(Course, Vec<usize>), Refusal> {
    let (mut name, mut drafts) = (None, Vec::new());
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with(';') {
            read_line(line, number, &mut name, &mut drafts).map_err(on_line(number))?;
        }
    }
    if drafts.is_empty() {
        return Err(Refusal { line: None, cause: "It has no holes.".into() });
    }
    for Draft { line, hole, .. } in &drafts {
        let lacks = |tile: &Tile| hole.layout.squares_of(*tile).next().is_none();
        if let Some(tile) = [Tile::Tee, Tile::Cup].into_iter().find(lacks) {
            let (what, symbol) = (tile.name().to_ascii_lowercase(), tile.symbol());
            return Err(on_line(*line)(format!("{} has no {what}. Mark it {symbol}.", hole.name)));
        }
    }
    let name = [name.as_deref().unwrap_or(""), unnamed].into_iter().find(|it| !it.is_empty());
    let (lines, holes) = drafts.into_iter().map(|draft| (draft.line, draft.hole)).unzip();
    Ok((Course { name: name.unwrap_or("Course").into(), holes }, lines))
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
    line: &str,
    number: usize,
    course_name: &mut Option<String>,
    drafts: &mut Vec<Draft>,
) -> Result<(), String> {
    let no_hole = "A hole must start with a line such as \"Hole: The Pond\".";
    let Some((field, value)) = split_field(line) else {
        return match line.contains(':') {
            true => Err("Only Course, Hole, Par or About may come before a colon.".into()),
            false => drafts.last_mut().ok_or(no_hole)?.add_row(line),
        };
    };
    let value = tidy(value);
    let within = |most: usize, what: &str| match value.chars().count() > most {
        true => Err(format!("The {what} is past the limit of {most} characters.")),
        false => Ok(value.clone()),
    };
    match field {
        Field::Course if course_name.is_some() => {
            return Err("A file holds only one course.".into());
        }
        Field::Course => *course_name = Some(within(LONGEST_NAME, "name")?),
        Field::Hole if drafts.len() == MOST_HOLES => {
            return Err(format!("The course is past the limit of {MOST_HOLES} holes."));
        }
        // As on a score card: "Hole 2, par 3".
        Field::Hole
            if !line.contains(':')
                && let Some((Field::Par, par)) = split_field(&value)
                && par.parse::<u32>().is_ok() =>
        {
            read_line("Hole", number, course_name, drafts)?;
            read_line(&value, number, course_name, drafts)?;
        }
        Field::Hole => {
            let name = Some(within(LONGEST_NAME, "name")?).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| format!("Hole {}", drafts.len() + 1));
            let hole = Hole { name, about: String::new(), par: None, layout: Layout::WALLS };
            drafts.push(Draft { line: number, hole, rows: 0, width: 0 });
        }
        Field::About => {
            drafts.last_mut().ok_or(no_hole)?.hole.about = within(LONGEST_ABOUT, "text")?
        }
        Field::Par => {
            let par = value.parse().ok().filter(|par| (1..=HIGHEST_PAR).contains(par));
            let wrong = || format!("Par must be a whole number from 1 to {HIGHEST_PAR}.");
            drafts.last_mut().ok_or(no_hole)?.hole.par = Some(par.ok_or_else(wrong)?);
        }
    }
    Ok(())
}

impl Draft {
    fn add_row(&mut self, line: &str) -> Result<(), String> {
        if self.rows == ROWS {
            return Err(format!("{} is past the limit of {ROWS} rows.", self.hole.name));
        }
        // A word processor turns three full stops into one character.
        let line = line.replace('…', "...");
        let (layout, mut width) = (&mut self.hole.layout, 0);
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            let unknown = || format!("\"{symbol}\", in column {}, is not a square.", width + 1);
            let tile = Tile::from_symbol(symbol).ok_or_else(unknown)?;
            let most = match tile {
                Tile::Tee => Some((1, "one tee")),
                Tile::Cup => Some((1, "one cup")),
                Tile::Tunnel => Some((2, "two tunnel ends")),
                _ => None,
            };
            if let Some((_, what)) = most.filter(|it| layout.squares_of(tile).count() == it.0) {
                return Err(format!("A hole can have only {what}."));
            }
            if width == COLUMNS {
                return Err(format!("The row is past the limit of {COLUMNS} squares."));
            }
            layout.set(Square(width, self.rows), tile);
            width += 1;
        }
        if self.rows > 0 && width != self.width {
            return Err(format!("The row is {width} wide, but the one above is {}.", self.width));
        }
        (self.rows, self.width) = (self.rows + 1, width);
        Ok(())
    }
}

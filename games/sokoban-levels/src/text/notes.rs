//! Picks out what could be a title from the text between two boards.

use super::line::lines;

/// First words of the `Key: value` lines that are facts about a level, and never its title.
const FACT_KEYS: &str = "author authors authormail authorpage best boxorder comment copyright \
    created date description difficulty e email goalorder homepage http https licence license \
    moves note notes pushes rating solution solver source time url version web website";

/// A possible title.
#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    /// As written, with any number.
    pub whole: &'a str,
    /// The number that it starts with, and the name that remains without it.
    pub numbered: Option<(u32, &'a str)>,
}

impl<'a> Heading<'a> {
    fn verbatim(whole: &'a str) -> Self {
        Self { whole, numbered: None }
    }

    fn parse(line: &'a str) -> Self {
        if let Some(name) = unquote(line) {
            return Self::verbatim(name);
        }
        let (first, name) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let number = first.strip_suffix(['.', ':', ')']).unwrap_or(first).parse().ok();
        Self { whole: line, numbered: number.map(|number| (number, name.trim_start())) }
    }

    pub(super) fn number(self) -> Option<u32> {
        self.numbered.map(|(number, _)| number)
    }

    fn is_only_a_number(self) -> bool {
        matches!(self.numbered, Some((_, "")))
    }
}

/// The headings of one kind, by the boards that their paragraphs touch.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidates<'a> {
    /// Touches only the board above.
    pub under_previous: Option<Heading<'a>>,
    /// Touches only the board below.
    pub over_next: Option<Heading<'a>>,
    /// The first and the last that touch both boards or neither.
    pub first_loose: Option<Heading<'a>>,
    pub last_loose: Option<Heading<'a>>,
}

impl<'a> Candidates<'a> {
    fn place(&mut self, heading: Option<Heading<'a>>, touches_previous: bool, touches_next: bool) {
        match (touches_previous, touches_next) {
            (true, false) => self.under_previous = heading,
            (false, true) => self.over_next = heading,
            _ => {
                self.first_loose = self.first_loose.or(heading);
                self.last_loose = heading.or(self.last_loose);
            }
        }
    }

    pub(super) fn first(&self) -> Option<Heading<'a>> {
        self.under_previous.or(self.first_loose).or(self.over_next)
    }
}

/// What stands between two boards, or before the first, or after the last.
#[derive(Default)]
pub(super) struct Notes<'a> {
    /// From `Title:` lines.
    pub fields: Candidates<'a>,
    /// From bare lines and `;` comments.
    pub labels: Candidates<'a>,
    /// From a `Collection:` or `Set:` line.
    pub collection: Option<&'a str>,
    /// Whether no blank line parts the two boards.
    pub is_unbroken: bool,
}

impl<'a> Notes<'a> {
    /// `next` is the number of the level below.
    pub(super) fn read(text: &'a str, next: u32, has_next: bool) -> Self {
        let mut notes = Self::default();
        let mut paragraph = Paragraph { touches_previous: next > 1, ..Paragraph::default() };
        for line in lines(text).filter(|line| !line.in_comment && !line.text.starts_with("::")) {
            let words = without_comment_marks(line.text);
            if line.text.is_empty() || (words.is_empty() && next == 1) {
                notes.add(std::mem::take(&mut paragraph), false);
                continue;
            }
            match note(words, line.text) {
                Note::Title(title) => paragraph.field = paragraph.field.or(Some(title)),
                Note::Collection(name) => notes.collection = notes.collection.or(Some(name)),
                Note::Label => paragraph.add_label(words, next),
                Note::Moves if paragraph.last_line_is_label => paragraph.label = None,
                Note::Moves | Note::Other => {}
            }
            paragraph.last_line_is_label =
                paragraph.label.is_some_and(|label| std::ptr::eq(label.whole, words));
        }
        notes.is_unbroken = paragraph.touches_previous && has_next;
        notes.add(paragraph, has_next);
        notes
    }

    fn add(&mut self, paragraph: Paragraph<'a>, touches_next: bool) {
        let Paragraph { field, label, touches_previous, .. } = paragraph;
        self.fields.place(field.map(Heading::verbatim), touches_previous, touches_next);
        self.labels.place(label, touches_previous, touches_next);
    }
}

#[derive(Default)]
struct Paragraph<'a> {
    field: Option<&'a str>,
    label: Option<Heading<'a>>,
    touches_previous: bool,
    /// If moves come next, the label named a solution and not a level.
    last_line_is_label: bool,
}

impl<'a> Paragraph<'a> {
    /// The first line is the label, unless a later one has the level's number or completes it.
    fn add_label(&mut self, line: &'a str, next: u32) {
        let new = Heading::parse(line);
        self.label = Some(match self.label {
            None => new,
            Some(old) if new.number() == Some(next) && old.number() != Some(next) => new,
            Some(old) if old.is_only_a_number() || unquote(line).is_some() => {
                Heading { whole: new.whole, numbered: old.number().map(|n| (n, new.whole)) }
            }
            Some(old) => old,
        });
    }
}

enum Note<'a> {
    Title(&'a str),
    Collection(&'a str),
    Label,
    /// A solution or a saved game.
    Moves,
    Other,
}

/// `words` is the `line` without its comment marks.
fn note<'a>(words: &'a str, line: &str) -> Note<'a> {
    if let Some((key, value)) = words.split_once(':') {
        let is = |name: &str| key.trim_end().eq_ignore_ascii_case(name);
        let first_word = key.split([' ', '-', '_', '/']).next().unwrap_or(key);
        let is_fact = FACT_KEYS.split(' ').any(|fact| fact.eq_ignore_ascii_case(first_word));
        match value.trim_start() {
            "" if is("Title") => return Note::Other,
            value if is("Title") => return Note::Title(value),
            value if is("Collection") || is("Set") => return Note::Collection(value),
            _ if is_fact => return Note::Other,
            _ => {}
        }
    }
    if words.bytes().all(|byte| b" -=_*#~+.:/|`".contains(&byte)) {
        Note::Other
    } else if is_moves(line) {
        Note::Moves
    } else {
        Note::Label
    }
}

fn is_moves(line: &str) -> bool {
    // A word such as "Dull" is spelled in the letters of moves.
    let is_word = matches!(line.as_bytes(), [b'A'..=b'Z', rest @ ..]
        if (2..5).contains(&rest.len()) && rest.iter().all(u8::is_ascii_lowercase));
    !is_word
        && line.bytes().any(|byte| byte.is_ascii_alphabetic())
        && line.bytes().all(|byte| b"lurdLURD0123456789()[]* ".contains(&byte))
}

fn without_comment_marks(line: &str) -> &str {
    if line.starts_with('#') {
        line.trim_matches('#').trim()
    } else {
        line.strip_prefix("//").unwrap_or(line).trim_start_matches(';').trim()
    }
}

fn unquote(line: &str) -> Option<&str> {
    line.strip_prefix('\'')?.strip_suffix('\'')
}

//! Reads SLC, the XML format: a `Level` element for each board, and an `L` for each row.

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use crate::collection::Builder;
use crate::{Collection, FileError};

const MAX_DEPTH: usize = 64;

/// A plain file may well start with `<`, in a title, so that alone is not enough.
pub(crate) fn is_xml(text: &str) -> bool {
    let text = text.trim_start();
    let signs = ["<?xml", "SokobanLevels", "</L>"];
    text.starts_with('<') && signs.iter().any(|sign| text.contains(sign))
}

pub(crate) fn read(text: &str) -> Result<Collection, FileError> {
    // XML allows nothing before its declaration, but editors leave blank lines there.
    let xml = text.trim_start();
    let skipped = newlines(&text[..text.len() - xml.len()]);
    let mut reader = Reader { line: skipped + 1, ..Reader::default() };
    let mut counted = 0;
    for token in Tokenizer::from(xml) {
        let token = token.map_err(|error| FileError::BadXml { line: skipped + error.pos().row })?;
        let start = token.span().start();
        reader.line += newlines(xml.get(counted..start).unwrap_or_default());
        counted = start;
        reader.take(token)?;
    }
    if !reader.open.is_empty() {
        return Err(reader.broken());
    }
    reader.builder.finish(&reader.title)
}

fn newlines(text: &str) -> u32 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u32
}

#[derive(Default)]
struct Reader<'a> {
    builder: Builder,
    title: String,
    level: Option<Draft>,
    /// The names of the open elements, outermost first.
    open: Vec<&'a str>,
    line: u32,
}

/// The `Level` element being read.
#[derive(Default)]
struct Draft {
    id: String,
    title: String,
    rows: String,
    line: u32,
}

impl<'a> Reader<'a> {
    fn take(&mut self, token: Token<'a>) -> Result<(), FileError> {
        match token {
            Token::ElementStart { local, .. } => self.start(local.as_str())?,
            Token::Attribute { local, value, .. } => self.attribute(&local, &value),
            Token::ElementEnd { end: ElementEnd::Empty, .. } => self.end()?,
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => {
                if !self.is_in(&name) {
                    return Err(self.broken());
                }
                self.end()?;
            }
            Token::Text { text } => self.text(&unescape(&text)),
            Token::Cdata { text, .. } => self.text(&text),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, name: &'a str) -> Result<(), FileError> {
        if self.open.len() == MAX_DEPTH || self.is_in("L") {
            return Err(self.broken());
        }
        self.open.push(name);
        let (is_level, is_row) = (self.is_in("Level"), self.is_in("L"));
        match &mut self.level {
            None if is_level => self.level = Some(Draft { line: self.line, ..Draft::default() }),
            Some(level) if is_row && level.rows.is_empty() => level.line = self.line,
            // Reading on would merge two levels, or drop a row.
            Some(_) if is_level => return Err(self.broken()),
            None if is_row => return Err(self.broken()),
            _ => {}
        }
        Ok(())
    }

    fn attribute(&mut self, name: &str, value: &str) {
        if self.is_in("Level")
            && let Some(level) = &mut self.level
        {
            if name.eq_ignore_ascii_case("Id") {
                level.id = unescape(value);
            } else if name.eq_ignore_ascii_case("Title") || name.eq_ignore_ascii_case("Name") {
                level.title = unescape(value);
            }
        }
    }

    fn text(&mut self, text: &str) {
        let (is_title, is_row) = (self.is_in("Title"), self.is_in("L"));
        match &mut self.level {
            Some(level) if is_row => level.rows.push_str(text),
            Some(level) if is_title => level.title.push_str(text),
            None if is_title => self.title.push_str(text),
            _ => {}
        }
    }

    fn end(&mut self) -> Result<(), FileError> {
        if self.is_in("L") {
            self.text("\n");
        } else if self.is_in("Level")
            && let Some(Draft { id, title, rows, line }) = self.level.take()
        {
            let id_is_number = id.trim().parse() == Ok(self.builder.next_number());
            let title = if title.is_empty() && !id_is_number { id } else { title };
            self.builder.add(&rows, line, &title)?;
        }
        self.open.pop();
        Ok(())
    }

    fn is_in(&self, name: &str) -> bool {
        self.open.last().is_some_and(|open| open.eq_ignore_ascii_case(name))
    }

    fn broken(&self) -> FileError {
        FileError::BadXml { line: self.line }
    }
}

/// Leaves a bare `&` as it is, and never expands an entity that the file defines.
fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(ampersand) = rest.find('&') {
        let (before, reference) = rest.split_at(ampersand);
        let mut stream = Stream::from(reference);
        let (c, length) = match stream.try_consume_reference() {
            Some(Reference::Char(c)) => (c, stream.pos()),
            _ => ('&', 1),
        };
        plain.push_str(before);
        plain.push(if c == '\u{a0}' { ' ' } else { c });
        rest = &reference[length..];
    }
    plain + rest
}

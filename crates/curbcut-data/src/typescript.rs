//! Declares the types in TypeScript.

use crate::spelling::in_camel;
use std::fmt::{self, Write};

/// What has a type in TypeScript.
pub trait Typed {
    /// Whether a field of this type may be left out of what a game gives.
    const IS_OPTIONAL: bool = false;
    /// Whether it may be missing from what a game is given.
    const MAY_BE_ABSENT: bool = false;

    /// How a field of this type is spelt. It declares whatever that refers to.
    fn spell(declarations: &mut Declarations) -> String;
}

/// A TypeScript module, which displays as its source.
#[derive(Default)]
pub struct Declarations {
    names: Vec<&'static str>,
    source: String,
    /// Whether what is being declared is given to a game, and so is never loosely written.
    pub(crate) is_output: bool,
}

/// A field's documentation, its name in Rust, whether it may be left out, and its type.
type Field = (&'static [&'static str], &'static str, bool, fn(&mut Declarations) -> String);

impl Declarations {
    /// Declares a type, and all that it refers to.
    pub fn add<T: Typed>(&mut self) {
        T::spell(self);
    }

    /// Declares `name` once, as whatever `body` gives: an object type, or `= …` for any other.
    pub fn declare(
        &mut self,
        docs: &[&str],
        name: &'static str,
        body: &dyn Fn(&mut Self) -> String,
    ) -> String {
        if !self.names.contains(&name) {
            self.names.push(name);
            let body = body(self);
            let keyword = if body.starts_with('=') { "type" } else { "interface" };
            let _ = writeln!(self.source, "\n{}export {keyword} {name} {body}", comment(docs, ""));
        }
        name.into()
    }

    /// An object type. `tag` is the value of its field `type`, if it is a variant of an enum.
    pub fn object(&mut self, tag: Option<&str>, is_output: bool, fields: &[Field]) -> String {
        let outer = std::mem::replace(&mut self.is_output, is_output);
        let mut source = String::from("{\n");
        source.extend(tag.map(|tag| format!("  type: \"{}\";\n", in_camel(tag))));
        for &(docs, name, is_optional, spell) in fields {
            let (mark, or) = match (is_optional, is_output) {
                (true, false) => ("?", " | null | undefined"),
                (true, true) => ("?", ""),
                (false, _) => ("", ""),
            };
            let (docs, name, spelt) = (comment(docs, "  "), in_camel(name), spell(self));
            let _ = writeln!(source, "{docs}  {name}{mark}: {spelt}{or};");
        }
        self.is_output = outer;
        source + "}"
    }

    /// One variant of a union.
    pub fn variant(docs: &[&str], object: &str) -> String {
        format!("\n{}| {object}", comment(docs, ""))
    }
}

fn comment(lines: &[&str], indent: &str) -> String {
    if lines.is_empty() { String::new() } else { format!("{indent}/**{} */\n", lines.concat()) }
}

impl fmt::Display for Declarations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "// Generated from the Rust types by `cargo xtask js`.\n{}", self.source)
    }
}

//! Cuts a language file into its entries, and checks each alone. So a mistake has a line number,
//! and costs one phrase.

use super::plurals::with_calls;
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};

/// The parser recurses at each, so more could overflow its stack.
const MOST_BRACKETS: usize = 100;

/// A message or a term, as it stands in the file.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub line: usize,
    /// The comment that is right above it.
    pub comment: String,
    pub text: String,
}

/// An entry that has no mistake of its own.
pub(super) struct Parsed {
    /// `None` for a term, which only other phrases use.
    pub key: Option<String>,
    /// The names of the blanks that it uses.
    pub blanks: Vec<String>,
    /// Each blank that chooses a variant, with each name that a variant of it has.
    pub variants: Vec<(String, String)>,
    /// Its own words, without what is in braces.
    pub words: String,
    pub resource: FluentResource,
}

pub(super) fn entries(text: &str) -> impl Iterator<Item = Entry> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines).peekable();
    let goes_on = |(_, line): &(usize, &str)| {
        line.is_empty() || line.starts_with([' ', '\t', '}', '[', '*', '.'])
    };
    std::iter::from_fn(move || {
        let mut entry = Entry::default();
        while entry.text.is_empty() {
            match lines.next()? {
                (_, line) if line.trim().is_empty() => entry.comment.clear(),
                (_, line) if line.trim_start().starts_with('#') => entry.comment += line,
                (number, line) => (entry.line, entry.text) = (number, line.trim().into()),
            }
        }
        while let Some((_, line)) = lines.next_if(goes_on) {
            entry.text.extend(["\n", line]);
        }
        // Fluent knows only spaces, and an editor may indent with tabs.
        entry.text = entry.text.replace('\t', " ");
        Some(entry)
    })
}

impl Entry {
    /// What stands before its `=`.
    pub fn name(&self) -> &str {
        self.text.split(['=', '\n']).next().unwrap_or_default().trim()
    }

    /// The blanks that its comment offers to translators, such as `$count`.
    pub fn offered_blanks(&self) -> impl Iterator<Item = String> {
        let is_in_name = |it: &char| it.is_ascii_alphanumeric() || "-_".contains(*it);
        self.comment
            .split('$')
            .skip(1)
            .map(move |rest| rest.chars().take_while(is_in_name).collect())
    }

    pub fn parse(&self) -> Result<Parsed, String> {
        let name: String = self.name().chars().take(60).collect();
        if self.text.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(format!("\"{name}\" is past the limit of {MOST_BRACKETS} brackets"));
        }
        let text =
            if self.text.contains("->") { with_calls(&self.text) } else { self.text.clone() };
        let resource = FluentResource::try_new(text).map_err(|(_, errors)| {
            match self.text.split_once('=') {
                None => "expected \"key = phrase\"".to_owned(),
                Some((_, words)) if words.trim().is_empty() => {
                    format!("\"{name}\" has no words; leave the line out to keep the original")
                }
                Some(_) if name.contains('.') => {
                    format!("the key \"{name}\" has a dot; write a hyphen in its place")
                }
                Some(_) => format!("\"{name}\" is not valid Fluent: {}", errors[0]),
            }
        })?;
        let mut uses = Uses::default();
        let (key, value, attributes) = match resource.get_entry(0) {
            Some(ast::Entry::Message(it)) => (Some(it.id.name), it.value.as_ref(), &it.attributes),
            Some(ast::Entry::Term(it)) => (None, Some(&it.value), &it.attributes),
            _ => return Err("expected \"key = phrase\"".into()),
        };
        let patterns = value.into_iter().chain(attributes.iter().map(|it| &it.value));
        patterns.for_each(|pattern| uses.pattern(pattern));
        if uses.long_number {
            return Err(format!("\"{name}\" has a long number in braces; write it outside them"));
        }
        let Uses { blanks, variants, words, .. } = uses;
        Ok(Parsed { key: key.map(String::from), blanks, variants, words, resource })
    }
}

#[derive(Default)]
struct Uses {
    blanks: Vec<String>,
    variants: Vec<(String, String)>,
    words: String,
    /// The library panics on some, such as a count of 30 decimals.
    long_number: bool,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.expression(expression),
                PatternElement::TextElement { value } => self.words += value,
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                let known = self.blanks.len();
                self.inline(selector);
                let blank = self.blanks.get(known).cloned();
                for variant in variants {
                    if let (Some(blank), ast::VariantKey::Identifier { name }) =
                        (&blank, &variant.key)
                    {
                        self.variants.push((blank.clone(), (*name).into()));
                    }
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.blanks.push(id.name.into()),
            InlineExpression::NumberLiteral { value } => self.long_number |= value.len() > 1,
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { arguments, .. }
            | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
                let named = arguments.named.iter().map(|it| &it.value);
                arguments.positional.iter().chain(named).for_each(|it| self.inline(it));
            }
            _ => {}
        }
    }
}

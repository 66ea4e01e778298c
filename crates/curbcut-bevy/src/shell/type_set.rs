//! Sets text: its font, and its size once it has been shrunk to fit.

use super::piece::{Content, Piece};
use super::theme::Theme;
use bevy::prelude::*;
use bevy::text::{FontCx, LetterSpacing, LineHeight};
use curbcut::host::plain;

/// In pixels. A word that is too wide even at this size is broken after all.
const SMALLEST: f32 = 10.0;
const PLAIN_FAMILIES: [&str; 2] = ["Verdana", "DejaVu Sans"];

/// What the system has.
#[derive(Clone, PartialEq)]
pub struct Fonts {
    /// Without any there is Bevy's own, which has only ASCII.
    has_any: bool,
    plain: Option<&'static str>,
}

impl Fonts {
    pub fn of(fonts: &mut FontCx) -> Self {
        Self {
            has_any: fonts.get_family(&FontSource::SansSerif).is_some(),
            plain: PLAIN_FAMILIES.into_iter().find(|it| fonts.collection.family_id(it).is_some()),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Words {
    pub text: String,
    font: FontSource,
    weight: FontWeight,
    size: f32,
    /// The size before any shrinking.
    wanted: f32,
    is_spaced: bool,
    pub justify: Justify,
    pub linebreak: LineBreak,
}

impl Words {
    pub fn line(&self) -> f32 {
        line_height(self.size)
    }

    pub fn bundle(&self) -> impl Bundle {
        let (font, weight) = (self.font.clone(), self.weight);
        (
            Text::new(&self.text),
            TextFont { font, weight, font_size: FontSize::Px(self.size), ..default() },
            TextLayout::new(self.justify, self.linebreak),
            LineHeight::Px(self.line()),
            LetterSpacing::Px(if self.is_spaced { self.size * 0.06 } else { 0.0 }),
        )
    }
}

/// Spacing would break the joins between Arabic letters.
fn is_joined(letter: char) -> bool {
    ('\u{600}'..='\u{6ff}').contains(&letter)
}

pub fn line_height(size: f32) -> f32 {
    (size * 1.2).round()
}

/// The texts that would otherwise be cut off or broken, each with its wanted and its smaller size.
#[derive(Default)]
pub struct Shrunk(Vec<(String, f32, f32)>);

impl Shrunk {
    /// Returns whether it was still larger than `smallest`.
    pub fn by_a_step(&mut self, words: &Words, smallest: f32) -> bool {
        words.size > smallest && self.set(words, (words.size * 0.88).floor().max(smallest))
    }

    /// Returns whether that has changed anything.
    pub fn shrink_to(&mut self, words: &Words, share: f32) -> bool {
        let size = (words.size * share).floor().min(words.size - 1.0);
        // The smallest size is always tried before a word is broken.
        let size = if words.size > SMALLEST { size.max(SMALLEST) } else { size };
        words.linebreak == LineBreak::WordBoundary && self.set(words, size)
    }

    fn set(&mut self, words: &Words, size: f32) -> bool {
        let is_smaller = size < self.size_of(&words.text, words.wanted);
        self.0.extend(is_smaller.then(|| (words.text.clone(), words.wanted, size)));
        is_smaller
    }

    fn size_of(&self, text: &str, wanted: f32) -> f32 {
        let last = self.0.iter().rfind(|(each, size, _)| each == text && *size == wanted);
        last.map_or(wanted, |(.., size)| *size)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Regular,
    Bold,
    Heading,
}

impl Theme<'_> {
    pub fn text(&self, text: &str, ems: f32, colour: Color) -> Piece {
        self.type_set(text, ems, colour, Style::Regular, self.look.plain_font)
    }

    pub fn bold(&self, text: &str, ems: f32, colour: Color) -> Piece {
        self.type_set(text, ems, colour, Style::Bold, self.look.plain_font)
    }

    pub fn heading(&self, text: &str, ems: f32) -> Piece {
        self.type_set(text, ems, self.colours.text, Style::Heading, self.look.plain_font)
    }

    pub fn type_set(
        &self,
        text: &str,
        ems: f32,
        ink: Color,
        style: Style,
        is_plain: bool,
    ) -> Piece {
        let text = &*plain(text);
        if text.is_empty() {
            return Piece::nothing();
        }
        let font = match self.canvas.fonts {
            Fonts { has_any: false, .. } => default(),
            Fonts { plain: Some(family), .. } if is_plain => FontSource::Family(family.into()),
            _ if style == Style::Heading && !is_plain => FontSource::Serif,
            _ => FontSource::SansSerif,
        };
        let weight = match style {
            Style::Heading => FontWeight::BOLD,
            // Bevy blends in linear light, which thins dark strokes on a light ground.
            Style::Regular if !self.look.light => FontWeight::NORMAL,
            _ => FontWeight::SEMIBOLD,
        };
        let wanted = (self.em * ems).round().max(SMALLEST);
        let size = self.layout.shrunk.size_of(text, wanted);
        let words = Words {
            text: text.into(),
            font,
            weight,
            size: size.max(SMALLEST),
            wanted,
            is_spaced: is_plain && !text.contains(is_joined),
            justify: Justify::Left,
            linebreak: match size < SMALLEST {
                true => LineBreak::WordOrCharacter,
                false => LineBreak::WordBoundary,
            },
        };
        // This lets it be squeezed. Bevy would take a `min_width` of 0 for the width to wrap it at.
        let overflow = Overflow::hidden_x();
        Piece::new(Node { overflow, ..default() }).showing(Content::Text(words), ink)
    }
}

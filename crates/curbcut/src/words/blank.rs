//! What fills the blanks of a phrase, and how it is written.

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

/// Stands on each side of a text in a blank, until the phrase is finished. It is a noncharacter.
pub(super) const FENCE: char = '\u{fdd0}';
/// The plural rules cannot take a greater number.
const GREATEST: f64 = 1e15;

/// A text or a number, for [`Catalogue::fill`](crate::Catalogue::fill). A number chooses the
/// phrase's plural form, and is written as the language writes it, to at most three decimals.
pub trait Blank {
    #[doc(hidden)]
    fn value(&self) -> Value<'_>;
}

#[doc(hidden)]
pub enum Value<'a> {
    Text(&'a str),
    Number(f64),
}

impl<T: Blank + ?Sized> Blank for &T {
    fn value(&self) -> Value<'_> {
        (**self).value()
    }
}

impl Blank for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Blank for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

macro_rules! numbers {
    ($($number:ty)+) => {$(
        impl Blank for $number {
            fn value(&self) -> Value<'_> {
                Value::Number(*self as f64)
            }
        }
    )+};
}
numbers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64);

impl<'a> Value<'a> {
    pub(super) fn for_fluent(self) -> FluentValue<'a> {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < GREATEST => {
                number.into()
            }
            Self::Number(number) if number.abs() < GREATEST => {
                ((number * 1000.0).round() / 1000.0).into()
            }
            Self::Number(number) => number.to_string().into(),
        }
    }
}

/// Fluent calls this for each value that it writes into a phrase.
pub(super) fn write(value: &FluentValue<'_>, formatters: &IntlLangMemoizer) -> Option<String> {
    match value {
        FluentValue::String(text) => Some(format!("{FENCE}{}{FENCE}", text.replace(FENCE, ""))),
        FluentValue::Number(number) => write_number(number, formatters),
        _ => None,
    }
}

fn write_number(number: &FluentNumber, formatters: &IntlLangMemoizer) -> Option<String> {
    let decimal = number.as_string().parse().ok()?;
    let write = |it: &Numbers| it.0.format(&decimal).to_string();
    formatters.with_try_get((number.options.use_grouping,), write).ok()
}

pub(super) fn locale_of(tag: &str) -> Locale {
    tag.parse().unwrap_or(Locale::UNKNOWN)
}

struct Numbers(DecimalFormatter);

impl Memoizable for Numbers {
    /// Whether thousands are set apart.
    type Args = (bool,);
    type Error = ();

    fn construct(language: LanguageIdentifier, (groups,): Self::Args) -> Result<Self, ()> {
        let grouping = if groups { GroupingStrategy::Auto } else { GroupingStrategy::Never };
        let locale = locale_of(&language.to_string());
        DecimalFormatter::try_new(locale.into(), grouping.into()).map(Self).map_err(drop)
    }
}

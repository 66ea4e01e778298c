//! Picks plural forms by ICU's rules.
//!
//! Those of fluent-bundle (intl_pluralrules 7.0.2) drop the modulus from a range, so 103 is not `few`
//! in Arabic, nor 22 in Lithuanian. It has no hook for others, so each selector calls a function.

use super::blank::locale_of;
use fluent_bundle::types::{FluentNumber, FluentNumberType};
use fluent_bundle::{FluentArgs, FluentValue};
use icu_decimal::input::Decimal;
use icu_plurals::{PluralCategory, PluralRules};

pub(super) const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
pub(super) const FUNCTION: &str = "CLDR";

/// An entry's text, with `{ $count ->` changed to `{ CLDR($count, "0 5") ->`. The second argument
/// has the numbers that have a variant of their own.
pub(super) fn with_calls(entry: &str) -> String {
    let exact = Vec::from_iter(entry.lines().filter_map(exact_key)).join(" ");
    let with_call = |line: &str| {
        let (before, selector) = line.trim_end().strip_suffix("->")?.rsplit_once('{')?;
        let is_number = ["$", "NUMBER("].iter().any(|it| selector.trim_start().starts_with(it));
        (is_number && !selector.contains('}'))
            .then(|| format!("{before}{{ {FUNCTION}({selector}, \"{exact}\") ->"))
    };
    Vec::from_iter(entry.lines().map(|line| with_call(line).unwrap_or_else(|| line.into())))
        .join("\n")
}

fn exact_key(line: &str) -> Option<&str> {
    let (key, _) = line.trim_start_matches([' ', '*']).strip_prefix('[')?.split_once(']')?;
    key.trim().parse::<f64>().is_ok().then_some(key)
}

/// Gives the name of a number's plural form. Anything else passes through.
pub(super) fn function(
    language: &str,
) -> impl for<'a> Fn(&[FluentValue<'a>], &FluentArgs<'_>) -> FluentValue<'a> + use<> {
    let rules = PluralRules::try_new_cardinal(locale_of(language).into()).ok();
    move |arguments, _| {
        let form = match (arguments, &rules) {
            ([FluentValue::Number(number), FluentValue::String(exact)], Some(rules))
                if !exact.split(' ').any(|key| key.parse() == Ok(number.value)) =>
            {
                form_of(number, rules)
            }
            _ => None,
        };
        form.map(Into::into).or_else(|| arguments.first().cloned()).unwrap_or(FluentValue::Error)
    }
}

fn form_of(number: &FluentNumber, rules: &PluralRules) -> Option<&'static str> {
    let decimal: Decimal = number.as_string().parse().ok()?;
    let is_cardinal = number.options.r#type == FluentNumberType::Cardinal;
    is_cardinal.then(|| match rules.category_for(&decimal) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    })
}

#[cfg(test)]
mod tests {
    use crate::Catalogue;

    const FILE: &str = "
form = { $n ->
    [7] seven
    [zero] zero
    [one] one
    [two] two
    [few] few
    [many] many
   *[other] other
}
arrow = { $n } ->";

    #[test]
    fn large_numbers_and_fractions_take_the_forms_of_cldr() {
        let form = |language, n: f64| Catalogue::new(language, FILE).fill("form", &[("n", &n)]);
        let arabic =
            [0.0, 1.0, 2.0, 3.0, 7.0, 11.0, 100.0, 103.0, 111.0, 3.5].map(|n| form("ar", n));
        assert_eq!(arabic.join(" "), "zero one two few seven many other few many other");
        assert_eq!([form("lt", 22.0), form("fr", 1.5), form("en", 1.5)], ["few", "one", "other"]);
    }

    #[test]
    fn a_text_that_ends_in_an_arrow_is_no_selector() {
        assert_eq!(Catalogue::new("en", FILE).fill("arrow", &[("n", &2)]), "2 ->");
    }
}

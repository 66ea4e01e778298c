//! A made-up language for testing. It shows which text bypasses the files, and what does not fit.

use std::borrow::Cow;

pub(crate) const TAG: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
const CAPITAL: &str = "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/// Accents every letter, and doubles enough of them to make the text 40% longer.
pub(super) fn transform(text: &str) -> Cow<'_, str> {
    let (mut longer, mut doubled) = (String::new(), 0);
    for (read, character) in (1..).zip(text.chars()) {
        let letter = accented(character);
        longer.push(letter.unwrap_or(character));
        if let Some(letter) = letter.filter(|_| doubled * 5 < read * 2) {
            longer.extend(letter.to_lowercase());
            doubled += 1;
        }
    }
    longer.into()
}

fn accented(character: char) -> Option<char> {
    match character {
        'a'..='z' => SMALL.chars().nth(character as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(character as usize - 'A' as usize),
        _ => None,
    }
}

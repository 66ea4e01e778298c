//! How long words take to say.

use super::marks;
use crate::Millis;

/// Synthesisers at their usual rate say about 15 Latin characters a second. A character of a script
/// that has whole syllables, or that leaves out its vowels, takes longer.
pub(crate) fn time_to_say(text: &str) -> Millis {
    let tenths_of_a_letter = |character| match character {
        '\u{590}'..='\u{77f}' => 15,   // Hebrew and Arabic
        '\u{3040}'..='\u{30ff}' => 20, // kana
        '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => 36, // Han and Hangul
        '、' | '。' => 30,
        _ => 10,
    };
    marks::spoken(text).chars().map(tenths_of_a_letter).sum::<Millis>() * 100 / 15
}

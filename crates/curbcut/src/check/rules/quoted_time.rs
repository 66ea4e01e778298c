//! Finds a length of time in a text.

const NUMBERS: &str = "half one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy \
    eighty ninety hundred";
const UNITS: &str = "ms millisecond milliseconds s sec secs second seconds min mins minute minutes";
/// After any other word, `2s` is more often the plural of 2.
const BEFORE_A_TIME: &str = "for every after within wait hold takes lasts about under than";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|each| each == word)
}

/// A number and a unit of time, such as `3 s`, `500ms` or `two minutes`.
pub(super) fn quoted_time(text: &str) -> Option<String> {
    let text = text.to_lowercase();
    let is_in_word = |it: char| it.is_alphanumeric() || matches!(it, '\'' | '’' | '.');
    let words: Vec<&str> = text.split(|it| !is_in_word(it)).collect();
    (0..words.len()).find_map(|at| {
        let back = |steps| at.checked_sub(steps).map_or("", |at| words[at]);
        let word = words[at].trim_end_matches('.');
        let unit = word.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
        if !is_among(UNITS, unit) {
            return None;
        }
        if unit != word {
            let is_time = unit != "s" || word.contains('.') || is_among(BEFORE_A_TIME, back(1));
            return is_time.then(|| word.to_owned());
        }
        // "A second" is more often a second one of something.
        if [back(2), back(1)] == ["half", "a"] {
            return Some(format!("half a {unit}"));
        }
        let is_figure =
            back(1).ends_with(|it: char| it.is_ascii_digit()) && back(1).parse::<f32>().is_ok();
        (is_figure || is_among(NUMBERS, back(1))).then(|| format!("{} {unit}", back(1)))
    })
}

//! Synthesisers lose long utterances, and then never say that they ended, so text goes in pieces.

const LONGEST: usize = 200;

pub(super) fn split(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(first_break(rest));
        pieces.push(piece.trim_end());
        rest = after.trim_start();
    }
    pieces
}

fn first_break(text: &str) -> usize {
    let (mut word_start, mut last_space) = (0, None);
    for (count, (at, character)) in text.char_indices().enumerate() {
        if count == LONGEST {
            return last_space.unwrap_or(at);
        }
        if "。！？\n".contains(character) {
            return at + character.len_utf8();
        }
        if character.is_whitespace() {
            let word = &text[word_start..at];
            let is_initial = matches!(word.as_bytes(), [b'A'..=b'Z', b'.']);
            if word.ends_with(['.', '!', '?', '؟']) && !is_initial {
                return at;
            }
            (word_start, last_space) = (at + character.len_utf8(), Some(at));
        }
    }
    text.len()
}

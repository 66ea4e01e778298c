//! Decides which board each heading belongs to, from how the whole file is laid out.

use super::boards::Block;
use super::notes::{Candidates, Heading, Notes};

/// A file's first heading that starts with this or more is likelier a year than a level's number.
const LEAST_YEAR: u32 = 1000;

pub(super) struct Titles<'a> {
    pub collection: &'a str,
    /// One for each board, empty where it has none.
    pub levels: Vec<&'a str>,
}

pub(super) fn assign<'a>(text: &'a str, boards: &[Block]) -> Titles<'a> {
    // `notes[i]` is above `boards[i]`, and `notes[i + 1]` is below it.
    let mut notes = Vec::new();
    let mut start = 0;
    for (board, number) in boards.iter().zip(1..) {
        notes.push(Notes::read(&text[start..board.start], number, true));
        start = board.end;
    }
    notes.push(Notes::read(&text[start..], boards.len() as u32 + 1, false));

    let fields_follow = notes[boards.len()].fields.first().is_some();
    let fields = attach(&notes, |notes| notes.fields, fields_follow);
    let labels = attach(&notes, |notes| notes.labels, labels_follow(&notes));
    let is_numbered = numbers_rise(&labels);
    let levels = (fields.iter().zip(&labels).zip(1..))
        .map(|((field, label), place)| {
            let name = |heading: Heading<'a>| match heading.numbered {
                Some((number, name)) if is_numbered || number == place => name,
                _ => heading.whole,
            };
            let headings = [field.below, field.above, label.above, label.below];
            headings.into_iter().flatten().map(name).find(|name| !name.is_empty()).unwrap_or("")
        })
        .collect();

    let header = &notes[0];
    let first_field = fields.first().and_then(|field| field.below.or(field.above));
    let first_label = labels.first().and_then(|label| label.above);
    let collection = (header.collection)
        .or(unused(header.fields.first(), first_field))
        .or(unused(header.labels.first(), first_label));
    Titles { collection: collection.unwrap_or(""), levels }
}

/// The headings of one kind that belong to one board.
struct Attached<'a> {
    above: Option<Heading<'a>>,
    below: Option<Heading<'a>>,
}

/// A heading belongs to the board that it touches. `loose_follow` settles the others.
fn attach<'a>(
    notes: &[Notes<'a>],
    kind: fn(&Notes<'a>) -> Candidates<'a>,
    loose_follow: bool,
) -> Vec<Attached<'a>> {
    let mut attached: Vec<_> = (notes.array_windows().zip(1..))
        .map(|([above, below], place)| {
            let (above, below) = (kind(above), kind(below));
            // A number outweighs touching, for a heading that is a blank line away from its board.
            let stray = above.under_previous.filter(|heading| heading.number() == Some(place));
            let under = below.under_previous.filter(|heading| heading.number() != Some(place + 1));
            if loose_follow {
                Attached {
                    above: above.over_next,
                    below: below.under_previous.or(below.first_loose),
                }
            } else {
                Attached { above: above.over_next.or(above.last_loose).or(stray), below: under }
            }
        })
        .collect();
    // What stands loose at the top names the collection, unless the other boards have the like.
    if let [first, others @ ..] = &mut attached[..] {
        let header = &notes[0];
        let is_alone = others.iter().all(|other| other.above.is_none());
        let is_outranked = header.labels.over_next.is_some();
        let is_header = is_alone && (!others.is_empty() || is_outranked);
        if is_header && first.above.and_then(Heading::number) != Some(1) {
            first.above = kind(header).over_next;
        }
    }
    attached
}

/// Whether the file puts its labels below their boards, which the last board shows.
fn labels_follow(notes: &[Notes<'_>]) -> bool {
    let [header, .., footer] = notes else { return false };
    let Some(last) = footer.labels.first() else { return false };
    let count = notes.len() as u32 - 1;
    let above_last = &notes[notes.len() - 2].labels;
    let number_above_last =
        above_last.over_next.or(above_last.last_loose).and_then(Heading::number);
    number_above_last != Some(count)
        && (header.labels.first().is_none()
            || last.number() == Some(count)
            || (notes[1].is_unbroken && header.labels.over_next.is_none()))
}

/// Whether every label starts with a level's number, perhaps with gaps where levels were left out.
fn numbers_rise(labels: &[Attached<'_>]) -> bool {
    let mut previous = None;
    labels.iter().all(|label| {
        let number = label.above.or(label.below).and_then(Heading::number);
        let rises = number > previous && (previous.is_some() || number < Some(LEAST_YEAR));
        previous = number;
        rises
    })
}

fn unused<'a>(heading: Option<Heading<'a>>, taken: Option<Heading<'a>>) -> Option<&'a str> {
    let whole = heading?.whole;
    taken.is_none_or(|taken| !std::ptr::eq(taken.whole, whole)).then_some(whole)
}

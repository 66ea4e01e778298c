//! Text entry: a grid of characters, and a real text field for those who can type.

use crate::context::Context;
use crate::operation::{Edit, Op, TextEntry};
use crate::outline::TEXT_ENTRY;
use crate::screen::Kind;
use crate::{Button, Command, Icon, Item, Rank, Screen};

const DIGIT_COLUMNS: usize = 6;
const MOST_COLUMNS: usize = 12;

pub(super) fn text_entry(context: &Context, entry: &TextEntry) -> Screen {
    let scans = context.profile.scans();
    let keys = keys_of(
        context,
        match (entry.digits, scans) {
            (true, _) => "typing.digits",
            (false, true) => "typing.by-frequency",
            (false, false) => "typing.letters",
        },
    );
    let columns = match (entry.digits, scans) {
        (true, _) => DIGIT_COLUMNS,
        // A square grid is the quickest to scan.
        (false, true) => (keys.len() - 1).isqrt() + 1,
        (false, false) => {
            let mut given = context.words.data("typing.columns").filter_map(|it| it.parse().ok());
            given.find(|columns| (2..=MOST_COLUMNS).contains(columns)).unwrap_or(DIGIT_COLUMNS)
        }
    };
    let edit = |key: &str, edit: Edit| {
        let icon = match edit {
            Edit::Delete => Some(Icon::Back),
            Edit::Accept => Some(Icon::Check),
            _ => None,
        };
        let mut item = context.item(key, Op::Edit(edit));
        item.icon = icon;
        item
    };
    let mut items: Vec<Item> = (keys.into_iter())
        .map(|key| match key {
            '_' => edit("typing.space", Edit::Add(' ')),
            '~' => edit("typing.accent", Edit::Accent),
            '<' => edit("typing.delete", Edit::Delete),
            '>' => edit("typing.done", Edit::Accept),
            '#' => edit(
                if entry.digits { "typing.to-letters" } else { "typing.to-digits" },
                Edit::Flip,
            ),
            key => {
                // A synthesiser passes over a lone sign in silence.
                let label = match key {
                    '-' | 'ー' => context.phrase("typing.dash"),
                    '\'' => context.phrase("typing.quote"),
                    '.' => context.phrase("typing.dot"),
                    _ => context.words.as_own(&key.to_string()),
                };
                Item::new(format!("curbcut:typing.{key}"), label).does(Op::Edit(Edit::Add(key)))
            }
        })
        .collect();
    if scans && !entry.digits {
        items = cheapest_first(items, columns);
    }

    let on_button = |id: &str, key: &str, op: Edit, button: Button| {
        let mut item = edit(key, op);
        item.id = id.into();
        Command { item, button: Some(button), rank: Rank::Rare, ..Command::default() }
    };
    let cancel = context.fixed_item("cancel", Icon::Cancel, Op::Back);
    Screen { kind: Kind::Shell, ..Screen::new(TEXT_ENTRY, &entry.prompt) }
        .grid(columns, items.len().div_ceil(columns))
        .whereabouts(entry.spoken(&context.words))
        .items(items)
        .command(on_button("curbcut:delete", "typing.delete", Edit::Delete, Button::B))
        .command(on_button("curbcut:done", "typing.done", Edit::Accept, Button::Start))
        .command(Command { item: cancel, ..Command::default() })
}

/// A translation's grid that could not be typed with and left gives way to the English one.
fn keys_of(context: &Context, grid: &str) -> Vec<char> {
    let is_whole = |keys: &&str| "<>#".chars().all(|key| keys.contains(key));
    let given = context.words.data(grid).find(is_whole).unwrap_or_default();
    let mut keys = Vec::new();
    for key in given.chars().filter(|key| !key.is_whitespace()) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// A cell costs its row plus its column, so the list is dealt out along the diagonals.
fn cheapest_first(items: Vec<Item>, columns: usize) -> Vec<Item> {
    let count = items.len();
    let cells = (0..count + columns)
        .flat_map(|cost| (0..count).filter(move |cell| cell / columns + cell % columns == cost));
    let mut grid = vec![Item::default(); count];
    for (cell, item) in cells.zip(items) {
        grid[cell] = item;
    }
    grid
}

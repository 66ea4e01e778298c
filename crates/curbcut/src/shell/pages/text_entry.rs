//! Text entry: a grid of characters, and a real text field for those who can type.

use crate::context::Context;
use crate::operation::{Edit, Op, TextEntry};
use crate::outline::TEXT_ENTRY;
use crate::screen::Kind;
use crate::{Button, Command, Icon, Item, Rank, Screen};

const COLUMNS: usize = 6;

pub(super) fn text_entry(context: &Context, entry: &TextEntry) -> Screen {
    let scans = context.profile.scans();
    let keys = context.words.get(match (entry.digits, scans) {
        (true, _) => "typing.digits",
        (false, true) => "typing.by-frequency",
        (false, false) => "typing.letters",
    });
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
    let mut items: Vec<Item> = (keys.chars())
        .map(|key| match key {
            '_' => edit("typing.space", Edit::Add(' ')),
            '<' => edit("typing.delete", Edit::Delete),
            '>' => edit("typing.done", Edit::Accept),
            '#' => edit(
                if entry.digits { "typing.to-letters" } else { "typing.to-digits" },
                Edit::Flip,
            ),
            key => {
                // A synthesiser passes over a lone sign in silence.
                let name = context.words.find(&format!("typing.{key}"));
                let label = name.map_or_else(|| key.into(), String::from);
                Item::new(format!("curbcut:typing.{key}"), label).does(Op::Edit(Edit::Add(key)))
            }
        })
        .collect();
    if scans && !entry.digits {
        items = cheapest_first(items);
    }

    let on_button = |id: &str, key: &str, op: Edit, button: Button| {
        let mut item = edit(key, op);
        item.id = id.into();
        Command { item, button: Some(button), rank: Rank::Rare, ..Command::default() }
    };
    let cancel = context.fixed_item("cancel", Icon::Cancel, Op::Back);
    Screen { kind: Kind::Shell, ..Screen::new(TEXT_ENTRY, &entry.prompt) }
        .grid(COLUMNS, items.len().div_ceil(COLUMNS))
        .whereabouts(entry.spoken(&context.words))
        .items(items)
        .command(on_button("curbcut:delete", "typing.delete", Edit::Delete, Button::B))
        .command(on_button("curbcut:done", "typing.done", Edit::Accept, Button::Start))
        .command(Command { item: cancel, ..Command::default() })
}

/// A cell costs its row plus its column, so the list is dealt out along the diagonals.
fn cheapest_first(items: Vec<Item>) -> Vec<Item> {
    let count = items.len();
    let cells = (0..count + COLUMNS)
        .flat_map(|cost| (0..count).filter(move |cell| cell / COLUMNS + cell % COLUMNS == cost));
    let mut grid = vec![Item::default(); count];
    for (cell, item) in cells.zip(items) {
        grid[cell] = item;
    }
    grid
}

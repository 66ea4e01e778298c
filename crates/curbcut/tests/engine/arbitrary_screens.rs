//! Screens of any shape, some of them with an author's mistake.

use curbcut::mechanics::{Aim, Charge, Steering};
use curbcut::{Board, Button, Command, Dialogue, Direction, Item, Rank, Rect, Screen, Tally};
use proptest::prelude::*;
use proptest::sample::select;

/// Items go to the first few screens, by ids that [`Stage`](crate::stage::Stage) follows.
pub const COUNT: usize = 3;

type Change<T> = fn(T, u8) -> T;

const ITEMS: [Change<Item>; 8] = [
    |item, _| item,
    |item, _| item,
    |item, _| item,
    |item, n| item.toggle(n % 2 == 0),
    |item, _| item.locked("Shut"),
    |item, _| item.confirm("Sure?"),
    |item, _| item.one_way_door(),
    |item, n| item.value("Long. ".repeat(n.into())),
];

const SCREENS: [Change<Screen>; 26] = [
    |it, _| it.title_screen(),
    |it, _| it.dialog(),
    |it, _| it.transition(),
    |it, _| it.heads_up(),
    |it, _| it.in_motion(),
    |it, _| it.ranked(),
    |it, _| it.without_panel(),
    |it, n| it.tap_only(n % 2 == 0),
    |it, n| it.text("Words. ".repeat(n.into())),
    |it, n| it.tick(200 + u32::from(n) * 50),
    |it, n| it.grid(usize::from(n % 6), usize::from(n / 6)),
    |it, n| it.board(Board::new(n.into(), 9)),
    |it, n| it.start_at(n.to_string()),
    |it, n| it.ignore(Button::ALL[usize::from(n % 7)], "Not now"),
    |it, _| it.command(Command::back()),
    |it, _| it.command(Command::undo()).command(Command::restart().confirm("Sure?")),
    |it, _| it.command(Command::main_menu()),
    |it, _| Direction::ALL.into_iter().fold(it, |it, way| it.command(Command::toward(way))),
    |it, n| it.command(Command::new("go", "Go").button(Button::ALL[usize::from(n % 7)])),
    |it, n| {
        let rank = [Rank::Frequent, Rank::Occasional, Rank::Rare][usize::from(n % 3)];
        (0..n).fold(it, |it, n| it.command(Command::new(format!("do {n}"), "Do").rank(rank)))
    },
    |it, n| it.option(Item::new("option", "Option").toggle(n % 2 == 0)),
    |it, n| it.dialogue((0..n % 4).fold(Dialogue::new("told"), |all, _| all.line("Al", "Hello"))),
    |it, n| it.aim(Aim::new("aim", -f32::from(n), 40.0).target(1.0, Item::new("hole", "Hole"))),
    |it, n| it.charge(Charge::new("hit").mark(n.into(), Item::new("soft", "Soft"))),
    |it, n| it.tick(400).steering(Steering::new((n % 3).into(), 3)),
    |it, n| it.tally(Tally::new("Sum").row("Row", n.into())),
];

fn changes<T: 'static>(all: &'static [Change<T>]) -> impl Strategy<Value = (Change<T>, u8)> {
    (select(all), 0..30_u8)
}

/// Groups `items` a few at a time, and groups those again, `depth` times.
fn nested(items: Vec<Item>, size: usize, depth: usize) -> Vec<Item> {
    (0..depth).fold(items, |items, level| {
        let group = |(n, items): (usize, &[Item])| {
            Item::group(format!("group {level}.{n}"), "Group", items.to_vec())
        };
        items.chunks(size).enumerate().map(group).collect()
    })
}

pub fn screen() -> impl Strategy<Value = Screen> {
    let place = prop::option::weighted(0.9, (0..6_u8, 0..6_u8));
    let items = select(vec![1, 2, 4, 14, 40]).prop_flat_map(move |most| {
        prop::collection::vec((changes(&ITEMS), place.clone()), 0..most)
    });
    let nesting = (1..8_usize, select(vec![0, 0, 0, 1, 3]));
    let changes = prop::collection::vec(changes(&SCREENS), 0..5);
    (0..COUNT, items, any::<bool>(), nesting, changes).prop_map(
        |(id, items, is_placed, (size, depth), changes)| {
            let items = items.into_iter().enumerate().map(|(n, ((change, by), place))| {
                let id = if n < COUNT { format!("to:{n}") } else { n.to_string() };
                let item = change(Item::new(id, format!("Item {n}")), by);
                match place.filter(|_| is_placed) {
                    Some((x, y)) => item.at(Rect::around(x.into(), y.into(), 1.0)),
                    None => item,
                }
            });
            let screen = Screen::new(format!("screen {id}"), "Screen");
            let screen = screen.items(nested(items.collect(), size, depth));
            changes.into_iter().fold(screen, |screen, (change, by)| change(screen, by))
        },
    )
}

//! Dragging across placed items.

use curbcut::testing::Sim;
use curbcut::{Action, Board, Device, Game, Item, Rect, Reply, Screen};

/// A row of five cells, of which the fourth is locked.
#[derive(Clone, Debug, Default)]
struct Strip(Vec<String>);

impl Game for Strip {
    fn screen(&self) -> Screen {
        let cell = |(id, x): (&str, u8)| {
            let item = Item::new(id, id).at(Rect::around(f32::from(x) + 0.5, 0.5, 1.0));
            if id == "d" { item.locked("No") } else { item }
        };
        let cells = ["a", "b", "c", "d", "e"].into_iter().zip(0..).map(cell);
        Screen::new("strip", "Strip").board(Board::new(10, 10)).brush().items(cells)
    }

    fn act(&mut self, action: Action) -> Reply {
        self.0.push(match action {
            Action::Dragged { from, to, is_first } => format!("{from}{to} {is_first}"),
            other => other.id().into(),
        });
        Reply::new()
    }
}

fn told(across: &[f32]) -> Vec<String> {
    let mut sim = Sim::open(Strip::default(), "scheme=direct");
    let path: Vec<_> = across.iter().map(|&x| (x, 50.0)).collect();
    sim.drag(Device::Touch, Some("a"), &path, 20);
    sim.lift();
    sim.game().0.clone()
}

#[test]
fn a_fast_drag_misses_no_item_but_one_that_is_locked() {
    assert_eq!(told(&[50.0, 450.0]), ["ab true", "bc false", "ce false"]);
}

#[test]
fn a_tap_that_slips_is_a_tap_and_a_drag_that_comes_back_is_not() {
    assert_eq!(told(&[95.0, 104.0, 97.0]), ["a"]);
    assert_eq!(told(&[50.0, 150.0, 50.0]), ["ab true", "ba false"]);
}

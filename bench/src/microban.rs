//! The pushes of one known solution for each level.

use curbcut::Direction;
use curbcut::testing::{Hand, Sim};
use curbcut_sokoban::{Scene, Sokoban};

use crate::{Cost, ONE_SWITCH, choose, for_each};

const SOLUTIONS: &str = include_str!("../../games/sokoban/tests/data/microban-solutions.txt");

pub fn win(hand: &mut Hand) -> Cost {
    let solutions = SOLUTIONS.lines().filter(|line| !line.starts_with('#'));
    let win_one = |(number, moves): (&str, &str)| {
        let mut sim = Sim::open(Sokoban::default(), &format!("level={number}&{ONE_SWITCH}"));
        let Scene::Round(round) = sim.game().scene(None) else { panic!("no level {number}") };
        let mut at = round.player();
        let pushes = moves.chars().filter_map(|letter| {
            let leads = |way: &Direction| way.id().starts_with(letter.to_ascii_lowercase());
            let way = Direction::ALL.into_iter().find(leads).expect("a move is u, r, d or l");
            at = at.toward(way);
            letter.is_ascii_uppercase().then(|| format!("push:{},{}:{}", at.x, at.y, way.id()))
        });
        choose(hand, &mut sim, &pushes.collect::<Vec<_>>())
    };
    let costs: Vec<_> = solutions.filter_map(|line| line.split_once(' ')).map(win_one).collect();
    for_each(&costs, costs.len())
}

//! Works out par by playing a hole with the named lines and powers alone.

use super::{Caddie, LOST, best_of};
use crate::{Ending, Layout, Tile};
use curbcut::{Catalogue, Choice};

/// How many lies are followed up after each stroke.
const WIDTH: usize = 2;
const MOST_STROKES: u32 = 8;

/// Why a hole cannot be played.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    OpenTunnel,
    NoDryWay,
    TooHard,
}

impl Fault {
    pub fn explain(self, words: &Catalogue) -> String {
        words.fill(&format!("fault-{}", self.to_id()), &[("strokes", &MOST_STROKES)])
    }
}

/// One more than the strokes that the solver takes.
pub(crate) fn par(layout: &Layout) -> Result<u32, Fault> {
    let caddie = Caddie::new(layout);
    if layout.squares_of(Tile::Tunnel).count() == 1 {
        return Err(Fault::OpenTunnel);
    }
    if caddie.route.distance(layout.tee()).is_none() {
        return Err(Fault::NoDryWay);
    }
    let mut lies = vec![(layout.tee(), 0.0)];
    for strokes in 1..=MOST_STROKES {
        let mut next = Vec::new();
        for line in lies.iter().flat_map(|&(lie, _)| caddie.lines(lie)) {
            let best = best_of(&line.powers);
            if best.shot.ending == Ending::Holed {
                return Ok(strokes + 1);
            }
            next.extend((best.cost < LOST).then_some((best.shot.at, best.cost)));
        }
        next.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        next.truncate(WIDTH);
        lies = next;
    }
    Err(Fault::TooHard)
}

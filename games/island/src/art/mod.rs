//! The pictures, as SVG paths in a cell of 100 by 100. Light comes from the top left, and whatever
//! is tall reaches into the cell above.

pub mod food;
pub mod ground;
pub mod homes;
pub mod marks;
pub mod motion;
pub mod outline;
pub mod paint;
pub mod people;
pub mod point;
pub mod sea;
pub mod washes;
pub mod wild;
pub mod works;

use self::paint::Sprite;
use self::point::scatter;
use crate::Good;
use crate::kinds::*;
use curbcut::map::{KindId, Spot};

/// What a content looks like at this spot.
pub fn of_content(kind: KindId, spot: Spot) -> Sprite {
    match kind {
        TREE => tree(spot),
        SAPLING => wild::SAPLING,
        ROCK => pick(&[wild::BOULDER, wild::CRAG, wild::STONES], spot),
        ORE => wild::ORE,
        KEEP => homes::KEEP,
        COTTAGE => homes::COTTAGE,
        LONGHOUSE => homes::LONGHOUSE,
        WELL => homes::WELL,
        FARM => food::FARM,
        FISHERY => food::FISHERY,
        WINDMILL => food::WINDMILL,
        WOODCUTTER => works::WOODCUTTER,
        QUARRY => works::QUARRY,
        MINE => works::MINE,
        SMITHY => works::SMITHY,
        HARBOUR => sea::HARBOUR,
        LIGHTHOUSE => sea::LIGHTHOUSE,
        _ => &[],
    }
}

/// What lies on a terrain at this spot.
pub fn of_terrain(kind: KindId, spot: Spot) -> Sprite {
    use ground::*;
    match kind {
        SEA if scatter(spot, 1) < 0.2 => SWELL,
        WATER => RIPPLES,
        SAND => pick(&[PEBBLES, PEBBLES, PEBBLES, SHELLS], spot),
        GRASS => pick(&[TUFT, TUFT, TUFT, TUFTS, TUFTS, DAISIES, BUTTERCUPS], spot),
        FERTILE if scatter(spot, 1) < 0.6 => SPROUTS,
        _ => &[],
    }
}

pub fn of_good(good: Good) -> Sprite {
    match good {
        Good::Wood => marks::WOOD,
        Good::Stone => marks::STONE,
        Good::Food => marks::FOOD,
        Good::Iron => marks::IRON,
        Good::Tools => marks::TOOLS,
    }
}

/// Firs and broadleaves keep to stands of their own.
fn tree(spot: Spot) -> Sprite {
    use wild::*;
    let stand = Spot::new((spot.x + spot.y % 2) / 4, spot.y / 3);
    match scatter(stand, 2) < 0.42 {
        true => pick(&[FIR, FIR, FIRS, FIRS, BIRCH], spot),
        false => pick(&[OAK, OAK, OAK, COPSE, COPSE, BIRCH, BIRCH, MAPLE], spot),
    }
}

fn pick(sprites: &[Sprite], spot: Spot) -> Sprite {
    sprites[(scatter(spot, 3) * sprites.len() as f64) as usize]
}

//! The building in hand, and where it can go.

use crate::art::marks;
use crate::pen::Pen;
use crate::point::point_of;
use crate::things::draw_thing;
use curbcut::map::{Cursor, Spot, TileMap};
use curbcut_island::{Design, World};

/// The sites last found, since finding them looks all around every tile of an island.
#[derive(Default)]
pub struct Sites {
    found_for: Option<(&'static Design, u16, TileMap)>,
    spots: Vec<Spot>,
}

impl Sites {
    pub fn draw(&mut self, pen: &Pen<'_>, world: &World) -> Option<()> {
        let cursor = pen.frame.cursor?;
        let (id, _) = cursor.placing.as_ref()?;
        let (design, island) = (Design::named(id)?, world.tiles().get(cursor.spot)?.region()?);
        world.afford(design).ok()?;
        let wanted = Some((design, island, world.tiles().clone()));
        if self.found_for != wanted {
            (self.found_for, self.spots) = (wanted, world.sites(design, island).collect());
        }
        for &spot in self.spots.iter().filter(|&&spot| spot != cursor.spot) {
            if pen.view.shows(point_of(spot)) {
                pen.stamp(marks::SITE, point_of(spot));
            }
        }
        Some(())
    }
}

pub fn draw_ghost(pen: &Pen<'_>, world: &World, cursor: &Cursor) -> Option<()> {
    let (id, fits) = cursor.placing.as_ref()?;
    let design = Design::named(id)?;
    world.afford(design).ok()?;
    // Where it cannot go, the host crosses the cursor out, and what is in the way must show.
    if *fits || world.tiles().get(cursor.spot)?.content().is_none() {
        let opacity = if *fits { 0.85 } else { 0.4 };
        pen.faded(opacity, || draw_thing(pen, design.kind, cursor.spot, 0.0));
    }
    Some(())
}

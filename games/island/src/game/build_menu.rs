//! The buildings, as the map offers them.

use crate::{DESIGNS, Design, Pictures, Refusal, Subject, World, wording};
use curbcut::map::Building;
use curbcut::{Catalogue, Item};

/// In the order of [`DESIGNS`].
pub(super) fn buildings(world: &World, words: &Catalogue, pictures: Pictures) -> Vec<Building> {
    let building = |design: &Design| {
        let item = pictures.add_to(item(world, words, design), Subject::Kind(design.kind));
        let mut building = Building::new(words.phrase(design.category), item);
        if let Some((kinds, within)) = design.likes() {
            building = building.counts(kinds, within);
        }
        let rules = world.rules(design, &|refusal: Refusal| refusal.text(words));
        rules.into_iter().fold(building, |building, (_, rule)| building.rule(rule))
    };
    DESIGNS.iter().map(building).collect()
}

fn item(world: &World, words: &Catalogue, design: &Design) -> Item {
    let own = |part: &str| words.phrase(&format!("{part}-{}", design.id()));
    let mut item = Item::new(design.id(), own("name")).description(own("site"));
    if let Some(price) = world.price(design) {
        let goods = wording::goods(words, price);
        item = item.value(words.fill("price", &[("goods", &goods), ("purpose", &own("purpose"))]));
    }
    match world.afford(design) {
        Ok(_) => item,
        Err(refusal) => item.locked(refusal.text(words)),
    }
}

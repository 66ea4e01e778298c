//! What the checker needs to know of the game.

use crate::{Island, Step, World, rhythm};
use curbcut::check::{Checker, Start};
use curbcut::{Action, Game, Millis};

const SEED: u32 = 0;
const MAP_MENUS: [&str; 6] = ["menu", "build", "find", "resources", "bookmarks", "set-bookmark"];
/// Far more steps than any game takes.
const LONGEST_GAME: usize = 20_000;

/// A checker of a first visit, and of a game that is half done and one that is all but over.
pub fn checker() -> Checker<Island> {
    let mut game = Island::new(SEED);
    _ = game.act(Action::Choose("new".into()));
    let half_done = played_until(&mut game, |next| next.is_open(1));
    let all_but_over = played_until(&mut game, World::is_finished);
    let period = |rate: f64| (1000.0 / rate) as Millis;
    Checker::new(Island::new(SEED))
        .budget(150)
        .screens(["title", "play", "crafts", "ending"])
        .screens(MAP_MENUS.map(|menu| format!("curbcut:map.{menu}")))
        .kept(|game| game.goals_kept() as u64)
        .flash("walking", period(rhythm::STRIDES))
        .flash("axes and mallets", period(rhythm::BLOWS))
        .flash("windmills", period(4.0 * rhythm::SAILS))
        .flash("smoke", period(3.0 * rhythm::SMOKE))
        .flash("lighthouses", period(2.0 * rhythm::BEAMS))
        .route(half_done.clone(), ["play"])
        .route(half_done, ["play", "crafts"])
        .route(all_but_over.clone(), ["play", "curbcut:map.wait", "play"])
        .route(all_but_over, ["play", "curbcut:map.build", "curbcut:map.category.0", "woodcutter"])
}

/// Follows the game's own advice, and returns it as it was one step before `is_reached`.
fn played_until(game: &mut Island, is_reached: impl Fn(&World) -> bool) -> Start {
    let mut saved = None;
    for _ in 0..LONGEST_GAME {
        let world = game.scene().world;
        if is_reached(world) {
            break;
        }
        let order = |id: &str| Some(Action::At { id: id.into(), spot: world.place_of_step(None)? });
        let action = match world.next_step() {
            Some(Step::Chop(_)) => order("chop"),
            Some(Step::Build(design, _)) => order(design.id()),
            _ => None,
        };
        saved = game.save();
        _ = game.act(action.unwrap_or(Action::Tick));
    }
    saved.unwrap_or_default().into()
}

//! The named lines and powers as items, telling as much as the difficulty allows.

use crate::caddie::{Caddie, Kind, Line, Power};
use crate::difficulty::Difficulty;
use crate::round::Round;
use crate::{Ending, Event, Shot, Square, Tile, talk};
use curbcut::{Catalogue, Direction, Icon, Item};

fn id_of(kind: Kind) -> &'static str {
    match kind {
        Kind::AtCup => "cup",
        Kind::Onward => "onward",
        Kind::Tunnel => "tunnel",
        Kind::Slope => "slope",
        Kind::LayUp => "lay-up",
        Kind::Off(obstacle) => obstacle.id(),
    }
}

fn arrow(angle: f32) -> Icon {
    Icon::Arrow(Direction::ALL[((angle + 720.0 + 45.0) / 90.0) as usize % Direction::ALL.len()])
}

fn is_bunkered(shot: &Shot, caddie: &Caddie) -> bool {
    caddie.layout.tile(Square::under(shot.at)) == Tile::Sand
}

/// What is left after a shot. The `praise` is `steady` or `best`.
fn prospect(words: &Catalogue, shot: &Shot, praise: Option<&str>, caddie: &Caddie) -> String {
    let key = if is_bunkered(shot, caddie) { "leaves-in-sand" } else { "leaves" };
    let metres = talk::metres(caddie.distance(shot.at));
    words.fill(key, &[("praise", &praise.unwrap_or("none")), ("metres", &metres)])
}

/// Only the steady line has a flag or a star, so a better one is the player's to find.
pub(super) fn line_item(
    words: &Catalogue,
    line: &Line,
    round: &Round,
    difficulty: Difficulty,
) -> Item {
    let (shot, is_steady) = (round.advised_for(line).shot, round.is_steady(line.angle));
    let risks_water = line.powers.iter().any(|power| power.shot.ending == Ending::Sunk);
    let meets = |event: Event| line.powers.iter().any(|power| power.shot.events.contains(&event));
    let arrow = arrow(line.angle);
    let mark = |icon: Icon| if is_steady { icon } else { arrow };
    let heading = talk::heading(words, line.angle);
    let warn = |key: &str, icon: Icon| (words.fill(key, &[("heading", &heading)]), icon);
    let (value, icon) = match (difficulty, shot.ending) {
        (Difficulty::Easy, Ending::Holed) => (words.phrase("can-go-in"), mark(Icon::Flag)),
        (Difficulty::Easy, Ending::Stopped) => {
            (prospect(words, &shot, is_steady.then_some("steady"), &round.caddie), mark(Icon::Star))
        }
        _ if risks_water => warn("risks-water", Icon::Drop),
        (Difficulty::Medium, _) if meets(Event::Sand) => warn("risks-sand", Icon::Warning),
        (Difficulty::Medium, _) if meets(Event::Slope) => warn("meets-slope", arrow),
        _ => (heading, arrow),
    };
    let id = id_of(line.kind);
    Item::new(format!("line:{id}"), words.phrase(&format!("line-{id}"))).value(value).icon(icon)
}

pub(super) fn power_item(
    words: &Catalogue,
    power: &Power,
    praise: Option<&str>,
    caddie: &Caddie,
    difficulty: Difficulty,
) -> Item {
    let (shot, is_bunkered) = (&power.shot, is_bunkered(&power.shot, caddie));
    let plain = if is_bunkered { Icon::Warning } else { Icon::Target };
    let (value, icon) = match (difficulty, shot.ending) {
        (_, Ending::Sunk) => (words.phrase("ends-in-water"), Icon::Drop),
        (Difficulty::Easy, Ending::Holed) => (words.phrase("goes-in"), Icon::Flag),
        (Difficulty::Easy, _) => (
            prospect(words, shot, praise, caddie),
            if praise.is_some() { Icon::Star } else { plain },
        ),
        (Difficulty::Medium, _) if is_bunkered => (words.phrase("ends-in-sand"), plain),
        _ => {
            (words.fill("rolls", &[("metres", &talk::metres(power.stroke.reach()))]), Icon::Target)
        }
    };
    let label = words.phrase(&format!("power-{}", power.id));
    Item::new(format!("power:{}", power.id), label).value(value).icon(icon)
}

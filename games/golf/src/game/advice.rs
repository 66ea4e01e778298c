//! The named lines and powers as items, telling as much as the difficulty allows.

use crate::caddie::{Caddie, Kind, Line, Power};
use crate::difficulty::Difficulty;
use crate::round::Round;
use crate::{Ending, Event, Obstacle, Shot, Square, Tile, talk};
use curbcut::{Direction, Icon, Item};

fn name(kind: Kind) -> (String, String) {
    let (id, label) = match kind {
        Kind::AtCup => ("cup", "At the cup"),
        Kind::Onward => ("onward", "Along the green"),
        Kind::Tunnel => ("tunnel", "Into the tunnel"),
        Kind::Slope => ("slope", "Use the slope"),
        Kind::LayUp => ("lay-up", "Into the open"),
        Kind::Off(obstacle) => {
            let id = match obstacle {
                Obstacle::Wall(side) => side.id(),
                Obstacle::Bank => "bank",
                Obstacle::Bumper => "bumper",
            };
            return (format!("line:{id}"), format!("Off {}", talk::obstacle(obstacle)));
        }
    };
    (format!("line:{id}"), label.into())
}

fn arrow(angle: f32) -> Icon {
    Icon::Arrow(Direction::ALL[((angle + 720.0 + 45.0) / 90.0) as usize % Direction::ALL.len()])
}

fn is_bunkered(shot: &Shot, caddie: &Caddie) -> bool {
    caddie.layout.tile(Square::under(shot.at)) == Tile::Sand
}

/// What is left after a shot. Any `praise` comes first, since a fast scan cuts a label short.
fn prospect(shot: &Shot, praise: Option<&str>, caddie: &Caddie) -> String {
    let left = talk::metres(caddie.distance(shot.at));
    let lie = if is_bunkered(shot, caddie) { ", in sand" } else { "" };
    match praise {
        Some(praise) => format!("{praise}, leaves {left}{lie}"),
        None => format!("Leaves {left}{lie}"),
    }
}

/// Only the steady line has a flag or a star, so a better one is the player's to find.
pub(super) fn line_item(line: &Line, round: &Round, difficulty: Difficulty) -> Item {
    let (shot, is_steady) = (round.advised_for(line).shot, round.is_steady(line.angle));
    let risks_water = line.powers.iter().any(|power| power.shot.ending == Ending::Sunk);
    let meets = |event: Event| line.powers.iter().any(|power| power.shot.events.contains(&event));
    let arrow = arrow(line.angle);
    let mark = |icon: Icon| if is_steady { icon } else { arrow };
    let bearing = talk::capitalised(&talk::exact_bearing(line.angle));
    let warn = |warning: &str, icon: Icon| (format!("{warning}. {bearing}"), icon);
    let (value, icon) = match (difficulty, shot.ending) {
        (Difficulty::Easy, Ending::Holed) => ("Can go in".into(), mark(Icon::Flag)),
        (Difficulty::Easy, Ending::Stopped) => {
            (prospect(&shot, is_steady.then_some("Steady"), &round.caddie), mark(Icon::Star))
        }
        _ if risks_water => warn("Risks water", Icon::Drop),
        (Difficulty::Medium, _) if meets(Event::Sand) => warn("Risks sand", Icon::Warning),
        (Difficulty::Medium, _) if meets(Event::Slope) => warn("Meets a slope", arrow),
        _ => (bearing, arrow),
    };
    let (id, label) = name(line.kind);
    Item::new(id, label).value(value).icon(icon)
}

pub(super) fn power_item(
    power: &Power,
    praise: Option<&str>,
    caddie: &Caddie,
    difficulty: Difficulty,
) -> Item {
    let (shot, is_bunkered) = (&power.shot, is_bunkered(&power.shot, caddie));
    let plain = if is_bunkered { Icon::Warning } else { Icon::Target };
    let (value, icon) = match (difficulty, shot.ending) {
        (_, Ending::Sunk) => ("Into the water".into(), Icon::Drop),
        (Difficulty::Easy, Ending::Holed) => ("Goes in".into(), Icon::Flag),
        (Difficulty::Easy, _) => {
            (prospect(shot, praise, caddie), if praise.is_some() { Icon::Star } else { plain })
        }
        (Difficulty::Medium, _) if is_bunkered => ("Into the sand".into(), plain),
        _ => (format!("Rolls {}", talk::metres(power.stroke.reach())), Icon::Target),
    };
    let id = format!("power:{}", power.name.to_ascii_lowercase());
    Item::new(id, power.name).value(value).icon(icon)
}

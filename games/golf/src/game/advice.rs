//! The named lines and powers as items, telling as much as the difficulty allows.

use crate::caddie::{Caddie, Kind, Line, Power, best_of};
use crate::difficulty::Difficulty;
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

pub(super) fn line_item(line: &Line, caddie: &Caddie, difficulty: Difficulty) -> Item {
    let best = &best_of(&line.powers).shot;
    let risks_water = line.powers.iter().any(|power| power.shot.ending == Ending::Sunk);
    let meets = |event: Event| line.powers.iter().any(|power| power.shot.events.contains(&event));
    let (value, icon) = match (difficulty, best.ending) {
        (Difficulty::Easy, Ending::Holed) => ("Can go in".into(), Icon::Flag),
        (Difficulty::Easy, Ending::Stopped) => {
            (format!("Can leave {}", talk::metres(caddie.distance(best.at))), arrow(line.angle))
        }
        _ if risks_water => ("Risks water".into(), Icon::Drop),
        (Difficulty::Medium, _) if meets(Event::Sand) => ("Risks sand".into(), Icon::Warning),
        (Difficulty::Medium, _) if meets(Event::Slope) => {
            ("Meets a slope".into(), arrow(line.angle))
        }
        _ => (talk::capitalised(talk::bearing(line.angle)), arrow(line.angle)),
    };
    let (id, label) = name(line.kind);
    Item::new(id, label).value(value).icon(icon)
}

pub(super) fn power_item(
    power: &Power,
    is_best: bool,
    caddie: &Caddie,
    difficulty: Difficulty,
) -> Item {
    let shot = &power.shot;
    let leaves = || talk::metres(caddie.distance(shot.at));
    let rolls = || format!("Rolls {}", talk::metres(power.stroke.reach()));
    let (value, icon) = match (difficulty, shot.ending) {
        (_, Ending::Sunk) => ("Into the water".into(), Icon::Drop),
        (Difficulty::Easy, Ending::Holed) => ("Goes in".into(), Icon::Flag),
        (Difficulty::Easy, _) if is_bunkered(shot, caddie) => {
            (format!("Leaves {}, in sand", leaves()), Icon::Warning)
        }
        (Difficulty::Easy, _) => {
            (format!("Leaves {}", leaves()), if is_best { Icon::Star } else { Icon::Target })
        }
        (Difficulty::Medium, _) if is_bunkered(shot, caddie) => {
            ("Into the sand".into(), Icon::Warning)
        }
        _ => (rolls(), Icon::Target),
    };
    Item::new(format!("power:{}", power.name.to_ascii_lowercase()), power.name)
        .value(value)
        .icon(icon)
}

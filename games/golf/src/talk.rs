//! The hole, the lie and the score, in words. A square is a metre.

use crate::caddie::Caddie;
use crate::{Ending, Event, Hole, Obstacle, Shot, Square, Tile, compass};
use curbcut::Direction;
use glam::Vec2;

/// The most things that are told of one stroke.
const MOST_EVENTS: usize = 3;

/// "1 hole", "2 holes".
pub(crate) fn count(number: impl TryInto<u32>, thing: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn metres(distance: f32) -> String {
    match (distance + 0.5) as u32 {
        _ if distance < 0.75 => "half a metre".into(),
        whole => count(whole, "metre"),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "a", "a and b", "a, b and c".
fn list(mut things: Vec<&str>) -> String {
    match things.pop() {
        Some(last) if !things.is_empty() => format!("{} and {last}", things.join(", ")),
        last => last.unwrap_or_default().into(),
    }
}

/// As on the screen, which is also how the sounds are panned.
pub(crate) fn bearing(degrees: f32) -> &'static str {
    const POINTS: [&str; 8] = [
        "straight up",
        "up and right",
        "to the right",
        "down and right",
        "straight down",
        "down and left",
        "to the left",
        "up and left",
    ];
    POINTS[((degrees + 720.0 + 22.5) / 45.0) as usize % POINTS.len()]
}

/// A bearing to the degree, which tells apart lines that run much the same way: "right, 17 degrees up".
pub(crate) fn exact_bearing(degrees: f32) -> String {
    let whole = (degrees + 720.5) as i32;
    let nearest = (whole + 45) / 90;
    let name = |quarter: i32| Direction::ALL[quarter as usize % Direction::ALL.len()].id();
    match whole - nearest * 90 {
        0 => bearing(degrees).into(),
        off => {
            let (way, aside) = (name(nearest), name(nearest + off.signum()));
            format!("{way}, {} {aside}", count(off.abs(), "degree"))
        }
    }
}

pub(crate) fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Wall(side) => {
            ["the top wall", "the right wall", "the bottom wall", "the left wall"][side as usize]
        }
        Obstacle::Bank => "a bank",
        Obstacle::Bumper => "a bumper",
    }
}

fn feature(tile: Tile) -> Option<&'static str> {
    Some(match tile {
        Tile::Sand => "sand",
        Tile::Water => "water",
        Tile::Slope(_) => "a slope",
        Tile::Bumper => "a bumper",
        Tile::Tunnel => "a tunnel",
        _ => return None,
    })
}

/// Each kind of hazard, with the point of it that is nearest to the ball.
fn features(caddie: &Caddie, ball: Vec2) -> Vec<(&'static str, Vec2)> {
    let mut found: Vec<(&str, Vec2)> = Vec::new();
    for square in Square::all() {
        let Some(name) = feature(caddie.layout.tile(square)) else { continue };
        let way = square.centre() - ball;
        match found.iter_mut().find(|(each, _)| *each == name) {
            Some((_, nearest)) if way.length() < nearest.length() => *nearest = way,
            Some(_) => {}
            None => found.push((name, way)),
        }
    }
    found
}

/// What its maker wrote, or else what is on it.
pub(crate) fn hole(hole: &Hole, caddie: &Caddie) -> String {
    if !hole.about.is_empty() {
        return hole.about.clone();
    }
    let names: Vec<&str> = features(caddie, hole.layout.tee()).iter().map(|it| it.0).collect();
    match names.is_empty() {
        true => "It has no hazards.".into(),
        false => format!("It has {}.", list(names)),
    }
}

pub(crate) fn way_to_cup(caddie: &Caddie, ball: Vec2) -> String {
    let way = match (caddie.has_dry_line(ball), caddie.sees_cup(ball)) {
        (true, _) => bearing(compass::degrees(caddie.layout.cup() - ball)),
        (false, true) => "round the water",
        (false, false) => "out of sight",
    };
    format!("Cup {} away, {way}.", metres(caddie.distance(ball)))
}

pub(crate) fn surroundings(caddie: &Caddie, ball: Vec2) -> String {
    let square = Square::under(ball);
    let ground = match caddie.layout.tile(square) {
        Tile::Tee => "on the tee",
        Tile::Sand => "in sand",
        Tile::Slope(_) => "on a slope",
        _ => "on the green",
    };
    let mut text = format!("The ball is {ground}, at {square}. {}", way_to_cup(caddie, ball));
    text += &format!(" The way on is {}.", bearing(caddie.onward(ball)));
    for (name, way) in features(caddie, ball).into_iter().filter(|(_, way)| way.length() > 0.6) {
        let (distance, bearing) = (metres(way.length()), bearing(compass::degrees(way)));
        text += &format!(" {}, {distance} {bearing}.", capitalised(name));
    }
    text
}

/// What the ball met, and how it ended.
pub(crate) fn shot(shot: &Shot, caddie: &Caddie) -> String {
    let is_in_sand = caddie.layout.tile(Square::under(shot.at)) == Tile::Sand;
    let mut told: Vec<String> = Vec::new();
    for event in &shot.events {
        let phrase = match event {
            Event::Hit(hit) => format!("off {}", obstacle(*hit)),
            Event::Sand if is_in_sand => continue,
            Event::Sand => "through sand".into(),
            Event::Slope => "over a slope".into(),
            Event::Tunnel => "through the tunnel".into(),
            Event::Lip if shot.ending == Ending::Holed => continue,
            Event::Lip => "too fast over the cup".into(),
        };
        if told.len() < MOST_EVENTS && !told.contains(&phrase) {
            told.push(phrase);
        }
    }
    let end = match shot.ending {
        Ending::Holed => "into the cup!",
        Ending::Sunk => "into the water. That costs a stroke, and the ball goes back.",
        Ending::Stopped if is_in_sand => "into the sand.",
        Ending::Stopped => "at rest on the green.",
    };
    told.push(if told.is_empty() { end.into() } else { format!("and {end}") });
    capitalised(&told.join(", "))
}

/// "level par", "2 under par".
pub(crate) fn against_par(strokes: u32, par: u32) -> String {
    match strokes.abs_diff(par) {
        0 => "level par".into(),
        gap => format!("{gap} {} par", if strokes < par { "under" } else { "over" }),
    }
}

pub(crate) fn score_name(strokes: u32, par: u32) -> String {
    match i64::from(strokes) - i64::from(par) {
        _ if strokes == 1 => "Hole in One",
        ..=-3 => "Albatross",
        -2 => "Eagle",
        -1 => "Birdie",
        0 => "Par",
        1 => "Bogey",
        2 => "Double Bogey",
        _ => "Holed Out",
    }
    .into()
}

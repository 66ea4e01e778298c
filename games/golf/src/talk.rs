//! The hole, the lie and the stroke, in words. A square is a metre.

use crate::caddie::Caddie;
use crate::{Ending, Event, Hole, Shot, Square, Tile, compass};
use curbcut::{Catalogue, Direction};
use glam::Vec2;

/// The most things that are told of one stroke.
const MOST_EVENTS: usize = 3;

/// For the blank `$metres`, where 0 stands for half a metre.
pub(crate) fn metres(distance: f32) -> u32 {
    if distance < 0.75 { 0 } else { (distance + 0.5) as u32 }
}

pub(crate) fn square(words: &Catalogue, square: Square) -> String {
    let (column, x, row) = (square.letter().to_string(), square.0 + 1, square.1 + 1);
    words.fill("square", &[("column", &column), ("x", &x), ("row", &row)])
}

/// A phrase about something that lies this way and this far off. The bearing is as on the screen,
/// which is also how the sounds are panned.
fn whereabouts(words: &Catalogue, key: &str, degrees: f32, distance: f32) -> String {
    const WAYS: [&str; 8] =
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
    let way = WAYS[((degrees + 720.0 + 22.5) / 45.0) as usize % WAYS.len()];
    let bearing = words.phrase(&format!("bearing-{way}"));
    words.fill(key, &[("bearing", &bearing), ("way", &way), ("metres", &metres(distance))])
}

/// A bearing to the degree, which tells apart lines that run much the same way: "Right, 17 degrees up".
pub(crate) fn heading(words: &Catalogue, degrees: f32) -> String {
    let whole = (degrees + 720.5) as i32;
    let nearest = (whole + 45) / 90;
    let id = |quarter: i32| Direction::ALL[quarter as usize % Direction::ALL.len()].id();
    match whole - nearest * 90 {
        0 => words.phrase(&format!("heading-{}", id(nearest))),
        off => {
            let key = format!("heading-{}-{}", id(nearest), id(nearest + off.signum()));
            words.fill(&key, &[("degrees", &off.abs())])
        }
    }
}

fn hazard_id(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Sand | Tile::Water | Tile::Bumper | Tile::Tunnel => Some(tile.id()),
        Tile::Slope(_) => Some("slope"),
        _ => None,
    }
}

/// The id of each kind of hazard, with the point of it that is nearest to the ball.
fn hazards(caddie: &Caddie, ball: Vec2) -> Vec<(&'static str, Vec2)> {
    let mut found: Vec<(&str, Vec2)> = Vec::new();
    for square in Square::all() {
        let Some(id) = hazard_id(caddie.layout.tile(square)) else { continue };
        let way = square.centre() - ball;
        match found.iter_mut().find(|(each, _)| *each == id) {
            Some((_, nearest)) if way.length() < nearest.length() => *nearest = way,
            Some(_) => {}
            None => found.push((id, way)),
        }
    }
    found
}

/// What its maker wrote, or else what is on it.
pub(crate) fn hole(words: &Catalogue, hole: &Hole, caddie: &Caddie) -> String {
    let description = hole.description(words);
    if !description.is_empty() {
        return description;
    }
    let hazards = hazards(caddie, hole.layout.tee());
    let names = words.list(hazards.iter().map(|(id, _)| words.phrase(&format!("hazard-{id}"))));
    match hazards.len() {
        0 => words.phrase("has-no-hazards"),
        count => words.fill("has-hazards", &[("hazards", &names), ("count", &count)]),
    }
}

pub(crate) fn way_to_cup(words: &Catalogue, caddie: &Caddie, ball: Vec2) -> String {
    let key = match (caddie.has_dry_line(ball), caddie.sees_cup(ball)) {
        (true, _) => "cup-in-sight",
        (false, true) => "cup-past-water",
        (false, false) => "cup-out-of-sight",
    };
    whereabouts(words, key, compass::degrees(caddie.layout.cup() - ball), caddie.distance(ball))
}

pub(crate) fn surroundings(words: &Catalogue, caddie: &Caddie, ball: Vec2) -> String {
    let under = Square::under(ball);
    let lie = match caddie.layout.tile(under) {
        Tile::Tee => "lie-tee",
        Tile::Sand => "lie-sand",
        Tile::Slope(_) => "lie-slope",
        _ => "lie-green",
    };
    let mut sentences = vec![
        words.fill(lie, &[("square", &square(words, under))]),
        way_to_cup(words, caddie, ball),
        whereabouts(words, "way-on", caddie.onward(ball), 0.0),
    ];
    for (id, way) in hazards(caddie, ball).into_iter().filter(|(_, way)| way.length() > 0.6) {
        let key = format!("near-{id}");
        sentences.push(whereabouts(words, &key, compass::degrees(way), way.length()));
    }
    words.sentences(sentences)
}

/// What the ball met, and how it ended.
pub(crate) fn shot(words: &Catalogue, shot: &Shot, caddie: &Caddie) -> String {
    let is_in_sand = caddie.layout.tile(Square::under(shot.at)) == Tile::Sand;
    let mut told: Vec<&str> = Vec::new();
    for event in &shot.events {
        let id = match event {
            Event::Hit(obstacle) => obstacle.id(),
            Event::Sand if is_in_sand => continue,
            Event::Sand => "sand",
            Event::Slope => "slope",
            Event::Tunnel => "tunnel",
            Event::Lip if shot.ending == Ending::Holed => continue,
            Event::Lip => "lip",
        };
        if told.len() < MOST_EVENTS && !told.contains(&id) {
            told.push(id);
        }
    }
    let event = |(index, id): (usize, &&str)| {
        let order = if index == 0 { "first" } else { "later" };
        words.fill(&format!("event-{id}"), &[("order", &order)])
    };
    let join = |earlier, next| words.fill("events", &[("earlier", &earlier), ("next", &next)]);
    let events = told.iter().enumerate().map(event).reduce(join).unwrap_or_default();
    let end = match shot.ending {
        Ending::Holed => "end-in-cup",
        Ending::Sunk => "end-in-water",
        Ending::Stopped if is_in_sand => "end-in-sand",
        Ending::Stopped => "end-on-green",
    };
    words.fill(end, &[("events", &events), ("count", &told.len())])
}

pub(crate) fn score_name(words: &Catalogue, strokes: u32, par: u32) -> String {
    words.phrase(match i64::from(strokes) - i64::from(par) {
        _ if strokes == 1 => "score-hole-in-one",
        ..=-3 => "score-albatross",
        -2 => "score-eagle",
        -1 => "score-birdie",
        0 => "score-par",
        1 => "score-bogey",
        2 => "score-double-bogey",
        _ => "score-holed-out",
    })
}

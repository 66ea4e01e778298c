//! What there is to draw.

use super::{Golf, Move, Place};
use crate::round::Phase;
use crate::{Ball, Ending, Event, Hole, Layout, Stroke};
use curbcut::Choice;
use curbcut::mechanics::Marker;
use glam::Vec2;

/// The power that a line's path is drawn with, where the difficulty does not give away its best.
const SIGHTING_POWER: f32 = 70.0;
/// A marker this near to a named line, in degrees, is on it.
const ON_LINE: f32 = 0.2;

/// What there is to draw.
#[derive(Clone, Debug)]
pub enum Scene<'a> {
    /// A menu, with nothing in particular beside it.
    Title,
    /// A menu that is about this hole.
    Preview(&'a Layout),
    /// The editor.
    Editor(&'a Layout),
    /// A hole that is being played.
    Play(Play<'a>),
    /// The score card, over the hole that was played last.
    Card(&'a Layout, Card<'a>),
}

/// A hole that is being played.
#[derive(Clone, Debug)]
pub struct Play<'a> {
    /// The hole.
    pub layout: &'a Layout,
    /// Where the ball is.
    pub ball: Vec2,
    /// How its stroke ended, and how far it has settled since, from 0 to 1.
    pub ending: Option<(Ending, f32)>,
    /// Which way the putter faces, until the ball is struck.
    pub angle: Option<f32>,
    /// The angles of the named lines, or of the one that was chosen.
    pub lines: Vec<f32>,
    /// The power on the gauge, and the named powers, while the player chooses one.
    pub gauge: Option<(f32, Vec<f32>)>,
    /// Whether a pointer is pulling the putter back.
    pub is_pulled: bool,
    /// As much of the coming shot as the difficulty shows. A tunnel starts a new stretch.
    pub path: Vec<Vec<Vec2>>,
    /// How that shot ends, if all of it is shown.
    pub outcome: Option<Ending>,
}

/// A round's score card.
#[derive(Clone, Debug)]
pub struct Card<'a> {
    /// The course's name.
    pub name: String,
    /// The names of its rows: the hole, its par and the score.
    pub rows: [String; 3],
    /// The name of its last column.
    pub total: String,
    /// Its holes.
    pub holes: &'a [Hole],
    /// Of those that are over.
    pub scores: Vec<u32>,
}

impl Golf {
    /// What there is to draw, given the id of the highlighted item and the engine's marker.
    pub fn scene(&self, highlight: Option<&str>, marker: Option<Marker>) -> Scene<'_> {
        let round = self.playing();
        let card = || {
            let card = Card {
                name: round.course.title(&self.words),
                rows: ["card-hole", "card-par", "card-score"].map(|key| self.words.phrase(key)),
                total: self.words.phrase("card-total"),
                holes: &round.course.holes,
                scores: self.scores(),
            };
            Scene::Card(&round.hole().layout, card)
        };
        match self.place {
            Place::Round if round.score(self.no_fail).is_none() => Scene::Play(self.play(marker)),
            Place::Round | Place::Scores => card(),
            Place::Editor => Scene::Editor(&self.hole().layout),
            Place::Course | Place::Hole => Scene::Preview(&self.hole().layout),
            Place::Holes => {
                let hole = match highlight.and_then(Move::from_id) {
                    Some(Move::Hole(number)) => self.course().holes.get(number.saturating_sub(1)),
                    _ => None,
                };
                Scene::Preview(&hole.unwrap_or(self.hole()).layout)
            }
            _ => Scene::Title,
        }
    }

    fn play(&self, marker: Option<Marker>) -> Play<'_> {
        let round = self.playing();
        let (ball, ending, settled) = round.ball();
        let mut play = Play {
            layout: &round.hole().layout,
            ball,
            ending: ending.map(|ending| (ending, settled)),
            angle: None,
            lines: Vec::new(),
            gauge: None,
            is_pulled: false,
            path: Vec::new(),
            outcome: None,
        };
        let length = self.difficulty.preview();
        match &round.phase {
            Phase::Aiming if let Some(Marker::Pull { angle, power }) = marker => {
                (play.gauge, play.is_pulled) = (Some((power, Vec::new())), true);
                play.trace(Stroke::new(angle, power), length);
            }
            Phase::Aiming => {
                let angle = if let Some(Marker::Angle(angle)) = marker {
                    angle
                } else {
                    round.lines[0].angle
                };
                let named = round.lines.iter().find(|line| (line.angle - angle).abs() < ON_LINE);
                play.lines = round.lines.iter().map(|line| line.angle).collect();
                match named.filter(|_| length.is_infinite()) {
                    Some(line) => play.trace(round.advised_for(line).stroke, length),
                    None => play.trace(Stroke::new(angle, SIGHTING_POWER), length),
                }
            }
            Phase::Charging { angle, powers } => {
                let power = if let Some(Marker::Power(power)) = marker { power } else { 0.0 };
                play.lines = vec![*angle];
                play.gauge = Some((power, powers.iter().map(|it| it.percent.into()).collect()));
                play.trace(Stroke::new(*angle, power), length);
            }
            Phase::Rolling { .. } => {}
        }
        play
    }
}

impl Play<'_> {
    fn trace(&mut self, stroke: Stroke, mut length: f32) {
        let mut ball = Ball::struck(self.layout, self.ball, stroke);
        let mut stretch = vec![ball.at];
        while ball.ending.is_none() && length > 0.0 {
            let before = ball.at;
            if ball.tick(self.layout) == Some(Event::Tunnel) {
                self.path.push(std::mem::take(&mut stretch));
            } else {
                length -= (ball.at - before).length();
            }
            stretch.push(ball.at);
        }
        self.path.push(stretch);
        (self.angle, self.outcome) = (Some(stroke.angle()), ball.ending);
    }
}

//! The whole moment, as a record. Courses are kept as the text of their files.

use super::tools::Tool;
use super::{Editor, Golf, Move, Place};
use crate::difficulty::Difficulty;
use crate::refusal::{Cause, Refusal};
use crate::round::{Phase, Roll, Round};
use crate::{Course, Hole, MOST_TICKS, Stroke, Tile, file};
use curbcut::{Choice, Record};
use std::sync::Arc;

const VERSION: u32 = 1;

fn write_numbers(numbers: impl IntoIterator<Item = i32>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn read_numbers(record: &Record, name: &str) -> Result<Vec<i32>, String> {
    let words = record.text(&[name]).unwrap_or_default().split_ascii_whitespace();
    let numbers: Option<Vec<i16>> = words.map(|word| word.parse().ok()).collect();
    let numbers = numbers.ok_or_else(|| format!("its \"{name}\" is not a list of numbers"))?;
    Ok(numbers.into_iter().map(i32::from).collect())
}

fn write_strokes(strokes: &[Stroke]) -> String {
    write_numbers(strokes.iter().flat_map(|stroke| [stroke.angle, stroke.power]))
}

fn stroke_of(angle: i32, power: i32) -> Stroke {
    Stroke::new(angle as f32 / 10.0, power as f32 / 10.0)
}

fn read_strokes(record: &Record, name: &str) -> Result<Vec<Stroke>, String> {
    let numbers = read_numbers(record, name)?;
    Ok(numbers.as_chunks().0.iter().map(|&[angle, power]| stroke_of(angle, power)).collect())
}

fn read_course(record: &Record) -> Result<Course, String> {
    let words = crate::words();
    let parsed = file::parse(&words, record.text(&[]).unwrap_or_default(), "");
    parsed
        .map(|(course, _)| course)
        .map_err(|it| format!("a course is damaged. {}", it.explain(&words)))
}

/// Some records have the editor's tools as a place of their own.
fn read_place(id: &str) -> Option<Place> {
    if id == "tools" { Some(Place::Editor) } else { Place::from_id(id) }
}

fn write_refusal((file, refusal): &(String, Refusal)) -> Record {
    let mut record = Record::default();
    record.set(&["file"], file.as_str());
    refusal.line.into_iter().for_each(|line| record.set(&["line"], line));
    record.set(&["cause"], refusal.cause.to_id());
    record
}

fn read_refusal(record: &Record) -> Option<(String, Refusal)> {
    let cause = Cause::from_id(record.text(&["cause"])?)?;
    Some((record.text(&["file"])?.into(), Refusal { line: record.number(&["line"]), cause }))
}

impl Round {
    fn to_record(&self) -> Record {
        let mut record = Record::default();
        let built_in = Course::built_in();
        if !self.course.is_built_in {
            record.set(&["course"], self.course.to_string());
        } else if let [only] = &self.course.holes[..]
            && let Some(index) = built_in.holes.iter().position(|hole| hole == only)
        {
            record.set(&["hole"], index as u32);
        }
        record.set(&["scores"], write_numbers(self.scores.iter().map(|&score| score as i32)));
        record.set(&["strokes"], write_strokes(&self.history()));
        record.set(&["restarted"], write_strokes(&self.restarted));
        let shot = match self.phase {
            Phase::Aiming => Vec::new(),
            Phase::Charging { angle, .. } => vec![Stroke::new(angle, 0.0).angle],
            Phase::Rolling { stroke, ticks, .. } => vec![stroke.angle, stroke.power, ticks as i32],
        };
        record.set(&["shot"], write_numbers(shot));
        record
    }

    fn from_record(record: &Record) -> Result<Self, String> {
        let course = record.get(&["course"]).map(read_course).transpose()?;
        let scores = read_numbers(record, "scores")?.into_iter().map(i32::unsigned_abs).collect();
        let built_in = Course::built_in();
        let only = record.number(&["hole"]).filter(|&index| index < built_in.holes.len());
        let course = course.or_else(|| Some(built_in.only(only?))).map_or(built_in, Arc::new);
        let mut round = Self::new(course, scores, &read_strokes(record, "strokes")?);
        round.restarted = read_strokes(record, "restarted")?;
        match read_numbers(record, "shot")?[..] {
            _ if round.is_holed() => {}
            [angle] => round.aim(stroke_of(angle, 0).angle()),
            [angle, power, ticks] => {
                round.strike(stroke_of(angle, power));
                let ticks = ticks.unsigned_abs().min(2 * MOST_TICKS);
                _ = (0..ticks).any(|_| matches!(round.tick(), Roll::Over));
            }
            _ => {}
        }
        Ok(round)
    }
}

impl Editor {
    fn to_record(&self) -> Record {
        let as_text = |hole: &Arc<Hole>| Record::from(hole.to_string());
        let mut record = Record::default();
        record.set(&["tool"], Move::Tool(self.tool).to_id());
        record.set(&["tile"], self.tool.tile.symbol().to_string());
        record.set(&["earlier"], self.earlier.iter().map(as_text).collect::<Vec<_>>());
        record
    }

    /// Whatever is damaged here is left out, since the hole itself is safe.
    fn from_record(record: &Record) -> Self {
        let tool = match record.text(&["tool"]).and_then(Move::from_id) {
            Some(Move::Tool(tool)) => tool,
            _ => Self::default().tool,
        };
        let tile = record.text(&["tile"]).and_then(|it| Tile::from_symbol(it.chars().next()?));
        let hole = |text: &Record| read_course(text).ok()?.holes.pop().map(Arc::new);
        Self {
            tool: Tool { tile: tile.unwrap_or(tool.tile), ..tool },
            earlier: record.list(&["earlier"]).iter().filter_map(hole).collect(),
            has_painted: false,
        }
    }
}

impl Golf {
    pub(super) fn to_record(&self) -> Record {
        let mut record = Record::new(VERSION);
        record.set(&["difficulty"], self.difficulty.to_id());
        record.set(&["no-fail"], self.no_fail);
        record.set(&["place"], self.place.to_id());
        record.set(&["course"], self.courses[self.course].0);
        record.set(&["hole"], self.hole as u32);
        record.set(&["round"], self.round.to_record());
        if let Some((round, origin)) = &self.practice {
            record.set(&["practice"], round.to_record());
            record.set(&["practice", "from"], origin.to_id());
        }
        if let Some(refusal) = self.refusal.as_ref().filter(|_| self.place == Place::Refused) {
            record.set(&["refusal"], write_refusal(refusal));
        }
        record.set(&["editor"], self.editor.to_record());
        record.set(&["bests"], Record::clone(&self.bests));
        record.set(&["courses"], Record::default());
        for (number, course) in &self.courses[1..] {
            record.set(&["courses", &number.to_string()], course.to_string());
        }
        record
    }

    /// The game that a record holds, in the language of this one.
    pub(super) fn loaded(&self, record: &Record) -> Result<Self, String> {
        if record.version() == 0 {
            return Err("it has no version".into());
        }
        let nothing = Record::default();
        let part = |name: &str| record.get(&[name]).unwrap_or(&nothing);
        let mut courses = vec![(0, Course::built_in())];
        for (number, text) in part("courses").fields() {
            let number = number.parse().map_err(|_| "a course has no number")?;
            courses.push((number, Arc::new(read_course(text)?)));
        }
        let course = courses.iter().position(|it| Some(it.0) == record.number(&["course"]));
        let course = course.unwrap_or(0);
        let hole = record.number::<u32>(&["hole"]).unwrap_or(0) as usize;
        let refusal = read_refusal(part("refusal"));
        // Only the player's own courses can be edited.
        let place_at = |path: &[&str]| match record.text(path).and_then(read_place) {
            Some(Place::Hole | Place::Editor) if course == 0 => Place::Title,
            Some(Place::Refused) if refusal.is_none() => Place::Courses,
            place => place.unwrap_or_default(),
        };
        let practice = record.get(&["practice"]).map(Round::from_record).transpose()?;
        Ok(Self {
            words: self.words.clone(),
            place: place_at(&["place"]),
            difficulty: record
                .text(&["difficulty"])
                .and_then(Difficulty::from_id)
                .unwrap_or_default(),
            no_fail: record.flag(&["no-fail"]).unwrap_or(true),
            round: Round::from_record(part("round"))?,
            practice: practice.map(|round| (round, place_at(&["practice", "from"]))),
            hole: hole.min(courses[course].1.holes.len() - 1),
            courses,
            course,
            editor: Editor::from_record(part("editor")),
            refusal,
            bests: Arc::new(part("bests").clone()),
            decode: self.decode,
        })
    }
}

//! A player who taps what they see, and does not wait to be told.

use crate::support::*;
use curbcut::Device;
use curbcut::host::{Gesture, Input, Point};
use curbcut::hotspots::Pose;
use curbcut::testing::Player;
use curbcut_adventure::sets::{self, Shot};
use curbcut_adventure_story::{CHAPTERS, Cause, beats, words};
use glam::{Vec2, Vec3, vec2};

/// The picture in a desktop's window, and on an upright phone.
const WIDE: Vec2 = vec2(1340.0, 540.0);
const UPRIGHT: Vec2 = vec2(374.0, 640.0);

fn before(beat: &str) -> Reader {
    let mut reader = Reader::new(Player::Clicks);
    reader.play_until(beat);
    reader
}

/// Where a point of the world is drawn, in pixels.
fn seen(reader: &Reader, point: Vec3, frame: Vec2) -> Vec2 {
    let aspect = frame.x / frame.y;
    let at = reader.sim.game().scene().camera(aspect).matrix(aspect).project_point3(point);
    (vec2(at.x, -at.y) + 1.0) / 2.0 * frame
}

fn tap(reader: &mut Reader, point: Vec3) {
    let aspect = WIDE.x / WIDE.y;
    let mut pose = Pose::default();
    pose.camera = Some(reader.sim.game().scene().camera(aspect).matrix(aspect).to_cols_array());
    reader.sim.input(Input::Pose(pose));
    reader.sim.wait(500);
    let (at, frame) = (seen(reader, point, WIDE).into(), WIDE.into());
    for gesture in [Gesture::Down, Gesture::Up] {
        let point = Point { device: Device::Pointer, pointer: 1, gesture, at, frame };
        reader.sim.input(Input::Point(point));
    }
    reader.listen();
}

fn tap_on(reader: &mut Reader, id: &str) {
    let (place, _) = CHAPTERS[reader.sim.game().scene().chapter].find(id).unwrap();
    tap(reader, Shot::of(place.id).mark(id).unwrap().centre);
}

fn hint(reader: &mut Reader) -> String {
    reader.choose("hint");
    reader.sim.caption().into()
}

#[test]
fn what_the_story_has_not_come_to_says_why_not_yet() {
    let mut reader = before("light-lamp");
    for thing in CHAPTERS[0].places[0].things.iter().filter(|it| it.noticed.is_some()) {
        tap_on(&mut reader, thing.id);
        assert_eq!(reader.sim.caption(), format!("Ines: {}", thing.not_yet(&words())));
    }
    assert_eq!(reader.sim.view().placed.len(), 1);
}

#[test]
fn every_piece_of_scenery_answers_a_tap_from_some_place() {
    for chapter in &CHAPTERS {
        for sight in chapter.scenery {
            let mark = sets::scenery(sight.id).unwrap_or_else(|| panic!("{}", sight.id));
            let mut reader = before(chapter.beats[1].id);
            let way = chapter.places[0].things.iter().find(|it| it.leads_to.is_some());
            if let Some(way) = way.filter(|_| mark.centre.x > 6.0) {
                reader.use_thing(way.id);
            }
            // Something else may stand in front of its middle.
            let answers = [Vec3::ZERO, Vec3::Y, Vec3::NEG_X].into_iter().any(|side| {
                let mut reader = Reader { sim: reader.sim.clone(), ..reader };
                tap(&mut reader, mark.centre + mark.size * side * 0.4);
                reader.sim.caption() == format!("Ines: {}", sight.look(&words()))
            });
            assert!(answers, "{}", sight.id);
        }
    }
}

#[test]
fn the_book_and_the_door_need_no_hint_and_no_walk() {
    let mut reader = before("remember");
    tap_on(&mut reader, "book");
    assert_eq!(hint(&mut reader), "Hint: The ticket is in the bag. The conductor would like it.");
    reader.bring_about(beats().find(|beat| beat.id == "show-ticket").unwrap());
    tap_on(&mut reader, "door");
    assert!(has(&reader.sim, "arrive"));
}

#[test]
fn a_second_tap_on_the_letter_reads_it() {
    let mut reader = before("read-address");
    for is_read in [false, true] {
        tap_on(&mut reader, "letter");
        assert_eq!(has(&reader.sim, "read-address"), is_read);
    }
}

#[test]
fn a_tap_on_the_next_place_or_on_what_is_in_it_leads_there() {
    let mut reader = before("meet-porter");
    tap_on(&mut reader, "tower");
    assert!(reader.sim.caption().contains("A curtain moved"), "{}", reader.sim.caption());
    assert_eq!(reader.sim.game().scene().shot.id, "yard");
    tap(&mut reader, Vec3::new(3.0, 0.0, 1.8));
    assert_eq!(reader.sim.game().scene().shot.id, "platform");
    tap_on(&mut reader, "snowman");
    assert!(has(&reader.sim, "take-spectacles"));
}

#[test]
fn the_porter_says_his_piece_before_he_takes_spectacles_that_were_found_early() {
    let mut reader = before("meet-porter");
    tap_on(&mut reader, "snowman");
    reader.use_thing("to-platform");
    reader.choose("bag");
    reader.choose("hold:spectacles");
    for beat in ["meet-porter", "return-spectacles"] {
        assert!(!has(&reader.sim, beat));
        reader.use_thing("porter");
        assert!(has(&reader.sim, beat));
    }
}

#[test]
fn looking_at_the_card_reads_it_and_sitting_in_the_chair_ends_the_chapter() {
    let mut reader = before("read-card");
    reader.use_thing("to-works");
    reader.look_at("card");
    assert!(has(&reader.sim, "read-card"));
    let mut reader = before("look-at-chair");
    reader.use_thing("chair");
    assert!(has(&reader.sim, "descend"));
}

#[test]
fn the_clock_can_be_mended_without_the_card_and_that_survives_a_reload() {
    let mut reader = before("offer-letter");
    for id in ["take-oil", "take-bob", "oil-wheels", "hang-bob", "offer-letter"] {
        reader.bring_about(beats().find(|beat| beat.id == id).unwrap());
    }
    reader.sim.reload(Default::default());
    assert!(hint(&mut reader).starts_with("Hint: Only the crank is missing"));
}

#[test]
fn on_an_upright_phone_all_that_is_offered_is_in_the_frame_and_the_letter_and_book_are_large() {
    let mut reader = Reader::new(Player::Clicks);
    for beat in &CHAPTERS[0].beats[1..] {
        let shot = Shot::of("carriage");
        for node in &reader.sim.view().placed {
            let mark = shot.mark(node.id.trim_start_matches("thing:")).unwrap();
            let across = seen(&reader, mark.centre, UPRIGHT).x;
            assert!((22.0..UPRIGHT.x - 22.0).contains(&across), "{} before {}", mark.id, beat.id);
        }
        if let Cause::Use(id @ ("letter" | "book")) | Cause::Look(id) = beat.cause {
            let mark = shot.mark(id).unwrap();
            let [one, other] =
                [-0.5, 0.5].map(|half| seen(&reader, mark.centre + mark.size * half, UPRIGHT));
            assert!((one - other).abs().max_element() >= 44.0, "{id}");
        }
        reader.bring_about(beat);
    }
}

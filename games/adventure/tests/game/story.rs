//! The story's data, and the sets that it is played on.

use curbcut_adventure::sets::Shot;
use curbcut_adventure_story::{CHAPTERS, Cause, KEEPSAKES, beats};

#[test]
fn every_name_in_the_story_means_something() {
    let is_a_beat = |id: &str| beats().filter(|beat| beat.id == id).count() == 1;
    for chapter in &CHAPTERS {
        let things = || chapter.places.iter().flat_map(|place| place.things);
        for (index, beat) in chapter.beats.iter().enumerate() {
            assert!(is_a_beat(beat.id) && beat.lines().count() > 0, "{}", beat.id);
            let is_earlier = |need: &&str| chapter.beats[..index].iter().any(|it| it.id == *need);
            assert!(beat.needs.iter().chain(beat.follows).all(is_earlier), "{}", beat.id);
            if let Cause::Use(id) | Cause::Look(id) | Cause::With(_, id) | Cause::Ask(id) =
                beat.cause
            {
                assert_eq!(things().filter(|thing| thing.id == id).count(), 1, "{}", beat.id);
            }
        }
        for thing in things() {
            let named = [thing.after, thing.until, thing.later, thing.noticed];
            assert!(named.into_iter().flatten().all(is_a_beat), "{}", thing.id);
        }
    }
    assert!(KEEPSAKES.iter().all(|it| is_a_beat(it.after) && is_a_beat(it.until)));
}

#[test]
fn every_thing_is_in_the_frame_and_a_fingertip_from_the_next_on_any_screen() {
    for (width, height) in [(344.0, 420.0), (460.0, 260.0), (1256.0, 560.0)] {
        for place in CHAPTERS.iter().flat_map(|chapter| chapter.places) {
            let shot = Shot::of(place.id);
            assert_eq!(shot.id, place.id);
            let mut seen = Vec::new();
            for thing in place.things {
                let centre = shot.mark(thing.id).unwrap_or_else(|| panic!("{}", thing.id)).centre;
                let at = shot.camera.matrix(width / height).project_point3(centre).truncate();
                assert!(at.abs().max_element() < 0.95, "{} is at the edge", thing.id);
                let pixel = at * glam::Vec2::new(width, height) / 2.0;
                for (other, its_pixel) in &seen {
                    assert!(pixel.distance(*its_pixel) > 30.0, "{} is on {other}", thing.id);
                }
                seen.push((thing.id, pixel));
            }
        }
    }
}

//! Contrast, stillness and flashing, measured on the pixels.

use crate::planner::{Goal, best_route, coast};
use curbcut::mechanics::Side;
use curbcut_rally::art::{HEIGHT, Look, Picture, WIDTHS, draw};
use curbcut_rally::{Control, Driver, Mode, Race, STAGES, Scene, Subject, words};
use std::collections::BTreeSet;

const WIDTH: usize = 176;
const TICKS_A_SECOND: usize = 63;

fn picture(subject: Subject<'_>, look: Look) -> Picture {
    draw(Scene { subject, file: 0, words: &words() }, look)
}

fn pixels(subject: Subject<'_>, look: Look) -> Vec<[u8; 4]> {
    picture(subject, look).rgba().as_chunks().0.to_vec()
}

/// Each tick of the fastest run of a stage.
fn moments(rung: usize) -> impl Iterator<Item = Race> {
    let route = best_route(rung, Goal::Time).0;
    std::iter::successors(Some(Race::new(rung, Mode::Rally)), move |race| {
        let control = race.decision().map_or(Control::Straight, |gate| Control::Pick(route[&gate]));
        (!race.is_over()).then(|| race.clone().after([control]))
    })
}

/// Relative luminance, as WCAG defines it.
fn luminance_table() -> [f32; 256] {
    std::array::from_fn(|byte| match byte as f32 / 255.0 {
        dim @ ..0.04045 => dim / 12.92,
        level => libm::powf((level + 0.055) / 1.055, 2.4),
    })
}

/// The most flashes in any second. A flash is a change of a tenth of full luminance, and back.
fn most_flashes(levels: &[f32]) -> usize {
    let (mut changes, mut low, mut high, mut rising) = (Vec::new(), levels[0], levels[0], None);
    for (tick, &level) in levels.iter().enumerate() {
        (low, high) = (low.min(level), high.max(level));
        let (rose, fell) = (level - low >= 0.1, high - level >= 0.1);
        if rose && rising != Some(true) || fell && rising != Some(false) {
            rising = Some(rising.map_or(rose, |was| !was));
            (low, high) = (level, level);
            changes.push(tick);
        }
    }
    let in_a_second = |start: &usize| {
        changes.iter().filter(|it| (*start..start + TICKS_A_SECOND).contains(it)).count()
    };
    changes.iter().map(in_a_second).max().unwrap_or(0) / 2
}

#[test]
fn the_flash_meter_counts_a_strobe() {
    let strobe: Vec<f32> = (0..200).map(|tick| (tick / 6 % 2) as f32 * 0.2).collect();
    assert_eq!(most_flashes(&strobe), 5);
}

/// Patches of 44 by 40 pixels, over the countdown and the first gates, boosts among them.
#[test]
fn no_part_of_the_picture_flashes_more_than_three_times_a_second() {
    let table = luminance_table();
    let stark = Look { four_colours: Some([0, 0xffffff, 0xffd23f, 0x2ee6ff]), ..Look::default() };
    for (rung, look) in (0..STAGES.len()).map(|it| (it, Look::default())).chain([(3, stark)]) {
        let mut patches = vec![Vec::new(); 16];
        for race in moments(rung).take(if rung == 3 { 1000 } else { 700 }) {
            let mut sums = [0.0; 16];
            for (at, pixel) in pixels(Subject::Race(&race, None), look).into_iter().enumerate() {
                let [red, green, blue, _] = pixel.map(|byte| table[usize::from(byte)]);
                sums[at / WIDTH / 40 * 4 + at % WIDTH / 44] +=
                    0.2126 * red + 0.7152 * green + 0.0722 * blue;
            }
            patches.iter_mut().zip(sums).for_each(|(patch, sum)| patch.push(sum / 1760.0));
        }
        let most = patches.iter().map(|levels| most_flashes(levels)).max();
        assert!(most <= Some(3), "stage {}: {most:?}", rung + 1);
    }
}

#[test]
fn stripes_pass_a_boosted_car_fewer_than_three_times_a_second() {
    let boosted = coast(Race::new(3, Mode::Cruise)).after([Control::Straight; 350]);
    let frames = (0..200).map(|ticks| boosted.clone().after(vec![Control::Straight; ticks]));
    // The commonest colour of a row near the bottom is the road's.
    let road = |race: Race| {
        let all = pixels(Subject::Race(&race, None), Look::default());
        let row = &all[155 * WIDTH..156 * WIDTH];
        *row.iter().max_by_key(|colour| row.iter().filter(|it| it == colour).count()).unwrap()
    };
    let mut colours: Vec<_> = frames.map(road).collect();
    colours.dedup();
    let hertz = (colours.len() - 1) as f32 / 2.0 / 3.2;
    assert!((2.0..3.0).contains(&hertz), "{hertz}");
}

#[test]
fn with_reduced_motion_the_scenery_stands_still() {
    let verges = |race: &Race, reduced_motion| {
        let look = Look { reduced_motion, width: 288, ..Look::default() };
        let all = pixels(Subject::Race(race, None), look);
        all.chunks(288).skip(40).take(110).flat_map(|row| row[..50].to_vec()).collect::<Vec<_>>()
    };
    let early = coast(Race::new(0, Mode::Cruise));
    let later = early.clone().after([Control::Straight; 137]);
    assert!(verges(&early, true) == verges(&later, true));
    assert!(verges(&early, false) != verges(&later, false));
}

#[test]
fn in_high_contrast_every_scene_keeps_to_four_colours_at_any_width() {
    let (files, driver) = ([Some(Driver::default()), None, None], Driver::default());
    for (rung, width) in (0..STAGES.len()).zip([0, *WIDTHS.end(), 201].into_iter().cycle()) {
        let look = Look { width, four_colours: Some([1, 2, 3, 4]), ..Look::default() };
        let races: Vec<_> = moments(rung).step_by(397).collect();
        let menus =
            [Subject::Title, Subject::Garage(&files), Subject::Coach(rung), Subject::Podium];
        let runs = races
            .iter()
            .flat_map(|it| [Subject::Race(it, Some(0)), Subject::Replay(it), Subject::Result(it)]);
        for subject in menus.into_iter().chain([Subject::Preview(rung, &driver)]).chain(runs) {
            let all = pixels(subject, look);
            assert_eq!(all.len() % HEIGHT as usize, 0);
            assert!(all.iter().all(|pixel| matches!(pixel, [0, 0, 1..=4, 255])), "{subject:?}");
            for label in picture(subject, look).labels() {
                assert!(
                    label.edge_colour == 1 && label.bands.iter().all(|it| (2..=4).contains(it))
                );
            }
        }
    }
}

#[test]
fn each_highlighted_lane_and_each_armed_side_looks_different() {
    let race = coast(Race::new(0, Mode::Cruise));
    let lanes = [None, Some(0), Some(1), Some(2)]
        .map(|lane| pixels(Subject::Race(&race, lane), Look::default()));
    let sides = [(Side::Left, false), (Side::Right, false), (Side::Right, true)].map(|armed| {
        pixels(Subject::Race(&race, None), Look { armed: Some(armed), ..Look::default() })
    });
    assert_eq!(lanes.into_iter().chain(sides).collect::<BTreeSet<_>>().len(), 7);
}

#[test]
fn stage_clear_counts_the_score_up_and_then_gives_the_medals() {
    let race = moments(0).last().unwrap();
    let at = |count| pixels(Subject::Result(&race), Look { count, ..Look::default() });
    let has_ribbon = |count| at(count)[34 * WIDTH..64 * WIDTH].contains(&[0x3a, 0x8d, 0xf0, 0xff]);
    assert!(at(Some(0)) != at(Some(100)));
    assert_eq!([0, race.score() - 1, race.score()].map(Some).map(has_ribbon), [false, false, true]);
}

#[test]
fn a_stages_title_is_whole_in_any_strip_of_its_picture() {
    let driver = Driver::default();
    let subject = Subject::Preview(0, &driver);
    let middle = curbcut_rally::art::focus(subject).unwrap();
    for rows in [40, 75, 136, HEIGHT] {
        let top = (middle - rows / 2).clamp(0, HEIGHT - rows);
        let picture = picture(subject, Look { rows: Some(rows), ..Look::default() });
        let [number, name] = picture.labels() else { panic!("{:?}", picture.labels()) };
        assert_eq!((&*number.text, &*name.text), ("STAGE 1", "Clover Lane"));
        assert!(number.y - number.edge >= top && name.y + name.height + name.edge <= top + rows);
    }
}

#[test]
fn a_smooth_drawing_of_a_label_becomes_hard_dots_in_its_bands() {
    let title = picture(Subject::Title, Look::default());
    let logo = &title.labels()[0];
    // Faint edge, edge, mostly edge and mostly ink, in each of 14 rows.
    let mut rgba =
        [[0, 0, 0, 90], [0, 0, 0, 200], [90, 90, 90, 255], [200, 200, 200, 255]].repeat(14);
    logo.colour(rgba.as_flattened_mut(), 4, 0..14);
    let dark = [0x1a, 0x12, 0x28, 0xff];
    assert_eq!(rgba[..4], [[0; 4], dark, dark, [0xff, 0xfa, 0xf0, 0xff]]);
    assert_eq!(rgba[52..], [[0; 4], dark, dark, [0xf0, 0x50, 0x2e, 0xff]]);
}

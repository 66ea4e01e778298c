//! The player's colours and sizes.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Look;

const BACKGROUNDS: &str = "default ocean forest sunset midnight rose sky cream mint lavender peach";
const TEXTS: &str = "default green purple red gold black white";
const HIGHLIGHTS: &str = "blue green purple red yellow white";
const GROUNDS: [&str; 3] = ["background", "surface", "button"];
const APPEARANCE: &str = "settings curbcut:more curbcut:section.appearance";

/// As WCAG 2.2 defines it.
#[expect(clippy::disallowed_methods, reason = "the exact curve is the point, and nothing ships it")]
fn luminance(look: &Look, name: &str) -> f64 {
    let (_, colour) = look.colours.iter().find(|(each, _)| *each == name).unwrap();
    let linear = |at: usize| {
        let part = f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0;
        if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5)
}

fn contrast(look: &Look, ink: &str, ground: &str) -> f64 {
    let [one, other] = [ink, ground].map(|name| luminance(look, name) + 0.05);
    one.max(other) / one.min(other)
}

fn every_look() -> Vec<(String, Look)> {
    let mut looks = Vec::new();
    for background in BACKGROUNDS.split(' ') {
        for text in TEXTS.split(' ') {
            for highlight in HIGHLIGHTS.split(' ') {
                let profile = format!(
                    r#"{{"background":"{background}","text-colour":"{text}","highlight":"{highlight}"}}"#
                );
                let look = open_stored(fruit(), "", &profile).view().look.clone();
                looks.push((profile, look));
            }
        }
    }
    looks
}

#[test]
fn every_combination_of_colours_has_enough_contrast() {
    let mut looks = every_look();
    // With nothing chosen, the game's own colours stand.
    looks.retain(|(_, look)| !look.colours.is_empty());
    assert_eq!(looks.len(), 11 * 7 * 6 - 1);
    for (ink, grounds, least) in [
        ("text", &GROUNDS[..], 4.5),
        ("quiet", &GROUNDS, 4.5),
        ("good", &GROUNDS, 4.5),
        ("on-highlight", &["highlight"], 4.5),
        ("highlight", &GROUNDS, 3.0),
        ("edge", &GROUNDS, 3.0),
    ] {
        let contrasts = looks.iter().flat_map(|(profile, look)| {
            grounds.iter().map(move |ground| (contrast(look, ink, ground), ground, profile))
        });
        let (lowest, ground, profile) = contrasts.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{ink}: {lowest:.2} on {ground} with {profile}");
        assert!(lowest >= least);
    }
}

#[test]
fn every_choice_is_offered_applies_at_once_and_is_there_on_the_next_visit() {
    for (setting, values) in [
        ("size", "default large larger largest"),
        ("highlight", HIGHLIGHTS),
        ("highlight-style", "outline full-cell"),
        ("text-colour", TEXTS),
        ("background", BACKGROUNDS),
        ("motion", "system reduced full"),
    ] {
        let mut looks = Vec::new();
        for value in values.split(' ') {
            let mut sim = open(fruit(), DIRECT);
            sim.clicks(&format!("{APPEARANCE} curbcut:setting.{setting} curbcut:value.{value}"));
            let look = sim.view().look.clone();
            assert_eq!(Sim::visit(fruit().into(), "", sim.storage()).view().look, look);
            assert!(!looks.contains(&look), "{setting} {value} looks like another");
            looks.push(look);
        }
    }
}

//! The player's colours and sizes.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Look, Sample, Theme};

const BACKGROUNDS: &str = "default ocean forest sunset midnight rose sky cream mint lavender peach";
const TEXTS: &str = "default green purple red gold black white";
const HIGHLIGHTS: &str = "blue green purple red yellow white";
const GROUNDS: [&str; 3] = ["background", "surface", "button"];
const APPEARANCE: &str = "settings curbcut:more curbcut:section.appearance";

fn hex<'a>(look: &'a Look, name: &str) -> &'a str {
    &look.colours.iter().find(|(each, _)| *each == name).unwrap().1
}

/// As WCAG 2.2 defines it.
#[expect(clippy::disallowed_methods, reason = "the exact curve is the point, and nothing ships it")]
fn luminance(look: &Look, name: &str) -> f64 {
    let colour = hex(look, name);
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
    assert_legible(&looks);
}

fn assert_legible(looks: &[(String, Look)]) {
    for (ink, grounds, least) in [
        ("text", &GROUNDS[..], 4.5),
        ("quiet", &GROUNDS, 4.5),
        ("good", &GROUNDS, 4.5),
        ("on-highlight", &["highlight"], 4.5),
        ("highlight-edge", &GROUNDS, 4.5),
        ("highlight-mark", &GROUNDS, 3.0),
        ("ring", &GROUNDS, 3.0),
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
        ("font", "default plain"),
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

#[test]
fn yellow_stays_yellow_on_a_light_background() {
    let look = open_stored(fruit(), "", r#"{"background": "cream"}"#).view().look.clone();
    assert_eq!(hex(&look, "highlight"), "#ffd23f");
    assert!(contrast(&look, "highlight-edge", "highlight") >= 4.5);
}

#[test]
fn sizes_and_colours_are_two_selections_from_settings_and_show_what_they_will_be() {
    for setting in ["size", "highlight", "text-colour", "background"] {
        let mut list = open_stored(fruit(), "", r#"{"background": "peach"}"#);
        list.clicks(&format!("settings curbcut:more curbcut:setting.{setting}"));
        for value in &list.view().panel.as_ref().unwrap().nodes {
            let mut sim = list.clone();
            sim.clicks(&value.id);
            let look = &sim.view().look;
            if setting == "size" {
                assert_eq!(value.sample, Some(Sample::Size(look.size)));
            } else if !look.colours.is_empty() {
                let used = hex(look, setting.trim_end_matches("-colour"));
                assert_eq!(value.sample, Some(Sample::Colour(used.into())));
                assert_eq!(
                    sim.node(&format!("curbcut:setting.{setting}")).unwrap().sample,
                    value.sample
                );
            }
        }
    }
    assert_eq!(open_stored(fruit(), "", r#"{"size": "largest"}"#).view().look.size, 200);
    let mut sim = open(fruit(), DIRECT);
    sim.clicks(&format!("{APPEARANCE} curbcut:setting.font"));
    assert_eq!(sim.node("curbcut:value.plain").unwrap().sample, Some(Sample::PlainFont(true)));
}

#[test]
fn under_the_systems_high_contrast_a_colour_says_why_it_does_not_show() {
    for is_on in [true, false] {
        let mut sim = open(fruit(), VOICED);
        sim.input(surroundings(|it| it.high_contrast = is_on));
        sim.clicks("settings curbcut:more curbcut:setting.background");
        assert_eq!(sim.heard().contains("high contrast"), is_on);
        sim.clicks("curbcut:value.mint");
        assert_eq!(sim.heard().contains("high contrast"), is_on);
    }
}

#[test]
fn a_theme_that_sets_only_some_colours_gets_the_rest_in_legible_shades() {
    let themes = [
        "background=ffffff text=111111 button=e8eef8 highlight=0044aa",
        "background=fff8e0",
        "background=0066cc",
        "background=999999",
        "text=202020",
        "button=f0f0f0",
        "highlight=000080",
    ];
    let look_of = |theme: &str| {
        let given =
            |name: &str| theme.split(' ').find_map(|it| it.strip_prefix(&format!("{name}=")));
        let bytes =
            |hex: &str| [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
        let mut look = Look::default();
        look.colours = Theme::of(|name| given(name).map(bytes)).missing();
        assert!(look.colours.iter().all(|(name, _)| given(name).is_none()));
        look.colours
            .extend(Theme::NAMES.iter().filter_map(|&it| Some((it, format!("#{}", given(it)?)))));
        (theme.to_owned(), look)
    };
    assert_legible(&themes.map(look_of));
    assert_eq!(Theme::of(|_| None).missing(), []);
}

//! The shell's layout and colours.

use super::desk::{DIRECT, Desk, Home};
use super::games::*;
use crate::shell::{self, Target};
use crate::{Frame, OnStage};
use bevy::prelude::*;
use bevy::text::LetterSpacing;
use bevy::window::WindowResized;
use curbcut::host::Sample;

fn with_profile(fields: &str, width: f32, height: f32) -> Desk {
    let home = Home::new();
    home.write("config/profile.json", format!(r#"{{"version": 1, {fields}}}"#));
    let mut desk = bell(home, &[]);
    resize(&mut desk, width, height);
    desk
}

pub fn resize(desk: &mut Desk, width: f32, height: f32) {
    let window = desk.window();
    desk.world().get_mut::<Window>(window).unwrap().resolution.set(width, height);
    desk.world().write_message(WindowResized { window, width, height });
    desk.frames(4, 0);
}

#[test]
fn what_tab_comes_to_is_in_view_and_a_fingertip_high() {
    let (width, height) = (400.0, 700.0);
    let mut desk = with_profile(r#""size": "largest""#, width, height);
    for _ in 0..6 {
        desk.key(KeyCode::Tab, bevy::input::ButtonState::Pressed);
        desk.frames(2, 0);
        let target = Target::Node(desk.highlight().unwrap().into());
        let area = desk.area(&target).unwrap();
        assert!(area.size().min_element() >= 44.0, "{target:?} is {area:?}");
        assert!(area.min.min_element() >= 0.0 && area.max.cmple(vec2(width, height)).all());
        assert_eq!(shell::target_at(desk.world(), area.center()), Some(target));
    }
}

/// The size and the letter spacing of a text that is drawn.
fn type_of(desk: &mut Desk, words: &str) -> (f32, LetterSpacing) {
    let mut texts = desk.world().query::<(&Text, &TextFont, &LetterSpacing)>();
    let found = texts.iter(desk.world()).filter(|(text, ..)| text.0 == words);
    let sized = found.map(|(_, font, spacing)| (font.font_size.eval(Vec2::ZERO, 0.0), *spacing));
    sized.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_else(|| panic!("no {words}"))
}

#[test]
fn a_setting_shows_its_description_and_a_value_its_sample() {
    let mut desk = with_profile(r#""size": "default""#, 1920.0, 1080.0);
    desk.choose(&["Settings", "More"]);
    let description = desk.find("Background").unwrap().1.description().unwrap().to_owned();
    type_of(&mut desk, &description);

    desk.choose(&["UI Size"]);
    assert_eq!(["Default", "Largest"].map(|label| type_of(&mut desk, label).0), [18.0, 36.0]);

    desk.choose(&["Back", "Highlight"]);
    let nodes = desk.view().panel.as_ref().unwrap().nodes.clone();
    let Some(Sample::Colour(hex)) = &nodes[1].sample else { panic!("{nodes:?}") };
    let (swatch, mut fills) = (Srgba::hex(hex).unwrap(), desk.world().query::<&BackgroundColor>());
    assert!(fills.iter(desk.world()).any(|fill| fill.0 == swatch.into()));
}

#[test]
fn the_plain_font_is_spaced_and_the_largest_size_is_double() {
    let [usual, plain] = [r#""font": "default""#, r#""font": "plain", "size": "largest""#]
        .map(|fields| type_of(&mut with_profile(fields, 1280.0, 720.0), "Ring the bell"));
    assert_eq!(usual, (18.0, LetterSpacing::Px(0.0)));
    assert!(matches!(plain, (36.0, LetterSpacing::Px(2.0..))), "{plain:?}");
}

#[test]
fn on_a_light_background_a_yellow_highlight_has_a_dark_outline() {
    let mut desk = with_profile(r#""background": "cream", "highlight": "yellow""#, 1280.0, 720.0);
    let mut buttons = desk.world().query::<(&Target, &BackgroundColor, &Outline)>();
    let ring = buttons.iter(desk.world()).find(|(it, ..)| **it == Target::Node("ring".into()));
    let (_, fill, outline) = ring.unwrap();
    assert!(fill.0.luminance() > 0.6 && outline.color.luminance() < 0.25, "{fill:?} {outline:?}");
}

#[test]
fn every_label_has_room() {
    let mut desk = letters(&DIRECT);
    desk.choose(&["Pause"]);
    let mut texts = desk.world().query::<(&Text, &ComputedNode)>();
    let drawn = texts.iter(desk.world()).filter(|(_, node)| !node.is_empty());
    let drawn: Vec<_> = drawn.map(|(text, _)| text.as_str()).collect();
    assert!(
        ["Paused", "Continue", "Exit Game", "No Switches"].iter().all(|it| drawn.contains(it)),
        "{drawn:?}"
    );
}

#[test]
fn the_players_colours_and_style_reach_the_highlight_and_the_game() {
    let paint = |fields| {
        let mut desk = with_profile(fields, 1280.0, 720.0);
        let highlight = desk.world().resource::<Frame>().palette.highlight;
        let mut buttons = desk.world().query::<(&Target, &BackgroundColor, &Outline)>();
        let ring = buttons.iter(desk.world()).find(|(it, ..)| **it == Target::Node("ring".into()));
        let (_, fill, outline) = ring.unwrap();
        (highlight.to_srgba().to_hex(), fill.0 == highlight, outline.color == highlight)
    };
    assert_eq!(paint(r#""size": "default""#), ("#FFD23F".into(), true, true));
    assert_eq!(
        paint(r#""highlight": "white", "highlight-style": "outline""#),
        ("#FFFFFF".into(), false, true)
    );
}

#[test]
fn a_cameras_viewport_follows_the_stage_and_never_leaves_the_window() {
    let mut desk = letters(&DIRECT);
    let camera = desk.world().spawn((Camera2d, OnStage)).id();
    for (width, height) in [(1600.0, 900.0), (900.0, 500.0)] {
        resize(&mut desk, width, height);
        let stage = desk.area(&Target::Stage).unwrap();
        assert_eq!(
            desk.world().get::<Camera>(camera).unwrap().logical_viewport_rect(),
            Some(stage)
        );
    }
    resize(&mut desk, 1.0, 1.0);
    let viewport = desk.world().get::<Camera>(camera).unwrap().physical_viewport_rect().unwrap();
    assert!(viewport.max.max_element() <= 1, "{viewport:?}");
}

#[test]
fn the_shells_camera_takes_as_many_samples_as_the_games() {
    let mut desk = letters(&DIRECT);
    desk.world().spawn((Camera2d, Msaa::Sample4));
    desk.frame(0);
    let mut cameras = desk.world().query::<&Msaa>();
    assert_eq!(cameras.iter(desk.world()).collect::<Vec<_>>(), [&Msaa::Sample4; 2]);
}

#[test]
fn a_line_of_dialogue_appears_by_degrees_but_a_reader_has_it_whole() {
    const LINE: &str = "Zoë, the gate creaks open.";
    let screen = curbcut::Screen::new("talk", "Talk")
        .dialogue(curbcut::Dialogue::new("done").line("Cat", LINE));
    let mut desk = bare(screen, &DIRECT, |_| {});
    let mut nodes = desk.world().query::<&bevy::a11y::AccessibilityNode>();
    assert!(nodes.iter(desk.world()).any(|node| node.value() == Some(LINE)));
    let drawn = [0, 300, 5000].map(|millis| {
        desk.wait(millis);
        let mut texts = desk.world().query::<(&Text, &ComputedNode)>();
        let shown = texts
            .iter(desk.world())
            .filter(|(text, node)| !node.is_empty() && LINE.starts_with(text.as_str()));
        shown.map(|(text, _)| text.len()).max().unwrap()
    });
    assert!(drawn[0] < drawn[1] && drawn[1] < drawn[2] && drawn[2] == LINE.len(), "{drawn:?}");
}

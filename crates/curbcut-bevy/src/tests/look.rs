//! The shell's layout and colours.

use super::desk::{DIRECT, Desk, Home};
use super::games::*;
use crate::shell::{self, Target};
use crate::{Frame, OnStage};
use bevy::prelude::*;
use bevy::window::WindowResized;

fn with_profile(fields: &str, width: f32, height: f32) -> Desk {
    let home = Home::new();
    home.write("config/profile.json", format!(r#"{{"version": 1, {fields}}}"#));
    let mut desk = bell(home, &[]);
    resize(&mut desk, width, height);
    desk
}

fn resize(desk: &mut Desk, width: f32, height: f32) {
    let window = desk.window();
    desk.world().get_mut::<Window>(window).unwrap().resolution.set(width, height);
    desk.world().write_message(WindowResized { window, width, height });
    desk.frames(4, 0);
}

#[test]
fn the_highlight_is_always_in_view_and_a_fingertip_high() {
    for (size, width, height) in
        [("default", 1280.0, 720.0), ("largest", 800.0, 600.0), ("large", 400.0, 700.0)]
    {
        let mut desk = with_profile(&format!(r#""size": "{size}""#), width, height);
        for page in ["Pause", "Settings", "More", "Appearance", "Background"] {
            desk.choose(&[page]);
            for _ in 0..13 {
                desk.key(KeyCode::Tab, bevy::input::ButtonState::Pressed);
                desk.frames(2, 0);
                let target = Target::Node(desk.highlight().unwrap().into());
                let (area, place) = (desk.area(&target).unwrap(), format!("{target:?} at {size}"));
                assert!(area.size().min_element() >= 44.0, "{place} is {area:?}");
                assert!(
                    area.min.min_element() >= 0.0 && area.max.cmple(vec2(width, height)).all(),
                    "{place}"
                );
                assert_eq!(shell::target_at(desk.world(), area.center()), Some(target), "{place}");
            }
        }
    }
}

#[test]
fn a_panel_has_a_thumb_only_while_it_scrolls() {
    let mut desk = with_profile(r#""size": "largest""#, 640.0, 480.0);
    desk.choose(&["Pause", "Settings"]);
    let has_thumb = [(640.0, 480.0), (1400.0, 1400.0)].map(|(width, height)| {
        resize(&mut desk, width, height);
        desk.area(&Target::Thumb).is_some_and(|area| !area.is_empty())
    });
    assert_eq!(has_thumb, [true, false]);
}

#[test]
fn every_label_has_room() {
    let mut desk = letters(&DIRECT);
    desk.choose(&["Pause"]);
    let mut texts = desk.world().query::<(&Text, &ComputedNode)>();
    let drawn = texts.iter(desk.world()).filter(|(_, node)| !node.is_empty());
    let drawn: Vec<_> = drawn.map(|(text, _)| text.as_str()).collect();
    assert!(
        ["Paused", "Continue", "Exit Game", "No Switches", "Arrows"]
            .iter()
            .all(|it| drawn.contains(it)),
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

//! Walks the shell's pages and a game's screens in windows of many sizes.
//! `CURBCUT_EVERY_LAYOUT` tries every window at every size.

use super::desk::{Desk, Home};
use crate::input::{Event, Queue};
use crate::shell::Target;
use crate::{CurbcutPlugin, OnStage};
use bevy::prelude::*;
use curbcut::host::{self, Input};
use curbcut_island::Island;

const WINDOWS: [(u32, u32); 5] = [(320, 568), (360, 640), (657, 1366), (768, 1024), (1080, 1920)];
const SIZES: [&str; 4] = ["default", "large", "larger", "largest"];
const HABITS: [&str; 3] = [
    r#""scheme": "direct""#,
    r#""scheme": "direct", "show-pad": "always""#,
    r#""scheme": "two-switch", "font": "plain""#,
];

/// The labels to choose, from Island's title screen on.
const GAME: &str = "New Game, Build, Back, Find, Back, Goal, Pause, Help";
const SHELL: &str = "Settings, More, UI Size, Back, Background, Back, Backup, Back, For Carers, Add a Player, A, Done";

fn island(profile: &str, (width, height): (u32, u32)) -> Desk {
    let home = Home::new();
    home.write("config/profile.json", format!(r#"{{"version": 1, {profile}}}"#));
    Desk::open_in(home, CurbcutPlugin::game(|| Island::new(7)), |app| {
        app.world_mut().spawn((Camera2d, OnStage));
        let mut windows = app.world_mut().query::<&mut Window>();
        windows.single_mut(app.world_mut()).unwrap().resolution.set(width as f32, height as f32);
    })
}

fn id_of<'a>(nodes: impl IntoIterator<Item = &'a host::Node>, label: &str) -> Option<String> {
    nodes.into_iter().find_map(|node| match node.children.is_empty() {
        true => (node.label == label).then(|| node.id.clone()),
        false => id_of(&node.children, label),
    })
}

/// Turns pages until it is found. Each takes one frame, which must be fitted already.
fn go_to(desk: &mut Desk, label: &str, mut look: impl FnMut(&mut Desk)) {
    for _ in 0..30 {
        let view = desk.view();
        let listed = view.panel.iter().flat_map(|panel| &panel.nodes);
        let found =
            id_of(listed.chain(&view.commands).chain(&view.pause).chain(&view.header), label);
        let next = || Some(view.panel.as_ref()?.paging.as_ref()?.buttons.last()?.id.clone());
        let Some(id) = found.clone().or_else(next) else { break };
        desk.world().resource_mut::<Queue>().add(Event::Engine(Input::Activate(id)));
        desk.frame(1000);
        look(desk);
        if found.is_some() {
            return;
        }
    }
    panic!("{} has no {label}", desk.view().screen);
}

fn faults_along(route: &str, window: (u32, u32), size: &str, habit: &str) -> Vec<String> {
    let (mut desk, mut faults) = (island(&format!(r#""size": "{size}", {habit}"#), window), vec![]);
    let mut look = |desk: &mut Desk| {
        let place = format!("{window:?} {size} {habit}, {}", desk.view().screen);
        faults.extend(desk.layout_faults().iter().map(|fault| format!("{place}: {fault}")));
    };
    look(&mut desk);
    route.split(", ").for_each(|label| go_to(&mut desk, label, &mut look));
    faults
}

fn walk(route: &str, usual: &[((u32, u32), &str, &str)]) {
    let windows = WINDOWS.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]);
    let every = windows.flat_map(|window| SIZES.map(|size| (window, size))).enumerate();
    let every = every.map(|(turn, (window, size))| (window, size, HABITS[turn % HABITS.len()]));
    let cases = match std::env::var_os("CURBCUT_EVERY_LAYOUT") {
        Some(_) => every.collect(),
        None => usual.to_vec(),
    };
    let along = |(window, size, habit)| faults_along(route, window, size, habit);
    let faults: Vec<_> = cases.into_iter().flat_map(along).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn nothing_of_a_game_is_cut_off_broken_covered_or_small() {
    let [mouse, pad, switches] = HABITS;
    walk(
        GAME,
        &[
            ((320, 568), "largest", pad),
            ((1024, 768), "default", switches),
            ((1366, 657), "largest", mouse),
        ],
    );
}

#[test]
fn nothing_of_the_shell_is_cut_off_broken_covered_or_small() {
    let [mouse, pad, switches] = HABITS;
    walk(
        SHELL,
        &[
            ((568, 320), "default", mouse),
            ((768, 1024), "larger", pad),
            ((1920, 1080), "largest", switches),
        ],
    );
}

#[test]
fn the_walk_notices_each_kind_of_fault() {
    let mut desk = island(HABITS[0], (1024, 768));
    assert_eq!(desk.layout_faults(), [""; 0]);
    // The shell leaves a node alone until its own wishes for it change.
    for (target, mut node) in desk.world().query::<(&Target, &mut Node)>().iter_mut(desk.world()) {
        match target {
            Target::Node(id) if id == "new" => (node.min_height, node.height) = (px(0), px(50)),
            Target::Node(id) if id == "difficulty" => (node.top, node.left) = (px(-50), px(-99)),
            _ => {}
        }
    }
    let mut texts = desk.world().query::<(&Text, &mut Node, &mut TextLayout)>();
    for (text, mut node, mut layout) in texts.iter_mut(desk.world()) {
        match text.as_str() {
            "Island" => (node.max_width, layout.linebreak) = (px(99), LineBreak::AnyCharacter),
            "Steady" => node.max_width = px(20),
            _ => {}
        }
    }
    desk.frames(2, 0);
    let faults = desk.layout_faults().join("\n");
    for fault in [
        "by 50 px",
        "difficulty is cut off",
        "difficulty overlaps new",
        r#""Steady" runs out of its box"#,
        r#""Island" is broken"#,
    ] {
        assert!(faults.contains(fault), "{fault} is not among:\n{faults}");
    }
}

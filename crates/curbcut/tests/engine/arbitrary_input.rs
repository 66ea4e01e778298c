//! What must hold whatever a player's devices send.

use crate::stage::*;
use crate::support::*;
use crate::{arbitrary_screens, way_out};
use curbcut::host::{Effect, Input, Phase, Room};
use curbcut::mechanics::{Aim, Charge, Steering};
use curbcut::{Button, Command, Device, Item, Millis, Rect, Reply, Screen, Tally};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use std::cell::Cell;
use std::collections::BTreeSet;

const KEYS: [&str; 15] = [
    "Enter",
    "Enter",
    "Space",
    "Space",
    "NumpadEnter",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Escape",
    "p",
    "m",
    "?",
    "u",
    "1",
];

const PATHS: [&str; 6] = [
    "apple",
    "settings curbcut:more curbcut:section.scanning curbcut:timing",
    "settings curbcut:more curbcut:section.controls curbcut:keys curbcut:key.select",
    "settings curbcut:more curbcut:carers curbcut:player.1 curbcut:player.rename",
    "settings curbcut:more curbcut:carers curbcut:player.1 curbcut:shown",
    "settings curbcut:more curbcut:carers curbcut:player.1 curbcut:set-up curbcut:way.two-switch",
];
const BACKUP: &str = r#"{"format": "curbcut-backup", "records": {"profile": {"version": 1}}}"#;

/// A number picks among the nodes or the screens that there are at the time.
#[derive(Clone, Debug)]
enum Step {
    Down(&'static str),
    Up(&'static str),
    Tap(&'static str),
    Wait(Millis),
    Stall(Millis),
    /// Columns and rows.
    Room(usize, usize),
    Click(usize),
    Focus(usize),
    Hover(usize),
    /// Clicks whichever of these ids are drawn, to get deep into the shell.
    Follow(&'static str),
    Point(usize, Phase),
    Cut(usize),
    Send(Input),
}

fn screens() -> Vec<Screen> {
    let placed =
        (0..20).map(|n| item(&format!("P{n}")).at(Rect::around(n as f32 % 5.0, n as f32, 1.0)));
    let group = Item::group("few", "Few", (40..55).map(|n| item(&n.to_string())));
    let commands = (0..14).map(|n| Command::new(format!("do {n}"), "Do"));
    vec![
        fruit().item(item("Burn").confirm("Sure?")).item(item("Vault").locked("Shut")),
        numbers(30).item(group),
        numbers(5),
        numbers(45).grid(5, 4).start_at("33").command(Command::back()),
        puzzle().ranked().items(placed.clone()),
        commands.fold(numbers(14).items(placed), Screen::command),
        fruit().title_screen(),
        dialogue().dialog(),
        Screen::new("empty", "Empty").transition(),
        fruit().aim(Aim::new("aim", -3.0, 3.0).target(3.0, item("Edge")).mark(-3.0, item("Rim"))),
        Screen::new("wide", "Wide").aim(Aim::new("aim", 0.0, 360.0)).command(Command::back()),
        Screen::new("power", "Power").charge(Charge::new("power").target(0.0, item("None"))),
        Screen::new("road", "Road").tick(400).steering(Steering::new(0, 1)),
        Screen::new("road", "Road").tick(400).steering(Steering::new(1, 3).fork(
            "f",
            "",
            [item("In")],
        )),
        Screen::new("start", "Start").press_start("to:0"),
        Screen::new("watch", "Watch").heads_up().cue("to:0", "Look"),
        fruit().tally(Tally::new("Sum").row("A", u32::MAX).row("B", 1)),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let phase = || select(vec![Phase::Down, Phase::Up, Phase::Cancel]);
    let notices = vec![
        Input::Blur,
        Input::KeysLost,
        Input::Visible(false),
        Input::Visible(true),
        Input::GamepadGone(0),
        Input::Focus(None),
        Input::Activate("gone".into()),
        Input::Hover(None),
        Input::Typed("Zoë\n".into()),
        Input::Backup(BACKUP.into()),
        Input::SaveFailed,
        Input::Stored { key: "players".into(), text: Some(r#"{"names": {"2": 7}}"#.into()) },
        Input::Stored { key: "profile".into(), text: Some(r#"{"scheme": "two-switch"}"#.into()) },
    ];
    let tilt = select(vec![0.0, 0.6, -1.0, f32::NAN, f32::INFINITY]);
    prop_oneof![
        3 => select(&KEYS[..]).prop_map(Step::Down),
        3 => select(&KEYS[..]).prop_map(Step::Up),
        6 => select(&KEYS[..]).prop_map(Step::Tap),
        3 => select(vec![1, 29, 250, 900, 3100, 16_000]).prop_map(Step::Wait),
        1 => (0..40_000_u64).prop_map(Step::Stall),
        4 => (0..60_usize).prop_map(Step::Click),
        1 => (0..5_usize, 0..5_usize).prop_map(|(columns, rows)| Step::Room(columns, rows)),
        1 => (0..60_usize).prop_map(Step::Focus),
        1 => (0..60_usize).prop_map(Step::Hover),
        1 => select(&PATHS[..]).prop_map(Step::Follow),
        2 => (select(vec![Device::Touch, Device::Pointer]), 0..3_u8, any::<bool>(), phase()).prop_map(
            |(device, button, on_a_button, phase)| Step::Send(Input::Contact { device, button, on_a_button, phase })
        ),
        2 => (0..3_usize, phase()).prop_map(|(node, phase)| Step::Point(node, phase)),
        2 => (0..screens().len()).prop_map(Step::Cut),
        2 => prop_oneof![
            select(notices),
            (0..2_i32, select(&Button::ALL[..]), phase()).prop_map(|(id, on, phase)| finger(id, on, phase)),
            (0..17_usize, tilt).prop_map(|(button, tilt)| gamepad(0, &[button], [tilt, 0.0])),
            (0..12_u32).prop_map(Input::SpeechBlocked),
        ].prop_map(Step::Send),
    ]
}

/// `None` for a player who has never been here.
fn profile() -> impl Strategy<Value = Option<String>> {
    let scheme = select(vec!["direct", "one-switch", "two-switch", "step-and-wait", "inverse"]);
    let fields = select(vec![
        r#""speech": "voice""#,
        r#""dwell": 500, "bindings": [["Touch", "select"], ["Mouse2", "step"]]"#,
        r#""speech": "reader", "scan": 300, "late-press": 1000"#,
        r#""act-on-press": true, "min-press": 100, "lockout": 0"#,
        r#""act-on-press": true, "min-press": 1400, "reverse-hold": 1000, "pause-hold": 3000"#,
        r#""rest-after": 1, "wait-for-speech": true, "pause-every-cycle": true, "blank-step": false"#,
    ]);
    let forms =
        select(vec!["", r#", "aiming": "moving", "charging": "moving", "steering": "moving""#]);
    let stored = (scheme, fields, forms).prop_map(|(scheme, fields, forms)| {
        format!(r#"{{"scheme": "{scheme}", {fields}{forms}}}"#)
    });
    prop::option::weighted(0.8, stored)
}

fn start(screens: Vec<Screen>, profile: Option<String>) -> Sim {
    let mut screens = screens.into_iter();
    let first = Stage::new(screens.next().unwrap())
        .answering("apple", Reply::new().ask_for_text("name", "Name", "", 3));
    let storage = profile.map(|text| ("profile".into(), text)).into_iter().collect();
    Sim::visit(screens.fold(first, Stage::then), "", storage)
}

fn take(sim: &mut Sim, step: Step) {
    let id = |sim: &Sim, pick: usize| {
        let nodes = sim.nodes();
        nodes.get(pick % nodes.len().max(1)).map(|node| node.id.clone()).unwrap_or_default()
    };
    match step {
        Step::Down(key) => _ = sim.down(key),
        Step::Up(key) => sim.up(key),
        Step::Tap(key) => _ = sim.tap(key),
        Step::Wait(millis) => sim.wait(millis),
        Step::Stall(millis) => sim.stall(millis),
        Step::Room(columns, rows) => {
            let (screen, has_more_text) = (sim.screen().into(), rows == 1);
            sim.input(Input::Room(Room { screen, columns, rows, has_more_text }));
        }
        Step::Click(pick) => sim.click(&id(sim, pick)),
        Step::Focus(pick) => _ = sim.input(Input::Focus(Some(id(sim, pick)))),
        Step::Hover(pick) => _ = sim.input(Input::Hover(Some(id(sim, pick)))),
        Step::Follow(ids) => ids.split(' ').for_each(|id| sim.click(id)),
        Step::Point(pick, phase) => _ = sim.input(pointer(Some(&id(sim, pick)), phase)),
        Step::Cut(screen) => sim.cut_to(screen % sim.game().screen_count()),
        Step::Send(input) => _ = sim.input(input),
    }
}

/// How many steps the main test takes; `CURBCUT_STEPS` may ask for more, from `CURBCUT_SEED` on.
const STEPS: u64 = 1_000_000;

fn config(cases: u32, seed: u64) -> Config {
    let rng_seed = RngSeed::Fixed(seed);
    Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    }
}

/// Takes the step, and checks the view, the highlight and the deadline.
fn take_soundly(sim: &mut Sim, step: Step) {
    take(sim, step);
    let nodes = sim.nodes();
    let ids: BTreeSet<&str> = nodes.iter().map(|node| node.id.as_str()).collect();
    let drawn = || nodes.iter().map(|node| &node.id).collect::<Vec<_>>();
    assert!(ids.len() == nodes.len(), "an id is drawn twice: {:?}", drawn());
    assert!(sim.highlight().is_none_or(|id| ids.contains(id)), "{:?}", sim.highlight());

    sim.take_effects();
    sim.take_transcript();
    // Not every time, since an input must also meet a tick that is overdue.
    if sim.now().is_multiple_of(2) {
        sim.input(Input::Tick);
        let highlights = sim.take_effects().into_iter();
        assert!(highlights.filter(|it| matches!(it, Effect::Highlight(_))).count() <= 1);
        // What one tick ends may leave another thing due, but a host must never be left spinning.
        let is_due = |sim: &Sim| sim.deadline().is_some_and(|deadline| deadline <= sim.now());
        for _ in 0..2 {
            if is_due(sim) {
                sim.input(Input::Tick);
            }
        }
        assert!(!is_due(sim), "a deadline stays in the past");
    }
}

/// Lets go of all that a step can hold down, by ordinary releases.
fn let_go(sim: &mut Sim) {
    sim.input(Input::Visible(true));
    KEYS.into_iter().for_each(|key| sim.up(key));
    sim.input(gamepad(0, &[], [0.0, 0.0]));
    sim.input(pointer(None, Phase::Up));
    for (id, device) in [(0, Device::Touch), (1, Device::Pointer)] {
        sim.input(finger(id, Button::A, Phase::Up));
        for button in 0..3 {
            sim.input(Input::Contact { device, button, on_a_button: false, phase: Phase::Up });
        }
    }
    // Long enough for any trial to run out.
    sim.wait(130_000);
}

fn assert_nothing_is_stuck(sim: &mut Sim) {
    let choices = |sim: &Sim| sim.game().chosen.iter().filter(|id| !id.is_empty()).count();
    let before = choices(sim);
    sim.take_effects();
    sim.wait(20_000);
    let is_held = |it: &Effect| matches!(it, Effect::Hold(Some(_)) | Effect::Pulse(_));
    assert!(!sim.take_effects().iter().any(is_held), "something is still selecting");
    // A fork that nobody answers is chosen for them.
    assert!(choices(sim) == before || sim.screen() == "road", "{}", sim.chosen());
}

#[test]
fn any_input_on_any_screen_leaves_one_highlight_no_stuck_key_and_a_way_out() {
    let asked = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let (goal, first_seed) = (asked("CURBCUT_STEPS", STEPS), asked("CURBCUT_SEED", 1));
    let made_up = prop::collection::vec(arbitrary_screens::screen(), arbitrary_screens::COUNT);
    let games = prop_oneof![1 => Just(screens()), 2 => made_up];
    let cases = (games, profile(), prop::collection::vec(step(), 0..1000));
    let taken = Cell::new(0);
    for seed in (first_seed..).take_while(|_| taken.get() < goal) {
        let outcome =
            TestRunner::new(config(200, seed)).run(&cases, |(screens, profile, steps)| {
                taken.set(taken.get() + steps.len() as u64);
                let mut sim = start(screens, profile);
                let bindings = |sim: &Sim| sim.profile().to_record().list(&["bindings"]).to_vec();
                let first_bindings = bindings(&sim);
                steps.into_iter().for_each(|step| take_soundly(&mut sim, step));
                let_go(&mut sim);
                assert_nothing_is_stuck(&mut sim);
                // The simulated players know only Enter and Space.
                let is_rebound = bindings(&sim) != first_bindings;
                assert!(
                    is_rebound || way_out::is_found_by_its_player(sim.clone()),
                    "on {}",
                    sim.screen()
                );
                Ok(())
            });
        if let Err(TestError::Fail(cause, (screens, profile, steps))) = &outcome {
            let mut sim = start(screens.clone(), profile.clone());
            steps.iter().for_each(|step| take(&mut sim, step.clone()));
            let (told, screen) = (sim.take_transcript(), curbcut::Game::screen(sim.game()));
            panic!("seed {seed}: {cause}\n{profile:?} {steps:?}\n{told}\n{screen:?}");
        }
        assert!(outcome.is_ok());
        println!("{} steps, up to the seed {seed}", taken.get());
    }
}

proptest! {
    #![proptest_config(config(1500, 1))]

    #[test]
    fn a_cancelled_press_never_selects(
        scheme in select(vec!["one-switch", "two-switch"]),
        steps in prop::collection::vec(step(), 0..30),
        held in 0..4900_u64,
        cancel in select(vec![Input::Blur, Input::KeysLost, Input::Visible(false)]),
    ) {
        let mut sim = start(screens(), Some(format!(r#"{{"scheme": "{scheme}"}}"#)));
        steps.into_iter().for_each(|step| take(&mut sim, step));
        sim.input(Input::Blur);
        sim.wait(3000);
        prop_assume!(sim.profile().scheme != curbcut::profile::Scheme::Direct && !sim.setting::<bool>("act-on-press"));
        sim.take_effects();
        let chosen = sim.chosen();

        sim.down("Enter");
        sim.wait(held);
        sim.input(cancel);
        sim.up("Enter");
        sim.wait(1000);
        // A tick has no id.
        prop_assert_eq!(sim.chosen().trim_end().to_owned(), chosen.trim_end());
        prop_assert!(!sim.take_effects().iter().any(|effect| matches!(effect, Effect::Pulse(_))));
    }
}

//! A game of another make, in a hub's frame.

use crate::support::{gamepad, pointer};
use curbcut::host::{Effect, FromGuest, Input, Phase};
use curbcut::profile::{Scheme, Switch};
use curbcut::testing::Player;
use curbcut::{Action, Device, Game, Item, Prosody, Reply, Screen};

#[derive(Clone)]
struct Lobby {
    is_playing: bool,
}

impl Game for Lobby {
    fn screen(&self) -> Screen {
        match self.is_playing {
            true => Screen::new("frame", "Darts").guest("darts", "darts/index.html"),
            false => Screen::new("list", "Games").item(Item::new("game:darts", "Darts")),
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        self.is_playing = action != Action::Exit;
        Reply::new()
    }
}

type Sim = curbcut::testing::Sim<Lobby>;

const ONE_SWITCH: &str = r#""scheme": "one-switch""#;
const DIRECT: &str = r#""scheme": "direct""#;
const ENTER: [(Switch, bool); 2] = [(Switch::Select, true), (Switch::Select, false)];
const SPACE: [(Switch, bool); 2] = [(Switch::Step, true), (Switch::Step, false)];

fn loading(fields: &str) -> Sim {
    let profile = vec![("profile".into(), format!("{{{fields}}}"))];
    Sim::with_storage(Lobby { is_playing: true }, "", profile)
}

fn playing(fields: &str) -> Sim {
    let mut sim = loading(fields);
    sim.input(Input::Guest(FromGuest::Loaded));
    sim.wait(5000);
    sim.take_transcript();
    sim
}

fn passed(sim: &mut Sim) -> Vec<(Switch, bool)> {
    let pass = |effect| match effect {
        Effect::Pass { switch, is_down } => Some((switch, is_down)),
        _ => None,
    };
    sim.take_effects().into_iter().filter_map(pass).collect()
}

fn speak(sim: &mut Sim, text: &str) {
    sim.input(Input::Guest(FromGuest::Speak(text.into(), Prosody::default())));
}

fn wish(sim: &mut Sim, settings: &str) {
    sim.input(Input::Guest(FromGuest::Change(settings.parse().unwrap())));
}

fn is_covered(sim: &Sim) -> bool {
    sim.guest().unwrap().is_covered
}

fn lines(sim: &mut Sim) -> Vec<String> {
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    sim.take_transcript().lines().map(squeezed).collect()
}

#[test]
fn a_bouncing_hold_is_one_long_key_and_never_pauses() {
    let mut sim = playing(ONE_SWITCH);
    for length in [10, 10, 20_000] {
        sim.down("Enter");
        sim.wait(length);
        sim.up("Enter");
        sim.wait(10);
    }
    sim.wait(100);
    sim.tap("Enter");
    let keys: Vec<_> = lines(&mut sim).into_iter().filter(|it| it.contains("guest:")).collect();
    assert_eq!(keys, ["5.000 down Enter guest: Select down", "25.070 up Enter guest: Select up"]);
    assert!(!is_covered(&sim));
}

#[test]
fn any_learned_switch_is_passed_on() {
    let bindings = r#"[["KeyQ", "step"], ["Button3", "select"], ["Touch", "select"]]"#;
    let mut sim = playing(&format!(r#""scheme": "two-switch", "bindings": {bindings}"#));
    sim.tap("KeyQ");
    assert_eq!(passed(&mut sim), SPACE);
    sim.tap_gamepad(3);
    assert_eq!(passed(&mut sim), ENTER);
    for phase in [Phase::Down, Phase::Up] {
        sim.input(Input::Contact { device: Device::Touch, button: 0, on_a_button: false, phase });
        sim.wait(100);
    }
    assert_eq!(passed(&mut sim), ENTER);
    assert!(sim.guest().unwrap().is_shielded);
}

#[test]
fn a_press_goes_down_only_once_it_has_lasted_the_minimum() {
    let mut sim = playing(r#""scheme": "one-switch", "min-press": 500"#);
    sim.tap("Enter");
    assert_eq!(passed(&mut sim), []);
    sim.down("Enter");
    sim.wait(499);
    assert_eq!(passed(&mut sim), []);
    sim.wait(1);
    assert_eq!(passed(&mut sim), ENTER[..1]);
}

#[test]
fn a_lost_window_leaves_no_key_down() {
    let mut sim = playing(ONE_SWITCH);
    sim.down("Enter");
    sim.input(Input::Blur);
    assert_eq!(passed(&mut sim), ENTER);
}

#[test]
fn thirty_seconds_without_a_press_offer_the_way_out_however_much_the_game_talks() {
    let mut sim = playing(ONE_SWITCH);
    sim.tap("Enter");
    for _ in 0..29 {
        speak(&mut sim, "Throw");
        sim.wait(1000);
    }
    assert!(!is_covered(&sim));
    sim.take_transcript();
    for _ in 0..8 {
        sim.wait(1000);
        speak(&mut sim, "Throw");
    }
    let said = |line: &String| Some(line.split_once("voice: ")?.1.to_owned());
    let said: Vec<_> = lines(&mut sim).iter().filter_map(said).collect();
    assert_eq!(said, ["Waiting", "Keep playing", "Exit Game"]);
}

#[test]
fn every_switch_player_can_keep_playing_and_then_leave() {
    for player in [Player::OneSwitch, Player::TwoSwitch] {
        let mut sim = Sim::open(Lobby { is_playing: true }, player.link());
        sim.wait(30_000);
        player.choose(&mut sim, "continue").unwrap();
        assert_eq!(passed(&mut sim), []);
        sim.wait(29_000);
        assert!(!is_covered(&sim));
        sim.wait(1000);
        player.choose(&mut sim, "exit").unwrap();
        assert_eq!(sim.guest(), None);
    }
}

#[test]
fn a_direct_player_has_keys_a_gamepad_and_buttons_and_is_never_interrupted() {
    let mut sim = playing(DIRECT);
    sim.wait(60_000);
    sim.tap("Space");
    sim.tap("Enter");
    sim.tap_gamepad(15);
    sim.tap_gamepad(0);
    for id in ["curbcut:guest.step", "curbcut:guest.select"] {
        sim.input(Input::Activate(id.into()));
        sim.wait(300);
    }
    assert_eq!(passed(&mut sim), [SPACE, ENTER].repeat(3).concat());
    assert!(!sim.tap("ArrowLeft"), "an arrow is left to the game");

    sim.input(pointer(Some("curbcut:guest.select"), Phase::Down));
    sim.wait(3000);
    assert_eq!(passed(&mut sim), ENTER[..1]);
    sim.input(pointer(Some("curbcut:guest.select"), Phase::Up));
    sim.wait(1000);
    assert_eq!(passed(&mut sim), ENTER[1..]);
}

#[test]
fn a_direct_player_leaves_through_pause() {
    let ways: [&dyn Fn(&mut Sim); 3] = [
        &|sim| _ = sim.tap("Escape"),
        &|sim| {
            for down in [&[][..], &[9], &[]] {
                sim.input(gamepad(0, down, [0.0; 2]));
            }
        },
        &|sim| {
            sim.input(Input::Focus(Some("pause".into())));
            sim.tap("Enter");
        },
    ];
    for pause in ways {
        let mut sim = playing(DIRECT);
        pause(&mut sim);
        Player::Keyboard.choose(&mut sim, "exit").unwrap();
        assert_eq!((sim.guest(), passed(&mut sim)), (None, vec![]));
    }
}

#[test]
fn a_game_that_fails_or_goes_out_of_reach_is_closed_aloud() {
    let mut sim = loading(ONE_SWITCH);
    sim.input(Input::Guest(FromGuest::Failed));
    assert_eq!((sim.guest(), sim.caption()), (None, "Darts could not be loaded."));
    sim.wait(3000);
    assert!(sim.take_transcript().contains("voice: Darts could not be loaded."));

    for (fields, stays) in [(ONE_SWITCH, false), (DIRECT, true)] {
        let mut sim = playing(fields);
        sim.input(Input::Guest(FromGuest::Unreachable));
        assert_eq!(sim.guest().is_some(), stays);
    }
}

#[test]
fn a_change_that_could_strand_is_a_trial_and_any_other_is_saved() {
    let mut sim = playing(ONE_SWITCH);
    wish(&mut sim, r#"{"scanSpeedIndex": 3}"#);
    assert!(!is_covered(&sim));
    assert!(sim.storage().iter().any(|(key, text)| key == "profile" && text.contains("4000")));

    wish(&mut sim, r#"{"autoScan": false}"#);
    assert!(is_covered(&sim) && sim.profile().scheme == Scheme::TwoSwitch);
    while sim.profile().scheme == Scheme::TwoSwitch {
        assert!(sim.advance());
    }
    assert!(!is_covered(&sim));
    sim.tap("Enter");
    assert_eq!(passed(&mut sim), ENTER);
}

#[test]
fn a_game_changes_nothing_as_it_starts_or_past_a_lock_or_by_handing_the_settings_back() {
    let locked = playing(r#""scheme": "one-switch", "settings-locked": true"#);
    for mut sim in [loading(ONE_SWITCH), locked] {
        wish(&mut sim, r#"{"scanSpeedIndex": 3}"#);
        assert_eq!(sim.profile().scan, 2000);
    }

    let mut sim = playing(r#""scheme": "inverse", "scan": 8000, "voice": "Absent", "rate": 125"#);
    let (before, settings) = (sim.profile().clone(), sim.guest().unwrap().settings);
    assert_eq!(settings.number(&["scan", "scanInterval"]), Some(8000));
    for part in ["scan", "voice"] {
        wish(&mut sim, &settings.get(&[part]).unwrap().to_string());
    }
    wish(&mut sim, r#"{"autoScan": "no", "scanSpeedIndex": 4, "rate": -1, "voiceName": "X"}"#);
    assert_eq!(*sim.profile(), before);
}

#[test]
fn its_words_interrupt_each_other_and_go_by_the_players_route() {
    for (fields, route) in [(ONE_SWITCH, "voice"), (DIRECT, "reader")] {
        let mut sim = playing(fields);
        speak(&mut sim, "One. Two.");
        speak(&mut sim, "Three");
        sim.wait(3000);
        let transcript = sim.take_transcript();
        assert!(transcript.contains(&format!("{route}: Three")), "{transcript}");
        assert!(!transcript.contains("voice: Two"), "{transcript}");
    }
}

#[test]
fn a_slow_load_is_told_and_a_stalled_one_offers_the_way_out_whatever_is_pressed() {
    for fields in [ONE_SWITCH, DIRECT] {
        let mut sim = loading(fields);
        sim.wait(3100);
        assert_eq!(sim.caption(), "Darts is still loading.");
        while !is_covered(&sim) {
            assert!(sim.now() < 21_000);
            sim.tap("Enter");
        }
        sim.wait(3000);
        assert!(sim.take_transcript().contains("Darts is taking a long time to load."));
        sim.click("exit");
        assert_eq!(sim.guest(), None);
    }
}

#[test]
fn a_guest_that_speaks_is_playable_though_it_has_not_finished_loading() {
    let mut sim = loading(DIRECT);
    speak(&mut sim, "Ready");
    sim.wait(60_000);
    assert_eq!((is_covered(&sim), sim.caption()), (false, "Ready"));
}

//! The Settings menu.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Input;
use curbcut::profile::{Route, Scheme};

fn in_settings(link: &str) -> Sim {
    let mut sim = open(puzzle(), link);
    sim.clicks("settings");
    sim.start_afresh();
    sim
}

#[test]
fn settings_has_the_same_order_in_every_game_with_the_games_options_third() {
    assert_eq!(
        in_settings(ONE_SWITCH).menu(),
        "Text to Speech, On | Voice, Default | Hints, On | Auto Scan, On — One Switch \
         | Scan Speed, 2 seconds | Sound Effects, On | More | Reset Progress | Back"
    );
    assert!(in_settings(TWO_SWITCHES).menu().contains("Auto Scan, Off — Two Switches"));
    let direct = in_settings(DIRECT).menu();
    assert!(direct.contains("Text to Speech, Off") && direct.contains("Auto Scan, No Switches"));
}

#[test]
fn a_switch_opens_settings_from_the_title_screen() {
    let mut sim = open(fruit().title_screen(), TWO_SWITCHES);
    assert_eq!(sim.steps(7), "Apple | Pear | Plum | Help | Settings | Exit Game | -");
}

#[test]
fn text_to_speech_goes_between_the_voice_and_the_reader() {
    let mut sim = in_settings(DIRECT);
    sim.clicks("curbcut:text-to-speech");
    assert_eq!(sim.heard(), "Text to Speech, On. | The game speaks.");
    assert_eq!(sim.profile().route(), Route::Voice);
    sim.clicks("curbcut:text-to-speech");
    assert_eq!(sim.heard(), "Text to Speech, Off. Only a screen reader speaks.");
    assert_eq!(sim.profile().route(), Route::Reader);
}

#[test]
fn a_change_is_spoken_with_its_meaning_and_applies_at_once() {
    let mut sim = in_settings(DIRECT);
    sim.clicks("curbcut:setting.scheme");
    assert_eq!(sim.heard(), "Auto Scan, On — One Switch. | The highlight moves by itself.");
    sim.wait(2000);
    assert_eq!(sim.highlight(), Some("curbcut:setting.scan"));
}

#[test]
fn scan_speed_offers_one_to_four_seconds_and_more_goes_from_a_third_to_twenty() {
    let mut sim = in_settings(ONE_SWITCH);
    sim.clicks("curbcut:setting.scan");
    assert_eq!(sim.menu(), "1 second | 2 seconds, Current | 3 seconds | 4 seconds | More | Back");
    sim.clicks("curbcut:more");
    let menu = sim.menu();
    assert!(menu.starts_with("5 seconds |") && menu.ends_with("| 0.3 seconds | Back"), "{menu}");
    sim.clicks("curbcut:value.20000");
    assert_eq!((sim.screen(), sim.profile().scan), ("settings", 20_000));
}

#[test]
fn a_value_picked_from_a_list_is_heard_once() {
    // A screen reader says the setting's new name by itself, as the focus comes back to it.
    for (link, heard) in [(VOICED, "Scan Speed, 4 seconds"), (DIRECT, "")] {
        let mut sim = in_settings(link);
        sim.clicks("curbcut:setting.scan");
        sim.start_afresh();
        sim.clicks("curbcut:value.4000");
        assert_eq!(sim.heard(), heard);
        assert_eq!(sim.caption(), "Scan Speed, 4 seconds");
        assert_eq!(sim.highlight(), Some("curbcut:setting.scan"));
    }
}

#[test]
fn sound_effects_can_be_turned_off() {
    let mut sim = in_settings(VOICED);
    sim.clicks("curbcut:setting.sound");
    sim.tap("ArrowDown");
    assert_eq!(sim.clone().cues(), []);
    assert_eq!(sim.heard(), "Sound Effects, Off | More");
}

#[test]
fn a_games_option_reaches_the_game_and_leaves_settings_open() {
    let option = |on| fruit().option(curbcut::Item::new("to:1", "Hints").toggle(on));
    let mut sim = open(Stage::new(option(true)).then(option(false)), DIRECT);
    sim.clicks("settings to:1");
    assert_eq!((sim.screen(), sim.caption()), ("settings", "Hints, Off"));
}

#[test]
fn a_change_in_another_tab_applies_here_and_is_not_saved_again() {
    let (mut here, mut there) = (open(fruit(), DIRECT), in_settings(DIRECT));
    there.clicks("curbcut:setting.scheme");
    here.input(Input::Stored {
        key: "profile".into(),
        text: Some(there.stored("profile").unwrap()),
    });
    assert_eq!((here.profile().scheme, here.stored("profile")), (Scheme::OneSwitch, None));
    here.wait(3000);
    assert_eq!(here.highlight(), Some("pear"));
}

#[test]
fn muted_speech_reads_as_off_and_turning_it_on_is_heard() {
    let mut sim = open_stored(fruit(), "", r#"{"speech": "voice", "muted": true}"#);
    sim.clicks("settings");
    assert!(sim.menu().starts_with("Text to Speech, Off"));
    sim.clicks("curbcut:text-to-speech");
    assert!(sim.heard().contains("The game speaks"));
    assert!(!sim.setting::<bool>("muted"));
}

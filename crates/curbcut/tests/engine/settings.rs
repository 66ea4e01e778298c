//! The Settings menu.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::{Profile, Route, Scheme};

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
         | Scan Speed, 2 seconds | Sound Effects, On | More | Language, English | Reset Progress | Back"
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
fn scan_speed_offers_one_to_five_seconds_and_more_goes_from_a_third_to_twenty() {
    let mut sim = in_settings(ONE_SWITCH);
    sim.clicks("curbcut:setting.scan");
    assert_eq!(
        sim.menu(),
        "1 second | 2 seconds, Current | 3 seconds | 4 seconds | 5 seconds | More | Back"
    );
    sim.clicks("curbcut:more");
    let menu = sim.menu();
    assert!(menu.starts_with("6 seconds |") && menu.ends_with("| 0.3 seconds | Back"), "{menu}");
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
    assert!(sim.heard().starts_with("Sound Effects, Off."));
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

#[test]
fn every_entry_under_settings_has_an_icon_and_one_short_sentence() {
    let aim = curbcut::Screen::new("s", "S").aim(curbcut::mechanics::Aim::new("a", 0.0, 9.0));
    let mut sim = one_switch_with(aim, r#""aiming": "list""#);
    sim.clicks("settings");
    let (mut pages, mut seen) = (vec![sim], Vec::new());
    while let Some(page) = pages.pop() {
        let entries = flatten(&page.view().panel.as_ref().unwrap().nodes);
        for node in entries.into_iter().filter(|node| node.id.starts_with("curbcut:")) {
            let (id, sentence) = (node.id.as_str(), node.description.as_str());
            assert!(node.icon.is_some() && sentence.ends_with('.'), "{id}: {sentence}");
            assert!(sentence.len() < 90 && !sentence.contains(". "), "{id}: {sentence}");
            let mut opened = page.clone();
            opened.clicks(id);
            if id == "curbcut:more" || id.starts_with("curbcut:section.") {
                pages.push(opened);
            } else if opened.screen().starts_with("setting.") {
                assert_eq!(opened.view().panel.as_ref().unwrap().text, sentence);
                assert!(opened.heard().contains(sentence), "{id}");
            }
            seen.push(id.to_owned());
        }
    }
    // Whatever is stored is a setting, so a new one cannot be left out.
    let elsewhere = "version bindings hidden muted settings-locked charging steering driving-speed";
    for (key, _) in Profile::default().to_record().fields() {
        let is_listed = seen.contains(&format!("curbcut:setting.{key}"));
        assert!(is_listed || elsewhere.split(' ').any(|it| it == key), "{key}");
    }
    for key in ["charging", "steering", "driving-speed"] {
        assert!(curbcut::Catalogue::ENGLISH.contains(&format!("setting-{key}-about = ")));
    }
}

#[test]
fn a_toggles_sentence_is_heard_on_asking_and_with_a_change_but_not_in_passing() {
    let sentence = "When on, short sounds mark each move, which helps a player who goes by ear.";
    let mut sim = in_settings(TWO_SWITCHES);
    sim.steps(5);
    sim.start_afresh();
    sim.tap("Space");
    assert_eq!(sim.heard(), "Sound Effects, On");
    sim.tap("?");
    assert!(sim.heard().ends_with(sentence));
    sim.tap("Enter");
    assert_eq!(sim.heard(), format!("Sound Effects, Off. | {sentence}"));
}

#[test]
fn a_games_toggle_is_changed_with_its_sentence() {
    let hints = |on| curbcut::Item::new("to:1", "Hints").toggle(on).description("They help.");
    let stage = Stage::new(fruit().option(hints(true))).then(fruit().option(hints(false)));
    let mut sim = open(stage, DIRECT);
    sim.clicks("settings to:1");
    assert_eq!(sim.caption(), "Hints, Off. They help.");
}

#[test]
fn a_change_to_the_voice_says_a_sample_in_it_unless_all_is_to_be_quiet() {
    let sample = |profile: &str, setting: &str| {
        let mut sim = open_stored(fruit(), "", profile);
        sim.clicks(&format!(
            "settings curbcut:more curbcut:section.voice curbcut:setting.{setting}"
        ));
        sim.start_afresh();
        sim.clicks(if setting == "volume" { "curbcut:value.60" } else { "curbcut:value.75" });
        sim.wait(9000);
        sim.take_effects().into_iter().find_map(|effect| match effect {
            Effect::Speak(it) if it.text == "This is how I sound." => {
                Some([it.rate, it.pitch, it.volume])
            }
            _ => None,
        })
    };
    assert_eq!(sample(r#"{"speech": "voice"}"#, "rate"), Some([75, 100, 100]));
    assert_eq!(sample(r#"{"speech": "reader"}"#, "pitch"), Some([100, 75, 100]));
    assert_eq!(sample("{}", "volume"), Some([100, 100, 60]));
    assert_eq!(sample(r#"{"speech": "off"}"#, "rate"), None);
    assert_eq!(sample(r#"{"muted": true}"#, "rate"), None);
}

//! Which voice speaks, and how the player chooses another.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input, Voice};
use curbcut::testing::Player;

pub const ONLINE: (&str, &str, bool) = ("Cloud", "en-US", false);

/// Each is a name, a language and whether it is on the device.
pub fn voices(all: &[(&str, &str, bool)]) -> Vec<Voice> {
    let voice = |&(name, language, local): &(&str, &str, bool)| Voice {
        name: name.into(),
        language: language.into(),
        local,
        default: false,
    };
    all.iter().map(voice).collect()
}

/// The first is the system's default.
fn offer(sim: &mut Sim, all: &[(&str, &str, bool)]) {
    let mut all = voices(all);
    all[0].default = true;
    sim.take_effects();
    sim.input(Input::Voices(all));
}

fn voices_used(sim: &mut Sim) -> Vec<String> {
    let voice = |effect| if let Effect::Speak(it) = effect { Some(it.voice) } else { None };
    let used = sim.take_effects().into_iter().filter_map(voice);
    let mut used: Vec<_> = used.map(|name| name.unwrap_or("any".into())).collect();
    used.dedup();
    used
}

const TO_ALL_VOICES: &str = "settings curbcut:more curbcut:section.voice curbcut:voices";

/// A system with 13,362 voices, of which one in a hundred speaks English.
fn thousands() -> Input {
    let voice = |number: usize| {
        let language = if number % 100 == 7 { "en-GB" } else { "af" };
        let name = format!("{language}/{number}");
        Voice { name, language: language.into(), local: true, default: number == 0 }
    };
    Input::Voices((0..13_362).map(voice).collect())
}

#[test]
fn voice_cycles_through_a_short_list_in_the_pages_language() {
    let mut sim = open(fruit(), VOICED);
    sim.input(thousands());
    sim.clicks("settings");
    let mut names = Vec::new();
    for _ in 0..7 {
        sim.clicks("curbcut:voice");
        names.extend(voices_used(&mut sim).pop());
    }
    assert_eq!(names, [107, 207, 307, 407, 507, 7, 107].map(|number| format!("en-GB/{number}")));
}

#[test]
fn one_switch_reaches_the_last_voice_of_the_language() {
    let mut sim = open(fruit(), ONE_SWITCH);
    sim.input(thousands());
    sim.scans_to("pause");
    sim.scans_to(TO_ALL_VOICES);
    assert_eq!(sim.view().panel.clone().unwrap().size, 134);
    Player::OneSwitch.choose(&mut sim, "curbcut:voice.en-GB/13307").unwrap();
    assert_eq!(voices_used(&mut sim).last().unwrap(), "en-GB/13307");
    assert!(sim.stored("profile").unwrap().contains("en-GB/13307"));
}

#[test]
fn the_systems_own_voice_is_first_then_those_of_the_region_and_novelties_are_last() {
    let all = [
        ("Albert", "en-US", true),
        ("Eddy (English (UK))", "en-GB", true),
        ONLINE,
        ("Karen", "en-AU", true),
        ("Daniel", "en_GB", true),
        ("Moira", "en-IE", true),
    ];
    let rest = "Cloud, online | Eddy (English (UK)) | Albert | Back";
    // Safari marks every voice as the default.
    for (defaults, first) in
        [(5..6, "Moira, Current | Daniel | Karen"), (0..6, "Daniel, Current | Karen | Moira")]
    {
        for knows_region_first in [true, false] {
            let mut all = voices(&all);
            all[defaults.clone()].iter_mut().for_each(|voice| voice.default = true);
            let mut inputs = [Input::Voices(all), surroundings(|it| it.locale = "en-GB".into())];
            inputs.rotate_left(knows_region_first.into());
            let mut sim = open(fruit(), VOICED);
            inputs.into_iter().for_each(|input| _ = sim.input(input));
            sim.clicks(TO_ALL_VOICES);
            assert_eq!(sim.menu(), format!("{first} | {rest}"));
        }
    }
}

#[test]
fn a_voice_on_the_device_speaks_rather_than_an_online_one_whatever_its_language() {
    for local in [("Ann", "en-GB", true), ("Hans", "de-DE", true)] {
        let mut sim = open(fruit(), VOICED);
        offer(&mut sim, &[ONLINE, local]);
        assert_eq!(voices_used(&mut sim), [local.0], "the title starts again");
        sim.wait(20_000);
        sim.clicks("settings curbcut:voice");
        assert_eq!(voices_used(&mut sim), [local.0]);
        assert!(sim.view().panel.clone().unwrap().text.contains("sends all that it says"));

        sim.clicks("curbcut:voice.Cloud");
        assert!(sim.caption().contains("Cloud, online"), "{}", sim.caption());
        assert_eq!(voices_used(&mut sim), ["Cloud"]);
    }
}

#[test]
fn a_new_voice_says_a_sample_even_while_a_screen_reader_does_the_speaking() {
    let mut sim = open(fruit(), DIRECT);
    offer(&mut sim, &[("Ann", "en", true), ("Bob", "en", true)]);
    sim.clicks("settings curbcut:voice");
    assert!(sim.clone().heard().contains("This is how I sound."));
    assert_eq!(voices_used(&mut sim), ["Bob"]);
}

#[test]
fn going_through_the_short_list_never_meets_an_online_voice() {
    let mut sim = open(fruit(), VOICED);
    offer(&mut sim, &[ONLINE, ("Ann", "en", true), ("Bob", "en", true)]);
    sim.clicks("settings curbcut:voice curbcut:voice curbcut:voice");
    assert_eq!(voices_used(&mut sim), ["Ann", "Bob", "Ann", "Bob"]);
}

#[test]
fn with_only_online_voices_words_go_to_the_reader_until_the_player_chooses_one() {
    for online in [ONLINE, ("Wolke", "de-DE", false)] {
        let mut sim = open(fruit(), VOICED);
        offer(&mut sim, &[online]);
        assert!(sim.caption().contains("choose Voice in Settings"));
        sim.wait(5000);
        assert!(sim.heard().contains("choose Voice in Settings"));
        sim.clicks("settings curbcut:voice");
        assert_eq!(voices_used(&mut sim), [""; 0]);

        sim.clicks(&format!("curbcut:voice.{}", online.0));
        assert_eq!(voices_used(&mut sim), [online.0]);
    }
}

#[test]
fn an_online_voice_from_another_hubs_settings_waits_until_it_is_chosen_here() {
    let stored = [
        ("narbe-scan-settings", r#"{"autoScan": true}"#),
        ("narbe-voice-settings", r#"{"ttsEnabled": true, "voiceName": "Cloud"}"#),
    ];
    let mut sim = Sim::visit(fruit().into(), "", stored.map(|(a, b)| (a.into(), b.into())).into());
    for _ in 0..2 {
        offer(&mut sim, &[ONLINE, ("Ann", "en", true)]);
        assert_eq!(voices_used(&mut sim), ["Ann"]);
        sim.reload(fruit().into());
    }
    offer(&mut sim, &[ONLINE, ("Ann", "en", true)]);
    sim.clicks("settings curbcut:voice curbcut:voice.Cloud");
    sim.reload(fruit().into());
    offer(&mut sim, &[ONLINE, ("Ann", "en", true)]);
    assert_eq!(voices_used(&mut sim), ["Cloud"]);
}

//! Every command is in Actions and in Help.

use crate::support::*;
use curbcut::testing::Player;
use std::collections::BTreeSet;

/// Each command's id after `curbcut:map.`, its label, and its first key if it has one.
fn everyday_commands() -> Vec<(String, String, String)> {
    let mut commands: Vec<_> = [
        ("next-match", "Next Match", "W"),
        ("previous-match", "Previous Match", "Shift+W"),
        ("find", "Find", "/"),
        ("go-to", "Go To", "G"),
        ("locate", "Where is the keep", "H"),
        ("go-to-landmark", "Go to keep", ""),
        ("look", "Look Around", "V"),
        ("count-around", "Count Around", ""),
        ("side", "Look to One Side", "Ctrl+V"),
        ("next-region", "Next Island", "N"),
        ("previous-region", "Previous Island", "Shift+N"),
        ("bookmarks", "Bookmarks", ""),
        ("name-bookmark", "Name a Bookmark", "K"),
        ("resources", "Resources", "R"),
        ("amount", "Say an Amount", "Ctrl+R"),
        ("build", "Build", "B"),
        ("wait", "Wait", "T"),
        ("faster", "Speed Up", "+"),
        ("slower", "Slow Down", "-"),
    ]
    .map(|(id, label, key)| (id.into(), label.into(), key.into()))
    .into();
    for (way, name, key) in [
        ("up", "North", "E"),
        ("right", "East", "F"),
        ("down", "South", "D"),
        ("left", "West", "S"),
    ] {
        for (id, label, chord) in [
            ("step", "", ""),
            ("leap", "Ten ", "Shift+"),
            ("along", "Look ", "Alt+"),
            ("count", "Count ", "Ctrl+"),
        ] {
            commands.push((
                format!("{id}.{way}"),
                format!("{label}{name}"),
                format!("{chord}{key}"),
            ));
        }
    }
    for digit in 0..10 {
        for (id, label, chord) in [("bookmark", "", ""), ("set-number", "Set ", "Ctrl+")] {
            let label = format!("{label}Bookmark {digit}");
            commands.push((format!("{id}.{digit}"), label, format!("{chord}{digit}")));
        }
    }
    commands
}

fn every_page(sim: &mut Sim) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    while sim.menu().into_iter().filter(|name| names.insert(name.clone())).count() > 0 {
        sim.click("curbcut:next-page");
    }
    names
}

#[test]
fn actions_and_help_name_every_command_and_its_key() {
    for menu in ["actions", "help"] {
        let mut sim = open(VOICED);
        sim.does(&format!("p; click {menu}"));
        let names = every_page(&mut sim);
        let chop = (String::new(), "Chop".into(), "C".into());
        for (_, label, key) in everyday_commands().into_iter().chain([chop]) {
            let start = format!("{label}, {}", key.replace('/', "Slash"));
            let is_it = |name: &String| format!("{name}, ").starts_with(&start);
            assert!(names.iter().any(is_it), "{menu} lacks {start}: {names:#?}");
        }
    }
}

#[test]
fn one_switch_and_a_gamepad_do_through_actions_what_each_key_does() {
    for (player, link) in [(Player::OneSwitch, ONE_SWITCH), (Player::Gamepad, VOICED)] {
        let mut start = open(link);
        start.does("tile 6,4; Ctrl+1; tile 6,5; wait 1000");
        let mut in_actions = start.clone();
        in_actions.does("p");
        player.choose(&mut in_actions, "actions").unwrap();
        for (id, _, key) in everyday_commands().into_iter().filter(|(.., key)| !key.is_empty()) {
            let (mut by_key, mut by_menu) = (start.clone(), in_actions.clone());
            by_key.tap(&key);
            player.choose(&mut by_menu, &format!("curbcut:map.{id}")).unwrap();
            assert_ne!(by_key.caption(), start.caption(), "{key}");
            assert_eq!(by_menu.caption(), by_key.caption(), "{player:?}, {id}");
        }
    }
}

#[test]
fn the_second_half_of_each_double_press_is_a_command() {
    for (id, answer) in
        [("count-around", "5 grass, 2 trees, 1 rock"), ("go-to-landmark", "Keep, 4, 4")]
    {
        let mut sim = open(ONE_SWITCH);
        for id in ["pause", "actions", &format!("curbcut:map.{id}")] {
            Player::OneSwitch.choose(&mut sim, id).unwrap();
        }
        assert!(sim.heard().split(" | ").any(|said| said == answer), "{answer}");
        assert_eq!(sim.screen(), "play");
    }
}

#[test]
fn placement_adds_its_commands_to_actions_and_help() {
    for menu in ["actions", "help"] {
        let mut sim = open(VOICED);
        sim.does(&format!("b; click .category.2; click sawmill; p; click {menu}"));
        let names = every_page(&mut sim);
        for start in ["Place, Z", "Best Site, Y", "Next Site, Q", "Previous Site, Shift+Q", "Done"]
        {
            assert!(names.iter().any(|name| name.starts_with(start)), "{menu} lacks {start}");
        }
    }
}

#[test]
fn back_in_actions_closes_actions_and_leaves_the_mode_alone() {
    let mut sim = open(VOICED);
    sim.does("b; Enter; Enter; p; click actions; click curbcut:back");
    assert_eq!(sim.screen(), "paused");
    sim.assert_plays("Escape; f => Isles | Placing House | Grass, 5, 4. | Can go here");
}

//! One stored sample of each format version. Add to these, and never change one.

use crate::stage::fruit;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::profile::Scheme;
use curbcut::{About, Action, Game, Record, Reply, Screen};

const PROFILE: &str = include_str!("../samples/profile-1.json");

#[test]
fn a_version_1_profile_is_read_whole() {
    let mut sim = open_stored(fruit(), "", PROFILE);
    assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::OneSwitch, 3000));
    assert_eq!((sim.view().look.size, sim.view().look.full_cell), (160, false));
    sim.hold_for("1", 200);
    assert_eq!(sim.chosen(), "apple");

    // A backup is written from the settings in use, so it has only what was understood.
    let unlocked = PROFILE.replace(r#""settings-locked":true"#, r#""settings-locked":false"#);
    let mut sim = open_stored(fruit(), "", &unlocked);
    sim.input(Input::Stored { key: "profile".into(), text: None });
    sim.clicks("settings curbcut:more curbcut:backup curbcut:backup.save continue");
    let download =
        |effect| if let Effect::Download { text, .. } = effect { Some(text) } else { None };
    let backup: Record =
        sim.take_effects().into_iter().find_map(download).unwrap().parse().unwrap();
    for (name, value) in unlocked.parse::<Record>().unwrap().fields() {
        assert_eq!(backup.get(&["records", "profile", name]), Some(value), "{name}");
    }
}

#[test]
fn a_version_1_list_of_players_picks_its_current_one() {
    let players = include_str!("../samples/players-1.json");
    let storage = [("players", players), ("player2.profile", PROFILE)];
    let storage = storage.map(|(key, text)| (key.into(), text.into())).into();
    let sim = Sim::with_storage(fruit().title_screen().into(), "", storage);
    assert_eq!((sim.profile().scan, sim.view().header[0].label.as_str()), (3000, "Zoë"));
}

struct Orchard;

impl Game for Orchard {
    fn about(&self) -> About {
        About::new("orchard", "Orchard").saves()
    }

    fn screen(&self) -> Screen {
        fruit()
    }

    fn act(&mut self, _: Action) -> Reply {
        Reply::new()
    }
}

#[test]
fn a_version_1_place_restores_the_highlight() {
    let place = ("place.orchard".into(), include_str!("../samples/place-1.json").into());
    let sim = curbcut::testing::Sim::with_storage(Orchard, "", vec![place]);
    assert_eq!(sim.highlight(), Some("pear"));
}

#[test]
fn a_version_1_backup_is_restored() {
    let mut sim = open(fruit(), DIRECT);
    sim.input(Input::Backup(include_str!("../samples/backup-1.json").into()));
    sim.clicks("continue");
    assert_eq!(sim.stored("progress.other").unwrap(), r#"{"version":1,"score":7}"#);
    assert_eq!(Sim::with_storage(fruit().into(), "", sim.storage()).profile().scan, 4000);
}

//! Games that set no id keep their progress apart, by where they are.

use curbcut::host::Input;
use curbcut::testing::Sim;
use curbcut::{About, Action, Game, Item, Record, Reply, Screen};

type Stored = Vec<(String, String)>;

/// Sets no id. With a count of 0 it has nothing to save.
struct Counter(&'static str, u32);

impl Game for Counter {
    fn screen(&self) -> Screen {
        let items = ["add", "clear"].map(|id| Item::new(id, id));
        Screen::new("count", self.0).items(items)
    }

    fn act(&mut self, action: Action) -> Reply {
        self.1 = if action.id() == "add" { self.1 + 1 } else { 0 };
        Reply::new()
    }
}

/// A counter as a host runs it at this location.
struct At(&'static str, Counter);

impl Game for At {
    fn about(&self) -> About {
        self.1.about().located_at(self.0)
    }

    fn screen(&self) -> Screen {
        self.1.screen()
    }

    fn act(&mut self, action: Action) -> Reply {
        self.1.act(action)
    }

    fn save(&self) -> Option<Record> {
        let mut record = Record::new(1);
        record.set(&["count"], self.1.1);
        (self.1.1 > 0).then_some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.1.1 = saved.number(&["count"]).ok_or("no count")?;
        Ok(())
    }
}

fn open(location: &'static str, stored: Stored) -> Sim<At> {
    Sim::with_storage(At(location, Counter("Count", 0)), "scheme=direct", stored)
}

fn count(sim: &Sim<At>) -> u32 {
    sim.game().1.1
}

fn shared_save() -> Stored {
    let records = [
        ("progress.game", r#"{"version":1,"count":7}"#),
        ("progress.game.maps", r#"{"version":1,"isle":{}}"#),
        ("place.game", r#"{"version":1,"screen":"count","focus":"clear"}"#),
    ];
    records.map(|(key, text)| (key.into(), text.into())).into()
}

#[test]
fn each_location_has_its_own_progress_whatever_the_title() {
    let mut first = open("/a", Vec::new());
    first.click("add");
    assert_eq!(count(&open("/b", first.storage())), 0);
    let renamed = Sim::with_storage(At("/a", Counter("New title", 0)), "", first.storage());
    assert_eq!(count(&renamed), 1);
}

#[test]
fn an_id_that_the_author_chose_holds_everywhere() {
    assert_eq!(About::new("game", "Game").located_at("/a").save_id(), "game");
}

#[test]
fn each_game_starts_from_a_copy_of_the_save_that_they_shared() {
    let mut first = open("/a", shared_save());
    assert_eq!((count(&first), first.highlight()), (7, Some("clear")));
    assert!(first.storage().iter().any(|(key, _)| key == "progress.game(/a).maps"));
    first.click("add");
    let second = open("/b", first.storage());
    assert_eq!((count(&second), count(&open("/a", second.storage()))), (7, 8));
}

#[test]
fn the_shared_save_does_not_come_back_after_progress_is_erased() {
    let mut sim = open("/a", shared_save());
    sim.click("clear");
    assert_eq!(count(&open("/a", sim.storage())), 0);
}

#[test]
fn a_backup_gives_the_shared_save_only_if_it_has_none_of_the_games_own() {
    for (own, expected) in [("", 7), (r#","progress.game(/a)":{"version":1,"count":3}"#, 3)] {
        let records = r#""profile":{"version":1},"progress.game":{"version":1,"count":7}"#;
        let mut sim = open("/a", Vec::new());
        sim.click("add");
        sim.input(Input::Backup(format!(
            r#"{{"format":"curbcut-backup","records":{{{records}{own}}}}}"#
        )));
        sim.wait(2000);
        sim.click("continue");
        assert_eq!(count(&open("/a", sim.storage())), expected);
    }
}

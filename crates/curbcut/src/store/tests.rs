use super::{Elsewhere, Store};
use crate::context::Context;
use crate::protocol::Effect;
use crate::request::{Announcement, Request};
use crate::{About, Catalogue, Record};

fn open(stored: &[(&str, &str)]) -> Store {
    let stored = stored.iter().map(|&(key, text)| (key.into(), text.into())).collect();
    Store::open(&About::new("golf", "Golf"), stored)
}

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// Each key that has been written since the last call, with its text.
fn writes(store: &mut Store) -> Vec<String> {
    let write = |request| match request {
        Request::Host(Effect::Save { key, text }) => Some(format!("{key} {text}")),
        _ => None,
    };
    store.take_requests().into_iter().filter_map(write).collect()
}

#[test]
fn a_save_keeps_what_another_tab_has_added() {
    let mut store = open(&[("progress.golf", r#"{"version":1,"a":1}"#)]);
    store.load_progress(Record::new(1), &mut |stored| Ok(stored.clone()));
    let theirs = r#"{"version":1,"a":1,"b":2}"#;
    let context = Context::new(About::new("golf", "Golf"), Catalogue::default());
    let news = store.follow(&context, "progress.golf", Some(theirs.into()), 0);
    assert_eq!(news, Elsewhere::Progress(Some(record(theirs))));

    store.save_progress(record(r#"{"version":1,"a":5}"#));
    assert_eq!(writes(&mut store)[0], r#"progress.golf {"version":1,"a":5,"b":2}"#);
}

#[test]
fn a_damaged_record_gives_way_to_its_good_copy() {
    let mut store = open(&[("profile", "{"), ("profile.good", r#"{"version":1,"scan":4000}"#)]);
    assert_eq!(store.load_profile().unwrap().scan, 4000);
    assert!(store.take_requests().has(Announcement::Warning("restored")));
}

#[test]
fn each_player_has_keys_of_their_own() {
    let mut store = open(&[("players", r#"{"version":1,"names":{"1":"Amy","2":"Ben"}}"#)]);
    store.set_player("2");
    writes(&mut store);
    store.save_progress(Record::new(1));
    assert_eq!(writes(&mut store)[0], r#"player2.progress.golf {"version":1}"#);
}

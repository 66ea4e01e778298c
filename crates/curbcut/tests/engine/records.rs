//! Records: what is read, what is refused, and what survives a save.

use curbcut::testing::Sim;
use curbcut::{Action, Game, Item, Record, Reply, Screen};

#[test]
fn any_json_object_is_written_back_as_it_was_read() {
    let text =
        r#"{"a":[1,-2.5e3,true,null,{}],"b":{"c":"\"é\"\n"},"big":123456789012345678901234567890}"#;
    assert_eq!(text.parse::<Record>().unwrap().to_string(), text);
}

#[test]
fn a_value_of_the_wrong_kind_is_absent() {
    let record: Record = r#"{"n":-1,"t":"7","f":true}"#.parse().unwrap();
    assert_eq!(record.number::<i32>(&["n"]), Some(-1));
    assert_eq!(record.number::<u32>(&["n"]), None);
    assert_eq!(record.number::<u32>(&["t"]), None);
    assert_eq!((record.text(&["f"]), record.flag(&["f"])), (None, Some(true)));
    assert_eq!(record.get(&["n", "deeper"]), None);
}

#[test]
fn text_that_is_no_record_gets_its_cause() {
    let cause = |text: &str| text.parse::<Record>().unwrap_err().to_string();
    assert_eq!(cause("[]"), "it is not a JSON object");
    assert!(cause("{\n\"a\": 1,\n\"b\"").ends_with("on line 3"));
    assert!(cause("{1:2}").starts_with("it is not JSON"));
    assert!(cause(&"[".repeat(100_000)).contains("depth"));
    assert_eq!(cause(&" ".repeat(32 * 1024 * 1024 + 1)), "it is past the limit of 32 MB");
}

/// Knows of one field only.
struct Counter(u32);

impl Game for Counter {
    fn screen(&self) -> Screen {
        Screen::new("count", "Count").item(Item::new("add", "Add"))
    }

    fn act(&mut self, _: Action) -> Reply {
        self.0 += 1;
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        let mut record = Record::new(2);
        record.set(&["count"], self.0);
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.0 = saved.number(&["count"]).ok_or("no count")?;
        Ok(())
    }
}

fn stored_after_a_click(before: &str) -> Record {
    let mut sim = Sim::with_storage(Counter(0), "", vec![("progress.game".into(), before.into())]);
    sim.click("add");
    let storage = sim.storage();
    storage.iter().find(|(key, _)| key == "progress.game").unwrap().1.parse().unwrap()
}

#[test]
fn fields_that_a_game_does_not_know_survive_its_saves() {
    let after = stored_after_a_click(r#"{"version":2,"count":4,"medals":[1,2]}"#);
    assert_eq!((after.number(&["count"]), after.list(&["medals"]).len()), (Some(5), 2));
}

#[test]
fn an_older_record_is_brought_up_to_date() {
    let after = stored_after_a_click(r#"{"version":1,"count":4}"#);
    assert_eq!((after.version(), after.number(&["count"])), (2, Some(5)));
}

#[test]
fn a_newer_record_is_never_overwritten_even_if_it_cannot_be_read() {
    for newer in [r#"{"version":3,"count":4}"#, r#"{"version":3,"tally":"IV"}"#] {
        assert_eq!(stored_after_a_click(newer).to_string(), newer);
    }
}

#[test]
fn any_text_is_read_back_as_it_was_written() {
    let text: String = ('\0'..='\u{100}').collect();
    let mut record = Record::new(1);
    record.set(&[&text], text.as_str());
    assert_eq!(record.to_string().parse::<Record>().unwrap().text(&[&text]), Some(text.as_str()));
}

/// If each field were sought among all the others, this would not end in reasonable time.
#[test]
fn a_record_of_very_many_fields_is_saved_whole() {
    let fields: String = (0..100_000).map(|n| format!(r#","field {n}":{n}"#)).collect();
    let backup = format!(
        r#"{{"format":"curbcut-backup","records":{{"profile":{{"version":1}},"progress.game":{{"version":2{fields}}}}}}}"#
    );
    let mut sim = crate::support::open(crate::stage::fruit(), "");
    sim.input(curbcut::host::Input::Backup(backup));
    sim.click("continue");
    let (_, stored) = sim.storage().into_iter().find(|(key, _)| key == "progress.game").unwrap();
    assert_eq!(stored, format!(r#"{{"version":2{fields}}}"#));
}

use super::Navigator;
use crate::context::Context;
use crate::facts::{Held, Quiet};
use crate::keymap::Keymap;
use crate::profile::{Scheme, Switch};
use crate::request::Request;
use crate::{Item, Screen};

fn fruit(names: &[&str]) -> Screen {
    Screen::new("fruit", "Fruit").items(names.iter().map(|&name| Item::new(name, name)))
}

fn open(scheme: Scheme) -> (Navigator, Context) {
    let context = Context::of(scheme, fruit(&["apple", "pear", "plum"]));
    let mut navigator = Navigator::default();
    navigator.arrive(&context, None);
    (navigator, context)
}

fn scan_on(navigator: &mut Navigator, context: &mut Context) {
    let (held, quiet) = (Held::default(), Quiet::default());
    context.now = navigator.scan_deadline(context, held, quiet).unwrap();
    _ = navigator.run_scan(context, held, quiet);
}

#[test]
fn one_switch_scans_by_the_clock_and_stays_longer_on_the_first_stop() {
    let (mut navigator, mut context) = open(Scheme::OneSwitch);
    for (time, id) in [(2500, "pear"), (4500, "plum"), (6500, "pause")] {
        scan_on(&mut navigator, &mut context);
        assert_eq!((context.now, navigator.focused_id().unwrap().as_str()), (time, id));
    }
}

#[test]
fn the_scan_waits_for_a_message() {
    let (navigator, context) = open(Scheme::OneSwitch);
    let speaking = Quiet { messages: None, all: None };
    assert_eq!(navigator.scan_deadline(&context, Held::default(), speaking), None);
}

#[test]
fn with_two_switches_one_steps_and_the_other_selects() {
    let (mut navigator, context) = open(Scheme::TwoSwitch);
    let mut press = |switch| {
        let target = navigator.switch_down(&context);
        navigator.act(&context, &Keymap::default(), (switch, target), false)
    };
    _ = (press(Switch::Step), press(Switch::Step));
    assert!(press(Switch::Select).has(Request::Choose(Box::new(Item::new("pear", "pear")))));
}

#[test]
fn the_highlight_follows_its_id_when_the_screen_changes() {
    let (mut navigator, mut context) = open(Scheme::OneSwitch);
    scan_on(&mut navigator, &mut context);
    context.screen = fruit(&["fig", "lime", "apple", "pear"]);
    navigator.rebuild(&context);
    assert_eq!(navigator.focused_id().unwrap(), "pear");
}

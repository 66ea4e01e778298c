use super::Shell;
use crate::Screen;
use crate::context::Context;
use crate::facts::{Arrival, Quiet};
use crate::operation::Page;
use crate::profile::{Profile, Scheme, Switch, Target};
use crate::request::{Change, Request};

fn one_switch() -> Context {
    Context::of(Scheme::OneSwitch, Screen::new("fruit", "Fruit"))
}

#[test]
fn closing_pages_gives_back_the_highlight_of_the_lowest() {
    let mut shell = Shell::default();
    shell.push(Page::Pause, Some("pear".into()));
    shell.push(Page::Settings, Some("settings".into()));
    assert_eq!(shell.screen(&one_switch(), |_| None).unwrap().title, "Settings");
    assert_eq!(shell.close_to(0), Some((Arrival::Return, Some("pear".into()))));
    assert_eq!((shell.top(), shell.deadline()), (None, None));
}

#[test]
fn a_faster_scan_that_a_switch_asked_for_is_not_stored_and_can_be_undone() {
    let (mut shell, context) = (Shell::default(), one_switch());
    let faster = Profile { scan: 500, ..context.profile.clone() };
    let by_carer = shell.change_profile(&context, faster.clone(), "Faster".into(), false);
    assert!(by_carer.has(Change::SaveProfile) && !shell.is_on_trial());

    let by_switch = shell.change_profile(&context, faster, "Faster".into(), true);
    assert!(!by_switch.has(Change::SaveProfile));
    assert_eq!(shell.deadline(), Some(30_000));
    assert!(shell.undo_trial().has(Request::Apply(Box::new(context.profile))));
}

#[test]
fn a_page_that_waits_for_a_key_gives_up_in_time() {
    let (mut shell, mut context) = (Shell::default(), one_switch());
    shell.push(Page::Listen(Target::Switch(Switch::Select)), None);
    shell.arrive(&context);
    context.now = shell.page_deadline().unwrap();
    assert_eq!(context.now, 14_000);
    assert!(shell.run_page(&context, Quiet::default()).has(Request::CloseTop));
}

use super::{Controls, Gesture, KeyDown, Source};
use crate::Screen;
use crate::context::Context;
use crate::keymap::Keymap;
use crate::profile::{Scheme, Switch, Target};
use crate::protocol::Key;

fn one_switch() -> (Controls, Context) {
    let context = Context::of(Scheme::OneSwitch, Screen::new("fruit", "Fruit"));
    let mut controls = Controls::new();
    controls.set_keymap(Keymap::of(&context, &context.screen));
    (controls, context)
}

fn enter() -> Source {
    Source::Key("Enter".into())
}

fn press(controls: &mut Controls, context: &Context) {
    assert!(controls.filter_press(context, enter(), Switch::Select));
    controls.begin_press(context, Switch::Select, Some("apple".into()), true);
}

#[test]
fn a_key_is_resolved_by_the_keymap_and_its_repeats_are_ignored() {
    let (mut controls, context) = one_switch();
    let key = Key { code: "Enter".into(), ..Key::default() };
    let KeyDown::New(down) = controls.key_down(&context, key.clone()) else {
        panic!("it was ignored")
    };
    assert_eq!(down.target, Some(Target::Switch(Switch::Select)));
    controls.claim(&context, &down.source);
    assert_eq!(controls.key_down(&context, key), KeyDown::Ignored(true));
}

#[test]
fn a_switch_that_bounces_acts_once() {
    let (mut controls, mut context) = one_switch();
    press(&mut controls, &context);
    context.now = 10;
    controls.release(&context, &enter());
    context.now = 20;
    assert_eq!(controls.settle_release(&context), None);
    assert!(!controls.filter_press(&context, enter(), Switch::Select));
    context.now = 100;
    controls.release(&context, &enter());

    context.now = controls.deadline(&context).unwrap();
    assert_eq!(controls.settle_release(&context), Some(100));
    let acts = Gesture::Switch(Switch::Select, Some("apple".into()));
    assert_eq!(controls.end_press(&context, 100), Some(acts));
}

#[test]
fn a_long_hold_pauses_and_its_release_selects_nothing() {
    let (mut controls, mut context) = one_switch();
    press(&mut controls, &context);
    let mut last = None;
    while let Some(deadline) = controls.hold_deadline(&context) {
        context.now = deadline;
        last = controls.run_hold(&context);
    }
    assert_eq!((last, context.now), (Some(Gesture::LongHold), 5000));
    assert_eq!(controls.end_press(&context, 5100), None);
}

#[test]
fn a_cancelled_press_is_gone() {
    let (mut controls, context) = one_switch();
    press(&mut controls, &context);
    assert!(controls.cancel(&context, |source| *source == enter()));
    assert_eq!((controls.held().press, controls.deadline(&context)), (None, None));
}

//! What the driver asks of a game, and in which order.

use curbcut::host::{Driver, Input, Need};
use curbcut::{About, Action, Catalogue, Item, Reply, Screen};

/// A driver that has had its first screen.
fn started(screen: Screen) -> Driver {
    let (about, words) = (About::new("bell", "Bell"), Catalogue::default());
    let link = [("scheme".into(), "direct".into())];
    let mut driver = Driver::start(about, words, Vec::new(), &link, None, &mut |it| Ok(it.clone()));
    assert_eq!(driver.next_need(), Some(Need::Screen));
    driver.show(screen);
    assert_eq!(needs(&mut driver), [Need::Progress]);
    _ = driver.output();
    driver
}

fn bell() -> Screen {
    Screen::new("bell", "Bell").item(Item::new("ring", "Ring"))
}

/// Answers none of them.
fn needs(driver: &mut Driver) -> Vec<Need> {
    std::iter::from_fn(|| driver.next_need()).collect()
}

fn ring() -> Need {
    Need::Act(Action::Choose("ring".into()))
}

#[test]
fn an_action_is_followed_by_the_screen_and_the_progress_and_other_input_by_nothing() {
    let mut driver = started(bell());
    driver.input(1000, Input::Hover(None));
    driver.input(2000, Input::Activate("ring".into()));
    driver.update(3000, Reply::new());
    assert_eq!(
        needs(&mut driver),
        [ring(), Need::Screen, Need::Progress, Need::Screen, Need::Progress]
    );
}

#[test]
fn a_screen_that_comes_with_the_reply_is_not_asked_for() {
    let mut driver = started(bell());
    driver.input(1000, Input::Activate("ring".into()));
    assert_eq!(driver.next_need(), Some(ring()));
    driver.show(bell());
    assert_eq!(needs(&mut driver), [Need::Progress]);
}

#[test]
fn overdue_ticks_come_one_at_a_time_before_the_input() {
    let mut driver = started(bell().tick(100));
    driver.input(250, Input::Activate("ring".into()));
    let tick = || Need::Act(Action::Tick);
    assert_eq!(
        needs(&mut driver),
        [tick(), Need::Screen, tick(), Need::Screen, ring(), Need::Screen, Need::Progress]
    );
}

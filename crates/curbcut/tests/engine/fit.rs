//! What a page gives up to fit its window, with a host whose every row has one height.

use crate::stage::*;
use crate::support::*;
use curbcut::Screen;
use curbcut::host::{Fit, Input, Measures, PanelMeasures, Saving, Step, View};

const TABLET: (f32, f32) = (1024.0, 768.0);
const PHONE: (f32, f32) = (360.0, 640.0);

/// Buttons are 200 by 70 at the default size, and each saving frees 10 pixels.
fn measure(fit: &Fit, view: &View, (width, height): (f32, f32)) -> Measures {
    let scale = fit.size() as f32 / 100.0;
    let main = (width, height - 150.0 * scale + 10.0 * fit.savings().len() as f32);
    let panel = view.panel.as_ref().map(|panel| PanelMeasures {
        excess: panel.arrangement.rows as f32 * 70.0 * scale - main.1,
        width,
        column: 200.0 * scale,
        row: 70.0 * scale,
        ..PanelMeasures::default()
    });
    Measures { main, panel, ..Measures::default() }
}

fn settle(fit: &mut Fit, sim: &mut Sim, window: (f32, f32)) {
    for _ in 0..100 {
        fit.follow(sim.view(), window);
        match fit.step(sim.view(), &measure(fit, sim.view(), window)) {
            Step::Redraw => {}
            Step::Report(room) => _ = sim.input(Input::Room(room)),
            Step::Done => return,
        }
    }
    panic!("it never settled in {window:?}");
}

fn fitted(screen: Screen, size: &str, window: (f32, f32)) -> (Fit, Sim) {
    let mut sim = open_stored(screen, DIRECT, &format!(r#"{{"size": "{size}"}}"#));
    let mut fit = Fit::default();
    settle(&mut fit, &mut sim, window);
    (fit, sim)
}

#[test]
fn a_long_list_is_paged_before_anything_is_given_up() {
    let (fit, sim) = fitted(numbers(50), "largest", TABLET);
    assert_eq!(sim.menu(), "1 | 2 | 3 | 4 | 5 | 6");
    assert_eq!((fit.savings(), fit.size()), (&[][..], 200));
}

#[test]
fn only_a_phone_starts_without_its_header() {
    assert_eq!(fitted(fruit(), "default", PHONE).0.savings(), [Saving::NoHeader]);
    assert_eq!(fitted(fruit(), "default", TABLET).0.savings(), []);
}

#[test]
fn a_page_keeps_three_items_by_giving_up_what_is_least_missed() {
    let (fit, sim) = fitted(numbers(50), "largest", (360.0, 680.0));
    assert_eq!(sim.menu(), "1 | 2 | 3");
    let savings = [Saving::NoHeader, Saving::NoArt, Saving::SmallerButtons, Saving::NoLegend];
    assert_eq!((fit.savings(), fit.size()), (&savings[..], 200));
}

#[test]
fn the_players_size_goes_last_and_never_below_the_default() {
    let (fit, _) = fitted(numbers(50), "largest", (320.0, 50.0));
    assert!(fit.savings().contains(&Saving::OneRow) || fit.savings().contains(&Saving::NoFooter));
    assert!((100..200).contains(&fit.size()));
    assert_eq!(fitted(numbers(50), "default", (1.0, 1.0)).0.size(), 100);
}

#[test]
fn a_board_is_kept_whole_for_as_long_as_there_is_anything_to_give_up() {
    let (fit, sim) = fitted(numbers(42).grid(7, 6), "default", (1400.0, 520.0));
    assert!(sim.node("42").is_some());
    assert!(fit.savings().contains(&Saving::SmallerButtons));
}

#[test]
fn a_larger_window_gets_everything_back() {
    let (mut fit, mut sim) = fitted(numbers(11), "largest", (360.0, 400.0));
    assert!(sim.node("11").is_none());
    settle(&mut fit, &mut sim, (1920.0, 1080.0));
    assert!(sim.node("11").is_some());
    assert_eq!(fit.savings(), []);
}

#[test]
fn fitting_ends_in_any_window() {
    for width in [0.0, 90.0, 320.0, 700.0, 5000.0] {
        for height in [0.0, 90.0, 320.0, 700.0, 5000.0] {
            for screen in [numbers(3), numbers(90), numbers(42).grid(7, 6), field()] {
                fitted(screen, "largest", (width, height));
            }
        }
    }
}

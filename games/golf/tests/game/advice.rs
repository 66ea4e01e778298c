//! The named lines and powers, on any hole and from any lie.

use crate::support::*;
use curbcut::testing::{Hand, Player};
use curbcut::{Action, Game, Icon};
use curbcut_golf::{Course, Golf};
use std::collections::BTreeSet;

#[test]
fn the_lists_make_par_on_holes_that_nobody_designed() {
    let mut dice = Dice(4);
    let (mut made, holes) = (0, 40);
    for course in std::iter::repeat_with(|| dice.course()).flatten().take(holes) {
        let mut sim = clicking();
        import(&mut sim, "random.txt", course.to_string());
        click(&mut sim, &["start"]);
        finish_hole(&mut sim.clone(), &mut Hand::new(Player::Clicks));
        finish_hole_by(&mut sim, &mut Hand::new(Player::Clicks), by_words);
        made += usize::from(sim.game().scores()[0] <= course.holes[0].par.unwrap());
    }
    assert_eq!(made, holes);
}

#[test]
fn the_lists_lead_to_the_cup_after_any_wild_stroke() {
    let mut dice = Dice(5);
    for hole in (1..=9).cycle().take(90) {
        let mut game = Golf::default();
        for id in ["courses", "course:1", "holes", &format!("hole:{hole}")] {
            _ = game.act(Action::Choose(id.into()));
        }
        for _ in 0..3 {
            strike(&mut game, dice.below(360) as f32, dice.below(101) as f32);
        }
        let mut sim = Sim::with_storage(game, "", clicking().storage());
        if screen(&sim) == "aim" {
            finish_hole(&mut sim, &mut Hand::new(Player::Clicks));
        }
        assert_eq!(screen(&sim), "result");
    }
}

#[test]
fn every_tee_has_a_short_list_whose_names_come_true() {
    for hole in 1..=9 {
        let mut tee = clicking();
        go_to_hole(&mut tee, hole);
        let lines: Vec<_> = listed(&tee).iter().filter(|it| it.id.starts_with("line:")).collect();
        assert!((3..=5).contains(&lines.len()), "hole {hole} has {} lines", lines.len());
        for line in lines.into_iter().filter(|line| line.label.starts_with("Off")) {
            let mut aimed = tee.clone();
            click(&mut aimed, &[&line.id]);
            let comes_true = |power: &str| {
                let mut sim = aimed.clone();
                click(&mut sim, &[power]);
                watch_the_roll(&mut sim);
                sim.caption().to_lowercase().contains(&line.label.to_lowercase())
            };
            let ids = listed(&aimed).iter().map(|node| node.id.as_str());
            let mut powers = ids.filter(|id| id.starts_with("power:"));
            assert!(powers.any(comes_true), "hole {hole}: {}", line.label);
        }
    }
}

#[test]
fn harder_difficulties_tell_less_but_water_is_always_announced() {
    let told = |difficulty: &str, hole: usize, line: &str| {
        let mut sim = clicking();
        click(&mut sim, &["difficulty", difficulty]);
        go_to_hole(&mut sim, hole);
        click(&mut sim, &[line]);
        listed(&sim).iter().map(|node| (node.detail.clone(), node.icon)).collect::<Vec<_>>()
    };
    let says =
        |told: &[(String, _)], words: &str| told.iter().any(|(text, _)| text.contains(words));
    assert!(says(&told("easy", 1, "line:cup"), "Goes in"));
    assert!(!says(&told("medium", 1, "line:cup"), "Goes in"));
    assert!(says(&told("medium", 3, "line:cup"), "sand"));
    assert!(!says(&told("hard", 3, "line:cup"), "sand"));
    assert!(told("hard", 4, "line:onward").contains(&("Into the water".into(), Some(Icon::Drop))));
}

#[test]
fn no_two_lines_are_told_alike_on_the_harder_difficulties() {
    for (difficulty, hole) in
        ["medium", "hard"].into_iter().flat_map(|it| (1..=9).map(move |n| (it, n)))
    {
        let mut sim = clicking();
        click(&mut sim, &["difficulty", difficulty]);
        go_to_hole(&mut sim, hole);
        let told: Vec<&str> = listed(&sim).iter().map(|node| node.detail.as_str()).collect();
        assert_eq!(told.iter().collect::<BTreeSet<_>>().len(), told.len(), "{told:?}");
        if hole == 1 {
            assert_eq!(
                told[..3],
                ["To the right", "Right, 21 degrees up", "Right, 21 degrees down"]
            );
        }
    }
}

#[test]
fn no_built_in_par_is_lower_than_the_solver_s() {
    let course = Course::built_in();
    let text = course.to_string();
    let without_pars: Vec<&str> = text.lines().filter(|line| !line.starts_with("Par")).collect();
    let solved = Course::read("garden", without_pars.join("\n").as_bytes()).unwrap();
    for (hole, solved) in course.holes.iter().zip(&solved.holes) {
        assert!(hole.par >= solved.par, "{}: {:?}", hole.name, solved.par);
    }
}

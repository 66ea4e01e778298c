//! What differs in a desktop program.

use crate::support::*;
use curbcut::host::{Effect, Notice};
use curbcut::{Catalogue, Item, Screen};

fn on_a_desktop(link: &str) -> Sim {
    let mut sim = open(Screen::new("s", "S").item(Item::new("a", "A")), link);
    sim.input(surroundings(|it| it.desktop = true));
    sim.click("pause");
    sim
}

fn has_exited(sim: &mut Sim) -> bool {
    sim.take_effects().iter().any(|effect| matches!(effect, Effect::Exit(_)))
}

#[test]
fn a_game_with_no_hub_can_be_closed() {
    let mut sim = on_a_desktop(DIRECT);
    sim.click("exit");
    assert!(has_exited(&mut sim));
}

#[test]
fn a_switch_player_is_warned_before_the_program_closes() {
    let mut sim = on_a_desktop(ONE_SWITCH);
    sim.click("exit");
    assert_eq!((has_exited(&mut sim), sim.highlight()), (false, Some("cancel")));
    sim.click("continue");
    assert!(has_exited(&mut sim));
}

#[test]
fn a_backup_needs_no_warning_where_it_opens_no_picker() {
    let mut sim = on_a_desktop(ONE_SWITCH);
    for label in ["Settings", "More", "Backup", "Load from a File"] {
        sim.click(&sim.find(label).unwrap());
    }
    assert!(sim.take_effects().contains(&Effect::PickBackup));
}

#[test]
fn a_notice_is_translated_like_any_other_phrase() {
    let german = Catalogue::parse("desktop-no-browser = Nur im Browser").unwrap();
    let mut sim = on_a_desktop(DIRECT);
    let captions = [german, Catalogue::default()].map(|words| {
        sim.update(Notice::NoBrowser.reply(&words));
        sim.caption().to_owned()
    });
    assert_eq!(captions, ["Nur im Browser", "That opens only in a browser"]);
}

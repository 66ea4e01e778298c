//! From anywhere in the shell, Enter alone, never held, leads to Exit Game.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input, NodeKind};
use curbcut::profile::Scheme;
use curbcut::testing::{Hand, Player};
use curbcut::{Command, Item, Reply, Screen};
use std::collections::{BTreeSet, VecDeque};

const OUTWARDS: &str =
    "exit pause curbcut:back cancel curbcut:first-run.one-switch curbcut:form.list";

/// Presses Enter on whatever leads outwards, and otherwise waits.
fn exits(sim: Sim) -> bool {
    exits_by(sim, |scheme| (scheme == Scheme::OneSwitch).then_some(Player::OneSwitch))
}

/// The same, for whoever the profile is set up for.
#[cfg(not(target_arch = "wasm32"))]
pub fn is_found_by_its_player(sim: Sim) -> bool {
    exits_by(sim, |scheme| {
        Some(match scheme {
            Scheme::OneSwitch => Player::OneSwitch,
            Scheme::TwoSwitch => Player::TwoSwitch,
            Scheme::StepAndWait => Player::StepAndWait,
            Scheme::Inverse => Player::Inverse,
            // Start does nothing on a transition, where Pause is still a button.
            _ => Player::Clicks,
        })
    })
}

fn exits_by(mut sim: Sim, player_of: fn(Scheme) -> Option<Player>) -> bool {
    let give_up = sim.now() + 20 * 60_000;
    sim.take_effects();
    sim.take_transcript();
    while sim.now() < give_up {
        let is_waking = sim.highlight().is_none() && sim.deadline().is_none();
        let is_scanned = |id: &&str| {
            let in_header = sim.view().header.iter().any(|node| node.id == *id);
            sim.node(id).is_some() && !in_header && sim.screen() != "listen"
        };
        let way_out = OUTWARDS.split(' ').find(is_scanned);
        let is_chosen = way_out.is_some_and(|id| {
            // Whoever has a grace for late presses takes longer than that to press.
            let profile = sim.profile();
            let late = if sim.setting::<u32>("late-press") > 0 {
                profile.scan * 3 / 5
            } else {
                300.min(profile.scan / 2)
            };
            let hand = player_of(profile.scheme).map(|it| Hand::new(it).late(late.into()));
            hand.is_some_and(|mut hand| hand.choose(&mut sim, id).is_ok())
        });
        if is_waking && !is_chosen && sim.deadline().is_none() {
            sim.tap("Enter");
        } else if !is_chosen {
            // Where the switches are the game's, keeping still brings up a menu. The slowest is
            // after two sweeps of a full circle, which take 90 s.
            let (screen, until) = (sim.screen().to_owned(), sim.now() + 120_000);
            while sim.screen() == screen && sim.now() < until {
                sim.wait(100);
            }
        }
        if sim.take_effects().contains(&Effect::Exit("../".into())) {
            return true;
        }
    }
    let transcript = sim.take_transcript();
    println!("stranded:\n{}", transcript.lines().take(40).collect::<Vec<_>>().join("\n"));
    false
}

/// Every button of the open page, on whichever of its pages it stands.
fn buttons(sim: &Sim) -> BTreeSet<String> {
    let (mut sim, mut ids) = (sim.clone(), BTreeSet::new());
    for _ in 0..3 {
        let buttons = sim.nodes().into_iter().filter(|node| {
            node.children.is_empty()
                && !matches!(node.kind, NodeKind::Leave | NodeKind::Tucked)
                && !node.id.ends_with("-page")
        });
        ids.extend(buttons.map(|node| node.id.clone()));
        sim.input(Input::Activate("curbcut:next-page".into()));
    }
    ids
}

/// A picture would add nothing to a number, a letter, a language, a line of Help or a game's own command.
fn assert_has_pictures(sim: &Sim) {
    let is_excused = |id: &str| {
        let kinds = ["curbcut:value.", "curbcut:help.", "curbcut:typing.", "curbcut:language."];
        kinds.iter().any(|kind| id.starts_with(kind))
            || ["look", "listen", "shop", "dig", "hints"].contains(&id)
    };
    for node in sim.nodes().into_iter().filter(|node| node.children.is_empty()) {
        assert!(node.icon.is_some() || is_excused(&node.id), "{} has no picture", node.id);
    }
}

/// Selects everything on every page by switch, and returns the pages that it saw.
fn crawl(stage: impl Into<Stage>, first: &str) -> BTreeSet<String> {
    let mut sim = open(stage, ONE_SWITCH);
    sim.input(surroundings(|it| it.fullscreen = Some(false)));
    sim.scans_to(first);
    let mut seen = BTreeSet::from([sim.screen().to_owned()]);
    let mut frontier = VecDeque::from([sim]);
    while let Some(mut page) = frontier.pop_front() {
        page.take_effects();
        page.take_transcript();
        if page.screen() == "listen" {
            page.tap("Enter");
            assert!(exits(page));
            continue;
        }
        assert_has_pictures(&page);
        for id in buttons(&page) {
            let mut sim = page.clone();
            if page.screen() != "trial" {
                sim.scans_to(&id);
            } else if Player::OneSwitch.choose(&mut sim, &id).is_err() {
                // A change that this player cannot keep is left to undo itself.
                sim = page.clone();
            }
            assert!(exits(sim.clone()), "stranded by {id} on {}", page.screen());
            // These are a different page for each item that opens them.
            let is_new = seen.insert(sim.screen().into())
                || sim.screen() != page.screen() && ["listen", "trial"].contains(&sim.screen());
            if sim.view().paused && is_new && page.screen() != "trial" {
                frontier.push_back(sim);
            }
        }
    }
    seen
}

#[test]
fn nothing_that_can_be_selected_in_the_shell_strands_one_switch() {
    let screen = puzzle()
        .command(Command::new("shop", "Shop").one_way_door())
        .command(Command::new("dig", "Dig").locked("No spade"));
    let seen = crawl(screen, "pause");
    let pages = "paused actions help settings careful trial more more-speeds keys listen \
                 section.controls section.scanning section.presses section.voice section.sound setting.min-press \
                 section.appearance setting.background setting.dwell timing backup";
    for page in pages.split_whitespace() {
        assert!(seen.contains(page), "the crawl missed {page}");
    }
}

#[test]
fn the_shell_of_a_title_screen_strands_nobody_either() {
    assert!(crawl(fruit().title_screen(), "help").contains("actions"));
}

#[test]
fn text_entry_strands_nobody() {
    let reply = Reply::new().ask_for_text("name", "Name", "Al", 3);
    assert!(crawl(Stage::new(fruit()).answering("apple", reply), "apple").contains("typing"));
}

#[test]
fn a_page_that_a_carer_left_open_strands_nobody() {
    let player = "settings curbcut:more curbcut:carers curbcut:player.1";
    for (is_locked, ids) in [(true, "curbcut:players"), (false, player)] {
        let fields = format!(r#""settings-locked": {is_locked}"#);
        let mut sim = one_switch_with(fruit().title_screen(), &fields);
        sim.clicks(ids);
        for _ in 0..30 {
            if sim.view().scanning {
                break;
            }
            sim.tap("Enter");
            sim.wait(2000);
        }
        assert!(exits(sim), "{ids}");
    }
}

#[test]
fn every_kind_of_screen_has_a_way_out_under_any_scan_settings() {
    let screens = [
        fruit().dialog(),
        fruit().transition(),
        fruit().title_screen().command(Command::main_menu()),
        fruit().command(Command::restart()).start_at("restart"),
        numbers(300).grid(5, 4).start_at("150"),
        dialogue().dialog(),
        Screen::new("empty", ""),
        Screen::new("hollow", "Hollow").item(Item::group("none", "None", [])),
        fruit().item(item("Apple")),
    ];
    for screen in screens {
        for fields in [
            r#""pause-hold": 0"#,
            r#""blank-step": false, "act-on-press": true, "speech": "reader""#,
            r#""wait-for-speech": true, "pause-every-cycle": true"#,
        ] {
            assert!(exits(one_switch_with(screen.clone(), fields)), "{fields} on {screen:?}");
        }
    }
}

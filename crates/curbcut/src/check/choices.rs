//! The moves that lead from one state of a game to the next.

use super::pairs::changes_in;
use super::ways::Visitor;
use crate::engine::Inspector;
use crate::host::Effect;
use crate::operation::{Op, Page};
use crate::profile::{Profile, Scheme};
use crate::screen::Kind;
use crate::testing::{Player, Sim};
use crate::{Game, Item, Millis};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Lets time pass until the screen has changed. The ids of a game's own choices come first.
pub(super) const WAIT: &str = "wait";
/// Waits with no switch, where time stands still for a switch player.
pub(super) const IDLE: &str = "curbcut:idle";
/// Enters some text.
pub(super) const TYPE: &str = "type";
pub(super) const NAME: &str = "Sam";
/// A screen that has not changed in this long never will.
pub(super) const FOR_EVER: Millis = 300_000;
const LONGEST_SPEECH: Millis = 180_000;

pub(super) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// An id without its numbers, so that one level stands for all.
pub(super) fn family(id: &str) -> String {
    let pieces: Vec<&str> = id.split(|it: char| it.is_ascii_digit()).collect();
    pieces.concat()
}

/// The name that a report lists a screen under: its id, up to any colon.
pub(super) fn heading(id: &str) -> &str {
    if id.starts_with("curbcut:") { id } else { id.split(':').next().unwrap_or(id) }
}

/// Whether an author means this screen by `name`: `level` stands for `level:7` too.
pub(super) fn stands_for(name: &str, id: &str) -> bool {
    id.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(':'))
}

/// The words of a text, in lower case.
pub(super) fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

pub(super) fn has_word(text: &str, among: &[&str]) -> bool {
    // Japanese has no spaces between its words.
    let is_within = |word: &&str| word.starts_with(|it| it >= '\u{3040}') && text.contains(word);
    words(text).iter().any(|word| among.contains(&word.as_str())) || among.iter().any(is_within)
}

/// Whether the top screen is the game's, or a page that one of its choices opened.
pub(super) fn is_in_game(engine: Inspector<'_>) -> bool {
    matches!(
        engine.open_page(),
        None | Some(Page::Guard(_) | Page::TextEntry(_) | Page::Map(_) | Page::Fixed(_))
    )
}

/// Every item and command of the top screen, and the game's options if that is the game's own.
pub(super) fn items(engine: Inspector<'_>) -> Vec<&Item> {
    let top = engine.top_screen();
    let mut items: Vec<&Item> = engine.buttons().map(|entry| &entry.item).collect();
    for item in top.commands.iter().map(|command| &command.item).chain(&top.options) {
        // A shell page's shortcuts only stand for its items.
        if engine.open_page().is_none() && engine.outline().find(&item.id).is_none() {
            items.push(item);
        }
    }
    items
}

/// Whether it is part of playing, as against the shell's own business.
pub(super) fn is_play(item: &Item) -> bool {
    let is_shells = matches!(item.op, Some(Op::Exit | Op::Open(Page::Pause | Page::Help)))
        || matches!(item.op, Some(Op::Open(Page::Settings | Page::TextEntry(_))))
        || matches!(&item.op, Some(Op::Open(page)) if page.begins_carers());
    // A moving form is tried among the settings.
    !is_shells && item.id != "curbcut:form.moving"
}

pub(super) fn offered(engine: Inspector<'_>) -> Vec<String> {
    if matches!(engine.open_page(), Some(Page::TextEntry(_))) {
        return vec![TYPE.into(), "cancel".into()];
    }
    let own = items(engine).into_iter().filter(|item| is_play(item)).map(|item| item.id.clone());
    own.chain(engine.is_running().then(|| WAIT.into())).collect()
}

/// Whether the game's clock stands still only because a switch player is choosing.
pub(super) fn can_idle(engine: Inspector<'_>) -> bool {
    engine.context().screen.tick.is_some() && !engine.is_running() && engine.open_page().is_none()
}

/// What is [`offered`], and the wait of a player who uses no switch.
pub(super) fn possible(engine: Inspector<'_>) -> Vec<String> {
    offered(engine).into_iter().chain(can_idle(engine).then(|| IDLE.into())).collect()
}

pub(super) fn is_option(engine: Inspector<'_>, choice: &str) -> bool {
    engine.top_screen().options.iter().any(|option| option.id == choice)
}

pub(super) fn put_switch_away<G: Game>(sim: &mut Sim<G>) {
    sim.store_profile(&changes_in(&Profile { scheme: Scheme::Direct, ..sim.profile().clone() }));
}

/// The top screen's id and what can be chosen there.
pub(super) fn offer_of(engine: Inspector<'_>) -> u64 {
    let ids: Vec<_> = engine.buttons().map(|entry| &entry.item.id).collect();
    hash_of((&engine.top_screen().id, ids))
}

/// Makes a choice by bare clicks. Returns its effects, or `None` if it could not be made.
pub(super) fn take<G: Game>(sim: &mut Sim<G>, choice: &str) -> Option<Vec<Effect>> {
    let mut clicker = Visitor::new(Player::Clicks, sim.profile());
    let is_item = items(sim.engine()).iter().any(|item| item.id == choice);
    match choice {
        WAIT if !is_item => wait_for_change(sim),
        IDLE => {
            let profile = changes_in(sim.profile());
            put_switch_away(sim);
            wait_for_change(sim);
            sim.store_profile(&profile);
        }
        TYPE if !is_item => {
            sim.type_text(NAME);
            sim.forget();
            clicker.select(sim, "curbcut:done")?;
        }
        id => {
            if let Some(menu) = clicker.menu_for(sim, id) {
                clicker.make_for(sim, menu)?;
            }
            sim.forget();
            clicker.select(sim, id)?;
        }
    }
    hear_out(sim);
    let effects = sim.take_effects();
    while !is_in_game(sim.engine()) {
        clicker.leave_menus(sim)?;
        hear_out(sim);
    }
    sim.forget();
    Some(effects)
}

/// Waits for what is being said, unless the game would go on meanwhile.
pub(super) fn hear_out<G: Game>(sim: &mut Sim<G>) {
    let end = sim.now() + LONGEST_SPEECH;
    while sim.is_speaking() && sim.is_telling() && !sim.engine().is_running() && sim.now() < end {
        sim.advance();
    }
    sim.wait(0);
}

fn wait_for_change<G: Game>(sim: &mut Sim<G>) {
    let before = offer_of(sim.engine());
    wait_until(sim, |engine| offer_of(engine) != before);
}

/// Returns whether it came about.
pub(super) fn wait_until<G: Game>(
    sim: &mut Sim<G>,
    is_done: impl Fn(Inspector<'_>) -> bool,
) -> bool {
    let end = sim.now() + FOR_EVER;
    while !is_done(sim.engine()) && sim.now() < end && sim.advance() {
        if sim.engine().open_page() == Some(&Page::CheckIn) {
            sim.wait(0);
            sim.click("continue");
        }
    }
    sim.wait(0);
    is_done(sim.engine())
}

/// Whether the player has anything of the game's own to decide, besides starting again or leaving.
pub(super) fn has_decisions(engine: Inspector<'_>) -> bool {
    let top = engine.top_screen();
    let is_own = |command: &crate::Command| command.role == crate::screen::Role::Other;
    top.kind == Kind::Title || !top.items.is_empty() || top.commands.iter().any(is_own)
}

//! The screens for a carer.

use crate::context::Context;
use crate::operation::{Backup, BackupOp, CarerOp, LastLoad, Op, PROCEED, Page, Purpose};
use crate::profile::Players;
use crate::{Icon, Item, Screen};
use std::sync::Arc;

pub(super) fn players(context: &Context) -> Screen {
    let item = |id: &str| {
        let item =
            Item::new(format!("curbcut:player.{id}"), context.players.name(id, &context.words));
        let item = item.icon(Players::picture(id)).does(Op::Carer(CarerOp::Become(id.into())));
        if id == context.players.current() {
            item.value(context.words.get("current"))
        } else {
            item
        }
    };
    let open = if context.profile.settings_locked {
        Op::Carer(CarerOp::Ask(Purpose::Unlock))
    } else {
        Op::Open(Page::Carers)
    };
    context
        .submenu("players")
        .items(context.players.ids().into_iter().map(item))
        .item(context.item("carers", open).icon(Icon::Heart))
}

pub(super) fn carers(context: &Context) -> Screen {
    let care = |key: &str, op: CarerOp, icon: Icon| context.item(key, Op::Carer(op)).icon(icon);
    let name = context.players.name(context.players.current(), &context.words);
    let question = context.words.fill("player.remove.question", &[("name", &name)]);
    context
        .submenu("carers")
        .text(context.words.fill("carers.text", &[("name", &name)]))
        .item(context.item("shown", Op::Open(Page::Shown)).icon(Icon::Grid))
        .item(care("lock", CarerOp::Lock, Icon::Lock).toggle(context.profile.settings_locked))
        .item(care("player.add", CarerOp::Ask(Purpose::NewPlayer), Icon::Star))
        .item(care("player.rename", CarerOp::Ask(Purpose::Rename), Icon::Keyboard))
        .items(
            (!context.players.is_first())
                .then(|| care("player.remove", CarerOp::Remove, Icon::Cancel).confirm(question)),
        )
}

pub(super) fn shown(context: &Context) -> Screen {
    let optional =
        context.screen.items.iter().filter(|item| item.optional.as_ref() == Some(&item.id));
    let games = optional.map(|item| (item.id.as_str(), item.label.as_str(), Icon::Play));
    let entries = context
        .hideable_entries()
        .map(|(id, icon)| (id, context.words.get(id.trim_start_matches("curbcut:")), icon));
    context.submenu("shown").items(games.chain(entries).map(|(id, label, icon)| {
        let is_shown = !context.profile.hidden.iter().any(|hidden| hidden == id);
        Item::new(format!("curbcut:shown.{id}"), label)
            .icon(icon)
            .toggle(is_shown)
            .does(Op::Carer(CarerOp::Hide(id.into())))
    }))
}

pub(super) fn backup(context: &Context) -> Screen {
    // A browser's file picker cannot be worked with a switch. A desktop uses its downloads folder.
    let item = |key: &str, op: Op| {
        let item = context.item(key, op).icon(Icon::Folder);
        if context.surroundings.desktop { item } else { item.one_way_door() }
    };
    let undo = context.last_load.map(|last| {
        let (key, question) = match last {
            LastLoad::Loaded => ("backup.undo", "backup.undo.question"),
            LastLoad::Undone => ("backup.redo", "backup.redo.question"),
        };
        let item = context.item(key, Op::Backup(BackupOp::Undo));
        item.icon(Icon::Undo).confirm(context.words.get(question))
    });
    context
        .submenu("backup")
        .items([item("backup.save", Op::Export), item("backup.load", Op::Import)])
        .items(undo)
}

pub(super) fn load_backup(context: &Context, backup: &Arc<Backup>) -> Screen {
    let Context { players, words, .. } = context;
    let name = players.name(players.current(), words);
    let mut text = match backup.player.as_str() {
        "" => context.phrase("backup.nameless"),
        owner => words.fill("backup.owner", &[("name", owner), ("date", &backup.date)]),
    };
    words.append(&mut text, &words.fill("backup.replaces", &[("name", &name)]));
    if context.profile.scans() {
        words.append(&mut text, words.get("backup.by-switch"));
    }
    let proceed = |op: BackupOp| Op::Proceed(Box::new(Op::Backup(op)));
    let replace = Item::new(PROCEED, words.fill("backup.replace", &[("name", &name)]));
    context.dialog("backup.load").text(text).items([
        context.fixed_item("cancel", Icon::Cancel, Op::Back),
        Item::blank("guard"),
        replace.icon(Icon::Warning).does(proceed(BackupOp::Replace(backup.clone()))),
        context.item("backup.add", proceed(BackupOp::AddPlayer(backup.clone()))).icon(Icon::Star),
    ])
}

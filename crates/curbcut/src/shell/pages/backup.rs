//! The screens that save and load a backup.

use crate::context::Context;
use crate::operation::{Backup, BackupOp, LastLoad, Op, PROCEED};
use crate::{Icon, Item, Screen};
use std::sync::Arc;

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
    let (words, name) = (&context.words, context.subject_name());
    let mut text = match backup.player.as_str() {
        "" => context.phrase("backup.nameless"),
        owner => words.fill("backup.owner", &[("name", &owner), ("date", &backup.date)]),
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

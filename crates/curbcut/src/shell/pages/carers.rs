//! The carers' place: the players, and each one's page.

use super::languages;
use crate::context::Context;
use crate::operation::{CarerOp, LONGEST_NAME, Op, Page, Purpose, Step};
use crate::profile::PICTURES;
use crate::shell::lock::word_chooser;
use crate::{Command, Icon, Item, Screen};

/// Marks the choice that is in force.
pub(super) fn tick(context: &Context, item: Item, is_current: bool) -> Item {
    if is_current { item.value(context.words.get("current")) } else { item }
}

fn command(item: Item) -> Command {
    Command { item, ..Command::default() }
}

fn tile(context: &Context, id: &str) -> Item {
    Item::new(format!("curbcut:player.{id}"), context.players.name(id, &context.words))
        .icon(context.players.picture(id).icon)
}

/// How a player plays, and whether they are locked.
fn summary(context: &Context, id: &str) -> String {
    let (words, profile) = (&context.words, context.profile_of(id));
    let mut line = match profile.scheme_unknown {
        true => context.phrase("player.not-set-up"),
        false => context.phrase(&format!("way.{}", profile.scheme.rules().name)),
    };
    if profile.is_timed() {
        line = words.pair(&line, &words.seconds(profile.scan.into()));
    }
    words.pair(
        &line,
        words.get(if profile.settings_locked { "player.locked" } else { "player.unlocked" }),
    )
}

/// One tap on it changes player. Playing as a locked player would change their progress.
fn play_as(context: &Context, id: &str) -> Item {
    let mut item = tile(context, id).does(Op::Carer(CarerOp::Become(id.into())));
    item.is_for_carers = context.profile_of(id).settings_locked;
    item
}

pub(super) fn handover(context: &Context, set_up: &str) -> Screen {
    let items = context.players.ids().into_iter().map(|id| play_as(context, id));
    context.submenu("handover").grid(4, 3).items(items).start_at(tile(context, set_up).id)
}

pub(super) fn players(context: &Context) -> Screen {
    let item = |id: &str| tick(context, play_as(context, id), id == context.players.current());
    let mut screen = context.submenu("players").grid(4, 3);
    screen.lead_with(vec![command(
        context.item("carers", Op::Open(Page::Carers)).icon(Icon::People),
    )]);
    screen.items(context.players.ids().into_iter().map(item))
}

pub(super) fn carers(context: &Context) -> Screen {
    let item = |id: &str| {
        tile(context, id).value(summary(context, id)).does(Op::Open(Page::Player(id.into())))
    };
    let ask = Page::text_entry(Purpose::NewPlayer, context.phrase("player.name"), "", LONGEST_NAME);
    let add = context.item("player.add", Op::Open(ask)).icon(Icon::Plus);
    let word = context.item("carers.change-word", Op::Open(word_chooser(context, None)));
    let word = context.players.has_word().then(|| word.icon(Icon::Lock));
    let language = languages::button(context, "carers.language", &context.language);
    let mut screen = context.submenu("carers").text(context.words.get("carers.text")).grid(4, 3);
    screen.lead_with(std::iter::once(add).chain(word).chain(language).map(command).collect());
    screen.items(context.players.ids().into_iter().map(item))
}

pub(super) fn player(context: &Context) -> Screen {
    let (id, name) = (context.subject(), context.subject_name());
    let care = |key: &str, op: CarerOp, icon: Icon| context.item(key, Op::Carer(op)).icon(icon);
    let open = |key: &str, page: Page, icon: Icon| context.item(key, Op::Open(page)).icon(icon);
    let play = Item::new("curbcut:player.play", context.about_subject("player.play"))
        .icon(Icon::Play)
        .does(Op::Carer(CarerOp::Become(id.into())));
    let is_locked = context.subject_profile().settings_locked;
    let rename =
        Page::text_entry(Purpose::Rename, context.phrase("player.name"), &name, LONGEST_NAME);
    let set_up = open("set-up", Page::SetUp(id.into(), Step::Way), Icon::Switch);
    let language = languages::button(context, "languages", context.subject_language());
    let screen = context.submenu("player").titled(name).text(summary(context, id));
    screen.items([play, set_up]).items(language).items([
        open("shown", Page::Shown, Icon::Eye),
        care("lock", CarerOp::Lock(!is_locked), Icon::Lock)
            .toggle(is_locked)
            .description(context.about_subject("lock.text")),
        open("player.rename", rename, Icon::Keyboard),
        open("player.picture", Page::Pictures, context.players.picture(id).icon),
        open("backup", Page::Backup, Icon::Folder),
        care("player.remove", CarerOp::Remove, Icon::Cancel)
            .confirm(context.about_subject("player.remove.question")),
    ])
}

pub(super) fn pictures(context: &Context) -> Screen {
    let Context { players, words, .. } = context;
    context.submenu("player.picture").grid(4, 3).items(PICTURES.map(|picture| {
        let owners = players.ids().into_iter().filter(|id| players.picture(id) == picture);
        let owners = owners.map(|id| players.name(id, words));
        let item = context.item(picture.key, Op::Carer(CarerOp::Picture(picture.name())));
        item.icon(picture.icon)
            .value(owners.reduce(|all, it| words.pair(&all, &it)).unwrap_or_default())
    }))
}

pub(super) fn shown(context: &Context) -> Screen {
    let screen = &context.screen;
    let is_optional = |item: &&Item| item.optional.as_ref() == Some(&item.id);
    let games = match &screen.games {
        Some(games) => games.clone(),
        None => screen.items.iter().filter(is_optional).cloned().collect(),
    };
    let entries = context.hideable_entries().map(|(id, icon)| {
        // "Mute, On" would read as if the sound were off.
        let key =
            if id == "curbcut:mute" { "shown.mute" } else { id.trim_start_matches("curbcut:") };
        Item::new(id, context.words.get(key)).icon(icon)
    });
    let toggle = |Item { id, label, icon, picture, .. }: Item| {
        let is_shown = !context.subject_profile().hidden.contains(&id);
        let item = Item::new(format!("curbcut:shown.{id}"), label).toggle(is_shown);
        let icon = icon.or(picture.is_none().then_some(Icon::Play));
        Item { icon, picture, ..item.does(Op::Carer(CarerOp::Hide(id))) }
    };
    let page = context.submenu("shown").text(context.about_subject("shown.text")).grid(4, 3);
    page.items(games.into_iter().chain(entries).map(toggle))
}

//! The shell's pages. Each is an ordinary [`Screen`], whose items say what they do.

mod backup;
mod carers;
mod controls;
mod first_run;
mod guards;
mod help;
mod languages;
mod pause;
mod set_up;
mod settings;
mod text_entry;

pub(super) use controls::{binding_phrase, rebindable_commands};
pub(super) use first_run::{
    ONE_SWITCH, TWO_SWITCHES, offer_forms, offer_speed, switch_question_text,
};
pub(super) use guards::trial_prompt;
pub(super) use settings::{slower_speed, why_overruled};

use crate::Screen;
use crate::context::Context;
use crate::operation::{MapMenu, Page};

/// `is_for_subject` is whether a carer has a player's page open. `map_menu` lays out the pages that
/// belong to a map, if there still is one.
pub(super) fn screen(
    context: &Context,
    page: &Page,
    is_for_subject: bool,
    map_menu: impl FnOnce(MapMenu) -> Option<Screen>,
) -> Screen {
    let mut screen = match page {
        Page::Pause => pause::pause(context),
        Page::Actions => pause::actions(context),
        Page::Help => help::help(context),
        Page::HelpWith(kind) => help::help_with(context, *kind),
        Page::CheckIn => pause::check_in(context),
        Page::NoPicture => pause::no_picture(context),
        Page::Guard(item) => guards::guard(context, item),
        Page::Trial(change) => guards::trial(context, change),
        Page::Settings => settings::settings(context),
        Page::More => settings::more(context),
        Page::Section(section) => settings::section(context, *section),
        Page::Values(setting) => settings::values(context, setting),
        Page::MoreSpeeds => settings::more_speeds(context),
        Page::Voices => settings::voices(context),
        Page::Languages if is_for_subject => languages::list(context, context.subject_language()),
        Page::Languages => languages::list(context, &context.language),
        Page::Keys => controls::keys(context),
        Page::Listen(target) => controls::listen(context, target),
        Page::FirstRun => first_run::first_run(context),
        Page::SwitchQuestion(control) => first_run::switch_question(context, control),
        Page::TimingTest(test) => first_run::timing_test(context, test),
        Page::Proposal(speed) => first_run::proposal(context, *speed),
        Page::TextEntry(entry) => text_entry::text_entry(context, entry),
        Page::Backup => backup::backup(context),
        Page::LoadBackup(backup) => backup::load_backup(context, backup),
        Page::Players { .. } => carers::players(context),
        Page::Handover(id) => carers::handover(context, id),
        Page::Carers => carers::carers(context),
        Page::Player(_) => carers::player(context),
        Page::Pictures => carers::pictures(context),
        Page::SetUp(_, step) => set_up::set_up(context, *step),
        Page::Shown => carers::shown(context),
        Page::Fixed(screen) => (**screen).clone(),
        Page::Map(menu) => map_menu(*menu).unwrap_or_else(|| pause::pause(context)),
    };
    screen.items.retain(|item| !context.is_hidden(item));
    screen
}

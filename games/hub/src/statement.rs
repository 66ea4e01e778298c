//! The accessibility statement, in pages that are short enough to listen to.

use crate::Move;
use curbcut::{Command, Item, Screen};

const PAGES: [(&str, &str); 5] = [
    (
        "What was tested",
        "Automated tests play these games in Chromium on Linux: by keyboard, mouse, one switch and \
         two, and on emulated phones and gamepads. They check the screens with axe, and listen to \
         the real Orca screen reader.",
    ),
    (
        "What was not tested",
        "Nobody who uses a switch or a screen reader every day has audited these games yet. They \
         have not been tried on a real phone, in Safari, or with any screen reader but Orca. \
         The voices of iPads and Android, and NVDA's keys, were tested only as models.",
    ),
    (
        "Reporting a problem",
        "The project has no address yet. Tell whoever gave you the link, or use the issue tracker \
         where its source is kept. Say which game, browser and controls you used.",
    ),
    (
        "Your privacy",
        "There are no accounts, no tracking and no requests to other hosts. Your settings and \
         progress stay in this browser.",
    ),
    (
        "For carers",
        "Add this site to the home screen first, and play from there. Otherwise Safari can erase \
         its settings and progress after seven days without a visit.",
    ),
];

pub(crate) fn screen(page: usize) -> Screen {
    let (title, text) = PAGES[page];
    let next = PAGES.get(page + 1).map(|(title, _)| (Move::Next, "Next", title));
    let previous = page.checked_sub(1).map(|page| (Move::Previous, "Previous", &PAGES[page].0));
    let turns = next.into_iter().chain(previous);
    Screen::new(format!("statement:{page}"), format!("{title}, {} of {}", page + 1, PAGES.len()))
        .dialog()
        .text(text)
        .items(turns.map(|(id, label, title)| Item::new(id, label).value(*title)))
        .command(Command::back())
}

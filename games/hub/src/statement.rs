//! About: the accessibility statement, in pages that are short enough to listen to.

use crate::Move;
use curbcut::{Command, Direction, Icon, Item, Screen};

const REPORTING: &str = "Reporting a problem";
const PAGES: [(&str, &str); 5] = [
    (REPORTING, "Say which game, browser and controls you used, and what happened."),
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
        "Your privacy",
        "There are no accounts, no tracking and no requests to other hosts. Your settings and \
         progress stay in this browser.",
    ),
    (
        "Keeping saved games",
        "Add this site to the home screen first, and play from there. Otherwise Safari can erase \
         its settings and progress after seven days without a visit.",
    ),
];

/// `report` is the site's address for problems.
pub(crate) fn screen(page: usize, report: Option<&str>) -> Screen {
    let (title, text) = PAGES[page];
    let next = PAGES.get(page + 1).map(|(title, _)| (Move::Next, "Next", title, Direction::Right));
    let previous = page
        .checked_sub(1)
        .map(|page| (Move::Previous, "Previous", &PAGES[page].0, Direction::Left));
    let turn = |(id, label, title, way): (Move, &str, &&str, Direction)| {
        Item::new(id, label).value(*title).icon(Icon::Arrow(way))
    };
    let screen = Screen::new(
        format!("statement:{page}"),
        format!("{title}, {} of {}", page + 1, PAGES.len()),
    )
    .dialog()
    .items(next.into_iter().chain(previous).map(turn))
    .command(Command::back());
    match report {
        _ if title != REPORTING => screen.text(text),
        None => screen.text(format!("Tell whoever gave you the link to this site. {text}")),
        Some(address) => {
            let report = Item::new(Move::Report, "Report a Problem").icon(Icon::Flag);
            let address = address.trim_start_matches("mailto:");
            screen
                .text(format!("Write to {address}\n{text}"))
                .item(report.one_way_door().for_carers())
        }
    }
}

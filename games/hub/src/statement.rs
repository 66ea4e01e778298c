//! About: the accessibility statement, in pages that are short enough to listen to.

use crate::Move;
use curbcut::{Catalogue, Command, Icon, Item, Screen};

const REPORTING: &str = "reporting";
/// The middle of each page's keys.
const PAGES: [&str; 6] = [REPORTING, "tested", "untested", "translations", "privacy", "saves"];

/// `report` is the site's address for problems.
pub(crate) fn screen(words: &Catalogue, page: usize, report: Option<&str>) -> Screen {
    let title = |page: usize| words.phrase(&format!("statement-{}-title", PAGES[page]));
    let text = words.phrase(&format!("statement-{}-text", PAGES[page]));
    let turn = |id: Move, key: &str, to: usize, icon: Icon| {
        Item::new(id, words.phrase(key)).value(title(to)).icon(icon)
    };
    let (number, pages) = (page + 1, PAGES.len());
    let heading = words.fill(
        "statement-heading",
        &[("title", &title(page)), ("page", &number), ("pages", &pages)],
    );
    let screen = Screen::new(format!("statement:{page}"), heading)
        .dialog()
        .items((number < pages).then(|| turn(Move::Next, "next", page + 1, Icon::Forward)))
        .items((page > 0).then(|| turn(Move::Previous, "previous", page - 1, Icon::Back)))
        .command(Command::back());
    match report {
        _ if PAGES[page] != REPORTING => screen.text(text),
        None => screen.text(words.sentences([words.phrase("tell-whoever"), text])),
        Some(address) => {
            let report = Item::new(Move::Report, words.phrase("report")).icon(Icon::Flag);
            let write_to =
                words.fill("write-to", &[("address", &address.trim_start_matches("mailto:"))]);
            screen.text(format!("{write_to}\n{text}")).item(report.one_way_door().for_carers())
        }
    }
}

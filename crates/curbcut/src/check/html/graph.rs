//! Draws a game's screens in columns, by how many steps each is from the first.

use super::escape;
use crate::check::ScreenReport;

const WIDTH: usize = 132;
const HEIGHT: usize = 34;
const ACROSS: usize = WIDTH + 56;
const DOWN: usize = HEIGHT + 22;
const MARGIN: usize = 24;
/// Every screen leads to these, and what lies behind them is the same in every game.
const MENUS: [&str; 3] = ["curbcut:paused", "curbcut:settings", "curbcut:waiting"];

/// The arrows' tip, for a page to hold once.
pub(super) const TIP: &str = "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">\
    <marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"8\" markerHeight=\"8\" \
    markerUnits=\"userSpaceOnUse\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker></svg>";

/// Each screen that is drawn, with its column and its row.
fn place(screens: &[ScreenReport]) -> Vec<(&ScreenReport, usize, usize)> {
    let mut placed: Vec<(&ScreenReport, usize, usize)> = Vec::new();
    let add = |placed: &mut Vec<_>, id: &str, column: usize| {
        let is_new = placed.iter().all(|&(it, ..): &(&ScreenReport, _, _)| it.id != id);
        let screen = screens.iter().find(|it| it.id == id && is_new && !MENUS.contains(&id));
        let row = placed.iter().filter(|&&(_, its_column, _)| its_column == column).count();
        placed.extend(screen.map(|screen| (screen, column, row)));
    };
    let mut next = 0;
    // A link may open a screen that no other leads to.
    for first in screens.iter().filter(|screen| !screen.id.starts_with("curbcut:")) {
        add(&mut placed, &first.id, 0);
        while let Some(&(screen, column, _)) = placed.get(next) {
            screen.leads_to.iter().for_each(|(_, to)| add(&mut placed, to, column + 1));
            next += 1;
        }
    }
    placed
}

pub(super) fn svg(title: &str, screens: &[ScreenReport]) -> String {
    let placed = place(screens);
    let corner = |column: usize, row: usize| (MARGIN + column * ACROSS, MARGIN + row * DOWN);
    let (mut arrows, mut boxes) = (String::new(), String::new());
    let (mut width, mut height) = (0, 0);
    for &(screen, column, row) in &placed {
        let (x, y) = corner(column, row);
        (width, height) = (width.max(x + ACROSS), height.max(y + DOWN + MARGIN));
        let shell = screen.id.strip_prefix("curbcut:");
        let name: String = shell.unwrap_or(&screen.id).chars().take(18).collect();
        boxes += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{WIDTH}\" height=\"{HEIGHT}\" rx=\"7\" class=\"{}\"/>\
             <text x=\"{}\" y=\"{}\">{}</text>",
            shell.map_or("own", |_| "shell"),
            x + WIDTH / 2,
            y + HEIGHT / 2 + 4,
            escape(&name),
        );
        for (label, to) in &screen.leads_to {
            if let Some(&(_, to_column, to_row)) = placed.iter().find(|(it, ..)| it.id == *to) {
                arrows += &arrow(label, (x, y), corner(to_column, to_row));
            }
        }
    }
    let least = width * 3 / 4;
    let name = format!("The screens of {}. The tables below say where each leads.", escape(title));
    format!(
        "<div class=\"graph\" tabindex=\"0\" role=\"img\" aria-label=\"{name}\">\
         <svg viewBox=\"0 0 {width} {height}\" style=\"max-width:{width}px;min-width:{least}px\">\
         {arrows}{boxes}</svg></div>"
    )
}

/// From the right side of one box to the left of another. A way back goes underneath, and fainter.
fn arrow(label: &str, (x, y): (usize, usize), (to_x, to_y): (usize, usize)) -> String {
    let (class, path) = if to_x > x {
        let (from, y, to_y) = (x + WIDTH, y + HEIGHT / 2, to_y + HEIGHT / 2);
        ("on", format!("M{from} {y}C{} {y} {} {to_y} {to_x} {to_y}", from + 30, to_x - 30))
    } else {
        let (from, to, y, to_y) = (x + WIDTH / 3, to_x + WIDTH * 2 / 3, y + HEIGHT, to_y + HEIGHT);
        ("back", format!("M{from} {y}C{from} {} {to} {} {to} {to_y}", y + 26, to_y + 26))
    };
    let label = escape(label);
    format!(
        "<path class=\"{class}\" d=\"{path}\" marker-end=\"url(#tip)\"><title>{label}</title></path>"
    )
}

//! Draws a game's screens in columns, by how many steps each is from the first.

use super::escape;
use crate::check::ScreenReport;

const WIDTH: usize = 132;
/// A box has room for its name, and grows by a line for each screen that it lists.
const HEIGHT: usize = 34;
const LINE: usize = 14;
const ACROSS: usize = WIDTH + 56;
const GAP: usize = 14;
const MARGIN: usize = 24;
/// Every screen leads to these, and what lies behind them is the same in every game.
const MENUS: [&str; 3] = ["curbcut:paused", "curbcut:settings", "curbcut:waiting"];

const LEGEND: &str = "<p>Each column is one step further from the start, and an arrow is a choice \
    that leads to the next. ↩ names a screen that a choice leads back or across to, and ↪ one \
    further on. A dashed box is a page of the engine's. Pause and Settings are left out.</p>";

/// The arrows' tip, for a page to hold once.
pub(super) const TIP: &str = "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">\
    <marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"8\" markerHeight=\"8\" \
    markerUnits=\"userSpaceOnUse\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker></svg>";

/// Each screen that is drawn, with its column.
fn place(screens: &[ScreenReport]) -> Vec<(&ScreenReport, usize)> {
    let mut placed: Vec<(&ScreenReport, usize)> = Vec::new();
    let add = |placed: &mut Vec<_>, id: &str, column: usize| {
        let is_new = placed.iter().all(|&(it, _): &(&ScreenReport, _)| it.id != id);
        let screen = screens.iter().find(|it| it.id == id && is_new && !MENUS.contains(&id));
        placed.extend(screen.map(|screen| (screen, column)));
    };
    let mut next = 0;
    // A link may open a screen that no other leads to.
    for first in screens.iter().filter(|screen| !screen.id.starts_with("curbcut:")) {
        add(&mut placed, &first.id, 0);
        while let Some(&(screen, column)) = placed.get(next) {
            screen.leads_to.iter().for_each(|(_, to)| add(&mut placed, to, column + 1));
            next += 1;
        }
    }
    placed
}

fn short_name(id: &str) -> String {
    escape(&id.strip_prefix("curbcut:").unwrap_or(id).chars().take(18).collect::<String>())
}

/// Arrows join only neighbouring columns, so that none runs behind a box. Other ways are written.
pub(super) fn svg(title: &str, screens: &[ScreenReport]) -> String {
    let placed = place(screens);
    let (mut boxes, mut corners, mut onward) = (String::new(), Vec::new(), Vec::new());
    let mut bottoms = vec![MARGIN; placed.iter().map(|&(_, column)| column + 1).max().unwrap_or(0)];
    for (index, &(screen, column)) in placed.iter().enumerate() {
        let (x, y) = (MARGIN + column * ACROSS, bottoms[column]);
        let (middle, mut height) = (x + WIDTH / 2, HEIGHT);
        let mut text =
            format!("<text x=\"{middle}\" y=\"{}\">{}</text>", y + 21, short_name(&screen.id));
        for (label, id) in &screen.leads_to {
            let Some(to) = placed.iter().position(|(it, _)| it.id == *id) else { continue };
            if placed[to].1 == column + 1 {
                onward.push((label, index, to));
                continue;
            }
            let sign = if placed[to].1 > column { '↪' } else { '↩' };
            let (line, name, label) = (y + height + 3, short_name(id), escape(label));
            text += &format!(
                "<text class=\"also\" x=\"{middle}\" y=\"{line}\">{sign} {name}<title>{label}</title></text>"
            );
            height += LINE;
        }
        let class = if screen.id.starts_with("curbcut:") { "shell" } else { "own" };
        boxes += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{WIDTH}\" height=\"{height}\" rx=\"7\" class=\"{class}\"/>{text}"
        );
        corners.push((x, y));
        bottoms[column] += height + GAP;
    }
    let arrows =
        onward.into_iter().map(|(label, from, to)| arrow(label, corners[from], corners[to]));
    let arrows: String = arrows.collect();
    let (width, height) = (MARGIN + bottoms.len() * ACROSS, bottoms.iter().max().unwrap_or(&0));
    let least = width * 3 / 4;
    let name = format!("The screens of {}. The tables below say where each leads.", escape(title));
    format!(
        "{LEGEND}<div class=\"graph\" tabindex=\"0\" role=\"img\" aria-label=\"{name}\">\
         <svg viewBox=\"0 0 {width} {height}\" style=\"max-width:{width}px;min-width:{least}px\">\
         {arrows}{boxes}</svg></div>"
    )
}

/// From the right side of one box to the left of another.
fn arrow(label: &str, (x, y): (usize, usize), (to_x, to_y): (usize, usize)) -> String {
    let (from, y, to_y) = (x + WIDTH, y + HEIGHT / 2, to_y + HEIGHT / 2);
    let path = format!("M{from} {y}C{} {y} {} {to_y} {to_x} {to_y}", from + 30, to_x - 30);
    format!("<path d=\"{path}\" marker-end=\"url(#tip)\"><title>{}</title></path>", escape(label))
}

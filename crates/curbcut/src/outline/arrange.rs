//! Chooses the columns and rows of a list's pages, from the room that the host has.

use super::nest::{FLAT, GROUP, TEXT_ENTRY};
use crate::context::Context;
use crate::protocol::{Arrangement, ListStyle};
use crate::screen::Kind;
use crate::{Item, Screen};

/// Columns, and rows.
type Size = (usize, usize);

/// For a host that does not measure.
const USUAL_MENU: Size = (2, GROUP);
const USUAL_GALLERY: Size = (4, 3);
/// More would be a wall of buttons, however large the window.
const LARGEST_MENU: Size = (4, 8);
const LARGEST_GALLERY: Size = (6, 4);

/// `items` are those of the top screen's panel, in order.
pub(super) fn arrange(context: &Context, items: &[&Item], has_sections: bool) -> Arrangement {
    let (screen, count) = (context.top(), items.len().max(1));
    let room = context.room().map(|room| (room.columns.max(1), room.rows.max(1)));
    let within = |(columns, rows): Size| room.map(|room| (room.0.min(columns), room.1.min(rows)));
    let grid = screen.grid.filter(|_| !has_sections);
    let style = style_of(screen, items, grid);
    let is_whole = grid.is_some_and(|grid| is_whole(screen, grid, count, style));
    let (columns, rows) = match grid {
        Some(grid) => {
            let may_widen = !is_whole || screen.id == TEXT_ENTRY;
            reshape(grid, room.unwrap_or(grid), count, may_widen)
        }
        None if style == ListStyle::Gallery => {
            gallery(within(LARGEST_GALLERY).unwrap_or(USUAL_GALLERY), count)
        }
        None => menu(within(LARGEST_MENU).unwrap_or(USUAL_MENU), count),
    };
    let has_groups = has_sections || context.profile.scans() && count > FLAT;
    let by_rows = grid.is_some() || style == ListStyle::Gallery || has_groups;
    // One above another, large pictures would leave room for only one or two.
    let is_narrow = style == ListStyle::Gallery && room.is_some_and(|room| room.0 == 1);
    let style = if is_narrow { ListStyle::Menu } else { style };
    Arrangement { columns, rows, by_rows, style, is_whole }
}

fn style_of(screen: &Screen, items: &[&Item], grid: Option<Size>) -> ListStyle {
    let pictures = items.iter().filter(|item| item.picture.is_some()).count();
    let all_have_icons = items.iter().all(|item| item.icon.is_some() || item.picture.is_some());
    // One icon on all of a game's tiles is only a mark, such as for a level that is solved.
    let tell_apart =
        screen.kind == Kind::Shell || items.windows(2).any(|pair| pair[0].icon != pair[1].icon);
    match grid {
        _ if pictures > 0 && pictures * 2 >= items.len() => ListStyle::Gallery,
        Some((3.., _)) if all_have_icons && tell_apart => ListStyle::Gallery,
        Some((3.., _)) => ListStyle::Tiles,
        _ => ListStyle::Menu,
    }
}

/// A grid that has pages of its own is only a long list.
fn is_whole(screen: &Screen, (columns, rows): Size, count: usize, style: ListStyle) -> bool {
    let is_shells_gallery = screen.kind == Kind::Shell && style == ListStyle::Gallery;
    !is_shells_gallery && columns > 1 && count > columns && count <= columns.saturating_mul(rows)
}

/// Keeps as much of a grid's page as fits, by trading columns for rows or rows for columns.
fn reshape((columns, rows): Size, room: Size, count: usize, may_widen: bool) -> Size {
    let on_a_page = columns.saturating_mul(rows).min(count);
    let needed = if may_widen { on_a_page.div_ceil(room.1) } else { 0 };
    let columns = columns.min(on_a_page).max(needed).min(room.0);
    (columns, on_a_page.div_ceil(columns).min(room.1))
}

/// As few columns as will hold it, but two once one would be long.
fn menu((columns, rows): Size, count: usize) -> Size {
    let wanted = count.div_ceil(rows).max(if count > GROUP { 2 } else { 1 }).min(columns);
    (wanted, count.div_ceil(wanted).min(rows))
}

/// The shape that leaves the pictures largest, and then the fewest empty places.
fn gallery((columns, rows): Size, count: usize) -> Size {
    let shapes = (1..=columns).map(|across| (across, count.div_ceil(across)));
    let shapes = shapes.filter(|&(_, down)| down <= rows);
    let crowding = |&(across, down): &Size| ((across * rows).max(down * columns), across * down);
    shapes.rev().min_by_key(crowding).unwrap_or((columns, rows))
}

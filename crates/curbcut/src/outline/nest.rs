//! Folds long lists and grids into groups, so that no scan list is long.

use super::Index;
use super::build::Builder;
use crate::operation::Op;
use crate::protocol::{Arrangement, ListStyle, NodeKind};
use crate::screen::Kind;
use crate::{Icon, Item};

/// The longest list that is scanned flat.
pub(crate) const FLAT: usize = 12;
pub(super) const GROUP: usize = 6;
/// The id of the page with the grid of letters.
pub(crate) const TEXT_ENTRY: &str = "curbcut:typing";

impl Builder<'_> {
    /// A group of one is that one, and a group of none is nothing.
    pub fn group(&mut self, item: Item, kind: NodeKind, mut children: Vec<Index>) -> Option<Index> {
        let (&first, &last) = (children.first()?, children.last()?);
        if children.len() == 1 {
            return Some(first);
        }
        if self.profile.scans() {
            let mut ways_out =
                vec![Item::new("", self.words.get("back")).icon(Icon::Back).does(Op::Leave)];
            if self.profile.pause_every_cycle
                && !matches!(self.screen.kind, Kind::Shell | Kind::Title)
            {
                ways_out.insert(0, self.context.pause_item());
            }
            for mut way_out in ways_out {
                way_out.id = format!("curbcut:leave:{}:{}", way_out.id, item.id);
                children.push(self.add(way_out, NodeKind::Leave));
            }
        }
        let index = self.add(item.does(Op::Enter), kind);
        self.number_stops(&children, Some(index));
        let entries = &mut self.outline.entries;
        entries[index].ends = (entries[first].ends.0, entries[last].ends.1);
        entries[index].children = children;
        Some(index)
    }

    pub fn number_stops(&mut self, list: &[Index], parent: Option<Index>) {
        for (stop, &index) in list.iter().enumerate() {
            let entry = &mut self.outline.entries[index];
            (entry.stop, entry.parent) = (Some(stop), parent);
        }
    }

    /// Groups of `size`, each named for its first and last item.
    fn chunk(&mut self, list: &[Index], size: usize) -> Vec<Index> {
        let mut groups = Vec::new();
        for members in list.chunks(size) {
            let entries = &self.outline.entries;
            let (first, last) =
                (entries[members[0]].ends.0, entries[members[members.len() - 1]].ends.1);
            let (first, last) = (&entries[first], &entries[last]);
            let is_a_row_of_pictures = self.outline.arrangement.style == ListStyle::Gallery
                && (!self.outline.is_grid || self.outline.arrangement.is_whole)
                && members.iter().all(|&member| entries[member].children.is_empty());
            let label = if self.screen.id == TEXT_ENTRY || is_a_row_of_pictures {
                // These are not in an order that anyone knows, so a row names them all.
                let labels = members.iter().map(|&member| entries[member].item.label.clone());
                labels.reduce(|all, label| self.words.pair(&all, &label)).unwrap_or_default()
            } else if self.screen.ranked {
                let place = |tile: Option<usize>| tile.unwrap_or(0) + 1;
                self.words
                    .fill("choices", &[("first", &place(first.tile)), ("last", &place(last.tile))])
            } else {
                self.words
                    .fill("range", &[("first", &first.item.label), ("last", &last.item.label)])
            };
            let id = format!("curbcut:group:{}:{}", first.item.id, last.item.id);
            let members = self.nest(members.to_vec());
            groups.extend(self.group(Item::new(id, label), NodeKind::Group, members));
        }
        groups
    }

    fn nest_within(&mut self, mut list: Vec<Index>, most: usize) -> Vec<Index> {
        while self.profile.scans() && list.len() > most {
            list = self.chunk(&list, GROUP);
        }
        list
    }

    pub fn nest(&mut self, list: Vec<Index>) -> Vec<Index> {
        self.nest_within(list, FLAT)
    }

    /// The panel's items: a grid goes by page, then by row.
    pub fn nest_list(&mut self, mut list: Vec<Index>) -> Vec<Index> {
        let Arrangement { columns, rows, .. } = self.outline.arrangement;
        if self.outline.is_grid && list.len() > columns {
            list = self.chunk(&list, columns);
            if self.outline.page_count() > 1 {
                list = self.chunk(&list, rows);
            }
        } else if !self.outline.has_sections && list.len() > FLAT {
            let pinned = usize::from(self.screen.is_first_pinned);
            let groups = self.group_rows(&list, pinned);
            return [&list[..pinned], &self.nest(groups)].concat();
        }
        self.nest(list)
    }

    /// Groups whole rows, and never across pages, so that all of a highlighted group is in view.
    /// The `pinned` items at the start are left out.
    fn group_rows(&mut self, list: &[Index], pinned: usize) -> Vec<Index> {
        let Arrangement { columns, rows, .. } = self.outline.arrangement;
        let mut groups = Vec::new();
        for (number, mut page) in list.chunks(columns * rows).enumerate() {
            if number == 0 && pinned > 0 {
                let first_row;
                (first_row, page) = page.split_at(columns.min(page.len()));
                groups.extend(self.chunk(&first_row[pinned..], columns));
            }
            let rows = page.len().div_ceil(columns).max(1);
            let groups_on_page = rows.div_ceil((GROUP / columns).max(1));
            groups.extend(self.chunk(page, rows.div_ceil(groups_on_page) * columns));
        }
        groups
    }

    /// Fits a ranked list into `room` stops. Its head stays flat, since a group costs a press.
    pub fn nest_tail(&mut self, mut list: Vec<Index>, room: usize) -> Vec<Index> {
        let room = room.max(GROUP + 1);
        if list.len() <= room {
            return list;
        }
        let fits = |&head: &usize| head + (list.len() - head).div_ceil(GROUP) <= room;
        let head = (GROUP..room).rev().find(fits).unwrap_or(GROUP);
        let tail = list.split_off(head);
        list.extend(self.nest_within(tail, room - head));
        list
    }
}

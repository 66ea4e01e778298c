//! A screen, laid out for playing: its pages, its scan order and its cursor's tiles.

mod arrange;
mod build;
mod cursor;
mod nest;

pub(crate) use nest::{FLAT, TEXT_ENTRY};

use crate::operation::{MechanicOp, Op, SceneOp};
use crate::protocol::{Arrangement, NodeKind};
use crate::{Catalogue, Item, Rect};
use std::ops::RangeInclusive;

/// An index into [`Outline::entries`].
pub(crate) type Index = usize;

/// Anything that can be highlighted, and the blank step.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub item: Item,
    pub kind: NodeKind,
    pub parent: Option<Index>,
    pub children: Vec<Index>,
    /// Its place in the list that scans it, if one does.
    pub stop: Option<usize>,
    /// Its place in [`Outline::tiles`], if the cursor visits it.
    pub tile: Option<usize>,
    /// The first and last item within it: itself, unless it is a group.
    pub ends: (Index, Index),
}

impl Entry {
    pub fn is_blank(&self) -> bool {
        self.item.op == Some(Op::Blank)
    }

    /// Whether it is one of the game's own choices, and not a button that the engine added.
    pub fn is_games_own(&self) -> bool {
        matches!(
            self.item.op,
            None | Some(Op::Scene(SceneOp::Choose(_)) | Op::Mechanic(MechanicOp::Pick(_)))
        )
    }

    /// What is shown after its label.
    pub fn detail(&self, words: &Catalogue) -> String {
        let item = &self.item;
        let state =
            item.on.map_or(item.value.as_str(), |on| words.get(if on { "on" } else { "off" }));
        match &item.locked {
            Some(reason) if state.is_empty() => reason.clone(),
            Some(reason) => words.pair(state, reason),
            None => state.into(),
        }
    }

    /// Its name as it is spoken: the label, then its state.
    pub fn name(&self, words: &Catalogue) -> String {
        let Item { label, value, on, locked, .. } = &self.item;
        if on.is_none() && locked.is_none() {
            return words.pair(label, value);
        }
        let label = match self.item.locked {
            Some(_) => &words.pair(&self.item.label, words.get("locked")),
            None => &self.item.label,
        };
        words.pair(label, &self.detail(words))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub entries: Vec<Entry>,
    /// The top scan list. It is empty where there is nothing to choose between.
    pub top: Vec<Index>,
    /// The cursor's stops: the panel's items, then the placed ones, then the buttons after them.
    pub tiles: Vec<Index>,
    /// The centre of each tile that has a place. They lie together, so that a search reads no item.
    centres: Vec<Option<(f32, f32)>>,
    /// How many of the tiles are in the panel.
    pub listed_tiles: usize,
    pub arrangement: Arrangement,
    /// Whether the game laid the panel's items out in a grid.
    is_grid: bool,
    has_sections: bool,

    // The roots of each part of the view.
    pub lead: Option<Index>,
    pub listed: Vec<Index>,
    pub placed: Vec<Index>,
    pub commands: Vec<Index>,
    pub header: Vec<Index>,
    pub paging: Vec<Index>,
    pub pause: Option<Index>,

    /// Whether the screen needs no directions, so that all of it can be its A button.
    pub is_tap_only: bool,
    /// Whether its lists run from right to left.
    is_mirrored: bool,
}

impl Outline {
    pub fn find(&self, id: &str) -> Option<Index> {
        self.entries.iter().position(|entry| entry.item.id == id)
    }

    pub fn place(&mut self, index: Index, bounds: Option<Rect>) {
        let entry = &mut self.entries[index];
        entry.item.bounds = bounds;
        if let Some(tile) = entry.tile {
            self.centres[tile] = bounds.map(Rect::centre);
        }
    }

    /// The scan list that holds an entry.
    pub fn list_of(&self, index: Index) -> &[Index] {
        self.entries[index].parent.map_or(&self.top, |parent| &self.entries[parent].children)
    }

    pub fn page_size(&self) -> usize {
        self.arrangement.page_size()
    }

    pub fn page_count(&self) -> usize {
        self.listed_tiles.div_ceil(self.page_size()).max(1)
    }

    /// Which page of a long list this is, in words.
    pub fn page_label(&self, page: usize, words: &Catalogue) -> String {
        let (page, pages) = (page + 1, self.page_count());
        words.fill("page", &[("page", &page), ("pages", &pages)])
    }

    /// An entry, and then each group that it is in.
    pub fn lineage(&self, index: Index) -> impl Iterator<Item = Index> {
        std::iter::successors(Some(index), |&index| self.entries[index].parent)
    }

    /// The pages that an entry is on; `None` if it is on all of them.
    pub fn pages_of(&self, index: Index) -> Option<RangeInclusive<usize>> {
        let (positions, size) = (self.positions_of(index)?, self.page_size());
        Some(positions.start() / size..=positions.end() / size)
    }

    /// The places in the panel's list that an item or a group takes.
    pub fn positions_of(&self, index: Index) -> Option<RangeInclusive<usize>> {
        let entry = &self.entries[index];
        // A group's way out is drawn only where the group is.
        let group = entry.parent.filter(|_| entry.kind == NodeKind::Leave);
        let (first, last) = self.entries[group.unwrap_or(index)].ends;
        Some(self.position_of(first)?..=self.position_of(last)?)
    }

    /// An item's place in the panel's list, from 0.
    pub fn position_of(&self, index: Index) -> Option<usize> {
        self.entries[index].tile.filter(|&tile| tile < self.listed_tiles)
    }

    pub fn first_on_page(&self, page: usize) -> Option<Index> {
        self.tiles.get(page.saturating_mul(self.page_size())).copied()
    }
}

//! How much of a list a host can show, and how the engine arranges the list within that.

/// What a host has room for, on one screen. [`Fit`](crate::host::Fit) works it out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// The id of the screen that was measured. Any other ignores this.
    pub screen: String,
    /// The most buttons that fit side by side.
    pub columns: usize,
    /// The most rows of them that fit.
    pub rows: usize,
    /// Whether the panel's text is too long to be seen at once, and so needs a button.
    pub has_more_text: bool,
}

/// What a list's buttons look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListStyle {
    /// Wide buttons, each with its icon before its label.
    #[default]
    Menu,
    /// Large pictures or icons, each with its label beneath.
    Gallery,
    /// Small cells, each with a short label in its centre.
    Tiles,
}

/// How one page of a list is arranged. The cursor and the scan follow this, so draw it just so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrangement {
    /// How many columns a full page has.
    pub columns: usize,
    /// How many rows a full page has.
    pub rows: usize,
    /// Whether it fills each row in turn, and not each column. A group then takes whole rows, or the
    /// rest of one.
    pub by_rows: bool,
    /// What its buttons look like.
    pub style: ListStyle,
    /// Whether a button's place has a meaning, as on a keyboard or a board. Its labels then shrink
    /// before it gives up a column, and all else gives way before it is split into pages.
    pub is_whole: bool,
}

impl Default for Arrangement {
    fn default() -> Self {
        Self { columns: 1, rows: 1, by_rows: false, style: ListStyle::Menu, is_whole: false }
    }
}

impl Arrangement {
    pub(crate) fn page_size(self) -> usize {
        self.columns.saturating_mul(self.rows)
    }
}

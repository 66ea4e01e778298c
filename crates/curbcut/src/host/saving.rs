//! What a page gives up when it lacks room, and in which order.

use Saving::*;

/// A way to save room. Nothing that is given up is out of reach: it is in Pause or Help, or spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// The header's buttons show only their icons.
    HeaderIcons,
    /// The status has a line of its own.
    StatusBelow,
    /// In a wide window, the commands stand beside the world, and a panel's beside its heading.
    ControlsAside,
    /// A picture's button shows its label and not its detail.
    NoDetails,
    /// Buttons are as low as on a phone, and headings are smaller.
    SmallerButtons,
    /// The footer has no legend.
    NoLegend,
    /// A world that only decorates a menu is left out.
    NoArt,
    /// One line is kept free for the caption, and not two.
    ShortCaption,
    /// Buttons are only as high as their text, and 44 pixels.
    SmallestButtons,
    /// Buttons show no descriptions.
    NoDescriptions,
    /// The panel's text takes what room the list leaves, and scrolls.
    TextInParts,
    /// There is no footer.
    NoFooter,
    /// Commands show only their icons.
    CommandIcons,
    /// The header has no title, and none of the buttons that Pause has.
    NoHeader,
    /// A page may hold a single row.
    OneRow,
}

impl Saving {
    /// Its name, in lower case with hyphens.
    pub fn name(self) -> &'static str {
        match self {
            Self::HeaderIcons => "header-icons",
            Self::StatusBelow => "status-below",
            Self::ControlsAside => "controls-aside",
            Self::NoDetails => "no-details",
            Self::SmallerButtons => "smaller-buttons",
            Self::NoLegend => "no-legend",
            Self::NoArt => "no-art",
            Self::ShortCaption => "short-caption",
            Self::SmallestButtons => "smallest-buttons",
            Self::NoDescriptions => "no-descriptions",
            Self::TextInParts => "text-in-parts",
            Self::NoFooter => "no-footer",
            Self::CommandIcons => "command-icons",
            Self::NoHeader => "no-header",
            Self::OneRow => "one-row",
        }
    }
}

// What to give up for each part that lacks room, the least missed first.
pub(super) const FOR_THE_HEADER: &[Saving] =
    &[HeaderIcons, StatusBelow, SmallerButtons, SmallestButtons, NoHeader];
pub(super) const FOR_THE_WORLD: &[Saving] = &[
    SmallerButtons,
    ControlsAside,
    NoLegend,
    ShortCaption,
    SmallestButtons,
    NoFooter,
    HeaderIcons,
    CommandIcons,
];
pub(super) const FOR_THE_PANEL: &[Saving] = &[
    NoArt,
    SmallerButtons,
    NoLegend,
    ShortCaption,
    SmallestButtons,
    ControlsAside,
    NoFooter,
    HeaderIcons,
    NoDetails,
    NoDescriptions,
    TextInParts,
    CommandIcons,
    OneRow,
];

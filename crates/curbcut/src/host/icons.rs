//! The standard pictures.

use crate::{Direction, Icon};

/// An icon as an SVG path, to be stroked 2 wide with round ends on a 24 × 24 grid.
#[inline]
pub fn icon_path(icon: Icon) -> &'static str {
    match icon {
        Icon::Arrow(Direction::Up) => "M12 19V5M6 11l6-6 6 6",
        Icon::Arrow(Direction::Right) => "M5 12h14M13 6l6 6-6 6",
        Icon::Arrow(Direction::Down) => "M12 5v14M6 13l6 6 6-6",
        Icon::Arrow(Direction::Left) => "M19 12H5M11 6l-6 6 6 6",
        Icon::Axe => "M4 22L13 2M11 6l4 1 5-3c3 5 1 11-4 13l-2-5-5-2",
        Icon::Apple => "M12 8C2 3 2 19 9 21l3-1 3 1c7-2 7-18-3-13M12 8c0-3 1-4 3-5",
        Icon::Boat => "M2 16h20l-4 5H6zM11 16V2l8 10h-8",
        Icon::Car => {
            "M5 17H2v-5l3-1 2-5h8l3 5 4 1v5h-3M9 17h6M5 11h13M7 15a2 2 0 1 0 .01 0M17 15a2 2 0 1 0 .01 0"
        }
        Icon::Cat => "M4 3l5 4h6l5-4v11a8 7 0 0 1-16 0zM9 12v1M15 12v1M11 16l1 1 1-1",
        Icon::Crown => "M4 19L2 7l6 4 4-7 4 7 6-4-2 12z",
        Icon::Fish => "M7 12c4-8 11-7 15 0-4 7-11 8-15 0L2 7v10zM17 11v.1",
        Icon::Flower => "M6 3l3 3 3-4 3 4 3-3v5a6 6 0 0 1-12 0zM12 14v8M12 21l6-4M12 21l-6-4",
        Icon::Plus => "M12 4v16M4 12h16",
        Icon::Rocket => {
            "M8 17C6 10 8 5 12 2c4 3 6 8 4 15zM7 13l-3 6 4-2M17 13l3 6-4-2M12 20v2M12 9v.1"
        }
        Icon::Tree => "M12 2l5 7h-2l5 8H4l5-8H7zM12 17v5",
        Icon::Bookmark => "M6 3h12v18l-6-5-6 5z",
        Icon::Eye => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
        Icon::Flag => "M5 21V4h14l-3 4 3 4H5",
        Icon::Hammer => "M10 9v13h4V9M3 3h13c3 0 5 3 5 7-1-1-3-1-4-1H3z",
        Icon::Search => "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
        Icon::Target => "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Forward => "M9 5l7 7-7 7",
        Icon::Globe => "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
        Icon::Cancel => "M6 6l12 12M18 6L6 18",
        Icon::Check => "M4 13l5 5L20 7",
        Icon::Clock => "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
        Icon::Drop => "M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12",
        Icon::Heart => "M12 20C-1 12 5 0 12 7c7-7 13 5 0 13",
        Icon::Keyboard => "M2 6h20v12H2zM6 10h1M11 10h1M17 10h1M8 14h8",
        Icon::Leaf => "M4 20L15 9M6 18C2 8 10 4 20 4c0 10-4 18-14 14",
        Icon::Lock => "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
        Icon::Moon => "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
        Icon::Palette => "M12 3a9 9 0 1 0 .01 0M12 3v18M12 8l5-3M12 13l8-5M12 18l9-5",
        Icon::Star => "M12 3l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z",
        Icon::Sun => {
            "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1"
        }
        Icon::Switches => "M1 14h9v3H1zM2.5 14a3 4 0 0 1 6 0M14 14h9v3h-9zM15.5 14a3 4 0 0 1 6 0",
        Icon::Exit => "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
        Icon::Folder => "M3 5h6l2 3h10v11H3z",
        Icon::Fullscreen => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Icon::Gamepad => "M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7M6 12h4M8 10v4M16 11v.1M18 13v.1",
        Icon::Grid => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        Icon::Help => {
            "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-1 .5-1.3 1-1.3 1.6M12 17v.1"
        }
        Icon::Home => "M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9",
        Icon::List => "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
        Icon::Pause => "M7 5h2v14H7zM15 5h2v14h-2z",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Restart => "M20 13a8 8 0 1 1-2-6.3L20 9M20 4v5h-5",
        Icon::Settings => {
            "M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0"
        }
        Icon::Sound => "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
        Icon::Speech => "M4 4h16v12h-9l-4 4v-4H4zM8 10h8",
        Icon::Switch => "M3 15h18v4H3zM6 15a6 7 0 0 1 12 0",
        Icon::Undo => "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H8",
        Icon::Warning => "M12 3l10 17H2zM12 10v4M12 17v.1",
        Icon::Blank => "M4 8V5h3M11 5h2M17 5h3v3M20 16v3h-3M13 19h-2M7 19H4v-3M4 12v.1M20 12v.1",
        Icon::Captions => "M3 5h18v14H3zM7 12h2M13 12h4M7 15.5h6",
        Icon::Ear => {
            "M6 9a6 6 0 0 1 12 0c0 5-4 5-4 8a3.5 3.5 0 0 1-7 0M10 9a2 2 0 0 1 4 0c0 2-2 2-3 4"
        }
        Icon::Hand => "M9 14V4a2 2 0 0 1 4 0v6l5 1c2 1 1 6-1 10h-7l-5-6c0-2 2-3 4-1",
        Icon::Hourglass => "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
        Icon::Info => "M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5v.1",
        Icon::People => {
            "M8 4a3 3 0 1 0 .01 0M2 21v-3a6 5 0 0 1 12 0v3M18 10a2 2 0 1 0 .01 0M17 17c3-1 5 1 5 4"
        }
        Icon::Music => "M9 18V5l11-2v13M6 15a3 3 0 1 0 .01 0M17 13a3 3 0 1 0 .01 0",
        Icon::Pointer => "M5 3l14 8-6 2-3 7z",
        Icon::Speed => "M5 19a9 9 0 1 1 14 0M12 14l4-5",
        Icon::Swap => "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
        Icon::Text => "M2 19L8 5l6 14M4 14h8M22 12v7M18.5 12a3.5 3.5 0 1 0 .01 0",
        Icon::Vibration => "M8 4h8v16H8zM4 9v6M20 9v6",
        Icon::More => "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
    }
}

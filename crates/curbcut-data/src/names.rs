//! The types that are one of a few names.

use crate::named;
use curbcut::hotspots::Intent;
use curbcut::mechanics::{Mechanic, Side};
use curbcut::profile::Scheme;
use curbcut::{Button, Cue, Device, Direction, Icon, Rank, Timbre, TouchLayout};

named! {
    /// A button of the virtual gamepad.
    Button: Button {
        "up" => Button::Toward(Direction::Up), "right" => Button::Toward(Direction::Right),
        "down" => Button::Toward(Direction::Down), "left" => Button::Toward(Direction::Left),
        "a" => Button::A, "b" => Button::B, "start" => Button::Start,
    }
}

named! {
    /// A way on the screen.
    Direction: Direction {
        "up" => Direction::Up, "right" => Direction::Right, "down" => Direction::Down,
        "left" => Direction::Left,
    }
}

named! {
    /// A kind of input device.
    Device: Device {
        "keyboard" => Device::Keyboard, "gamepad" => Device::Gamepad, "touch" => Device::Touch,
        "pointer" => Device::Pointer,
    }
}

named! {
    /// How often a command is needed. A frequent one is on screen and in every scan, an occasional
    /// one on screen, a rare one out of sight until looked for, and a shortcut only in Actions.
    Rank: Rank {
        "frequent" => Rank::Frequent, "occasional" => Rank::Occasional, "rare" => Rank::Rare,
        "shortcut" => Rank::Shortcut,
    }
}

named! {
    /// How the player chooses.
    Scheme: Scheme {
        "direct" => Scheme::Direct, "one-switch" => Scheme::OneSwitch,
        "two-switch" => Scheme::TwoSwitch, "step-and-wait" => Scheme::StepAndWait,
        "inverse" => Scheme::Inverse,
    }
}

named! {
    /// How the on-screen controls are arranged.
    TouchLayout: TouchLayout {
        "one-thumb" => TouchLayout::OneThumb, "handheld" => TouchLayout::Handheld,
    }
}

named! {
    /// A way to act without reflexes.
    Mechanic: Mechanic {
        "aim" => Mechanic::Aim, "charge" => Mechanic::Charge, "steering" => Mechanic::Steering,
    }
}

named! {
    /// A way to turn.
    Side: Side { "left" => Side::Left, "right" => Side::Right, }
}

named! {
    /// What the player means to do in a scene. A pointer hovers over a hotspot, and leaves the picture.
    Intent: Intent {
        "tap" => Intent::Tap, "look" => Intent::Look, "hover" => Intent::Hover,
        "leave" => Intent::Leave,
    }
}

named! {
    /// A built-in sound. A game that plays "lose" needs a mode in which it cannot be lost.
    Cue: Cue {
        "tick" => Cue::Tick, "blank" => Cue::Blank, "select" => Cue::Select, "back" => Cue::Back,
        "refuse" => Cue::Refuse, "short" => Cue::Short, "target" => Cue::Target,
        "step" => Cue::Step, "slide" => Cue::Slide, "bump" => Cue::Bump, "undo" => Cue::Undo,
        "score" => Cue::Score, "warn" => Cue::Warn, "win" => Cue::Win, "lose" => Cue::Lose,
    }
}

named! {
    /// What a note is played on.
    Timbre: Timbre {
        "bar" => Timbre::Bar, "bell" => Timbre::Bell, "thud" => Timbre::Thud,
        "scrape" => Timbre::Scrape, "chip" => Timbre::Chip,
    }
}

named! {
    /// A standard picture.
    Icon: Icon {
        "up" => Icon::Arrow(Direction::Up), "right" => Icon::Arrow(Direction::Right),
        "down" => Icon::Arrow(Direction::Down), "left" => Icon::Arrow(Direction::Left),
        "apple" => Icon::Apple, "boat" => Icon::Boat, "car" => Icon::Car, "cat" => Icon::Cat,
        "crown" => Icon::Crown, "fish" => Icon::Fish, "flower" => Icon::Flower,
        "plus" => Icon::Plus, "rocket" => Icon::Rocket,
        "tree" => Icon::Tree,
        "axe" => Icon::Axe, "back" => Icon::Back, "bookmark" => Icon::Bookmark,
        "cancel" => Icon::Cancel, "check" => Icon::Check, "clock" => Icon::Clock,
        "drop" => Icon::Drop, "exit" => Icon::Exit, "folder" => Icon::Folder, "eye" => Icon::Eye,
        "flag" => Icon::Flag, "fullscreen" => Icon::Fullscreen, "gamepad" => Icon::Gamepad,
        "grid" => Icon::Grid, "hammer" => Icon::Hammer, "heart" => Icon::Heart,
        "help" => Icon::Help, "home" => Icon::Home, "keyboard" => Icon::Keyboard,
        "leaf" => Icon::Leaf, "list" => Icon::List, "lock" => Icon::Lock, "moon" => Icon::Moon,
        "more" => Icon::More, "palette" => Icon::Palette, "pause" => Icon::Pause,
        "play" => Icon::Play, "restart" => Icon::Restart, "search" => Icon::Search,
        "settings" => Icon::Settings, "sound" => Icon::Sound, "speech" => Icon::Speech,
        "star" => Icon::Star, "sun" => Icon::Sun, "switch" => Icon::Switch,
        "switches" => Icon::Switches, "target" => Icon::Target, "undo" => Icon::Undo,
        "warning" => Icon::Warning,
        "blank" => Icon::Blank, "captions" => Icon::Captions, "ear" => Icon::Ear,
        "hand" => Icon::Hand, "hourglass" => Icon::Hourglass, "music" => Icon::Music,
        "pointer" => Icon::Pointer, "speed" => Icon::Speed, "swap" => Icon::Swap,
        "text" => Icon::Text, "vibration" => Icon::Vibration,
        "info" => Icon::Info, "people" => Icon::People, "forward" => Icon::Forward,
        "globe" => Icon::Globe,
    }
}

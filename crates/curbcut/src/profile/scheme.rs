//! The ways to choose. Each scheme is one row of rules, and scanning reads only those.

use super::Switch;

/// How the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scheme {
    /// Keyboard, gamepad, touch and pointer.
    Direct,
    /// The highlight moves by itself, and one switch selects.
    OneSwitch,
    /// One switch moves the highlight, and the other selects.
    TwoSwitch,
    /// A press moves the highlight, and stillness selects.
    StepAndWait,
    /// The highlight moves while the switch is down, and letting go selects.
    Inverse,
}

/// What moves the highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moves {
    /// The directions and the pointer. There is no scan.
    Freely,
    ByClock,
    /// The clock, for as long as the select switch is down.
    WhileHeld,
    OnPress(Switch),
}

/// What selects the highlighted item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selects {
    /// A press takes what was highlighted as it began.
    OnPress,
    /// Letting go takes what is highlighted by then.
    OnRelease,
    /// Not pressing for the length of a scan step.
    ByStillness,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub scheme: Scheme,
    /// As links, stored profiles and the catalogue's keys spell it.
    pub name: &'static str,
    pub moves: Moves,
    pub selects: Selects,
}

const fn row(scheme: Scheme, name: &'static str, moves: Moves, selects: Selects) -> Rules {
    Rules { scheme, name, moves, selects }
}

/// In the order of [`Scheme`]'s variants.
pub(crate) const SCHEMES: &[Rules] = &[
    row(Scheme::Direct, "direct", Moves::Freely, Selects::OnPress),
    row(Scheme::OneSwitch, "one-switch", Moves::ByClock, Selects::OnPress),
    row(Scheme::TwoSwitch, "two-switch", Moves::OnPress(Switch::Step), Selects::OnPress),
    row(Scheme::StepAndWait, "step-and-wait", Moves::OnPress(Switch::Select), Selects::ByStillness),
    row(Scheme::Inverse, "inverse", Moves::WhileHeld, Selects::OnRelease),
];

const SCHEME_NAMES: [&str; SCHEMES.len()] = {
    let (mut names, mut index) = ([""; SCHEMES.len()], 0);
    while index < SCHEMES.len() {
        assert!(SCHEMES[index].scheme as usize == index, "a scheme's row is out of order");
        names[index] = SCHEMES[index].name;
        index += 1;
    }
    names
};

impl Scheme {
    /// The name of every scheme, as a set-up link spells it.
    pub const NAMES: &[&str] = &SCHEME_NAMES;

    pub(crate) fn rules(self) -> Rules {
        SCHEMES[self as usize]
    }
}

impl Rules {
    /// Whether the player needs both switches, and so has both for steering and aiming too.
    pub fn has_two_switches(self) -> bool {
        self.moves == Moves::OnPress(Switch::Step) && self.selects == Selects::OnPress
    }

    /// Whether a new list is scanned at once, with no press to bring the highlight.
    pub fn starts_highlighted(self) -> bool {
        matches!(self.moves, Moves::ByClock | Moves::WhileHeld)
    }
}

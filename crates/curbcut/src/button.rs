//! The virtual gamepad's vocabulary.

/// One of the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One step this way, with x growing rightwards and y downwards.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    /// `up`, `right`, `down` or `left`.
    pub const fn id(self) -> &'static str {
        Button::Toward(self).id()
    }

    /// The direction with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.id() == id)
    }
}

/// One of the seven buttons that every device feeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Moves the cursor, unless a command takes it.
    Toward(Direction),
    /// Confirms.
    A,
    /// Goes back.
    B,
    /// Opens the pause menu.
    Start,
}

impl Button {
    /// All seven: the directions clockwise from up, then A, B and Start.
    pub const ALL: [Self; 7] = [
        Self::Toward(Direction::Up),
        Self::Toward(Direction::Right),
        Self::Toward(Direction::Down),
        Self::Toward(Direction::Left),
        Self::A,
        Self::B,
        Self::Start,
    ];

    /// `up`, `right`, `down`, `left`, `a`, `b` or `start`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Toward(Direction::Up) => "up",
            Self::Toward(Direction::Right) => "right",
            Self::Toward(Direction::Down) => "down",
            Self::Toward(Direction::Left) => "left",
            Self::A => "a",
            Self::B => "b",
            Self::Start => "start",
        }
    }

    /// The button with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.id() == id)
    }

    /// Its place in [`ALL`](Self::ALL).
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Toward(direction) => direction as usize,
            Self::A => 4,
            Self::B => 5,
            Self::Start => 6,
        }
    }

    pub(crate) const fn is_direction(self) -> bool {
        matches!(self, Self::Toward(_))
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        Self::Toward(direction)
    }
}

/// A kind of input device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// Keys, and switch interfaces that send keys.
    Keyboard,
    /// Any game controller.
    Gamepad,
    /// A finger, on the on-screen pad or on an item.
    Touch,
    /// A mouse, a pen, or an eye or head tracker.
    Pointer,
}

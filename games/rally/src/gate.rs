//! One decision on the road: what lies in each lane.

/// How many lanes the road has. They are counted from the left.
pub const LANES: usize = 3;

/// What a lane is made of, or blocked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Plain road.
    Clear,
    /// A crash.
    Rocks,
    /// The island where the road forks, which is a crash too.
    Bales,
    /// Slow, and it clings to the tyres.
    Mud,
    /// A little slow, but it washes mud off.
    Ford,
    /// Slow, until it pulls over.
    Truck,
    /// Holds the car in its lane through the next gate.
    Ice,
    /// The same, at speed.
    Boost,
    /// A jump, for a car that has kept its lane since the gate before.
    Ramp,
    /// Saves time, and ends a streak of flags.
    ShortCut,
}

impl Ground {
    /// Whether driving into it is a crash.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rocks | Self::Bales)
    }

    /// Whether it takes away the choice at the next gate.
    pub fn commits(self) -> bool {
        matches!(self, Self::Ice | Self::Boost)
    }
}

/// Something to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// Worth more with each one in a row.
    Flag,
    /// Worth three flags.
    Lantern,
}

/// One lane of a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// What the car drives on, or into.
    pub ground: Ground,
    /// What it picks up there.
    pub prize: Option<Prize>,
}

/// A row of three cells across the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    /// From left to right.
    pub cells: [Cell; LANES],
    /// On a bend, the lane on its inside.
    pub inside: Option<usize>,
}

impl Gate {
    /// Whether there is a streak to keep up here.
    pub fn has_prize(&self) -> bool {
        self.cells.iter().any(|cell| cell.prize.is_some())
    }
}

/// Reads rows such as `"< Mf .. R."`: a bend (`<`, `|` or `>`), then a ground and a prize for each
/// lane. The stages are constants, so a slip in one stops the build.
pub(crate) const fn gates<const N: usize>(rows: [&str; N]) -> [Gate; N] {
    let clear = Cell { ground: Ground::Clear, prize: None };
    let mut gates = [Gate { cells: [clear; LANES], inside: None }; N];
    let mut index = 0;
    while index < N {
        let &[bend, b' ', a, b, b' ', c, d, b' ', e, f] = rows[index].as_bytes() else {
            panic!("a gate is a bend and three cells of two letters");
        };
        let inside = match bend {
            b'<' => Some(0),
            b'>' => Some(LANES - 1),
            b'|' => None,
            _ => panic!("a bend is <, | or >"),
        };
        gates[index] = Gate { cells: [cell(a, b), cell(c, d), cell(e, f)], inside };
        index += 1;
    }
    gates
}

const fn cell(ground: u8, prize: u8) -> Cell {
    let ground = match ground {
        b'.' => Ground::Clear,
        b'R' => Ground::Rocks,
        b'X' => Ground::Bales,
        b'M' => Ground::Mud,
        b'W' => Ground::Ford,
        b'T' => Ground::Truck,
        b'I' => Ground::Ice,
        b'B' => Ground::Boost,
        b'J' => Ground::Ramp,
        b'S' => Ground::ShortCut,
        _ => panic!("a ground is one of .RXMWTIBJS"),
    };
    let prize = match prize {
        b'.' => None,
        b'f' => Some(Prize::Flag),
        b'l' => Some(Prize::Lantern),
        _ => panic!("a prize is one of .fl"),
    };
    Cell { ground, prize }
}

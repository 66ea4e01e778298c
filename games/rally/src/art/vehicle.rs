//! The player's car.

use super::picture::{Picture, dots, scatter};

/// The left half, from behind, in the first file's colours.
const HALF: &str = "
    ..............qqqqwwqq
    ...........qqqppppwwpp
    ..........qpppppppwwpp
    ....w....qppppppppwwpp
    ....wqqqqqqqqqqqqqwwqq
    ....GPPPPPPPPPPPPPGGPP
    ....G...pkkkkkkkkkkkkk
    .......ppkvvvvvvvvvvvv
    .......pkvvvvvvvvvvvvv
    ......ppkvvvvvvvvvvvvv
    ..qp..pkvvvvvvvvvvvvvv
    ..PPPppkvvvvvvvvvvvvvv
    .....ppkvvvvvvvvvvvvvv
    ....qppkkkkkkkkkkkkkkk
    ..qqqqqqqqqqqqqqqqwwqq
    .qppppppppppppppppwwpp
    .ppkkkkkkkkkppppppwwpp
    qppkYYrrrrwkppppppwwpp
    pppkYYrrrrwkpppkkkkkkk
    pppkYYRRRRGkpppkyyyyyy
    ppppkkkkkkkppppkykkyky
    Pppppppppppppppkyyyyyy
    PPPPPPPPPPPPPPPPPPPPPP
    PGGGGGGGGGGGGGGGGGGGGG
    KKdddddddkkkkddddddddd
    KKKKKKKKkGkkGkkkkkkkkk
    KdKdKdKK.kGGk.........
    KKKKKKKK..............
    KdKdKdKK..............
    .KKKKKK...............";
const HALF_WIDTH: i32 = 22;
const TALL: i32 = 30;
const FIRST_WHEEL_ROW: i32 = 24;

/// How the car is shown.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pose {
    /// From -2, hard left, to 2.
    pub turn: i32,
    /// Pixels off the ground.
    pub height: i32,
    pub is_muddy: bool,
    pub has_flames: bool,
}

impl Picture {
    /// Stands the car on the point `x`, `y`.
    pub(super) fn car(&mut self, x: i32, y: i32, pose: Pose) {
        self.shadow(x + pose.turn, y - 1, 26 - pose.height / 5);
        let (livery, top) = (self.livery, y - TALL - pose.height);
        let is_stark = self.is_stark();
        let paint = |ink: u8| b"qpP".iter().position(|&it| it == ink).map_or(ink, |it| livery[it]);
        let rear = dots(HALF).flat_map(|(across, row, ink)| {
            [across - HALF_WIDTH, HALF_WIDTH - 1 - across].map(|across| {
                let is_splashed = pose.is_muddy && scatter(across * 40 + row, 12) < row - 15;
                let glints = ink == b'v' && matches!(across + row, 1..=4 | 7) && !is_stark;
                let ink = if glints { b'b' } else { paint(ink) };
                (across, row, if is_splashed { b'n' } else { ink })
            })
        });
        // A turning frame leans the rear, and draws the flank out from behind it.
        let lean = |(across, row, ink): (i32, i32, u8)| {
            (x + across + pose.turn * (TALL - row) / 22 - pose.turn, top + row, ink)
        };
        let rear: Vec<_> = rear.map(lean).collect();
        let mut all = Vec::new();
        for depth in (1..=3 * pose.turn.abs()).rev() {
            all.extend(rear.iter().filter(|dot| dot.1 - top > 6).map(|&(x, y, _)| {
                let ink = match y - top {
                    ..13 => b'v',
                    17 | 18 => b'w',
                    FIRST_WHEEL_ROW.. => b'K',
                    _ => livery[2],
                };
                (x + depth * pose.turn.signum(), y - depth / 3, ink)
            }));
        }
        all.extend(rear);
        self.outlined(&all);
        for side in [-11, 11].into_iter().filter(|_| pose.has_flames) {
            for (size, ink) in [(8, b'p'), (6, b'y'), (2, b'w')] {
                let left = x + side - pose.turn - size / 2;
                self.fill(left, top + 26, size, size, ink);
                self.fill(left + 1, top + 25, size - 2, size + 4, ink);
            }
        }
    }
}

//! Signs nine pixels square. Each has a shape of its own, so that none depends on its colour.

use super::picture::{Picture, dots};
use crate::{Cell, Ground, Prize};

const FLAG: &str =
    ".wyy..... .wyyyyy.. .wyyyyyyy .wyyyYY.. .wYY..... .w....... .w....... .w....... www......";
const LANTERN: &str =
    "...rrr... ..yyyyy.. .yywyyyy. .ywwyyyY. .yyyyyyY. .yyyyyYY. ..YYYYY.. ...rrr... ....r....";
const ROCKS: &str =
    "......... ...GG.... ..GGgg... ..Ggggd.. .GGgggd.. .Ggggk.G. GGggkGGgd GgggkGggd gdddkgddd";
const BALES: &str =
    "rr.....rr rrr...rrr .rrr.rrr. ..rrrrr.. ...rrr... ..rrrrr.. .rrr.rrr. rrr...rrr rr.....rr";
const MUD: &str =
    "S...S..SS ...SS..SS .S.SSSS.. .SSSSSS.. ..SSSSSSS .SSSSSSS. SS.SSSS.. ...S..SS. .S.....S.";
const FORD: &str =
    ".cc...cc. c..c.c..c ....c.... .bb...bb. b..b.b..b ....b.... .bb...bb. b..b.b..b ....b....";
const TRUCK: &str =
    "wwwwwwwww wwwwkwwww wwwwkwwww bbbbkbbbb wwwwkwwww rwwwkwwwr ggggggggg .gg...gg. .gg...gg.";
const ICE: &str =
    "....w.... .c..w..c. ..c.w.c.. ...cwc... wwwwwwwww ...cwc... ..c.w.c.. .c..w..c. ....w....";
const BOOST: &str =
    "....a.... ...aaa... ..aaaaa.. .aaa.aaa. aa..e..aa ...eee... ..eeeee.. .eee.eee. ee.....ee";
const RAMP: &str =
    "......... ........w .......ww ......www ....wwSSw ...wSSSSw .wwSSSSSw wSSSSSSSw wwwwwwwww";
const SHORT_CUT: &str =
    "...aaaaaa ....aaaaa .....aaaa ....aaaaa ...aaa.aa ..aaa...a .aaa..... aaa...... aa.......";
/// One for each crash that the car can still take.
pub(super) const HEART: &str = ".rr.rr. rwrrrrr rrrrrrr rrrrrrR .rrrrR. ..rrR.. ...R...";
pub(super) const LOCK: &str =
    "..GGGGG.. .GG...GG. .GG...GG. yyyyyyyyy yyyykyyyY yyykkkyyY yyyykyyyY yyyykyyyY YYYYYYYYY";

/// The signs for a cell: its ground, then its prize.
pub(super) fn of(cell: Cell) -> Vec<&'static str> {
    let ground = match cell.ground {
        Ground::Clear => None,
        Ground::Rocks => Some(ROCKS),
        Ground::Bales => Some(BALES),
        Ground::Mud => Some(MUD),
        Ground::Ford => Some(FORD),
        Ground::Truck => Some(TRUCK),
        Ground::Ice => Some(ICE),
        Ground::Boost => Some(BOOST),
        Ground::Ramp => Some(RAMP),
        Ground::ShortCut => Some(SHORT_CUT),
    };
    let prize = cell.prize.map(|prize| if prize == Prize::Flag { FLAG } else { LANTERN });
    ground.into_iter().chain(prize).collect()
}

impl Picture {
    /// With its top left corner at `x`, `y`, and each dot `size` pixels square.
    pub(super) fn icon(&mut self, icon: &str, x: i32, y: i32, size: i32) {
        for (across, down, ink) in dots(icon) {
            self.fill(x + across * size, y + down * size, size, size, ink);
        }
    }
}

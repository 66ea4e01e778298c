//! Each stage's landscape.

use super::props::*;
use super::shapes::Prop;
use super::sky::{Heavens, Skyline};

#[derive(Debug)]
pub(super) struct Land {
    pub skyline: Skyline,
    pub heavens: Heavens,
    /// How steep its hills are, up to 1.
    pub hills: f32,
    /// What stands by the road, in turn.
    pub props: &'static [Prop],
    /// For each of [`LAND_INKS`](super::inks::LAND_INKS). The two grounds, and the two roads, are
    /// close in brightness because they pass as stripes.
    pub colours: [u32; 19],
}

#[rustfmt::skip]
pub(super) static LANDS: [Land; crate::STAGES.len()] = [
    // Clover Lane
    Land {
        skyline: Skyline::Hills, heavens: Heavens::Clouds, hills: 0.7,
        props: &[TREE, BUSH, TREE, FENCE, BUSH, WINDMILL, TREE],
        colours: [
            0x3f8fe8, 0x62b0f5, 0x92d0fa, 0xcfeefc, 0xfff6c2, 0x6fa3c9, 0x9cc7de, 0x3f9a5c,
            0x6cc24a, 0x66ba46, 0x8c8496, 0x888092, 0xe8e2d6,
            0x9be05a, 0x48a840, 0x25703c, 0xf5ecd8, 0xd4c4a4, 0x9a8468,
        ],
    },
    // Harbour Bends
    Land {
        skyline: Skyline::Sea, heavens: Heavens::Sun, hills: 0.3,
        props: &[PALM, BUSH, PALM, LIGHTHOUSE, PALM, BOULDER],
        colours: [
            0x4a3a94, 0xb0508f, 0xf5806b, 0xffc978, 0xfff0b0, 0x6a3f86, 0x96548e, 0x3a6fc0,
            0xe8b872, 0xe2b06c, 0x74688a, 0x706486, 0xfff0dc,
            0x86c95a, 0x36915a, 0x1c5a4e, 0xe8c0a0, 0xb88878, 0x7c5664,
        ],
    },
    // Bramble Wood
    Land {
        skyline: Skyline::Forest, heavens: Heavens::Clouds, hills: 0.8,
        props: &[TREE, PINE, TREE, TREE, BUSH, TREE, FENCE],
        colours: [
            0x7fa8c4, 0xa8c4cc, 0xd2dcc8, 0xf5ebc4, 0xfffbe0, 0xa08a84, 0xbfa48c, 0x9c4a2c,
            0x9a8a38, 0x948234, 0xb08c62, 0xaa865e, 0xe8d4a0,
            0xffc247, 0xe8762b, 0xa33d24, 0xc4bca8, 0x948c80, 0x605a5c,
        ],
    },
    // Salt Flats
    Land {
        skyline: Skyline::Mesas, heavens: Heavens::Sun, hills: 0.0,
        props: &[CACTUS, BOULDER, CACTUS, POST, BOULDER],
        colours: [
            0x1fa8d8, 0x54c8e8, 0x9ae4ee, 0xe4f8ee, 0xffffff, 0xa89cd0, 0xcfc4e8, 0xd8c4c8,
            0xf2ecdc, 0xebe5d6, 0xa89888, 0xa39384, 0xe0604a,
            0x8ad870, 0x3c9c5c, 0x206848, 0xf0dcc0, 0xc8a888, 0x947460,
        ],
    },
    // Otter Valley
    Land {
        skyline: Skyline::Peaks, heavens: Heavens::Clouds, hills: 0.7,
        props: &[PINE, REEDS, TREE, REEDS, PINE, BOULDER],
        colours: [
            0x4a9cb8, 0x74bcc4, 0xa4d8cc, 0xdcf2dc, 0xffffe4, 0x4c8a94, 0xd8f0ec, 0x236e5c,
            0x3ea068, 0x399862, 0x94886c, 0x8f8368, 0xd8e4c0,
            0x7ad890, 0x2a9468, 0x175c50, 0xb4c8c0, 0x7c9498, 0x4c6070,
        ],
    },
    // Red Canyon
    Land {
        skyline: Skyline::Mesas, heavens: Heavens::Sun, hills: 0.9,
        props: &[CRAG, CACTUS, BOULDER, CRAG, CACTUS],
        colours: [
            0xe87848, 0xf59c54, 0xfcc470, 0xffe8a4, 0xfffce8, 0xc4583c, 0xe07c4c, 0x8c3430,
            0xd0703c, 0xc96a38, 0xe4ac74, 0xdea670, 0x7c3028,
            0xa8c858, 0x5c9440, 0x346038, 0xf09860, 0xc45c38, 0x84342c,
        ],
    },
    // Market Road
    Land {
        skyline: Skyline::City, heavens: Heavens::Sun, hills: 0.2,
        props: &[HOUSE, LAMP, SHOP, TREE, LAMP, HOUSE, SHOP],
        colours: [
            0x2c2c6c, 0x5c4494, 0xb0649c, 0xf5a48c, 0xffe4b4, 0x584888, 0x7860a0, 0x302c5c,
            0x7c7494, 0x777090, 0x4c4864, 0x494561, 0xf0d060,
            0x78b868, 0x3c8458, 0x24544c, 0xf0c8a8, 0xc88c7c, 0x8c5868,
        ],
    },
    // Glacier Pass
    Land {
        skyline: Skyline::Peaks, heavens: Heavens::Clouds, hills: 1.0,
        props: &[PINE, CRAG, PINE, PINE, POST, BOULDER],
        colours: [
            0x3868c8, 0x5c94e0, 0x94c0f0, 0xd0e8fc, 0xffffff, 0x7c90c8, 0xf4faff, 0x9cb4e0,
            0xeef6fc, 0xe6f0f9, 0x8494b8, 0x8090b4, 0xd84858,
            0xf4faff, 0x3c8c84, 0x205460, 0xe8f8ff, 0xa0d0f0, 0x6490d0,
        ],
    },
    // Cinder Fork
    Land {
        skyline: Skyline::Volcano, heavens: Heavens::Stars, hills: 0.8,
        props: &[SNAG, CRAG, BOULDER, SNAG, POST],
        colours: [
            0x24142c, 0x541c38, 0xa03034, 0xf07030, 0xffd070, 0x40243c, 0xff8c28, 0x2c1c30,
            0x4c3844, 0x483440, 0x7c6868, 0x786464, 0xf58c30,
            0x8c7470, 0x5c484c, 0x382c38, 0x94707c, 0x5c4458, 0x38283c,
        ],
    },
    // Starlight Summit
    Land {
        skyline: Skyline::Peaks, heavens: Heavens::Night, hills: 1.0,
        props: &[PINE, LAMP, PINE, BOULDER, PINE, LAMP, CRAG],
        colours: [
            0x0a0c2c, 0x141c4c, 0x24347c, 0x405ca4, 0xfff8d8, 0x28346c, 0xa4b8e8, 0x161e48,
            0x4c7c88, 0x487784, 0x8c88a4, 0x8884a0, 0xf0e8c0,
            0x6cb0a4, 0x2c7074, 0x1a4458, 0xa4acd0, 0x6c74a0, 0x444874,
        ],
    },
];

//! Prints the npm package's types.

use curbcut::{About, Reply, Screen};
use curbcut_data::{Action, Declarations, Tiles};
use curbcut_js::{Drawn, Frame, View};

fn main() {
    let mut all = Declarations::default();
    all.add::<About>();
    all.add::<Screen>();
    all.add::<Action>();
    all.add::<Reply>();
    all.add::<Tiles>();
    all.add::<Frame>();
    all.add::<Drawn>();
    all.add::<View>();
    print!("{all}");
}

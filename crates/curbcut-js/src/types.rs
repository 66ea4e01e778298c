//! Prints the npm package's types: the public ones, or with `view` those that it keeps to itself.

use curbcut::{Reply, Screen};
use curbcut_data::{Action, Declarations, Facts, Tiles};
use curbcut_js::{Drawn, Frame, View};

fn main() {
    let mut all = Declarations::default();
    if std::env::args().any(|argument| argument == "view") {
        all.add::<View>();
        return print!("{all}");
    }
    all.add::<Facts>();
    all.add::<Screen>();
    all.add::<Action>();
    all.add::<Reply>();
    all.add::<Tiles>();
    all.add::<Frame>();
    all.add::<Drawn>();
    print!("{all}");
}

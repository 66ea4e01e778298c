//! What one input costs the engine, up to its last effect.

use curbcut::host::{Input, Key};
use curbcut::testing::Engine;
use curbcut::{About, Catalogue, Item, Millis, Rect, Screen};
use divan::{Bencher, black_box};

const SIZES: [usize; 4] = [100, 1000, 10_000, 100_000];

fn main() {
    divan::main();
}

/// Items at places in a square.
fn placed(count: usize) -> Screen {
    let side = count.isqrt();
    let at = |n: usize| Rect::around((n % side) as f32, (n / side) as f32, 1.0);
    let item = |n: usize| Item::new(n.to_string(), format!("Item {n}")).at(at(n));
    Screen::new("placed", "Placed").items((0..count).map(item))
}

fn menu(count: usize) -> Screen {
    let item = |n: usize| Item::new(n.to_string(), format!("Item {n}"));
    Screen::new("menu", "Menu").items((0..count).map(item))
}

fn engine(screen: Screen, scheme: &str, speech: &str) -> Engine {
    let mut engine = Engine::new(About::new("bench", "Bench"), Catalogue::default().into());
    engine.start(Vec::new(), &[("scheme".into(), scheme.into()), ("speech".into(), speech.into())]);
    engine.show(screen).expect("the screen is sound");
    _ = engine.output();
    engine
}

/// Each sample is one key going down and coming up, which is two inputs.
fn press(bencher: Bencher, mut engine: Engine, keys: [&'static str; 2]) {
    let (mut now, mut presses): (Millis, usize) = (0, 0);
    let inputs = || {
        presses += 1;
        let code = keys[presses % 2];
        let key = Key { code: code.into(), key: code.into(), ..Key::default() };
        [Input::KeyDown(key), Input::KeyUp(code.into())]
    };
    bencher.with_inputs(inputs).bench_local_values(|inputs| {
        for input in inputs {
            now += 100;
            engine.handle(now, input);
            _ = black_box(engine.output());
        }
    });
}

#[divan::bench(args = SIZES)]
fn arrow_by_geometry(bencher: Bencher, count: usize) {
    press(bencher, engine(placed(count), "direct", "reader"), ["ArrowLeft", "ArrowRight"]);
}

#[divan::bench(args = SIZES)]
fn arrow_in_a_menu(bencher: Bencher, count: usize) {
    press(bencher, engine(menu(count), "direct", "reader"), ["ArrowUp", "ArrowDown"]);
}

#[divan::bench(args = SIZES)]
fn scan_step(bencher: Bencher, count: usize) {
    let (mut engine, mut now) = (engine(placed(count), "one-switch", "off"), 0);
    bencher.bench_local(|| {
        engine.handle(now, Input::Tick);
        now = engine.output().deadline.expect("the scan goes on");
    });
}

#[divan::bench(args = SIZES, sample_count = 20)]
fn unchanged_screen(bencher: Bencher, count: usize) {
    let mut engine = engine(placed(count), "direct", "reader");
    bencher
        .with_inputs(|| placed(count))
        .bench_local_values(|it| (engine.show(it), engine.output()));
}

#[divan::bench(args = SIZES, sample_count = 10)]
fn new_screen(bencher: Bencher, count: usize) {
    bencher.with_inputs(|| placed(count)).bench_local_values(|it| engine(it, "one-switch", "off"));
}

//! Tries each limit at a tenth of it, at it and past it. Each try is a process of its own, under caps.

mod files;
mod screens;

use std::alloc::System;
use std::process::{self, Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

use cap::Cap;
use curbcut::Game;
use curbcut::host::Effect;
use curbcut::testing::Sim;

const MOST_TIME: Duration = Duration::from_secs(30);
const MOST_MEGABYTES: usize = 2048;
/// For ten times the size. Memory caches account for up to three times of it; a square would be 100.
const MOST_GROWTH: f64 = 30.0;
/// A list that doubles as it grows may be up to twice as roomy at one size as at another.
const MOST_MEMORY_GROWTH: usize = 20;
/// A quicker try is repeated for this long, to be timed steadily.
const LEAST_TIME: Duration = Duration::from_millis(200);
/// Within which an input past its limit must be made and refused.
const REFUSAL_SECONDS: f64 = 1.0;

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, MOST_MEGABYTES << 20);

/// A refusal's words.
type Outcome = Result<(), String>;
/// Its name, its limit, and what makes an input of a size and uses it.
type Case = (&'static str, usize, fn(usize) -> Outcome);

struct Cost {
    seconds: f64,
    bytes: usize,
    refusal: String,
}

fn main() -> ExitCode {
    let mut cases = [screens::CASES, files::CASES].concat();
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [name, size] = &arguments[..] {
        let (.., run) = cases.iter().find(|case| case.0 == name).expect("it names a case");
        report(*run, size.parse().expect("it gives a size"));
        return ExitCode::SUCCESS;
    }
    println!("| Input | A tenth | At the limit | Memory | Past it |\n|---|---|---|---|---|");
    let mut status = ExitCode::SUCCESS;
    cases.retain(|case| arguments.iter().all(|it| case.0.contains(it)));
    assert!(!cases.is_empty(), "no case has {arguments:?} in its name");
    for case in cases {
        if let Err(fault) = judge(case) {
            println!("FAILED: {}: {fault}", case.0);
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn judge((name, limit, _): Case) -> Outcome {
    let (tenth, full, past) = (cost(name, limit / 10)?, cost(name, limit)?, cost(name, limit + 1)?);
    let [a, b, c] = [&tenth, &full, &past].map(|it| format!("{:.1} ms", it.seconds * 1000.0));
    println!("| {name} | {a} | {b} | {} MB | {c} |", full.bytes >> 20);
    let growth = full.seconds / tenth.seconds;
    match [tenth.refusal, full.refusal].concat() {
        refusal if !refusal.is_empty() => Err(format!("it was refused too soon: {refusal}")),
        _ if !past.refusal.contains("limit") => Err(format!("past it came \"{}\"", past.refusal)),
        _ if growth > MOST_GROWTH => Err(format!("ten times the size cost {growth:.0} times more")),
        _ if full.bytes > MOST_MEMORY_GROWTH * tenth.bytes => {
            Err("its memory grew too fast".into())
        }
        _ if past.seconds > REFUSAL_SECONDS => Err("its refusal was slow".into()),
        _ => Ok(()),
    }
}

fn cost(name: &str, size: usize) -> Result<Cost, String> {
    let program = env::current_exe().map_err(|cause| cause.to_string())?;
    let output = Command::new(program).args([name, &size.to_string()]).output();
    let output = output.map_err(|cause| cause.to_string())?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let read = || {
        let mut parts = printed.splitn(3, ' ');
        let (seconds, bytes) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Cost { seconds, bytes, refusal: parts.next()?.into() })
    };
    read().ok_or_else(|| format!("at {size}, {}", String::from_utf8_lossy(&output.stderr).trim()))
}

#[expect(clippy::disallowed_methods, reason = "time is what is measured")]
fn report(run: fn(usize) -> Outcome, size: usize) {
    thread::spawn(|| {
        thread::sleep(MOST_TIME);
        eprintln!("it took more than {MOST_TIME:?}");
        process::exit(1);
    });
    let start = std::time::Instant::now();
    let (refusal, mut tries) = (run(size).err().unwrap_or_default(), 1);
    while start.elapsed() < LEAST_TIME {
        _ = run(size);
        tries += 1;
    }
    print!("{} {} {refusal}", (start.elapsed() / tries).as_secs_f64(), MEMORY.max_allocated());
}

/// Taps each key in turn, unless there is a fault. Any key that nothing answers is a failure.
fn play<G: Game>(sim: &mut Sim<G>, keys: &str) -> Outcome {
    let mut keys = keys.split(' ');
    loop {
        let fault = |effect| if let Effect::Fault(fault) = effect { Some(fault) } else { None };
        if let Some(fault) = sim.take_effects().into_iter().find_map(fault) {
            return Err(fault);
        }
        let Some(key) = keys.next() else { return Ok(()) };
        assert!(sim.tap(key), "nothing took the key {key}");
        sim.wait(2000);
    }
}

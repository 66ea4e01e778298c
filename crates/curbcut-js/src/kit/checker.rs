//! The checker and input scripts, for a JavaScript game.

use crate::timeline::{Cloneable, Maker};
use curbcut::Record;
use curbcut::check::{Checker, Start, html};
use curbcut::testing::Script;
use curbcut_data::{NoTiles, read, readable, write};
use wasm_bindgen::prelude::*;

struct Route(Start, Option<Vec<String>>);

readable! {
    /// With no ids, the maker's guide of the same number leads the way.
    Route: Route = |reader| { link: Option<String>, saved: Option<String>, ids: Option<Vec<String>>, } {
        let saved = saved.and_then(|json| json.parse::<Record>().ok());
        Route(saved.map_or_else(|| link.unwrap_or_default().as_str().into(), Start::from), ids)
    }
}

struct Flash(String, u64);

readable! {
    /// Something that is drawn flashing.
    Flash: Flash = |reader| { name: String, period: u64, } { Flash(name, period) }
}

struct Allowance(String, Option<String>, String);

readable! {
    /// A rule whose findings are waived.
    Allowance: Allowance = |reader| { rule: String, screen: Option<String>, reason: String, } {
        Allowance(rule, screen, reason)
    }
}

struct Options(Box<dyn FnOnce(Checker<Cloneable>) -> Checker<Cloneable>>);

readable! {
    /// All that the checker is told as data.
    Options: Options = |reader| {
        screens: Vec<String>,
        budget: Option<usize>,
        language: Option<String>,
        path: Option<String>,
        flashes: Vec<Flash>,
        routes: Vec<Route>,
        allow: Vec<Allowance>,
        same_when: bool,
        kept: bool,
        no_fail: bool,
    } {
        Options(Box::new(move |checker| {
            let mut checker = checker.screens(screens).path(path.unwrap_or_default());
            checker = flashes.into_iter().fold(checker, |all, it| all.flash(it.0, it.1));
            checker = routes.into_iter().enumerate().fold(checker, add_route);
            for Allowance(rule, screen, reason) in allow {
                checker = checker.allow(rule, screen.unwrap_or_default(), reason);
            }
            if let Some(states) = budget {
                checker = checker.budget(states);
            }
            if let Some(tag) = language {
                checker = checker.language(tag);
            }
            if same_when {
                checker = checker.same_when(|game| game.measures().key.unwrap_or_default());
            }
            if kept {
                checker = checker.kept(|game| game.measures().kept.unwrap_or(0.0) as u64);
            }
            if no_fail {
                checker = checker.no_fail(|game| game.measures().no_fail == Some(true));
            }
            checker
        }))
    }
}

fn add_route(checker: Checker<Cloneable>, (number, route): (usize, Route)) -> Checker<Cloneable> {
    match route {
        Route(start, Some(ids)) => checker.route(start, ids),
        Route(start, None) => checker.guide(start, move |game, offered| {
            game.ask(|maker, rules| maker.guide(number, rules, &write(&offered.to_vec())))
        }),
    }
}

/// Checks a game, and answers with the report as JSON, which also holds it as `text` and as `html`.
///
/// # Errors
/// A mistake in the options, or in what the game says about itself.
#[wasm_bindgen]
pub fn check(maker: Maker, options: &str) -> Result<String, String> {
    let Options(apply) = read(options, &mut NoTiles).map_err(|it| format!("options: {it}"))?;
    let report = apply(Checker::new(Cloneable::new(maker)?)).run();
    let mut record = report.to_record();
    record.set(&["text"], report.to_string());
    record.set(&["html"], html(&[report]));
    Ok(record.to_string())
}

/// Plays an input script, and answers with the transcript.
///
/// # Errors
/// The first line that is not a step, and why.
#[wasm_bindgen]
pub fn replay(maker: Maker, script: &str) -> Result<String, String> {
    let script = Script::parse(script).map_err(|cause| cause.to_string())?;
    Ok(script.replay(Cloneable::new(maker)?))
}

//! The `setup` of `curbcut_open`. The engine tells only the player of a bad value, as suits a link
//! that someone was sent; here a programmer wrote it.

use crate::status::{Failure, Outcome};
use curbcut::profile::Scheme;
use std::ops::RangeInclusive;

const ROUTES: &[&str] = &["auto", "voice", "reader", "off"];
const SCANS: RangeInclusive<u32> = 300..=20_000;

pub(crate) fn parameters(setup: &str) -> Vec<(String, String)> {
    (setup.split(['?', '&']).filter(|pair| !pair.trim().is_empty()))
        .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
        .map(|(name, value)| (name.trim().into(), value.into()))
        .collect()
}

pub(crate) fn has_setting(setup: &str) -> bool {
    parameters(setup).iter().any(|(name, _)| ["scheme", "scan", "speech"].contains(&name.as_str()))
}

pub(crate) fn check(setup: &str) -> Outcome {
    for (name, value) in parameters(setup) {
        if let Some(choices) = choices_instead(&name, value.trim()) {
            let hint = if value.contains('=') { ", and put & between settings" } else { "" };
            let cause = format!("{name} cannot be \"{value}\"; give {choices}{hint}");
            return Err(Failure::data("setup", cause));
        }
    }
    Ok(())
}

/// `None` if the value will do.
fn choices_instead(name: &str, value: &str) -> Option<String> {
    let among = |names: &[&str]| {
        let is_known = names.iter().any(|each| each.eq_ignore_ascii_case(value));
        (!is_known).then(|| format!("one of {}", names.join(", ")))
    };
    match name {
        "scheme" => among(Scheme::NAMES),
        "speech" => among(ROUTES),
        "scan" if !value.parse().is_ok_and(|scan| SCANS.contains(&scan)) => {
            Some(format!("{} to {} milliseconds", SCANS.start(), SCANS.end()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use curbcut::host::{Driver, Effect};
    use curbcut::{About, Catalogue, Screen};

    fn engine_takes(setup: &str) -> bool {
        let (about, words, link) = (About::new("a", "A"), Catalogue::default(), parameters(setup));
        let mut driver =
            Driver::start(about, words, Vec::new(), &link, None, &mut |it| Ok(it.clone()));
        driver.show(Screen::new("a", "A"));
        let effects = driver.output().effects;
        effects.iter().any(|it| matches!(it, Effect::Save { key, .. } if key == "profile"))
    }

    #[test]
    fn the_check_agrees_with_the_engine() {
        let others = ["299", "300", " 1234 ", "20000", "20001", "0", "", "abc", "Voice", "loud"];
        for name in ["scheme", "speech", "scan"] {
            for value in [Scheme::NAMES, ROUTES, &others].concat() {
                let setup = format!("{name}={value}");
                assert_eq!(check(&setup).is_ok(), engine_takes(&setup), "{setup}");
            }
        }
    }
}

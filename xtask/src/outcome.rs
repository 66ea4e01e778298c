//! How each step went, and the summary of a check.

use std::time::Duration;
use std::{env, fmt};

use crate::Result;
use crate::rust::Scope;
use crate::steps::Step;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Skipped(String),
    Failed(String),
}

pub struct Report {
    pub step: Step,
    pub outcome: Outcome,
    pub time: Duration,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:8} {} ", self.step, minutes(self.time))?;
        match &self.outcome {
            Outcome::Passed => write!(formatter, "passed"),
            Outcome::Skipped(reason) => write!(formatter, "skipped: {reason}"),
            Outcome::Failed(reason) => write!(formatter, "FAILED: {reason}"),
        }
    }
}

/// `total` is less than the sum of the steps' times when they overlap.
pub fn summarize(reports: &[Report], total: Duration, scope: Scope) -> Result {
    eprintln!("\n== summary ==");
    reports.iter().for_each(|report| eprintln!("{report}"));
    eprintln!("{:8} {}", "in all", minutes(total));

    let failed = reports.iter().filter(|report| matches!(report.outcome, Outcome::Failed(_)));
    let failed: String = failed.map(|report| format!(" {}", report.step)).collect();
    if failed.is_empty() {
        return Ok(());
    }
    let flag = if scope == Scope::Quick { " --quick" } else { "" };
    Err(format!("to repeat what failed, run `cargo xtask test{flag}{failed}`").into())
}

fn minutes(time: Duration) -> String {
    format!("{:2}m {:02}s", time.as_secs() / 60, time.as_secs() % 60)
}

impl Outcome {
    pub fn unless(obstacle: Option<String>, step: impl FnOnce() -> Result) -> Self {
        match obstacle {
            Some(obstacle) => Self::cannot_run(obstacle, env::var_os("CI").is_some()),
            None => step().into(),
        }
    }

    fn cannot_run(obstacle: String, in_ci: bool) -> Self {
        if in_ci {
            Self::Failed(format!("{obstacle}, and nothing may be skipped when CI is set"))
        } else {
            Self::Skipped(obstacle)
        }
    }
}

impl From<Result> for Outcome {
    fn from(result: Result) -> Self {
        result.map_or_else(|error| Self::Failed(error.to_string()), |()| Self::Passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_with_orca_missing(in_ci: bool) -> Result {
        let orca = Outcome::cannot_run("Orca runs only on Linux".into(), in_ci);
        let report = |step, outcome| Report { step, outcome, time: Duration::ZERO };
        let reports = [report(Step::Orca, orca), report(Step::Doc, Outcome::Passed)];
        summarize(&reports, Duration::ZERO, Scope::Whole)
    }

    #[test]
    fn a_step_that_cannot_run_fails_the_check_only_in_ci() {
        assert!(check_with_orca_missing(false).is_ok());
        let message = check_with_orca_missing(true).unwrap_err().to_string();
        assert!(message.ends_with("`cargo xtask test orca`"), "{message}");
    }
}

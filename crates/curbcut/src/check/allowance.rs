//! Findings that a game's author has waived.

use super::choices::stands_for;
use super::{Finding, Plan, Report};
use std::fmt;

/// What was given to [`Checker::allow`](super::Checker::allow), and what it waived.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// The kind of finding, such as `reordered`.
    pub rule: String,
    /// The screen; empty for any.
    pub screen: String,
    /// Why it is no fault.
    pub reason: String,
    /// The findings that it matched. With none, it is mistyped or no longer needed.
    pub findings: Vec<Finding>,
}

impl Allowance {
    fn covers(&self, rule: &str, screen: &str) -> bool {
        self.rule == rule && (self.screen.is_empty() || stands_for(&self.screen, screen))
    }
}

/// The index of the allowance that covers a finding most narrowly, whichever was given first.
fn narrowest(allowances: &[Allowance], rule: &str, screen: &str) -> Option<usize> {
    let covering = allowances.iter().enumerate().filter(|(_, it)| it.covers(rule, screen));
    covering.max_by_key(|(_, it)| it.screen.len()).map(|(index, _)| index)
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let screen = if self.screen.is_empty() { "any screen" } else { &self.screen };
        write!(f, "{} on {screen}, because \"{}\".", self.rule, self.reason)?;
        if self.findings.is_empty() {
            return write!(f, " It matched nothing: correct it, or take it out.");
        }
        self.findings.iter().try_for_each(|finding| write!(f, " Waived: {}", finding.problem))
    }
}

impl<G> Plan<G> {
    /// Similar findings are reported once. Comparing this too keeps a waived one from hiding others.
    pub(super) fn allowance_for(&self, rule: &str, screen: &str) -> Option<usize> {
        narrowest(&self.allowances, rule, screen)
    }
}

impl Report {
    pub(super) fn waive(&mut self, allowances: Vec<Allowance>) {
        self.allowed = allowances;
        for finding in std::mem::take(&mut self.findings) {
            match narrowest(&self.allowed, finding.rule, &finding.screen) {
                Some(index) => self.allowed[index].findings.push(finding),
                None => self.findings.push(finding),
            }
        }
    }
}

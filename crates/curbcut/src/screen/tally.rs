//! A score that is counted up, row by row.

use super::check_length;

/// The count-up at the end of a stage. Give it to [`Screen::tally`](super::Screen::tally).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Tally {
    pub(crate) total: String,
    pub(crate) rows: Vec<(String, u32)>,
    pub(crate) verdict: String,
}

impl Tally {
    /// `total` names the sum of the rows, such as "Score".
    pub fn new(total: impl Into<String>) -> Self {
        Self { total: total.into(), rows: Vec::new(), verdict: String::new() }
    }

    /// Adds a row, which is spoken once it has been counted.
    pub fn row(mut self, label: impl Into<String>, points: u32) -> Self {
        self.rows.push((label.into(), points));
        self
    }

    /// What the total has won, such as a medal. It is kept back until the count is over.
    pub fn verdict(self, text: impl Into<String>) -> Self {
        Self { verdict: text.into(), ..self }
    }

    pub(super) fn find_mistake(&self) -> Result<(), String> {
        let labels = self.rows.iter().map(|(label, _)| label).chain([&self.total]);
        if self.rows.is_empty() || labels.clone().any(|label| label.trim().is_empty()) {
            return Err("its tally needs at least one row, and a label on each".into());
        }
        labels.chain([&self.verdict]).try_for_each(|text| check_length(text))
    }
}

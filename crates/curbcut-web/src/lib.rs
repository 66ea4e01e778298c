//! Runs a Curbcut game in the browser.

//! Rally, played on simulated time.

mod by_ear;
mod ladder;
mod languages;
mod menus;
mod pictures;
mod planner;
mod players;
mod replay;
mod rules;
mod saving;
mod support;
mod timing;

//! Whole apps with no display, played through Bevy's input messages on simulated time.

mod backups;
mod desk;
mod devices;
mod entities;
mod faults;
mod frames;
mod games;
mod languages;
mod look;
mod room;
mod screen_reader;
mod storage;
mod transcript;
mod walk;

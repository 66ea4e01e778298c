//! Whole apps with no display, played through Bevy's input messages on simulated time.

mod backups;
mod desk;
mod devices;
mod entities;
mod frames;
mod games;
mod look;
mod screen_reader;
mod storage;
mod transcript;

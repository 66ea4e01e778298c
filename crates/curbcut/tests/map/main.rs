//! A tile map, explored through the public API on simulated time.

#[cfg(not(target_arch = "wasm32"))]
mod arbitrary_input;
mod bookmarks;
mod building;
mod camera;
mod devices;
mod go_to;
mod isles;
mod limits;
mod looking;
#[cfg(not(target_arch = "wasm32"))]
mod match_order;
mod menus;
mod moving;
mod news;
mod pointing;
mod saving;
mod searching;
mod support;
mod switches;
mod time;

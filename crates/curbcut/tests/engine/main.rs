//! The engine, played through its public API on simulated time.

#[cfg(not(target_arch = "wasm32"))]
mod arbitrary_input;
mod bad_data;
mod board;
mod buttons;
mod catalogue;
mod gamepad;
mod keyboard;
mod links;
mod menus;
mod rebinding;
mod records;
mod scan_order;
mod scan_timing;
mod settings;
mod sounds;
mod speech;
mod stage;
mod stored_profiles;
mod support;
mod switches;
mod touch;
mod traps;
mod trials;
mod way_out;

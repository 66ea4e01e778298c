//! The engine, played through its public API on simulated time.

mod appearance;
#[cfg(not(target_arch = "wasm32"))]
mod arbitrary_input;
mod bad_data;
mod board;
mod buttons;
mod carers;
mod catalogue;
mod find_my_speed;
mod first_run;
mod gamepad;
mod hand;
mod keyboard;
mod links;
mod menus;
mod own_look;
mod rebinding;
mod records;
mod samples;
mod saving;
mod scan_order;
mod scan_timing;
mod schemes;
mod settings;
mod sounds;
mod speech;
mod stage;
mod stored_profiles;
mod support;
mod switches;
mod text_entry;
mod touch;
mod traps;
mod trials;
mod way_out;

//! Rally in a browser.

mod painter;

use curbcut_rally::Rally;
use curbcut_web::{Drawn, Frame, Page};
use painter::Painter;

/// Smaller than the standard allocator.
#[cfg(all(target_family = "wasm", not(target_feature = "atomics")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let mut painter = Painter::default();
    Page::new(Rally::default())
        .style(include_str!("theme.css"))
        // Every tick asks for a frame, and nothing moves between ticks.
        .draw(move |game, frame: &Frame<'_>| {
            painter.draw(game, frame).map_or(Drawn::Failed, |()| Drawn::Still)
        })
        .start();
}
